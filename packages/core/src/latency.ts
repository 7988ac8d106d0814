import type { Stored } from './stored.ts';

/** The longest duration that a span can have lies in this band. */
const MAX_BAND = 128;
/** The band of a root that has not ended. */
export const NO_BAND = -1;

/** Bands are fixed, and √2 apart: band `b` holds the durations from 2^(b/2) ns up to the next band's. */
export function bandOf(durationNs: number): number {
  return durationNs > 1 ? Math.floor(2 * Math.log2(durationNs)) : 0;
}

export function bandStartNs(band: number): number {
  return 2 ** (band / 2);
}

/** Calls and critical time, by the band of their root's duration. */
export class Bands {
  /** The band that `values` starts at. */
  first: number;
  /** Calls, critical time, calls, critical time… for one band after another. Part of the profile format. */
  values: number[];

  constructor(first = 0, values: number[] = []) {
    this.first = first;
    this.values = values;
  }

  /** From the first band's number, followed by `values`. */
  static restore(stored: Stored | undefined): Bands {
    const isValid = (items: number[]): boolean =>
      items.length % 2 === 1 &&
      Number.isInteger(items[0]) &&
      items[0] + (items.length - 3) / 2 <= MAX_BAND &&
      items.every((item) => item >= 0);
    const items = stored?.numbers('a band, then pairs of calls and critical time', isValid);
    return new Bands(items?.[0], items?.slice(1));
  }

  store(): number[] | undefined {
    return this.values.length > 0 ? [this.first, ...this.values] : undefined;
  }

  /** The band after the last. */
  get end(): number {
    return this.first + this.values.length / 2;
  }

  add(band: number, calls: number, criticalNs: number): void {
    let at = 2 * (band - this.first);
    if (at < 0 || at >= this.values.length) at = this.widen(band);
    this.values[at] += calls;
    this.values[at + 1] += criticalNs;
  }

  merge({ first, values }: Bands): void {
    for (let at = 0; at < values.length; at += 2) this.add(first + at / 2, values[at], values[at + 1]);
  }

  /** The sums over the bands from `from` to `to`, both included. */
  sum(from = 0, to = Number.POSITIVE_INFINITY): { calls: number; criticalNs: number } {
    const sums = { calls: 0, criticalNs: 0 };
    for (let band = Math.max(from, this.first); band <= to && band < this.end; band++) {
      sums.calls += this.values[2 * (band - this.first)];
      sums.criticalNs += this.values[2 * (band - this.first) + 1];
    }
    return sums;
  }

  /** Puts into `band` whatever part of these totals is in no band yet. */
  complete(band: number, calls: number, criticalNs: number): void {
    const held = this.sum();
    if (calls > held.calls || criticalNs > held.criticalNs) {
      this.add(band, calls - held.calls, Math.max(0, criticalNs - held.criticalNs));
    }
  }

  private widen(band: number): number {
    if (this.values.length === 0) this.first = band;
    for (; this.first > band; this.first--) this.values.unshift(0, 0);
    while (this.end <= band) this.values.push(0, 0);
    return 2 * (band - this.first);
  }
}
