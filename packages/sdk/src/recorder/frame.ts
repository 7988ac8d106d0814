import { type CallTree, MAX_LEVEL, PLAIN_SITE, type RatioParts, type Site } from '#core';
import type { HrTime, SpanInternals } from '../otel.ts';

/** The bits of `Frame.flags`. Those below `OPEN` describe the span, and cross between threads. */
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

export const SPAN_FLAGS = OPEN - 1;
/** Its children are placed as if they were its parent's. */
export const TRANSPARENT = HIDDEN | FLAT | ANCHOR;
/** Self time is not subtracted across it. */
export const OTHER_THREAD = ANCHOR | MIRROR;

/** Frames below this depth all fold into one node, so the ended ones among them need not be kept as ancestors. */
export const FOLD_DEPTH = MAX_LEVEL + 1;

/** One lap of a component other than wall time. */
export interface LapValue {
  readonly component: string;
  readonly value: number;
  readonly self: number;
  readonly parts?: RatioParts;
  /** The label of the child node that gets the lap, for a secondary value. */
  readonly child?: string;
}

/** Cover of a frame that is no longer kept as intervals. Few frames have any. */
export class Overflow {
  /** The length of the retired intervals, and their hull. */
  retiredNs = 0;
  from = Number.POSITIVE_INFINITY;
  until = Number.NEGATIVE_INFINITY;
  /** Open descendants that passed the limit of open spans, and the earliest start among them. */
  leaks = 0;
  leakedSince = Number.POSITIVE_INFINITY;
}

const EPOCH: HrTime = [0, 0];

/**
 * What the recorder knows of one span. It is the only allocation for most spans, so the lists that a frame can be in
 * run through its own fields. A frame points to its ancestors, and never into a call tree: a context that the
 * application keeps for hours holds a short chain of frames and nothing else.
 */
export class Frame {
  flags: number;
  parent: Frame | undefined;
  /** 1 for a root. */
  readonly depth: number;
  /** Rises with each start in a thread. */
  readonly order: number;
  /** Only while it is tracked. */
  span: SpanInternals | undefined = undefined;
  label = '';
  site: Site = PLAIN_SITE;
  service = '';
  thread = 0;
  traceId: string | undefined = undefined;
  /** The span id, replaced by its digest at first use: see `keyOf`. */
  id: string | number = 0;
  /** The digest of a parent's id that this thread does not know, or 0. */
  parentKey = 0;
  values: LapValue[] | undefined = undefined;

  startTime = EPOCH;
  /** The start on this thread's monotonic clock, in milliseconds. */
  clockMs = Number.NaN;
  /** The start in whole nanoseconds, on an axis that it shares with its ancestors in the thread. */
  start = Number.NaN;
  duration = Number.NaN;
  self = Number.NaN;

  /** Start, end, start, end… of its finished descendants: sorted and disjoint. */
  intervals: number[] | undefined = undefined;
  overflow: Overflow | undefined = undefined;
  firstActive: Frame | undefined = undefined;
  nextActive: Frame | undefined = undefined;
  previousActive: Frame | undefined = undefined;

  older: Frame | undefined = undefined;
  newer: Frame | undefined = undefined;

  firstWaiting: Frame | undefined = undefined;
  lastWaiting: Frame | undefined = undefined;
  nextWaiting: Frame | undefined = undefined;
  /** The frames that wait on it, and the nodes of their boxes. */
  weight = 0;
  /** Finished descendants, aggregated below a root that stands for this frame. */
  box: CallTree | undefined = undefined;
  /** The last node found for its children, valid for the target with this id. */
  targetId = 0;
  nodeIndex = 0;

  constructor(parent: Frame | undefined, order: number, flags: number) {
    this.flags = flags;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 1;
    this.order = order;
  }
}

/** The nearest frame that a child of `frame` may point to. Skipping the rest bounds every chain of parents. */
export function linkable(frame: Frame | undefined): Frame | undefined {
  let parent = frame;
  while (parent && parent.depth > FOLD_DEPTH && !(parent.flags & TRACKED)) parent = parent.parent;
  return parent;
}

/** A span id as a positive 53-bit number, which shared memory and typed arrays can hold. */
export function digestOf(spanId: string): number {
  let high = 0x811c9dc5;
  let low = 0x1b873593;
  for (let i = 0; i < spanId.length; i++) {
    // Ids compare without case, and the bit is already set in digits.
    const code = spanId.charCodeAt(i) | 0x20;
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul((low ^ code) + (low >>> 15), 0x85ebca6b);
  }
  // The last shift brings the well-mixed bits down to where a hash table looks.
  return (high >>> 11) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0) || 1;
}

/** The digest of the frame's span id; 0 if it has none. */
export function keyOf(frame: Frame): number {
  if (typeof frame.id === 'string') frame.id = digestOf(frame.id);
  return frame.id;
}
