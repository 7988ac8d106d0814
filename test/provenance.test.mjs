import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';

const MACHINE = {
  nodeVersion: process.versions.node,
  cpuModel: cpus()[0].model.trim(),
  cpuCount: availableParallelism(),
};
/** The test may itself run in a CI system. */
const NO_CI = Object.fromEntries(
  Object.keys(process.env).flatMap((name) => (/COMMIT|SHA|VERSION|VCS/.test(name) ? [[name, '']] : [])),
);
const sourcesOf = (project) => JSON.parse(readFileSync(project.path('timemory-output/profile.json'), 'utf8')).sources;
const both = 'vcs.ref.head.revision=fromvcs,service.version=1.2.3';

test.each([
  ['the setting', ['--revision', 'mine'], { OTEL_RESOURCE_ATTRIBUTES: both, GITHUB_SHA: 'abc1234' }, 'mine'],
  ['the resource', [], { OTEL_RESOURCE_ATTRIBUTES: both, GITHUB_SHA: 'abc1234' }, 'fromvcs'],
  ['the CI system', [], { OTEL_RESOURCE_ATTRIBUTES: 'service.version=1.2.3', CI_COMMIT_SHA: 'abc1234' }, 'abc1234'],
  ['the version', [], { OTEL_RESOURCE_ATTRIBUTES: 'service.version=1.2.3', BUILDKITE_COMMIT: 'HEAD' }, '1.2.3'],
  ['nothing', [], {}, undefined],
])('run takes the revision from %s, and records the machine', async (_, flags, env, revision) => {
  const project = app({ 'app.js': `${TRACER} lap('a');` });
  await project.cli(['run', ...flags, '--', 'node', 'app.js'], { env: { ...NO_CI, ...env } });
  const [source] = sourcesOf(project);
  expect(source).toMatchObject(MACHINE);
  expect(source.revision).toBe(revision);
});

test.each([
  ['processor', 'new timemory.TimemorySpanProcessor()'],
  ['exporter', 'new sdk.SimpleSpanProcessor(new timemory.TimemorySpanExporter())'],
])('the %s records them', async (_, processor) => {
  const project = app({
    'app.js': `
      const [timemory, sdk] = [require('otel-timemory'), require('@opentelemetry/sdk-trace-base')];
      const resource = require('@opentelemetry/resources').resourceFromAttributes({ 'service.version': '7' });
      new sdk.BasicTracerProvider({ resource, spanProcessors: [${processor}] }).getTracer('t').startSpan('a').end();`,
  });
  await project.node('app.js', { env: NO_CI });
  expect(sourcesOf(project)).toMatchObject([{ revision: '7', ...MACHINE }]);
});

test('folded processes keep them', async () => {
  const project = app({
    'app.js': `
      const { TimemorySpanProcessor } = require('otel-timemory');
      const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
      new TimemorySpanProcessor();
      for (let i = 0; i < 70; i++) {
        const processor = new TimemorySpanProcessor();
        new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('t').startSpan('job').end();
        processor.shutdown();
      }`,
  });
  await project.node('app.js', { env: { TIMEMORY_REVISION: 'r1' } });
  expect(sourcesOf(project).find(({ folded }) => folded > 0)).toMatchObject({ revision: 'r1', ...MACHINE });
});
