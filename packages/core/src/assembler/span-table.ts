import type { Facts } from '../details/facts.ts';
import { type Extras, hexId, ID_WORDS, type IdField, type Operation, ROW_WORDS, TRACE_ID } from '../rows/index.ts';
import { mix } from './hash.ts';

/** The operation of a finished span, with what tells it from a span that has the same ids. */
export interface NamedOperation extends Operation {
  /** The engine's flags for what the rules did. */
  readonly flags: number;
  readonly endpoint: string;
  readonly unnamed: boolean;
  /** A 64-bit hash of the original name and the service. */
  readonly hashHigh: number;
  readonly hashLow: number;
}

const UNUSED = { label: '', service: '', flags: 0, endpoint: '', unnamed: true, hashHigh: 0, hashLow: 0 };
/** About what the heap spends on an object, or on a value in one. */
const VALUE_BYTES = 16;

/** Roughly the memory that a JSON value takes, as if it shared nothing. */
function bytesOf(value: unknown): number {
  if (typeof value !== 'object') return typeof value === 'string' ? VALUE_BYTES + value.length : 0;
  let bytes = VALUE_BYTES;
  for (const key in value) bytes += bytesOf((value as Record<string, unknown>)[key]);
  return bytes;
}

/** Finished spans as rows. */
export class SpanTable {
  /** Two views of the same memory, replaced when the table grows. */
  words = new Int32Array(16 * ROW_WORDS);
  doubles = new Float64Array(this.words.buffer);
  /** By row. They are not cut back with the table, since growing them again is slow. */
  readonly operations: NamedOperation[] = [];
  readonly facts: (Facts | undefined)[] = [];
  readonly extras: (Extras | undefined)[] = [];
  length = 0;

  clear(): void {
    this.length = 0;
  }

  word(row: number, position: number): number {
    return this.words[row * ROW_WORDS + position];
  }

  double(row: number, position: number): number {
    return this.doubles[row * (ROW_WORDS >> 1) + position];
  }

  setWord(row: number, position: number, word: number): void {
    this.words[row * ROW_WORDS + position] = word;
  }

  setDouble(row: number, position: number, value: number): void {
    this.doubles[row * (ROW_WORDS >> 1) + position] = value;
  }

  /** For the span's own id, or its parent's. */
  hasId(row: number, field: IdField): boolean {
    return (this.word(row, field) | this.word(row, field + 1)) !== 0;
  }

  hexId(row: number, field: IdField): string {
    return hexId(this.words, row * ROW_WORDS, field);
  }

  /** A span with no id of any kind is related to no other. */
  isAnonymous(row: number): boolean {
    for (let i = 0; i < ID_WORDS; i++) if (this.word(row, i) !== 0) return false;
    return true;
  }

  traceHash(row: number, seed: number): number {
    const { words } = this;
    const at = row * ROW_WORDS + TRACE_ID;
    return mix(mix(mix(mix(seed, words[at]), words[at + 1]), words[at + 2]), words[at + 3]);
  }

  /** Orders two rows by a run of their words. */
  compareWords(a: number, b: number, from: number, to: number): number {
    const { words } = this;
    for (let i = from; i < to; i++) {
      const order = words[a * ROW_WORDS + i] - words[b * ROW_WORDS + i];
      if (order !== 0) return order;
    }
    return 0;
  }

  /** About how many bytes the row holds beside its numbers, if it shares nothing with other rows. */
  textBytes(row: number): number {
    const { label, service, endpoint } = this.operations[row];
    return label.length + service.length + endpoint.length + bytesOf(this.facts[row]) + bytesOf(this.extras[row]);
  }

  /** Overwrites a row or, with `row` at the length, adds one. Its first `count` words are copied from `source[from]` on. */
  set(
    row: number,
    source: Int32Array,
    from: number,
    count: number,
    operation: NamedOperation,
    facts: Facts | undefined,
    extras: Extras | undefined,
  ): void {
    if (row === this.length) this.length++;
    if (row * ROW_WORDS >= this.words.length) this.grow();
    const { words } = this;
    for (let i = 0; i < count; i++) words[row * ROW_WORDS + i] = source[from + i];
    this.operations[row] = operation;
    this.facts[row] = facts;
    this.extras[row] = extras;
  }

  /** Lets go of the text of a row that is no longer in use. */
  release(row: number): void {
    this.operations[row] = UNUSED;
    this.facts[row] = this.extras[row] = undefined;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.words.length);
    larger.set(this.words);
    this.words = larger;
    this.doubles = new Float64Array(larger.buffer);
  }
}
