import { FLAGS, PARENT_ID, ROW_WORDS, SPAN_ID, TRACE_ID } from '../rows/index.ts';
import type { Assembler } from './assembler.ts';
import { Flag } from './span-record.ts';
import { SpanTable } from './span-table.ts';

/** What has been seen of a trace's top: nothing, a span whose parent is in another process, or its root. */
const ROOTLESS = 0;
const ENTERED = 1;
const ROOTED = 2;
/** By that state, how long a trace must be quiet to be taken as over. Batch processors send every 5 s. */
const QUIET_MS = [300_000, 60_000, 10_000];
/** Room is made for this many spans at once, which takes about a millisecond. */
const EVICTION_SPANS = 1024;
/**
 * A trace is moved to the back of its queue, and the queues are swept, at most this often. A large Map keeps its deleted
 * entries for a long time, and doing either for every span would walk over them every time.
 */
const TICK_MS = 100;
const USUAL_TEXT_BYTES = 200;
const SETTLED_SLOTS = 1 << 17;

interface PendingTrace {
  readonly key: string;
  readonly rows: number[];
  state: number;
  lastMs: number;
  /** It has been counted as settled early. */
  counted: boolean;
}

/** The traces in one state, the least recently added to first. */
class Queue {
  readonly traces = new Map<string, PendingTrace>();
  spans = 0;
}

/**
 * Holds a bounded number of spans that arrive as they end, and passes whole traces to an assembler.
 *
 * No span says that its trace is over: children can come after the root. So a trace is kept until its room is needed,
 * or until `settleQuiet`. It counts as settled early if it had to go with no top span, or if more of it came later.
 */
export class TraceWindow {
  private readonly assembler: Assembler;
  private readonly maxSpans: number;
  private readonly maxBytes: number;
  /** Of the text that the waiting spans hold, in all and by row. */
  private bytes = 0;
  private readonly rowBytes: number[] = [];
  private readonly table = new SpanTable();
  private readonly freeRows: number[] = [];
  private readonly queues = [new Queue(), new Queue(), new Queue()];
  /** A hash of each recently settled trace, overwritten by chance. Its lowest bit is `counted`. */
  private settled: Int32Array | undefined;
  private sweptMs = Number.NEGATIVE_INFINITY;

  constructor(assembler: Assembler, maxSpans: number, maxBytes = Number.POSITIVE_INFINITY) {
    this.maxBytes = maxBytes;
    this.assembler = assembler;
    this.maxSpans = maxSpans;
  }

  get spans(): number {
    return this.table.length - this.freeRows.length;
  }

  /** Copies the batch. Times are on any clock that does not go back. */
  add(batch: SpanTable, nowMs: number): void {
    for (let from = 0, to = 1; from < batch.length; from = to++) {
      while (to < batch.length && batch.compareWords(from, to, TRACE_ID, SPAN_ID) === 0) to++;
      const trace = this.traceOf(batch, from);
      const before = this.queues[trace.state];
      before.spans -= trace.rows.length;
      for (let source = from; source < to; source++) {
        const row = this.freeRows.pop() ?? this.table.length;
        const { words, operations, facts, extras } = batch;
        this.table.set(row, words, source * ROW_WORDS, ROW_WORDS, operations[source], facts[source], extras[source]);
        this.rowBytes[row] = longTextBytes(batch, source);
        this.bytes += this.rowBytes[row];
        trace.rows.push(row);
        trace.state = Math.max(trace.state, stateGivenBy(batch, source));
      }
      const after = this.queues[trace.state];
      after.spans += trace.rows.length;
      if (after !== before || nowMs - trace.lastMs >= TICK_MS) {
        before.traces.delete(trace.key);
        after.traces.set(trace.key, trace);
        trace.lastMs = nowMs;
      }
    }
    while (this.spans > this.maxSpans || this.bytes > this.maxBytes) {
      // The fullest queue gives way, so that a flood of short traces cannot push out the few that are still running.
      const fullest = this.queues.reduce((a, b) => (b.spans >= a.spans ? b : a));
      const target = this.maxSpans - Math.min(EVICTION_SPANS, this.maxSpans >> 4);
      this.settleWhile(fullest, () => this.spans > target || this.bytes > this.maxBytes);
    }
  }

  settleQuiet(nowMs: number): void {
    if (nowMs - this.sweptMs < TICK_MS) return;
    this.sweptMs = nowMs;
    for (const [state, queue] of this.queues.entries()) {
      this.settleWhile(queue, ({ lastMs }) => nowMs - lastMs >= QUIET_MS[state]);
    }
  }

  settleAll(): void {
    for (const queue of this.queues) this.settleWhile(queue, () => true);
  }

  /** A copy of the assembler with the pending traces added as they stand. They stay pending here. */
  preview(): Assembler {
    const copy = this.assembler.clone();
    for (const { traces } of this.queues) for (const { rows } of traces.values()) copy.addTrace(this.table, rows);
    return copy;
  }

  /** The row's pending trace, or a new one that is in no queue yet. */
  private traceOf(batch: SpanTable, row: number): PendingTrace {
    const key = keyOf(batch, row);
    for (const { traces } of this.queues) {
      const trace = traces.get(key);
      if (trace) return trace;
    }
    const mark = this.settled?.[slotOf(batch, row)] ?? 0;
    const cameBack = (mark & ~1) === markOf(batch, row);
    if (cameBack && !(mark & 1)) this.assembler.counts.settledEarly++;
    return { key, rows: [], state: ROOTLESS, lastMs: Number.NEGATIVE_INFINITY, counted: cameBack };
  }

  private settleWhile(queue: Queue, isDue: (trace: PendingTrace) => boolean): void {
    const { table, assembler } = this;
    for (const trace of queue.traces.values()) {
      if (!isDue(trace)) return;
      const { key, rows, state, counted } = trace;
      queue.traces.delete(key);
      queue.spans -= rows.length;
      if (state === ROOTLESS && !counted) assembler.counts.settledEarly++;
      this.settled ??= new Int32Array(SETTLED_SLOTS);
      this.settled[slotOf(table, rows[0])] = markOf(table, rows[0]) | (counted || state === ROOTLESS ? 1 : 0);
      assembler.addTrace(table, rows);
      for (const row of rows) {
        this.bytes -= this.rowBytes[row];
        table.release(row);
        this.freeRows.push(row);
      }
    }
  }
}

/** Text of a usual length is covered by the limit on spans, and is mostly shared among them. */
function longTextBytes(table: SpanTable, row: number): number {
  return 2 * Math.max(0, table.textBytes(row) - USUAL_TEXT_BYTES);
}

function stateGivenBy(table: SpanTable, row: number): number {
  if (!table.hasId(row, PARENT_ID)) return ROOTED;
  return table.word(row, FLAGS) & Flag.remoteParent ? ENTERED : ROOTLESS;
}

function keyOf(table: SpanTable, row: number): string {
  const a = table.word(row, TRACE_ID);
  const b = table.word(row, TRACE_ID + 1);
  const c = table.word(row, TRACE_ID + 2);
  const d = table.word(row, TRACE_ID + 3);
  return String.fromCharCode(a >>> 16, a, b >>> 16, b, c >>> 16, c, d >>> 16, d);
}

const slotOf = (table: SpanTable, row: number): number => table.traceHash(row, 1) & (SETTLED_SLOTS - 1);
/** Even, and never 0. */
const markOf = (table: SpanTable, row: number): number => (table.traceHash(row, 2) | 2) & ~1;
