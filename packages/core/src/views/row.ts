import type { CallNode } from '../call-node.ts';
import type { Detail } from '../details/table.ts';
import type { LatencyFigures } from '../figures/latency.ts';
import type { Frame } from '../functions/frame.ts';
import { maxBy } from '../lists.ts';
import type { Measure } from '../measure.ts';
import { formatCount } from '../quantity.ts';
import type { RequestGroups } from './request-groups.ts';

/** What one path adds to the requests of a `RequestGroup`. */
export interface GroupFigures {
  /** The path's spans in those requests. */
  readonly calls: number;
  /** Critical time per request: the path's own, and with its descendants'. */
  critical: number;
  readonly criticalTotal: number;
}

export interface Tail {
  readonly groups: RequestGroups;
  readonly typical: GroupFigures;
  readonly slow: GroupFigures;
}

/** One line of a view, for one component, in its raw unit. A figure that is not known is NaN, as is latency for all but wall time. */
export interface Row extends LatencyFigures<number> {
  readonly label: string;
  /** The caller or, bottom-up, the callee. */
  readonly parent: Row | undefined;
  children: Row[];
  /** The call path that the row stands for. A row that sums several has none. */
  readonly node: CallNode | undefined;
  /** In the functions view, the function that the row stands for. */
  readonly frame?: Frame;
  /** The statement, target or kind of error that the row stands for, under its path's. */
  readonly detail?: Detail;
  /** The laps, for percentiles. It may be the profile's own, so it is never changed. */
  readonly measure: Measure | undefined;
  /** Finished spans. 0 for a row that only leads to others. */
  readonly calls: number;
  /** Finished spans of the path's root; 0 where there is no one root. */
  readonly rootCalls: number;
  /** The time that they waited, of which critical shares are taken. */
  readonly rootTotal: number;
  readonly errors: number;
  readonly unfinished: number;
  readonly services: readonly string[];
  /** Descendants included. Without laps of its own, a row has the sum of its children's. */
  total: number;
  self: number;
  /** The critical time of the subtree. A root's is its total. */
  criticalTotal: number;
  /** In the tail view, where the figures are known. */
  tail?: Tail;
  /** Bottom-up: the callers that were passed over on one of the ways to this one. */
  readonly skipped?: readonly Row[];
  /**
   * What the view ranks by, in a form that adds up and is never negative. As a rule it is the size of `self`, and for a
   * ratio its numerator. It is critical time in the critical view, and what slow requests lose here in the tail view.
   */
  heat: number;
  /** The heat of the subtree. Unlike `total`, it counts concurrent and late children in full. */
  weight: number;
}

/** The labels from the top of the view down to the row. */
export function pathOf(row: Row): string[] {
  const path: string[] = [];
  for (let at: Row | undefined = row; at; at = at.parent) path.push(at.label);
  return path.reverse();
}

/** The rows and all below them, in pre-order. */
export function everyRow(rows: readonly Row[], found: Row[] = []): Row[] {
  for (const row of rows) {
    found.push(row);
    everyRow(row.children, found);
  }
  return found;
}

/** The first of the rows with the most weight. */
export function heaviestOf(rows: readonly Row[]): Row | undefined {
  return maxBy(rows, ({ weight }) => weight);
}

export function percentileOf(row: Row, percent: number): number {
  return row.measure?.percentile(percent) ?? Number.NaN;
}

/** An amount of the row's, per call of its root. */
export function perRootCall(row: Row, amount: number): number {
  return row.rootCalls > 0 ? amount / row.rootCalls : Number.NaN;
}

const MANY_CALLS = 5;

/** Whether its calls per root call are so many that they look like a loop. */
export const isRepeated = (row: Row): boolean => perRootCall(row, row.calls) >= MANY_CALLS;

/** The part of its root's latency that was spent waiting for this path and those below it. */
export function criticalShareOf(row: Row): number {
  return row.rootTotal > 0 ? row.criticalTotal / row.rootTotal : Number.NaN;
}

/** Handlers often end a moment after their response, and exported starts are rounded to a millisecond. */
const LEAST_BACKGROUND_NS = 1e6;

/** Whether most of the row's time came after its root had ended. */
export function isBackground(row: Row): boolean {
  return row.afterRoot > row.total / 2 && row.afterRoot >= LEAST_BACKGROUND_NS * row.calls;
}

/** Calls per root call: `0.25`, `1`, `12.5`. */
export function formatRate(rate: number): string {
  if (Number.isNaN(rate)) return '-';
  return rate >= 100 ? formatCount(rate) : String(Number(rate.toPrecision(rate < 10 ? 2 : 3)));
}
