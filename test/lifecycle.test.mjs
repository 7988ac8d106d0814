import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { describe, expect, test } from 'vitest';
import { app, setUp } from './support/app.mjs';
import { ROOT } from './support/processes.mjs';

const WAIT = "setInterval(() => {}, 1000); console.log('ready');";
const summaries = (stderr) => stderr.match(/^otel-timemory: wall_clock/gm)?.length ?? 0;

test.each([
  ['a natural exit', '', 0],
  ['shutdown, twice', 'provider.shutdown().then(() => processor.shutdown());', 0],
  ['process.exit', 'process.exit(7);', 7],
  ['an uncaught exception', "setImmediate(() => { throw new Error('boom'); });", 1],
  ['an unhandled rejection', "Promise.reject(new Error('boom'));", 1],
  ['a change of folder', "process.chdir('node_modules'); process.exitCode = 3;", 3],
])('%s writes the files and one summary, and keeps the status', async (_, ending, status) => {
  const program = app({ 'main.js': `${setUp()} lap('work'); ${ending}` });
  const result = await program.node('main.js');
  expect([result.status, result.stdout, summaries(result.stderr)]).toEqual([status, '', 1]);
  expect(await program.laps()).toEqual({ work: 1 });
  expect(readdirSync(program.path('timemory-output'))).toEqual([
    'metadata.json',
    'profile.json',
    'wall.flamegraph.json',
    'wall.json',
    'wall.tree.json',
    'wall.txt',
  ]);
});

test("a span that the application's own exit handler ends is finished", async () => {
  const program = app({
    'main.js': `${setUp()} const root = tracer.startSpan('root'); process.on('exit', () => root.end());`,
  });
  await program.node('main.js');
  expect(await program.laps()).toEqual({ root: 1 });
});

test("the application's beforeExit runs once", async () => {
  const program = app({ 'main.js': `${setUp()} process.on('beforeExit', () => console.log('bye'));` });
  expect((await program.node('main.js')).stdout).toBe('bye\n');
});

test('forceFlush writes and prints nothing; it rejects if it cannot write, and shutdown does not', async () => {
  const program = app({
    'main.js': `${setUp()} lap('work');
      processor.forceFlush().then(() => process.kill(process.pid, 'SIGKILL'), (error) => {
        console.log(error.message);
        return processor.shutdown();
      });`,
    'a file': '',
  });
  expect(await program.node('main.js')).toMatchObject({ signal: 'SIGKILL', stdout: '', stderr: '' });
  expect(await program.laps()).toEqual({ work: 1 });

  const failed = await program.node('main.js', { env: { TIMEMORY_OUTPUT_PATH: 'a file/out' } });
  expect(failed.stdout).toMatch(/cannot write profile.json in .*a file\/out: not a directory/);
  expect([failed.status, summaries(failed.stderr), failed.stderr.match(/not a directory/g)?.length]).toEqual([0, 1, 1]);
});

describe.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s', (signal) => {
  async function signalled(script, options) {
    const program = app({ 'main.js': `${setUp(options)} lap('work'); ${script}` });
    const running = program.start('main.js');
    await running.printed(/ready/);
    running.child.kill(signal);
    return { program, ...(await running.done) };
  }

  test('with no handler, it writes and still kills', async () => {
    const { program, ...result } = await signalled(WAIT);
    expect([result.signal, summaries(result.stderr)]).toEqual([signal, 1]);
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test.each(['on', 'once', 'prependOnceListener'])(
    'a graceful shutdown by process.%s runs to its end',
    async (method) => {
      const { program, ...result } = await signalled(`
      process.${method}('${signal}', () => setTimeout(() => { lap('drain'); process.exit(5); }, 20)); ${WAIT}`);
      expect([result.status, summaries(result.stderr)]).toEqual([5, 1]);
      expect(await program.laps()).toEqual({ work: 1, drain: 1 });
    },
  );

  test.each(['', "'exit'"])(
    'a shutdown that calls process.removeAllListeners(%s) keeps its last spans',
    async (event) => {
      const { program, ...result } = await signalled(`
      process.on('${signal}', () => setTimeout(() => { lap('drain'); process.removeAllListeners(${event}).exit(5); }, 20)); ${WAIT}`);
      expect([result.status, summaries(result.stderr)]).toEqual([5, 1]);
      expect(await program.laps()).toEqual({ work: 1, drain: 1 });
    },
  );

  test("after the application has removed all the signal's listeners, it writes and still kills", async () => {
    const { program, ...result } = await signalled(
      `setTimeout(() => { process.removeAllListeners('${signal}'); setTimeout(() => { ${WAIT} }, 50); }, 50);`,
    );
    expect(result.signal).toBe(signal);
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('a handler that kills only if it is alone, as signal-exit does, still kills', async () => {
    const { program, ...result } = await signalled(`
      process.on('${signal}', function handler() {
        if (process.listenerCount('${signal}') === 1) process.off('${signal}', handler).kill(process.pid, '${signal}');
      }); ${WAIT}`);
    expect(result.signal).toBe(signal);
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test("one that comes during the program's last stretch of work is not swallowed", async () => {
    const program = app({
      'main.js': `${setUp()} setImmediate(() => { lap('work'); process.kill(process.pid, '${signal}'); });`,
    });
    expect((await program.node('main.js')).signal).toBe(signal);
    expect(await program.laps()).toEqual({ work: 1 });
  });

  test('one that was caught just before shutdown still kills', async () => {
    const program = app({
      'main.js': `${setUp()} process.kill(process.pid, '${signal}'); provider.shutdown(); setTimeout(() => {}, 30000);`,
    });
    expect((await program.node('main.js')).signal).toBe(signal);
  });

  test("process.emit reaches the application's handler alone", async () => {
    const program = app({
      'main.js': `${setUp()} process.on('${signal}', () => lap('handler')).emit('${signal}'); lap('after');`,
    });
    expect((await program.node('main.js')).status).toBe(0);
    expect(await program.laps()).toEqual({ handler: 1, after: 1 });
  });

  test('with handleSignals off, it kills a blocked event loop at once', async () => {
    const { program, ...result } = await signalled("console.log('ready'); for (;;);", { handleSignals: false });
    expect(result.signal).toBe(signal);
    expect(existsSync(program.path('timemory-output'))).toBe(false);
  });

  test('two processors both write, and it kills', async () => {
    const { program, ...result } = await signalled(`new TimemorySpanProcessor({ outputPath: 'second' }); ${WAIT}`);
    expect(result.signal).toBe(signal);
    expect([await program.laps(), await program.laps('second')]).toEqual([{ work: 1 }, {}]);
  });
});

test('shutdown leaves no listener behind', async () => {
  const program = app({
    'main.js': `const listeners = () => process.eventNames().map((name) => String(name) + process.listenerCount(name)).sort().join();
      const before = listeners();
      new (require('otel-timemory').TimemorySpanProcessor)({ flushSignal: 'SIGUSR2', window: '1m' }).shutdown()
        .then(() => console.log(listeners() === before));`,
  });
  expect((await program.node('main.js')).stdout).toBe('true\n');
});

test('two processors with one folder are two ranks of it; a later one starts afresh', async () => {
  const program = app({
    'main.js': `const { TimemorySpanProcessor } = require('otel-timemory');
      const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
      function record(name) {
        const processor = new TimemorySpanProcessor();
        new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('app').startSpan(name).end();
        return processor;
      }
      record('earlier').shutdown().then(() => { record('a'); record('b'); });`,
  });
  await program.node('main.js');
  expect(await program.laps('timemory-output/profile.json')).toEqual({ a: 1, b: 1 });
});

test('switched off, it records, writes and prints nothing', async () => {
  const program = app({ 'main.js': `${setUp()} lap('work'); provider.shutdown();` });
  expect(await program.node('main.js', { env: { TIMEMORY_ENABLED: 'OFF' } })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(existsSync(program.path('timemory-output'))).toBe(false);
});

test('the summary tells of no spans, of no http.route, and of a bad variable', async () => {
  const program = app({
    'none.js': setUp(),
    'bare.js': `${setUp()} tracer.startSpan('GET', { kind: api.SpanKind.SERVER, attributes: { 'http.request.method': 'GET' } }).end();`,
  });
  expect((await program.node('none.js')).stderr).toMatch(/no span.*nothing started a span/is);
  const { status, stderr } = await program.node('bare.js', { env: { TIMEMORY_PRECISION: 'high' } });
  expect(status).toBe(0);
  expect(stderr).toMatch(/TIMEMORY_PRECISION=high is ignored.*uses no framework/s);
});

test('no file names the host, the user, the command line or the environment', async () => {
  const program = app({
    'main.js': `${setUp({ ctestNotes: false, htmlOutput: true, plotOutput: true })} lap('work');`,
  });
  await program.node(['main.js', '--token=hunter2'], { env: { SECRET: 'hunter2' } });
  for (const name of readdirSync(program.path('timemory-output'))) {
    const text = readFileSync(program.path('timemory-output', name), 'utf8');
    for (const secret of ['hunter2', process.execPath, `"${hostname()}"`, `${userInfo().homedir}/`, program.path()])
      expect(text, name).not.toContain(secret);
  }
});

describe('stored profiles', () => {
  const format1 = readFileSync(`${ROOT}/test/data/formats/1.json`, 'utf8');

  test('format 1 opens whole, and is written back the same', async () => {
    const program = app({ 'old/profile.json': format1 });
    expect(
      await program.laps('old', ({ laps, sum, errors, unfinished }) => [laps, sum, errors, unfinished.laps]),
    ).toEqual({
      'GET /a': [3, 600, 1, 0],
      'GET /a > db': [3, 60, 0, 0],
      'GET /a > tick': [1, 5, 0, 0],
      log: [1, 7, 0, 0],
      open: [0, 0, 0, 1],
    });
    await program.cli(['merge', 'old', '-o', 'new']);
    expect(JSON.parse(readFileSync(program.path('new/profile.json'), 'utf8')).nodes).toEqual(JSON.parse(format1).nodes);
  });

  test.each([
    [
      'a byte-order mark, CRLF and indentation',
      (document) => `\ufeff${JSON.stringify(document, null, 2).replaceAll('\n', '\r\n')}`,
    ],
    [
      'unknown keys',
      (document) =>
        JSON.stringify({ ...document, later: 1, nodes: document.nodes.map((node) => ({ ...node, later: 1 })) }),
    ],
  ])('%s change nothing', async (_, change) => {
    const program = app({ 'a/profile.json': format1, 'b/profile.json': change(JSON.parse(format1)) });
    expect(await program.laps('b', (node) => node)).toEqual(await program.laps('a', (node) => node));
  });

  test.each([
    ['newer', (text) => text.replace('"format":1', '"format":2'), /format 2.*Upgrade/],
    ['cut short', (text) => text.slice(0, 900), /JSON|cut|trunc|ends/],
    ['mistyped', (text) => text.replace('"laps":3', '"laps":"3"'), /nodes\.0\.wall\.laps/],
    ['misshapen', (text) => text.replace('"depth":1', '"depth":5'), /nodes\.1 has depth 5/],
  ])('a %s one is refused by name', async (_, damage, cause) => {
    const program = app({ 'out/profile.json': '' });
    writeFileSync(program.path('out/profile.json'), damage(format1));
    for (const input of ['out', 'out/profile.json']) {
      await expect(program.profile(input)).rejects.toThrow(cause);
      await expect(program.profile(input)).rejects.toThrow(program.path('out/profile.json'));
    }
  });
});
