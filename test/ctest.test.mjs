import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { runCTest } from './support/ctest.mjs';
import { program } from './support/outside.mjs';
import { BIN, fixture, scratch, start } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';

const NAMES = [
  'a & b < c > "d"',
  '</DartMeasurement><DartMeasurement name="Execution Time" type="numeric/double">9',
  'line\nbreak',
  'line\\nbreak',
  'line break',
  'escape \u001b[31m, \u0000 and \uffff',
  'half \ud83d',
  'half \ud83e',
  'héllo 世界 🚀',
  `${'x'.repeat(200)}1${'x'.repeat(199)}`,
  `${'x'.repeat(200)}2${'x'.repeat(199)}`,
  '🚀'.repeat(400),
  '&'.repeat(400),
  '',
  'a/b',
  'a',
];

test.skipIf(!program('ctest'))('ctest collects one distinct measurement a path, and the attached files', async () => {
  const folder = scratch();
  const spans = NAMES.map((name, i) => ({
    id: i + 1,
    name,
    parent: null,
    start: i * 1e9,
    end: i * 1e9 + (i + 1) * 1e6,
  }));
  const { id, start: last } = spans.at(-1);
  spans.push({ id: id + 1, name: 'b', parent: id, start: last, end: last + 5e5 });
  writeFileSync(join(folder, 'scenario.json'), JSON.stringify({ components: ['wall_clock'], spans }));
  writeFileSync(
    join(folder, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.14)
     project(names NONE)
     include(CTest)
     add_test(NAME names COMMAND "${process.execPath}" "${fixture('replay-scenario.js')}" "${folder}/scenario.json")`,
  );
  const output = join(folder, 'R&D "out"');
  const env = {
    TIMEMORY_OUTPUT_PATH: output,
    TIMEMORY_DART_OUTPUT: 'ON',
    TIMEMORY_PLOT_OUTPUT: 'ON',
    TIMEMORY_CTEST_NOTES: 'ON',
  };
  const { status, stderr, tests } = await runCTest(folder, join(folder, 'build'), { env });
  expect([status, stderr]).toEqual([0, '']);

  const { measurements } = tests.names;
  const ours = measurements.filter(({ name }) => name.startsWith('WALL//'));
  expect(ours.map(({ Value }) => Number(Value))).toEqual(spans.map(({ start, end }) => (end - start) / 1e9));
  expect(new Set(ours.map(({ name }) => name)).size).toBe(spans.length);
  expect(ours.filter(({ name }) => name.length > 255 || !name.endsWith('//sec'))).toEqual([]);
  expect(ours.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['WALL//a & b < c > "d"//sec', 'WALL//héllo 世界 🚀//sec', 'WALL//a/b//sec']),
  );
  expect(measurements.filter(({ name }) => name === 'Execution Time')).toHaveLength(1);
  const files = measurements.filter(({ type, encoding }) => type === 'file' && encoding === 'base64');
  expect(files.map(({ filename }) => filename)).toEqual(['profile.json', 'wall.flamegraph.json', 'wall.svg']);

  const script = join(folder, 'notes.cmake');
  writeFileSync(
    script,
    `include([[${output}/CTestNotes.txt]])\nfile(READ "\${CTEST_NOTES_FILES}" table)\nmessage("\${table}")`,
  );
  const notes = await start('cmake', ['-P', script]).done;
  expect(notes.stderr.trim()).toBe(readFileSync(join(output, 'wall.txt'), 'utf8').trim());
});

test.skipIf(!program('ctest'))("a passing gate's verdict survives a thousand measurements", async () => {
  const folder = scratch();
  const laps = Object.fromEntries(Array.from({ length: 600 }, (_, i) => [`path ${i}`, [1000]]));
  for (const side of ['base', 'head']) writeFileSync(join(folder, side), profileJson(profileOf(laps)));
  writeFileSync(
    join(folder, 'CMakeLists.txt'),
    `cmake_minimum_required(VERSION 3.14)
     project(gate NONE)
     include(CTest)
     add_test(NAME gate COMMAND "${process.execPath}" "${BIN}" compare -f cdash --base "${folder}/base" --head "${folder}/head")`,
  );
  const { gate } = (await runCTest(folder, join(folder, 'build'))).tests;
  expect(gate.status).toBe('passed');
  expect(gate.measurements.filter(({ name }) => name.startsWith('COMPARE//')).length).toBeGreaterThan(990);
  expect(gate.output).toMatch(/^inconclusive: no regression in calls.*^path +base +head/ms);
});
