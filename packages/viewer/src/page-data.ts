// What a page is made from. It only ever meets the script of its own build. All text is raw, and stays text.
// It travels as JSON, so a number that was not finite arrives as null.
import type { ProfileData, StoredNode } from '#core';
import type { SourceFrame } from '#core/details';
import type { Term, TypicalRequest } from '#core/findings';

/** How the gate sees a change: it fails, it is a sure gain, or it is neither. */
export type Standing = 'regression' | 'improvement' | 'neutral';

/** One thing that a page opens on: a finding, or a reason for a verdict. */
export interface Point {
  /** What tells it from the others in newer data too. By default its title, name and path. */
  readonly id?: string;
  /** Its kind, in a word or two. */
  readonly title: string;
  /** What it is about, in a few words. */
  readonly name: string;
  readonly text: string;
  /** What to try. It is shown once the point is chosen. */
  readonly advice?: string;
  readonly standing?: Standing;
  /** Innermost first. */
  readonly sources?: readonly SourceFrame[];
  /** The line of the work that held what was waited for. */
  readonly holderSources?: readonly SourceFrame[];
  /** The numbers of its text. */
  readonly terms?: readonly Term[];
  readonly typical?: TypicalRequest;
  /** The gain is no prediction, but the most that is possible. */
  readonly isBestCase?: boolean;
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
  /** The figure, its limit and any excess, to fit a row. */
  readonly brief: string;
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
  /** Unset where two runs are only set side by side. */
  readonly outcome?: 'regression' | 'pass' | 'inconclusive';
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
  /** For the tail view: the first band of the slow requests. They have no last. */
  readonly slowBands?: readonly [from: number, to: number];
}

export interface FindingPoint extends Point {
  /** The view that shows its evidence. */
  readonly view: string;
  /** For the tail view: the first and last band of the slow requests. */
  readonly slowBands?: readonly [from: number, to: number];
  /** With `by`: whether it is about the requests of one value, and not about all of its root's. */
  readonly isOfSegment: boolean;
}

/** One stretch of a folder's time windows, of all its processes. Times of day are milliseconds since 1970. */
export interface Period {
  readonly startMs: number;
  readonly endMs: number;
  /** The root spans that ended in it, their time in nanoseconds, and how many of them failed. */
  readonly requests: number;
  readonly totalNs: number;
  readonly errors: number;
  /** The requests that were stuck at its end. */
  readonly stuck: number;
  /** Unset for a time with no window, and where several folders are added up. */
  readonly run?: string;
  readonly revision?: string;
}

/** The one run that a served page is of. */
export interface ShownRun {
  readonly id: string;
  readonly startMs: number;
  readonly endMs: number;
  readonly state: 'running' | 'ended' | 'cut short';
  /** Whether `GET comparison?run=ID` has anything to compare it with. */
  readonly hasRunBefore: boolean;
}

/** What only a page that is served has. */
export interface Live {
  /** The choice that its figures are of: empty, `START-END` or `START-END-RUN`. */
  readonly time: string;
  readonly periods: readonly Period[];
  readonly run?: ShownRun;
  /** The folder that `serve` was started in, where sources are looked for. */
  readonly project: string;
}

/** What `serve` says of the data that it has. */
export interface Freshness {
  /** It changes with the data. */
  readonly version: string;
  /** How long ago the newest input was written. Unset for a pipe. */
  readonly ageMs?: number;
  /** Why the inputs cannot be read now. The page goes on showing what it has. */
  readonly fault?: string;
}

/** The answer to `GET data?time=TIME&have=VERSION`. It has no page if that version is still current. */
export interface Update extends Freshness {
  readonly page?: ProfilePage;
}

export interface ProfilePage {
  readonly headline: string;
  readonly findings: readonly FindingPoint[];
  /** What the findings leave out. */
  readonly remarks: readonly string[];
  readonly notes: readonly string[];
  readonly profile: Omit<ProfileData, 'tree' | 'sources'>;
  /** In pre-order. Under a focus, only those on the way to it and below it. */
  readonly nodes: readonly StoredNode[];
  /** The samples of the time in no span, as profile.json stores them. */
  readonly noSpan?: unknown;
  readonly focus?: readonly string[];
  readonly traceUrl?: string;
  readonly start: StartingState;
  /** These two are only in a page that is served. */
  readonly live?: Live;
  readonly freshness?: Freshness;
}
