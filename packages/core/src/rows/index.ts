// The span row: what is kept of a span between its source and the engine. Finished spans wait as rows in a `SpanTable`,
// and `formats/src/rows` encodes rows wherever they leave the heap: for the disk, and for another thread.
// The file imports only types, which lets the bundler inline it.
import type { RatioParts } from '../measure.ts';

/** Positions among a row's 32-bit words. An id has its most significant word first, and one of all zeros is absent. */
export const TRACE_ID = 0;
export const SPAN_ID = 4;
export const PARENT_ID = 6;
export const ID_WORDS = 8;
export const FLAGS = 14;
export type IdField = typeof TRACE_ID | typeof SPAN_ID | typeof PARENT_ID;

/** Positions among its doubles. The start takes two, since one cannot hold the nanoseconds since 1970. */
export const START_MS = 4;
export const START_NS = 5;
export const DURATION_NS = 6;

/** A row's numbers take this many words. Its `Operation`, `Facts` and `Extras` stand beside them, as JSON values. */
export const ROW_WORDS = 16;

/** What a span is called. The spans that are alike share one. */
export interface Operation {
  readonly label: string;
  readonly service: string;
}

/** What few spans have, and no two share. */
export interface Extras {
  readonly values?: readonly LapValue[];
  readonly links?: readonly Link[];
}

/** One lap of a component other than wall time. */
export interface LapValue {
  readonly component: string;
  readonly value: number;
  readonly self: number;
  readonly parts?: RatioParts;
  /** The label of the child node that gets the lap, for a secondary value. */
  readonly child?: string;
}

/** The lap of an `attribute:` component, if the attribute is a number that can be added up. */
export function attributeLap(component: string, value: unknown): LapValue | undefined {
  return typeof value === 'number' && Math.abs(value) < 2 ** 64 ? { component, value, self: value } : undefined;
}

/** Names another span, by its ids in hex. */
export interface Link {
  readonly traceId: string;
  readonly spanId: string;
}

/** A span keeps its first links, as many as the SDK does by default. */
export const MAX_LINKS = 128;

export const wordsOf = (field: IdField): number => (field === TRACE_ID ? 4 : 2);

const HEX_DIGITS = Uint8Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));
const HEX_VALUES = Int8Array.from({ length: 128 }, (_, code) => {
  const value = Number.parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(value) ? -1 : value;
});

/** Sets an id of the row that starts at `at`. False, with the id spoilt, unless the text is hex of its full length. */
export function setHexId(words: Int32Array, at: number, field: IdField, text: string): boolean {
  if (text.length !== 8 * wordsOf(field)) return false;
  let codes = 0;
  let digits = 0;
  for (let i = 0, position = at + field; i < text.length; position++) {
    let word = 0;
    for (const end = i + 8; i < end; i++) {
      const code = text.charCodeAt(i);
      const digit = HEX_VALUES[code & 0x7f];
      codes |= code;
      digits |= digit;
      word = (word << 4) | digit;
    }
    words[position] = word;
  }
  return codes < 0x80 && digits >= 0;
}

export function hexId(words: Int32Array, at: number, field: IdField): string {
  const first = hexOf(words[at + field], words[at + field + 1]);
  return field === TRACE_ID ? first + hexOf(words[at + 2], words[at + 3]) : first;
}

const digit = (word: number, shift: number): number => HEX_DIGITS[(word >>> shift) & 15];

export function hexOf(a: number, b: number): string {
  // biome-ignore format: one call gives a flat string, which compares several times as fast as joined ones
  return String.fromCharCode(
    digit(a, 28), digit(a, 24), digit(a, 20), digit(a, 16), digit(a, 12), digit(a, 8), digit(a, 4), digit(a, 0),
    digit(b, 28), digit(b, 24), digit(b, 20), digit(b, 16), digit(b, 12), digit(b, 8), digit(b, 4), digit(b, 0),
  );
}
