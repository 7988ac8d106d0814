import type { CallNode } from '../call-node.ts';
import { type ComponentInfo, WALL } from '../component.ts';
import { Measure } from '../measure.ts';
import type { CallProfile } from '../profile.ts';

/** What is compared: a component's self value per root call or, with `percentile`, that percentile of its laps. */
export interface Metric {
  readonly component: ComponentInfo;
  readonly percentile?: number;
  /** Of wall time: the critical time, in place of the self time. */
  readonly isCritical?: boolean;
}

/** Whether the values of paths add up to their root's, as those of a ratio or a percentile do not. */
export const addsUp = ({ percentile, component }: Metric): boolean =>
  percentile === undefined && component.kind !== 'ratio';

/** One execution of a workload: the unit of evidence. Its spans share a process and a moment, so they count as one. */
export interface Run {
  /** For messages. */
  readonly name: string;
  readonly profile: CallProfile;
}

/** One call path in one run, over all threads, ranks and timeline calls. */
export interface Tally {
  /** Finished spans. */
  calls: number;
  /** Those that are left out of every figure but `errors`, since their requests failed. */
  failedCalls: number;
  unfinished: number;
  /** The longest that an unfinished span had lasted. */
  longestOpenNs: number;
  /** Of the calls, those that came with no end, and count as 0. */
  noEnd: number;
  errors: number;
  measure: Measure | undefined;
  /** What shares are taken of, with and without descendants: the component's amount, or for a ratio wall time. */
  amount: number;
  /** Self time, or critical time where that is the metric. */
  ownAmount: number;
  /** NaN where the run does not have it. */
  criticalNs: number;
}

/** One call path in every run. */
export interface Series {
  /** The last label, without a value of `by`. */
  readonly name: string;
  readonly path: readonly string[];
  readonly parent: Series | undefined;
  /** Undefined for a root. */
  readonly root: Series | undefined;
  readonly children: Map<string, Series>;
  /** By run. Missing where the run lacks the path. */
  readonly tallies: (Tally | undefined)[];
}

function together(held: Measure | undefined, added: Measure | undefined): Measure | undefined {
  if (!held || !added) return held ?? added;
  const both = new Measure();
  both.merge(held);
  both.merge(added);
  return both;
}

/** Adds the node's subtree to one run's tallies, and returns its amount. */
function addNode(
  siblings: Map<string, Series>,
  parent: Series | undefined,
  node: CallNode,
  run: number,
  metric: Metric,
  onlySuccesses: boolean,
): number {
  const info = metric.component;
  const series = siblings.get(node.label) ?? {
    name: node.name,
    path: [...(parent?.path ?? []), node.label],
    parent,
    root: parent?.root ?? parent,
    children: new Map(),
    tallies: [],
  };
  siblings.set(node.label, series);
  let below = 0;
  for (const child of node.children?.values() ?? [])
    below += addNode(series.children, series, child, run, metric, onlySuccesses);

  const failed = onlySuccesses && info.id === WALL ? node.inFailedRequests : undefined;
  const measure = failed ? node.wall?.without(failed.wall) : node.measure(info.id);
  const criticalNs = (node.knownLatency?.critical ?? Number.NaN) - (failed?.critical ?? 0);
  const calls = node.laps || (measure?.total.count ?? 0);
  // Other components, and older profiles, can tell only that a root never succeeded.
  const failedCalls = failed?.wall.total.count ?? (onlySuccesses && !parent && node.errors === calls ? calls : 0);
  const weighed = info.kind === 'ratio' ? (node.measure(WALL) ?? measure) : measure;
  const amount = !weighed || info.kind === 'value' ? (weighed?.value ?? 0) + below : weighed.value;
  series.tallies[run] ??= {
    calls: 0,
    failedCalls: 0,
    unfinished: 0,
    longestOpenNs: 0,
    noEnd: 0,
    errors: 0,
    measure: undefined,
    amount: 0,
    ownAmount: 0,
    criticalNs: 0,
  };
  const tally = series.tallies[run];
  tally.calls += calls - failedCalls;
  tally.failedCalls += failedCalls;
  tally.unfinished += node.unfinished?.total.count ?? 0;
  tally.longestOpenNs = Math.max(tally.longestOpenNs, node.unfinished?.total.max ?? 0);
  tally.noEnd += node.noEnd;
  tally.errors += node.errors;
  tally.measure = together(tally.measure, measure);
  tally.amount += amount;
  tally.criticalNs += criticalNs;
  tally.ownAmount += (metric.isCritical ? criticalNs : weighed?.selfValue) || 0;
  return amount;
}

/** Every path of any of the runs, in pre-order. */
export function alignRuns(runs: readonly Run[], metric: Metric, onlySuccesses = false): Series[] {
  const roots = new Map<string, Series>();
  for (const [run, { profile }] of runs.entries()) {
    for (const node of profile.tree.root.children?.values() ?? [])
      addNode(roots, undefined, node, run, metric, onlySuccesses);
  }
  const inPreOrder = (level: Map<string, Series>): Series[] =>
    [...level.values()].flatMap((series) => [series, ...inPreOrder(series.children)]);
  return inPreOrder(roots);
}

/** The calls of the path's root in a run; 0 if the run lacks it. A root that never ended still has finished children. */
export function rootCallsOf(series: Series, run: number): number {
  const tally = (series.root ?? series).tallies[run];
  return tally && (tally.calls > 0 || tally.failedCalls === 0) ? tally.calls || tally.unfinished || 1 : 0;
}

/** A path's own figure in one run. A run that has the root and lacks the path gives 0, where the figure is a sum. */
export function ownValueOf(
  { component, percentile }: Metric,
  tally: Tally | undefined,
  rootCalls: number,
): number | undefined {
  if (percentile !== undefined) return tally?.measure?.percentile(percentile);
  return component.kind === 'ratio' ? tally?.measure?.selfValue : (tally?.ownAmount ?? 0) / rootCalls;
}

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
