import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { BUILT_IN_COMPONENTS, zeroCounts } from '#core';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { hostileProfile, MS, profileFrom, shopProfile } from '../../../../test/support/reports.mjs';
import { formatSummary } from './index.ts';

const summary = (profile, options) =>
  formatSummary(profile, { columns: 80, color: false, notes: [], files: [], ...options });

test('the hottest paths, then the notes, then the files', () => {
  const files = ['/srv/out/profile.json', '/srv/out/wall.txt'];
  expect(`\n${summary(shopProfile(), { notes: ['A worker was lost.'], folder: 'out', files })}`).toMatchInlineSnapshot(`
    "
    otel-timemory: wall_clock, 485 spans on 8 paths
    path         calls  /root    total     self      p50      p99  errors
    GET /users      10      1   1.00 s  1.00 ms   100 ms   100 ms
    └ … handler     10      1   997 ms   177 ms  99.7 ms  99.7 ms
      └ query      400     40   820 ms   820 ms  1.99 ms  3.99 ms
    GET /cart       10      1   500 ms   100 ms  50.0 ms  50.0 ms       2
    └ price         30      3   1.20 s   1.20 s  40.0 ms  40.0 ms
    GET /health      5      1  5.00 ms  5.00 ms  1.00 ms  1.00 ms
    6 of 8 rows, with 99.9% of all self time. … marks spans left out.
    A worker was lost.
    Files in out: profile.json, wall.txt
    "
  `);
});

test('busy time stands beside wall time', () => {
  const components = BUILT_IN_COMPONENTS.filter(({ id }) => /^(wall|busy)_clock$/.test(id));
  const profile = profileFrom([{ path: ['a'], laps: [9 * MS], others: { busy_clock: [2 * MS] } }], { components });
  expect(summary(profile)).toMatch(/total +busy .*\na +1 +1 +9\.00 ms +2\.00 ms /);
});

test('what is not known is missing, not zero', () => {
  const profile = profileFrom([
    { path: ['stored'], laps: [MS, MS] },
    { path: ['leak'], open: [5 * MS] },
  ]);
  profile.tree.nodes[1].wall.sketch = undefined;
  expect(summary(profile)).toMatch(/stored +2 +1 +2\.00 ms +2\.00 ms +- +-\nleak \[1 open\] +- +- +- +- +- +-\n/);
  expect(summary(profile)).toContain('1 span unfinished, with 5.00 ms so far.');
});

test('no span: the likely causes', () => {
  const text = summary(profileOf({}), { notes: ['Paused.'], folder: 'out' });
  expect(text).toMatch(
    /no span arrived.*spanProcessors.*registered.*ESM loader hook.*sampler.*paused.*Paused\.\nFiles/s,
  );
  expect(summary(profileOf({}, { counts: { ...zeroCounts(), dropped: 3 } }))).toBe(
    'otel-timemory: the rules left no span.\n3 spans dropped by rule.\n',
  );
});

test('advice takes the place of the guesses', () => {
  expect(summary(profileOf({}), { advice: ['Load it first.'] })).toBe(
    'otel-timemory: no span arrived.\nLoad it first.\n',
  );
  const flat = profileOf({ GET: [MS] }, { counts: { ...zeroCounts(), servers: 1 } });
  expect(summary(flat)).toContain('http.route');
  expect(summary(flat, { advice: ['Load it first.'] })).toMatch(/ ms\nLoad it first\.\n$/);
});

test('errors on quick paths are told of', () => {
  const slow = Array.from({ length: 40 }, (_, i) => ({ path: [`slow ${i}`], laps: [MS] }));
  const profile = profileFrom([...slow, { path: ['GET /fail', 'check'], laps: [1, 1], errors: 2 }]);
  expect(summary(profile)).toContain('2 errors began on other paths, all in GET /fail > check.');
});

test.each([60, 80, 120])('any profile fits 24 lines of %i columns', (columns) => {
  const random = seeded(columns);
  const word = () => random.pick(['get', '日本語のルート', '👩‍👩‍👧', 'é', 'x'.repeat(90), '/api/v1/']) + random.int(4);
  for (let round = 0; round < 20; round++) {
    const rows = Array.from({ length: 200 }, () => ({
      path: Array.from({ length: 1 + random.int(round + 1) }, word),
      laps: [random() * 1e12, random() * 1e3],
      errors: random.int(2),
      open: random() < 0.1 ? [MS] : undefined,
    }));
    const files = Array.from({ length: 30 }, (_, i) => `component${i}.json`);
    const lines = summary(profileFrom(rows), { columns, folder: 'out', files }).trimEnd().split('\n');
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(lines.length).toBeGreaterThan(20);
    expect(lines.filter((line) => stringWidth(line) > columns)).toEqual([]);
  }
});

test('names, notes and folders stay text, and colour adds nothing else', () => {
  const options = { notes: ['a\u001b[2Jb\nc'], folder: 'x\u001b]0;t\u0007', columns: 120 };
  const plain = summary(hostileProfile(), options);
  expect(plain.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(plain).toContain('two\\nlines');
  const coloured = summary(hostileProfile(), { ...options, color: true });
  expect(coloured).not.toBe(plain);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it takes our own colours out
  expect(coloured.replace(/\u001b\[\d+m/g, '')).toBe(plain);
});
