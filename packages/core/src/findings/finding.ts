import type { SourceFrame } from '../details/source.ts';
import type { KeptTrace } from '../kept-traces.ts';
import type { Stretch } from '../views/trace-lines.ts';
import type { FindingKind } from './rules/index.ts';

/** One real request that is typical of a finding. Times are in nanoseconds from its root's start. */
export interface TypicalRequest {
  readonly trace: KeptTrace;
  /** The time that the finding is about, by the position of its span. */
  readonly marks: readonly { readonly span: number; readonly stretches: readonly Stretch[] }[];
  /** When the request or the job starts, when it is predicted to end after the fix, and when it ends today. */
  readonly prediction?: readonly [start: number, predictedEnd: number, end: number];
}

/** The report that shows what a finding rests on. */
export interface Evidence {
  readonly view: 'tree' | 'critical' | 'tail' | 'trace' | 'functions';
  /** Labels, as `--focus` takes them. Empty where it needs none. */
  readonly focus: readonly string[];
  /** For the trace view: the id of a kept trace. */
  readonly trace?: string;
  /** For the tail view: the first and last band of the requests that the finding calls slow. */
  readonly slowBands?: readonly [from: number, to: number];
  /** For the functions view: the names of the stack that leads to the application's hottest function there. */
  readonly stack?: readonly string[];
  readonly typical?: TypicalRequest;
}

/** What a cause costs one route. Times are in nanoseconds per request. */
export interface RouteGain {
  /** The labels down to the request or the job. With `by`, only a `segment` finding has the value in it. */
  readonly root: readonly string[];
  readonly requests: number;
  /** The route's mean. For a GraphQL operation, that of its requests. */
  readonly latency: number | undefined;
  /** How much of that the usual fix is predicted to save. Undefined where the fix is not about latency. */
  readonly gain: number | undefined;
}

/** The work that held what a request waited for. */
export interface Holder {
  readonly root: readonly string[];
  readonly path: readonly string[];
  readonly sources: readonly SourceFrame[] | undefined;
}

/** The figures and references that only some kinds have. */
export interface Particulars {
  /** How many times a call is made, or tried, each time that it is. */
  readonly count?: number;
  /** The key of the attribute that tells the slow requests apart. */
  readonly attribute?: string;
  readonly reason?: string;
  readonly holder?: Holder;
}

/** A number of a finding's sentences, with what it is. */
export type Term = readonly [name: string, value: string];

/** Made from a finding's data alone. They hold the user's labels as they are, so a writer must escape them. */
export interface Sentences {
  /** What was measured. */
  readonly claim: string;
  /** `at repos/reviews.js:14 (forProduct), called from routes/catalog.js:22`. Empty with no sources. */
  readonly place: string;
  /** What a fix would bring. May be empty. */
  readonly outcome: string;
  /** What to try. */
  readonly advice: string;
  /** The numbers of the claim and the outcome, as a list. */
  readonly terms: readonly Term[];
}

/** What a finding is about, without its words and its evidence. */
export interface Outline extends RouteGain, Particulars {
  /** The same for the same problem in another run, on another machine, and after lines have moved. */
  readonly id: string;
  readonly kind: FindingKind;
  /** The kind, as a heading. */
  readonly title: string;
  /** The labels from the top down to where the time goes. */
  readonly path: readonly string[];
  readonly detail: string | undefined;
  /** The name of its job or GraphQL operation, or of a request below a root. */
  readonly unit: string | undefined;
}

/** Something that is worth fixing. Its own figures are those of the route with most to gain. */
export interface Finding extends Outline, Sentences {
  /** In nanoseconds over all calls: the latency at stake, the time after the root, or the failed requests' time. */
  readonly cost: number;
  /** Innermost first. */
  readonly sources: readonly SourceFrame[] | undefined;
  /** Every route that the cause slows, where there are several. */
  readonly routes: readonly RouteGain[] | undefined;
  readonly evidence: Evidence;
}
