import { expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { BIN } from './support/processes.mjs';

const unwrapped = (text) => text.replace(/\s+/g, ' ');
const SDK = `
  const sdk = require('@opentelemetry/sdk-trace-node');
  const { TimemorySpanProcessor } = require('otel-timemory');`;
const SERVER_SPAN = `tracer.startSpan('GET', { kind: 1, attributes: { 'http.request.method': 'GET' } }).end();`;

test.each([
  ['no instrumentation', ['run', '--', 'node'], '', /add --instrument/],
  [
    'a sampler',
    ['run', '--', 'node'],
    `${SDK} new sdk.NodeTracerProvider({ sampler: new sdk.AlwaysOffSampler() }).register();`,
    /sampler drops/,
  ],
  [
    'a foreign provider',
    ['run', '--', 'node'],
    `${TRACER} api.trace.setGlobalTracerProvider(new (class Other {})());`,
    /provider, Other, is not.*collect/,
  ],
  [
    'no global provider',
    [],
    `${SDK} new sdk.NodeTracerProvider({ spanProcessors: [new TimemorySpanProcessor()] });`,
    /Call provider.register/,
  ],
  [
    'another provider',
    [],
    `${SDK} new TimemorySpanProcessor(); new sdk.NodeTracerProvider().register();`,
    /not in the spanProcessors/,
  ],
  [
    'a script that sets NODE_OPTIONS',
    ['run', '--', 'node'],
    `require('node:child_process').exec('NODE_OPTIONS=--no-warnings node -e 0');`,
    /A script sets NODE_OPTIONS/,
  ],
  ['no framework', ['run', '--', 'node'], TRACER + SERVER_SPAN, /uses no framework/],
  [
    'an uninstrumented framework',
    ['run', '--', 'node'],
    `require('express'); ${TRACER + SERVER_SPAN}`,
    /routes of express need/,
  ],
])('the summary names the one cause that applies: %s', async (_, words, source, cause) => {
  const user = app({ 'app.js': source });
  const { stderr } = await (words.length > 0 ? user.cli([...words, 'app.js']) : user.node('app.js'));
  expect(unwrapped(stderr)).toMatch(cause);
  expect(stderr).not.toMatch(/likely causes|No server span had/);
  expect(/add --instrument/.test(unwrapped(stderr))).toBe(source === '');
});

test('the preload alone names its own way to instrument', async () => {
  const { stderr } = await app({ 'app.js': '' }).node(['--require', 'otel-timemory/register', 'app.js']);
  expect(unwrapped(stderr)).toMatch(/no span arrived. Nothing made a span.*set TIMEMORY_INSTRUMENT=ON/);
});

test('Ctrl-C on a server with no span is a normal end, and the cause is still told', async () => {
  const user = app({ 'app.js': `console.log('ready'); setInterval(() => {}, 1000);` });
  const run = user.start([BIN, 'run', '--', 'node', 'app.js'], {
    detached: true,
    env: { OTEL_TRACES_SAMPLER: 'always_off' },
  });
  await run.printed(/ready/);
  process.kill(-run.child.pid, 'SIGINT');
  const { stderr } = await run.done;
  expect(stderr).toMatch(/no span arrived before the command was stopped.*OTEL_TRACES_SAMPLER drops/s);
  expect(stderr).not.toContain('failed');
});

test.each([
  [
    'looks for a NoopTracerProvider',
    `const found = api.trace.getTracerProvider();
    if (found instanceof api.ProxyTracerProvider && found.getDelegate().constructor.name === 'NoopTracerProvider') setUp();`,
  ],
  ['deletes the registry', `api.trace.disable(); delete globalThis[KEY]; setUp();`],
  ['deletes it after a first set-up', `new sdk.NodeTracerProvider().register(); delete globalThis[KEY]; setUp();`],
  ['overwrites the registry', `globalThis[KEY] = undefined; setUp();`],
])('set-up code that %s gets its exporter, and is profiled', async (_, steps) => {
  const user = app({
    'app.js': `'use strict'; ${TRACER} ${SDK}
      const KEY = Symbol.for('opentelemetry.js.api.1');
      const spanProcessors = [{ onStart() {}, onEnd: (span) => console.log('exported', span.name) }];
      const setUp = () => new sdk.NodeTracerProvider({ spanProcessors }).register();
      ${steps}
      const late = api.trace.getTracer('late');
      late.startActiveSpan('outer', (span) => { late.startSpan('inner').end(); span.end(); });`,
  });
  const { stdout, stderr } = await user.node(['--require', 'otel-timemory/register', 'app.js']);
  expect(stdout, stderr).toBe('exported inner\nexported outer\n');
  expect(await user.laps()).toEqual({ outer: 1, 'outer > inner': 1 });
});

test('instrumentations that fail to load are named, and the rest is still profiled', async () => {
  const user = app({
    'service/app.js': `${TRACER} lap('work');`,
    'service/node_modules/@opentelemetry/auto-instrumentations-node/index.js': `throw new TypeError('too new');`,
  });
  const { stderr } = await user.cli(['run', '--instrument', '--', 'node', 'service/app.js']);
  expect(unwrapped(stderr)).toMatch(/cannot instrument: .*auto-instrumentations-node could not be started: too new/);
  expect(await user.laps()).toEqual({ work: 1 });
});
