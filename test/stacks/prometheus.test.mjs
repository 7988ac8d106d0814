import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUp } from '../support/app.mjs';
import { namedProgram } from '../support/outside.mjs';
import { ROOT, start } from '../support/processes.mjs';
import { freePorts, stacks } from '../support/stacks.mjs';
import { project } from './server.mjs';

/** Debian's is too old to take OTLP. */
const prometheus = namedProgram('PROMETHEUS3');

test.skipIf(!stacks || !prometheus)(
  "metrics pushed by OTLP have the manual's names, and its queries work",
  async () => {
    const [port] = await freePorts(1);
    const url = `http://127.0.0.1:${port}/api/v1`;
    const user = project({
      'prometheus.yml': '{}',
      'job.cjs': `${setUp({ autoOutput: false })}
      const { MeterProvider, PeriodicExportingMetricReader } = require('@opentelemetry/sdk-metrics');
      const { OTLPMetricExporter } = require('@opentelemetry/exporter-metrics-otlp-http');
      const { TimemoryMetricProducer } = require('otel-timemory/metrics');
      const reader = new PeriodicExportingMetricReader({
        exporter: new OTLPMetricExporter({ url: '${url}/otlp/v1/metrics' }),
        metricProducers: [new TimemoryMetricProducer(processor, { push: 'cumulative' })],
      });
      const meters = new MeterProvider({ readers: [reader] });
      const work = () => { for (let i = 0; i < 5; i++) lap('job'); };
      work();
      meters.forceFlush().then(() => setTimeout(() => (work(), meters.shutdown()), 50));`,
    });
    const flags = [`--web.listen-address=127.0.0.1:${port}`, '--web.enable-otlp-receiver'];
    await start(prometheus, flags, { cwd: user.path() }).printed(/ready to receive web requests/);
    expect(await user.node('job.cjs')).toMatchObject({ status: 0, stderr: '' });

    const ask = async (path) => (await (await fetch(`${url}/${path}`)).json()).data;
    const query = async (text) => (await ask(`query?query=${encodeURIComponent(text)}`)).result;
    const [{ values }] = await query('timemory_path_calls_total[5m]');
    expect(values.map(([, value]) => value)).toEqual(['5', '10']);

    const manual = readFileSync(join(ROOT, 'docs/production.md'), 'utf8');
    const pushed = Array.from(manual.matchAll(/^\| `timemory\.path.*`(timemory_\w+)` +\|$/gm), ([, name]) => name);
    expect(pushed).toHaveLength(5);
    expect(await ask('label/__name__/values')).toEqual(expect.arrayContaining(pushed));
    const queries = manual.match(/^(topk|histogram_quantile)\(.*_seconds_.*/gm);
    expect(queries).toHaveLength(2);
    for (const text of queries) {
      const [{ metric, value }] = await query(text);
      expect([metric.timemory_path, Number(value[1]) > 0]).toEqual(['job', true]);
    }
  },
);
