import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './processes.mjs';

export const goldenFolder = (scenario) => join(ROOT, 'test/data/golden', scenario);
const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');
export const scenarioOf = (name) => JSON.parse(textOf(goldenFolder(name), 'scenario.json'));

/** The scenario's variables, on top of those that give timemory's defaults where ours differ. */
export function goldenEnv(scenario) {
  return { TIMEMORY_TIMING_UNITS: 'sec', TIMEMORY_DART_LABEL: 'ON', TIMEMORY_DART_COUNT: '1', ...scenario.env };
}

/** The one component in a timemory JSON file, with its hashes as text. */
export function componentIn(folder, name) {
  const exact = textOf(folder, name).replace(/hash":(\d+)/g, 'hash":"$1"');
  return Object.values(JSON.parse(exact).timemory)[0];
}

/** The rows of every rank of a file such as wall.json. */
export const rowsIn = (folder, name = 'wall.json') => componentIn(folder, name).ranks.flatMap(({ graph }) => graph);

/** Expects all that `golden` holds, in its order, with numbers equal to within timemory's own rounding. */
export function expectLike(ours, golden, place = '') {
  if (typeof golden === 'number') {
    // timemory takes the deviation from a sum of squares, which leaves noise where it should be 0.
    const tolerance = 1e-9 * Math.abs(golden) + (place.endsWith('stddev') ? 1e-8 : 1e-15);
    if (!(Math.abs(ours - golden) <= tolerance)) expect(ours, place).toBe(golden);
  } else if (typeof golden === 'object') {
    const keys = Object.keys(ours ?? {}).filter((key) => Array.isArray(golden) || key in golden);
    expect(keys, place).toEqual(Object.keys(golden));
    for (const key of keys) expectLike(ours[key], golden[key], `${place}.${key}`);
  } else {
    expect(ours, place).toBe(golden);
  }
}

/**
 * A tree file's figures by path, summed over its ranks. Flat regions are put at the top, where timemory nests them
 * falsely, and laps come from `stats`, which timemory does sum over threads.
 */
function treeFigures(folder, name, withSelf) {
  const { graph, mpi } = componentIn(folder, name);
  const figures = {};
  const raw = ({ entry }) => entry.value.first ?? entry.value;
  const visit = ({ node, children }, above) => {
    const path = `${node.depth > 1 ? above : ''}/${node.hash}`;
    const laps = node.inclusive.stats.count || node.inclusive.entry.laps;
    if (laps > 0) {
      const sums = figures[path] ?? { depth: node.depth, laps: 0, total: 0, self: 0 };
      sums.laps += laps;
      sums.total += raw(node.inclusive);
      sums.self += withSelf ? raw(node.exclusive) : 0;
      figures[path] = sums;
    }
    for (const child of children) visit(child, path);
  };
  for (const [root] of graph ?? mpi) visit(root, '');
  return figures;
}

/** Each event's name and length in microseconds. timemory writes the display unit times 1,000, and a stray space. */
function flameEvents(folder, name, scale, withStarts) {
  const { traceEvents } = JSON.parse(textOf(folder, name));
  return traceEvents.map(({ name, dur, ts }) => ({
    name: name.trim(),
    dur: dur * scale,
    ts: withStarts ? ts * scale : 0,
  }));
}

/**
 * Compares the files of one component in `folder`, written under `goldenEnv`, with those that the scenario has.
 *
 * `selfTime: false` leaves out % SELF and exclusive values, for spans whose children ran on other threads.
 * `edit` changes the text of each golden table, to fix a quirk.
 */
export function expectGolden(name, folder, { stem = 'wall', selfTime = true, edit = (text) => text } = {}) {
  const golden = goldenFolder(name);
  const { env, spans } = scenarioOf(name);
  const has = (extension) => existsSync(join(golden, stem + extension));
  const table = (text) => (selfTime ? text : text.replace(/ +[\d.]+ \|$/gm, ''));
  expect(table(textOf(folder, `${stem}.txt`))).toBe(table(edit(textOf(golden, `${stem}.txt`))));
  if (has('.json')) {
    const unit = env.TIMEMORY_TIMING_UNITS === 'msec' ? { unit_value: 1e6, unit_repr: 'msec' } : {};
    expectLike(
      componentIn(folder, `${stem}.json`),
      { ...componentIn(golden, `${stem}.json`), ...unit },
      `${stem}.json`,
    );
  }
  if (has('.tree.json')) {
    // timemory subtracts flat regions from the first one, and a child's trips from its parent's.
    const withSelf = selfTime && !env.TIMEMORY_FLAT_PROFILE && stem !== 'trip_count';
    const [ours, theirs] = [folder, golden].map((place) => treeFigures(place, `${stem}.tree.json`, withSelf));
    expect(ours).toEqual(theirs);
  }
  if (has('.flamegraph.json')) {
    const scale = env.TIMEMORY_TIMING_UNITS === 'msec' ? 1 : 1000;
    // Children that do not fit in their parent, as those of many threads may not, start elsewhere in ours.
    const withStarts = env.TIMEMORY_COLLAPSE_THREADS === 'OFF' || spans.every(({ thread }) => thread === 0);
    const file = `${stem}.flamegraph.json`;
    expectLike(flameEvents(folder, file, 1, withStarts), flameEvents(golden, file, scale, withStarts), file);
  }
}
