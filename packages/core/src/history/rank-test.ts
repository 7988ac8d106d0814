import { upperTail } from '../compare/student.ts';

/** With more values than this on both sides, the normal distribution is close enough, and errs on the safe side. */
const MAX_EXACT = 20;
const NORMAL_FREEDOM = 1e4;

/** Of the pairs of a value from each side, those in which the second is smaller. A tie is half. */
function inversionsOf(before: Float64Array, after: Float64Array): number {
  const sorted = after.toSorted();
  let [below, upTo, count] = [0, 0, 0];
  for (const value of before.toSorted()) {
    while (below < sorted.length && sorted[below] < value) below++;
    while (upTo < sorted.length && sorted[upTo] <= value) upTo++;
    count += (below + upTo) / 2;
  }
  return count;
}

/**
 * The chance of at most `inversions` in a random order. The counts of orders are the coefficients of the Gaussian
 * binomial, the product over i of (1 − q^(more + i)) / (1 − q^i).
 */
function exactTail(inversions: number, fewer: number, more: number): number {
  const orders = new Float64Array(inversions + 1);
  orders[0] = 1;
  let all = 1;
  for (let i = 1; i <= fewer; i++) {
    for (let u = inversions; u >= more + i; u--) orders[u] -= orders[u - more - i];
    for (let u = i; u <= inversions; u++) orders[u] += orders[u - i];
    all *= (more + i) / i;
  }
  return orders.reduce((sum, count) => sum + count) / all;
}

/**
 * The Mann–Whitney test: the chance that values in random order would lie as far apart as these two sides do, in
 * either direction. It uses only their order, so it holds for skewed noise and for outliers of any size.
 */
export function rankChance(before: Float64Array, after: Float64Array): number {
  const pairs = before.length * after.length;
  const counted = inversionsOf(before, after);
  const inversions = Math.ceil(Math.min(counted, pairs - counted));
  const [fewer, more] = [Math.min(before.length, after.length), Math.max(before.length, after.length)];
  if (fewer <= MAX_EXACT) return Math.min(1, 2 * exactTail(inversions, fewer, more));
  const deviations = (pairs / 2 - inversions - 0.5) / Math.sqrt((pairs * (fewer + more + 1)) / 12);
  return deviations > 0 ? 2 * upperTail(deviations, NORMAL_FREEDOM) : 1;
}
