// The bits of a span's flags. The file imports nothing, which lets the bundler inline them.

/** The span's kind, as in the API's `SpanKind`. */
export const KIND = 7;
export const SERVER = 1;
export const CLIENT = 2;
export const PRODUCER = 3;
export const CONSUMER = 4;
export const KIND_NAMES = ['internal', 'server', 'client', 'producer', 'consumer'];
export const ERROR = 1 << 3;
/** Left out by a rule. Its children are its parent's. */
export const HIDDEN = 1 << 4;
/** Left out by a rule, with all below it. */
export const DROPPED = 1 << 5;
export const CUT_LABEL = 1 << 6;
/** Its parent was never seen. */
export const ORPHAN = 1 << 7;
/** Its start was exported or given, and is a whole millisecond, so it may have been rounded down. */
export const WHOLE_MS = 1 << 8;
/** It came with no end, and so has no time. */
export const NO_END = 1 << 9;
/** The scopes of timemory. A flat span's row is at the top level, and a timeline span has a row of its own. */
export const FLAT = 1 << 10;
export const TIMELINE = 1 << 11;
/** A server span with an HTTP method, and one that also has a route. */
export const HTTP_SERVER = 1 << 12;
export const ROUTED = 1 << 13;

// Only a live trace has the rest.

/** It has not ended. It is taken to end with this piece of the trace, and its sums are carried over to the next. */
export const OPEN = 1 << 14;
/** It has not ended, and is reported as it stands, with its time so far. */
export const UNFINISHED = 1 << 15;
/** Its path is not final, so the spans below it go into its `subtree`, or with `UNFINISHED` are left out. */
export const PATH_PENDING = 1 << 16;
/** It is counted elsewhere, and is here only to give its descendants their paths. */
export const PATH_ONLY = 1 << 17;
/** It is no span, but stands for a parent that is known by id alone. It is also `HIDDEN`. */
export const PLACEHOLDER = 1 << 18;
/** On a placeholder: the parent is in another thread, where the wait for it is self time and critical time. */
export const OTHER_THREAD = 1 << 19;
/** Bits from this one up are free for the caller. */
export const FIRST_FREE_BIT = 1 << 20;
