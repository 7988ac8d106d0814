import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { cli, ROOT } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { traced } from './support/tracing.mjs';

afterEach(() => vi.restoreAllMocks());

const totalAndSelf = ({ sum, self }) => [sum, self.sum];

test('every listed component measures something real, and gets its own files', async () => {
  const listed = [...(await cli(['list', 'components'])).stdout.matchAll(/^(\w+) {2}\(files: (\w+)\.\*/gm)];
  const program = app({
    'main.js': `${TRACER} lap('work', () => {
      globalThis.kept = [Buffer.alloc(80e6, 1), new Array(2e6).fill(1.5)];
      for (const until = process.cpuUsage().user + 30000; process.cpuUsage().user < until; );
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    });`,
  });
  const { stderr } = await program.cli([
    'run',
    '--components',
    listed.map(([, id]) => id).join(),
    process.execPath,
    'main.js',
  ]);
  const measurable = listed.filter(([, id]) =>
    id.startsWith('thread_')
      ? process.threadCpuUsage
      : process.platform === 'linux' || !/_(char|bytes|memory)$/.test(id),
  );
  expect(listed).toHaveLength(29);
  expect(/thread_cpu_clock cannot be measured on Node/.test(stderr)).toBe(!process.threadCpuUsage);
  expect(
    readdirSync(program.path('timemory-output'))
      .filter((name) => name.endsWith('.txt'))
      .sort(),
  ).toEqual(measurable.map(([, , label]) => `${label}.txt`).sort());
  const profile = await program.profile();
  const least = {
    cpu_clock: 30e6,
    user_clock: 25e6,
    busy_clock: 10e6,
    cpu_util: 1,
    page_rss: 70e6,
    heap_used: 10e6,
    trip_count: 1,
    monotonic_clock: 10e6,
    process_cpu_clock: 30e6,
    virtual_memory: 70e6,
    voluntary_context_switch: 1,
    num_minor_page_faults: 1,
  };
  for (const [, id] of measurable) {
    const [node] = profile.nodes(id);
    expect(node.laps, id).toBe(1);
    expect(node.sum, id).toBeGreaterThanOrEqual(least[id] ?? 0);
  }
});

test("a counter's self value is its change while no descendant was open; overlap is counted", () => {
  let count = 0;
  const { processor, open } = traced({ components: [{ name: 'ticks', kind: 'change', read: () => count }] });
  const step = (ticks, action) => {
    count += ticks;
    return action();
  };
  const root = open('root');
  const first = step(1, () => open('a', root));
  const second = step(2, () => open('b', root));
  const late = step(4, () => open('late', first));
  step(8, () => first.end());
  step(16, () => second.end());
  step(32, () => late.end());
  step(64, () => root.end());
  expect(byPath(processor.snapshot(), totalAndSelf, 'ticks')).toEqual({
    root: [127, 65],
    'root > a': [14, 6],
    'root > a > late': [56, 56],
    'root > b': [28, 28],
  });
  expect(processor.snapshot().counts.overlapped).toBe(2);
});

test('an attribute counts only where it is a number', () => {
  const { processor, open, lap } = traced({ components: 'attribute:rows' });
  const root = open('root');
  for (const rows of [3, 4.5, '9', Number.NaN, undefined])
    lap('query', root, undefined, undefined, { attributes: { rows } });
  lap('other', root);
  root.end();
  expect(byPath(processor.snapshot(), ({ laps, sum }) => [laps, sum], 'attribute:rows')).toEqual({
    root: [0, 0],
    'root > query': [2, 7.5],
  });
  expect(() => processor.snapshot().nodes('cpu_clock')).toThrow(
    /no component "cpu_clock"; it has wall_clock, attribute:rows/,
  );
});

test('a labelled counter may reuse its object', () => {
  const bytes = { read: 0, written: 0 };
  const { processor, open } = traced({
    components: [{ name: 'io', kind: 'change', unit: 'bytes', read: () => bytes }],
  });
  const span = open('copy');
  Object.assign(bytes, { read: 10, written: 7 });
  span.end();
  expect(['io.read', 'io.written'].map((id) => byPath(processor.snapshot(), ({ sum }) => sum, id).copy)).toEqual([
    10, 7,
  ]);
});

test('the tokens example: labelled values, secondary values and their CDash names', async () => {
  const program = app({});
  const { stdout } = await program.node(`${ROOT}/examples/tokens/main.js`, { env: { TIMEMORY_DART_OUTPUT: 'ON' } });
  const profile = await program.profile();
  const amounts = (id) =>
    Object.fromEntries(Object.entries(byPath(profile, ({ sum }) => sum, id)).filter(([, sum]) => sum > 0));
  expect(amounts('tokens.input')).toEqual({
    'answer ticket > summarise > chat': 17,
    'answer ticket > draft reply > chat': 21,
  });
  expect(amounts('tokens')).toEqual({
    'answer ticket > summarise > chat > small': 9,
    'answer ticket > draft reply > chat > large': 11,
  });
  expect(Object.keys(byPath(profile))).toHaveLength(5);
  expect(stdout).toContain('name="TOKENS//input//answer ticket/summarise/chat//tokens">17<');

  await program.node(`${ROOT}/examples/tokens/main.js`, { env: { TIMEMORY_ADD_SECONDARY: 'OFF' } });
  expect((await program.profile()).components.map(({ id }) => id)).toEqual([
    'wall_clock',
    'tokens.input',
    'tokens.output',
  ]);
});

test('a component that throws is switched off with one warning, and the rest go on', async () => {
  const program = app({
    'main.js': `const { init, region } = require('otel-timemory/regions'); let calls = 0;
      init({ components: ['wall_clock', { name: 'flaky', read: () => { if (++calls > 2) throw new Error('boom'); return 1; } }] });
      for (let i = 0; i < 10; i++) region('work', () => {});
      console.log(calls);`,
  });
  const { stdout, stderr } = await program.node('main.js');
  expect([stdout, stderr.match(/component flaky is switched off: boom/g).length]).toEqual(['3\n', 1]);
  expect([await program.laps(), byPath(await program.profile(), undefined, 'flaky')]).toEqual([
    { work: 10 },
    { work: 2 },
  ]);
});

/** It moves only when the script says, so the true figures are known exactly. */
const SCRIPTED_CLOCK = 'let now = 0; performance.now = () => now; globalThis.compute = (ms) => { now += ms; };';

describe.each([
  ['a provider that the user built', setUp({ components: 'wall_clock busy_clock' }), []],
  ['register', TRACER, ['--import', 'otel-timemory/register']],
])('busy_clock, through %s', (_, prelude, flags) => {
  test('tells computing from waiting among concurrent jobs', async () => {
    const program = app({
      'clock.js': SCRIPTED_CLOCK,
      'main.js': `${prelude}
        const wait = () => new Promise((resolve) => setTimeout(resolve, 1));
        const span = (name, body) => tracer.startActiveSpan(name, async (active) => { await body(); active.end(); });
        for (let i = 0; i < 20; i++) {
          span('heavy', async () => {
            compute(1);
            await wait();
            await span('step', async () => { compute(2); await new Promise((resolve) => setTimeout(() => resolve(compute(4)), 1)); });
            const inactive = tracer.startSpan('never active');
            compute(8);
            inactive.end();
            const request = tracer.startSpan('waits');
            compute(16);
            await wait();
            request.end();
          });
          span('light', wait);
          setTimeout(() => compute(1000), 1);
        }`,
    });
    const { stderr } = await program.node(['--require', './clock.js', ...flags, 'main.js'], {
      env: { TIMEMORY_COMPONENTS: 'wall_clock busy_clock' },
    });
    expect(byPath(await program.profile(), (node) => totalAndSelf(node).map((ns) => ns / 20e6), 'busy_clock')).toEqual({
      heavy: [31, 17],
      'heavy > step': [6, 6],
      'heavy > never active': [8, 8],
      'heavy > waits': [0, 0],
      light: [0, 0],
    });
    expect(stderr).toMatch(/^path .*total.*busy/m);
  });
});

test("busy_clock leaves the recording of a child out of its parent's time", async () => {
  const program = app({
    'clock.js': SCRIPTED_CLOCK,
    'main.js': `${TRACER}
      const slow = { name: 'slow', read: ({ ended }) => { if (ended) compute(100); return 1; } };
      const processor = new (require('otel-timemory').TimemorySpanProcessor)({ components: ['busy_clock', slow] });
      new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)({ spanProcessors: [processor] }).register();
      tracer.startActiveSpan('parent', async (parent) => {
        await null;
        compute(1);
        lap('child', () => compute(2));
        compute(4);
        parent.end();
      });`,
  });
  await program.node(['--require', './clock.js', 'main.js']);
  expect(byPath(await program.profile(), totalAndSelf, 'busy_clock')).toEqual({
    parent: [7e6, 5e6],
    'parent > child': [2e6, 2e6],
  });
});

test.skipIf(process.platform !== 'linux')(
  "bytes read and written are the application's, without the readings' own",
  async () => {
    const program = app({
      'main.js': `${setUp({ components: ['rchar', 'wchar', 'virtual_memory'] })}
      const fs = require('node:fs');
      lap('write', () => fs.writeFileSync('data', Buffer.alloc(50_000)));
      lap('read', () => { for (let i = 0; i < 20; i++) lap('file', () => fs.readFileSync('data')); });`,
    });
    await program.node('main.js');
    const profile = await program.profile();
    // Node's other threads wake each other by writing 8 bytes.
    const kilobytes = (id) => byPath(profile, ({ sum }) => Math.round(sum / 1000), id);
    expect(kilobytes('read_char')).toEqual({ write: 0, read: 1000, 'read > file': 1000 });
    expect(kilobytes('written_char')).toEqual({ write: 50, read: 0, 'read > file': 0 });
  },
);

test("a variable keeps the components that are known, and a user's own wins over a new built-in one", async () => {
  const program = app({
    'main.js': `${setUp()} lap('work');`,
    'own.js': `const { region, init } = require('otel-timemory/regions');
      init({ components: [{ name: 'read_bytes', read: () => 7 }, 'read_bytes'] });
      region('work', () => {});`,
  });
  const { stderr } = await program.node('main.js', { env: { TIMEMORY_COMPONENTS: 'cpu_clock, papi_array, cpu_clok' } });
  expect(stderr).toMatch(
    /left out: timemory's component "papi_array" is not measured.*left out: .*did you mean cpu_clock/s,
  );
  expect(byPath(await program.profile(), undefined, 'cpu_clock')).toEqual({ work: 1 });
  await program.node('own.js');
  expect(byPath(await program.profile(), ({ sum }) => sum, 'read_bytes')).toEqual({ work: 7 });
});
