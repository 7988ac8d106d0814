// The bits of `Frame.flags`. Those below `OPEN` describe the span, and cross between threads.
// The file imports nothing, which lets the bundler inline them.

export const ERROR = 1;
/** Its parent was never seen. On an anchor: nor will it be. */
export const ORPHAN = 2;
export const HIDDEN = 4;
export const DROPPED = 8;
export const FLAT = 16;
/** It stands in a path, but adds no lap. */
export const NO_LAP = 32;
export const OPEN = 64;
/** It is in `OpenFrames`. An open frame that is not has passed the limit. */
export const TRACKED = 128;
/** Its path is not final, so the frames that finish below it wait on it. */
export const HOLDS = 256;
/** It is in its parent's list of frames that are open or have open descendants. */
export const ACTIVE = 512;
/** `self` is final. */
export const SELF_KNOWN = 1024;
/** It stands for a parent in another thread, and has no label. */
export const ANCHOR = 2048;
/** It copies a span of another thread. */
export const MIRROR = 4096;
/** It will never end: its thread has gone. */
export const ABANDONED = 8192;
/** It started after its parent's self time was final. */
export const LATE = 16384;
/** It is in the index of open frames by id. */
export const INDEXED = 32768;
/** Frames below it have been placed under its present label, so it keeps that. */
export const NAME_FIXED = 65536;
/** Its start was given by the application. */
export const GIVEN = 131072;
/** It is, or descends from, an orphan. */
export const REMOTE = 262144;
/** While open, it was subtracted for good from an ancestor's self time. */
export const SUBTRACTED = 524288;

export const SPAN_FLAGS = OPEN - 1;
/** Its children are placed as if they were its parent's. */
export const TRANSPARENT = HIDDEN | FLAT | ANCHOR;
/** Self time is not subtracted across it. */
export const OTHER_THREAD = ANCHOR | MIRROR;
