import { expect, test } from 'vitest';
import { CHANGES, detectionRate, falseAlarmRate, rightVerdictRate } from './support/gate-simulation.js';
import { seeded, trials } from './support/random.mjs';

// `npm run bench gate-simulation` has more conditions, and more trials of each.
test.each([
  '3% noise',
  'skewed 20% noise, with stalls',
  'skewed 20% noise, 5 base runs and 20 head runs',
  '3% noise, drifting by 2% per run',
  '20% noise, and failures come in bursts',
])('under %s, equal programs fail at most one comparison in twenty', (condition) => {
  expect(falseAlarmRate(condition, seeded(7), trials(60))).toBeLessThanOrEqual(0.05);
});

test('one path of 200 that is 10% slower is named in at least 90% of comparisons', () => {
  expect(detectionRate('3% noise', seeded(7), 120, 0.1)).toBeGreaterThanOrEqual(0.9);
});

test('pairing sees through a drift that is larger than the change', () => {
  expect(detectionRate('3% noise, drifting by 2% per run', seeded(7), trials(30), 0.2)).toBeGreaterThanOrEqual(0.9);
});

test.each(Object.keys(CHANGES))('the verdict is right when %s', (change) => {
  expect(rightVerdictRate(change, '3% noise', seeded(7), trials(10))).toBe(1);
});
