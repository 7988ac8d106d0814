// The way from live spans into the engine.
import { threadId } from 'node:worker_threads';
import {
  type Engine,
  engineFor,
  type Graph,
  NONE,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_ONLY,
  PATH_PENDING,
  PLACEHOLDER,
  UNFINISHED,
} from '#core/engine';
import { isAwaited, isForeign, LET_GO, type LiveSpan } from './live-span.ts';
import { timeSoFar } from './timing.ts';

/** The finished spans are settled for good. What is below a span whose path is not final waits in its `subtree`. */
interface ForGood {
  /** When a trace is `overdue`, the present labels of its open spans will do. */
  readonly kind: 'usual' | 'overdue';
  /** A parent that is not in this thread may be in another, and so its placeholder's path is not final. */
  readonly awaitsOtherThreads: boolean;
}

/** The open spans are reported as unfinished, and no span is changed. Times are on the monotonic clock. */
export interface Preview {
  readonly kind: 'preview';
  readonly nowMs: number;
  /** What is below the open spans that started after this time is left out, since their labels may change. */
  readonly finalBeforeMs: number;
}

export type Mode = ForGood | Preview;

export const USUAL: Mode = { kind: 'usual', awaitsOtherThreads: false };

export function previewAt(nowMs: number, finalBeforeMs = Number.POSITIVE_INFINITY): Preview {
  return { kind: 'preview', nowMs, finalBeforeMs };
}

type Rows = Engine['trace'];

/** What `load` has found: whole finished spans, a piece of a trace, or more spans than the engine has room for. */
type Loaded = 'whole' | 'piece' | 'too many';

/**
 * Adds spans of one trace, in order of start, to a graph. If they were only a piece of the trace, it gives them with the
 * ancestors that gave them their paths, any of which may have got a subtree.
 */
export function settle(spans: readonly LiveSpan[], graph: Graph, mode: Mode, room = 0): LiveSpan[] | undefined {
  const engine = engineFor(room);
  const { trace: rows } = engine;
  const loaded = load(rows, spans, mode);
  if (loaded === 'too many') return settle(spans, graph, mode, 2 * Math.max(spans.length, rows.capacity));
  if (rows.allFlags & (OPEN | UNFINISHED)) rows.extendOpenSpans(endOfPiece(spans, mode));
  const all = rows.spans as LiveSpan[];
  const piece = loaded === 'piece' ? all.slice(0, rows.count) : undefined;
  engine.settle(graph, { traceId: () => spans[0].trace.id, spanId: (row) => all[row].id }, piece !== undefined);
  return piece;
}

const isLoaded = (rows: Rows, span: LiveSpan): boolean => span.row < rows.count && rows.spans[span.row] === span;

function load(rows: Rows, spans: readonly LiveSpan[], mode: Mode): Loaded {
  rows.clear(spans.length + 1);
  let loaded: Loaded = 'whole';
  for (let i = 0; i < spans.length; i++) {
    const span = spans[i];
    const { parent } = span;
    const above = parent === undefined || isLoaded(rows, parent) ? 'whole' : loadAncestors(rows, span, mode);
    if (above === 'too many' || rows.count === rows.capacity) return 'too many';
    if (above === 'piece' || span.flags & OPEN || span.carry !== undefined || span.subtree !== undefined)
      loaded = 'piece';
    const flags = span.flags & OPEN ? flagsOfOpen(span, mode) : span.flags;
    // A child that was reported before its parent has brought that parent along already.
    if (isLoaded(rows, span)) rows.flags[span.row] = flags;
    else span.row = rows.add(span, parent?.row ?? NONE, flags, span.start, span.duration);
    rows.allFlags |= flags;
  }
  return loaded;
}

/** Whether what is below the span must wait until its parent in another thread is known. */
const awaitsParent = (span: LiveSpan, mode: Mode): boolean =>
  isForeign(span) && mode.kind !== 'preview' && (mode.awaitsOtherThreads || (span.flags & OPEN) !== 0);

function loadAncestors(rows: Rows, span: LiveSpan, mode: Mode): Loaded {
  const chain: LiveSpan[] = [];
  let top = span.parent;
  for (; top && !isLoaded(rows, top); top = awaitsParent(top, mode) ? undefined : top.parent) chain.push(top);
  if (rows.count + chain.length > rows.capacity) return 'too many';
  let loaded: Loaded = 'whole';
  for (let parent = top?.row ?? NONE, above = chain.pop(); above; above = chain.pop()) {
    const flags = flagsOfAncestor(above, span, mode);
    // A request from another process has a placeholder and nothing else that is unusual.
    if (flags !== (above.flags | PATH_ONLY) || !(flags & PLACEHOLDER)) loaded = 'piece';
    parent = above.row = rows.add(above, parent, flags, above.start, above.flags & OPEN ? Number.NaN : above.duration);
  }
  return loaded;
}

function flagsOfAncestor(above: LiveSpan, span: LiveSpan, mode: Mode): number {
  const flags = (above.flags & ~OPEN) | PATH_ONLY;
  if (awaitsParent(above, mode)) return (flags & ~(ORPHAN | OTHER_THREAD)) | PATH_PENDING;
  if (!(above.flags & OPEN)) return flags;
  if (above.flags & PLACEHOLDER) return flags | (flagsOfOpen(above, mode) & (UNFINISHED | PATH_PENDING));
  if (above.flags & LET_GO) {
    if (above.trace !== span.trace) return flags;
    return mode.kind === 'preview' ? above.flags | PATH_ONLY : above.flags;
  }
  if (mode.kind === 'preview') return flagsOfOpen(above, mode) | PATH_ONLY;
  // Another thread's open span is a copy, which gets replaced, and so cannot keep a subtree.
  return above.thread === threadId && mode.kind === 'usual' ? flags | PATH_PENDING : flags;
}

function flagsOfOpen(span: LiveSpan, mode: Mode): number {
  if (mode.kind !== 'preview') return mode.kind === 'usual' && isAwaited(span) ? span.flags | PATH_PENDING : span.flags;
  const isYoung = isAwaited(span) && span.clockMs > mode.finalBeforeMs;
  return (span.flags & ~OPEN) | UNFINISHED | (isYoung ? PATH_PENDING : 0);
}

/** The latest time that the spans tell of. It is not the present, since their times may be given. */
function endOfPiece(spans: readonly LiveSpan[], mode: Mode): number {
  let end = Number.NEGATIVE_INFINITY;
  for (const span of spans) {
    const soFar = mode.kind === 'preview' ? timeSoFar(span, mode.nowMs) : 0;
    end = Math.max(end, span.start + (span.flags & OPEN ? soFar : span.duration), span.carry?.until ?? end);
  }
  return end;
}
