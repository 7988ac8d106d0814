import { Bands } from '../latency.ts';
import { type DetailKey, TEMPLATE_TARGET, URL_TARGET, valueOfKey } from './key.ts';
import { type DetailKind, kindOfKey } from './kinds.ts';

const MAX_DETAILS = 16;
/** While recording, a table holds a few more, so that a newcomer has time to show that it is used. */
const MAX_CANDIDATES = 24;
const OTHER = '(other)';
/** The memory of a detail, apart from its text. */
const DETAIL_BYTES = 400;

/** The sums of a `Detail`, which merge by addition and are stored under these names. */
export const DETAIL_SUMS = ['calls', 'total', 'critical', 'errors', 'waited', 'requests'] as const;

/** One statement, target or kind of error under one path. Times are in nanoseconds. */
export class Detail {
  readonly key: DetailKey;
  calls = 0;
  total = 0;
  /** As for a path: without the time of the spans below. */
  critical = 0;
  errors = 0;
  /** The time for which roots waited for these spans, or for those below. For an error: the time of `requests`. */
  waited = 0;
  /** The root calls that had it. For an error: the failed root calls that it is taken to have caused. */
  requests = 0;
  /** Calls and `waited`, by the band of the root. An error has none. */
  bands = new Bands();
  /** The time that it may have lost to `(other)` before it came, which counts when the table next makes room. */
  headStart = 0;
  private lastRequest = 0;

  constructor(key: DetailKey) {
    this.key = key;
  }

  /** Only for a row of a path's details. Other figures have letters of their own. */
  get kind(): DetailKind {
    return kindOfKey(this.key);
  }

  get value(): string {
    return valueOfKey(this.key);
  }

  /** It holds those that passed the cap. */
  get isOther(): boolean {
    return this.key.length === 1 + OTHER.length && this.key.endsWith(OTHER);
  }

  /** Its memory, where one with no text counts 1. */
  get size(): number {
    return 1 + this.key.length / DETAIL_BYTES;
  }

  /**
   * Counts a root call, unless it was the last to be counted. One that is settled in pieces has a negative number. Its
   * pieces may go into several trees, so `merge` looks for that number too.
   */
  countRequest(request: number): void {
    if (request !== this.lastRequest) this.requests++;
    this.lastRequest = request;
  }

  merge(other: Detail): void {
    for (const name of DETAIL_SUMS) this[name] += other[name];
    if (other.lastRequest < 0) {
      this.requests--;
      this.countRequest(other.lastRequest);
    }
    this.bands.merge(other.bands);
  }
}

const byKey = (a: Detail, b: Detail): number => (a.key < b.key ? -1 : 1);

/**
 * The details of one path, in bounded memory. When it is full, those with the least time go into an `(other)` of their
 * kind. A newcomer starts level with the last to leave, so a flood cannot keep out one that is often used.
 */
export class DetailTable {
  /** The sum of its details' sizes. */
  size = 0;
  private readonly rows = new Map<DetailKey, Detail>();
  private headStart = 0;

  /** The row to add to, made if it is missing. Rows that the caller holds may have left the table. */
  row(key: DetailKey): Detail {
    const known = this.rows.get(key);
    if (known) return known;
    if (this.rows.size >= MAX_CANDIDATES) this.makeRoom(({ total, headStart }) => total + headStart);
    return this.insert(key);
  }

  keys(): DetailKey[] {
    return [...this.rows.keys()];
  }

  /** The most time first. */
  list(): Detail[] {
    return [...this.rows.values()].sort((a, b) => +a.isOther - +b.isOther || b.total - a.total || byKey(a, b));
  }

  /** Shares nothing with the other. */
  merge(other: DetailTable, rekey?: (key: DetailKey) => DetailKey): void {
    for (const detail of other.rows.values()) {
      const key = rekey ? rekey(detail.key) : detail.key;
      (this.rows.get(key) ?? this.insert(key)).merge(detail);
    }
    if (this.rows.size > MAX_CANDIDATES) this.close();
  }

  /** Brings the table down to the size that a profile has. */
  close(): void {
    if (this.rows.size > MAX_DETAILS) this.makeRoom(({ total }) => total);
  }

  /** Moves one of its details into the `(other)` of its kind. */
  fold(detail: Detail): void {
    const key = (detail.key[0] === URL_TARGET ? TEMPLATE_TARGET : detail.key[0]) + OTHER;
    this.rows.delete(detail.key);
    this.size -= detail.size;
    (this.rows.get(key) ?? this.insert(key)).merge(detail);
  }

  private insert(key: DetailKey): Detail {
    const detail = new Detail(key);
    detail.headStart = this.headStart;
    this.rows.set(key, detail);
    this.size += detail.size;
    return detail;
  }

  /** Errors and calls take turns, since a failure that takes no time still matters. */
  private makeRoom(weight: (detail: Detail) => number): void {
    const named = [...this.rows.values()].filter(({ isOther }) => !isOther);
    const calls = named.filter(({ kind }) => kind !== 'error').sort((a, b) => weight(b) - weight(a) || byKey(a, b));
    const errors = named.filter(({ kind }) => kind === 'error').sort((a, b) => b.calls - a.calls || byKey(a, b));
    while (calls.length + errors.length > MAX_DETAILS || this.rows.size > MAX_DETAILS + 1) {
      const leaving = (errors.length > calls.length ? errors : calls).pop() as Detail;
      this.headStart = Math.max(this.headStart, weight(leaving));
      this.fold(leaving);
    }
  }
}
