import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { profileFromJson } from '../packages/formats/src/profile/index.ts';
import { fixture, node, ROOT, scratch } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';

const require = createRequire(import.meta.url);
const { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanExporter } = require('otel-timemory');

const written = (folder) => profileFromJson(readFileSync(join(folder, 'profile.json'), 'utf8'));
const runsSdk3 = Number(process.versions.node.split('.')[0]) >= 22;

function setUp(options) {
  const exporter = new TimemorySpanExporter({ outputPath: scratch(), autoOutput: false, ...options });
  onTestFinished(() => exporter.shutdown());
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer('test');
  return { exporter, tracer };
}

/** Runs a script that has `exporter` and `tracer`, and gives its result with the folder. */
async function runScript(options, script) {
  const outputPath = scratch();
  const preamble = `
    const { BasicTracerProvider, SimpleSpanProcessor } = require('@opentelemetry/sdk-trace-base');
    const { TimemorySpanExporter } = require('otel-timemory');
    const exporter = new TimemorySpanExporter(${JSON.stringify({ outputPath, ...options })});
    const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer('t');`;
  return { outputPath, ...(await node(['-e', preamble + script], { cwd: ROOT })) };
}

describe.each(['test/sdk1', '.', 'test/sdk3'])('with the SDK in %s', (folder) => {
  it.skipIf(folder === 'test/sdk3' && !runsSdk3).each(['SimpleSpanProcessor', 'BatchSpanProcessor'])(
    'builds one tree behind %s, from children before and after their parent',
    async (processor) => {
      const output = scratch();
      const args = [fixture('exporter-app.js'), join(ROOT, folder), processor];
      const result = await node(args, { env: { TIMEMORY_OUTPUT_PATH: output } });
      expect(result).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('GET /users') });
      expect(byPath(written(output), (one) => [one.sum, one.self.sum, one.errors, one.orphans])).toEqual({
        'GET /users': [100, 50, 0, 0],
        'GET /users > query': [30, 30, 1, 0],
        'GET /users > email': [420, 420, 0, 0],
      });
    },
  );
});

it('gives snapshots that later spans do not change', () => {
  const { exporter, tracer } = setUp();
  tracer.startSpan('a').end();
  const first = exporter.snapshot();
  tracer.startSpan('a').end();
  expect([byPath(first), byPath(exporter.snapshot())]).toEqual([{ a: 1 }, { a: 2 }]);
});

it('counts every span once when many more come than it can hold', () => {
  const { exporter, tracer } = setUp();
  for (let i = 0; i < 110_000; i++) tracer.startSpan('a').end();
  const profile = exporter.snapshot();
  expect([byPath(profile), profile.counts.settledEarly]).toEqual([{ a: 110_000 }, 0]);
});

it("measures the user's value components, with labelled and secondary values", () => {
  const tokens = { name: 'tokens', read: ({ attributes }) => ({ input: attributes.in, output: 1 }) };
  const bytes = { name: 'bytes', read: () => 10, secondary: () => ({ header: 4 }) };
  const { exporter, tracer } = setUp({ components: ['attribute:in', tokens, bytes] });
  for (const amount of [3, 4]) tracer.startSpan('chat', { attributes: { in: amount } }).end();
  const sums = (component) => byPath(exporter.snapshot(), (one) => one.sum, component);
  expect(['attribute:in', 'tokens.input', 'tokens.output', 'bytes'].map(sums)).toEqual([
    { chat: 7 },
    { chat: 7 },
    { chat: 2 },
    { chat: 20, 'chat > header': 8 },
  ]);
});

it('never throws into the application, and counts what went wrong', () => {
  const { exporter, tracer } = setUp({ label: ({ name }) => name.toUpperCase() });
  tracer.startSpan('a').end();
  tracer.startSpan(7).end();
  tracer.startSpan('nan').end(Number.NaN);
  const results = [];
  for (const spans of [[null, {}], undefined]) exporter.export(spans, (result) => results.push(result));
  expect(results).toEqual([{ code: 0 }, { code: 0 }]);
  const profile = exporter.snapshot();
  expect(byPath(profile)).toEqual({ A: 1, 7: 1, NAN: 1 });
  expect(profile.counts).toMatchObject({ failed: 4, invalidTimes: 1 });
});

it('writes at forceFlush, rejects if it cannot, and refuses spans after shutdown', async () => {
  const outputPath = scratch();
  const { exporter, tracer } = setUp({ outputPath });
  tracer.startSpan('a').end();
  await exporter.forceFlush();
  expect(byPath(written(outputPath))).toEqual({ a: 1 });

  writeFileSync(join(outputPath, 'file'), '');
  await expect(setUp({ outputPath: join(outputPath, 'file/below') }).exporter.forceFlush()).rejects.toThrow(
    'cannot write',
  );

  const memory = new InMemorySpanExporter();
  new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(memory)] }).getTracer('t').startSpan('b').end();
  await Promise.all([exporter.shutdown(), exporter.shutdown()]);
  expect(await new Promise((settle) => exporter.export(memory.getFinishedSpans(), settle))).toMatchObject({ code: 1 });
  expect(byPath(exporter.snapshot())).toEqual({ a: 1 });
});

it('records nothing when it is not enabled', () => {
  const { exporter, tracer } = setUp({ enabled: false });
  tracer.startSpan('a').end();
  expect(byPath(exporter.snapshot())).toEqual({});
});

it('writes at exit without a shutdown, and warns once of a component that it cannot give', async () => {
  const { outputPath, stderr } = await runScript({ components: 'wall_clock peak_rss' }, "tracer.startSpan('a').end();");
  expect(byPath(written(outputPath))).toEqual({ a: 1 });
  expect(stderr.match(/cannot give peak_rss/g)).toHaveLength(1);
});

it('loads no library and no trace reader', async () => {
  const script = `new (require('otel-timemory').TimemorySpanExporter)({ autoOutput: false });
    console.log(JSON.stringify(Object.keys(require.cache)))`;
  const loaded = JSON.parse((await node(['-e', script], { cwd: ROOT })).stdout);
  expect(loaded).toContain(require.resolve('otel-timemory'));
  expect(loaded.filter((path) => /protobufjs|@opentelemetry|src\/(otlp|inputs|containers)\//.test(path))).toEqual([]);
});
