import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  componentIn,
  expectGolden,
  expectLike,
  goldenEnv,
  goldenFolder,
  rowsIn,
  scenarioOf,
} from './support/golden.mjs';
import { fixture, node, scratch } from './support/processes.mjs';

const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');
const goldenText = (scenario, name) => textOf(goldenFolder(scenario), name);

/** Runs in the output folder, beside a copy of the baseline of `diff`, as timemory did. */
async function replay(name, env = goldenEnv(scenarioOf(name))) {
  const folder = join(scratch(), name);
  mkdirSync(folder);
  if (name === 'diff') cpSync(goldenFolder('nested'), join(folder, '../nested'), { recursive: true });
  const args = [fixture('replay-scenario.js'), join(goldenFolder(name), 'scenario.json')];
  const result = await node(args, { cwd: folder, env: { ...env, TIMEMORY_OUTPUT_PATH: '.' } });
  expect(result.status, result.stderr).toBe(0);
  return { folder, ...result };
}

const measurementsIn = (text) =>
  Array.from(
    text.matchAll(/<DartMeasurement type="numeric\/double" name="(.*)">(.*)<\/DartMeasurement>/g),
    (match) => ({
      name: match[1],
      value: Number(match[2]),
    }),
  );

/** Ours, less the slashes that timemory's paths lack and the digits that it drops. */
function expectMeasurements(stdout, scenario, group = '') {
  const chosen = (text) => measurementsIn(text).filter(({ name }) => name.startsWith(group));
  const digits = group === 'CPU_UTIL//' ? 1 : 3;
  const [ours, theirs] = [stdout, goldenText(scenario, 'stdout.txt')].map(chosen);
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.map(({ name }) => name.replace(/(?<!\/)\/(?!\/)/g, ''))).toEqual(theirs.map(({ name }) => name));
  for (const [i, { value }] of ours.entries()) {
    expect(Math.abs(value - theirs[i].value)).toBeLessThanOrEqual(5.001 * 10 ** -digits * value);
  }
}

test.each([
  'single',
  'nested',
  'max_depth_2',
  'format_msec',
  'format_precision_width',
  'format_scientific',
  'format_separator',
  'flat',
  'timeline',
  'flat_timeline',
])("%s gives timemory's files", async (name) => {
  expectGolden(name, (await replay(name)).folder);
});

test('numbers round as in C, with no negative variance', async () => {
  const { folder, stdout } = await replay('numbers');
  expectGolden('numbers', folder, { edit: (text) => text.replace('-0.000', ' 0.000') });
  expectMeasurements(stdout, 'numbers');
});

test('names are kept, not demangled, and line up in a terminal', async () => {
  const { folder, stdout } = await replay('names');
  const demangled = { '[float][__float128]': '[f][g]', 'foo(int)': '_Z3fooi', int: 'i' };
  const rows = rowsIn(goldenFolder('names')).map((row) => ({
    ...row,
    prefix: row.prefix.replace(/(?<=\|_).*/, (label) => demangled[label] ?? label),
  }));
  expectLike(rowsIn(folder), rows);

  let table = goldenText('names', 'wall.txt').replace('\there ', '\\there').replace('🚀', '🚀     ');
  for (const [theirs, ours] of Object.entries(demangled))
    table = table.replace(`|_${theirs}`, `|_${ours.padEnd(theirs.length)}`);
  expect(textOf(folder, 'wall.txt')).toBe(table);

  const [root] = componentIn(folder, 'wall.tree.json').graph[0][0].children;
  const wrapped = root.children.map(({ node }) => node).filter(({ name, prefix }) => name !== prefix);
  expect(wrapped.map(({ prefix }) => prefix)).toEqual([
    '[GET /api/users/:id][otel]',
    '[redis localhost:6379][otel]',
    '[fn@file.js:12][otel]',
    '[[f][g]][otel]',
  ]);
  expect(measurementsIn(stdout).map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'WALL//root span/vector&lt;int&gt;::push//sec',
      'WALL//root span/a &amp; b//sec',
      "WALL//root span/say &quot;hi&quot; it's//sec",
      'WALL//root span/__init__//sec',
    ]),
  );
});

test('in mixed scopes a flat region stays out of the tree', async () => {
  const { folder } = await replay('mixed_scopes');
  const golden = rowsIn(goldenFolder('mixed_scopes'));
  const isFlat = ({ prefix }) => prefix === '>>> log';
  expectLike(rowsIn(folder), [...golden.filter((row) => !isFlat(row)), ...golden.filter(isFlat)]);
  const tops = componentIn(folder, 'wall.tree.json').graph[0][0].children;
  expect(tops.map(({ node, children }) => [node.name, children.length])).toEqual([
    ['main', 2],
    ['log', 0],
  ]);
});

test("diff gives timemory's difference from its own baseline", async () => {
  const { folder } = await replay('diff');
  expectGolden('diff', folder);
  expect(textOf(folder, 'wall.diff.txt')).toBe(goldenText('diff', 'wall.diff.txt'));
  expectLike(componentIn(folder, 'wall.diff.json'), componentIn(goldenFolder('diff'), 'wall.diff.json'));
});

test.each(['dart_default', 'dart_count_3', 'dart_label_off', 'dart_label_on_all', 'dart_type', 'format_msec'])(
  "%s gives timemory's CDash lines",
  async (name) => {
    const { folder, stdout, stderr } = await replay(name);
    expectMeasurements(stdout, name);
    if (name === 'dart_type') expect([readdirSync(folder), stderr]).toEqual([[], '']);
  },
);

test('by default CDash gets every path in seconds, in full, and the table is in milliseconds', async () => {
  const { folder, stdout } = await replay('nested', { TIMEMORY_DART_OUTPUT: 'ON' });
  expect(measurementsIn(stdout)).toHaveLength(10);
  expect(measurementsIn(stdout)).toContainEqual({ name: 'WALL//main/fib/fib/fib//sec', value: 0.303333333 });
  expect(textOf(folder, 'wall.txt')).toBe(goldenText('format_msec', 'wall.txt'));
  expectLike(rowsIn(folder), rowsIn(goldenFolder('nested')));
});

test("components give timemory's files and CDash lines", async () => {
  const { folder, stdout } = await replay('components');
  for (const stem of ['wall', 'cpu', 'user', 'sys', 'trip_count', 'cpu_util']) {
    // The mean of a ratio is that of its laps, not the whole ratio divided by their number.
    expectGolden('components', folder, { stem, edit: (text) => text.replace('86.7 | 43.3', '86.7 | 80.0') });
    expectMeasurements(stdout, 'components', `${stem.toUpperCase()}//`);
  }
  expectLike(rowsIn(folder, 'attribute.value.json'), rowsIn(goldenFolder('components'), 'data_floating.json'));
  const cells = (text) =>
    text
      .split('\n')
      .slice(3)
      .join('\n')
      .replace(/data_floating|attribute.value|[ -]/g, '');
  expect(cells(textOf(folder, 'attribute.value.txt'))).toBe(cells(goldenText('components', 'data_floating.txt')));
  expect(measurementsIn(stdout)).toContainEqual({ name: 'ATTRIBUTE.VALUE//main/work', value: 42.25 });
});

test('with coutOutput the tables follow the CDash lines on stdout', async () => {
  const { stdout, stderr } = await replay('numbers', {
    ...goldenEnv(scenarioOf('numbers')),
    TIMEMORY_COUT_OUTPUT: 'ON',
  });
  const table = goldenText('numbers', 'wall.txt').replace('-0.000', ' 0.000');
  expect(stdout).toContain("[wall]|0> Outputting 'wall.txt'...\n");
  expect(stdout.indexOf(`\n\n${table}\n`)).toBeGreaterThan(stdout.lastIndexOf('<Dart'));
  expect(stderr).toBe('');
});
