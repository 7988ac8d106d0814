import type { CallTree } from '../call-tree.ts';
import type { Facts } from '../details/facts.ts';
import type { CpuUse } from '../functions/cpu-use.ts';
import type { Extras, Operation } from '../rows/index.ts';
import type { Site } from '../site.ts';
import {
  DROPPED,
  FLAT,
  HIDDEN,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_PENDING,
  PLACEHOLDER,
  UNFINISHED,
  WHOLE_MS,
} from './flags.ts';

/** In a column of rows: there is none. */
export const NONE = -1;
export const MILLISECOND = 1e6;
/** A search for an ancestor gives up after this many, which keeps a trace of any shape linear. */
export const MAX_ANCESTORS = 4096;

/** What the earlier pieces of a trace have found out about a span that was open at their end. It survives JSON. */
export interface Carry {
  /** Where the last piece ended. */
  readonly until: number;
  /** How much of the span its descendants have covered, and the first and last instants of that. */
  readonly covered: number;
  readonly first: number;
  readonly last: number;
  readonly critical: number;
  /** It has been subtracted from its ancestors, so a rename into a hidden label comes too late for them. */
  readonly wasShown: boolean;
  /** A span below it has failed, so an error of its own is one that it passed on. */
  readonly isAboveFailure: boolean;
  /** The calls so far of the loops that it runs, by `Repeat.loop`. */
  readonly loops?: Readonly<Record<string, number>>;
}

/** The parts of a span that are not numbers. Only `facts`, `carry` and `subtree` are the engine's to change. */
export interface SpanData extends Operation, Extras {
  readonly site: Site;
  readonly thread: number;
  /** Orders siblings: see `CallNode.firstSeen`. */
  readonly order: number;
  facts: Facts | undefined;
  /** A row that is `HIDDEN` and `PATH_ONLY` may bring functions and holds for its parent's path. */
  readonly cpu?: CpuUse;
  carry: Carry | undefined;
  /** The finished descendants that wait for its path, below a root that stands for the span. */
  subtree: CallTree | undefined;
}

/** Ids are rarely needed, and costly to make into text, so they are asked for. */
export interface TraceIds {
  traceId(): string | undefined;
  spanId(row: number): string;
}

/**
 * One trace, or one piece of a live one, as the engine takes it: a row for each span, parents before their children.
 * Times are nanoseconds on any one axis. It is filled again for trace after trace, so its columns are made only once.
 */
export interface Trace {
  readonly capacity: number;
  count: number;
  /** Every flag that any row has. */
  allFlags: number;

  // What the caller gives, through `add`.
  spans: SpanData[];
  readonly parents: Int32Array;
  readonly flags: Int32Array;
  /** NaN for a span with no start. */
  readonly starts: Float64Array;
  readonly durations: Float64Array;

  // What `link` finds.
  /** The nearest ancestor in the same thread that the rules have kept. A row with none is a root. */
  readonly keptParents: Int32Array;
  /** The same, passing over flat spans too, from which nothing is subtracted. */
  readonly treeParents: Int32Array;
  readonly ends: Float64Array;

  /** `count` is about how many rows will follow. */
  clear(count: number): void;
  /** Lets go of the spans. */
  release(): void;
  /** Gives the new row. */
  add(span: SpanData, parent: number, flags: number, start: number, duration: number): number;
  /** Makes each span that has not ended last until this time. */
  extendOpenSpans(until: number): void;
  /** Applies the rules to the shape of the trace. Afterwards a row has `DROPPED` and `OTHER_THREAD` from its ancestors. */
  link(): void;
  /** Whether the SDK may have rounded the starts of two spans, so that they can be a millisecond out of place. */
  areRounded(a: number, b: number): boolean;
}

const NO_SPANS: SpanData[] = [];

export function createTrace(capacity: number): Trace {
  const parents = new Int32Array(capacity);
  const flags = new Int32Array(capacity);
  const starts = new Float64Array(capacity);
  const durations = new Float64Array(capacity);
  const keptParents = new Int32Array(capacity);
  const treeParents = new Int32Array(capacity);
  const ends = new Float64Array(capacity);

  function linkPast(row: number, parent: number): void {
    const above = flags[parent];
    const isFirstOfThread = (flags[row] & OTHER_THREAD) !== 0;
    // A pending span may yet be renamed out of the rule, so its descendants are kept, as a tree of their own.
    flags[row] |= above & (above & PATH_PENDING ? OTHER_THREAD : OTHER_THREAD | DROPPED);
    if (above & PLACEHOLDER) flags[row] |= above & ORPHAN;
    if (isFirstOfThread || (above & DROPPED && !(flags[row] & DROPPED))) {
      keptParents[row] = treeParents[row] = NONE;
    } else if (above & (HIDDEN | DROPPED)) {
      keptParents[row] = keptParents[parent];
      treeParents[row] = treeParents[parent];
    } else if (above & FLAT) {
      treeParents[row] = treeParents[parent];
    }
  }

  const trace: Trace = {
    capacity,
    count: 0,
    allFlags: 0,
    spans: [],
    parents,
    flags,
    starts,
    durations,
    keptParents,
    treeParents,
    ends,

    clear(count) {
      // A new list, since storing young objects in an old one makes work for the garbage collector.
      trace.spans = new Array(count);
      trace.count = 0;
      trace.allFlags = 0;
    },

    release() {
      trace.spans = NO_SPANS;
    },

    add(span, parent, spanFlags, start, duration) {
      const row = trace.count++;
      trace.spans[row] = span;
      trace.allFlags |= spanFlags;
      parents[row] = parent;
      flags[row] = spanFlags;
      starts[row] = start;
      durations[row] = duration;
      return row;
    },

    extendOpenSpans(until) {
      for (let row = 0; row < trace.count; row++) {
        if (flags[row] & (OPEN | UNFINISHED)) durations[row] = Math.max(0, until - starts[row]);
      }
    },

    link() {
      const { count } = trace;
      for (let row = 0; row < count; row++) {
        const parent = parents[row];
        const above = parent === NONE ? 0 : flags[parent];
        ends[row] = starts[row] + durations[row];
        keptParents[row] = treeParents[row] = parent;
        if (above & (DROPPED | OTHER_THREAD | HIDDEN | FLAT) || flags[row] & OTHER_THREAD) linkPast(row, parent);
      }
    },

    areRounded: (a, b) =>
      (flags[a] & flags[b] & WHOLE_MS) !== 0 && (durations[a] % MILLISECOND !== 0 || durations[b] % MILLISECOND !== 0),
  };
  return trace;
}
