import jstat from 'jstat';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/random.mjs';
import { estimateOf, infer, runsNeeded } from './estimate.ts';
import { balancedOrder, isBalanced, isInterleaved } from './order.ts';
import { criticalValue, upperTail } from './student.ts';

const { jStat } = jstat;
const expectNear = (ours, theirs, tolerance) => expect(Math.abs(ours / theirs - 1)).toBeLessThan(tolerance);
const quantile = (chance, freedom) => -jStat.studentt.inv(chance, freedom);

test.each([1, 2, 4, 4.37, 9, 17.8, 100, 5000])(
  'the t distribution with %d degrees of freedom is that of jStat',
  (freedom) => {
    for (const t of [0.01, 0.5, 1, 1.7, 3, 6]) {
      expectNear(upperTail(t, freedom), jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5) / 2, 1e-6);
    }
    for (const chance of [0.1, 0.025, 1e-4, 1e-7]) {
      const t = criticalValue(chance, freedom);
      expectNear(jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5) / 2, chance, 1e-6);
    }
  },
);

test("intervals are Welch's or the pairs', on logarithms, as jStat computes them", () => {
  const random = seeded(3);
  for (let trial = 0; trial < 50; trial++) {
    const [runs, tests, drift] = [5 + random.int(10), 1 + random.int(300), random.pick([0, 0.1])];
    const [base, head] = [0.1, 0.2].map((noise) =>
      Array.from({ length: runs }, (_, i) => i * drift + noise * random()),
    );
    const [a, b] = [base, head].map((logs) => jStat.variance(logs, true) / runs);
    const welch = (tail) => Math.sqrt(a + b) * quantile(tail, ((a + b) ** 2 * (runs - 1)) / (a * a + b * b));
    const paired = (tail) =>
      (jStat.stdev(
        head.map((log, i) => log - base[i]),
        true,
      ) /
        Math.sqrt(runs)) *
      quantile(tail, runs - 1);
    const difference = jStat.mean(head) - jStat.mean(base);
    for (const isPaired of [false, true]) {
      const margin = isPaired ? Math.min(welch(0.0125 / tests), paired(0.0125 / tests)) : welch(0.025 / tests);
      const estimate = estimateOf(base.map(Math.exp), head.map(Math.exp), isPaired);
      const [low, high] = infer(estimate, tests).interval;
      expectNear(estimate.base, jStat.geomean(base.map(Math.exp)), 1e-12);
      expectNear(1 + low, Math.exp(difference - margin), 1e-6);
      expectNear(1 + high, Math.exp(difference + margin), 1e-6);
    }
  }
});

test('a series with a zero is compared as it is', () => {
  const [base, head] = [
    [0, 2, 4, 2, 2],
    [4, 6, 8, 6, 6],
  ];
  const { interval } = infer(estimateOf(base, head), 1);
  expectNear(interval[0], (4 - quantile(0.025, 8) * Math.sqrt(4 / 5)) / 2, 1e-6);
});

test('at the runs that are said to be needed, the threshold is found nine times in ten', () => {
  const random = seeded(4);
  const draw = (runs, factor) => Array.from({ length: runs }, () => factor * Math.exp(0.3 * random()));
  const needed = runsNeeded(estimateOf(draw(2000, 1), draw(2000, 1)), 20, 0.05);
  const found = Array.from(
    { length: 500 },
    () => infer(estimateOf(draw(needed, 1), draw(needed, 1.05)), 20).significant,
  );
  expect(Math.abs(found.filter(Boolean).length / 500 - 0.9)).toBeLessThan(0.05);
});

test('the order is random, in pairs, with each side first in half', () => {
  const random = seeded(5);
  const orders = Array.from({ length: 50 }, (_, i) => balancedOrder(9 + (i % 2), random));
  expect(orders.every((order) => isBalanced(order) && isInterleaved(order))).toBe(true);
  expect(new Set(orders.map(String)).size).toBeGreaterThan(40);
  const spelled = (letters) => [...letters].map((letter) => (letter === 'b' ? 'base' : 'head'));
  expect(['bhhb', 'bhbhbh', 'bbhh', 'bhh'].map(spelled).map(isBalanced)).toEqual([true, false, false, false]);
  expect(['bhbhbh', 'bbhh', 'bbbhhhhhhbbb', 'bhhh'].map(spelled).map(isInterleaved)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
