import { type Graph, OPEN, ORPHAN, PLACEHOLDER } from '#core/engine';
import { Leaks } from './leaks.ts';
import {
  createPlaceholder,
  FOLD_DEPTH,
  GIVEN,
  isAwaited,
  LET_GO,
  type LiveSpan,
  type LiveTrace,
  TALLIED,
} from './live-span.ts';
import { isForeign, type Mode, type Preview, type Settler } from './settler.ts';
import { createStamp } from './stamp.ts';
import { replaceSpans, TraceList } from './trace-list.ts';

const MAX_OPEN_SPANS = 20_000;
/**
 * A trace that is not done is settled in pieces of this many finished spans. That is exact for the self time of live
 * spans, but given times may come in any order, so those get larger pieces.
 */
const PIECE_SPANS = 8192;
const GIVEN_PIECE_SPANS = 32_768;
/** When memory is short, a trace of this many finished spans gives up a piece before any open span is let go. */
const LARGE_TRACE_SPANS = 256;
/** The finished spans, and aggregated paths, that may wait for open ancestors. It grows with `maxNodes`. */
const MIN_WAITING = 60_000;
/**
 * A trace that is done is held until the next one is, for children that are reported after the fact. Traces with given
 * starts may be replayed in any order, so this many are held. Holding live ones as long would cost a tenth per span, in
 * cache misses.
 */
const HELD_GIVEN_TRACES = 1024;
const RECENT_CARRIERS = 8;
const MAX_CARRIED_STACKS = 1000;

const FINAL: Mode = {};

export interface LedgerHost {
  readonly graph: Graph;
  /** Whether a parent that is not in this thread may be in another. */
  readonly hasOtherThreads: boolean;
  /** Brings an open span's label up to date. */
  describe(span: LiveSpan): void;
  /** Takes the finished spans of a trace that has such a parent, in place of the graph. */
  handOver(spans: LiveSpan[]): void;
  /** These spans have left the ledger. */
  settled(spans: readonly LiveSpan[]): void;
}

/**
 * The traces of one thread, from their first span until they are in the graph, in bounded memory.
 *
 * `add` and `end` only append and count, until a trace is done and has been held for a while: then it is settled whole.
 * What the ledger does follows from the calls that it gets, never from a clock or a label. So the main thread can make
 * the same calls on a ledger of its own, and have a worker's state.
 */
export class Ledger {
  readonly traces = new TraceList();
  /** The traces that are done, oldest first. One that has been given a span since stays in its place. */
  readonly held: LiveTrace[] = [];
  readonly leaks: Leaks;
  readonly settler: Settler;
  private readonly host: LedgerHost;
  private readonly maxWaiting: number;
  private readonly large = new Set<LiveTrace>();
  /** How many of each span's subtree's nodes are counted in `waiting`. */
  private readonly weights = createStamp<number>();
  private open = 0;
  /** The finished spans and paths that are not in the graph yet. */
  waiting = 0;

  constructor(maxNodes: number, host: LedgerHost, settler: Settler) {
    this.host = host;
    this.settler = settler;
    this.leaks = new Leaks(maxNodes);
    this.maxWaiting = Math.max(MIN_WAITING, 3 * maxNodes);
  }

  /** The span has just started. */
  add(span: LiveSpan): void {
    this.append(span);
    span.trace.open++;
    if (++this.open > MAX_OPEN_SPANS) this.letGoOfOldest();
  }

  /** Appends a span, in any state, to its trace. */
  list(span: LiveSpan): void {
    const { trace } = span;
    this.append(span);
    if (isAwaited(span)) {
      trace.open++;
      this.open++;
    } else {
      trace.finished++;
      this.waiting++;
    }
  }

  /** The span has its duration and its final label. */
  end(span: LiveSpan): void {
    const { trace, flags } = span;
    span.flags = flags & ~OPEN;
    span.source = undefined;
    if (!(flags & LET_GO)) this.stopWaiting(trace);
    else if (flags & TALLIED) this.relist(span);
    if (trace.finished >= LARGE_TRACE_SPANS) this.grew(trace);
    if (trace.open === 0) this.hold(trace);
  }

  /** Takes a span from `createCpuCarrier`. A span that stays open for hours gets few, since the latest ones are joined. */
  addCpu(carrier: LiveSpan): void {
    const { trace, parent, cpu } = carrier;
    const earlier = trace.spans.slice(-RECENT_CARRIERS).findLast((span) => span.cpu && span.parent === parent);
    if (cpu && earlier?.cpu && earlier.cpu.size < MAX_CARRIED_STACKS) {
      earlier.cpu.merge(cpu);
      return;
    }
    this.list(carrier);
    if (trace.finished >= LARGE_TRACE_SPANS) this.grew(trace);
    if (trace.open === 0) this.hold(trace);
  }

  /** The parent that a placeholder stood for has been reported, after its children. */
  adopt(placeholder: LiveSpan, parent: LiveSpan): void {
    placeholder.parent = parent;
    placeholder.flags &= ~ORPHAN;
  }

  /** Whether too much is waiting. */
  get isOverloaded(): boolean {
    return this.waiting > this.maxWaiting;
  }

  /** Undefined, or the trace to `relieve` next. */
  get burden(): LiveTrace | undefined {
    if (!this.isOverloaded) return undefined;
    return this.held[0] ?? this.large.values().next().value ?? this.traces.oldest;
  }

  /** Frees the trace's memory, at the least cost to its figures. */
  relieve(trace: LiveTrace): void {
    if (trace === this.held[0]) {
      this.settleOldestHeld();
    } else if (trace.spans.length > 0) {
      if (trace.finished < LARGE_TRACE_SPANS) for (const span of trace.spans) if (isAwaited(span)) this.letGo(span);
      this.settlePiece(trace, false);
    }
  }

  /**
   * Ends a time window: settles each trace whose root has ended and, under the present labels, each that was already
   * here at the end of the last window. So after two calls, no finished span is left.
   */
  closeWindow(): void {
    while (this.held.length > 0) this.settleOldestHeld();
    for (const trace of this.traces.toArray()) {
      const hasFinished = trace.finished > 0 || trace.spans.some(({ subtree }) => subtree);
      if (hasFinished && (trace.isOverdue || hasEndedRoot(trace))) this.settlePiece(trace, trace.isOverdue);
      trace.isOverdue = trace.spans.length > 0;
    }
  }

  /** Adds the unsettled spans, as they stand, to another graph, and changes nothing. */
  preview(copy: Graph, mode: Preview): void {
    for (const { spans } of this.traces.toArray()) this.settler.settle(spans, copy, mode);
    this.leaks.copyTo(copy.tree, mode.previewAtMs);
  }

  /** Brings the labels of the open spans up to date, which any preview needs first. */
  describe(trace: LiveTrace): void {
    for (const span of trace.spans) if (span.source) this.host.describe(span);
  }

  /** Settles spans that were handed over, here or in another thread, now that their parents have been looked for. */
  settleHandedOver(spans: LiveSpan[]): void {
    this.settleInto(spans, FINAL);
    shortenChains(spans);
  }

  private append(span: LiveSpan): void {
    const { trace, parent } = span;
    if (trace.spans.push(span) === 1) this.traces.add(trace);
    trace.flags |= (span.flags & GIVEN) | (parent === undefined ? 0 : parent.flags & PLACEHOLDER);
  }

  private relist(span: LiveSpan): void {
    this.leaks.remove(span);
    this.list(span);
  }

  /** Counts the span's subtree as waiting. */
  private weigh(span: LiveSpan): void {
    const weight = span.subtree?.nodes.length ?? 0;
    this.waiting += weight - (this.weights.get(span) ?? 0);
    this.weights.set(span, weight);
  }

  private stopWaiting(trace: LiveTrace): void {
    trace.open--;
    this.open--;
    trace.finished++;
    this.waiting++;
  }

  private hold(trace: LiveTrace): void {
    if (trace.isHeld || trace.spans.length === 0) return;
    trace.isHeld = true;
    this.held.push(trace);
    while (this.held.length > (trace.flags & GIVEN ? HELD_GIVEN_TRACES : 1)) this.settleOldestHeld();
  }

  private grew(trace: LiveTrace): void {
    if (trace.finished >= (trace.flags & GIVEN ? GIVEN_PIECE_SPANS : PIECE_SPANS)) this.settlePiece(trace, false);
    else if (trace.finished === LARGE_TRACE_SPANS) this.large.add(trace);
  }

  private letGo(span: LiveSpan): void {
    this.host.describe(span);
    this.host.graph.counts.pastOpenLimit++;
    span.flags |= LET_GO;
    span.source = undefined;
    this.stopWaiting(span.trace);
  }

  private letGoOfOldest(): void {
    let trace = this.traces.oldest as LiveTrace;
    while (trace.open === 0) trace = trace.newer as LiveTrace;
    while (!isAwaited(trace.spans[trace.oldestOpen])) trace.oldestOpen++;
    this.letGo(trace.spans[trace.oldestOpen]);
    if (trace.open === 0 || trace.finished >= PIECE_SPANS) this.settlePiece(trace, false);
  }

  private settleOldestHeld(): void {
    const trace = this.held.shift() as LiveTrace;
    trace.isHeld = false;
    if (trace.open === 0 && trace.spans.length > 0) this.settlePiece(trace, false);
  }

  /** Takes the finished spans out of a trace. For one that is done, that is all of it. */
  private settlePiece(trace: LiveTrace, usePresentLabels: boolean): void {
    const { host } = this;
    const { spans } = trace;
    const awaitOtherThreads = (trace.flags & PLACEHOLDER) !== 0 && host.hasOtherThreads;
    if (trace.open > 0) this.describe(trace);
    if (trace.finished >= LARGE_TRACE_SPANS) this.large.delete(trace);
    this.waiting -= trace.finished;
    replaceSpans(trace, trace.open > 0 ? spans.filter(isAwaited) : []);
    if (trace.open === 0) this.traces.remove(trace);
    trace.placeholders = undefined;
    trace.isOverdue &&= trace.open > 0;

    if (awaitOtherThreads && spans.every((span) => !(span.flags & OPEN || span.subtree))) {
      host.handOver(spans);
    } else {
      const isPlain = !usePresentLabels && !awaitOtherThreads;
      const wasPiece = this.settleInto(spans, isPlain ? FINAL : { usePresentLabels, awaitOtherThreads });
      if (spans.length > FOLD_DEPTH || wasPiece) shortenChains(spans);
      if (wasPiece) this.leaks.add(spans.filter((span) => span.flags & OPEN && !isAwaited(span)));
    }
    host.settled(spans);
  }

  /** Returns whether anything but whole, finished spans was involved. */
  private settleInto(spans: LiveSpan[], mode: Mode): boolean {
    const loaded = this.settler.settle(spans, this.host.graph, mode);
    if (!loaded) return false;
    for (const span of spans) {
      if (!isAwaited(span) || mode.usePresentLabels) span.subtree = undefined;
      if (!(span.flags & OPEN)) span.carry = undefined;
    }
    for (const span of loaded) {
      if (isForeign(span) && !(span.flags & OPEN)) this.handOverSubtree(span);
      else if (!(span.flags & PLACEHOLDER) && (span.subtree || this.weights.get(span))) this.weigh(span);
    }
    return true;
  }

  private handOverSubtree(placeholder: LiveSpan): void {
    if (placeholder.subtree) this.host.handOver([detachSubtree(placeholder)]);
  }
}

/** Moves a placeholder's subtree to a new placeholder below it, which can be settled as a trace is. */
export function detachSubtree(placeholder: LiveSpan): LiveSpan {
  const carrier = createPlaceholder(placeholder.trace, '', 0, placeholder);
  carrier.subtree = placeholder.subtree;
  placeholder.subtree = undefined;
  return carrier;
}

/** Whether some finished span of the trace has its final path. */
function hasEndedRoot({ spans }: LiveTrace): boolean {
  const isFinal = (span: LiveSpan | undefined): boolean =>
    !span || span.flags & PLACEHOLDER ? true : !isAwaited(span) && isFinal(span.parent);
  return spans.some((span) => span.depth <= FOLD_DEPTH && isFinal(span));
}

/** Below the fold depth, settled ancestors change no path. Passing over them bounds every chain of parents. */
export function shortenChains(spans: readonly LiveSpan[]): void {
  for (const span of spans) {
    while (span.parent && span.parent.depth > FOLD_DEPTH && !isAwaited(span.parent)) span.parent = span.parent.parent;
  }
}
