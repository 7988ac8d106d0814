import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { byPath } from './support/profiles.mjs';

async function play(body, { prelude = TRACER, env, output } = {}) {
  const program = app({
    'main.js': `${prelude} const r = require('otel-timemory/regions');
      const tick = () => new Promise(setImmediate);
      (async () => { ${body} })();`,
  });
  const result = await program.node('main.js', { env });
  expect(result.status, result.stderr).toBe(0);
  const profile = await program.profile(output);
  return { ...result, program, profile, laps: byPath(profile) };
}

test.each([
  ['no set-up', TRACER],
  ["the user's provider", setUp()],
])('with %s, regions nest with spans in both directions and across await', async (_, prelude) => {
  const { laps, stderr } = await play(
    `r.pushRegion('main');
     await tick();
     await r.region('load', async () => { await tick(); lap('span', () => { r.pushRegion('pushed'); lap('leaf'); r.popRegion('pushed'); lap('after'); }); });
     lap('sibling');
     r.popRegion('main');
     lap('root');`,
    { prelude },
  );
  expect(Object.keys(laps)).toEqual([
    'main',
    'main > load',
    'main > load > span',
    'main > load > span > pushed',
    'main > load > span > pushed > leaf',
    'main > load > span > after',
    'main > sibling',
    'root',
  ]);
  expect(new Set(Object.values(laps))).toEqual(new Set([1]));
  expect(stderr.match(/^otel-timemory: wall_clock/gm)).toHaveLength(1);
});

test('concurrent regions keep their own children, results and errors', async () => {
  const { profile, stdout } = await play(`
    const job = (name) => r.region(name, async () => { await tick(); r.pushRegion('step'); await tick(); lap('in ' + name); r.popRegion('step'); return name; });
    console.log(await Promise.all([job('a'), job('b')]));
    await r.region('rejects', () => Promise.reject(new Error('no'))).catch((error) => console.log(error.message));
    try { r.region('throws', () => { throw new Error('nor'); }); } catch (error) { console.log(error.message); }
    console.log(typeof r.region('lazy', () => ({ then() { throw new Error('ran'); } })).then);`);
  expect(stdout).toBe("[ 'a', 'b' ]\nno\nnor\nfunction\n");
  expect(byPath(profile, ({ errors }) => errors)).toEqual({
    a: 0,
    'a > step': 0,
    'a > step > in a': 0,
    b: 0,
    'b > step': 0,
    'b > step > in b': 0,
    rejects: 1,
    throws: 1,
    lazy: 0,
  });
});

test('records overlap freely; a wrong pop or a second end warns and harms nothing', async () => {
  const { laps, stderr } = await play(`
    r.pushRegion('outer');
    const [a, b] = [r.beginRecord('a'), r.beginRecord('b')];
    r.endRecord(a); r.endRecord(a); r.endRecord(undefined);
    b[Symbol.dispose]();
    r.popRegion('typo');
    r.pushRegion('inner');
    r.popRegion('outer');
    lap('still inner');
    r.popRegion('inner');
    for (let i = 0; i < 100; i++) r.popRegion('inner');`);
  expect(laps).toEqual({
    outer: 1,
    'outer > a': 1,
    'outer > b': 1,
    'outer > inner': 1,
    'outer > inner > still inner': 1,
  });
  expect(stderr).toMatch(/record 1, which has ended.*no record.*popRegion\("typo"\) matches no open region/s);
  expect(stderr.match(/is ignored/g)).toHaveLength(10);
});

test('init names the folder; pause, reset and finalize', async () => {
  const { laps, stdout, program } = await play(
    `console.log(r.isInitialized());
     r.init({ name: 'solver', textOutput: false });
     console.log(r.isInitialized());
     r.region('forgotten', () => {});
     r.reset();
     r.pause(); r.region('paused', () => {}); r.resume();
     r.pushRegion('left open'); r.beginRecord('record');
     console.log([...r.snapshot().nodes()].map((node) => node.unfinished.laps));
     r.finalize();
     console.log(r.isInitialized());
     r.region('too late', () => {});
     process.kill(process.pid, 0);`,
    { output: 'timemory-solver-output' },
  );
  expect(stdout).toBe('false\ntrue\n[ 1, 1 ]\nfalse\n');
  expect(laps).toEqual({ 'left open': 1, 'left open > record': 1 });
  expect(existsSync(program.path('timemory-solver-output/wall.txt'))).toBe(false);
});

test('the set of components', async () => {
  const body = `const mark = (name, options) => r.region(name, () => {}, options);
    r.setDefault('cpu_clock'); mark('default');
    r.addComponents('peak_rss, peak_rss'); mark('added');
    r.pushComponents('heap_used'); mark('pushed'); r.popComponents();
    r.removeComponents(['cpu_clock', 'page_rss']); mark('removed');
    r.popComponents(); r.popComponents(); mark('popped');
    r.pushComponents('nonsense'); mark('own', { components: 'heap_used' });`;
  const measured = ({ profile }) =>
    Object.fromEntries(profile.components.slice(1).map(({ id }) => [id, Object.keys(byPath(profile, undefined, id))]));
  const result = await play(body);
  expect(measured(result)).toEqual({
    cpu_clock: ['default', 'added', 'popped'],
    peak_rss: ['added', 'removed'],
    heap_used: ['pushed', 'own'],
  });
  expect(result.stderr).toMatch(/no component is named "nonsense"/);
  expect(measured(await play(body, { env: { TIMEMORY_COMPONENTS: 'user_clock' } })).user_clock).toEqual([
    'default',
    'added',
    'removed',
    'popped',
  ]);
});

test('an unknown component is left out, and the others are kept', async () => {
  const { profile, stderr } = await play(`
    for (let i = 0; i < 2; i++) r.region('own', () => {}, { components: 'papi_vector, heap_used' });
    r.setDefault('cpu_clock, cuda_event'); r.region('default', () => {});`);
  expect(Object.keys(byPath(profile, undefined, 'heap_used'))).toEqual(['own']);
  expect(Object.keys(byPath(profile, undefined, 'cpu_clock'))).toEqual(['default']);
  expect(stderr.match(/left out: .*?"\w+"/g)).toEqual([
    expect.stringContaining('papi_vector'),
    expect.stringContaining('cuda_event'),
  ]);
});

test('a record ends by its id, and one that nests is the parent until it ends', async () => {
  const { laps, stderr } = await play(`
    const { id } = r.beginRecord('outer', { nest: true });
    const inner = r.beginRecord('inner', { nest: true });
    await tick();
    r.popRegion('inner');
    lap('leaf');
    inner[Symbol.dispose]();
    lap('after');
    r.endRecord(id); r.endRecord(id);
    lap('root');`);
  expect(laps).toEqual({ outer: 1, 'outer > inner': 1, 'outer > inner > leaf': 1, 'outer > after': 1, root: 1 });
  expect(stderr).toMatch(/popRegion\("inner"\) matches no.*given 1, which is no open record's id/s);
});

test("labels can name a region's function, file and line", async () => {
  const program = app({
    'main.mjs': `import * as r from 'otel-timemory/regions';
      function solve() { r.region('a', () => {}); }
      function step() { r.pushRegion('b'); r.popRegion('b'); r.pushTrace('c'); r.popTrace('c'); }
      solve(); step(); r.endRecord(r.beginRecord('d'));
      r.region('e', (span) => console.log(span.attributes), { callSite: true, attributes: { 'code.line.number': 0 } });
      console.log(typeof new Error().stack, Error.stackTraceLimit);`,
  });
  const TIMEMORY_LABEL = '{code.function.name}@{code.file.path}:{code.line.number}/{name}';
  await program.node('main.mjs', { env: { TIMEMORY_LABEL } });
  expect(Object.keys(byPath(await program.profile()))).toEqual([
    'solve@main.mjs:2/a',
    'step@main.mjs:3/b',
    'step@main.mjs:3/c',
    '(anonymous)@main.mjs:4/d',
    '(anonymous)@main.mjs:0/e',
  ]);
  expect((await program.node('main.mjs')).stdout).toMatch(/'code.file.path': 'main.mjs'.*string 10\n$/s);
});

test("a pause of all threads covers a worker that is running, and one thread's does not", async () => {
  const { laps } = await play(`const { isMainThread, parentPort, Worker } = require('node:worker_threads');
    if (!isMainThread) return parentPort.on('message', (name) => r.region(name, () => parentPort.postMessage(0)));
    r.init();
    const worker = new Worker(__filename);
    const ask = (name) => { worker.postMessage(name); return require('node:events').once(worker, 'message'); };
    await ask('before');
    r.pauseAllThreads(); await ask('paused'); r.region('paused here', () => {}); r.resumeAllThreads();
    r.pause(); await ask('own pause'); r.resume();
    await worker.terminate();`);
  expect(Object.keys(laps)).toEqual(['before', 'own pause']);
});

test('scopes', async () => {
  const { profile } = await play(`r.region('main', () => {
    for (let i = 0; i < 2; i++) { r.region('log', () => lap('format'), { scope: 'flat' }); r.region('tick', () => {}, { scope: 'timeline' }); }
  });`);
  expect([...profile.nodes()].map(({ path, laps }) => `${path.join('/')} ${laps}`)).toEqual([
    'main 1',
    'main/format 2',
    'main/tick 1',
    'main/tick 1',
    'log 2',
  ]);
});

test('a short, frequent trace is throttled, and what it skipped is reported', async () => {
  const body = `const call = () => { r.pushTrace('tiny'); r.popTrace('tiny'); };
    for (let i = 0; i < 250; i++) call();
    console.log(r.isThrottled('tiny'));
    r.resetThrottle('tiny');
    call();`;
  const short = await play(body, { env: { TIMEMORY_THROTTLE_COUNT: '100', TIMEMORY_THROTTLE_VALUE: '60000000000' } });
  expect(short).toMatchObject({
    stdout: 'true\n',
    laps: { tiny: 101 },
    stderr: expect.stringContaining('150 calls skipped by throttling'),
  });
  const long = await play(body, { env: { TIMEMORY_THROTTLE_COUNT: '100', TIMEMORY_THROTTLE_VALUE: '0' } });
  expect(long).toMatchObject({ stdout: 'false\n', laps: { tiny: 251 } });
});

test('only the first 10,000 names are throttled, even where one call decides', async () => {
  const { stdout } = await play(
    `r.init({ throttleCount: 1, throttleValue: 60e9, autoOutput: false, maxNodes: 10 });
     for (let i = 0; i <= 10_000; i++) { r.pushTrace('n' + i); r.popTrace('n' + i); }
     console.log(r.isThrottled('n9999'), r.isThrottled('n10000'));
     await require('otel-timemory').writeProfile(r.snapshot());`,
  );
  expect(stdout).toBe('true false\n');
});

test("the first region may come inside a test's recording", async () => {
  const { stdout, laps } = await play(
    `const { record, assertCalls } = require('otel-timemory/testing');
     const attributes = { 'db.system.name': 'postgresql', 'db.query.text': 'select * from users' };
     const query = () => require('@opentelemetry/api').trace.getTracer('db').startSpan('query', { kind: 2, attributes }).end();
     assertCalls(await record(() => r.region('inside', query)), { statements: 1 });
     r.region('after', () => console.log('ran'));`,
  );
  expect(stdout).toBe('ran\n');
  expect(laps.after).toBe(1);
});

test('in workers, with no set-up', async () => {
  const { laps } = await play(`const { isMainThread, Worker } = require('node:worker_threads');
    if (!isMainThread) return r.region('task', () => {});
    r.pushRegion('parallel');
    await Promise.all([1, 2].map(() => require('node:events').once(new Worker(__filename), 'exit')));
    r.popRegion('parallel');`);
  expect(laps).toEqual({ parallel: 1, 'parallel > task': 2 });
});

test('in a worker that starts before the main thread has made a region', async () => {
  const { laps } = await play(`const { isMainThread, Worker } = require('node:worker_threads');
    if (isMainThread) new Worker(__filename); else r.region('task', () => {});`);
  expect(laps).toEqual({ task: 1 });
});

test("a region keeps its promise's extras", async () => {
  const { stdout } = await play(
    "console.log(r.region('exec', () => Object.assign(Promise.resolve(), { child: 7 })).child);",
  );
  expect(stdout).toBe('7\n');
});

test('a worker that makes no region does not replace a finished profile', async () => {
  const body =
    "lap('work'); await provider.shutdown(); new (require('node:worker_threads').Worker)('', { eval: true });";
  expect((await play(body, { prelude: setUp() })).laps).toEqual({ work: 1 });
});
