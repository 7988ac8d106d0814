import type { DetailKey } from './key.ts';

/** What is kept of a span's attributes. Plain data, shared by the spans that are alike, and never changed. */
export interface Facts {
  /** Its statement or its target. */
  readonly detail?: DetailKey;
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
