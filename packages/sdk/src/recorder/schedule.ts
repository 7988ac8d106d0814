import type { Ledger } from './ledger.ts';
import { GIVEN, isAwaited, type LiveSpan, type LiveTrace } from './live-span.ts';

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
/** Making room takes a pass over all traces, so each pass makes enough for many spans. */
const WAITING_AFTER_RELIEF = 0.95;
/**
 * A trace that is done is held at least until the next one is, for children that are reported after the fact. Traces with given
 * starts may be replayed in any order, so this many are held. Holding live ones as long would cost a tenth per span, in
 * cache misses.
 */
const HELD_GIVEN_TRACES = 1024;
/**
 * Held traces are settled together, once they have this many spans. Between two requests a service runs enough of its own
 * code to push the engine's out of the processor's caches, and fetching that again takes longer than settling a trace.
 */
const BATCH_SPANS = 64;

/**
 * Decides when a thread's traces are settled, and keeps its ledger within bounds. A trace is *running* while it has an
 * awaited span. Then it is *done*, and held for a moment; a late child makes it run again. Then it is settled whole.
 */
export class Schedule {
  private readonly ledger: Ledger;
  private readonly maxWaiting: number;
  /** Oldest first. One that has been given a span since stays in its place. */
  private readonly held: LiveTrace[] = [];
  private spansOfBatch = 0;

  constructor(ledger: Ledger, maxNodes: number) {
    this.ledger = ledger;
    this.maxWaiting = Math.max(MIN_WAITING, 3 * maxNodes);
  }

  started(span: LiveSpan): void {
    if (span.flags & GIVEN) span.trace.hasGivenStarts = true;
    if (this.ledger.open > MAX_OPEN_SPANS) this.letGoOfOldest();
  }

  /** One of the trace's spans has finished. */
  ended(trace: LiveTrace): void {
    if (trace.finished >= (trace.hasGivenStarts ? GIVEN_PIECE_SPANS : PIECE_SPANS)) this.ledger.settle(trace);
    if (trace.open === 0) this.hold(trace);
    if (this.ledger.waiting > this.maxWaiting) this.relieve();
  }

  /** Keeps the trace from being settled whole until the returned function is called, unless a window ends or memory is short. */
  pin(trace: LiveTrace): () => void {
    trace.pins++;
    return () => {
      trace.pins--;
      this.ended(trace);
    };
  }

  /** Brings what waits for open spans back under its limit, at the least cost to the figures. */
  relieve(): void {
    const { ledger } = this;
    if (ledger.waiting <= this.maxWaiting) return;
    const isTooMuch = (): boolean => ledger.waiting > WAITING_AFTER_RELIEF * this.maxWaiting;
    while (this.held.length > 0 && isTooMuch()) this.settleOldestHeld();
    const traces = ledger.traces.toArray();
    for (const trace of traces) if (trace.finished >= LARGE_TRACE_SPANS && isTooMuch()) ledger.settle(trace);
    for (const trace of traces) {
      if (!isTooMuch()) return;
      for (const span of trace.spans) if (isAwaited(span)) ledger.letGo(span);
      ledger.settle(trace);
    }
  }

  private hold(trace: LiveTrace): void {
    if (trace.isHeld || trace.pins > 0 || trace.spans.length === 0) return;
    trace.isHeld = true;
    this.held.push(trace);
    this.spansOfBatch += trace.spans.length;
    if (this.spansOfBatch < BATCH_SPANS) return;
    this.spansOfBatch = 0;
    while (this.held.length > (trace.hasGivenStarts ? HELD_GIVEN_TRACES : 1)) this.settleOldestHeld();
  }

  private settleOldestHeld(): void {
    const trace = this.held.shift() as LiveTrace;
    trace.isHeld = false;
    if (trace.open === 0 && trace.pins === 0) this.ledger.settle(trace);
  }

  private letGoOfOldest(): void {
    let trace = this.ledger.traces.oldest as LiveTrace;
    while (trace.open === 0) trace = trace.newer as LiveTrace;
    while (!isAwaited(trace.spans[trace.oldestOpen])) trace.oldestOpen++;
    this.ledger.letGo(trace.spans[trace.oldestOpen]);
    if (trace.open === 0 || trace.finished >= PIECE_SPANS) this.ledger.settle(trace);
  }
}
