// Whether a route fails more often, or less.
import { sumOf } from '../lists.ts';
import { type Change, LEAST_RUNS } from './comparison.ts';
import { estimateOf, infer, tailOf, verdictOf } from './estimate.ts';
import { logGamma } from './student.ts';

/** One route in one run. */
export interface Outcomes {
  readonly requests: number;
  readonly failures: number;
}

/** Failures come in bursts, and a few runs cannot show how large. So the share must then move by this much. */
const LEAST_SHIFT_OF_FEW = 0.1;

const logChoose = (n: number, k: number): number => logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);

/** Fisher's exact test: the chance that `worse` gets this many of all the failures or more, if both fail alike. */
export function chanceOfAsMany(worse: Outcomes, other: Outcomes): number {
  const failures = worse.failures + other.failures;
  const ways = logChoose(worse.requests + other.requests, failures);
  let chance = 0;
  for (let own = worse.failures; own <= Math.min(failures, worse.requests); own++) {
    const term = Math.exp(logChoose(worse.requests, own) + logChoose(other.requests, failures - own) - ways);
    chance += term;
    if (term <= chance * 1e-12) break;
  }
  return chance;
}

/**
 * The share of requests that failed. A change must pass two tests: the exact one on all requests, which knows that a few
 * failures prove little, and the one on each run's share, which knows that one bad run proves little.
 */
export function failureChange(sides: readonly (readonly Outcomes[])[], tests: number, threshold: number): Change {
  const pooled = sides.map((runs) => ({
    requests: sumOf(runs, ({ requests }) => requests),
    failures: sumOf(runs, ({ failures }) => failures),
  }));
  const [base, head] = pooled.map(({ requests, failures }) => failures / requests);
  const change = head === base ? 0 : head / base - 1;
  const chance = head > base ? chanceOfAsMany(pooled[1], pooled[0]) : chanceOfAsMany(pooled[0], pooled[1]);
  const shares = sides.map((runs) => runs.map(({ requests, failures }) => failures / requests));
  const holdsOverRuns = sides.every(({ length }) => length >= LEAST_RUNS)
    ? infer(estimateOf(shares[0], shares[1]), tests).significant
    : Math.abs(head - base) >= LEAST_SHIFT_OF_FEW;
  // From none to all is far less likely by chance than the exact test says, so it needs no correction for other tests.
  const significant = holdsOverRuns && chance <= tailOf(Math.abs(head - base) === 1 ? 1 : tests);
  return { base, head, change, significant, verdict: verdictOf(significant, change, threshold) };
}
