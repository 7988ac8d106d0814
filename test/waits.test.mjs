// Waits that need no outside program: those that timing shows in trace files, and a live run's with Node alone.
// test/stacks/waits.test.mjs has the real pools and limiters.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '../packages/core/src/findings/index.ts';
import { TimedRequest } from '../packages/core/src/waits/index.ts';
import { app, TRACER } from './support/app.mjs';
import { seeded, trials } from './support/random.mjs';
import { load, otlp, shuffled } from './support/traces.mjs';

const MS = 1e6;
const query = (text) => ({ kind: 2, attributes: { 'db.system': 'postgresql', 'db.statement': text } });
const fetching = (url) => ({ kind: 2, attributes: { 'http.request.method': 'GET', 'url.full': url } });

/** A request is `[route, start, end, ...calls]`, and a call `[fields, start, end]`, in ms. Starts are rounded, as the SDK's are. */
function spansOf(requests) {
  const timed = (start, end) => ({
    start: Math.floor(start) * MS,
    end: Math.round((Math.floor(start) + end - start) * MS),
  });
  return requests.flatMap(([name, start, end, ...calls], i) => [
    { trace: i + 1, id: 1, name, kind: 1, ...timed(start, end) },
    ...calls.map(([fields, from, until], j) => ({
      ...{ trace: i + 1, id: 2 + j, parent: 1, name: 'call' },
      ...timed(from, until),
      ...fields,
    })),
  ]);
}

const findingsOf = async (spans) => explain(await load([otlp(spans)])).findings;
const waitsIn = (findings) =>
  findings.filter(({ kind }) => kind === 'wait').map(({ reason, holder }) => [reason, holder?.root.join()]);
const times = (random, count, untilMs) => Array.from({ length: count }, () => random() * untilMs).sort((a, b) => a - b);

/** Serves `[route, arrival, ms, fields]` in order of arrival, so many at once. */
function queued(arrivals, size) {
  const free = new Array(size).fill(0);
  return arrivals
    .toSorted((a, b) => a[1] - b[1])
    .map(([route, arrival, ms, fields]) => {
      const slot = free.indexOf(Math.min(...free));
      const start = Math.max(arrival, free[slot]) + 0.2;
      free[slot] = start + ms;
      return [route, arrival, start + ms + 0.3, [fields, start, start + ms]];
    });
}

/** A busy route with a pool of its own, so that something has always just ended. */
const bystanders = (random, count) =>
  times(random, count, 10_000).map((at) => {
    const ms = 1 + 30 * random();
    return ['GET /busy', at, at + ms + 1, [query('select * from news'), at + 0.5, at + 0.5 + ms]];
  });

const TRIALS = Number(process.env.WAIT_TRIALS ?? trials(20));
const eachSeed = (count, trial) => Promise.all(Array.from({ length: count }, (_, i) => trial(seeded(i + 1))));

describe('in a trace file', () => {
  function hoggedPool(random) {
    const [size, holdMs] = [1 + random.int(4), 100 + random.int(200)];
    const hogs = times(random, (7000 * size) / holdMs, 10_000);
    const arrivals = [
      ...hogs.map((at) => ['GET /hog', at, holdMs * (0.5 + random()), query('select * from report')]),
      ...times(random, 200, 10_000).map((at) => ['GET /often', at, 1 + 3 * random(), query('select * from item')]),
    ];
    return [...queued(arrivals, size), ...bystanders(random, random.int(300))];
  }

  test('the route that hogs a pool is named, and never another', async () => {
    const all = await eachSeed(TRIALS, async (random) => waitsIn(await findingsOf(spansOf(hoggedPool(random)))));
    const named = all.filter((waits) => waits.some(([, holder]) => holder)).length;
    if (process.env.WAIT_TRIALS) console.log(`The hog is named in ${named} of ${TRIALS}.`);
    expect(all.flat().filter(([reason, holder = 'GET /hog']) => reason !== 'pool' || holder !== 'GET /hog')).toEqual(
      [],
    );
    expect(named).toBeGreaterThanOrEqual(0.9 * TRIALS);
  });

  test('the gain is the time that was waited, whatever the order of the spans', async () => {
    const requests = hoggedPool(seeded(3));
    const waitIn = async (spans) => (await findingsOf(spans)).find(({ kind }) => kind === 'wait');
    const finding = await waitIn(spansOf(requests));
    const often = requests.filter(([route]) => route === 'GET /often');
    const waitedMs = often.reduce((sum, [, start, , [, from]]) => sum + from - start, 0) / often.length;
    expect(finding.root).toEqual(['GET /often']);
    expect(finding.gain / MS / waitedMs).toBeCloseTo(1, 1);
    expect(finding.claim).toContain('Only the timing shows this');
    expect(await waitIn(shuffled(seeded(1), spansOf(requests)))).toEqual(finding);
  });

  test('a larger pool gains only the part of the wait that no crowded event loop caused', async () => {
    const profile = await load([otlp(spansOf(hoggedPool(seeded(3))))]);
    const gainOf = () => explain(profile).findings.find(({ kind }) => kind === 'wait').gain;
    const whole = gainOf();
    for (const node of profile.tree.nodes) if (node.details) node.crowded = node.wall.total.sum / 4;
    expect(gainOf() / whole).toBeCloseTo(0.75, 6);
  });

  const pausing = (at, ms) => ['GET /pause', at, at + ms + 3, [query('select * from item'), at + ms, at + ms + 2]];
  const LOOKALIKES = {
    'pauses of any length': (random) => [
      ...times(random, 100, 10_000).map((at) => pausing(at, 20 + 200 * random())),
      ...bystanders(random, random.int(3000)),
    ],
    'a timer that keeps step with the calls of a regular load': (random) =>
      times(random, 50, 100_000).flatMap((at) => [
        pausing(at, 60 + random()),
        ['GET /report', at, at + 61, [query('select * from report'), at, at + 60]],
        ['GET /other', at, at + 41, [query('select * from other'), at, at + 40]],
      ]),
    'holds of the event loop': (random) =>
      Array.from({ length: 30 }, (_, i) => [i * 500, 40 + 200 * random()]).flatMap(([at, ms]) => [
        pausing(at + 1, ms),
        ['GET /other', at, at + ms + 1, [query('select * from other'), at, at + ms + 0.5]],
      ]),
    'a slow update among transactions on other rows': (random) => [
      ...times(random, 30, 10_000)
        .map((at) => [at, at + 50 + 100 * random()])
        .map(([at, end]) => ['POST /scan', at, end, [query('update item set a = 1 where b > 2'), at, end]]),
      ...times(random, 20 + random.int(400), 10_000).map((at) => transaction(at, at + 300 * random() + 20)),
    ],
  };
  const transaction = (at, end) => [
    ...['POST /edit', at, end, [query('BEGIN'), at, at + 1]],
    [query('update item set a = 1 where id = 2'), at + 1, at + 3],
    [fetching('http://pay.example/charge'), at + 3, end - 2],
    [query('COMMIT'), end - 2, end],
  ];

  test.each(Object.keys(LOOKALIKES))('%s are no wait', async (name) => {
    const trial = async (random) => waitsIn(await findingsOf(spansOf(LOOKALIKES[name](random))));
    expect((await eachSeed(TRIALS / 4, trial)).flat()).toEqual([]);
  });

  test('an update that ends with each commit waits for a lock', async () => {
    const random = seeded(1);
    const requests = Array.from({ length: 10 }, (_, i) => [i * 1000, i * 1000 + 10 + 200 * random()]).flatMap(
      ([at, late]) => [
        transaction(at, at + 400),
        ['POST /count', late, at + 402, [query('update item set n = 1'), late, at + 401]],
      ],
    );
    const finding = (await findingsOf(spansOf(requests))).find(({ root }) => root[0] === 'POST /count');
    expect(finding).toMatchObject({ kind: 'wait', reason: 'lock', holder: { root: ['POST /edit'] } });
    expect(finding.advice).toContain('Move the call out of the transaction');
  });

  test("a limiter that puts its queue's calls under the first request makes no N+1 of them", async () => {
    const burst = (at) => {
      const calls = Array.from({ length: 7 }, (_, i) => [
        fetching(`http://img.example/images/${at + i}`),
        at + 50 * i + 0.5,
        at + 50 * (i + 1),
      ]);
      return calls.map(([, , end], i) => ['GET /cover', at + i, end + 1, ...(i === 0 ? calls : [])]);
    };
    const kindsIn = async (starts) => (await findingsOf(spansOf(starts.flatMap(burst)))).map(({ kind }) => kind);
    expect(await kindsIn([0, 1000, 2000, 3000])).toEqual(['wait']);
    expect((await kindsIn([0])).filter((kind) => /repeated|background/.test(kind))).toEqual([]);
  });

  test('those who wait for a batch wait for it, under whichever span or request it lies', async () => {
    const span = (trace, id, parent, name, start, end, more) => ({
      ...{ trace, id, parent, name, start: (1000 * (trace >> 1) + start) * MS, end: (1000 * (trace >> 1) + end) * MS },
      ...more,
    });
    const spans = [2, 4, 6, 8, 10].flatMap((trace) => [
      span(trace, 1, undefined, 'GET /first', 0, 104, { kind: 1 }),
      span(trace, 2, 1, 'dataloader.load', 1, 102),
      span(trace, 3, 1, 'dataloader.load', 2, 103),
      span(trace, 4, 2, 'dataloader.batch', 4, 101, {
        links: [
          [trace, 2],
          [trace, 3],
          [trace + 1, 2],
        ],
      }),
      span(trace, 5, 4, 'call', 5, 100, query('select * from item where id in (1, 2)')),
      span(trace + 1, 1, undefined, 'GET /second', 2, 104, { kind: 1 }),
      span(trace + 1, 2, 1, 'dataloader.load', 3, 103),
    ]);
    const findings = await findingsOf(spans);
    expect(findings.map(({ root, kind, reason, holder }) => [root[0], kind, reason, holder?.root]).sort()).toEqual([
      ['GET /first', 'bottleneck', undefined, undefined],
      ['GET /second', 'wait', 'shared', ['GET /first']],
    ]);
    expect(findings.find(({ kind }) => kind === 'bottleneck').gain).toBe(95 * MS);
  });
});

test("a wait lies in the pool's span that it ends, though a sibling began later", () => {
  const span = (label, from, until) => ({ label, from, until, kind: 0, isShown: true });
  const labelOver = (poolUntil) =>
    new TimedRequest([span('GET /', 0, 99), span('pg-pool.connect', 1, poolUntil), span('resolve', 2, 90)]).spanOver({
      from: 3,
      until: 50,
    }).label;
  expect([labelOver(50), labelOver(80)]).toEqual(['pg-pool.connect', 'resolve']);
});

describe('in a live run', () => {
  const SERVICE = `${TRACER}
const { setTimeout: sleep } = require('node:timers/promises');
const serve = (name, work) => tracer.startActiveSpan(name, { kind: 1, root: true }, (span) => work().finally(() => span.end()));
const call = async (text, ms) => {
  const span = tracer.startSpan('query', { kind: 2, attributes: { 'db.system': 'postgresql', 'db.statement': text } });
  await (ms ? sleep(ms) : new Promise(setImmediate));
  span.end();
};
let last = Promise.resolve();
const inTurn = (work) => (last = last.then(work));
const compute = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
(async () => {
  for (let i = 0; i < 6; i++) {
    await Promise.all([
      serve('GET /hog', () => inTurn(() => call('select * from report', 100))), // hog
      sleep(10).then(() => serve('GET /victim', () => inTurn(() => call('select * from item', 1)))), // victim
      sleep(20).then(() => serve('GET /victim', () => inTurn(() => call('select * from item', 1)))), // victim
    ]);
    await Promise.all([
      serve('GET /innocent', () => call('select * from news', 10)),
      serve('GET /sum', () => call('select * from sales', 1).then(() => compute(120))),
    ]);
    await serve('GET /outside', async () => {
      await call('select * from place', 1);
      await new Promise((done) => require('node:child_process').exec('sleep 0.1', done)); // outside
    });
  }
})();`;
  const lineOf = (mark) => 1 + SERVICE.split('\n').findIndex((line) => line.endsWith(`// ${mark}`));
  const linesOf = (sources) => sources.map(({ line }) => line);

  async function record(...flags) {
    const user = app({ 'service.js': SERVICE });
    await user.cli(['run', ...flags, '--', process.execPath, 'service.js']);
    const findings = async (...args) =>
      JSON.parse((await user.cli(['explain', ...args, '-f', 'json'])).stdout).findings;
    return { user, findings };
  }

  function expectCauses(findings) {
    const of = (root) => findings.filter((finding) => finding.root === root);
    expect(of('GET /victim')).toMatchObject([{ kind: 'wait', reason: 'queue', holder: { root: 'GET /hog' } }]);
    expect(linesOf(of('GET /victim')[0].holder.sources)).toContain(lineOf('hog'));
    expect(of('GET /sum')).toMatchObject([
      { kind: 'blocking', text: expect.stringContaining('--cpu gives the function') },
    ]);
    expect(of('GET /innocent')).toEqual([]);
    expect(of('GET /outside').map(({ kind, sources }) => [kind, sources[0].line])).toEqual([
      ['gap', lineOf('outside')],
    ]);
  }

  test('a mutex, a busy event loop and an unknown wait are told apart, also after a merge', async () => {
    const { user, findings } = await record();
    expectCauses(await findings('timemory-output'));
    await user.cli(['merge', 'timemory-output', '-o', 'merged']);
    expectCauses(await findings('merged'));

    const { command } = (await findings('merged')).find(({ kind }) => kind === 'wait');
    const { stdout } = await user.cli(command.split(' ').slice(1));
    expect(stdout).toMatch(/GET \/victim.*GET \/hog/s);
  });

  test('saved spans hold the same, and a damaged note loses only itself', async () => {
    const { user, findings } = await record('--save-traces');
    expectCauses(await findings('timemory-output'));
    const [name] = readdirSync(user.path('timemory-output/traces'));
    const text = readFileSync(user.path('timemory-output/traces', name), 'utf8');
    expectCauses(await findings(`timemory-output/traces/${name}`));

    writeFileSync(user.path('damaged.jsonl'), text.replaceAll('\\"from\\":', '\\"from\\":null,\\"was\\":'));
    await user.cli(['merge', 'damaged.jsonl', '-o', 'damaged']);
    expect(await user.laps('damaged')).toEqual(await user.laps());
    expect((await findings('damaged')).map(({ kind }) => kind)).not.toContain('wait');
  });

  test("the jobs that fill libuv's threads are blamed, and not the many that queue behind them", async () => {
    const user = app({
      'service.js': `${SERVICE.split('(async')[0]}
const hash = () => require('node:util').promisify(require('node:crypto').scrypt)('pin', 'salt', 16, { p: 3 });
const stat = () => serve('GET /file', () => require('node:fs/promises').stat('.'));
(async () => {
  for (let i = 0; i < 5; i++) await Promise.all([serve('POST /login', () => Promise.all([1, 2, 3, 4].map(hash))), ...Array.from({ length: 12 }, stat)]);
})();`,
    });
    await user.cli(['run', '--', process.execPath, 'service.js'], { env: { UV_THREADPOOL_SIZE: '4' } });
    expect(explain(await load([readFileSync(user.path('timemory-output/profile.json'))])).findings).toContainEqual(
      expect.objectContaining({
        root: ['GET /file'],
        reason: 'threadpool',
        holder: expect.objectContaining({ root: ['POST /login'] }),
      }),
    );
  });

  test('a call is not blamed for the backlog that a held event loop leaves', async () => {
    const user = app({
      // On the real clock, a pause that the system makes in the backlog would be a hold of its own.
      'clock.js': 'let now = 0; performance.now = () => now; globalThis.pass = (ms) => { now += ms; };',
      'service.js': `${SERVICE.split('(async')[0]}
(async () => {
  for (let i = 0; i < 6; i++) {
    await serve('GET /sum', async () => pass(150));
    const backlog = [serve('GET /quick', () => call('select * from news'))];
    for (let j = 0; j < 8; j++) backlog.push(serve('GET /other', async () => pass(5)));
    await Promise.all(backlog);
    await sleep(20).then(() => pass(20));
  }
})();`,
    });
    await user.node(['--require', './clock.js', '--require', 'otel-timemory/register', 'service.js']);
    const { findings } = explain(await load([readFileSync(user.path('timemory-output/profile.json'))]));
    expect(findings.map(({ root }) => root[0])).not.toContain('GET /quick');
    expect(findings[0]).toMatchObject({ kind: 'blocking', root: ['GET /sum'] });
  });

  test.each([[[]], [['--save-traces']], [['--cpu']]])(
    'a quick call is not blamed for a crowded event loop, and slow ones are (%s)',
    async (flags) => {
      const user = app({
        'service.js': `${SERVICE.split('(async')[0]}
const inThread = async () => { const span = tracer.startSpan('query', { kind: 2, attributes: { 'db.statement': 'select * from local' } }); compute(12); span.end(); };
const often = async (name, count, work) => { for (let i = 0; i < count; i++) await serve(name, work).then(() => new Promise(setImmediate)); };
(async () => {
  await often('GET /local', 10, inThread);
  let isLoaded = true;
  for (let i = 0; i < 12; i++) (async () => { while (isLoaded) await often('GET /work', 1, async () => compute(2)); })();
  await Promise.all([often('GET /quick', 8, () => call('select * from news')), often('GET /slow', 5, () => call('select * from report', 400))]);
  isLoaded = false;
})();`,
      });
      await user.cli(['run', ...flags, '--', process.execPath, 'service.js']);
      const { findings } = explain(await load([readFileSync(user.path('timemory-output/profile.json'))]));
      const blamed = findings.filter(({ kind }) => kind === 'bottleneck').map(({ root }) => root[0]);
      expect((await user.laps(undefined, ({ mean }) => mean))['GET /quick']).toBeGreaterThan(10 * MS);
      expect(blamed.sort()).toEqual(['GET /local', 'GET /slow']);
    },
  );

  test('a crowded event loop is said, where it has much of the time of all calls', async () => {
    const user = app({
      'service.js': `${SERVICE.split('(async')[0]}
for (let client = 0; client < 12; client++) (async () => {
  for (let i = 0; i < 10; i++) await serve('GET /quick', () => call('select * from news').then(() => compute(2)));
})();`,
    });
    await user.cli(['run', '--', process.execPath, 'service.js']);
    expect((await user.cli(['explain'])).stdout).toContain('The event loop was so busy');
  });

  test('in a crowded event loop, calls in series are no finding', async () => {
    const user = app({
      'service.js': `${SERVICE.split('(async')[0]}
let isLoaded = true;
for (let i = 0; i < 6; i++) (async () => { while (isLoaded) await serve('GET /work', async () => compute(2)).then(() => new Promise(setImmediate)); })();
(async () => {
  for (let i = 0; i < 6; i++) {
    await serve('GET /series', async () => { for (const table of 'abcd') await call('select * from ' + table); });
  }
  isLoaded = false;
})();`,
    });
    await user.cli(['run', '--', process.execPath, 'service.js']);
    const profile = await load([readFileSync(user.path('timemory-output/profile.json'))]);
    const hasSeries = () => explain(profile).findings.some(({ kind }) => kind === 'series');
    expect(hasSeries()).toBe(false);
    for (const node of profile.tree.nodes) node.crowded = 0;
    expect(hasSeries()).toBe(true);
  });

  test('a hold is found in one of several spans with the same name', async () => {
    const user = app({
      'service.js': `${SERVICE.split('(async')[0]}
(async () => {
  for (let i = 0; i < 6; i++) await serve('GET /who', async () => { for (const ms of [0, 0, 120, 0, 0]) lap('middleware', () => compute(ms)); }).then(() => sleep(5));
})();`,
    });
    await user.cli(['run', '--', process.execPath, 'service.js']);
    const { findings } = JSON.parse((await user.cli(['explain', '-f', 'json'])).stdout);
    expect(findings).toMatchObject([{ kind: 'blocking', path: 'GET /who > middleware' }]);
  });

  test('--no-sources switches waits off', async () => {
    const { findings } = await record('--no-sources');
    expect((await findings('timemory-output')).filter(({ kind }) => /wait|blocking/.test(kind))).toEqual([]);
  });
});
