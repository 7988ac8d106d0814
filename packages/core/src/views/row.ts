import type { CallNode } from '../call-node.ts';
import type { Measure } from '../measure.ts';
import { formatCount } from '../quantity.ts';

/** One line of a view, for one component, in its raw unit. A figure that is not known is NaN. */
export interface Row {
  readonly label: string;
  /** The caller or, bottom-up, the callee. */
  readonly parent: Row | undefined;
  children: Row[];
  /** The call path that the row stands for. A row that sums several has none. */
  readonly node: CallNode | undefined;
  /** The laps, for percentiles. It may be the profile's own, so it is never changed. */
  readonly measure: Measure | undefined;
  /** Finished spans. 0 for a row that only leads to others. */
  readonly calls: number;
  /** Finished spans of the path's root; 0 where there is no one root. */
  readonly rootCalls: number;
  readonly errors: number;
  readonly unfinished: number;
  readonly services: readonly string[];
  /** Descendants included. Without laps of its own, a row has the sum of its children's. */
  total: number;
  self: number;
  /** The size of `self`, in a form that adds up: never negative and, for a ratio, its numerator. */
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

export function sumOf(rows: readonly Row[], figure: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + figure(row), 0);
}

/** The first of the rows with the most weight. */
export function heaviestOf(rows: readonly Row[]): Row | undefined {
  return rows.reduce<Row | undefined>((best, row) => (best && best.weight >= row.weight ? best : row), undefined);
}

export function percentileOf(row: Row, percent: number): number {
  return row.measure?.percentile(percent) ?? Number.NaN;
}

/** An amount of the row's, for each call of its root. */
export function perRootCall(row: Row, amount: number): number {
  return row.rootCalls > 0 ? amount / row.rootCalls : Number.NaN;
}

/** Calls a root call: `0.25`, `1`, `12.5`. */
export function formatRate(rate: number): string {
  if (Number.isNaN(rate)) return '-';
  return rate >= 100 ? formatCount(rate) : String(Number(rate.toPrecision(rate < 10 ? 2 : 3)));
}
