import { clockMs } from '#host/runtime';

/** It is full at the start, so that a test or a first try by hand has every request looked at. */
const CAPACITY_MS = 400;

/** The time that looking closely at requests may take: a bucket that fills at a steady rate. */
export class Budget {
  private readonly share: number;
  /** The time at which the bucket is, or was, empty. */
  private emptyMs: number;

  /** `share` is how much of the thread's time is paid in. What cannot be timed, such as more collections, takes some more. */
  constructor(share: number) {
    this.share = share;
    this.emptyMs = clockMs() - CAPACITY_MS / share;
  }

  /** Whether more than this is left. What matters less keeps a larger reserve, and so never spends what the rest needs. */
  exceeds(reserveMs: number, nowMs: number): boolean {
    return (nowMs - this.emptyMs) * this.share > reserveMs;
  }

  charge(costMs: number, nowMs: number): void {
    this.emptyMs = Math.max(this.emptyMs, nowMs - CAPACITY_MS / this.share) + costMs / this.share;
  }
}
