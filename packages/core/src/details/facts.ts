import type { DetailKey } from './key.ts';
import type { SourceKey } from './source.ts';
import type { Wait } from './wait.ts';

/**
 * What a call does, which decides what a repeat of it means. A `step` is one of a sequence that is meant: a page of a
 * list, a batch of a cursor, a turn of a model, a wait for a message. `control` begins or ends a transaction, or sets up
 * a session. A `page` is a step whose `values` say which list it is of. A call that may change something is a `write`.
 */
export type Effect = 'read' | 'write' | 'step' | 'page' | 'control';

/** What is kept of a span's attributes. Plain data, often shared by the spans that are alike, and never changed. */
export type Facts = AllFacts;

/**
 * V8 reads a field several times as slowly once it has met more than four layouts of an object at one place. So facts have
 * two: this one, and the shorter one of `callFacts`.
 */
class AllFacts {
  /** Its statement or its target. */
  readonly detail?: DetailKey = undefined;
  /** A digest of the whole call but for its values. Undefined where too much is hidden to tell it from another. */
  readonly identity?: number = undefined;
  /** A digest of the call with its values. Undefined where they cannot be seen. */
  readonly values?: number = undefined;
  readonly effect?: Effect = undefined;
  /** Such calls share a round trip when they are sent at once. */
  readonly pipelines?: boolean = undefined;
  /** Of a call to MongoDB: whether Mongoose or the driver made the span. */
  readonly layer?: 'mapper' | 'driver' = undefined;
  /** Where in the application it was started, from `sourceKey`. */
  readonly source?: SourceKey = undefined;
  /** Of a server span: its route, and whether its response stays open on purpose. */
  readonly route?: string = undefined;
  readonly isStream?: boolean = undefined;
  /** It answered with a status of 4xx, which OpenTelemetry counts as no error of the server's. */
  readonly isRefused?: boolean = undefined;
  /** The application's own attributes: each key, with the bucket that its value falls in. */
  readonly traits?: Readonly<Record<string, number>> = undefined;
  /** Waits are looked for in a sample. Of its requests' first spans, and of lent calls: how many each stands for. */
  readonly weight?: number = undefined;
  /** On a hidden span, these two are its parent's. */
  readonly waits?: readonly Wait[] = undefined;
  /** It was another request's call, which a limiter started in this one's context. */
  readonly isLent?: boolean = undefined;
  /** It was a call whose answer was read as soon as a busy event loop came round. */
  readonly isCrowded?: boolean = undefined;
  /** Of a saved note: the sums of its `CpuUse`. */
  readonly loop?: Readonly<Record<string, number>> = undefined;
  /** These two are set only on a span that failed. */
  readonly errorType?: string = undefined;
  readonly statusCode?: string = undefined;
  /** Its value of the `by` attribute. */
  readonly segment?: string = undefined;
}

export function callFacts(
  detail: DetailKey | undefined,
  effect: Effect | undefined,
  identity?: number,
  values?: number,
  pipelines?: boolean,
): Facts {
  return { detail, identity, values, effect, pipelines };
}

/** A field of `added` wins even if it is undefined, which takes that fact away. */
export const withFacts = (known: Facts | undefined, added: Facts | undefined): Facts =>
  Object.assign(new AllFacts(), known, added);

/** Without its undefined fields, so that adding it takes nothing away. */
export const definedFacts = (facts: Facts = {}): Facts =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));

export interface FactSettings {
  readonly details: boolean;
  readonly by: string | undefined;
}
