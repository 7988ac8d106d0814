import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { Profile } from 'pprof-format';
import { describe, expect, test } from 'vitest';
import { app, setUp, TRACER } from './support/app.mjs';
import { namedProgram } from './support/outside.mjs';
import { ROOT, start } from './support/processes.mjs';
import { stacks } from './support/stacks.mjs';

const MS = 1e6;
/**
 * The loop is written out in each function, so that V8 finds that function on top of the stack. One that must have samples
 * runs for over 100 ms, since a busy machine can put off the sampling thread for 30.
 */
const spinner = (name) =>
  `function ${name}(ms) { const from = performance.now(); do { for (let i = 0; i < 5000; i++) sink = (sink + i * i) & 0xffff; } while (performance.now() - from < ms); spent.${name} = (spent.${name} ?? 0) + performance.now() - from; }`;
const work = (...names) => `
var sink = 0; const spent = {};
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const job = (name, body) => tracer.startActiveSpan(name, async (span) => { try { await body(span); } finally { span.end(); } });
${names.map(spinner).join('\n')}
`;
const withCpu = (options) => setUp({ cpu: true, ...options });

async function reportOf(program, ...args) {
  const { stdout, stderr } = await program.cli(['report', 'timemory-output', '-f', 'json', ...args]);
  expect(stderr).toBe('');
  return JSON.parse(stdout).rows;
}

const functionsOf = (program, ...args) => reportOf(program, '--view', 'functions', ...args);
const named = (rows, name) => rows.filter((row) => row.function === name);
const totalMs = (rows) => rows.reduce((sum, row) => sum + row.total, 0) / MS;
const pathsOf = (rows, name) => named(rows, name).map(({ path }) => path);

const NODES = [process.execPath, namedProgram('NODE24')].filter(Boolean);

test.each(NODES)(
  'with 80 concurrent jobs, a function lies under its own path, with its own time (%s)',
  async (node) => {
    const program = app({
      'main.js': `${withCpu()}${work('brief', 'middling', 'lengthy')}
      const before = performance.eventLoopUtilization();
      const kinds = [['a', brief, 0.5, 25], ['b', middling, 2, 4]];
      const jobs = Array.from({ length: 78 }, (_, i) => {
        const [name, run, ms, turns] = kinds[i % 2];
        return job(name, async () => { for (let n = 0; n < turns; n++) { await sleep(Math.random() * 60); run(ms); } });
      });
      for (const ms of [100, 400]) jobs.push(job('c', async () => { await sleep(ms); lengthy(100); }));
      Promise.all(jobs).then(() => console.log(JSON.stringify({ spent, ...performance.eventLoopUtilization(before) })));`,
    });
    const { spent, active } = JSON.parse((await start(node, ['main.js'], { cwd: program.path() }).done).stdout);
    const rows = await functionsOf(program);
    // A turn also takes time around its function, the more so on a busy machine. Only samples can tell the two apart.
    const aroundMs = (active - spent.brief - spent.middling - spent.lengthy) / (39 * 25 + 39 * 4 + 2);
    for (const [name, path, turns] of [
      ['brief', 'a', 39 * 25],
      ['middling', 'b', 39 * 4],
      ['lengthy', 'c', 2],
    ]) {
      const found = named(rows, name);
      expect(totalMs(found.filter((row) => row.path === path)) / totalMs(found), name).toBeGreaterThan(0.97);
      expect(totalMs(found), name).toBeGreaterThan(0.8 * spent[name]);
      expect(totalMs(found), name).toBeLessThan(1.2 * spent[name] + turns * aroundMs);
    }
    expect(rows.filter(({ function: name, file }) => name === '(idle)' || /^dist\/|otel-timemory/.test(file))).toEqual(
      [],
    );
  },
);

test('samples follow late renames, the rules and by, and time in no span has its own path', async () => {
  const program = app({
    'main.js': `${withCpu({ hide: '^wrapper', drop: '^health', by: 'tenant' })}${work('early', 'wrapped', 'dropped', 'loose')}
      job('GET', async (span) => {
        early(120);
        await sleep(450);
        processor.snapshot();
        span.updateName('GET /a');
        lap('wrapper', (inner) => { inner.setAttribute('tenant', 't'); wrapped(120); });
      }).then(() => {
        lap('health', () => lap('below', () => dropped(120)));
        setTimeout(() => { loose(120); for (const from = performance.now(); performance.now() - from < 150; ) gc(); });
      });`,
  });
  await program.node(['--expose-gc', 'main.js']);
  const rows = await functionsOf(program);
  const paths = ['early', 'wrapped', 'dropped', 'loose'].map((name) => pathsOf(rows, name));
  expect(paths).toEqual([['GET /a [tenant=t]'], ['GET /a [tenant=t]'], [], ['(no span)']]);
  expect(pathsOf(rows, '(garbage collector)')).toContain('(no span)');
  expect(await program.laps()).toEqual({ 'GET /a [tenant=t]': 1 });
  expect(pathsOf(await functionsOf(program, '--focus', 'GET'), 'loose')).toEqual([]);
});

test('workers, child processes and windows keep their functions', async () => {
  const program = app({
    'main.js': `${TRACER}${work('inMain', 'inWorker', 'inChild')}
      const { Worker, isMainThread, parentPort } = require('node:worker_threads');
      if (!isMainThread) {
        lap('task', () => inWorker(150));
        parentPort.postMessage('done');
        for (;;);
      } else if (process.argv[2]) lap('child', () => inChild(150));
      else job('request', async () => {
        inMain(120);
        const worker = new Worker(__filename);
        await new Promise((done) => worker.once('message', done));
        await worker.terminate();
        require('node:child_process').execFileSync(process.execPath, [__filename, 'child']);
        await sleep(1100);
        inMain(120);
        console.log(spent.inMain);
      });`,
  });
  const { stdout } = await program.cli(['run', '--cpu', '--window', '1s', '--', process.execPath, 'main.js']);
  const rows = await functionsOf(program);
  expect(['inMain', 'inWorker', 'inChild'].map((name) => pathsOf(rows, name))).toEqual([
    ['request'],
    ['request > task'],
    [expect.stringMatching(/child$/)],
  ]);
  expect(Math.abs(totalMs(named(rows, 'inMain')) / Number(stdout) - 1)).toBeLessThan(0.2);
  const windows = await functionsOf(program, '--last', '1h');
  expect(totalMs(named(windows, 'inMain'))).toBe(totalMs(named(rows, 'inMain')));
});

test("a pool's tasks lie under the requests that sent them, and its rest is left out", async () => {
  const program = app({
    'task.js': `${TRACER}${work('crunch')}
      module.exports = (carrier) => api.context.with(api.propagation.extract(api.ROOT_CONTEXT, carrier), () => lap('task', () => crunch(120)));`,
    'main.js': `${TRACER}${work()}
      const pool = new (require('piscina').Piscina)({ filename: __dirname + '/task.js', minThreads: 1, maxThreads: 1 });
      (async () => {
        for (const name of ['a', 'b', 'a']) {
          await job(name, () => { const carrier = {}; api.propagation.inject(api.context.active(), carrier); return pool.run(carrier); });
          await sleep(300);
        }
        await pool.destroy();
      })();`,
  });
  await program.cli(['run', '--cpu', '--', process.execPath, 'main.js']);
  const rows = await functionsOf(program);
  expect(pathsOf(rows, 'crunch').sort()).toEqual(['a > task', 'b > task']);
  expect(rows.filter(({ file, self }) => /piscina.*worker/.test(file) && self > 200 * MS)).toEqual([]);
});

describe('names, files and lines', () => {
  const TYPESCRIPT = `import { trace } from '@opentelemetry/api';

interface Padding {
  readonly lines: number;
}

export function digestAll(ms: number): number {
  let sum = 0;
  for (const from = Date.now(); Date.now() - from < ms; ) for (let i = 0; i < 1e4; i++) sum += Math.sqrt(i);
  return sum;
}

trace.getTracer('app').startActiveSpan('job', (span) => {
  console.log(digestAll(150) + digestAll(1));
  span.end();
});
`;
  const bundled = async (options) => {
    const program = app({ 'src/main.ts': TYPESCRIPT });
    const paths = { entryPoints: [program.path('src/main.ts')], outfile: program.path('out/main.js') };
    await build({ ...paths, bundle: true, minify: true, packages: 'external', platform: 'node', ...options });
    return program;
  };
  const run = (program, ...args) => program.cli(['run', '--cpu', '--', process.execPath, ...args]);

  test.each([true, 'inline'])('come through the source map of a minified bundle (%s)', async (sourcemap) => {
    const program = await bundled({ sourcemap });
    await run(program, 'out/main.js');
    expect(named(await functionsOf(program), 'digestAll')).toMatchObject([
      { path: 'job', file: 'src/main.ts', line: 7 },
    ]);
  });

  test.skipIf(!stacks).each(['src/main.ts', 'src/main.mts'])(
    'come from the TypeScript that tsx runs (%s)',
    async (file) => {
      const program = app({ [file]: TYPESCRIPT }, stacks);
      await run(program, '--import', 'tsx', file);
      expect(named(await functionsOf(program), 'digestAll')).toMatchObject([{ path: 'job', file, line: 7 }]);
    },
  );

  test.each([
    ['damaged', (program) => writeFileSync(program.path('out/main.js.map'), '{"version":3,"mapp')],
    ['missing', (program) => rmSync(program.path('out/main.js.map'))],
  ])('a %s source map costs one line', async (_, spoil) => {
    const program = await bundled({ sourcemap: true });
    spoil(program);
    const { stderr } = await run(program, 'out/main.js');
    expect(stderr.match(/source map/g)).toHaveLength(1);
    expect((await functionsOf(program))[0]).toMatchObject({ path: 'job', file: 'out/main.js', line: 1 });
  });

  test('name their package, fold its frames, and stay text', async () => {
    const program = app({
      'lib/node_modules/dep/index.js': `var sink = 0; const spent = {}; ${spinner('inner')}\nexports.entry = function entry() { inner(120); };`,
      'main.js': `${TRACER}const name = '=a;b\\n\\u001b[2J';
        const holder = { '=a;b\\n\\u001b[2J'() { require('./lib/node_modules/dep').entry(); } };
        lap('route', () => lap('step', () => holder[name]()));`,
    });
    await run(program, 'main.js');
    const rows = await functionsOf(program);
    expect(rows[0]).toMatchObject({ path: 'route > step', function: 'entry', file: 'dep/index.js', line: 2 });
    const stored = readFileSync(program.path('timemory-output/profile.json'), 'utf8');
    for (const folder of [homedir(), program.path(), ROOT]) expect(stored).not.toContain(`${folder}/`);

    const as = async (...args) =>
      (await program.cli(['report', 'timemory-output', '--view', 'functions', ...args])).stdout;
    const [folded, text, csv] = await Promise.all([
      as('-f', 'folded'),
      as('--all'),
      as('-f', 'csv'),
      as('-o', 'out.pprof'),
    ]);
    expect(folded).toMatch(/^route;step;.*;=a\\u003bb\\n\\u001b\[2J \(main.js:\d\);entry \(dep\/index.js:2\) \d+$/m);
    expect(text).toMatch(/^entry +dep\/index.js:2 .*\n {2}route > step /m);
    expect(csv).toContain(`,"'=a;b\\n`);
    expect((text + csv).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    const { sample } = Profile.decode(gunzipSync(readFileSync(program.path('out.pprof'))));
    expect(sample.reduce((sum, { value }) => sum + Number(value[2]), 0)).toBe(
      rows.reduce((sum, row) => sum + row.self, 0),
    );

    await program.cli(['run', '--cpu', '--no-fold-frames', '--', process.execPath, 'main.js']);
    expect((await functionsOf(program))[0]).toMatchObject({ function: 'inner', file: 'dep/index.js' });
  });
});

const BLOCKER = `${work('hash')}
  (async () => {
    for (let i = 0; i < 5; i++) {
      const quick = job('GET /quick', () => job('cache', () => sleep(5)));
      const login = job('POST /login', async () => { await sleep(1); hash(120); });
      await Promise.all([quick, login]);
    }
    await job('GET /chunks', async () => { for (let i = 0; i < 60; i++) { hash(0.5); await new Promise(setImmediate); } });
  })().then(() => done());
  var done; job('GET /patient', () => new Promise((resolve) => { done = () => setTimeout(resolve, 30); }));`;

test('a hold is put on the path that held the thread, and the wait on the requests that were ready to go on', async () => {
  const program = app({ 'main.js': `${withCpu()}${BLOCKER}` });
  const { stderr } = await program.node('main.js');
  const rows = Object.fromEntries((await reportOf(program)).map((row) => [row.path, row]));
  const [login, quick, cache] = ['POST /login', 'GET /quick', 'GET /quick > cache'].map((path) => rows[path]);
  expect(login.holds).toBeGreaterThanOrEqual(5);
  expect(login.longestHold).toBeGreaterThan(120 * MS);
  expect(login.held).toBeLessThanOrEqual(login.total);
  expect(cache.behind).toBeGreaterThan(0.7 * cache.total);
  expect(quick.behind).toBeLessThanOrEqual(quick.total);
  expect(login.stalled).toBeGreaterThan(0.7 * quick.behind);
  expect(rows['GET /patient'].behind).toBe(0);
  expect(stderr).toMatch(/^1\. POST \/login holds the event loop \d+ times, .* in hash \(main.js:\d+\)/m);
  expect(stderr).not.toContain('waits for');
  const { stdout } = await program.cli(['report', 'timemory-output', '--view', 'functions']);
  expect(stdout).toMatch(
    /held the event loop .*\nPOST \/login +hash +\d.*\n(.*\n)*waited behind others .*\nGET \/quick /,
  );
});

test('a server that is tried with one request at a time is told of its holds, and a script is not', async () => {
  const program = app({
    'main.js': `${withCpu()}${work('render')}
      (async () => {
        for (const [name, kind] of [['GET /page', 1], ['script', 0]]) {
          for (let i = 0; i < 6; i++) {
            tracer.startActiveSpan(name, { kind }, (span) => { render(50); span.end(); });
            await sleep(5);
          }
        }
      })();`,
  });
  await program.node('main.js');
  const { findings } = JSON.parse((await program.cli(['explain', 'timemory-output', '-f', 'json'])).stdout);
  expect(findings).toMatchObject([
    { kind: 'blocking', root: 'GET /page', text: expect.stringMatching(/in render .*would have to wait/) },
  ]);
});

test('without cpu, the summary says that the loop stalled', async () => {
  const program = app({
    'main.js': `${setUp()}${work('hash')} job('a', async () => { await sleep(120); hash(250); await sleep(60); });`,
  });
  expect((await program.node('main.js')).stderr).toMatch(/The event loop stalled .*at least \d+ ms\. Run with --cpu/);
  expect(await program.cli(['report', 'timemory-output', '--view', 'functions'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('record it with --cpu'),
  });
});

test.each([
  ['another profiler', ['--cpu-prof'], {}, 'node runs with --cpu-prof'],
  ['coverage', [], { NODE_V8_COVERAGE: 'coverage' }, 'NODE_V8_COVERAGE is set'],
  ['a debugger', ['--inspect=127.0.0.1:0', '--inspect-publish-uid=http'], {}, 'a debugger may be attached'],
  [
    'no inspector',
    [
      process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
      '--allow-fs-read=*',
      '--allow-fs-write=*',
      '--no-warnings',
    ],
    {},
    'restricted',
  ],
])('with %s, one line says why there are no functions, and the rest is whole', async (_, flags, env, cause) => {
  const program = app({ 'main.js': `${withCpu({ coutOutput: false })}${work('hash')} lap('a', () => hash(30));` });
  const { status, stderr } = await program.node([...flags, 'main.js'], { env });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(`^otel-timemory: functions are not sampled: .*${cause}.*\n$`),
  ]);
  expect(await reportOf(program)).toMatchObject([{ path: 'a', calls: 1, holds: 1 }]);
});

test("the application's own profiler, and a second processor, work beside ours, and no port is opened", async () => {
  const program = app({
    'main.js': `const inspector = require('node:inspector'); const session = new inspector.Session(); session.connect();
      session.post('Profiler.enable'); session.post('Profiler.start');
      const second = new (require('otel-timemory').TimemorySpanProcessor)({ cpu: true, autoOutput: false, outputPath: 'second' });
      ${withCpu()}${work('hash')}
      job('a', async () => { hash(150); await second.shutdown(); await sleep(300); hash(150); }).then(() =>
        session.post('Profiler.stop', (_, { profile }) => console.log(JSON.stringify([inspector.url(), profile.nodes.some((node) => node.callFrame.functionName === 'hash'), spent.hash]))));`,
  });
  const [url, isSeen, spentMs] = JSON.parse((await program.node('main.js')).stdout);
  expect([url, isSeen]).toEqual([null, true]);
  expect(Math.abs(totalMs(named(await functionsOf(program), 'hash')) / spentMs - 1)).toBeLessThan(0.2);
});

test.each(NODES)("functions are sampled under Node's test runner (%s)", async (node) => {
  const program = app({
    'a.test.js': `${TRACER}${work('hash')} require('node:test')('a', () => lap('a', () => hash(150)));`,
  });
  const { stdout, stderr } = await program.cli(['run', '--cpu', '--', node, '--test', 'a.test.js']);
  expect(stdout + stderr).not.toContain('not sampled');
  expect(pathsOf(await functionsOf(program), 'hash')).toEqual(['a']);
});

test('busy_clock follows context.attach', async () => {
  const program = app({
    'main.js': `const api10 = require(${JSON.stringify(join(ROOT, 'test/sdk3/node_modules/@opentelemetry/api'))});
      api10.context.setGlobalContextManager(new (require('@opentelemetry/context-async-hooks').AsyncLocalStorageContextManager)());
      const processor = new (require('otel-timemory').TimemorySpanProcessor)({ components: ['busy_clock'] });
      const tracer = new (require('@opentelemetry/sdk-trace-base').BasicTracerProvider)({ spanProcessors: [processor] }).getTracer('app');
      ${work('inside', 'outside')}
      const attach = (span) => api10.context.attach(api10.trace.setSpan(api10.context.active(), span));
      const left = tracer.startSpan('left attached');
      setTimeout(async () => {
        const span = tracer.startSpan('attached');
        const token = attach(span);
        inside(40);
        await sleep(20);
        inside(40);
        token.dispose();
        outside(40);
        span.end();
        left.end();
        console.log(spent.inside);
      }, 200);
      attach(left);`,
  });
  const insideMs = Number((await program.node('main.js')).stdout);
  const rows = Object.fromEntries((await reportOf(program, '--component', 'busy_clock')).map((row) => [row.path, row]));
  expect(Math.abs(rows.attached.total / MS / insideMs - 1)).toBeLessThan(0.2);
  expect(rows['left attached'].total / MS).toBeLessThan(100);
});
