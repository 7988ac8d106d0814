import type { Attributes } from './attributes.ts';
import type { Facts } from './facts.ts';

/** One kind of call that a span may make, whose shape becomes a detail of the span's path. */
export interface CallKind<Name extends string> {
  /** As readers of a profile are shown it. */
  readonly name: Name;
  /** Each of its keys starts with one of these. Part of the profile format. */
  readonly letters: string;
  /** The attributes that `isMadeBy` and its reader look at. Readers of trace files skip all others. */
  readonly attributes: readonly string[];
  /** For a span that is no server's. `kind` is its `SpanKind`. */
  isMadeBy(attributes: Attributes, kind: number): boolean;
  /** A reader may remember recent calls, in bounded memory. It gives undefined for one that shows too little. */
  createReader(): { read(attributes: Attributes): Facts | undefined };
}
