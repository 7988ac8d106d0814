import type { ComponentInfo } from '../component.ts';
import type { BudgetCheck } from './budget.ts';

/** Fewer runs per side say too little about their noise for a verdict on time. */
export const LEAST_RUNS = 5;

/** What is compared: a component's self value per root call or, with `percentile`, that percentile of its laps. */
export interface Metric {
  readonly component: ComponentInfo;
  readonly percentile?: number;
  /** Of wall time: the critical time, in place of the self time. */
  readonly isCritical?: boolean;
}

type Verdict = 'regression' | 'improvement' | 'unchanged' | 'not judged';

/** One figure on both sides, in raw units. What cannot be told is unset. */
export interface Change {
  readonly base?: number;
  readonly head?: number;
  /** 0.25 is 25% more. */
  readonly change?: number;
  readonly interval?: readonly [low: number, high: number];
  /** The least rise that these runs would find nine times in ten. */
  readonly detectable?: number;
  readonly significant: boolean;
  readonly verdict: Verdict;
}

export interface PathComparison {
  readonly path: readonly string[];
  readonly status: 'common' | 'new' | 'removed';
  /** The metric. */
  readonly own: Change;
  /** The metric with descendants. Only for a root that has some, and not for a percentile, which includes them. */
  readonly total?: Change;
  /** Calls per root call. */
  readonly calls: Change;
  /** The path's own amount in a run, on the side where it is larger. */
  readonly weight: number;
}

/** A path that a root waits longer for: its critical time per root call, in nanoseconds. */
export interface Wait {
  readonly path: readonly string[];
  readonly base: number;
  readonly head: number;
}

/** A reason to fail. */
export type Regression =
  | {
      readonly kind: 'metric' | 'new' | 'calls' | 'total';
      readonly path: readonly string[];
      readonly figure: Change;
      /** For a total that rose while no path under it did: where the rise lies, the largest part first. */
      readonly waits?: readonly Wait[];
    }
  | { readonly kind: 'budget'; readonly path: readonly string[]; readonly check: BudgetCheck };

/** What a pass is worth. */
export interface Sensitivity {
  /** The least rise that would be found, on the paths, or the roots, that hold nine tenths of the time. */
  readonly detectable: number;
  /** The runs per side that would bring that down to the threshold. */
  readonly runsNeeded: number | undefined;
}

export interface Comparison {
  /** `inconclusive`: nothing was found, but a change as small as the threshold could have been missed. */
  readonly outcome: 'regression' | 'pass' | 'inconclusive';
  readonly metric: Metric;
  readonly threshold: number;
  readonly baseRuns: number;
  readonly headRuns: number;
  /** Set where a side's runs name one. */
  readonly baseRevision?: string;
  readonly headRevision?: string;
  /** How many tests share the 5% chance of error. */
  readonly tests: number;
  /** Unset where there is no verdict on the metric. */
  readonly sensitivity: Sensitivity | undefined;
  /** The same for the roots' totals, which vary less than small paths do. Unset where none was judged. */
  readonly totalSensitivity: Sensitivity | undefined;
  readonly regressions: readonly Regression[];
  /** In pre-order. Empty where there is no base. */
  readonly paths: readonly PathComparison[];
  readonly budgets: readonly BudgetCheck[];
  /** Sentences. They may hold users' text. */
  readonly warnings: readonly string[];
}
