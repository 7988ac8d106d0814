import type { CallNode } from './call-node.ts';
import type { DetailKind } from './details/kinds.ts';
import { showFigures } from './figures/index.ts';
import { Measure } from './measure.ts';
import type { Statistics } from './statistics.ts';

/** Statistics over laps, in the component's raw unit. A figure that the source did not give is undefined. */
export interface LapStatistics {
  /** For a ratio such as `cpu_util`, the ratio over all laps together. */
  readonly sum: number;
  readonly mean: number;
  readonly min: number | undefined;
  readonly max: number | undefined;
  /** The sample variance; 0 below two laps. */
  readonly variance: number | undefined;
}

/** One statement, request target or kind of error under a path. Times are wall time, in nanoseconds. */
export interface ProfileDetail {
  readonly kind: DetailKind;
  /** A shape, with no value in it. `(other)` holds those that passed the cap. */
  readonly value: string;
  readonly calls: number;
  readonly total: number;
  readonly critical: number;
  readonly errors: number;
}

/** One call path's figures for one component. Times are in nanoseconds and memory in bytes. */
export interface ProfileNode extends LapStatistics {
  /** The labels from the root span down to this one. */
  readonly path: readonly string[];
  readonly label: string;
  /** 0 for a root span. */
  readonly depth: number;
  /** Finished spans that the component measured. */
  readonly laps: number;
  readonly self: LapStatistics;
  readonly p50: number | undefined;
  readonly p90: number | undefined;
  readonly p99: number | undefined;
  readonly slowestTraceId: string | undefined;
  /** Laps that ended with error status. */
  readonly errors: number;
  /** Laps whose parent was never seen. */
  readonly orphans: number;
  /**
   * The part of their roots' wall time that this path alone accounts for. A root's subtree adds up to the root's total.
   * This and the next five are undefined where some of the laps came from an input that lacks them.
   */
  readonly critical: number | undefined;
  /** Laps that nothing waited for. */
  readonly backgroundCalls: number | undefined;
  /** The wall time that lay after the end of the root. */
  readonly afterRoot: number | undefined;
  /** The self wall time before each lap's first descendant, and after its last. */
  readonly selfBefore: number | undefined;
  readonly selfAfter: number | undefined;
  /** The most time first. */
  readonly details: readonly ProfileDetail[] | undefined;
  /** Spans that were still open, and their wall time so far. They are in none of the other figures. */
  readonly unfinished: { readonly laps: number; readonly sum: number };
  /** True for an `(other)`, which holds the spans that passed a cap. */
  readonly folded: boolean;
  readonly services: readonly string[];
  /** Defined where the profile keeps threads, or ranks, apart. */
  readonly thread: number | undefined;
  readonly rank: number | undefined;
}

const known = (value: number): number | undefined => (Number.isFinite(value) ? value : undefined);

function lapStatistics(statistics: Statistics, sum: number): LapStatistics {
  const { mean, min, max, variance } = statistics;
  return { sum, mean, min: known(min), max: known(max), variance: known(variance) };
}

export function describeNode(node: CallNode, component: string, byThread: boolean, byRank: boolean): ProfileNode {
  const measure = node.measure(component) ?? new Measure();
  return {
    path: node.path,
    label: node.label,
    depth: node.level - 1,
    laps: measure.total.count,
    ...lapStatistics(measure.total, measure.value),
    self: lapStatistics(measure.self, measure.selfValue),
    p50: measure.percentile(50),
    p90: measure.percentile(90),
    p99: measure.percentile(99),
    slowestTraceId: measure.slowest,
    errors: node.errors,
    orphans: node.orphans,
    ...showFigures(node),
    folded: node.site.folded,
    thread: byThread ? node.site.thread : undefined,
    rank: byRank ? node.site.rank : undefined,
  };
}
