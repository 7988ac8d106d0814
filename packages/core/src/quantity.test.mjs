import { expect, test } from 'vitest';
import { formatQuantity, parseDuration } from './quantity.ts';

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
