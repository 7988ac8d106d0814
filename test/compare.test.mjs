import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { profileJson } from '../packages/formats/src/profile/index.ts';
import { runCTest } from './support/ctest.mjs';
import { goldenFolder } from './support/golden.mjs';
import { program, sharedData } from './support/outside.mjs';
import { cli, fixture, ROOT, scratch, start } from './support/processes.mjs';
import { profileOf } from './support/profiles.mjs';

const compare = (args, options) => cli(['compare', ...args], options);
const workload = (queries, ms) => `"${process.execPath}" "${fixture('fixed-workload.js')}" ${queries} ${ms}`;

function saved(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** Files of runs whose query takes about `ms`. */
function stored(ms, { label = 'pg.query', runs = 6, noise = 0.002 } = {}) {
  return Array.from({ length: runs }, (_, i) => {
    const ns = 1e6 * ms * (1 + noise * i);
    const profile = profileOf({ 'GET /users': [[2 * ns + 1e6, 1e6]], [`GET /users > ${label}`]: [ns, ns] });
    profile.tree.nodes[2].errors = 1;
    return saved('profile.json', profileJson(profile));
  });
}

test('shortened paths keep the label that tells them apart', async () => {
  const middle = `${'middleware > '.repeat(8)}query`;
  const runs = (ms) =>
    Array.from({ length: 3 }, () =>
      saved(
        'profile.json',
        profileJson(profileOf({ [`client > GET /a > ${middle}`]: [ms], [`client > GET /b > ${middle}`]: [ms] })),
      ),
    );
  const { stdout } = await compare(['--base', ...runs(1e6), '--head', ...runs(2e6)], { env: { COLUMNS: '100' } });
  expect(stdout.match(/^client > GET \/. > …/gm).sort()).toEqual(['client > GET /a > …', 'client > GET /b > …']);
});

describe('--run', () => {
  test('fails on a slower path, shows progress, and keeps profiles that give the same verdict', async () => {
    const cwd = scratch();
    const args = ['--run', workload(1, 4), workload(1, 6), '--repeat', '5', '--format', 'json'];
    const { status, stdout, stderr } = await compare(args, { cwd });
    expect(status, stderr).toBe(1);
    expect(stderr).toMatch(/run 12 of 12: (base|head)-5/);
    const { regressions, warnings } = JSON.parse(stdout);
    expect(warnings).toEqual([]);
    expect(regressions).toMatchObject([
      {
        path: 'GET /users > pg.query',
        kind: 'metric',
        base: 4e6,
        head: 6e6,
        effects: [{ path: 'GET /users', kind: 'total', base: 5e6, head: 7e6 }],
      },
    ]);

    const folder = join(cwd, /keeping the profiles in (.*)/.exec(stderr)[1]);
    const side = (name) => [1, 2, 3, 4, 5].map((run) => `${name}-${run}`);
    expect(readdirSync(folder)).toEqual([...side('base'), ...side('head')]);
    const again = await compare(['--base', ...side('base'), '--head', ...side('head'), '-f', 'json'], { cwd: folder });
    expect(JSON.parse(again.stdout)).toMatchObject({ regressions, warnings });
  });

  test('finds an N+1 in one run, and records the component that --metric names', async () => {
    const args = [
      '--run',
      workload(1, 4),
      workload(7, 4),
      '--repeat',
      '1',
      '--warmup',
      '0',
      '--metric',
      'attribute:rows',
    ];
    const { status, stdout } = await compare(args, { cwd: scratch() });
    expect(status).toBe(1);
    expect(stdout).toContain('GET /users > pg.query\n  calls per root call rose from 1 to 7');
    expect(stdout).toMatch(/^GET \/users > pg.query +40 +280 +\+600%/m);
  });

  test.each([
    [
      'echo "no such table" >&2; exit 3',
      /no such table\notel-timemory: the head command \(.*\) exited with status 3\n$/,
    ],
    ['true', /the head command \(true\) has no finished span/],
  ])('stops at once when the head is %s', async (head, message) => {
    const { status, stdout, stderr } = await compare(['--run', workload(1, 1), head], { cwd: scratch() });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain('run 3 of');
  });
});

describe('stored runs', () => {
  test.each([
    [{}, /^pass: no regression, and these runs detect 5% or more/],
    [
      { noise: 0.04 },
      /^inconclusive: these runs detect \d+% or more in a root.s total, and \d+% or more on a path; about \d+ per side are needed\sfor 5% in a total/,
    ],
    [{ runs: 4 }, /^inconclusive: .*no verdict on time: that needs 5 runs per side/],
  ])('that are equal exit 0, and say what they could see: %j', async (options, headline) => {
    const { status, stdout } = await compare(['--base', ...stored(5, options), '--head', ...stored(5, options)]);
    expect(status).toBe(0);
    expect(stdout).toMatch(headline);
  });

  test('every format names the regression, and keeps its label as text', async () => {
    const label = '<b\\>|\u001b[2J</script\\><DartMeasurement name="x"\\>';
    const sides = ['--base', ...stored(5, { label }), '--head', ...stored(8, { label })];
    const folder = scratch();
    const report = async (name, ...args) => {
      expect((await compare([...sides, '-o', join(folder, name), ...args])).status).toBe(1);
      const text = readFileSync(join(folder, name), 'utf8');
      expect(text).not.toContain('\u001b');
      return text;
    };
    expect(await report('a.txt')).toContain('self time per root call rose from 10.0 ms to 16.1 ms: +60% (+');
    expect(await report('a.md')).toMatch(/^### fail: 1 regression\n\n- \*\*GET \/users > \\<b\\\\>\\\|/);
    expect(JSON.parse(await report('a.json')).regressions[0].path).toBe(`GET /users > ${label}`);
    const html = await report('a.html');
    const page = JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]);
    expect(page.points.map(({ title }) => title)).toEqual(['Slower']);
    const cdash = await report('a.log', '--format', 'cdash');
    expect(cdash).toContain('name="COMPARE//regressions">1<');
    expect(cdash).toMatch(/name="COMPARE\/\/wall self change\/\/GET \/users\/&lt;b.*\/\/percent">(60|59\.9999)/);
    expect(cdash).not.toContain('<DartMeasurement name');
  });

  const hotrod = sharedData('traces/otlp/hotrod-serial.json');
  test.skipIf(!hotrod)('the hotrod pair shows that its root took longer', async () => {
    const { status, stdout } = await compare(['--base', hotrod.replace('serial', 'concurrent'), '--head', hotrod]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/calls\nGET \/dispatch \(total\) +694 ms +1.12 s +\+61%\n/);
  });
});

describe('--budget', () => {
  const check = (budgets, ...args) =>
    compare(['--head', ...stored(4, { runs: 1 }), '--budget', saved('budget.json', budgets), ...args]);
  const on = (limits) => JSON.stringify([{ path: 'GET /users > pg.query', ...limits }]);

  test('passes at the limits, in a file from Windows', async () => {
    const { status, stdout } = await check(
      `\ufeff${on({ calls: 2, errors: '50%', mean: '4ms', 'p99.9': '4 ms' })}\r\n`,
    );
    expect([status, stdout.split('\n')[0]]).toEqual([0, 'pass: within 4 budgets']);
  });

  test('fails past them', async () => {
    const { status, stdout } = await check(on({ calls: 1, errors: 0, mean: '1s', p99: '3ms' }), '-f', 'json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).regressions.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([
      'GET /users > pg.query: calls per root call: 2, over the budget of 1',
      'GET /users > pg.query: errors: 1, over the budget of 0',
      'GET /users > pg.query: p99: 4.00 ms, over the budget of 3.00 ms',
    ]);
  });

  test.each([
    [on({ path: 'pg.query', calls: 1 }), /entry 1: no finished span .* Did you mean "GET \/users > pg.query"/],
    [on({ p99: 5 }), /entry 1: "p99" is 5; expected a duration/],
    [on({ call: 1 }), /entry 1: there is no limit "call"/],
    [on({}), /entry 1: expected a "path" and at least one limit/],
    ['[{', /budget.json: it is not valid JSON/],
    ['[]', /budget.json: expected a list/],
  ])('refuses %s', async (budgets, message) => {
    const { status, stderr } = await check(budgets);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

const timemoryFile = join(goldenFolder('nested'), 'wall.json');
test.each([
  [() => ['--head', 'a'], /give --run/],
  [() => ['--run', 'node', 'a.js', 'node', 'b.js'], /two commands, each in quotes, and got 4/],
  [() => ['--run', 'a', 'b', '--head', 'c'], /cannot be used with/],
  [() => ['--run', 'a', 'b', '--threshold', 'five'], /expected a percentage/],
  [() => ['--base', timemoryFile, '--head', timemoryFile, '--metric', 'p99'], /has no percentiles/],
  [() => ['--base', timemoryFile, '--head', ...stored(1)], /timemory's files.*recorded live/],
  [([file] = stored(1)) => ['--base', file, '--head', file, '-o', file], /is an input/],
])('bad usage exits 2: %#', async (args, message) => {
  const { status, stderr } = await compare(args());
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});

describe('the examples', () => {
  test.skipIf(!program('ctest'))('the CTest project passes, and its budget catches an N+1', async () => {
    const run = (env, args) =>
      runCTest(join(ROOT, 'examples/ctest'), scratch(), {
        definitions: ['-DREPEAT=1'],
        env: { REQUESTS: '8', ...env },
        args,
      });
    const measured = ({ measurements }, name) => measurements.find((measurement) => measurement.name === name)?.Value;
    const { status, stdout, tests } = await run();
    expect(status, stdout).toBe(0);
    expect(Number(measured(tests.profile, 'WALL//GET /orders//sec'))).toBeGreaterThan(0);
    expect(measured(tests.regression, 'COMPARE//regressions')).toBe('0');

    const { budget } = (await run({ N_PLUS_ONE: '1' }, ['-R', 'budget'])).tests;
    expect(budget.status).toBe('failed');
    expect(measured(budget, 'COMPARE//budget calls//GET /orders/request handler/SELECT items')).toBe('5');
  });

  test.skipIf(!program('actionlint'))('the workflows pass actionlint', async () => {
    const linted = await start(
      'actionlint',
      ['performance', 'history'].map((name) => join(ROOT, `examples/github-actions/${name}.yml`)),
    ).done;
    expect([linted.status, linted.stdout]).toEqual([0, '']);
  });
});
