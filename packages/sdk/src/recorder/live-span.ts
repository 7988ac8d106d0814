import { type CallTree, MAX_LEVEL, PLAIN_SITE, type Site } from '#core';
import { type Facts, withFacts } from '#core/details';
import {
  type Carry,
  CONSUMER,
  FIRST_FREE_BIT,
  HIDDEN,
  KIND,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_ONLY,
  PLACEHOLDER,
  SERVER,
  type SpanData,
} from '#core/engine';
import type { CpuUse } from '#core/functions';
import type { LapValue, Link } from '#core/rows';
import type { HrTime, SpanInternals } from '../otel.ts';

// The states of a live span:
//
// | State    | Flags                    | Where it is                                                                |
// | -------- | ------------------------ | -------------------------------------------------------------------------- |
// | awaited  | OPEN                     | In its trace's list. Its label may change, so what is below it must wait   |
// | let go   | OPEN, LET_GO             | In the list. It passed a limit, and is taken to keep its present label     |
// | tallied  | OPEN, LET_GO and TALLIED | Only counted, in `Leaks`. If it ends after all, it is listed again         |
// | finished | none of them             | In the list, until its trace or a piece of it is settled                   |
// | settled  | none of them             | In the graph. It lives on only as the ancestor of spans that may yet start |
export const LET_GO = FIRST_FREE_BIT;
export const TALLIED = FIRST_FREE_BIT << 1;
/** It was in its trace's list at the end of a time window. */
export const OVERDUE = FIRST_FREE_BIT << 2;
/** The application gave its start. */
export const GIVEN = FIRST_FREE_BIT << 3;
/** A request or a job begins with it. */
const TOP = FIRST_FREE_BIT << 4;

/** Spans below this depth all fold into one node, so the settled ones among them need not be kept as ancestors. */
export const FOLD_DEPTH = MAX_LEVEL + 1;

/** What the spans of one thread mostly share. */
export type Origin = Pick<LiveSpan, 'site' | 'service' | 'thread'>;

const NOWHERE: Origin = { site: PLAIN_SITE, service: '', thread: 0 };
const EPOCH: HrTime = [0, 0];
/**
 * A time that is not known yet, and is NaN in arithmetic. V8 would give every value of a field that began as NaN a heap
 * object of its own. One that began as undefined holds small integers, here up to two seconds, in place.
 */
const NOT_YET = undefined as unknown as number;

/**
 * What the recorder knows of one span. It points to its ancestors, and never into the call graph: a context that the
 * application keeps for hours holds a short chain of these and nothing else.
 *
 * It is a class, and no literal. After one large trace, V8 would put all of a literal's later objects in its old
 * generation, which more than doubles our cost per span.
 */
export class LiveSpan implements SpanData {
  // What settling reads comes first: by then the span has left the cache.
  flags = OPEN;
  /** Where it was last put in the engine. It may be out of date. */
  row = 0;
  /** The start in whole nanoseconds, on the axis of its trace. */
  start = NOT_YET;
  duration = NOT_YET;
  label = '';
  values: readonly LapValue[] | undefined = undefined;
  facts: Facts | undefined = undefined;
  links: readonly Link[] | undefined = undefined;
  carry: Carry | undefined = undefined;
  subtree: CallTree | undefined = undefined;
  parent: LiveSpan | undefined;
  site: Site;
  service: string;
  thread: number;
  /** Rises with each start in a thread. */
  readonly order: number;

  readonly trace: LiveTrace;
  /** 1 for a root. */
  readonly depth: number;
  readonly id: string;
  /** The SDK's span, for as long as it may be renamed. */
  source: SpanInternals | undefined;
  /** The start as the SDK has it, and on this thread's monotonic clock, in milliseconds. */
  startTime: HrTime;
  clockMs: number;
  /** Its number in a worker's log. It may be out of date. */
  number: number;
  /** What `addFacts` has given, which outlasts each new reading of the attributes. */
  addedFacts: Facts | undefined = undefined;
  /** Few spans have these: the samples that it carries, the key of its tally, and the last known size of its subtree. */
  declare cpu?: CpuUse;
  declare tally?: string;
  declare subtreeNodes?: number;

  constructor(
    trace: LiveTrace,
    parent: LiveSpan | undefined,
    id: string,
    order: number,
    origin: Origin = NOWHERE,
    source?: SpanInternals,
  ) {
    const { site, service, thread } = origin;
    const depth = parent === undefined ? 1 : parent.depth + 1;
    const startTime = source === undefined ? EPOCH : source.startTime;
    const kind = source?.kind;
    if (parent === undefined || parent.flags & PLACEHOLDER || kind === SERVER || kind === CONSUMER) this.flags |= TOP;
    this.parent = parent;
    this.site = site;
    this.service = service;
    this.thread = thread;
    this.order = order;
    this.trace = trace;
    this.depth = depth;
    this.id = id;
    this.source = source;
    this.startTime = startTime;
    this.clockMs = Number.NaN;
    this.number = -1;
  }

  /** Adds facts that no attribute gives, while the span is open or in an observer's `end`. They win over those read. */
  addFacts(facts: Facts): void {
    this.addedFacts = { ...this.addedFacts, ...facts };
    this.facts = withFacts(this.facts, facts);
  }
}

/** The spans of one trace in one thread. */
export class LiveTrace {
  readonly id: string;
  /** The spans that are not in the graph yet, in order of start. */
  spans: LiveSpan[] = [];
  /** How many of them the recorder still waits for, and how many have ended. */
  open = 0;
  finished = 0;
  hasGivenStarts = false;
  hasPlaceholders = false;
  /** The parents that are known by id alone and have not turned up. */
  placeholders: Map<string, LiveSpan> | undefined = undefined;
  /** The state of `Schedule`. The trace has been done, and waits for late children. */
  isHeld = false;
  /** How many notes it is yet to get. */
  pins = 0;
  /** No span before this position is still waited for. */
  oldestOpen = 0;
  /** The state of each `SpanMap`. */
  maps: Map<object, WeakMap<LiveSpan, unknown>> | undefined = undefined;
  /** The state of `TraceList`. */
  older: LiveTrace | undefined = undefined;
  newer: LiveTrace | undefined = undefined;
  isIndexed = false;
  byId: Map<string, LiveSpan> | undefined = undefined;
  indexedSpans = 0;
  /** As a span's. */
  number = -1;

  constructor(id: string) {
    this.id = id;
  }
}

/** A stand-in for the parent with this id. It has no time of its own, and is in no trace's list. */
export function createPlaceholder(trace: LiveTrace, id: string, flags: number, parent?: LiveSpan): LiveSpan {
  const placeholder = new LiveSpan(trace, parent, id, 0);
  placeholder.flags = PLACEHOLDER | HIDDEN | flags;
  placeholder.start = placeholder.duration = 0;
  return placeholder;
}

/** A placeholder that brings settled spans to this parent, when it is itself settled. */
export function createCarrier(parent: LiveSpan | undefined, subtree: CallTree): LiveSpan {
  return Object.assign(createPlaceholder(parent?.trace ?? new LiveTrace(''), '', 0, parent), { subtree });
}

/** What is learnt about a span after the fact. */
export type Note = { readonly cpu: CpuUse } | { readonly facts: Facts };

/** A note reaches its span's path as a late, hidden child of it that takes no time. */
export function createNote(span: LiveSpan | undefined, note: Note, order: number): LiveSpan {
  const { trace = new LiveTrace(''), start = 0, startTime = EPOCH, clockMs = 0, thread = 0 } = span ?? {};
  const times = { start, duration: 0, startTime, clockMs };
  const added = 'facts' in note ? { facts: withFacts(undefined, note.facts) } : note;
  return Object.assign(new LiveSpan(trace, span, '', order), { flags: HIDDEN | PATH_ONLY, thread }, times, added);
}

/** Whether the recorder still waits for the span's end, and so for its final label. */
export const isAwaited = ({ flags }: LiveSpan): boolean => (flags & (OPEN | LET_GO)) === OPEN;

/** Whether it stands for a parent that is not in this thread. */
export const isForeign = ({ flags }: LiveSpan): boolean =>
  (flags & PLACEHOLDER) !== 0 && (flags & (ORPHAN | OTHER_THREAD)) !== 0;

export const kindOf = ({ source, flags }: LiveSpan): number => source?.kind ?? flags & KIND;

export const isTop = ({ flags }: LiveSpan): boolean => (flags & TOP) !== 0;

export function topOf(span: LiveSpan): LiveSpan {
  let top = span;
  while (!isTop(top)) top = top.parent as LiveSpan;
  return top;
}
