import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { goldenEnv, goldenFolder, scenarioOf } from '../../../../test/support/golden.mjs';
import { sharedData } from '../../../../test/support/outside.mjs';
import { byPath, profileOf } from '../../../../test/support/profiles.mjs';
import { attributeComponent, InputError, WALL_CLOCK, withLayout } from '../../../core/src/index.ts';
import { resolveSettings } from '../../../settings/src/index.ts';
import { graphOf, rowsJson, rowsOf, textTable, treeJson } from '../timemory/index.ts';
import { differenceOf, isTimemoryDocument, profileFromTimemory } from './index.ts';

const DEFAULTS = resolveSettings({}, {});
const goldenText = (scenario, file) => readFileSync(join(goldenFolder(scenario), file), 'utf8');
const golden = (scenario, file = 'wall.json') => JSON.parse(goldenText(scenario, file));
const read = (document) => profileFromTimemory(document, 'run');
const lapsAndSum = ({ laps, sum }) => [laps, sum];

/** Laps and total by path, straight from the spans that were played. */
function playedIn(name) {
  const { spans } = scenarioOf(name);
  const byId = new Map(spans.map((span) => [span.id, span]));
  const pathOf = ({ name, parent }) => (parent ? `${pathOf(byId.get(parent))} > ${name}` : name);
  const sums = {};
  for (const span of spans) {
    const [laps, sum] = sums[pathOf(span)] ?? [0, 0];
    sums[pathOf(span)] = [laps + 1, sum + span.end - span.start];
  }
  return sums;
}

describe.each(['wall.json', 'wall.tree.json'])('%s', (file) => {
  test.each([
    'nested',
    'timeline',
    'format_msec',
    'threads_collapsed',
    'threads_separate',
    'mpi_collapsed',
    'mpi_threads_separate',
  ])('of %s gives the spans that were played', (name) => {
    const profile = withLayout(read(golden(name, file)), { byThread: false, byRank: false });
    expect(byPath(profile, lapsAndSum)).toEqual(playedIn(name));
  });

  test('takes the unit of the statistics from the totals, and shows what it lacks as missing', () => {
    const { 'main > work': work, 'main > work > db': db } = byPath(read(golden('format_msec', file)), (node) => node);
    expect(work).toMatchObject({ min: 200e6, max: 300e6, variance: 50e6 ** 2, p50: undefined, p99: undefined });
    expect(work.self).toMatchObject({ sum: 412.5e6, min: undefined, max: undefined, variance: undefined });
    expect(db.self).toMatchObject({ sum: 187.5e6, min: 50e6, max: 75e6 });
  });

  test('keeps flat regions out of the tree', () => {
    expect(byPath(read(golden('mixed_scopes', file)), (node) => node.self.sum / 1e6)).toEqual({
      main: 120,
      'main > alpha': 370,
      'main > alpha > fmt': 20,
      'main > beta': 450,
      'main > beta > tick': 40,
      log: 150,
    });
  });

  test('gives back what we wrote: labels, ranks with gaps, errors', () => {
    const labels = ['GET /api/users/:id', '|_x', '>>> y', ' a\nb ', '[f][g]'];
    const ours = profileOf({}, { byRank: true, sources: [] });
    for (const [i, label] of labels.entries()) {
      const site = { rank: i < 2 ? 3 : 7, thread: 0, call: 0, flat: false, folded: false };
      const parent = ours.tree.child(ours.tree.root, label, site);
      ours.tree.child(parent, label, site).measureToAdd('wall_clock').add(10, 10);
      parent.measureToAdd('wall_clock').add(25, 15);
      parent.errors = 1;
    }
    const text = [...(file === 'wall.json' ? rowsJson : treeJson)(graphOf(ours, WALL_CLOCK, DEFAULTS), DEFAULTS)].join(
      '',
    );
    const figures = ({ laps, sum, self, errors }) => [laps, sum, self.sum, errors];
    const theirs = read(JSON.parse(text));
    expect(theirs.nodes()).toHaveLength(10);
    expect(byPath(theirs, figures)).toEqual(byPath(ours, figures));
  });
});

test.each(['threads_late_child', 'mpi_self_overrun'])('finds the true parent of a row that %s appended', (name) => {
  expect(byPath(read(golden(name)), lapsAndSum)).toEqual(playedIn(name));
});

test('keeps ranks and threads apart where the file does', () => {
  const profile = read(golden('mpi_threads_separate'));
  expect(profile.sources.map(({ rank }) => rank)).toEqual([0, 1]);
  expect(profile.rules.selfTime).toBe('children');
  const places = profile.nodes().map(({ label, rank, thread }) => `${label} ${rank} ${thread}`);
  expect(places.filter((place) => place.startsWith('db'))).toEqual(['db 0 1', 'db 1 1']);
});

test('reads the layout of releases before 3.2', () => {
  const { ranks, ...header } = golden('nested').timemory.wall_clock;
  const old = { timemory: { ranks: ranks.map((rank) => ({ ...header, ...rank })) } };
  expect(byPath(read(old), lapsAndSum)).toEqual(playedIn('nested'));
});

test.each([
  ['real_components', 'peak_rss'],
  ['real_components', 'page_rss'],
  ['real_components', 'vol_cxt_swch'],
  ['real_components', 'prio_cxt_swch'],
  ['real_components', 'minor_page_flts'],
  ['real_components', 'thread_cpu'],
  ['real_components', 'data_integer'],
  ['components', 'data_floating'],
  ['components', 'trip_count'],
])("the table of %s/%s.json is timemory's", (name, stem) => {
  const profile = read(golden(name, `${stem}.json`));
  const settings = resolveSettings({}, goldenEnv(scenarioOf(name)));
  const table = textTable(graphOf(profile, profile.components[0], settings), settings);
  // timemory's integer division makes % SELF 0 or 100.
  const comparable = (text) =>
    profile.components[0].integer && stem !== 'trip_count' ? text.replace(/ +[\d.]+ \|$/gm, '') : text;
  expect(comparable(table)).toBe(comparable(goldenText(name, `${stem}.txt`)));
});

test('a ratio keeps its two sums', () => {
  const figures = byPath(read(golden('components', 'cpu_util.json')), ({ sum, mean, self }) => [sum, mean, self.sum]);
  expect(figures.main).toEqual([70, 70, 60]);
  expect(figures['main > work'].slice(0, 2)).toEqual([(100 * 520) / 600, 80]);
});

const publicFiles = sharedData('traces/timemory');
test.skipIf(!publicFiles).each(['hatchet', 'profile', 'trace'])("the tutorials' %s file keeps its totals", (name) => {
  const document = JSON.parse(readFileSync(join(publicFiles, `${name}-wall.tree.json`), 'utf8'));
  const { graph, mpi } = Object.values(document.timemory)[0];
  const flatten = ({ node, children }) => [node, ...children.flatMap(flatten)];
  const stored = (graph ?? mpi).flat().flatMap(flatten);
  const nodes = read(document).nodes();
  const total = (items, pick) => items.reduce((sum, item) => sum + pick(item), 0);
  expect(total(nodes, ({ sum }) => sum)).toBe(total(stored, ({ inclusive }) => inclusive.entry.accum));
  expect(total(nodes, ({ self }) => self.sum)).toBe(total(nodes, ({ sum, depth }) => (depth === 0 ? sum : 0)));
  expect(nodes.filter(({ min, mean, max }) => min > mean * 1.001 || max < mean * 0.999)).toEqual([]);
});

test('a very deep tree folds', () => {
  const document = golden('single', 'wall.tree.json');
  let [deepest] = document.timemory.wall_clock.graph[0][0].children;
  for (let depth = 2; depth <= 20_000; depth++) {
    deepest.children = [{ node: { ...deepest.node, depth }, children: [] }];
    [deepest] = deepest.children;
  }
  expect(read(document).nodes().at(-1)).toMatchObject({ label: '(other)', laps: 20_000 - 256 });
});

test.each([
  [
    'laps as text',
    (row) => Object.assign(row.entry, { laps: 'x' }),
    /at timemory.wall_clock.ranks.0.graph.0.entry.laps/,
  ],
  ['no parent', (row) => Object.assign(row, { depth: 2 }), /graph.0 has depth 2, but no parent/],
  ['a list of values', (row) => Object.assign(row.entry, { value: [1, 2] }), /several values/],
])('refuses %s, and names the place', (_, damage, message) => {
  const document = golden('single');
  damage(document.timemory.wall_clock.ranks[0].graph[0]);
  expect(() => read(document)).toThrow(InputError);
  expect(() => read(document)).toThrow(message);
});

test('recognises its files, and says what metadata.json lacks', () => {
  expect([golden('single'), { timemory: 1 }, [], null].map(isTimemoryDocument)).toEqual([true, false, false, false]);
  expect(() => read({ timemory: { metadata: {} } })).toThrow(/holds no call graph/);
});

describe('a difference', () => {
  const graph = (laps) => graphOf(profileOf(laps), WALL_CLOCK, DEFAULTS);

  test('is in the present unit, whatever that of the baseline', () => {
    const baseline = [
      ...rowsJson(graph({ gone: [1e6], a: [1e6, 3e6] }), resolveSettings({ timingUnits: 'usec' }, {})),
    ].join('');
    const rows = rowsOf(differenceOf(graph({ a: [2e6, 7e6], added: [1] }), baseline));
    expect(rows.map(({ label, value, measure }) => [label, value, measure.total.min])).toEqual([['a', 5e6, 1e6]]);
  });

  test('pairs rows whose whole numbers were saved with a point', () => {
    const baseline = goldenText('single', 'wall.json').replace(/(?<=":)\d+(?=[,}])/g, '$&.0');
    expect(rowsOf(differenceOf(graph({ only: [2e9] }), baseline)).map(({ value }) => value)).toEqual([5e8]);
  });

  test('refuses the baseline of another component', () => {
    const other = { ...graph({ a: [1] }), component: attributeComponent('rows') };
    expect(() => differenceOf(other, goldenText('single', 'wall.json'))).toThrow(/component attribute:rows/);
  });
});
