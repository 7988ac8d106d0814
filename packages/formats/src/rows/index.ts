// The one codec for span rows, on disk and between threads.
//
// Encoded rows are a run of entries. Each starts with two words: its kind and length, and a number whose meaning the
// kind gives. A row refers to its operation, facts and extras by their positions among the run's JSON values, and each
// of those is an entry of its own, before the first row that needs it.
import { ROW_WORDS } from '#core/rows';

/** In an encoded row, the words that refer to values. The first takes the word that a row's numbers leave free. */
export const OPERATION = ROW_WORDS - 1;
export const FACTS = ROW_WORDS;
export const EXTRAS = ROW_WORDS + 1;
export const ENCODED_WORDS = ROW_WORDS + 2;

/**
 * The kinds of entry that hold a value. The number of the first is the length of its JSON in bytes. That of the second is
 * how many fields an object has, and each takes two words: its key, and a small integer or the position of its value.
 * The kinds from 1 to 14 are the caller's.
 */
const JSON_VALUE = 0;
const FIELDS = 15;
const KIND_BITS = 4;
const HEAD_WORDS = 2;
const NO_VALUE = -1;
/** Forgetting a value costs only a second copy of it. */
const MAX_SHARED = 4096;

/** Appends entries to a buffer. What does not fit is lost harmlessly, so check `isOverfull` after writing. */
export class RowWriter {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  /** In words. It is always even, so that doubles are aligned. */
  length = 0;
  private readonly bytes: Buffer;
  private readonly shared = new Map<unknown, number>();
  private readonly pairs: number[] = [];
  private values = 0;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.bytes = Buffer.from(buffer);
  }

  get isOverfull(): boolean {
    return this.length > this.words.length;
  }

  /** Appends an entry with room for this many words, and gives the position of the first. */
  entry(kind: number, number: number, words = 0): number {
    const at = this.length;
    this.words[at] = (words << KIND_BITS) | kind;
    this.words[at + 1] = number;
    this.length = at + HEAD_WORDS + words;
    return at + HEAD_WORDS;
  }

  /**
   * Appends the words of a row from `from` to just before `to`, and gives where a whole row would start. The caller
   * sets its numbers. `operation` is what `value` or `share` gave.
   */
  row(
    kind: number,
    number: number,
    operation: number,
    facts: object | undefined,
    extras: unknown,
    from = 0,
    to = ENCODED_WORDS,
  ) {
    const factsValue = facts === undefined ? NO_VALUE : this.fields(facts);
    const extrasValue = extras === undefined ? NO_VALUE : this.value(extras);
    const at = this.entry(kind, number, to - from) - from;
    this.words[at + OPERATION] = operation;
    this.words[at + FACTS] = factsValue;
    this.words[at + EXTRAS] = extrasValue;
    return at;
  }

  /** Appends a value, and gives its position among the values. */
  value(value: unknown): number {
    const json = JSON.stringify(value);
    const size = Buffer.byteLength(json);
    const at = this.entry(JSON_VALUE, size, 2 * Math.ceil(size / 8));
    if (!this.isOverfull) this.bytes.write(json, 4 * at);
    return this.values++;
  }

  /** As `value`, but one that was written lately is not written again. It must never change. */
  share(value: unknown): number {
    let position = this.shared.get(value);
    if (position === undefined) {
      if (this.shared.size === MAX_SHARED) this.shared.clear();
      position = this.value(value);
      this.shared.set(value, position);
    }
    return position;
  }

  /** As `value`, for an object that is seldom shared while its keys and texts are. It is five times as fast. */
  private fields(object: object): number {
    const { pairs } = this;
    let count = 0;
    for (const key in object) {
      const value: unknown = object[key as keyof object];
      if (value === undefined) continue;
      const isInteger = typeof value === 'number' && (value | 0) === value;
      pairs[count++] = 2 * this.share(key) + Number(isInteger);
      pairs[count++] = isInteger ? value : this.share(value);
    }
    const at = this.entry(FIELDS, count / 2, count);
    for (let i = 0; i < count; i++) this.words[at + i] = pairs[i];
    return this.values++;
  }
}

/** Steps through the entries of a `RowWriter`, other than its values. */
export class RowReader {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  /** Of the present entry: its kind, its number, and the position of its words. */
  kind = JSON_VALUE;
  number = 0;
  at = 0;
  private readonly bytes: Buffer;
  private readonly values: unknown[] = [];
  private position = 0;

  constructor(buffer: ArrayBufferLike, length: number) {
    this.words = new Int32Array(buffer, 0, length);
    this.doubles = new Float64Array(buffer, 0, length / 2);
    this.bytes = Buffer.from(buffer);
  }

  /** False at the end. */
  next(): boolean {
    const { words } = this;
    while (this.position < words.length) {
      const head = words[this.position];
      this.kind = head & ((1 << KIND_BITS) - 1);
      this.number = words[this.position + 1];
      this.at = this.position + HEAD_WORDS;
      this.position = this.at + (head >>> KIND_BITS);
      if (this.kind === FIELDS) this.values.push(this.fields());
      else if (this.kind !== JSON_VALUE) return true;
      else this.values.push(JSON.parse(this.bytes.toString('utf8', 4 * this.at, 4 * this.at + this.number)));
    }
    return false;
  }

  /** The caller knows what it wrote at this position. */
  value<T>(position: number): T {
    return (position === NO_VALUE ? undefined : this.values[position]) as T;
  }

  private fields(): object {
    const { words, values } = this;
    const object: Record<string, unknown> = {};
    for (let at = this.at; at < this.position; at += 2) {
      object[values[words[at] >> 1] as string] = words[at] & 1 ? words[at + 1] : values[words[at + 1]];
    }
    return object;
  }
}
