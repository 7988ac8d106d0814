import type { Facts } from '../details/facts.ts';
import type { LapValue } from '../engine/trace.ts';
import { hexOf, mix } from './hash.ts';
import { ID_WORDS, type IdField, SPAN_ID, type SpanRecord, TRACE_ID } from './span-record.ts';

/** The text of a span, worked out once and shared by the spans that are alike. Plain data. */
export interface Operation {
  readonly label: string;
  /** The engine's flags for what the rules did. */
  readonly flags: number;
  readonly service: string;
  readonly endpoint: string;
  readonly unnamed: boolean;
  /** A 64-bit hash of the original name and the service. */
  readonly hashHigh: number;
  readonly hashLow: number;
  readonly facts?: Facts;
  /** An operation that has these belongs to one span. */
  readonly laps?: readonly LapValue[];
}

export function textLengthOf({ label, service, endpoint, facts }: Operation): number {
  const ofFacts = facts
    ? (facts.detail?.length ?? 0) + (facts.errorType?.length ?? 0) + (facts.segment?.length ?? 0)
    : 0;
  return label.length + service.length + endpoint.length + ofFacts;
}

/** For a row that is not in use. */
export const NO_OPERATION: Operation = {
  label: '',
  flags: 0,
  service: '',
  endpoint: '',
  unnamed: true,
  hashHigh: 0,
  hashLow: 0,
};

/** A row starts with the ids. These are the positions of its other 32-bit words... */
export const START_NS = ID_WORDS;
export const FLAGS = ID_WORDS + 1;
/** ...and these, of its doubles. A value is NaN where the span has none. */
export const START_MS = 5;
export const DURATION_NS = 6;
export const VALUES = 7;

/** Finished spans as rows of 56 bytes, and 8 more for each value. They can go to disk and back as they are. */
export class SpanTable {
  readonly valueCount: number;
  /** Of a row. */
  readonly wordCount: number;
  readonly doubleCount: number;
  /** Two views of the same memory, replaced when the table grows. */
  words: Int32Array;
  doubles: Float64Array;
  /** By row. It is not cut back with the table, since growing it again is slow. */
  readonly operations: Operation[] = [];
  length = 0;

  constructor(valueCount: number) {
    this.valueCount = valueCount;
    this.doubleCount = VALUES + valueCount;
    this.wordCount = 2 * this.doubleCount;
    this.words = new Int32Array(16 * this.wordCount);
    this.doubles = new Float64Array(this.words.buffer);
  }

  clear(): void {
    this.length = 0;
  }

  word(row: number, position: number): number {
    return this.words[row * this.wordCount + position];
  }

  double(row: number, position: number): number {
    return this.doubles[row * this.doubleCount + position];
  }

  setWord(row: number, position: number, word: number): void {
    this.words[row * this.wordCount + position] = word;
  }

  setDouble(row: number, position: number, value: number): void {
    this.doubles[row * this.doubleCount + position] = value;
  }

  /** For the span's own id, or its parent's. */
  hasId(row: number, field: IdField): boolean {
    return (this.word(row, field) | this.word(row, field + 1)) !== 0;
  }

  /** A span with no id of any kind is related to no other. */
  isAnonymous(row: number): boolean {
    for (let i = 0; i < ID_WORDS; i++) if (this.word(row, i) !== 0) return false;
    return true;
  }

  traceHash(row: number, seed: number): number {
    const { words } = this;
    const at = row * this.wordCount + TRACE_ID;
    return mix(mix(mix(mix(seed, words[at]), words[at + 1]), words[at + 2]), words[at + 3]);
  }

  traceId(row: number): string {
    let id = '';
    for (let i = TRACE_ID; i < SPAN_ID; i++) id += hexOf(this.word(row, i));
    return id;
  }

  /** Orders two rows by a run of their words. */
  compareWords(a: number, b: number, from: number, to: number): number {
    const { words, wordCount } = this;
    for (let i = from; i < to; i++) {
      const order = words[a * wordCount + i] - words[b * wordCount + i];
      if (order !== 0) return order;
    }
    return 0;
  }

  /** Returns the new row, whose values the caller sets. */
  append(span: SpanRecord, operation: Operation, flags: number): number {
    const row = this.length;
    this.claim(row, operation);
    const { words } = this;
    const at = row * this.wordCount;
    for (let i = 0; i < ID_WORDS; i++) words[at + i] = span.ids[i];
    words[at + START_NS] = span.startNs;
    words[at + FLAGS] = flags;
    this.setDouble(row, START_MS, span.startMs);
    this.setDouble(row, DURATION_NS, span.durationNs);
    return row;
  }

  /** Overwrites a row, or with `row` at the length adds one, from the words of a row of the same width. */
  copyRow(row: number, source: Int32Array, from: number, operation: Operation): void {
    this.claim(row, operation);
    const { words, wordCount } = this;
    for (let i = 0; i < wordCount; i++) words[row * wordCount + i] = source[from + i];
  }

  private claim(row: number, operation: Operation): void {
    this.operations[row] = operation;
    if (row === this.length) this.length++;
    if (row * this.wordCount >= this.words.length) this.grow();
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.words.length);
    larger.set(this.words);
    this.words = larger;
    this.doubles = new Float64Array(larger.buffer);
  }
}
