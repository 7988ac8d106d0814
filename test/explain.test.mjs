import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain } from '../packages/core/src/findings/index.ts';
import { sharedData } from './support/outside.mjs';
import { BIN, cli, node, ROOT, scratch, start } from './support/processes.mjs';
import { seeded } from './support/random.mjs';
import { HOSTILE_NAMES } from './support/reports.mjs';
import { PLANTED } from './support/shop.mjs';
import { assemble, filesOf, jaeger, otlp, protobuf, zipkin } from './support/traces.mjs';
import { at, timemory, traced } from './support/tracing.mjs';

const MS = 1e6;
const findingsIn = async (run, ...args) => JSON.parse((await run(['explain', ...args, '-f', 'json'])).stdout).findings;

const capture = sharedData('shop/shop.otlp.jsonl.gz');
describe.skipIf(!capture)('the shop capture', () => {
  test('gives its planted problems, each once, and nothing else', async () => {
    const findings = await findingsIn(cli, capture, '--by', 'tenant.id');
    expect(findings).toEqual(expect.arrayContaining(PLANTED));
    expect(findings).toHaveLength(PLANTED.length);
    expect(findings.find(({ kind }) => kind === 'errors').text).toContain('20 of 100 requests: 10 with 23505');
    const header = await findingsIn(cli, capture, '--by', 'http.request.header.x-tenant', '--focus', '/search');
    expect(header.map(({ root }) => root)).toEqual(['GET /search [http.request.header.x-tenant=globex]']);
  });

  test('has a command for each finding, which shows its evidence', { timeout: 120_000 }, async () => {
    const folder = join(scratch(), "it's here");
    await cli(['merge', capture, '-o', folder]);
    const findings = await findingsIn(cli, folder);
    expect(findings).toHaveLength(PLANTED.length);
    for (const { command, root, detail } of findings) {
      const line = command.replace('otel-timemory', `"${process.execPath}" "${BIN}"`);
      const { stdout, status } = await start('sh', ['-c', line], { env: { COLUMNS: '250' } }).done;
      expect([status, stdout]).toEqual([0, expect.stringContaining(root)]);
      expect(stdout).toContain(detail?.slice(0, 25) ?? root);
    }
  });
});

const hotrod = sharedData('traces/otlp/hotrod-serial.json');
test.skipIf(!hotrod)("hotrod's calls in series are named, from its one trace", async () => {
  const [first] = await findingsIn(cli, hotrod);
  expect(first.text).toMatch(/\/route” 10 times per request, one after another.* a single trace/);
});

test('the example opens with three findings, on one screen', async () => {
  const output = scratch();
  const { stderr } = await node([join(ROOT, 'examples/http-service/main.js')], {
    cwd: ROOT,
    // On a slow machine, several clients would mostly wait behind one another.
    env: { COLUMNS: '120', TIMEMORY_OUTPUT_PATH: output, CLIENTS: '1', REQUESTS: '320' },
  });
  const profile = await timemory.readProfile(output);
  const findings = timemory.explain(profile);
  expect(stderr.match(/^\d\. \S+ \S+ \S+/gm)).toEqual(
    findings.slice(0, 3).map(({ text }, i) => `${i + 1}. ${text.split(' ', 3).join(' ')}`),
  );
  expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
  // On a machine that is so busy that a query of 2 ms takes 8, the plain routes have true bottlenecks too.
  const isBusy = profile.nodes().find(({ label }) => label === 'SELECT users').mean > 8 * MS;
  const planted = findings.filter(({ kind }) => !(isBusy && kind === 'bottleneck')).slice(0, 3);
  expect(planted.map(({ text }) => text).sort()).toEqual([
    expect.stringMatching(/^GET \/catalog runs .*reviews.* 12 times per request/),
    expect.stringMatching(/^GET \/dashboard makes 3 different calls one after another/),
    expect.stringMatching(/^GET \/products\/:id takes .* offers/),
  ]);
});

const query = (text) => ({ kind: 2, attributes: { 'db.system': 'postgresql', 'db.statement': text } });
/** A request that runs one statement so many times in series. */
const loop = (trace, name, count, ms, text = 'select a from t where b = ?') => [
  { trace, id: 1, name, kind: 1, start: 0, end: count * ms * MS },
  ...Array.from({ length: count }, (_, i) => ({
    trace,
    id: 2 + i,
    parent: 1,
    name: 'query',
    start: i * ms * MS,
    end: (i + 1) * ms * MS,
    ...query(text),
  })),
];

test('a cost is the latency at stake over all calls, and every format gives the same', async () => {
  const spans = [1, 2, 3].flatMap((trace) => loop(trace, 'GET /', 6, 10));
  for (const file of filesOf(otlp(spans), protobuf(spans), jaeger(spans), zipkin(spans))) {
    expect(await findingsIn(cli, file)).toMatchObject([
      {
        kind: 'repeated',
        root: 'GET /',
        path: 'GET / > query',
        detail: 'select a from t where b = ?',
        cost: 180 * MS,
        latency: 60 * MS,
        gain: 50 * MS,
      },
    ]);
  }
});

/** Fifty requests, of which each fifth is slow. `children` gives each child's start, end and fields, in milliseconds. */
const requests = (durationOf, children) =>
  Array.from({ length: 50 }, (_, i) => [
    { trace: i + 1, id: 1, name: 'GET /', kind: 1, start: 0, end: durationOf(i % 5 === 0) * MS },
    ...children(i % 5 === 0).map(([start, end, fields], j) => ({
      ...{ trace: i + 1, id: 2 + j, parent: 1, name: 'call', start: start * MS, end: end * MS },
      ...fields,
    })),
  ]).flat();

/** What the command of a finding prints. */
const evidenceOf = async ({ command }) =>
  (await start('sh', ['-c', command.replace('otel-timemory', `"${process.execPath}" "${BIN}"`)]).done).stdout;

describe('a query that outlasts some requests', () => {
  const withQuery = (durationOf, endOf) =>
    findingsIn(cli, ...filesOf(otlp(requests(durationOf, (slow) => [[1, endOf(slow), query('select a from t')]]))));

  test('is their tail, and no fault of the handler, when a client gave up on it', async () => {
    const findings = await withQuery(
      (slow) => (slow ? 100 : 7),
      (slow) => (slow ? 300 : 6),
    );
    expect(findings).toMatchObject([
      {
        kind: 'tail',
        detail: 'select a from t',
        cost: 930 * MS,
        text: expect.stringMatching(/still running.*timeout/),
      },
    ]);
    expect(await evidenceOf(findings[0])).toMatch(/^GET \/, 100 ms/);
  });

  test('is background in just those requests when they did not wait', async () => {
    const findings = await withQuery(
      (slow) => (slow ? 3 : 7),
      (slow) => (slow ? 303 : 6),
    );
    expect(findings).toMatchObject([
      { kind: 'background', text: expect.stringMatching(/10 times in 50 requests.* 300 ms more\. No request waits/) },
    ]);
    expect(await evidenceOf(findings[0])).toMatch(/^GET \/, 3\.00 ms/);
  });

  test('may have been given up on when every request idles until its end', async () => {
    expect(
      await withQuery(
        () => 100,
        () => 300,
      ),
    ).toMatchObject([
      { kind: 'background', text: expect.stringMatching(/200 ms more per request.* a timeout, or a client that left/) },
    ]);
  });
});

test('a gap that few requests have says so, and shows one of them', async () => {
  const spans = requests(
    (slow) => (slow ? 108 : 9),
    () => [[0, 8, query('select a from t')]],
  );
  const [finding] = await findingsIn(cli, ...filesOf(otlp(spans.slice(0, 30))));
  expect(finding).toMatchObject({ kind: 'gap', text: expect.stringContaining('a typical one spends 1.00 ms there') });
  expect(await evidenceOf(finding)).toMatch(/^GET \/, 108 ms/);
});

test("a tail's evidence is of the requests that the finding calls slow", async () => {
  const spans = requests(
    (slow) => (slow ? 100 : 5),
    (slow) => (slow ? [[0, 95, query('select a from t')]] : []),
  );
  spans[0].end = 200 * MS;
  const [file] = filesOf(otlp(spans));
  const [finding] = await findingsIn(cli, file);
  expect(finding.text).toMatch(/^GET \/ takes 110 ms in its slowest 20%/);
  expect(await evidenceOf(finding)).toMatch(/^GET \/ +5\.00 ms +110 ms .* 40 +10$/m);
  expect(await cli(['report', file, '--view', 'tail', '--slow-from', '1s'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no request took that long'),
  });
});

test.each([
  ['in a pipeline', 'PIPELINE get', () => 0, []],
  ['at once', 'get', () => 0, []],
  ['of another store, at once', 'GetItem', () => 0, ['repeated']],
  ['one after another', 'get', (i) => i, ['repeated']],
])('twenty commands %s', (_, operation, startOf, kinds) => {
  const system = operation === 'GetItem' ? 'aws.dynamodb' : 'redis';
  const fields = { kind: 2, attributes: { 'db.system.name': system, 'db.operation.name': operation } };
  const commands = Array.from({ length: 20 }, (_, i) => [startOf(i), startOf(i) + 1, fields]);
  const { findings } = explain(
    assemble(
      requests(
        () => startOf(19) + 1,
        () => commands,
      ),
    ),
  );
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

test('a fetch that timed out is named so, and not by its code', () => {
  const failed = { error: true, kind: 2, attributes: { 'url.full': 'http://prices/all', 'error.type': '23' } };
  const spans = requests(
    () => 5,
    () => [[0, 5, failed]],
  ).map((span) => ({ ...span, error: true }));
  expect(explain(assemble(spans)).findings[0].claim).toContain('50 with TimeoutError in “call”');
});

test.each([
  [
    'a slow route with no traced call',
    requests(
      () => 60,
      () => [],
    ),
    [],
    /GET \/ spends 60\.0 ms of its 60\.0 ms in no span, with no statement or URL/,
  ],
  ['start-up alone', [{ trace: 1, id: 1, name: 'dns.lookup', start: 0, end: MS }], [], /No span serves a request/],
  ['a mistyped attribute', loop(1, 'GET /', 1, 1), ['--by', 'tenantid'], /No span had the attribute tenantid/],
])('with no finding for %s, it says why', async (_, spans, flags, why) => {
  const { stdout } = await cli(['explain', ...filesOf(otlp(spans)), ...flags]);
  expect(stdout).toMatch(/^Nothing stands out|^There is no request/);
  expect(stdout).toMatch(why);
});

test('the trace of a finding is its own root, where a caller has the same id', async () => {
  const spans = [1, 2, 3].flatMap((trace) => [
    { trace, id: 1, name: 'GET /outer', kind: 1, start: 0, end: 5 * MS },
    { trace, id: 3, parent: 2, name: 'GET /inner', kind: 1, start: 0, end: MS, error: true },
  ]);
  const [finding] = await findingsIn(cli, ...filesOf(otlp(spans)));
  expect(await evidenceOf(finding)).toMatch(/^GET \/inner, 1\.00 ms/);
});

test("a timer that one request has started is counted as a whole, and shown in the route's table", () => {
  const { processor, open } = traced();
  const roots = Array.from({ length: 10 }, (_, i) => open('GET /', undefined, i * MS, { kind: 1 }));
  for (const [i, root] of roots.entries()) root.end(at((i + 1) * MS));
  // So that the traces are settled before the timer fires.
  for (let i = 0; i < 1100; i++) open('other', undefined, 0).end(at(1));
  for (let i = 1; i <= 20; i++) open('tick', roots[0], 100 * i * MS).end(at((100 * i + 30) * MS));
  expect(explain(processor.snapshot()).findings).toMatchObject([
    { claim: 'GET / starts “tick” 20 times after its response, for 600 ms in all.', evidence: { view: 'tree' } },
  ]);
});

test.each([
  ['brpop', []],
  ['get', ['bottleneck']],
])('a consumer that waits in %s', (operation, kinds) => {
  const fields = { kind: 2, attributes: { 'db.system.name': 'redis', 'db.operation.name': operation } };
  const { findings } = explain(
    assemble(
      requests(
        () => 100,
        () => [[0, 99, fields]],
      ),
    ),
  );
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

test('findings are ranked by their gain over all requests, whatever their kind', () => {
  const often = Array.from({ length: 10 }, (_, i) => loop(i + 1, 'GET /often', 5, 5));
  const spans = [...often.flat(), ...loop(11, 'GET /once', 5, 45), ...loop(12, 'GET /one', 1, 190, 'select c from u')];
  expect(
    explain(assemble(spans)).findings.map(({ root, gain, requests }) => [...root, (gain * requests) / MS]),
  ).toEqual([
    ['GET /often', 200],
    ['GET /one', 190],
    ['GET /once', 180],
  ]);
});

test('with nothing to report it says so, and says what it could not look at', async () => {
  const [file] = filesOf(otlp(loop(1, 'GET /', 1, 1)));
  expect(await cli(['explain', file])).toMatchObject({
    status: 0,
    stdout: 'Nothing stands out in 1 request on 1 root path.\n',
  });
  const old = await cli(['explain', join(ROOT, 'test/data/formats/1.json')]);
  expect(old.stdout).toMatch(/cannot be explained, since .* no critical time/s);
});

test('hostile labels and details stay text in every format', async () => {
  const spans = HOSTILE_NAMES.flatMap((name, i) =>
    loop(i + 1, name, 6, 10, `select "${name.replace(/["\\]/g, '')}" from t`),
  );
  const [file] = filesOf(otlp(spans));
  for (const command of [
    ['explain', '--all'],
    ['report', '--all'],
    ['report', '--view', 'trace'],
  ]) {
    for (const format of ['text', 'markdown', 'json']) {
      const { stdout, status } = await cli([...command, file, '-f', format]);
      expect([status, /[^\P{Cc}\n]|\u202e/u.exec(stdout)]).toEqual([0, null]);
      if (format !== 'text') expect(stdout.replace(/^ {4}.*/gm, '')).not.toMatch(/(?<!\\)<\w/);
    }
  }
});

test('no value from a statement, a command, a URL or a message reaches any file', async () => {
  const random = seeded(5);
  const letters = () => Array.from({ length: 6 }, () => 'abcdefghijklmnop'[random.int(16)]).join('');
  const mark = () => `zqx${letters()}`;
  const literals = {
    postgresql: [
      (m) => `E'a\\'${m}'`,
      (m) => `$$${m}$$`,
      (m) => `$q$ ' ${m} $q$`,
      (m) => `U&'${m}'`,
      (m) => `1 /* /* */ ${m} */`,
    ],
    mysql: [(m) => `"${m}"`, (m) => `"a\\" ${m}"`, (m) => `'a\\' ${m}'`, (m) => `1 # ${m}\n`, (m) => `_utf8'${m}'`],
    sqlite: [(m) => `"${m}"`, (m) => `"a"" ${m}"`],
    mssql: [(m) => `N'${m}'`, (m) => `"${m}"`],
    oracle: [(m) => `q'[it's ${m}]'`, (m) => `nq'!' ${m}!'`],
    spanner: [(m) => `'''a' ${m}'''`, (m) => `"""a" ${m}"""`, (m) => `r"${m}"`],
    cassandra: [(m) => `{'a': '${m}'}`, (m) => `1 // ${m}\n`],
  };
  const common = [
    (m) => `'${m}'`,
    (m) => `'a'' ${m}'`,
    (m) => `1 -- ${m}\n`,
    (m) => `1 /* ${m} */`,
    () => '73737373',
    () => '0x73737373',
  ];
  const statement = () => {
    const system = random.pick(Object.keys(literals));
    const value = () => random.pick([...literals[system], ...common])(mark());
    const text = `select a from t where b = ${value()} and c in (${value()}, ${value()}) ${' '.repeat(random.pick([0, 4020]))}and d = ${value()}`;
    return {
      'db.system': random() < 0.9 ? system : undefined,
      'db.statement': text.slice(0, random() < 0.3 ? random.int(text.length) : undefined),
    };
  };
  const calls = [
    statement,
    statement,
    statement,
    () => ({
      'db.system': 'redis',
      'db.statement': `${random.pick(['set', 'SELECT', 'auth'])} ${mark()} from ${mark()}`,
    }),
    () => ({ 'db.system': 'mongodb', 'db.operation': 'find', 'db.statement': `{"${mark()}":"${mark()}"}` }),
    () => ({
      'url.full': `http://${mark()}:${mark()}@h/${random.pick([...'abcdefgh'])}/${mark()}/in/${mark()}?${mark()}#${mark()}`,
    }),
    () => ({ 'http.url': `http://h/${mark()}1/${mark()}.png` }),
  ];
  const outputPath = scratch();
  const { processor, open } = traced({ autoOutput: true, coutOutput: false, outputPath });
  // Each call has a path and a band of its own, so that no cap hides a value.
  for (let i = 0; i < 1500; i++) {
    const root = open(`route ${i % 300}`, undefined, 0, { kind: 1, attributes: { 'url.path': `/${mark()}` } });
    const call = open('call', root, 0, { kind: 2, attributes: random.pick(calls)() });
    if (random() < 0.3) call.setStatus({ code: 2, message: mark() }).recordException(new TypeError(mark()));
    for (const span of [call, root]) span.end(at(MS * 2 ** Math.floor(i / 300)));
  }
  await processor.forceFlush();
  for (const name of ['page.html', 'rows.json']) await cli(['report', outputPath, '-o', join(outputPath, name)]);
  const files = readdirSync(outputPath, { recursive: true }).map((name) => join(outputPath, name));
  const text = files.map((file) => (statSync(file).isFile() ? readFileSync(file, 'utf8') : '')).join();
  expect(text.match(/.{0,60}(zqx|73737373).{0,20}/g)).toBeNull();
  const details = [...(await timemory.readProfile(outputPath)).nodes()].flatMap((each) =>
    each.details.map(({ value }) => value),
  );
  expect(details).toEqual(
    expect.arrayContaining([
      'h/a/*/*/*',
      'TypeError',
      'auth',
      'find',
      'select a from t where b = ? and c in (?) and d = ?',
    ]),
  );
});

test.each([30, 200])('the gain of %i queries at once holds their wait for a pool of ten', (count) => {
  const calls = Array.from({ length: count }, (_, i) => {
    const turn = (1 + Math.floor(i / 10) * 10) * MS;
    return [
      { id: 2 + 2 * i, parent: 1, name: 'pg-pool.connect', kind: 2, start: i * 1000, end: turn },
      {
        id: 3 + 2 * i,
        parent: 1,
        name: 'query',
        start: turn,
        end: turn + 10 * MS,
        ...query('select a from t where b = ?'),
      },
    ];
  });
  const spans = [{ id: 1, name: 'GET /', kind: 1, start: 0, end: (count + 1) * MS }, ...calls.flat()];
  const [{ kind, latency, gain }] = explain(assemble(spans)).findings;
  // One query is left, of 10 ms, after a wait of 1 ms.
  expect([kind, (latency - gain) / MS]).toEqual(['repeated', expect.closeTo(10.5, -0.6)]);
});

test('a call that was slow beside the bottleneck in the cold first request alone does not hide the gain', () => {
  const spans = Array.from({ length: 30 }, (_, i) => {
    const [trace, end, beside] = i === 0 ? [1, 125 * MS, 110 * MS] : [1 + i, 120 * MS, 50 * MS];
    return [
      { trace, id: 1, name: 'GET /home', kind: 1, start: 0, end },
      { trace, id: 2, parent: 1, name: 'query', start: 0, end, ...query('select * from offers') },
      { trace, id: 3, parent: 1, name: 'query', start: MS, end: beside, ...query('select * from prices') },
    ];
  }).flat();
  const [{ kind, detail, gain }] = timemory.explain(assemble(spans));
  expect([kind, detail]).toEqual(['bottleneck', 'select * from offers']);
  expect(Math.abs(gain - 68 * MS)).toBeLessThan(5 * MS);
});
