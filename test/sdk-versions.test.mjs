import { describe, expect, test } from 'vitest';
import { app } from './support/app.mjs';
import { ROOT } from './support/processes.mjs';

const major = Number.parseInt(process.versions.node, 10);

const WORKLOAD = `
  const tracer = provider.getTracer('app');
  const under = (span) => api.trace.setSpan(api.ROOT_CONTEXT, span);
  const at = (ns) => [1790000000, ns];
  const root = tracer.startSpan('GET', { startTime: at(0) });
  tracer.startSpan('late', { startTime: at(60) }, under(root)).end(at(130));
  tracer.startSpan('re-wrapped', { startTime: at(10) }, api.trace.setSpanContext(api.ROOT_CONTEXT, root.spanContext())).end(at(30));
  root.updateName('GET /users').end(at(100));
  const live = tracer.startSpan('live');
  tracer.startSpan('child', {}, under(live)).end();
  live.end();`;

describe.each([
  ['1.30', `${ROOT}/test/sdk1`, 'sdk-trace-base', 'BasicTracerProvider', 20],
  ['2', ROOT, 'sdk-trace-base', 'BasicTracerProvider', 20],
  ['3', `${ROOT}/test/sdk3`, 'sdk-trace', 'TracerProvider', 22],
])('SDK %s', (version, packages, sdk, Provider, leastNode) => {
  const WAYS = {
    'a processor': ['const provider = new Provider({ spanProcessors: [new TimemorySpanProcessor()] });', []],
    'the preload': [
      'const provider = new Provider({}); api.trace.setGlobalTracerProvider(provider);',
      ['--import', 'otel-timemory/register'],
    ],
  };
  const HEADS = {
    'main.cjs': `const api = require('@opentelemetry/api'); const { ${Provider}: Provider } = require('@opentelemetry/${sdk}'); const { TimemorySpanProcessor } = require('otel-timemory');`,
    'main.mjs': `import * as api from '@opentelemetry/api'; import { ${Provider} as Provider } from '@opentelemetry/${sdk}'; import { TimemorySpanProcessor } from 'otel-timemory';`,
  };

  test
    .skipIf(major < leastNode)
    .each(Object.keys(WAYS).flatMap((way) => Object.keys(HEADS).map((file) => [way, file])))(
    '%s, in %s',
    async (way, file) => {
      const [setUp, flags] = WAYS[way];
      const program = app(
        {
          [file]: `${HEADS[file]} ${setUp} ${WORKLOAD} console.log(root.resource.attributes['telemetry.sdk.version']);`,
        },
        packages,
      );
      const { stdout, stderr } = await program.node([...flags, file]);
      expect(stdout.startsWith(`${version}.`), stdout + stderr).toBe(true);
      const nodes = await program.laps(undefined, (node) => node);
      expect(Object.keys(nodes)).toEqual([
        'GET /users',
        'GET /users > late',
        'GET /users > re-wrapped',
        'live',
        'live > child',
      ]);
      expect(nodes['GET /users'].self.sum).toBe(40);
      expect(nodes.live.self.sum + nodes['live > child'].sum).toBe(nodes.live.sum);
    },
  );
});
