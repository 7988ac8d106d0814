// What the gate makes of the usual kinds of change, on a real server.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { app, TRACER } from './support/app.mjs';
import { BIN, cli, fixture } from './support/processes.mjs';

const RUNS = 8;

describe('a route', () => {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-test-'));
  beforeAll(() => execFileSync(process.execPath, [fixture('changing-service.js'), folder, RUNS]));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Of one route beside one that both sides have. The limits are wide, so that a busy machine fails nothing. */
  function compare(route, { runs = RUNS, sides = ['before', 'after'], flags = [] } = {}) {
    const [base, head] = sides.map((side) => Array.from({ length: runs }, (_, i) => `${side}-${i}`));
    const others = `^GET /(?!(${route}|wrapped)$)`;
    const wide = ['--threshold', '40%', '--min-share', '2%'];
    return cli(['compare', '--base', ...base, '--head', ...head, '--drop', others, ...wide, ...flags], { cwd: folder });
  }
  async function verdictOn(route, options) {
    const { status, stdout } = await compare(route, { ...options, flags: ['-f', 'json', ...(options?.flags ?? [])] });
    return { status, ...JSON.parse(stdout) };
  }

  test.each([RUNS, 2])('that now fails is a regression, and no gain, in %i runs', async (runs) => {
    expect(await verdictOn('breaks', { runs })).toMatchObject({
      status: 1,
      regressions: [{ kind: 'errors', path: 'GET /breaks', base: 0, head: 1, effects: [] }],
      improvements: [],
    });
  });

  test('that is mended, and now does its work, passes', async () => {
    expect(await verdictOn('mended')).toMatchObject({
      status: 0,
      summary: 'pass: GET /mended fails in 0% of requests, down from 100%',
      findings: { fixed: [{ kind: 'errors' }] },
    });
  });

  test.each([
    ['join', RUNS],
    ['batch', RUNS],
    ['batch', 1],
  ])('whose N+1 became a %s passes in %i runs, and the gain stands beside the prediction', async (route, runs) => {
    const { status, summary, findings, improvements } = await verdictOn(route, { runs });
    expect([status, summary]).toEqual([
      0,
      expect.stringContaining('Fixed: repeated calls (“select * from books where id = ?”)'),
    ]);
    const [{ id, gain, measuredGain, baseLatency, headLatency }] = findings.fixed;
    expect(improvements).toMatchObject([{ kind: 'calls', finding: id }]);
    expect(measuredGain).toBe(baseLatency - headLatency);
    expect(gain).toBeGreaterThan(0.5 * baseLatency);
  });

  test('that is new passes, and is listed with its whole time', async () => {
    const { status, stdout } = await compare('added');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/GET \/added\n {2}new, and only in the head\. It has \d{3} ms of total/),
    ]);
  });

  test('that is new and has an N+1 fails in one run', async () => {
    expect(await verdictOn('added-loop', { runs: 1 })).toMatchObject({
      status: 1,
      regressions: [{ kind: 'calls', path: 'GET /added-loop > pg.query', head: 12 }],
      findings: { new: [{ kind: 'repeated' }] },
    });
  });

  test.each([RUNS, 1])(
    'with a span that is renamed, or one around old work, has not changed in %i runs',
    async (runs) => {
      expect(await verdictOn('renamed', { runs })).toMatchObject({
        status: 0,
        improvements: [],
        findings: {
          fixed: [],
          new: [],
          remaining: expect.arrayContaining([expect.objectContaining({ kind: 'repeated' })]),
        },
      });
    },
  );

  test('with an N+1 through an ORM has one regression, with its line, in every format', async () => {
    const { regressions } = await verdictOn('orm');
    expect(regressions).toMatchObject([
      { kind: 'calls', detail: 'select * from books where id = ?', sources: [{ file: 'repos/books.js' }] },
    ]);
    expect(regressions[0].effects.length).toBeGreaterThan(2);
    for (const format of ['text', 'markdown', 'html']) {
      expect((await compare('orm', { flags: ['-f', format] })).stdout).toMatch(
        /fail: 1 regression.*repos\/books\.js:(7|14).*With it, /s,
      );
    }
  });

  test('whose calls now overlap is told so, and fails the other way round', async () => {
    const [gain] = (await verdictOn('overlap')).improvements;
    expect(gain).toMatchObject({
      kind: 'total',
      reason: expect.stringContaining('Calls that ran in series now overlap'),
    });
    const { regressions } = await verdictOn('overlap', { sides: ['after', 'before'] });
    expect(regressions).toMatchObject([{ kind: 'total', reason: expect.stringContaining('are now in series') }]);
  });

  test('that is faster heads the report, with the cause', async () => {
    const { stdout } = await compare('faster');
    expect(stdout.replaceAll('\n', ' ')).toMatch(
      /^pass: GET \/faster is \d\d% faster \(\d+ ms to [\d.]+ ms\)\. .*“select \* from loans”/,
    );
  });

  test('whose path was removed is within its budget, and a path that neither side has is an error', async () => {
    const withBudget = (path) => {
      writeFileSync(join(folder, 'budget.json'), JSON.stringify([{ path, calls: 12 }]));
      return compare('batch', { runs: 1, flags: ['--budget', 'budget.json'] });
    };
    expect(await withBudget('GET /batch > pg.query')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('path removed'),
    });
    expect(await withBudget('GET /batch > pg.querry')).toMatchObject({ status: 2 });
  });
});

test("under CI, each side of --run has its own revision or none, and not the job's", async () => {
  const program = app({ 'main.js': `${TRACER} lap('work');` });
  const flags = ['--repeat', '1', '--warmup', '0', '-f', 'json'];
  const { stdout } = await program.cli(
    ['compare', '--run', 'node main.js', 'TIMEMORY_REVISION=v2 node main.js', ...flags],
    {
      env: { GITHUB_SHA: 'abcdef1234', TIMEMORY_REVISION: 'job' },
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ baseRevision: null, headRevision: 'v2' });
});

test('the summary says which findings are fixed or new since the run before in its folder', async () => {
  const program = app({
    'main.js': `${TRACER}
      const queries = Number(process.env.QUERIES), at = (ms) => [1790000000, ms * 1e6];
      for (let request = 0; request < 10; request++) {
        const root = tracer.startSpan('GET /books', { kind: 1, startTime: at(0) });
        for (let i = 0; i < queries; i++) {
          const options = { kind: 2, startTime: at(2 * i), attributes: { 'db.statement': 'select a from t where id = ' + i } };
          tracer.startSpan('query', options, api.trace.setSpan(api.ROOT_CONTEXT, root)).end(at(2 * i + 2));
        }
        root.end(at(2 * queries + 1));
      }`,
  });
  const run = async (QUERIES) =>
    (await program.node([BIN, 'run', '--', 'node', 'main.js'], { env: { QUERIES } })).stderr;
  const finding = 'repeated calls (“select a from t where id = ?”). GET /books went from';
  expect(await run('12')).not.toContain('run before');
  expect(await run('12')).not.toContain('run before');
  expect(await run('1')).toContain(`since the run before, 1 finding fixed\nFixed: ${finding} 25.0 ms to 3.00 ms.\n`);
  expect(await run('12')).toContain(`1 finding new\nNew: ${finding} 3.00 ms to 25.0 ms.\n`);
  const path = program.path('timemory-output/metadata.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"routes": [', '"routes": [7,'));
  expect(await run('1')).toMatch(/^otel-timemory: wall_clock/);
});

test('a wait that goes with the load is not called fixed', async () => {
  const program = app({
    'main.js': `${TRACER}
      const { setTimeout: sleep } = require('node:timers/promises');
      const [rounds, hogs, turns] = process.argv.slice(2).map(Number);
      const serve = (name, work) => tracer.startActiveSpan(name, { kind: 1, root: true }, (span) => work().finally(() => span.end()));
      let last = Promise.resolve();
      const inTurn = (work) => (turns ? (last = last.then(work)) : work());
      const query = async (ms) => {
        const span = tracer.startSpan('query', { kind: 2, attributes: { 'db.statement': 'select a from t' + ms } });
        span.end(await sleep(ms));
      };
      (async () => {
        for (let i = 0; i < rounds; i++) {
          await Promise.all([hogs && serve('GET /hog', () => inTurn(() => query(150))), sleep(5).then(() => serve('GET /victim', () => inTurn(() => query(1))))]);
        }
      })();`,
  });
  const run = async (output, ...args) =>
    (await program.cli(['run', '-o', output, '--', 'node', 'main.js', ...args])).stderr.replace(/\s+/g, ' ');
  await run('before', 6, 1, 1);
  const after = (...args) => {
    cpSync(program.path('before'), program.path(args.join('')), { recursive: true });
    return run(args.join(''), ...args);
  };
  expect(await after(6, 1, 0)).toMatch(/Fixed: wait \(queue\)\. GET \/victim went from/);
  expect(await after(6, 0, 1)).toMatch(/Gone: wait \(queue\)\. .*?, but GET \/hog had 0 requests, against 6 before\./);
  expect(await after(2, 1, 0)).toMatch(
    /Gone: wait \(queue\)\. .*?, but GET \/victim had 2 requests, against 6 before\./,
  );
});
