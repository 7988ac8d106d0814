import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { app, setUp } from './support/app.mjs';
import { bruteForce, figuresOf, randomForest, timeOrder } from './support/forest.mjs';
import { expectGolden, goldenEnv, goldenFolder, rowsIn, scenarioOf } from './support/golden.mjs';
import { fixture, node, ROOT, scratch } from './support/processes.mjs';
import { byPath } from './support/profiles.mjs';
import { seeded, trials } from './support/random.mjs';
import { timemory } from './support/tracing.mjs';

const THREADS = "const { isMainThread, parentPort, Worker, workerData } = require('node:worker_threads');";

/** One file for all threads. `spawn(data)` starts a worker, in which `workerData` is that. */
const threaded = (main, worker, options) =>
  app({
    'main.js': `${setUp(options)} ${THREADS}
      const spawn = (data, more) => new Worker(__filename, { workerData: data, ...more });
      const exitOf = (worker) => new Promise((resolve) => worker.on('error', () => {}).on('exit', resolve));
      const carrier = () => { const headers = {}; api.propagation.inject(api.context.active(), headers); return headers; };
      const within = (headers, body) => api.context.with(api.propagation.extract(api.ROOT_CONTEXT, headers), body);
      const span = (name, body) => tracer.startActiveSpan(name, async (active) => { await body(active); active.end(); });
      (async () => { if (isMainThread) { ${main} } else { ${worker} } })();`,
  });

describe("timemory's scenarios", () => {
  async function play(name) {
    const folder = scratch();
    const env = { ...goldenEnv(scenarioOf(name)), TIMEMORY_OUTPUT_PATH: folder };
    expect(await node([fixture('play-scenario.js'), `${goldenFolder(name)}/scenario.json`], { env })).toMatchObject({
      status: 0,
    });
    return folder;
  }

  test.each(['threads_collapsed', 'threads_separate', 'threads_eleven', 'mpi_threads_separate'])('%s', async (name) => {
    expectGolden(name, await play(name), { selfTime: false });
  });

  test('mpi_separate', async () => {
    expectGolden('mpi_separate', await play('mpi_separate'));
  });

  test('mpi_collapsed', async () => {
    expectGolden('mpi_collapsed', await play('mpi_collapsed'));
  });

  test.each([
    'threads_lost_sibling',
    'threads_bookmark',
    'threads_pool',
    'threads_late_child',
    'flat_threads',
    'mpi_self_overrun',
  ])('%s, where timemory errs, gives the right tree', async (name) => {
    const { spans, env } = scenarioOf(name);
    const linked = new Map(spans.map((span) => [span.id, { ...span }]));
    for (const span of linked.values()) span.parent = env.TIMEMORY_FLAT_PROFILE ? undefined : linked.get(span.parent);
    const expected = bruteForce([...linked.values()], (above, below) => above.thread === below.thread);
    const folder = await play(name);
    expect(byPath(await timemory.readProfile(folder), figuresOf)).toEqual(expected);
    expect(rowsIn(folder)).toHaveLength(Object.keys(expected).length);
  });
});

test.each([
  ['never', 'local'],
  ['often', 'local'],
  ['never', 'remote'],
  ['often', 'remote'],
])('a killed worker matches brute force: log read %s, %s roots', async (reads, rootsAre) => {
  const random = seeded(5);
  const spans = randomForest(random, trials(40_000), ['a', 'b', 'a', 'b', 'a', 'b', 'hide'], 5);
  for (const span of spans) {
    span.start = Math.max(span.start, (span.parent?.start ?? 0) + 1);
    span.end = Math.max(span.end, span.start + 1);
  }
  const events = timeOrder(spans).map(([event, span, time]) => [event, span.id, time, span.name, span.parent?.id]);
  const program = app({ 'events.json': JSON.stringify(events) });
  const { stdout, stderr } = await program.node([fixture('forest-in-worker.js'), reads, rootsAre]);
  const { outer, ...found } = await program.laps(undefined, figuresOf);
  const expected = Object.entries(bruteForce(spans)).map(([path, figures]) => [
    rootsAre === 'remote' ? `outer > ${path}` : path,
    figures,
  ]);
  expect(stderr).toBe('');
  expect(found).toEqual(Object.fromEntries(expected));
  expect([outer.laps, Number(stdout)]).toEqual([1, spans.filter(({ name }) => name !== 'hide').length]);
});

describe('nothing finished is lost', () => {
  const TASKS = trials(20_000);
  const WORK = `for (let i = 0; i < ${TASKS}; i++) lap('task', () => lap('step'));`;
  const DONE = 'Atomics.store(workerData, 0, 1); Atomics.notify(workerData, 0);';
  const FLAG = 'const flag = new Int32Array(new SharedArrayBuffer(4));';

  test.each([
    ['returns', 'await exitOf(spawn());', WORK],
    ['throws', 'await exitOf(spawn());', `${WORK} setImmediate(() => { throw new Error('boom'); });`],
    ['exits', 'await exitOf(spawn());', `${WORK} process.exit(3);`],
    [
      'is terminated in a loop',
      `${FLAG} const w = spawn(flag); Atomics.wait(flag, 0, 0); await w.terminate();`,
      `${WORK} ${DONE} for (;;);`,
    ],
    [
      'runs out of memory',
      'await exitOf(spawn(0, { resourceLimits: { maxOldGenerationSizeMb: 32 } }));',
      // In small steps. One large allocation past the limit, as when an array grows, makes Node abort the process.
      `${WORK} for (;;) globalThis.last = { last: globalThis.last };`,
    ],
    [
      'outlives a main thread that never yields',
      `${FLAG} spawn(flag); Atomics.wait(flag, 0, 0); process.exit();`,
      `${WORK} ${DONE} for (;;);`,
    ],
    [
      'is unreferenced',
      "const w = spawn(); w.once('message', () => w.unref());",
      `${WORK} parentPort.postMessage(0); setInterval(() => {}, 1000);`,
    ],
  ])('when a worker %s', async (_, main, worker) => {
    const program = threaded(main, worker);
    const { stdout, stderr } = await program.node('main.js');
    expect(await program.laps()).toEqual({ task: TASKS, 'task > step': TASKS });
    expect([stdout, stderr.match(/^otel-timemory/gm).length]).toEqual(['', 1]);
  });

  test('when workers are terminated at random moments', async () => {
    const random = seeded(11);
    const program = threaded(
      `const counts = new Int32Array(new SharedArrayBuffer(${4 * trials(20)}));
       for (const [i, enough] of ${JSON.stringify(Array.from({ length: trials(20) }, () => 1 + random.int(trials(25_000))))}.entries()) {
         const worker = spawn({ counts, i });
         while (Atomics.load(counts, i) < enough) { await new Promise(setImmediate); if (i % 2) processor.snapshot(); }
         await worker.terminate();
       }
       console.log(JSON.stringify([...counts]));`,
      "lap('worker ' + workerData.i, () => { for (;;) { lap('step'); Atomics.add(workerData.counts, workerData.i, 1); } });",
    );
    const counts = JSON.parse((await program.node('main.js')).stdout);
    const nodes = await program.laps(undefined, (found) => found);
    for (const [i, count] of counts.entries()) {
      // The worker may have been killed between the end of a span and counting it.
      expect([count, count + 1]).toContain(nodes[`worker ${i} > step`].laps);
      expect(nodes[`worker ${i}`].unfinished.laps).toBe(1);
    }
  });

  test("past a worker's limit of open spans", async () => {
    const program = threaded(
      'await exitOf(spawn());',
      "const all = Array.from({ length: 25000 }, () => tracer.startSpan('job')); for (const one of all.slice(0, 1000)) one.end();",
    );
    await program.node('main.js');
    expect(await program.laps(undefined, ({ laps, unfinished }) => [laps, unfinished.laps])).toEqual({
      job: [1000, 24_000],
    });
  });
});

describe("a worker's place in the tree", () => {
  test('the piscina example puts every task under its own route, with 30 clients and late renames', async () => {
    const folder = scratch();
    await node([`${ROOT}/examples/worker-pool/main.js`], { cwd: folder });
    const tasks = Object.entries(byPath(await timemory.readProfile(`${folder}/timemory-output`))).filter(([path]) =>
      /task/.test(path),
    );
    expect(Object.fromEntries(tasks)).toEqual({
      'GET /hash > request handler > task': 300,
      'GET /hash > request handler > task > hash': 300,
      'GET /compress > request handler > task': 300,
      'GET /compress > request handler > task > compress': 300,
    });
  });

  test('a one-off worker goes under the span that started it; one that outlives that span does not', async () => {
    const program = threaded(
      `await span('job', (job) => exitOf(spawn('one-off')).then(() => job.updateName('renamed job')));
       let pool;
       await span('first request', () => new Promise((resolve) => { pool = spawn('pooled').once('message', resolve); }));
       pool.postMessage(0);
       await exitOf(pool);`,
      "lap(workerData); parentPort.postMessage(0); if (workerData === 'pooled') parentPort.once('message', () => lap(workerData));",
    );
    await program.node('main.js');
    expect(await program.laps()).toEqual({
      'renamed job': 1,
      'renamed job > one-off': 1,
      'first request': 1,
      pooled: 2,
    });
  });

  test('nested workers, by birth and by trace context, and a call back into the main thread', async () => {
    const program = threaded(
      "await span('main', () => exitOf(spawn({ level: 1 }).on('message', (headers) => within(headers, () => lap('callback')))));",
      `if (workerData.level === 2) { lap('born'); within(workerData.headers, () => lap('sent')); return; }
       const headers = lap('dispatch', carrier);
       parentPort.postMessage(headers);
       await span('middle', () => exitOf(spawn({ level: 2, headers })));`,
      { collapseThreads: false },
    );
    await program.node('main.js');
    expect(await program.laps(undefined, ({ thread, orphans }) => [thread, orphans])).toEqual({
      main: [0, 0],
      'main > dispatch': [1, 0],
      'main > dispatch > callback': [0, 0],
      'main > dispatch > sent': [2, 0],
      'main > middle': [1, 0],
      'main > middle > born': [2, 0],
    });
  });

  test('a task that runs long after its parent has ended; a remote parent makes an orphan', async () => {
    const program = threaded(
      `const worker = spawn();
       const headers = lap('request', carrier);
       for (let i = 0; i < 10000; i++) lap('other');
       worker.postMessage(headers);
       await exitOf(worker);`,
      `parentPort.once('message', (headers) => {
         within(headers, () => lap('task'));
         within({ traceparent: '00-' + '1'.repeat(32) + '-' + '2'.repeat(16) + '-01' }, () => lap('remote'));
       });`,
    );
    await program.node('main.js');
    expect(await program.laps(undefined, ({ orphans }) => orphans)).toEqual({
      request: 0,
      'request > task': 0,
      other: 0,
      remote: 1,
    });
  });
});

test('reset clears what a live worker has finished, and its components are merged', async () => {
  const program = threaded(
    `const worker = spawn();
     await new Promise((resolve) => worker.once('message', resolve));
     processor.reset();
     worker.postMessage(0);
     await exitOf(worker);`,
    `const work = (name) => { for (let i = 0; i < 15000; i++) lap(name, (active) => active.setAttribute('rows', 2)); };
     work('before');
     parentPort.postMessage(0);
     parentPort.once('message', () => work('after'));`,
    { components: 'wall_clock attribute:rows cpu_util' },
  );
  await program.node('main.js');
  const profile = await program.profile();
  expect([
    byPath(profile),
    byPath(profile, ({ sum }) => sum, 'attribute:rows'),
    byPath(profile, undefined, 'cpu_util'),
  ]).toEqual([{ after: 15_000 }, { after: 30_000 }, { after: 15_000 }]);
  expect(readFileSync(program.path('timemory-output/wall.tree.json'), 'utf8')).toContain('"threads":[1]');
});

describe('while the main thread does not read', () => {
  const BLOCKED = `const flag = new Int32Array(new SharedArrayBuffer(4));
    const parents = ['a', 'b'].map((name) => lap(name, carrier));
    spawn({ flag, parents }); Atomics.wait(flag, 0, 0); process.exit();`;
  const DONE =
    'Atomics.store(workerData.flag, 0, 1); Atomics.notify(workerData.flag, 0); Atomics.wait(workerData.flag, 0, 1);';

  test("tasks that fill many segments still find their parents, and a worker's reset loses none", async () => {
    const program = threaded(
      BLOCKED,
      `const parents = workerData.parents.map((headers) => api.propagation.extract(api.ROOT_CONTEXT, headers));
       for (let i = 0; i < 180000; i++) {
         if (i % 3 === 2) lap('own'); else api.context.with(parents[i % 3], () => lap('task', () => lap('step')));
         if (i === 90000) processor.reset();
       }
       for (let i = 0; i < 70000; i++) lap('own');
       const own = [...processor.snapshot().nodes()].map(({ label, laps }) => [label, laps]);
       require('node:fs').writeFileSync('own.json', JSON.stringify(Object.fromEntries(own)));
       ${DONE}`,
    );
    await program.node('main.js');
    const tasks = ['a', 'b'].flatMap((name) => [`${name} > task`, `${name} > task > step`]);
    expect(await program.laps()).toEqual({
      a: 1,
      b: 1,
      own: 130_000,
      ...Object.fromEntries(tasks.map((path) => [path, 60_000])),
    });
    expect(JSON.parse(readFileSync(program.path('own.json')))).toEqual({ own: 100_000, task: 59_999, step: 59_999 });
  });
});

test("a worker's own snapshot has `by` and error details under a remote parent", async () => {
  const program = threaded(
    "await exitOf(spawn().on('message', (nodes) => console.log(JSON.stringify(nodes))));",
    `for (let i = 1; i <= 3; i++) {
       within({ traceparent: '00-' + String(i).repeat(32) + '-' + '2'.repeat(16) + '-01' }, () =>
         lap('job', (job) => job.setAttributes({ tenant: 'x', 'error.type': 'Timeout' }).setStatus({ code: 2 })));
     }
     parentPort.postMessage([...processor.snapshot().nodes()].map(({ label, details }) => [label, details]));`,
    { by: 'tenant' },
  );
  expect(JSON.parse((await program.node('main.js')).stdout)).toMatchObject([
    ['job [tenant=x]', [{ kind: 'error', value: 'Timeout', calls: 3 }]],
  ]);
});

test("under run, the application's processor of another version gets its workers' spans", async () => {
  const other = scratch();
  cpSync(`${ROOT}/dist`, `${other}/dist`, { recursive: true });
  symlinkSync(`${ROOT}/node_modules`, `${other}/node_modules`);
  const manifest = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  writeFileSync(`${other}/package.json`, JSON.stringify({ ...manifest, version: '99.0.0' }));
  const program = threaded("await span('job', () => exitOf(spawn()));", "lap('task');");
  const main = readFileSync(program.path('main.js'), 'utf8');
  writeFileSync(program.path('main.js'), main.replace("require('otel-timemory')", `require(${JSON.stringify(other)})`));
  await program.cli(['run', '--', process.execPath, 'main.js']);
  expect(await program.laps()).toEqual({ job: 1, 'job > task': 1 });
});

test('a worker says so when the main thread has no processor', async () => {
  const program = app({
    'main.js': `${THREADS} new Worker('./worker.js');`,
    'worker.js': `${setUp()} lap('a'); lap('b');`,
  });
  expect((await program.node('main.js')).stderr).toMatch(
    /^otel-timemory: the main thread had no TimemorySpanProcessor.*\n$/,
  );
});
