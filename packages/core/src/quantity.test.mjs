import { expect, test } from 'vitest';
import { formatChange, formatPercent, formatQuantity, parseDuration } from './quantity.ts';

test.each([
  [12_345_678, 'ns', '12.3 ms'],
  [999_900, 'ns', '1.00 ms'],
  [17, 'ns', '17 ns'],
  [-4_100_000, 'bytes', '-4.10 MB'],
  [1200, 'tokens', '1,200 tokens'],
  [86.66, '%', '86.7%'],
  [undefined, 'ns', '-'],
])('%s %s is %s', (value, unit, text) => {
  expect(formatQuantity(value, unit)).toBe(text);
});

test('durations need a known unit', () => {
  expect(['5ms', '1.5 s', '1m', '2H', '5', 'soon', '-1s'].map(parseDuration)).toEqual([
    5e6,
    1.5e9,
    60e9,
    7200e9,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  [0.374, '37%', '37.4%', '+37%'],
  [-0.042, '-4.2%', '-4.2%', '-4.2%'],
  [0.0004, '0.04%', '0.0%', '0%'],
  [12, '1,200%', '1200.0%', '+1,200%'],
  [Number.POSITIVE_INFINITY, '∞', '-', '+∞'],
])('the fraction %d is %s in a sentence, %s in a column, and %s as a change', (fraction, ...texts) => {
  expect([formatPercent(fraction), formatPercent(fraction, 'column'), formatChange(fraction)]).toEqual(texts);
});
