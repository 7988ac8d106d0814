import { clockMs } from '#host/runtime';

/** The share of the thread's time that is paid in. What cannot be timed, such as more collections, takes some more. */
const SHARE = 0.01;
/** It is full at the start, so that a test or a first try by hand has every request watched. */
const CAPACITY_MS = 400;

/**
 * How much must be left for a request to be watched. So an ordinary one never spends what a new route needs.
 * - `new`: its route, or a call in it, has no line yet.
 * - `sought`: its route has made such a call in a request that was not watched.
 */
const RESERVES_MS = { new: 0, sought: 200, ordinary: 350 };

export type Need = keyof typeof RESERVES_MS;

/** The time that watching may take: a bucket that fills at a steady rate. */
export class Budget {
  /** The time at which the bucket is, or was, empty. */
  private emptyMs = clockMs() - CAPACITY_MS / SHARE;

  allows(need: Need, nowMs: number): boolean {
    return (nowMs - this.emptyMs) * SHARE > RESERVES_MS[need];
  }

  charge(costMs: number, nowMs: number): void {
    this.emptyMs = Math.max(this.emptyMs, nowMs - CAPACITY_MS / SHARE) + costMs / SHARE;
  }
}
