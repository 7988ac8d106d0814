import { type Graph, OPEN, PLACEHOLDER } from '#core/engine';
import { Leaks } from './leaks.ts';
import {
  createCarrier,
  FOLD_DEPTH,
  isAwaited,
  isForeign,
  LET_GO,
  type LiveSpan,
  type LiveTrace,
  OVERDUE,
  TALLIED,
} from './live-span.ts';
import { type Mode, type Preview, settle, USUAL } from './settle.ts';
import { TraceList } from './trace-list.ts';

const RECENT_NOTES = 8;
const MAX_STACKS_OF_NOTE = 1000;

export interface LedgerHost {
  readonly graph: Graph;
  /** Takes finished spans whose parent is not in this thread. It is there only if that parent may be in another. */
  readonly branches?: { add(spans: LiveSpan[]): void };
  /** Told of the spans that have left the ledger. */
  readonly recent?: { add(spans: readonly LiveSpan[]): void };
  /** Brings an open span's label up to date. */
  describe?(span: LiveSpan): void;
}

/** The changes to a ledger. A worker's log is told of each before it is made, and repeats them on a ledger elsewhere. */
export interface LedgerChanges {
  /** Appends a span, in any state, to its trace. */
  add(span: LiveSpan): void;
  /** The span has its duration and its final label. */
  end(span: LiveSpan): void;
  /** Stops waiting for an open span, which keeps its present label. */
  letGo(span: LiveSpan): void;
  /** Takes the finished spans out of a trace. For one that is done, that is all of it. */
  settle(trace: LiveTrace): void;
  /**
   * Ends a time window: settles each trace whose root has ended and, under the present labels, each that was already
   * here at the end of the last window. So after two calls, no finished span is left.
   */
  closeWindow(): void;
}

/** The traces of one thread, from their first span until they are in the graph. `Schedule` says when each is settled. */
export class Ledger implements LedgerChanges {
  readonly traces = new TraceList();
  readonly leaks: Leaks;
  log: LedgerChanges | undefined = undefined;
  /** The spans that are awaited. */
  open = 0;
  /** The finished spans, and the paths in subtrees, that are not in the graph yet. */
  waiting = 0;
  private readonly host: LedgerHost;

  constructor(host: LedgerHost) {
    this.host = host;
    this.leaks = new Leaks(host.graph.tree.maxNodes);
  }

  add(span: LiveSpan): void {
    this.log?.add(span);
    if (span.cpu === undefined || !joinEarlierNote(span)) this.list(span);
  }

  end(span: LiveSpan): void {
    this.log?.end(span);
    const { trace, flags } = span;
    span.flags = flags & ~OPEN;
    span.source = undefined;
    if (!(flags & LET_GO)) {
      this.stopWaiting(trace);
    } else if (flags & TALLIED) {
      this.leaks.remove(span);
      this.list(span);
    }
  }

  letGo(span: LiveSpan): void {
    this.host.describe?.(span);
    this.log?.letGo(span);
    this.host.graph.counts.pastOpenLimit++;
    span.flags |= LET_GO;
    span.source = undefined;
    this.stopWaiting(span.trace);
  }

  settle(trace: LiveTrace): void {
    this.log?.settle(trace);
    if (trace.spans.length > 0) this.settlePiece(trace, 'usual');
  }

  closeWindow(): void {
    this.log?.closeWindow();
    for (const trace of this.traces.toArray()) {
      const isOverdue = trace.open > 0 && (trace.spans[0].flags & OVERDUE) !== 0;
      const hasFinished = trace.finished > 0 || trace.spans.some(({ subtree }) => subtree);
      if (trace.open === 0 || (hasFinished && (isOverdue || hasEndedRoot(trace)))) {
        this.settlePiece(trace, isOverdue ? 'overdue' : 'usual');
      }
      for (const span of trace.spans) span.flags |= OVERDUE;
    }
  }

  /** Adds the unsettled spans, as they stand, to another graph, and changes nothing. */
  preview(copy: Graph, mode: Preview): void {
    for (const { spans } of this.traces.toArray()) settle(spans, copy, mode);
    this.leaks.copyTo(copy.tree, mode.nowMs);
  }

  /** Settles spans that were given to `branches`, in any thread, now that their parents have been looked for. */
  settleBranch(spans: LiveSpan[]): void {
    this.settleSpans(spans, USUAL);
  }

  private list(span: LiveSpan): void {
    const { trace } = span;
    if (trace.spans.push(span) === 1) this.traces.add(trace);
    trace.open++;
    this.open++;
    if (!isAwaited(span)) this.stopWaiting(trace);
  }

  private stopWaiting(trace: LiveTrace): void {
    trace.open--;
    this.open--;
    trace.finished++;
    this.waiting++;
  }

  private settlePiece(trace: LiveTrace, kind: 'usual' | 'overdue'): void {
    const { host } = this;
    const { spans } = trace;
    const branches = trace.hasPlaceholders ? host.branches : undefined;
    this.waiting -= trace.finished;
    trace.spans = trace.open > 0 ? spans.filter(isAwaited) : [];
    trace.byId = trace.placeholders = undefined;
    trace.indexedSpans = trace.oldestOpen = trace.finished = 0;
    if (trace.open === 0) this.traces.remove(trace);
    for (const span of trace.spans) host.describe?.(span);

    if (branches && spans.every((span) => !(span.flags & OPEN || span.subtree))) branches.add(spans);
    else this.settleSpans(spans, kind === 'usual' && !branches ? USUAL : { kind, awaitsOtherThreads: !!branches });
    host.recent?.add(spans);
  }

  private settleSpans(spans: LiveSpan[], mode: Mode): void {
    const piece = settle(spans, this.host.graph, mode);
    if (piece || spans.length > FOLD_DEPTH) shortenChains(spans);
    if (!piece) return;
    for (const span of spans) {
      if (!isAwaited(span) || mode.kind === 'overdue') span.subtree = undefined;
      if (!(span.flags & OPEN)) span.carry = undefined;
    }
    for (const span of piece) {
      if (isForeign(span) && !(span.flags & OPEN) && span.subtree) {
        this.host.branches?.add([createCarrier(span, span.subtree)]);
        span.subtree = undefined;
      } else if (!(span.flags & PLACEHOLDER) && (span.subtree || span.subtreeNodes)) {
        this.waiting -= span.subtreeNodes ?? 0;
        span.subtreeNodes = span.subtree?.nodes.length ?? 0;
        this.waiting += span.subtreeNodes;
      }
    }
    this.leaks.add(spans.filter((span) => span.flags & OPEN && !isAwaited(span)));
  }
}

/** Gives a note's samples to a recent one of the same span, so that a span which is open for hours gets few. */
function joinEarlierNote({ trace, parent, cpu }: LiveSpan): boolean {
  const earlier = trace.spans.slice(-RECENT_NOTES).findLast((span) => span.cpu && span.parent === parent);
  if (!cpu || !earlier?.cpu || earlier.cpu.size >= MAX_STACKS_OF_NOTE) return false;
  earlier.cpu.merge(cpu);
  return true;
}

/** Whether some finished span of the trace has its final path. */
function hasEndedRoot({ spans }: LiveTrace): boolean {
  const isFinal = (span: LiveSpan | undefined): boolean =>
    !span || span.flags & PLACEHOLDER ? true : !isAwaited(span) && isFinal(span.parent);
  return spans.some((span) => span.depth <= FOLD_DEPTH && isFinal(span));
}

/** Below the fold depth, settled ancestors change no path. Passing over them bounds every chain of parents. */
function shortenChains(spans: readonly LiveSpan[]): void {
  for (const span of spans) {
    while (span.parent && span.parent.depth > FOLD_DEPTH && !isAwaited(span.parent)) span.parent = span.parent.parent;
  }
}
