import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { MS, placesProfile, profileFrom, shopProfile } from '../../../../test/support/reports.mjs';
import { formatPath, TRIP_COUNT, WALL_CLOCK } from '../index.ts';
import { pathOf, percentileOf, perRootCall, placeChange, shareOf, viewOf } from './index.ts';

const drawn = (profile, options) =>
  viewOf(profile, options).lines.map(
    ({ row, indent, skipped }) => `${'  '.repeat(indent)}${skipped.length > 0 ? '… ' : ''}${row.label}`,
  );
const figures = (profile, options, pick = (row) => [row.total, row.self]) =>
  Object.fromEntries(viewOf(profile, options).lines.map(({ row }) => [formatPath(pathOf(row)), pick(row)]));
const component = (kind, unit = '') => ({ id: 'own', label: 'own', kind, description: '', unit });

describe('the tree', () => {
  test('has every row, the largest total first', () => {
    expect(drawn(shopProfile())).toEqual([
      'GET /users',
      '  router',
      '    middleware',
      '      handler',
      '        query',
      'GET /cart',
      '  price',
      'GET /health',
    ]);
  });

  test('gives calls and time a root call, under a focus too', () => {
    for (const focus of [undefined, ['query']]) {
      const { row } = viewOf(shopProfile(), { focus }).lines.find(({ row }) => row.label === 'query');
      expect([perRootCall(row, row.calls), perRootCall(row, row.total)]).toEqual([40, 82 * MS]);
    }
  });

  test.each([
    ['name', ['a', 'b', 'c']],
    ['seen', ['b', 'c', 'a']],
    ['calls', ['c', 'b', 'a']],
    ['total', ['a', 'c', 'b']],
    ['self', ['c', 'b', 'a']],
    ['p99', ['a', 'b', 'c']],
  ])('sorts by %s', (sort, order) => {
    expect(drawn(profileOf({ b: [4, 4], c: [3, 3, 3], a: [[20, 1]] }), { sort })).toEqual(order);
  });

  test('at a depth, what lies deeper becomes self', () => {
    expect(figures(profileOf({ a: [[9, 1]], 'a > b': [[8, 2]], 'a > b > c': [6] }), { depth: 2 })).toEqual({
      a: [9, 1],
      'a > b': [8, 8],
    });
  });

  test('a row without laps has the sum of its children, and no calls', () => {
    const profile = profileFrom([
      { path: ['main'], open: [99] },
      { path: ['main', 'a'], laps: [3] },
      { path: ['main', 'b'], laps: [4] },
      { path: ['leak'], open: [5, 6] },
    ]);
    expect(figures(profile, {}, (row) => [row.calls, row.total, row.unfinished, percentileOf(row, 50)])).toEqual({
      main: [0, 7, 1, Number.NaN],
      'main > b': [1, 4, 0, 4],
      'main > a': [1, 3, 0, 3],
      leak: [0, 0, 2, Number.NaN],
    });
  });

  test("merges a timeline's calls", () => {
    const profile = profileFrom([1, 2, 3].map((call) => ({ path: ['a'], laps: [call], call })));
    expect(figures(profile, {}, (row) => [row.calls, row.total])).toEqual({ a: [3, 6] });
  });
});

describe('pass-through spans', () => {
  const chain = (middle, next = { laps: [[999, 200]] }) =>
    profileFrom([
      { path: ['root'], laps: [[1000, 0]] },
      { path: ['root', 'middle'], laps: [[1000, 1]], ...middle },
      { path: ['root', 'middle', 'next'], ...next },
      { path: ['root', 'middle', 'next', 'leaf'], laps: [799] },
    ]);

  test('a chain becomes one row', () => {
    expect(drawn(shopProfile(), { collapse: true }).slice(0, 3)).toEqual(['GET /users', '  … handler', '    query']);
    expect(drawn(chain({}), { collapse: true })).toEqual(['root', '  … next', '    leaf']);
  });

  test.each([
    ['takes time itself', chain({ laps: [[1000, 20]] })],
    ['is where errors start', chain({ errors: 1 })],
    ['enters another service', chain({ services: ['other'] })],
    ['is still open', chain({ open: [5] })],
    ['lasts much longer than its child', chain({}, { laps: [[10, 10]] })],
  ])('a span stays if it %s', (_, profile) => {
    expect(drawn(profile, { collapse: true })).toContain('  middle');
  });

  test('the caller of a leaf stays', () => {
    const profile = profileOf({ a: [[9, 0]], 'a > loadUser': [[9, 0]], 'a > loadUser > query': [9] });
    expect(drawn(profile, { collapse: true })).toEqual(['a', '  loadUser', '    query']);
  });
});

describe('limits', () => {
  test('top keeps the most self time, with the way to it', () => {
    expect(drawn(shopProfile(), { top: 2 })).toEqual(['GET /cart', '  price']);
    expect(drawn(shopProfile(), { top: 4, collapse: true })).toEqual([
      'GET /users',
      '  … query',
      'GET /cart',
      '  price',
    ]);
  });

  test('top goes by the sort key', () => {
    expect(drawn(shopProfile(), { kind: 'flat', top: 1, sort: 'calls' })).toEqual(['query']);
  });

  test('a parent of many small children is not missed', () => {
    const crumbs = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`many > ${i}`, [1]]));
    expect(drawn(profileOf({ one: [5], two: [4], many: [[100, 0]], ...crumbs }), { top: 2 })).toEqual(['many', 'one']);
  });

  test('the deepest path is shown, and leaves room for others', () => {
    const labels = Array.from({ length: 256 }, (_, i) => `f${i}`);
    const rows = labels.map((_, i) => ({ path: labels.slice(0, i + 1), laps: [i === 255 ? 9000 : 1] }));
    const shown = drawn(profileFrom([...rows, { path: ['other'], laps: [500] }]), { top: 6 }).map((it) => it.trim());
    expect(shown).toHaveLength(6);
    expect(shown).toEqual(expect.arrayContaining(['f0', 'f255', 'other']));
  });

  test('minShare goes by the subtree', () => {
    expect(drawn(shopProfile(), { minShare: 0.5 })).toEqual(['GET /cart', '  price']);
  });
});

describe('by name', () => {
  const recursive = profileOf({
    f: [[10, 1]],
    'f > g': [[9, 2]],
    'f > g > f': [[7, 3]],
    'f > g > f > h': [4],
    h: [5],
  });

  test('flat counts recursion once', () => {
    expect(figures(recursive, { kind: 'flat' }, (row) => [row.calls, row.total, row.self])).toEqual({
      h: [2, 9, 9],
      f: [2, 10, 4],
      g: [1, 9, 2],
    });
  });

  test("bottom-up gives each caller its part of the callee's figures", () => {
    expect(figures(recursive, { kind: 'bottom-up', depth: 2 })).toEqual({
      h: [9, 9],
      'h > f': [4, 4],
      f: [10, 4],
      'f > g': [7, 3],
      g: [9, 2],
      'g > f': [9, 2],
    });
  });

  test('bottom-up passes over pass-through callers', () => {
    const options = { kind: 'bottom-up', collapse: true, focus: ['query'] };
    expect(figures(shopProfile(), options, (row) => row.services)).toEqual({
      query: ['web'],
      'query > handler': ['web'],
      'query > handler > GET /users': ['web'],
    });
  });

  test('bottom-up keeps a caller that is further off apart from a direct one, and marks it', () => {
    const profile = profileOf({
      a: [[1010, 0]],
      'a > work': [10],
      'a > wrap': [[1000, 0]],
      'a > wrap > work': [[1000, 100]],
      'a > wrap > work > io': [900],
    });
    expect(drawn(profile, { kind: 'bottom-up', collapse: true }).slice(3, 6)).toEqual(['work', '  … a', '  a']);
  });

  test('without critical time, the hot path follows the most time, even into a late child', () => {
    const profile = profileOf({ slow: [50], quick: [[2, 1]], 'quick > late': [90], 'quick > other': [1] });
    expect(drawn(profile, { kind: 'hot' })).toEqual(['quick', '  late']);
  });
});

describe('kinds of component', () => {
  const withOwn = (kind, laps) =>
    profileFrom(
      Object.entries(laps).map(([path, own]) => ({ path: path.split(' '), laps: [1], others: { own } })),
      { components: [WALL_CLOCK, component(kind), TRIP_COUNT] },
    );

  test('values are rolled up, and unmeasured branches left out', () => {
    const profile = withOwn('value', { a: [1], 'a b': [], 'a b a': [10, 20], c: [] });
    expect(figures(profile, { component: 'own' })).toEqual({ a: [31, 1], 'a > b': [30, 0], 'a > b > a': [30, 30] });
    expect(figures(profile, { component: 'own', kind: 'flat' }).a).toEqual([31, 31]);
    expect(figures(profile, { component: 'trip_count' }).a).toEqual([3, 1]);
  });

  test('a fall ranks by its size', () => {
    const view = viewOf(withOwn('change', { rise: [10], fall: [-30] }), { component: 'own', top: 1 });
    expect(view.lines.map(({ row }) => [row.label, row.self, shareOf(view, row)])).toEqual([['fall', -30, 0.75]]);
  });

  test('ratios are not added', () => {
    const profile = withOwn('ratio', { a: [], 'a x': [100], b: [], 'b x': [20] });
    profile.tree.nodes[2].others.get('own').addParts([10, 10, 10, 10]);
    profile.tree.nodes[4].others.get('own').addParts([6, 30, 6, 30]);
    const view = viewOf(profile, { component: 'own', kind: 'flat' });
    expect(view.lines.map(({ row }) => [row.label, row.total, shareOf(view, row)])[0]).toEqual(['x', 40, Number.NaN]);
    expect(figures(profile, { component: 'own' }).a).toEqual([Number.NaN, Number.NaN]);
  });
});

describe('scope', () => {
  test.each([
    [{}, 70],
    [{ thread: 0 }, 50],
    [{ thread: 1 }, 20],
    [{ rank: 0 }, 30],
    [{ rank: 1, thread: 0 }, 40],
  ])('%o', (scope, ms) => {
    expect(figures(placesProfile(), scope).job[0]).toBe(ms * MS);
  });

  test('threads stay apart when asked', () => {
    const view = viewOf(placesProfile(), { byThread: true });
    expect(view.lines.map(({ row }) => placeChange(view, row))).toEqual([['thread 0'], [], ['thread 1']]);
  });

  test('a label that is also a root is found everywhere', () => {
    const profile = profileOf({ connect: [1], 'GET > connect': [7], 'GET > reconnect': [2] });
    expect(figures(profile, { focus: ['connect'], kind: 'flat' }).connect).toEqual([8, 8]);
  });

  test('a whole label is exact, and anything else is looked for in order', () => {
    const profile = profileOf({ GET: [1], 'GET /a': [[9, 2]], 'GET /a > x': [[7, 3]], 'GET /a > x > Query': [4] });
    expect(figures(profile, { focus: ['GET'] })).toEqual({ GET: [1, 1] });
    expect(figures(profile, { focus: ['/a', 'query'] })).toEqual({
      'GET /a': [4, 0],
      'GET /a > x': [4, 0],
      'GET /a > x > Query': [4, 4],
    });
  });

  test.each([
    [shopProfile(), { focus: ['query', 'handler'] }, 'no path matches "query > handler"'],
    [shopProfile(), { thread: 0 }, 'record with TIMEMORY_COLLAPSE_THREADS=OFF'],
    [shopProfile(), { rank: 0 }, 'record with TIMEMORY_COLLAPSE_PROCESSES=OFF'],
    [shopProfile(), { component: 'cpu' }, 'no component "cpu"; it has wall_clock'],
    [placesProfile(), { thread: 7 }, 'no thread 7; it has 0, 1'],
    [placesProfile(), { thread: 1, rank: 1 }, 'no path passes all the filters'],
  ])('says why nothing matches: %#', (profile, options, message) => {
    expect(() => viewOf(profile, options)).toThrow(message);
  });
});

test('on random trees, views keep their sums and their limits, and leave the profile alone', () => {
  const random = seeded(6);
  for (let round = 0; round < 100; round++) {
    const rows = Array.from({ length: 1 + random.int(40) }, () => ({
      path: Array.from({ length: 1 + random.int(6) }, () => random.pick(['a', 'b', 'c'])),
      laps: [[100 + random.int(100), random.int(100)]],
    }));
    const profile = profileFrom(rows);
    const before = profile.nodes();
    const self = rows.reduce((sum, { laps }) => sum + laps[0][1], 0);
    for (const kind of ['tree', 'flat', 'bottom-up']) {
      const { lines, whole } = viewOf(profile, { kind });
      const counted = lines.filter(({ indent }) => kind === 'tree' || indent === 0);
      expect([whole, counted.reduce((sum, { row }) => sum + row.self, 0)]).toEqual([self, self]);
      const top = 1 + random.int(10);
      const limited = viewOf(profile, { kind, top, collapse: random() < 0.5 }).lines;
      expect(limited.length).toBeLessThanOrEqual(top);
      expect(limited.length).toBeGreaterThan(0);
      for (const { row, indent, skipped } of limited) expect(indent > 0 || skipped.length === 0 || row).toBe(true);
    }
    expect(profile.nodes()).toEqual(before);
  }
});
