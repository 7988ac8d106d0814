import type { Origin } from '../compare/origin.ts';
import type { Metric } from '../compare/runs.ts';

/** `self` is the metric, by default self time. `total` is for a root. All three are per root call. */
export type Kind = 'self' | 'total' | 'calls';

/** One revision, or else one run. */
export interface Point extends Origin {
  /** The names of its runs. */
  readonly runs: readonly string[];
  /** When the first of them began, in milliseconds since 1970, or 0. */
  readonly startMs: number;
  /** What people know it by: its revision, or else its run. */
  readonly label: string;
}

/** One call path over all the points. */
export interface Track {
  readonly path: readonly string[];
  readonly parent: Track | undefined;
  /** The kinds that say something of this path: a root is always called once, and only a root has a total. */
  readonly kinds: readonly Kind[];
  /** By point: the median of its runs, or NaN where none has the path's root. Made afresh at each call. */
  valuesOf(kind: Kind): Float64Array;
}

export interface Change {
  readonly track: Track;
  readonly kind: Kind;
  /** The first point after the step. */
  readonly point: number;
  /** The levels on both sides, as far as the neighbouring steps, in raw units. */
  readonly before: number;
  readonly after: number;
  /** 0.25 is 25% more. Infinite from 0. */
  readonly change: number;
  /** Of the change, at 95%. Unset from 0. */
  readonly interval: readonly [low: number, high: number] | undefined;
  /** The figure drifts, so no one point is to blame. */
  readonly isGradual: boolean;
}

/** A point at which nearly every path stepped alike. Those steps are not among the changes. */
export interface MachineChange {
  readonly point: number;
  readonly change: number;
}

export interface History {
  readonly metric: Metric;
  readonly threshold: number;
  /** Oldest first. */
  readonly points: readonly Point[];
  /** In pre-order. */
  readonly tracks: readonly Track[];
  /** The newest first, and at one point the largest. */
  readonly changes: readonly Change[];
  readonly machineChanges: readonly MachineChange[];
  /** Each reason names its run. */
  readonly leftOut: readonly { readonly run: string; readonly reason: string }[];
  /** Sentences. They may hold users' text. */
  readonly warnings: readonly string[];
}

/** The rises whose first slow point is among the last `count`. */
export const slowdownsWithin = ({ changes, points }: History, count: number): Change[] =>
  changes.filter(({ point, change }) => change > 0 && point >= points.length - count);
