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
export interface Facts {
  /** Its statement or its target. */
  readonly detail?: DetailKey;
  /** A digest of the whole call but for its values. Undefined where too much is hidden to tell it from another. */
  readonly identity?: number;
  /** A digest of the call with its values. Undefined where they cannot be seen. */
  readonly values?: number;
  readonly effect?: Effect;
  /** Such calls share a round trip when they are sent at once. */
  readonly pipelines?: boolean;
  /** Where in the application it was started, from `sourceKey`. */
  readonly source?: SourceKey;
  /** Of a server span: its route, and whether its response stays open on purpose. */
  readonly route?: string;
  readonly isStream?: boolean;
  /** The application's own attributes: each key, with the bucket that its value falls in. */
  readonly traits?: Readonly<Record<string, number>>;
  /** Waits are looked for in a sample. Of its requests' first spans, and of lent calls: how many each stands for. */
  readonly weight?: number;
  /** On a hidden span, these two are its parent's. */
  readonly waits?: readonly Wait[];
  /** It was another request's call, which a limiter started in this one's context. */
  readonly isLent?: boolean;
  /** Of a saved note: the sums of its `CpuUse`. */
  readonly loop?: Readonly<Record<string, number>>;
  /** These two are set only on a span that failed. */
  readonly errorType?: string;
  readonly statusCode?: string;
  /** Its value of the `by` attribute. */
  readonly segment?: string;
}

export interface FactSettings {
  readonly details: boolean;
  readonly by: string | undefined;
}
