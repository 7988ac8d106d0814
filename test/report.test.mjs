import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Profile } from 'pprof-format';
import stringWidth from 'string-width';
import { beforeAll, describe, expect, test } from 'vitest';
import { formatQuantity } from '../packages/core/src/index.ts';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { sharedData } from './support/outside.mjs';
import { BIN, cli, scratch, start } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';
import { HOSTILE_NAMES, hostileProfile, MS, placesProfile, profileFrom, shopProfile } from './support/reports.mjs';

function saved(profile) {
  const folder = scratch();
  writeFileSync(join(folder, 'profile.json'), profileJson(profile));
  return folder;
}

/** Runs in the input's folder, at the default width. */
const report = (folder, ...args) => cli(['report', '.', ...args], { cwd: folder, env: { COLUMNS: '' } });

async function rowsOf(...args) {
  const { stdout, stderr } = await cli(['report', ...args, '-f', 'json']);
  return { stderr, rows: Object.fromEntries(JSON.parse(stdout).rows.map((row) => [row.path, row])) };
}

const manyPaths = (count) =>
  profileOf(
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`日本語 ${'名'.repeat(i % 50)}${i}`, [MS + i]])),
  );

test('the default report', async () => {
  const { status, stdout, stderr } = await report(saved(shopProfile()));
  expect([status, stderr]).toEqual([0, '']);
  expect(`\n${stdout}`).toMatchInlineSnapshot(`
    "
    wall_clock, 485 spans on 8 paths
    path         service  calls  /root    total    /root     self  self%      p50      p99  errors
    GET /users   web         10      1   1.00 s   100 ms  1.00 ms   0.0%   100 ms   100 ms
    └ … handler  web         10      1   997 ms  99.7 ms   177 ms   7.7%  99.7 ms  99.7 ms
      └ query    web        400     40   820 ms  82.0 ms   820 ms  35.6%  1.99 ms  3.99 ms
    GET /cart    web         10      1   500 ms  50.0 ms   100 ms   4.3%  50.0 ms  50.0 ms       2
    └ price      pricing     30      3   1.20 s   120 ms   1.20 s  52.1%  40.0 ms  40.0 ms
    GET /health  web          5      1  5.00 ms  1.00 ms  5.00 ms   0.2%  1.00 ms  1.00 ms
    6 of 8 rows, with 99.9% of all self time. … marks spans left out. --all shows every row.
    "
  `);
});

test('text gives the time range and the rate of each root, and only the notes that concern its rows', async () => {
  const start = Date.UTC(2026, 2, 1, 10);
  const sources = [0, 60_000].map((ms) => ({
    run: `r${ms}`,
    rank: 0,
    start: start + ms,
    end: start + ms + 2000,
    threads: 1,
  }));
  const folder = saved(
    profileFrom(
      [
        { path: ['a'], laps: [MS, MS] },
        { path: ['leak'], open: [MS] },
      ],
      { sources },
    ),
  );
  const { stdout } = await report(folder);
  expect(stdout).toMatch(
    /Recorded for 4.00 s, from 2026-03-01 10:00:00 to 10:01:02 UTC.\npath +calls +\/s .*\na +2 +0.5 /,
  );
  expect(stdout).toContain('1 span unfinished');
  expect((await report(folder, '--focus', 'a')).stdout).not.toContain('unfinished');
});

test('text fits the width and 40 lines, unless a flag says how much to show', async () => {
  const folder = saved(manyPaths(100));
  const narrow = (await cli(['report', folder], { env: { COLUMNS: '70' } })).stdout.trimEnd().split('\n');
  expect(narrow.length).toBeOneOf([39, 40]);
  expect(Math.max(...narrow.map((line) => stringWidth(line)))).toBe(70);
  for (const [flag, count] of [
    ['--all', 100],
    ['--top=3', 3],
    ['--min-share=0.5%', 100],
  ]) {
    expect((await report(folder, flag)).stdout.match(/^日本語/gm)).toHaveLength(count);
  }
});

test('JSON has every row in raw units, and CSV the same', async () => {
  const folder = saved(shopProfile());
  const { rows } = await rowsOf(folder);
  expect(Object.keys(rows)).toHaveLength(8);
  expect(rows['GET /cart > price']).toEqual({
    ...{ path: 'GET /cart > price', label: 'price', depth: 1, services: ['pricing'], rank: null, thread: null },
    ...{ calls: 30, callsPerRoot: 3, total: 1200 * MS, totalPerRoot: 120 * MS, self: 1200 * MS },
    ...{ selfShare: expect.closeTo(1200 / 2305), mean: 40 * MS, min: 40 * MS, max: 40 * MS },
    ...{ p50: 40 * MS, p90: 40 * MS, p99: 40 * MS, errors: 0, unfinished: 0, slowestTraceId: null },
    ...{
      critical: null,
      backgroundCalls: null,
      afterRoot: null,
      selfBefore: null,
      selfAfter: null,
      criticalTotal: null,
      details: null,
      sources: [],
    },
  });
  const [header, ...lines] = (await report(folder, '-f', 'csv')).stdout.trimEnd().split('\n');
  const cells = (row) =>
    Object.values(row)
      .slice(0, -2)
      .toSpliced(21, 0, 'ns')
      .map((value) => (value === null ? '' : typeof value === 'number' ? value : `"${value}"`));
  expect(header).toBe(Object.keys(rows['GET /cart']).slice(0, -2).toSpliced(21, 0, 'unit').join());
  expect(lines).toEqual(Object.values(rows).map((row) => cells(row).join()));
});

test('the flags reach the view', async () => {
  const folder = saved(placesProfile());
  const totals = async (...args) =>
    Object.values((await rowsOf(folder, ...args)).rows).map((row) => [row.label, row.total]);
  expect(await totals('--thread', '1')).toEqual([['job', 20 * MS]]);
  expect(await totals('--rank', '0', '--depth', '1')).toEqual([['job', 30 * MS]]);
  expect(await totals('--component', 'tokens', '--view', 'flat', '--sort', 'name')).toEqual([
    ['ask', 700],
    ['job', 700],
  ]);
  expect((await report(folder, '--no-collapse-processes')).stdout).toMatch(/job \[process 1\].*job \[process 0\]/s);
});

test("timemory and cdash give the processor's own output", async () => {
  const folder = saved(shopProfile());
  const merged = await cli(['merge', '.', '-o', 'out', '--dart-output'], { cwd: folder });
  expect((await report(folder, '-f', 'timemory')).stdout).toBe(readFileSync(join(folder, 'out/wall.txt'), 'utf8'));
  const measurements = merged.stdout.match(/<DartMeasurement .*\n/g);
  expect(measurements).toHaveLength(8);
  expect((await report(folder, '-f', 'cdash')).stdout).toBe(measurements.join(''));
  expect((await report(folder, '-f', 'cdash', '--focus', 'cart', '--depth', '1')).stdout).toBe(
    '<DartMeasurement type="numeric/double" name="WALL//GET /cart//sec">0.5</DartMeasurement>\n',
  );
});

test.each([
  ['text', ['</script><img', '=1+1', 'a;b', 'x | y', 'two\\nlines', '\\u001b[31mred\\u009b2J']],
  ['timemory', ['</script><img', '=1+1', 'two\\nlines']],
  ['markdown', ['\\</script>\\<img', 'x \\| y', 'two\\\\nlines', '\\[link\\]']],
  ['csv', [`,"'=1+1",`, `,"'@SUM(A1)",`, ',"a;b",', ',"two\\nlines",', ',"""quoted"", with \\",']],
  ['json', ['\\u003c/script>', '\\u001b[31mred\\u009b2J']],
  ['cdash', ['&lt;/script&gt;&lt;img', '&quot;quoted&quot;', 'two\\nlines']],
])('hostile names stay text in %s', async (format, expected) => {
  const { stdout } = await report(saved(hostileProfile()), '-f', format);
  for (const text of expected) expect(stdout).toContain(text);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  if (format === 'json')
    expect(JSON.parse(stdout).rows.map((row) => row.label)).toEqual(['root', ...HOSTILE_NAMES.toReversed()]);
});

describe('-o', () => {
  test.each([
    ['r.txt', /^wall_clock, /],
    ['r.md', /^### wall/],
    ['r.CSV', /^path,label,/],
    ['r.json', /^\{"view":"tree"/],
    ['r.speedscope.json', /^\{"\$schema"/],
    ['r.folded', /^GET \/users 1000000\n/],
    ['r.pb.gz', /^.\x8b/],
    ['new/r.html', /^<!doctype html>/],
  ])('%s chooses its format', async (name, start) => {
    const folder = saved(shopProfile());
    expect(await report(folder, '-o', name)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(join(folder, name), 'latin1')).toMatch(start);
  });

  test('writes through a link', async () => {
    const folder = saved(shopProfile());
    symlinkSync('target', join(folder, 'link'));
    await report(folder, '-o', 'link', '-f', 'csv');
    expect(readFileSync(join(folder, 'target'), 'utf8')).toMatch(/^path,/);
  });
});

test.each([
  ['-o profile.json', 'profile.json is an input, and the report would replace it'],
  ['-o r.xyz', 'cannot tell the format from the name r.xyz; add --format'],
  ['-o . -f text', 'cannot write .: illegal operation on a directory'],
  ['-f pdf', 'Allowed choices are text, timemory, markdown'],
  ['-f html --top 3', '--top does not apply to --format html'],
  ['--view critical', 'the profile has no critical time'],
  ['--view flat -f folded', '--view flat does not apply to --format folded'],
  ['--top 0', 'expected a whole number of at least 1'],
  ['--min-share 120', 'expected a percentage from 0 to 100'],
  ['--min-share 57', 'no path has 57% of the whole'],
  ['--focus nothing', 'no path matches "nothing"'],
  ['--focus nothing -f html', 'no path matches "nothing"'],
  ['--thread 1', 'record with TIMEMORY_COLLAPSE_THREADS=OFF'],
])('%s is refused', async (args, message) => {
  const { status, stdout, stderr } = await report(saved(shopProfile()), ...args.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('a closed pipe ends quietly', async () => {
  const { child, done } = start(process.execPath, [BIN, 'report', saved(manyPaths(5000)), '-f', 'csv']);
  child.stdout.once('data', () => child.stdout.destroy());
  const { status, stderr, stdout } = await done;
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n').length).toBeLessThan(5000);
});

describe('rules', () => {
  /** Two overlapping children, of 60 and 50 ns, cover 70 of their parent's 100. */
  function trace() {
    const span = (id, parent, name, start, end, attributes) => ({
      ...{ traceId: '1'.repeat(32), spanId: id.repeat(16), parentSpanId: parent.repeat(16), name, attributes },
      ...{ startTimeUnixNano: String(1000 + start), endTimeUnixNano: String(1000 + end) },
    });
    const spans = [
      span('1', '', 'GET /users/7', 0, 100),
      span('2', '1', 'middleware', 0, 60),
      span('3', '2', 'query', 10, 30, [{ key: 'db.rows', value: { intValue: '12' } }]),
      span('4', '1', 'cache', 20, 70),
    ];
    const file = join(scratch(), 'trace.json');
    writeFileSync(file, JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
    return file;
  }
  const selfOf = ({ rows }) => Object.fromEntries(Object.values(rows).map(({ path, self }) => [path, self]));
  const rules = ['--rename', '/\\d+=>/:id', '--hide', '^middleware'];

  test('are exact on a trace file', async () => {
    const hidden = await rowsOf(trace(), ...rules);
    expect(selfOf(hidden)).toEqual({
      'GET /users/:id': 40,
      'GET /users/:id > cache': 50,
      'GET /users/:id > query': 20,
    });
    expect(hidden.stderr).toBe('');
    expect(selfOf(await rowsOf(trace(), '--drop', 'middle'))).toEqual({
      'GET /users/7': 50,
      'GET /users/7 > cache': 50,
    });
  });

  test('say what is approximate on a stored profile', async () => {
    const folder = scratch();
    await cli(['merge', trace(), '-o', folder]);
    const hidden = await rowsOf(folder, ...rules);
    expect(selfOf(hidden)).toEqual({
      'GET /users/:id': 70,
      'GET /users/:id > cache': 50,
      'GET /users/:id > query': 20,
    });
    expect(hidden.stderr).toMatch(/self time, which is too high where/);
  });

  test('say so when they leave nothing', async () => {
    expect((await report(saved(shopProfile()), '--drop', 'GET')).stderr).toContain('rules left no span');
  });

  test('--component reads an attribute from a trace file', async () => {
    expect((await rowsOf(trace(), '--component', 'attribute:db.rows')).rows['GET /users/7'].total).toBe(12);
  });
});

const CAPTURE = sharedData('capture');

describe.skipIf(!CAPTURE)('the joined capture', () => {
  const inputs = () => ['frontend', 'backend'].map((name) => join(CAPTURE, `${name}.otlp.jsonl`));
  const expected = () => JSON.parse(readFileSync(join(CAPTURE, 'joined.expected.json'), 'utf8')).paths;

  test('fits 40 lines of 120 columns, and shows the paths with the most self time', async () => {
    const { stdout } = await cli(['report', ...inputs()], { env: { COLUMNS: '' } });
    const lines = stdout.trimEnd().split('\n');
    expect(lines.length).toBeLessThanOrEqual(40);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(120);
    for (const { path, selfNs } of expected()
      .sort((a, b) => b.selfNs - a.selfNs)
      .slice(0, 12)) {
      const self = ` ${formatQuantity(selfNs, 'ns')} `;
      const name = path.at(-1) === 'GET' ? 'GET' : path.at(-1).slice(-10);
      expect(
        lines.some((line) => line.includes(name) && line.includes(self)),
        path.join(' > '),
      ).toBe(true);
    }
  });

  test('has the same totals in pprof', async () => {
    const file = join(scratch(), 'capture.pprof');
    await cli(['report', ...inputs(), '-o', file]);
    const { sample } = Profile.decode(gunzipSync(readFileSync(file)));
    const sum = (items, pick) => items.reduce((total, item) => total + Number(pick(item)), 0);
    expect([sum(sample, ({ value }) => value[0]), sum(sample, ({ value }) => value[2])]).toEqual([
      sum(expected(), ({ count }) => count),
      sum(expected(), ({ selfNs }) => selfNs),
    ]);
  });
});

const SHOP = sharedData('shop');

describe.skipIf(!SHOP)('the shop service', () => {
  let folder;
  let summary;
  // Reading the capture takes most of a report's time, so it is done once.
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'otel-timemory-test-'));
    summary = spawnSync(process.execPath, [BIN, 'merge', join(SHOP, 'shop.otlp.jsonl.gz'), '-o', folder]).stderr;
    return () => rmSync(folder, { recursive: true });
  });

  test('the summary shows the route with 21 queries per request, and marks background work', async () => {
    expect(String(summary)).toMatch(/^GET \/users\/:id\/orders .*\n└ … pg.query:SELECT shop +1,000 +20 /m);
    expect((await cli(['report', join(SHOP, 'shop.otlp.jsonl.gz')])).stdout).toMatch(/INSERT shop \[background\]/);
  });

  test('what GET /home waits for is the same in every format', async () => {
    const args = ['report', folder, '--view', 'critical', '--focus', 'GET /home', '-f'];
    const out = join(scratch(), 'critical.pprof');
    const [json, folded, speedscope] = await Promise.all(
      ['json', 'folded', 'speedscope'].map((name) => cli([...args, name])),
    );
    await cli([...args, 'pprof', '-o', out]);
    const { rows } = JSON.parse(json.stdout);
    const amounts = [
      rows.map((row) => row.critical),
      folded.stdout.match(/\d+$/gm),
      JSON.parse(speedscope.stdout).profiles[0].weights,
      Profile.decode(gunzipSync(readFileSync(out))).sample.map(({ value }) => value[2]),
    ];
    for (const list of amounts) expect(list.reduce((sum, it) => sum + Number(it), 0)).toBe(rows[0].total);
    const waited = (label) => rows.find((row) => row.label === label).criticalTotal / rows[0].total;
    expect([waited('GET /recs'), waited('GET /price/:id')]).toEqual([expect.closeTo(0.97, 1), 0]);
  });

  test('statements stand under their path, and an error counts where it began', async () => {
    const args = ['report', folder, '--focus', 'GET /invoice/:id'];
    expect((await cli(args)).stdout).toMatch(/pg.query:SELECT shop .* 100 .*\n[ │]+├ » select .* 50 +1 /);
    const { rows } = await rowsOf(...args.slice(1));
    expect(Object.values(rows).find((row) => row.label.startsWith('pg.')).details).toMatchObject([
      { kind: 'statement', calls: 50 },
      { calls: 50 },
    ]);
    expect((await cli(['report', folder, '--top', '2'])).stdout).toContain('20 errors began on other paths');
  });

  test('only the slow requests for a product run a query', async () => {
    const { rows } = await rowsOf(folder, '--view', 'tail', '--focus', 'GET /products/:id');
    const query = Object.values(rows).find((row) => row.label === 'pg.query:SELECT shop');
    expect(query).toMatchObject({ typical: 0, typicalCalls: 0, slowCalls: 8 });
    expect(query.slow / MS).toBeCloseTo(407, 0);
    const { stdout } = await cli(['report', folder, '--view', 'tail', '--focus', 'GET /products/:id']);
    expect(stdout).toMatch(/» select p\.\*, pg_sleep.* 0 +407 ms /);
  });
});
