import { DDSketch } from '@datadog/sketches-js';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.mjs';
import { Measure } from './measure.ts';

function measureOf(values) {
  const measure = new Measure();
  for (const value of values) measure.add(value, value);
  return measure;
}

const DRAWS = {
  'nanoseconds to minutes': (random) => Math.round(Math.exp(random() * 25)),
  'both signs and zero': (random) => random.int(2001) - 1000,
  fractions: (random) => random() * 1e-6,
};

test.each(Object.keys(DRAWS))('percentiles are within 1%% of the nearest rank: %s', (name) => {
  const random = seeded(7);
  for (const count of [1, 2, 3, 10, 101, 5000]) {
    const values = Array.from({ length: count }, () => DRAWS[name](random));
    const measure = measureOf(values);
    values.sort((a, b) => a - b);
    for (const percent of [1, 50, 90, 99]) {
      const exact = values[Math.ceil((percent * count) / 100) - 1];
      expect(Math.abs(measure.percentile(percent) - exact)).toBeLessThanOrEqual(0.01 * Math.abs(exact));
    }
  }
});

test('percentiles agree with DDSketch, each being within 1%', () => {
  const random = seeded(3);
  const values = Array.from({ length: 20_001 }, () => 1e6 * (1 + 9 * random()));
  const theirs = new DDSketch({ relativeAccuracy: 0.01 });
  for (const value of values) theirs.accept(value);
  for (const percent of [50, 90, 99]) {
    expect(Math.abs(measureOf(values).percentile(percent) / theirs.getValueAtQuantile(percent / 100) - 1)).toBeLessThan(
      0.021,
    );
  }
});

test('equal laps give their exact value', () => {
  expect(measureOf(Array(50).fill(1234567)).percentile(50)).toBe(1234567);
});

test('variance is stable at a large mean', () => {
  const values = Array.from({ length: 1000 }, (_, i) => 3.6e12 + (i % 2 ? 1 : -1));
  expect(measureOf(values).total.variance).toBeCloseTo(1000 / 999, 9);
});

test('a lap with no distribution makes the percentiles missing, not wrong', () => {
  const foreign = new Measure();
  foreign.total.merge({ count: 5, sum: 50, min: 1, max: 20, m2: 9 });
  const measure = measureOf([1, 2, 3]);
  measure.merge(foreign);
  expect([measure.total.count, measure.percentile(50), measure.histogram()]).toEqual([8, undefined, []]);
});

test('histogram counts include their upper bound', () => {
  const counts = [0, 0, 0];
  measureOf([1, 10, 11, 100, 1000]).countInto(counts, [10, 100]);
  expect(counts).toEqual([2, 2, 1]);
});
