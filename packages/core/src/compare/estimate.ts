import { Statistics } from '../statistics.ts';
import type { Change } from './comparison.ts';
import { criticalValue } from './student.ts';

/** The chance that any of a comparison's intervals misses the truth. Half of it is on the side of a false alarm. */
const FAMILY_ERROR = 0.05;
/** A change is detectable if it is missed no more often than this. */
const MISS_RATE = 0.1;
/** Below this relative size, a difference is the rounding of sums. */
const ROUNDING = 1e-9;

/** One way to tell the noise in a difference. */
interface Noise {
  readonly standardError: number;
  readonly freedom: number;
  /** The standard error with one run per side, and the degrees of freedom that each further pair of runs gives. */
  readonly deviation: number;
  readonly freedomPerPair: number;
}

/**
 * The difference between two sides, from one value per run.
 *
 * Noise in timings is proportional and skewed, so the values are compared as logarithms, and the centres are geometric
 * means. Where a value is zero or negative, as for a path that some runs lack, they are compared as they are.
 */
export interface Estimate {
  readonly base: number;
  readonly head: number;
  /** 0.25 is 25% more. Infinite from a base of 0. */
  readonly change: number;
  readonly isLogarithmic: boolean;
  /** This and the noise are on the scale of the comparison. */
  readonly difference: number;
  /** Welch's and, for paired runs, that of the pairs' differences. */
  readonly noises: readonly Noise[];
}

/** 21 calls against 20 is 5%, and not over it, however the logarithms round. */
export const isOver = (change: number, threshold: number): boolean => change > threshold + 1e-12;

export const verdictOf = (significant: boolean, change: number, threshold: number): Change['verdict'] =>
  !(significant && isOver(Math.abs(change), threshold)) ? 'unchanged' : change > 0 ? 'regression' : 'improvement';

/** The chance of a false alarm that each of so many tests may have. */
export const tailOf = (tests: number): number => FAMILY_ERROR / 2 / Math.max(1, tests);

export function statisticsOf(values: Iterable<number>): Statistics {
  const statistics = new Statistics();
  for (const value of values) statistics.add(value);
  return statistics;
}

function relative({ isLogarithmic, base }: Pick<Estimate, 'isLogarithmic' | 'base'>, difference: number): number {
  if (isLogarithmic) return Math.expm1(difference);
  return difference === 0 ? 0 : difference / Math.abs(base);
}

/**
 * Welch's method, except that the side with fewer runs is taken to vary at least as much as the other. Under skewed
 * noise a few runs that happen to be fast are also close together, which plain Welch takes for a sure difference.
 */
function welchNoise(base: Statistics, head: Statistics): Noise {
  const varianceOf = (side: Statistics, other: Statistics): number =>
    side.count < other.count ? Math.max(side.variance, other.variance) : side.variance;
  const variances = [varianceOf(base, head), varianceOf(head, base)];
  const [a, b] = [variances[0] / base.count, variances[1] / head.count];
  const share = a / (a + b);
  return {
    standardError: Math.sqrt(a + b),
    freedom:
      base.count > 1 && head.count > 1 && a + b > 0
        ? 1 / (share ** 2 / (base.count - 1) + (1 - share) ** 2 / (head.count - 1))
        : Math.max(1, base.count + head.count - 2),
    deviation: Math.sqrt(variances[0] + variances[1]),
    freedomPerPair: 2,
  };
}

function pairedNoise(base: readonly number[], head: readonly number[]): Noise {
  const { variance, count } = statisticsOf(head.map((value, i) => value - base[i]));
  return {
    standardError: Math.sqrt(variance / count),
    freedom: count - 1,
    deviation: Math.sqrt(variance),
    freedomPerPair: 1,
  };
}

/** Neither side may be empty. `isPaired`: values at the same index come from runs that were made one after the other. */
export function estimateOf(baseValues: readonly number[], headValues: readonly number[], isPaired = false): Estimate {
  const sides = [baseValues, headValues];
  const isLogarithmic = sides.every((values) => values.every((value) => value > 0));
  // Measured from its first value, a constant series has no variance at all, and its centre is exact.
  const offsets = sides.map((values) =>
    values.map((value) => (isLogarithmic ? Math.log(value / values[0]) : value - values[0])),
  );
  const spreads = offsets.map(statisticsOf);
  const [base, head] = sides.map(([first], i) =>
    isLogarithmic ? first * Math.exp(spreads[i].mean) : first + spreads[i].mean,
  );
  const isEqual = Math.abs(head - base) <= ROUNDING * Math.abs(base);
  const difference = isEqual ? 0 : isLogarithmic ? Math.log(head / base) : head - base;
  const noises = [welchNoise(spreads[0], spreads[1]), ...(isPaired ? [pairedNoise(offsets[0], offsets[1])] : [])];
  return { base, head, change: relative({ isLogarithmic, base }, difference), isLogarithmic, difference, noises };
}

export interface Inference {
  /** Of the relative change. With 95% confidence it holds together with those of all the other tests. Unset from a base of 0. */
  readonly interval: readonly [low: number, high: number] | undefined;
  readonly significant: boolean;
  /** The least rise that would be significant nine times in ten. */
  readonly detectable: number;
}

/**
 * Uses Bonferroni's correction, which unlike Holm's gives intervals, and holds however the paths depend on each other.
 *
 * Pairing cancels drift but halves the degrees of freedom, so either noise may give the narrower interval. Each gets an
 * equal part of the test's chance of error, and then the narrower one may be taken.
 */
export function infer(estimate: Estimate, tests: number): Inference {
  const { difference, noises } = estimate;
  const tail = tailOf(tests) / noises.length;
  const errors = ({ standardError, freedom }: Noise, chance: number): number =>
    standardError && standardError * criticalValue(chance, freedom);
  const margins = noises.map((noise) => errors(noise, tail));
  const margin = Math.min(...margins);
  const isFromZero = estimate.base === 0 && (difference !== 0 || margin > 0);
  return {
    interval: isFromZero
      ? undefined
      : [relative(estimate, difference - margin), relative(estimate, difference + margin)],
    significant: Math.abs(difference) > margin,
    detectable: relative(estimate, margin + errors(noises[margins.indexOf(margin)] ?? noises[0], MISS_RATE)),
  };
}

/** The runs per side that would make a rise of `threshold` detectable at this noise. Undefined if a million would not. */
export function runsNeeded(estimate: Estimate, tests: number, threshold: number): number | undefined {
  for (let runs = 2; runs < 1e6; runs = Math.ceil(runs * 1.03)) {
    const noises = estimate.noises.map((noise) => ({
      ...noise,
      standardError: noise.deviation / Math.sqrt(runs),
      freedom: noise.freedomPerPair * (runs - 1),
    }));
    if (infer({ ...estimate, noises }, tests).detectable <= threshold) return runs;
  }
  return undefined;
}
