import { Flag } from '#core/assembler';

/** What the two encodings of OTLP have in common. */
export const STATUS_ERROR = 2;
/** An attribute's lists may nest. Deeper ones are left out, so that a reader's stack is safe. */
export const MAX_VALUE_DEPTH = 8;

const PARENT_IS_REMOTE = 0x200;

/** OTLP has "unspecified" before "internal", so its numbers are one above the API's. */
export function kindOfNumber(kind: number): number {
  return kind >= 2 && kind <= 5 ? (kind | 0) - 1 : 0;
}

export function flagsOfSpanFlags(flags: number): number {
  return flags & PARENT_IS_REMOTE ? Flag.remoteParent : 0;
}

/** Nanoseconds since 1970, exactly, as whole milliseconds and the rest. `ms` is NaN for OTLP's 0, which is no time. */
export class Instant {
  ms = Number.NaN;
  ns = 0;

  set(ms: number, ns: number): void {
    this.ms = ms === 0 && ns === 0 ? Number.NaN : ms;
    this.ns = ns;
  }

  /** From unsigned 32-bit halves. 2³² ns is 4,294 ms and 967,296 ns, which keeps every product under 2⁵³. */
  setHalves(high: number, low: number): void {
    const rest = high * 967_296 + low;
    const carry = Math.floor(rest / 1e6);
    this.set(high * 4294 + carry, (rest - carry * 1e6) | 0);
  }
}

/** A 64-bit attribute. One that a double would round, such as an id, stays text. */
export function integerOf(digits: string): number | string {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}
