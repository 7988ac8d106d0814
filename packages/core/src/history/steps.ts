// Finds where a series of measurements changes its level.
//
// Splitting at the best point while a test passes misses a regression that was later reverted, since no single split
// shows it. And a test of means takes a few slow runs for a step. So places are proposed generously, by looking at
// stretches of every length, and each must then pass a test by ranks against the values up to its two neighbours.
import { statisticsOf } from '../compare/estimate.ts';
import { median } from '../compare/runs.ts';
import { upperTail } from '../compare/student.ts';
import { rankChance } from './rank-test.ts';

/** A place is proposed if the means on its two sides differ by this many standard errors. */
const PROPOSAL_ERRORS = 3.5;
/** A value this many deviations from a level is an outlier, and counts no more for being further. */
const OUTLIER_DEVIATIONS = 3.5;
/** The fewest values that make a level. Between two steps it takes more, as there are many such places for bad luck. */
const LEAST_AT_END = 3;
const LEAST_BETWEEN = 5;
const LEAST_EXACT = 2;
/** From the median size of the difference between two normal values to their standard deviation. */
const MEDIAN_DIFFERENCE = 0.954;

export interface Step {
  /** The position of the first value after it. */
  readonly at: number;
  /** The values from the previous step, and up to the next, without their outliers. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** A straight line fits those values better than the two levels do. */
  readonly isGradual: boolean;
}

/** The standard deviation, from neighbours' differences, which steps and outliers hardly touch. */
function noiseOf(values: Float64Array): number {
  const differences = values.subarray(1).map((value, i) => Math.abs(value - values[i]));
  const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
  return (median(differences) || mean) / MEDIAN_DIFFERENCE;
}

/** Running sums, of each value's median with its neighbours: that keeps a step sharp and removes a lone outlier. */
function smoothedSums(values: Float64Array): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) {
    const at = Math.min(Math.max(i, 1), values.length - 2);
    const [a, b, c] = [values[at - 1], values[at], values[at + 1]];
    sums[i + 1] = sums[i] + Math.max(Math.min(a, b), Math.min(Math.max(a, b), c)) - values[0];
  }
  return sums;
}

/** Seeded binary segmentation (Kovács and others, 2023). The places are in rising order, between 0 and the length. */
function propose(values: Float64Array, noise: number): number[] {
  const sums = smoothedSums(values);
  const places = [0, values.length];
  const pending = [[0, values.length]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [start, end] = next;
    let [best, place] = [(PROPOSAL_ERRORS * noise) ** 2, 0];
    for (let length = end - start; length >= 2 * LEAST_EXACT; length = Math.ceil(length / 2)) {
      for (let offset = start; offset + length / 2 < end; offset += length >> 1) {
        const from = Math.min(offset, end - length);
        const mean = (sums[from + length] - sums[from]) / length;
        for (let left = LEAST_EXACT; left <= length - LEAST_EXACT; left++) {
          const score = ((sums[from + left] - sums[from] - left * mean) ** 2 * length) / (left * (length - left));
          if (score > best) [best, place] = [score, from + left];
        }
      }
    }
    if (place === 0) continue;
    places.push(place);
    pending.push([start, place], [place, end]);
  }
  return places.sort((a, b) => a - b);
}

/** Moves a place to where the two levels fit the values best. */
function refine(values: Float64Array, from: number, at: number, to: number, noise: number): number {
  const [before, after] = [median(values.subarray(from, at)), median(values.subarray(at, to))];
  const misfit = (value: number, level: number): number =>
    Math.min(Math.abs(value - level), OUTLIER_DEVIATIONS * noise) ** 2;
  let [sum, least, best] = [0, Number.POSITIVE_INFINITY, at];
  for (let place = from + 1; place < to; place++) {
    sum += misfit(values[place - 1], before) - misfit(values[place - 1], after);
    if (sum < least || (sum === least && place === at)) [least, best] = [sum, place];
  }
  return best;
}

/**
 * Ranks cannot tell a doubling from a hair's breadth, so they need many values. This is the chance by Student's test,
 * for sides that lie so far apart that the shape of the noise cannot matter: further than either is wide.
 */
function gapChance(before: Float64Array, after: Float64Array, leastLengths: readonly number[]): number {
  const [a, b] = [before, after].map(statisticsOf);
  const width = Math.max(a.max - a.min, b.max - b.min);
  if (Math.max(b.min - a.max, a.min - b.max) <= width) return 1;
  // Counts that never vary.
  if (width === 0 && Math.min(a.count, b.count) >= LEAST_EXACT && Math.max(a.count, b.count) >= LEAST_AT_END) return 0;
  if (a.count < leastLengths[0] || b.count < leastLengths[1]) return 1;
  const freedom = a.count + b.count - 2;
  const error = Math.sqrt(((a.m2 + b.m2) / freedom) * (1 / a.count + 1 / b.count));
  return 2 * upperTail(Math.abs(b.mean - a.mean) / error, freedom);
}

/** The chance that noise alone makes such a step, at any of the places and by either test. */
function chanceOf(values: Float64Array, from: number, at: number, to: number): number {
  const [before, after] = [values.subarray(from, at), values.subarray(at, to)];
  if (Math.min(before.length, after.length) < LEAST_EXACT) return Number.POSITIVE_INFINITY;
  const leastLengths = [from === 0, to === values.length].map((isEnd) => (isEnd ? LEAST_AT_END : LEAST_BETWEEN));
  // Places near an end have few values to go on, so they get a larger part of the chance of error: in proportion to
  // one over their distance from it.
  const distance = Math.min(from === 0 ? at : values.length, to === values.length ? to - at : values.length);
  const isNearEnd = distance === Math.min(before.length, after.length);
  const places = Math.min(values.length - 1, isNearEnd ? 2 * Math.log(values.length) * distance : values.length);
  return 2 * places * Math.min(rankChance(before, after), gapChance(before, after, leastLengths));
}

/** Compares the least squares of a line with those of two levels. */
function fitsLine(before: readonly number[], after: readonly number[]): boolean {
  const all = [...before, ...after];
  const { mean, m2, count } = statisticsOf(all);
  const moment = all.reduce((sum, value, i) => sum + (i - (count - 1) / 2) * (value - mean), 0);
  return m2 - moment ** 2 / ((count ** 3 - count) / 12) < statisticsOf(before).m2 + statisticsOf(after).m2;
}

/**
 * The steps in a series, in order. Values with no step give one with a chance of about `falseAlarm` at most.
 * `threshold` is the fraction under which the caller will not tell of a step.
 */
export function findSteps(series: Float64Array, falseAlarm: number, threshold: number): Step[] {
  if (series.length < LEAST_EXACT + LEAST_AT_END) return [];
  // Noise in timings is proportional to their size.
  const values = series.every((value) => value > 0) ? series.map(Math.log) : series;
  const noise = noiseOf(values);
  if (noise === 0) return [];
  const places = propose(values, noise);
  const chances = places.map(() => 0);
  const revise = (first: number, last: number): void => {
    const inner = (from: number, to: number, visit: (i: number) => void): void => {
      for (let i = Math.max(1, from); i <= Math.min(places.length - 2, to); i++) visit(i);
    };
    inner(first, last, (i) => {
      places[i] = refine(values, places[i - 1], places[i], places[i + 1], noise);
    });
    inner(first - 1, last + 1, (i) => {
      chances[i] = chanceOf(values, places[i - 1], places[i], places[i + 1]);
    });
  };
  revise(1, places.length);
  const remove = (i: number): void => {
    for (const list of [places, chances]) list.splice(i, 1);
    revise(i - 1, i);
  };
  const sizeAt = (i: number): number => {
    const [before, after] = [i - 1, i].map((from) => median(series.subarray(places[from], places[from + 1])));
    return (after - before) / Math.abs(before);
  };
  // A drift is a staircase of steps that are each too small to tell, so those are joined until they are not.
  const isSmallStair = (_: number, i: number): boolean =>
    i > 0 &&
    i < places.length - 2 &&
    sizeAt(i) * sizeAt(i + 1) > 0 &&
    Math.max(Math.abs(sizeAt(i)), Math.abs(sizeAt(i + 1))) <= threshold;
  for (;;) {
    const weakest = chances.reduce((worst, chance, i) => (chance > chances[worst] ? i : worst), 0);
    const unwanted = chances[weakest] > falseAlarm ? weakest : places.findIndex(isSmallStair);
    if (unwanted < 0) break;
    remove(unwanted);
  }

  const levels = places.slice(1).map((to, i) => {
    const stretch = values.subarray(places[i], to);
    const centre = median(stretch);
    const spread = median(stretch.map((value) => Math.abs(value - centre))) * 1.5;
    const reach = OUTLIER_DEVIATIONS * Math.max(noise, spread);
    return Array.from(series.subarray(places[i], to)).filter((_, k) => Math.abs(stretch[k] - centre) <= reach);
  });
  return levels
    .slice(1)
    .map((after, i) => ({ at: places[i + 1], before: levels[i], after, isGradual: fitsLine(levels[i], after) }));
}
