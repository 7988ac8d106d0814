import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test, vi } from 'vitest';
import { setUp } from './support/app.mjs';
import { program } from './support/outside.mjs';
import { freePorts } from './support/ports.mjs';
import { node, ROOT, scratch, start } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const require = createRequire(import.meta.url);
const {
  AggregationTemporality,
  DataPointType,
  InMemoryMetricExporter,
  MeterProvider,
  MetricReader,
  PeriodicExportingMetricReader,
} = require('@opentelemetry/sdk-metrics');
const { TimemoryMetricProducer } = require('otel-timemory/metrics');

/** `collect(name)` gives one metric by path, through a real reader. */
function metered(options, producerOptions) {
  const tracing = traced(options);
  const reader = new (class extends MetricReader {})({
    metricProducers: [new TimemoryMetricProducer(tracing.processor, producerOptions)],
  });
  new MeterProvider({ readers: [reader] });
  async function collect(name = 'calls') {
    const metrics = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
    const points = metrics.find(({ descriptor }) => descriptor.name === `timemory.path.${name}`)?.dataPoints ?? [];
    return Object.fromEntries(points.map(({ attributes, value }) => [attributes['timemory.path'], value]));
  }
  return { ...tracing, collect };
}

test("a path's first collection is 0, the next its total, and after shutdown always the total", async () => {
  const { processor, open, lap, collect } = metered();
  const root = open('a > b', undefined, 0).setStatus({ code: 2 });
  lap('db', root, 0, 2e6);
  root.end(at(7e6));
  expect(await collect()).toEqual({ 'a \\> b': 0, 'a \\> b > db': 0 });
  const figures = [];
  for (const name of ['calls', 'errors', 'total_time', 'self_time']) figures.push((await collect(name))['a \\> b']);
  expect(figures).toEqual([1, 1, 0.007, 0.005]);
  const { buckets, count, sum } = (await collect('duration'))['a \\> b'];
  expect([count, sum, buckets.boundaries[buckets.counts.indexOf(1)]]).toEqual([1, 0.007, 0.01]);
  lap('last', open('never ends'));
  await processor.shutdown();
  expect((await collect())['never ends > last']).toBe(1);
});

test.each([
  ['cumulative', AggregationTemporality.CUMULATIVE, [5, 5, 7]],
  ['delta', AggregationTemporality.DELTA, [5, undefined, 2]],
])('pushed as %s, the first export has the calls', async (push, temporality, expected) => {
  const { processor, lap } = traced();
  const exporter = new InMemoryMetricExporter(temporality);
  const metricProducers = [new TimemoryMetricProducer(processor, { push })];
  const meters = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter, metricProducers })] });
  const exports = [];
  for (const calls of [5, 0, 2]) {
    for (let i = 0; i < calls; i++) lap('job', undefined, 0, 1e6);
    await meters.forceFlush();
    exports.push(exporter.getMetrics()[0]?.scopeMetrics[0].metrics ?? []);
    exporter.reset();
  }
  await meters.shutdown();
  const points = (at) => exports.map((metrics) => metrics[at]?.dataPoints[0]);
  expect(points(0).map((point) => point?.value)).toEqual(expected);
  expect(points(4).map((point) => point?.value.buckets.counts.reduce((sum, count) => sum + count))).toEqual(expected);
  expect(new Set(exports.flat().map((metric) => metric.aggregationTemporality))).toEqual(new Set([temporality]));
  const [first, , last] = points(0);
  const ms = ([seconds, ns]) => 1e3 * seconds + ns / 1e6;
  expect(ms(last.startTime) >= ms(first.endTime)).toBe(push === 'delta');
  expect(() => new TimemoryMetricProducer(processor, { push: true })).toThrow(/option push/);
});

test("the manual's names and queries for pushed metrics follow the rule of Prometheus's OTLP translator", async () => {
  const { processor, lap } = traced();
  lap('job');
  const { resourceMetrics } = await new TimemoryMetricProducer(processor, { push: 'cumulative' }).collect();
  // A unit in braces is dropped, and any other is spelled out. A counter's "total" moves to the end, from anywhere.
  const names = resourceMetrics.scopeMetrics[0].metrics.map(({ descriptor: { name, unit }, dataPointType }) => {
    const words = [...name.split(/[._]/), ...{ s: ['seconds'], '{call}': [] }[unit]];
    const isCounter = dataPointType === DataPointType.SUM;
    return (isCounter ? [...words.filter((word) => word !== 'total'), 'total'] : [...words, 'bucket']).join('_');
  });
  const manual = readFileSync(join(ROOT, 'docs/production.md'), 'utf8');
  expect(Array.from(manual.matchAll(/^\| `timemory\.path.*`(\w+)` +\|$/gm), ([, name]) => name)).toEqual(names);
  expect(manual.split('### Pushing metrics')[1].match(/(?<=rate\()\w+/g)).toEqual(names.slice(3));
});

test("counters never go down: a late rename, reset, windows and a worker's end", async () => {
  const outputPath = scratch();
  const { processor, open, lap, collect } = metered({ outputPath, window: '10ms' });
  const history = [];
  const record = async () => history.push(await collect());
  const root = open('GET');
  lap('query', root);
  await record();
  root.updateName('GET /users').end();
  await record();
  processor.reset();
  await record();
  const worker = new Worker(`${setUp()} setInterval(() => lap('task'), 1);`, { eval: true });
  await vi.waitUntil(async () => history[(await record()) - 1].task > 50, { timeout: 60_000, interval: 3 });
  await worker.terminate();
  await record();
  for (const [i, earlier] of history.slice(0, -1).entries()) {
    for (const [path, calls] of Object.entries(earlier)) expect(history[i + 1][path]).toBeGreaterThanOrEqual(calls);
  }
  expect(history.at(-1)).toEqual({ 'GET /users': 1, 'GET /users > query': 1, task: byPath(processor.snapshot()).task });
});

test('a scrape changes nothing: a root that has been open for long keeps its rename, and counts once', async () => {
  const { processor, open, lap, collect } = metered();
  const root = open('GET', undefined, undefined, { startTime: Date.now() - 90_000 });
  lap('query', root);
  await collect();
  expect(await collect()).toEqual({ 'GET > query': 1 });
  lap('query', root);
  root.updateName('GET /stream').end();
  expect(byPath(processor.snapshot())).toEqual({ 'GET /stream': 1, 'GET /stream > query': 2 });
  await collect();
  expect(await collect()).toEqual({ 'GET > query': 1, 'GET /stream': 1, 'GET /stream > query': 1 });
});

test('a path that the cap folds later keeps its calls in its series, and they count once', async () => {
  const { lap, collect } = metered({ maxNodes: 10 });
  for (let i = 0; i < 1000; i++) {
    lap(`user ${i}`);
    if (i % 7 === 0) await collect();
  }
  await collect();
  expect(Object.values(await collect()).reduce((sum, calls) => sum + calls)).toBe(1000);
});

test('series are capped for good, with the overflow in (other)', async () => {
  const { processor, lap, collect } = metered({}, { maxSeries: 2 });
  for (const name of 'abcd') lap(name);
  await collect();
  processor.reset();
  for (const name of 'edb') lap(name);
  expect(await collect()).toEqual({ a: 1, b: 2, '(other)': 4 });
});

test('the sampling example profiles every span and exports about 1%', async () => {
  const folder = scratch();
  const exported = Number(
    /exported (\d+)/.exec((await node([`${ROOT}/examples/sampled-export/main.js`], { cwd: folder })).stdout)[1],
  );
  expect(byPath(await timemory.readProfile(join(folder, 'timemory-output')))).toEqual({
    request: 10_000,
    'request > query': 10_000,
  });
  expect(exported).toBeGreaterThan(60);
  expect(exported).toBeLessThan(400);
});

const prometheus = program('prometheus');

test.skipIf(!prometheus)(
  "Prometheus scrapes the example's two instances, and its sums equal the merged profiles",
  async () => {
    const folder = scratch();
    const example = (name) => join(ROOT, 'examples/fleet', name);
    const [web, ...ports] = await freePorts(3);
    writeFileSync(
      join(folder, 'prometheus.yml'),
      readFileSync(example('prometheus.yml'), 'utf8').replace(/946([45])/g, (_, i) => ports[i - 4]),
    );
    copyFileSync(example('rules.yml'), join(folder, 'rules.yml'));
    start(
      prometheus,
      ['--config.file=prometheus.yml', '--storage.tsdb.path=data', `--web.listen-address=127.0.0.1:${web}`],
      { cwd: folder },
    );
    const instances = ports.map((port, i) =>
      start(process.execPath, [example('instance.js'), port, `out-${i}`], {
        cwd: folder,
        env: { REQUESTS: `${100 * (i + 1)}`, WINDOW: '2s' },
      }),
    );
    await Promise.all(instances.map(({ printed }) => printed(/served/)));

    async function query(expression) {
      const { data } = await (
        await fetch(`http://127.0.0.1:${web}/api/v1/query?query=${encodeURIComponent(expression)}`)
      ).json();
      return Object.fromEntries(data.result.map(({ metric, value }) => [metric.timemory_path, Number(value[1])]));
    }
    const served = { 'GET /users/:id': 150, 'GET /orders': 75, 'POST /checkout/:cart': 75 };
    const sumOf = (name) => query(`sum by (timemory_path) (timemory_path_${name})`);
    await vi.waitFor(async () => expect(await sumOf('calls_total')).toMatchObject(served), {
      timeout: 90_000,
      interval: 250,
    });
    const [calls, errors, self, histogram] = await Promise.all(
      ['calls_total', 'errors_total', 'self_time_total', 'duration_count'].map(sumOf),
    );

    // A path may have had all its calls before the first scrape, and rate() then sees them only through the first 0.
    await vi.waitFor(
      async () => {
        expect(Object.keys(await query('timemory_path:self_time:top10'))).toHaveLength(10);
        expect((await query('timemory_path:duration:p99'))['GET /orders']).toBeGreaterThan(0.004);
      },
      { timeout: 30_000, interval: 250 },
    );

    for (const { child } of instances) child.kill('SIGTERM');
    await Promise.all(instances.map(({ done }) => done));
    const merged = timemory.mergeProfiles(
      await Promise.all([0, 1].map((i) => timemory.readProfile(join(folder, `out-${i}`)))),
    );
    expect([calls, histogram, errors]).toEqual([
      byPath(merged),
      byPath(merged),
      byPath(merged, (found) => found.errors),
    ]);
    for (const [path, seconds] of Object.entries(byPath(merged, (found) => found.self.sum / 1e9)))
      expect(self[path]).toBeCloseTo(seconds, 9);
  },
);
