import { expect, test } from 'vitest';
import { resolveSettings } from './resolve.ts';

function resolve(options, env) {
  const warnings = [];
  return { ...resolveSettings(options, env, (warning) => warnings.push(warning)), warnings };
}

test('options beat variables, which beat defaults', () => {
  const env = {
    TIMEMORY_OUTPUT_PATH: 'variable',
    TIMEMORY_MAX_DEPTH: '3',
    TIMEMORY_TEXT_OUTPUT: 'No',
    TIMEMORY_WIDTH: '',
  };
  expect(resolve({ outputPath: 'option' }, env)).toMatchObject({
    outputPath: 'option',
    maxDepth: 3,
    textOutput: false,
    width: -1,
    warnings: [],
  });
});

test("timemory's spellings", () => {
  const env = {
    TIMEMORY_GLOBAL_COMPONENTS: 'WALL_CLOCK; System_Clock,cpu  wall attribute:DB.rows',
    TIMEMORY_TIMING_UNITS: 'Milliseconds',
    TIMEMORY_MEMORY_UNITS: 'kib',
  };
  const { components, timingUnits, memoryUnits } = resolve({}, env);
  expect(components.map(({ id }) => id)).toEqual(['wall_clock', 'sys_clock', 'cpu_clock', 'attribute:DB.rows']);
  expect([timingUnits, memoryUnits]).toEqual([
    { name: 'msec', size: 1e6 },
    { name: 'KiB', size: 1024 },
  ]);
});

test('rules as variables, one a line', () => {
  const { rename, hide } = resolve({}, { TIMEMORY_RENAME: '\\d+=>:id\r\na=>', TIMEMORY_HIDE: '^middleware' });
  expect(rename).toEqual([
    { pattern: /\d+/, replacement: ':id' },
    { pattern: /a/, replacement: '' },
  ]);
  expect(hide).toEqual([/^middleware/]);
});

test.each([
  ['TIMEMORY_ENABLED', 'maybe', 'enabled', /ON or OFF/],
  ['TIMEMORY_TIMING_UNITS', 'fortnights', 'timingUnits', /nsec, usec, msec/],
  ['TIMEMORY_MAX_NODES', '1.5', 'maxNodes', /whole number of at least 1/],
  ['TIMEMORY_HIDE', '(', 'hide', /regular expression/],
  ['TIMEMORY_COMPONENTS', 'cpu_clok', 'components', /"cpu_clok"; did you mean cpu_clock\?/],
])('%s=%s warns, and the default is used', (variable, value, name, valid) => {
  const settings = resolve({}, { [variable]: value });
  expect(settings[name]).toEqual(resolve({}, {})[name]);
  expect(settings.warnings).toEqual([expect.stringMatching(valid)]);
  expect(settings.warnings[0]).toContain(`${variable}=${value}`);
});

test.each([
  [{ maxNodes: '5' }, /option maxNodes: expected a whole number/],
  [{ outputDir: 'x' }, /no option outputDir/],
  [{ label: '{name' }, /matching braces/],
  [{ window: '60' }, /such as 30s/],
  [{ flushSignal: 'SIGKILL' }, /SIGUSR2/],
  [{ outputPrefix: '../x' }, /no slash/],
  [{ components: [{ name: 'wall', read() {} }] }, /built-in/],
  [{ components: [{ name: 'a/b', read() {} }] }, /letters, digits/],
])('the option %j throws', (options, message) => {
  expect(() => resolve(options, {})).toThrow(message);
});

test("a near miss of a variable warns, and timemory's other variables do not", () => {
  expect(resolve({}, { TIMEMORY_MAX_NODE: '1', TIMEMORY_BANNER: 'OFF' }).warnings).toEqual([
    expect.stringMatching(/MAX_NODE is no setting.*TIMEMORY_MAX_NODES\?/),
  ]);
});
