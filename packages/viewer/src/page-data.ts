import type { PackedProfile } from './packed-profile.ts';

/** One figure before and after, in the comparison's raw unit. */
export interface Difference {
  /** Unset for a new path. */
  readonly base?: number;
  /** Unset for a removed path. */
  readonly head?: number;
  /** The relative change: 0.25 is 25% more. Unset, it follows from `base` and `head`. */
  readonly change?: number;
  /** The confidence interval of `change`. An end that is not finite shows as open. */
  readonly interval?: readonly [low: number, high: number];
  /** A word or two, shown as given: `regression`, `new`, `not judged`. It may be empty. */
  readonly verdict: string;
  /** Whether the change is beyond doubt. Such paths get the full colour, and the rest a pale one. */
  readonly significant: boolean;
}

/** The difference in a path's own figure, such as its self time a root call. */
export interface PathDifference extends Difference {
  /** The labels from the root down. Ancestors that are not listed are added, without figures. */
  readonly path: readonly string[];
  /**
   * The path's own part of the flame graph's width; its descendants' are added to it. Unset, it is the larger of `base`
   * and `head`. Give it when those do not add up, as percentiles do not.
   */
  readonly width?: number;
  /** The difference in its total, where that was judged too. */
  readonly total?: Difference;
}

/** What the differential page shows. All text is raw, and stays text. */
export interface Comparison {
  /** The outcome in a sentence: `2 regressions in 10 runs a side`. */
  readonly headline: string;
  readonly notes: readonly string[];
  /** What `base` and `head` are: `self time a root call`. */
  readonly metric: string;
  /** As in `ComponentInfo.unit`. */
  readonly unit: string;
  /** In any order, each path once. */
  readonly paths: readonly PathDifference[];
}

/** What a profile's page shows until its URL says otherwise. */
export interface StartingState {
  /** An id. */
  readonly component?: string;
  readonly thread?: number;
  readonly rank?: number;
  readonly bottomUp?: boolean;
  /** Pass-through spans too. */
  readonly all?: boolean;
}

export interface ProfilePage {
  readonly headline: string;
  readonly notes: readonly string[];
  readonly profile: PackedProfile;
  readonly traceUrl?: string;
  readonly start: StartingState;
}

/** The JSON in the page. A number that was not finite is null there. */
export type PageData = ProfilePage | Comparison;
