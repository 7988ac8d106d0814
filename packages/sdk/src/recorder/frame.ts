import { type CallTree, MAX_LEVEL, PLAIN_SITE, type RatioParts, type Site } from '#core';
import type { HrTime, SpanInternals } from '../otel.ts';
import { TRACKED } from './flags.ts';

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

/**
 * What the recorder knows of one span. It is the only allocation for most spans, so the lists that a frame can be in
 * run through its own fields. A frame points to its ancestors, and never into a call tree: a context that the
 * application keeps for hours holds a short chain of frames and nothing else.
 */
export interface Frame {
  flags: number;
  parent: Frame | undefined;
  /** 1 for a root. */
  readonly depth: number;
  /** Rises with each start in a thread. */
  readonly order: number;
  /** Only while it is tracked. */
  span: SpanInternals | undefined;
  label: string;
  /** In a worker: the label's number in the log. */
  labelNumber: number;
  site: Site;
  service: string;
  thread: number;
  traceId: string | undefined;
  /** The span id, replaced by its digest at first use: see `keyOf`. */
  id: string | number;
  /** The digest of a parent's id that this thread does not know, or 0. */
  parentKey: number;
  values: LapValue[] | undefined;

  startTime: HrTime;
  /** The start on this thread's monotonic clock, in milliseconds. */
  clockMs: number;
  /** The start in whole nanoseconds, on an axis that it shares with its ancestors in the thread. */
  start: number;
  duration: number;
  self: number;

  /** Start, end, start, end… of its finished descendants: sorted and disjoint. */
  intervals: number[] | undefined;
  overflow: Overflow | undefined;
  firstActive: Frame | undefined;
  nextActive: Frame | undefined;
  previousActive: Frame | undefined;

  older: Frame | undefined;
  newer: Frame | undefined;

  firstWaiting: Frame | undefined;
  lastWaiting: Frame | undefined;
  nextWaiting: Frame | undefined;
  /** The frames that wait on it, and the nodes of their boxes. */
  weight: number;
  /** Finished descendants, aggregated below a root that stands for this frame. */
  box: CallTree | undefined;
  /** The last node found for its children, valid for the target with this id. */
  targetId: number;
  nodeIndex: number;
}

const EPOCH: HrTime = [0, 0];
/**
 * NaN, in arithmetic. Once a field that has held only numbers meets a large one, V8 boxes it in every object;
 * a field that began as undefined keeps small integers, here up to two seconds, in place.
 */
const NOT_YET = undefined as unknown as number;

/** A literal, which V8 allocates in one step. A constructor this long is not inlined, and adds its fields one by one. */
export function createFrame(parent: Frame | undefined, order: number, flags: number): Frame {
  return {
    // What placing a lap reads comes first: by then the frame has left the cache.
    flags,
    parent,
    nextWaiting: undefined,
    targetId: 0,
    nodeIndex: 0,
    order,
    label: '',
    site: PLAIN_SITE,
    service: '',
    thread: 0,
    traceId: undefined,
    start: NOT_YET,
    duration: NOT_YET,
    self: NOT_YET,
    intervals: undefined,
    overflow: undefined,
    firstActive: undefined,
    values: undefined,
    box: undefined,

    depth: parent ? parent.depth + 1 : 1,
    span: undefined,
    labelNumber: 0,
    id: 0,
    parentKey: 0,
    startTime: EPOCH,
    clockMs: Number.NaN,
    nextActive: undefined,
    previousActive: undefined,
    older: undefined,
    newer: undefined,
    firstWaiting: undefined,
    lastWaiting: undefined,
    weight: 0,
  };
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
