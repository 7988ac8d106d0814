import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/browser.mjs';
import { program } from '../../../../test/support/outside.mjs';
import { byPath, profileOf } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import {
  attributeComponent,
  Measure,
  PLAIN_SITE,
  siteOf,
  TRIP_COUNT,
  WALL,
  WALL_CLOCK,
} from '../../../core/src/index.ts';
import { resolveSettings } from '../../../settings/src/index.ts';
import { profileFromTimemory } from '../timemory-reader/index.ts';
import { combineHash, hashText } from './hash.ts';
import * as timemory from './index.ts';

const { graphOf, rowsOf, textTable } = timemory;
const whole =
  (write) =>
  (...call) =>
    [...write(...call)].join('');
const [flamegraphJson, rowsJson, treeJson] = [timemory.flamegraphJson, timemory.rowsJson, timemory.treeJson].map(whole);

import { exponential, fixed } from './table.ts';

const DEFAULTS = resolveSettings({}, {});
const graph = (profile, options = {}, component = WALL_CLOCK) =>
  graphOf(profile, component, { ...DEFAULTS, ...options });
const section = (text) => Object.values(JSON.parse(text).timemory)[0];

function addLap(profile, label, site, parent = profile.tree.root) {
  const node = profile.tree.child(parent, label, siteOf(PLAIN_SITE, site));
  node.measureToAdd(WALL).add(1000, 1000);
  return node;
}

test("hashes are libstdc++'s", () => {
  expect(['', 'main', 'héllo 世界 🚀'].map(hashText)).toEqual([
    6142509188972423790n,
    11868120863286193964n,
    2819301679582788714n,
  ]);
  expect(combineHash(hashText('main'), 1)).toBe(17481650134347108265n);
});

// The expected texts are those of C's printf, with %#.*f and %#.*e.
test.each([
  [0.0625, 3, '0.062', '6.250e-02'],
  [0.1875, 3, '0.188', '1.875e-01'],
  [-0.125, 1, '-0.1', '-1.2e-01'],
  [2.5, 0, '2.', '2.e+00'],
  [3.5, 0, '4.', '4.e+00'],
  [0.0025, 3, '0.003', '2.500e-03'],
  [1e22, 1, '10000000000000000000000.0', '1.0e+22'],
  [0, 2, '0.00', '0.00e+00'],
])('%d at precision %d is %s and %s', (value, decimals, plain, scientific) => {
  expect([fixed(value, decimals), exponential(value, decimals)]).toEqual([plain, scientific]);
});

test('unfinished spans are laps, but stay out of the percentiles', () => {
  const profile = profileOf({ a: [1e9], open: [] });
  for (const node of profile.tree.nodes.slice(1)) {
    node.unfinished = new Measure();
    node.unfinished.add(5e9, 5e9);
  }
  const figures = (options) =>
    section(rowsJson(graph(profile, options), DEFAULTS)).ranks[0].graph.map(({ stats }) => [
      stats.count,
      stats.sum,
      stats.p99,
    ]);
  expect(figures({})).toEqual([
    [2, 6, 1],
    [1, 5, undefined],
  ]);
  expect(figures({ stackClearing: false })).toEqual([[1, 1, 1]]);
  expect(rowsOf(graph(profile, {}, TRIP_COUNT)).map(({ value }) => value)).toEqual([2, 1]);
});

test("the settings for times beat the general ones, and a narrow table's figures stay whole", () => {
  const settings = resolveSettings({ precision: 6, timingPrecision: 1, memoryScientific: true, maxWidth: 5 }, {});
  expect(textTable(graph(profileOf({ long: [123456e6] })), settings)).toContain(
    '| >>> l  |      1 |      0 | wall   | msec   | 123456.0 |',
  );
});

test('integers saturate, and doubles stay JSON', () => {
  const text = rowsJson(graph(profileOf({ a: [1e200] })), DEFAULTS);
  expect(text).toContain('"accum":9223372036854775807,');
  expect(section(text).ranks[0].graph[0].stats.sqr).toBe(Number.MAX_VALUE);
});

test('any label gives well-formed JSON and a rectangular table', () => {
  const labels = fc.array(
    fc.string({
      unit: fc.oneof(
        fc.constantFrom('\ud83d', '\n', '\u001b', '"', '\\'),
        fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 }),
      ),
    }),
    { minLength: 1 },
  );
  const property = fc.property(labels, (names) => {
    const profile = profileOf({});
    for (const name of names) addLap(profile, name, {});
    const rows = graph(profile, {}, { ...WALL_CLOCK, description: names.join(' ') });
    for (const text of [rowsJson(rows, DEFAULTS), treeJson(rows, DEFAULTS), flamegraphJson(rows)]) {
      JSON.parse(text, (_, value) => typeof value === 'string' && expect(value.isWellFormed()).toBe(true));
    }
    const lines = textTable(rows, DEFAULTS).trimEnd().split('\n');
    expect(new Set(lines.map(({ length }) => length)).size).toBe(1);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

describe('the tree file, for Hatchet', () => {
  test('gives ranks the same nodes, while the list renumbers them', () => {
    const profile = profileOf({}, { byRank: true, sources: [] });
    addLap(profile, 'only 9', { rank: 9 }).addThread(2);
    addLap(profile, 'only 4', { rank: 4 });
    const { mpi } = section(treeJson(graph(profile), DEFAULTS));
    const figures = ({ node }) => `${node.name} ${node.inclusive.entry.laps} ${node.tid} [${node.threads}]`;
    expect(mpi.map(([root]) => root.children.map(figures))).toEqual([
      ['only 4 1 0 []', 'only 9 0 0 []'],
      ['only 4 0 0 []', 'only 9 1 0 [2]'],
    ]);
    const { ranks } = section(rowsJson(graph(profile), DEFAULTS));
    expect(ranks.map(({ rank, graph: [row] }) => `${rank} ${row.prefix}`)).toEqual([
      '0 |4>>> only 4',
      '1 |9>>> only 9',
    ]);
  });

  test('numbers the siblings that share a name', () => {
    const profile = profileOf({ 'work #2': [1] });
    for (const call of [1, 2, 3]) addLap(profile, 'work', { call });
    const { children } = section(treeJson(graph(profile), DEFAULTS)).graph[0][0];
    expect(children.map(({ node }) => node.prefix)).toEqual(['work #2', 'work', 'work #3', 'work #4']);
  });

  test('gives a call the same name in the file of each component', () => {
    const profile = profileOf({});
    const component = attributeComponent('rows');
    const calls = [1, 2, 3].map((call) => addLap(profile, 'work', { call }));
    calls[2].measureToAdd(component.id).add(9, 9);
    const { children } = section(treeJson(graph(profile, {}, component), DEFAULTS)).graph[0][0];
    expect(children.map(({ node }) => [node.prefix, node.exclusive.stats.sum])).toEqual([['work #3', 9]]);
  });

  test("gives an attribute's paths their calls and inclusive sums, and reads back what was measured", () => {
    const profile = profileOf({ a: [5, 5], 'a > b': [1, 1, 1], 'a > b > c': [1], d: [1] });
    const component = attributeComponent('rows');
    profile.tree.nodes[2].measureToAdd(component.id).add(2.5, 2.5);
    profile.tree.nodes[3].measureToAdd(component.id).add(4, 4);
    const text = treeJson(graph(profile, {}, component), DEFAULTS);
    const figures = ({ node: { name, inclusive, exclusive }, children }) => [
      `${name} ${inclusive.entry.laps} ${inclusive.stats.sum} ${exclusive.stats.sum}`,
      ...children.flatMap(figures),
    ];
    expect(section(text).graph[0][0].children.flatMap(figures)).toEqual(['a 2 6.5 0', 'b 3 6.5 2.5', 'c 1 4 4']);
    const read = byPath(profileFromTimemory(JSON.parse(text), 'run'), ({ laps, sum }) => [laps, sum]);
    expect(read).toEqual({ a: [0, 0], 'a > b': [1, 2.5], 'a > b > c': [1, 4] });
  });
});

/** Siblings whose sums in floating point pass the next one's start, or their parent's end. */
function tightProfile() {
  const random = seeded(5);
  const laps = { a: [600], 'a > x': [100], 'a > y': [200], 'a > z': [300] };
  for (let root = 0; root < 40; root++) {
    const lengths = Array.from({ length: 5 }, () => 1 + random.int(10 ** (1 + (root % 9))));
    laps[`r${root}`] = [lengths.reduce((sum, ns) => sum + ns)];
    for (const [i, ns] of lengths.entries()) laps[`r${root} > c${i}`] = [ns];
  }
  return { laps, text: flamegraphJson(graph(profileOf(laps))) };
}

test('in the flame graph, ts + dur never passes the next sibling or the parent', () => {
  const open = [];
  const paths = [];
  const { laps, text } = tightProfile();
  for (const { name, ts, dur } of JSON.parse(text).traceEvents) {
    while (open.length > 0 && open.at(-1).end <= ts) open.pop();
    expect(ts + dur).toBeLessThanOrEqual(open.at(-1)?.end ?? Number.POSITIVE_INFINITY);
    open.push({ name, end: ts + dur });
    paths.push([open.map((event) => event.name).join(' > '), [Math.round(1000 * dur)]]);
  }
  expect(Object.fromEntries(paths)).toEqual(laps);
});

test.skipIf(!program('chromium'))(
  'speedscope imports the flame graph with the paths that it was made from',
  async () => {
    const { laps, text } = tightProfile();
    const browser = await launchChromium(program('chromium'));
    try {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(createRequire(import.meta.url).resolve('speedscope/dist/release/index.html')).href);
      await page.setInputFiles('#file', {
        name: 'wall.flamegraph.json',
        mimeType: 'text/json',
        buffer: Buffer.from(text),
      });
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export').click()]);
      const { profiles, shared } = JSON.parse(readFileSync(await download.path(), 'utf8'));
      const stack = [];
      const paths = profiles[0].events.flatMap(({ type, frame }) => {
        if (type === 'O') stack.push(shared.frames[frame].name);
        else stack.pop();
        return type === 'O' ? stack.join(' > ') : [];
      });
      expect(paths).toEqual(Object.keys(laps));
    } finally {
      await browser.close();
    }
  },
);

test('the flame graph keeps concurrent children at their length, and every track nested', () => {
  const profile = profileOf({
    a: [10e3],
    'a > b': [8e3],
    'a > c': [8e3],
    'a > c > d': [2e3],
    'a > e': [9e3],
    f: [1e3],
  });
  const { traceEvents } = JSON.parse(flamegraphJson(graph(profile)));
  expect(traceEvents.map(({ name, tid, ts, dur }) => `${name} ${tid} ${ts}+${dur}`)).toEqual([
    'a 0 0+10',
    'b 0 0+8',
    'c 1 0+8',
    'd 1 0+2',
    'e 1 8+9',
    'f 0 10+1',
  ]);
});
