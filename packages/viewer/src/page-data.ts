// What a page is made from. It only ever meets the script of its own build. All text is raw, and stays text.
// It travels as JSON, so a number that was not finite arrives as null.
import type { ProfileData } from '#core';

/** How the gate sees a change: it fails, it is a sure gain, or it is neither. */
export type Standing = 'regression' | 'improvement' | 'neutral';

/** One thing that a page opens on: a finding, or a reason for a verdict. */
export interface Point {
  /** Its kind, in a word or two. */
  readonly title: string;
  /** What it is about, in a few words. */
  readonly name: string;
  readonly text: string;
  readonly standing?: Standing;
  /** Where its evidence is, as labels from the root down. */
  readonly path: readonly string[];
}

/** One figure before and after, in its raw unit. */
export interface Difference {
  /** What it is, in a word: `self`, `total`, `p99`, `calls`. */
  readonly name: string;
  /** In full: `self time per root call`. */
  readonly title: string;
  /** As in `ComponentInfo.unit`. */
  readonly unit: string;
  /** Unset for a new path. */
  readonly base?: number;
  /** Unset for a removed path. */
  readonly head?: number;
  /** 0.25 is 25% more. Unset where there is no base above zero to measure it by. */
  readonly change?: number;
  readonly interval?: readonly [low: number, high: number];
  readonly standing: Standing;
  /** What the gate made of it, in a few words. */
  readonly verdict: string;
}

export interface BudgetState {
  readonly exceeded: boolean;
  /** The figure, its limit and any excess. */
  readonly text: string;
}

export interface PathDifference {
  /** The labels from the root down. Ancestors that are not listed are added, without figures. */
  readonly path: readonly string[];
  readonly standing: Standing;
  /** Empty where there is nothing to say. */
  readonly verdict: string;
  /** The path's own part of the flame graph's width. Its descendants' are added to it. */
  readonly width: number;
  /** The one that tells most comes first. None where there is no base. */
  readonly figures: readonly Difference[];
  readonly calls?: Difference;
  readonly budgets: readonly BudgetState[];
}

export interface ComparisonPage {
  readonly outcome: 'regression' | 'pass' | 'inconclusive';
  readonly headline: string;
  /** What was compared, and what the figures rest on. */
  readonly basis: readonly string[];
  /** The gate's reasons to fail, and then the other changes worth knowing. */
  readonly points: readonly Point[];
  readonly notes: readonly string[];
  /** What the figures are: `self time per root call`. */
  readonly metric: string;
  /** In any order, each path once. */
  readonly paths: readonly PathDifference[];
}

/** What a profile's page shows until its URL says otherwise. */
export interface StartingState {
  /** An id. */
  readonly component?: string;
  readonly thread?: number;
  readonly rank?: number;
  readonly view?: string;
  /** Pass-through spans too. */
  readonly all?: boolean;
}

/** `Node` is a node as profile.json stores it. */
export interface ProfilePage<Node> {
  readonly headline: string;
  readonly notes: readonly string[];
  readonly profile: Omit<ProfileData, 'tree' | 'sources'>;
  /** In pre-order. Under a focus, only those on the way to it and below it. */
  readonly nodes: readonly Node[];
  readonly focus?: readonly string[];
  readonly traceUrl?: string;
  readonly start: StartingState;
}
