import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../../test/support/profiles.mjs';
import { seeded } from '../../../../test/support/random.mjs';
import { assemble, randomSpans } from '../../../../test/support/traces.mjs';
import { Bands, formatPath, mergeCallProfiles } from '../index.ts';
import { criticalShareOf, isBackground, pathOf, requestGroupsOf, viewOf } from './index.ts';

const MS = 1e6;
let traces = 0;

/** `count` equal traces, each a root and its children, as `[name, start, end]` in ms. */
function requests(count, ...spans) {
  return Array.from({ length: count }, () => ++traces).flatMap((trace) =>
    spans.map(([name, start, end], i) => ({
      ...{ trace, id: i + 1, parent: i > 0 ? 1 : undefined, name },
      ...{ start: start * MS + 1, end: end * MS + 1 },
    })),
  );
}

const figures = (profile, options, pick) =>
  Object.fromEntries(viewOf(profile, options).lines.map(({ row }) => [formatPath(pathOf(row)), pick(row)]));
const labels = (profile, options) => viewOf(profile, options).lines.map(({ row }) => row.label);

const home = () =>
  assemble(requests(4, ['home', 0, 100], ['recs', 2, 98], ['price', 2, 62], ['price', 2, 63], ['mail', 99, 400]));

describe('the critical view', () => {
  test('ranks by what the root waited for', () => {
    const pick = (row) => [row.critical / MS, criticalShareOf(row), isBackground(row)];
    expect(Object.entries(figures(home(), { kind: 'critical' }, pick))).toEqual([
      ['home', [16, 1, false]],
      ['home > recs', [384, 0.96, false]],
      ['home > price', [0, 0, false]],
      ['home > mail', [0, 0, true]],
    ]);
    expect(labels(home(), { kind: 'critical', collapse: true })).toEqual(['home', 'recs']);
  });

  test('keeps its shares under a focus, and its sum at a depth', () => {
    expect(figures(home(), { kind: 'critical', focus: ['recs'] }, criticalShareOf)['home > recs']).toBe(0.96);
    expect(figures(home(), { kind: 'critical', depth: 1 }, (row) => row.critical)).toEqual({ home: 400 * MS });
  });

  test('the hot path follows it', () => {
    expect(labels(home(), { kind: 'hot' })).toEqual(['home', 'recs']);
  });

  test('what an input lacks is unknown, and the hot path then follows self time', () => {
    const old = profileOf({ home: [100 * MS], 'home > recs': [MS] });
    expect(() => viewOf(old, { kind: 'critical' })).toThrow('has no critical time');
    const merged = mergeCallProfiles([home(), old]);
    expect(figures(merged, { kind: 'critical' }, (row) => [row.critical, criticalShareOf(row)])).toMatchObject({
      'home > recs': [Number.NaN, Number.NaN],
      'home > price': [0, Number.NaN],
    });
    expect(labels(merged, { kind: 'hot' })).toEqual(['home', 'mail']);
  });
});

describe('the tail view', () => {
  const products = () =>
    assemble([
      ...requests(98, ['product', 0, 2], ['cache', 0, 1]),
      ...requests(2, ['product', 0, 400], ['cache', 0, 1], ['query', 1, 398]),
    ]);
  const pick = ({ tail: { typical, slow } }) => [typical.critical / MS, slow.critical / MS, typical.calls, slow.calls];

  test('sets slow requests against typical ones', () => {
    expect(Object.entries(figures(products(), { kind: 'tail' }, pick))).toEqual([
      ['product', [1, 2, 98, 2]],
      ['product > query', [0, 397, 0, 2]],
      ['product > cache', [1, 1, 98, 2]],
    ]);
    expect(figures(products(), { kind: 'tail', focus: ['query'] }, pick)['product > query']).toEqual([0, 397, 0, 2]);
    expect(figures(products(), { kind: 'tail', depth: 1 }, pick)).toEqual({ product: [2, 400, 98, 2] });
  });

  test('takes other bands for the slow ones', () => {
    expect(figures(products(), { kind: 'tail', slowBands: [0, 99] }, pick)['product > query']).toEqual([0, 7.94, 0, 2]);
  });

  test.each([
    [[1], [10, 10, 1], [10, 10, 1], false],
    [[25, 25, 25, 25], [11, 12, 50], [13, 13, 25], true],
    [[26, 48, 25, 0, 1], [10, 12, 99], [12, 14, 26], false],
    [[98, 0, 1, 1], [10, 10, 98], [12, 13, 2], true],
  ])('the groups of bands with %j calls', (counts, typical, slow, areApart) => {
    const group = ([from, to, calls]) => ({ from, to, calls });
    const bands = new Bands(
      10,
      counts.flatMap((calls) => [calls, 0]),
    );
    expect(requestGroupsOf(bands)).toEqual({ typical: group(typical), slow: group(slow), areApart });
  });
});

test('a quick route with many queries is seen beside slow ones', () => {
  const steps = Array.from({ length: 8 }, (_, i) => [`step ${i}`, 100 * i, 100 * i + 100]);
  const queries = Array.from({ length: 20 }, (_, i) => ['query', i / 10, (i + 1) / 10]);
  const profile = assemble([
    ...['a', 'b'].flatMap((route) => requests(3, [route, 0, 800], ...steps)),
    ...requests(3, ['orders', 0, 3], ...queries),
  ]);
  expect(labels(profile, { top: 8 })).not.toContain('orders');
  expect(labels(profile, { top: 8, everyRoute: true }).slice(-2)).toEqual(['orders', 'query']);
});

test('by name, a total is never below its self time or its longest call', () => {
  const outlived = profileOf({ get: [[10, 1]], 'get > get': [[900, 500]], 'get > get > x': [400] });
  expect(figures(outlived, { kind: 'flat' }, (row) => row.total).get).toBe(900);
  const random = seeded(11);
  for (let round = 0; round < 30; round++) {
    for (const { row } of viewOf(assemble(randomSpans(random, 5)), { kind: 'bottom-up' }).lines) {
      expect(row.total).toBeGreaterThanOrEqual(Math.max(row.self, row.measure.total.max));
    }
  }
});
