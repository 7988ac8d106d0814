import type { FindingChanges } from '../changes/findings.ts';
import type { SourceFrame } from '../details/source.ts';
import type { Finding } from '../findings/finding.ts';
import type { BudgetCheck } from './budget.ts';
import type { Metric } from './runs.ts';

/** Fewer runs per side say too little about their noise for a verdict on time. */
export const LEAST_RUNS = 5;

export type Direction = 'regression' | 'improvement';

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
  readonly verdict: Direction | 'unchanged' | 'not judged';
  /** It is `unchanged` only because the same route makes up for it, as when work has moved. */
  readonly isOffset?: boolean;
}

/** All but `errors` are of the requests that succeeded. */
export interface PathComparison {
  readonly path: readonly string[];
  readonly status: 'common' | 'new' | 'removed';
  /** The metric. */
  own: Change;
  /**
   * The metric with descendants, for a root that has some and for the top of a new or a removed subtree. Not for a
   * percentile, which includes them.
   */
  total?: Change;
  /** Calls per root call. */
  calls: Change;
  /** For a root that has failed in any run: the share of its calls that did. */
  readonly errors?: Change;
  /** The path's own amount in a run, on the side where it is larger. */
  readonly weight: number;
}

/** A path that a root waits longer for, or less long: its critical time per root call, in nanoseconds. */
export interface Wait {
  readonly path: readonly string[];
  readonly base: number;
  readonly head: number;
  /** Its spans take about as long as before, and have begun or ceased to run beside others. */
  readonly isOverlap: boolean;
}

/** One figure of one path that has changed. The figure of `new` and `removed` is that of the whole subtree. */
export interface Shift {
  readonly kind: 'errors' | 'calls' | 'new' | 'removed' | 'metric' | 'total';
  readonly path: readonly string[];
  readonly figure: Change;
}

/** A change of the program, as the shift that shows it best and the others that come with it. */
export interface Cause extends Shift {
  /** The statement, the target or the kind of error. */
  readonly detail?: string;
  readonly sources?: readonly SourceFrame[];
  /** The finding that it brought, or fixed. */
  readonly finding?: Finding;
  /** For a total that changed while no path under it did: where the change lies, the largest part first. */
  readonly waits?: readonly Wait[];
  readonly effects: readonly Shift[];
}

/** A reason to fail. */
export type Regression =
  Cause | { readonly kind: 'budget'; readonly path: readonly string[]; readonly check: BudgetCheck };

/** What a pass is worth. */
export interface Sensitivity {
  /** The least rise that would be found, on the paths, or the roots, that hold nine tenths of the time. */
  readonly detectable: number;
  /** The runs per side that would bring that down to the threshold. */
  readonly runsNeeded: number | undefined;
}

export interface Comparison {
  /** `inconclusive`: no change is proven, and one as small as the threshold could have been missed. */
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
  /** Failures first, and then the costliest. */
  readonly regressions: readonly Regression[];
  readonly improvements: readonly Cause[];
  readonly findings: FindingChanges<Finding>;
  /** How many more findings the head has, which are accepted. */
  readonly accepted: number;
  /** In pre-order. Empty where there is no base. */
  readonly paths: readonly PathComparison[];
  readonly budgets: readonly BudgetCheck[];
  /** Sentences. They may hold users' text. */
  readonly warnings: readonly string[];
}
