import { cpSync, existsSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { ROOT } from './support/processes.mjs';

const IMPORT = ['--import', 'otel-timemory/register'];
const REQUIRE = ['--require', 'otel-timemory/register'];
const NESTED = "tracer.startActiveSpan('outer', async (span) => { await null; lap('inner'); span.end(); });";
const NESTED_LAPS = { outer: 1, 'outer > inner': 1 };

test.each([IMPORT, REQUIRE, [...REQUIRE, ...IMPORT]].map((flags) => [flags]))(
  '%j supplies a provider and a context manager',
  async (flags) => {
    const program = app({ 'main.js': TRACER + NESTED });
    await program.node([...flags, 'main.js'], { env: { OTEL_SERVICE_NAME: 'shop' } });
    expect(await program.laps(undefined, ({ laps, services }) => [laps, ...services])).toEqual({
      outer: [1, 'shop'],
      'outer > inner': [1, 'shop'],
    });
  },
);

test.each([
  ['records it', {}, { request: 1, 'request > inner': 1 }],
  ['leaves it to a sampler that was chosen', { OTEL_TRACES_SAMPLER: 'parentbased_always_on' }, {}],
])('given a request that was not sampled, it %s, and passes the flag on', async (_, env, laps) => {
  const program = app({
    'main.js': `${TRACER} const carrier = { traceparent: '00-${'a'.repeat(32)}-${'b'.repeat(16)}-00' };
      api.context.with(api.propagation.extract(api.context.active(), carrier), () =>
        lap('request', () => lap('inner', () => api.propagation.inject(api.context.active(), carrier))));
      console.log(carrier.traceparent);`,
  });
  expect((await program.node([...REQUIRE, 'main.js'], { env })).stdout).toMatch(/^00-a{32}-(?!b{16})\w{16}-00$/m);
  expect(await program.laps()).toEqual(laps);
});

test('switched off, it supplies nothing', async () => {
  const program = app({ 'main.js': `${TRACER} console.log(tracer.startSpan('a').isRecording());` });
  expect(await program.node([...IMPORT, 'main.js'], { env: { TIMEMORY_ENABLED: '0' } })).toMatchObject({
    stdout: 'false\n',
    stderr: '',
  });
  expect(existsSync(program.path('timemory-output'))).toBe(false);
});

describe("with the application's own SDK, it attaches and changes nothing", () => {
  const PARTS = `const base = require('@opentelemetry/sdk-trace-base');
    const exporter = { export: (spans, done) => { for (const span of spans) console.log('exported', span.name); done({ code: 0 }); }, shutdown: async () => {} };
    const spanProcessors = Object.freeze([new base.SimpleSpanProcessor(exporter)]);
    const sampler = { shouldSample: (_context, _id, name) => ({ decision: name === 'unsampled' ? 0 : 2 }) };
    const propagator = { inject: (_context, carrier) => { carrier.own = 'yes'; }, extract: (context) => context, fields: () => ['own'] };`;
  const SET_UPS = {
    NodeTracerProvider: `${PARTS} new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)({ spanProcessors, sampler }).register({ propagator });`,
    NodeSDK: `${PARTS} new (require('@opentelemetry/sdk-node').NodeSDK)({ spanProcessors, sampler, textMapPropagator: propagator }).start();`,
  };
  const MAIN = `${TRACER} require('./tracing.js'); lap('unsampled'); ${NESTED}
    const carrier = {}; api.propagation.inject(api.context.active(), carrier); console.log(carrier);`;

  test.each(
    Object.keys(SET_UPS).flatMap((name) => [
      [name, 'after'],
      [name, 'before'],
    ]),
  )('%s, set up %s us', async (name, when) => {
    const program = app({ 'tracing.js': SET_UPS[name], 'main.js': MAIN });
    const { stdout } = await program.node([
      ...(when === 'before' ? ['--require', './tracing.js'] : []),
      ...REQUIRE,
      'main.js',
    ]);
    expect(stdout).toBe("{ own: 'yes' }\nexported inner\nexported outer\n");
    expect(await program.laps()).toEqual(NESTED_LAPS);
  });

  test('a copy of the API of another version, which we cannot find, still registers', async () => {
    const program = app({
      'main.js': `const api = require('./vendor/node_modules/@opentelemetry/api'); ${PARTS}
        console.log(api.trace.setGlobalTracerProvider(new base.BasicTracerProvider({ spanProcessors })));
        api.trace.getTracer('app').startSpan('work').end();`,
    });
    cpSync(
      realpathSync(`${ROOT}/test/sdk3/node_modules/@opentelemetry/api`),
      program.path('vendor/node_modules/@opentelemetry/api'),
      { recursive: true },
    );
    expect((await program.node([...REQUIRE, 'main.js'])).stdout).toBe('true\nexported work\n');
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('so does a bundled copy, whose source map names a package that is not there', async () => {
    const program = app({
      'main.js': `${TRACER} ${PARTS} Error.prepareStackTrace = () => 'Error\\n at registerGlobal (/gone/node_modules/@opentelemetry/api/x.js:1:1)';
        console.log(api.trace.setGlobalTracerProvider(new base.BasicTracerProvider()));`,
    });
    expect(await program.node([...REQUIRE, 'main.js'])).toMatchObject({ status: 0, stdout: 'true\n' });
  });

  test('so does a minified bundle with another version', async () => {
    const program = app({});
    buildSync({
      stdin: {
        contents: "console.log(require('@opentelemetry/api').trace.setGlobalTracerProvider({ getTracer() {} }));",
        resolveDir: `${ROOT}/test/sdk3`,
      },
      bundle: true,
      minify: true,
      outfile: program.path('main.js'),
    });
    expect((await program.node([...REQUIRE, 'main.js'])).stdout).toBe('true\n');
  });

  test('a second registration still fails, and one after disable() is followed', async () => {
    const program = app({
      'main.js': `${TRACER} ${PARTS} const register = () => api.trace.setGlobalTracerProvider(new base.BasicTracerProvider());
        console.log(register(), register());
        api.trace.disable();
        console.log(register());
        api.trace.getTracer('app').startSpan('work').end();`,
    });
    expect(await program.node([...REQUIRE, 'main.js'])).toMatchObject({
      stdout: 'true false\ntrue\n',
      stderr: expect.not.stringContaining('could not'),
    });
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test.each(['before', 'after'])(
    'the stock auto-instrumentations entry, %s us, still exports and carries baggage',
    async (when) => {
      let exported = '';
      const collector = createServer((request, response) => {
        request
          .on('data', (chunk) => {
            exported += chunk;
          })
          .on('end', () => response.end('{}'));
      });
      await new Promise((resolve) => collector.listen(0, '127.0.0.1', resolve));
      onTestFinished(() => collector.close());
      const program = app({
        'main.js': `${TRACER} ${NESTED} const carrier = {};
        api.propagation.inject(api.propagation.setBaggage(api.context.active(), api.propagation.createBaggage({ a: { value: 'b' } })), carrier);
        console.log(carrier.baggage);`,
      });
      const stock = ['--require', '@opentelemetry/auto-instrumentations-node/register'];
      const env = {
        OTEL_TRACES_EXPORTER: 'otlp',
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
        OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
        OTEL_NODE_ENABLED_INSTRUMENTATIONS: 'http',
      };
      const { stdout } = await program.node(
        [...(when === 'before' ? [...stock, ...REQUIRE] : [...REQUIRE, ...stock]), 'main.js'],
        { env },
      );
      expect(stdout).toContain('a=b');
      expect(exported).toMatch(/"inner".*"outer"/);
      expect(await program.laps()).toEqual(NESTED_LAPS);
    },
  );
});

test('an SDK with no exporter, started before us, has handed out tracers but no provider', async () => {
  const program = app({
    'main.js': `const server = require('node:http').createServer((_request, response) => response.end()).listen(0, '127.0.0.1', () => {
      require('node:http').get({ host: '127.0.0.1', port: server.address().port, agent: false }, (reply) => { reply.resume(); server.close(); });
    });`,
  });
  await program.node(['--require', '@opentelemetry/auto-instrumentations-node/register', ...REQUIRE, 'main.js'], {
    env: { OTEL_NODE_ENABLED_INSTRUMENTATIONS: 'http' },
  });
  expect(await program.laps()).toEqual({ 'GET 127.0.0.1': 1, 'GET 127.0.0.1 > GET': 1 });
});

describe('instrument', () => {
  const SERVE = `const server = express().get('/users/:id', (_request, response) => response.end()).listen(0, '127.0.0.1', async () => {
      await (await fetch('http://127.0.0.1:' + server.address().port + '/users/1')).text();
      server.close().closeAllConnections();
    });`;

  test.each([
    ['main.cjs', `const express = require('express'); ${SERVE}`],
    ['main.mjs', `import express from 'express'; ${SERVE}`],
  ])('traces express in %s', async (name, source) => {
    const program = app({ [name]: source });
    await program.cli(['run', '--instrument', process.execPath, name]);
    expect(Object.keys(await program.laps())).toContainEqual(
      expect.stringMatching(/^GET 127\.0\.0\.1 > GET \/users\/:id > .*request handler/),
    );
  });

  test("leaves the live bindings of the application's ES modules alone", async () => {
    const program = app({
      'counter.mjs': 'export let count = 0; export const add = () => count++;',
      'main.mjs': "import { add, count } from './counter.mjs'; add(); console.log(count);",
    });
    expect((await program.cli(['run', '--instrument', process.execPath, 'main.mjs'])).stdout).toBe('1\n');
  });

  test('imports take no round trip to a loader, and an imported part of Node is patched', async () => {
    const program = app({
      'part.mjs': '',
      'main.mjs': `import { get, createServer } from 'node:http';
        await import('./part.mjs');
        let hasTurned = false;
        setImmediate(() => { hasTurned = true; });
        for (let i = 0; i < 100; i++) await import('./part.mjs');
        console.log(hasTurned);
        const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1', () =>
          get({ host: '127.0.0.1', port: server.address().port, agent: false }, (reply) => reply.resume() && server.close()));`,
    });
    expect((await program.cli(['run', '--instrument', process.execPath, 'main.mjs'])).stdout).toBe('false\n');
    expect(await program.laps()).toMatchObject({ 'GET 127.0.0.1 > GET': 1 });
  });

  test('a package that is an ES module is patched too', async () => {
    const exports = { '.': { require: './index.js', default: './index.mjs' } };
    const program = app({
      'node_modules/generic-pool/package.json': JSON.stringify({ name: 'generic-pool', version: '3.9.0', exports }),
      'node_modules/generic-pool/index.js': '',
      'node_modules/generic-pool/index.mjs': 'export class Pool { async acquire() {} }',
      'main.mjs': "import { Pool } from 'generic-pool'; await new Pool().acquire();",
    });
    await program.cli(['run', '--instrument', process.execPath, 'main.mjs']);
    expect(await program.laps()).toEqual({ 'generic-pool.acquire': 1 });
  });

  test('says what to install', async () => {
    const program = app({ 'main.js': "console.log('ran');" }, `${ROOT}/test/sdk1`);
    const result = await program.node([...IMPORT, 'main.js'], { env: { TIMEMORY_INSTRUMENT: 'ON', NODE_PATH: '' } });
    expect(result).toMatchObject({
      status: 0,
      stdout: 'ran\n',
      stderr: expect.stringMatching(/npm install .*auto-instrumentations-node/),
    });
  });
});

test.each([
  ['vitest, forks', 'vitest', ['node_modules/vitest/vitest.mjs', 'run', '--pool=forks', '--maxWorkers=2']],
  ['vitest, threads', 'vitest', ['node_modules/vitest/vitest.mjs', 'run', '--pool=threads', '--maxWorkers=2']],
  ['Jest', 'jest', ['node_modules/jest/bin/jest.js', '--maxWorkers=2', '--no-cache']],
])('the recipe for %s, with several workers and fake timers', async (_, example, command) => {
  const program = app({});
  cpSync(`${ROOT}/examples/${example}-suite`, program.path(), { recursive: true });
  const { status, stderr } = await program.cli(['run', '--', process.execPath, ...command]);
  expect(status, stderr).toBe(0);
  expect(await program.laps()).toEqual({
    'prices a cart': 1,
    'prices a cart > price': 3,
    'retries after an hour': 1,
    'retries after an hour > retry': 1,
  });
  const nodes = await program.laps(undefined, (node) => node);
  // The hour was faked; the profile has the real time.
  expect(nodes['retries after an hour > retry'].sum).toBeGreaterThan(0);
  expect(nodes['retries after an hour > retry'].sum).toBeLessThan(60e9);
});

test('the environment for Jest changes no result', async () => {
  const program = app({
    'kinds.test.js': `
      test('generator', function* () { yield Promise.resolve(); expect(1).toBe(2); });
      test('callback', (done) => { setTimeout(() => done(new Error('late'))); });
      test.todo('to do');
      describe('shared', () => {
        beforeEach(function () { this.value = 1; });
        test('this', function () { expect(this.value).toBe(1); });
      });`,
  });
  cpSync(`${ROOT}/examples/jest-suite`, program.path(), { recursive: true });
  const jest = [process.execPath, 'node_modules/jest/bin/jest.js', '--no-cache', '--json', 'kinds'];
  const [{ assertionResults }] = JSON.parse((await program.cli(['run', '--', ...jest])).stdout).testResults;
  expect(assertionResults.map(({ status }) => status)).toEqual(['failed', 'failed', 'todo', 'passed']);
  const { stderr } = await program.cli(['run', '--', ...jest, '--env=node']);
  expect(stderr).toMatch(/needs the environment in/);
});
