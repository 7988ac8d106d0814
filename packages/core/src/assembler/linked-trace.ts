import { KIND, SERVER } from '../engine/flags.ts';
import { DURATION_NS, FLAGS, ID_WORDS, type IdField, PARENT_ID, SPAN_ID, START_MS, START_NS } from '../rows/index.ts';
import { mix, slotsFor } from './hash.ts';
import { Flag } from './span-record.ts';
import type { SpanTable } from './span-table.ts';
import { joinZipkinRecords } from './zipkin-records.ts';

/** Stand-ins for a parent: the span names none, or names one that is not there. */
const NO_PARENT = -1;
export const LOST_PARENT = -2;

const NONE = -1;
const MAX_INSERTION_SORT = 48;
/** A child chooses among at most this many spans with its parent's id, so that a trace of equal ids stays linear. */
const MAX_CANDIDATES = 64;
const UNSEEN = 0;
const ON_PATH = 1;
const PLACED = 2;

/**
 * The shape of one trace: its distinct spans, numbered in order of start, and the parent of each. The numbering does not
 * depend on the order of the input. One instance serves trace after trace, so that linking allocates nothing.
 */
export class LinkedTrace {
  readonly capacity: number;
  count = 0;
  duplicates = 0;
  /** By span: its row in the table. */
  readonly rows: Int32Array;
  /** By span: its parent, `NO_PARENT` or `LOST_PARENT`. There are no cycles. */
  readonly parents: Int32Array;
  /** By span: nanoseconds from `originMs`, or NaN. */
  readonly starts: Float64Array;
  /** Every span, each after its parent. */
  readonly downwards: Int32Array;
  /** The latest start, since a broken clock tends to give 1970 and the others must stay exact. */
  originMs = 0;
  private readonly slots: Int32Array;
  private mask = 0;
  /** By span: the next with the same id. */
  private readonly namesakes: Int32Array;
  private readonly states: Uint8Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.rows = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.starts = new Float64Array(capacity);
    this.downwards = new Int32Array(capacity);
    this.slots = new Int32Array(slotsFor(capacity));
    this.namesakes = new Int32Array(capacity);
    this.states = new Uint8Array(capacity);
  }

  /** The trace is `rows[from]` to just before `rows[to]`. */
  link(table: SpanTable, rows: ArrayLike<number>, from: number, to: number): void {
    let flags = 0;
    this.count = to - from;
    for (let i = 0; i < this.count; i++) {
      this.rows[i] = rows[from + i];
      flags |= table.word(rows[from + i], FLAGS);
    }
    if (flags & Flag.zipkin) {
      const joined = joinZipkinRecords(table, this.rows.slice(0, this.count));
      this.rows.set(joined);
      this.count = joined.length;
    }
    this.sort(table);
    this.removeDuplicates(table);
    this.index(table);
    for (let span = 0; span < this.count; span++) this.parents[span] = this.parentOf(table, span);
    this.orderDownwards();
  }

  private sort(table: SpanTable): void {
    const { rows, count } = this;
    if (count > MAX_INSERTION_SORT) {
      rows.subarray(0, count).sort((a, b) => compareSpans(table, a, b));
      return;
    }
    // Spans mostly come in order of their ends, children first, so the reverse is nearly sorted.
    for (let i = 0, j = count - 1; i < j; i++, j--) [rows[i], rows[j]] = [rows[j], rows[i]];
    for (let i = 1; i < count; i++) {
      const row = rows[i];
      let at = i;
      for (; at > 0 && compareSpans(table, rows[at - 1], row) > 0; at--) rows[at] = rows[at - 1];
      rows[at] = row;
    }
  }

  private removeDuplicates(table: SpanTable): void {
    const { rows } = this;
    let kept = 1;
    for (let i = 1; i < this.count; i++) {
      const row = rows[i];
      const last = rows[kept - 1];
      const sameId = table.word(row, SPAN_ID + 1) === table.word(last, SPAN_ID + 1) && table.hasId(row, SPAN_ID);
      if (sameId && compareSpans(table, row, last) === 0) rows[kept - 1] = Math.min(row, last);
      else rows[kept++] = row;
    }
    this.duplicates = this.count - kept;
    this.count = kept;
  }

  private index(table: SpanTable): void {
    const { rows, slots, count } = this;
    this.mask = slotsFor(count) - 1;
    for (let slot = 0; slot <= this.mask; slot++) slots[slot] = NONE;
    this.originMs = Number.NaN;
    for (let span = count - 1; span >= 0; span--) {
      const row = rows[span];
      if (Number.isNaN(this.originMs)) this.originMs = table.double(row, START_MS);
      this.starts[span] = (table.double(row, START_MS) - this.originMs) * 1e6 + table.double(row, START_NS);
      if (table.hasId(row, SPAN_ID)) {
        const slot = this.slotOf(table, row, SPAN_ID);
        this.namesakes[span] = slots[slot];
        slots[slot] = span;
      }
    }
  }

  /** Where the spans are, or would be, whose id is this field of the row. */
  private slotOf(table: SpanTable, row: number, field: IdField): number {
    const high = table.word(row, field);
    const low = table.word(row, field + 1);
    for (let slot = mix(Math.imul(high, 0x9e3779b1), low) & this.mask; ; slot = (slot + 1) & this.mask) {
      const span = this.slots[slot];
      if (span === NONE) return slot;
      if (table.word(this.rows[span], SPAN_ID + 1) === low && table.word(this.rows[span], SPAN_ID) === high)
        return slot;
    }
  }

  private parentOf(table: SpanTable, span: number): number {
    const row = this.rows[span];
    if (table.word(row, FLAGS) & Flag.zipkinShared) {
      const client = this.choose(table, span, this.slots[this.slotOf(table, row, SPAN_ID)], Flag.zipkinShared);
      if (client !== LOST_PARENT) return client;
    }
    if (!table.hasId(row, PARENT_ID)) return NO_PARENT;
    const first = this.slots[this.slotOf(table, row, PARENT_ID)];
    return first !== NONE && this.namesakes[first] === NONE ? first : this.choose(table, span, first, 0);
  }

  /** Of the spans with one id: the same endpoint, then the server's side, then around the start, then input order. */
  private choose(table: SpanTable, child: number, first: number, barredFlags: number): number {
    const { rows, starts } = this;
    const { service, endpoint } = table.operations[rows[child]];
    let best = LOST_PARENT;
    let bestScore = -1;
    for (let span = first, seen = 0; span !== NONE && seen < MAX_CANDIDATES; span = this.namesakes[span], seen++) {
      const flags = table.word(rows[span], FLAGS);
      if (span === child || flags & barredFlags) continue;
      const operation = table.operations[rows[span]];
      const elapsed = starts[child] - starts[span];
      const score =
        (operation.service === service && operation.endpoint === endpoint ? 4 : 0) +
        (flags & Flag.zipkinShared || (flags & KIND) === SERVER ? 2 : 0) +
        (elapsed >= 0 && elapsed <= table.double(rows[span], DURATION_NS) ? 1 : 0);
      if (score > bestScore || (score === bestScore && rows[span] < rows[best])) {
        best = span;
        bestScore = score;
      }
    }
    return best;
  }

  /** Walks up from each span to one that is placed, and cuts a cycle where the walk first repeats. */
  private orderDownwards(): void {
    const { parents, states, downwards, count } = this;
    for (let span = 0; span < count; span++) states[span] = UNSEEN;
    let placed = 0;
    for (let first = 0; first < count; first++) {
      // The path is a stack in the unused end of `downwards`.
      let top = count;
      let span = first;
      for (; span >= 0 && states[span] === UNSEEN; span = parents[span]) {
        states[span] = ON_PATH;
        downwards[--top] = span;
      }
      if (span >= 0 && states[span] === ON_PATH) {
        parents[span] = LOST_PARENT;
        while (downwards[top] !== span) states[downwards[top++]] = UNSEEN;
      }
      for (; top < count; top++) {
        states[downwards[top]] = PLACED;
        downwards[placed++] = downwards[top];
      }
    }
  }
}

/** Earlier first, then longer. Zero only for the same ids, name, service, kind, start and duration. */
function compareSpans(table: SpanTable, a: number, b: number): number {
  return (
    startMsOf(table, a) - startMsOf(table, b) ||
    table.double(a, START_NS) - table.double(b, START_NS) ||
    table.double(b, DURATION_NS) - table.double(a, DURATION_NS) ||
    table.compareWords(a, b, SPAN_ID, ID_WORDS) ||
    table.operations[a].hashHigh - table.operations[b].hashHigh ||
    table.operations[a].hashLow - table.operations[b].hashLow ||
    (table.word(a, FLAGS) & KIND) - (table.word(b, FLAGS) & KIND)
  );
}

/** For sorting: a span with no start comes last. */
export function startMsOf(table: SpanTable, row: number): number {
  const startMs = table.double(row, START_MS);
  return Number.isNaN(startMs) ? Number.MAX_VALUE : startMs;
}
