import { clockMs } from '#host/runtime';

const CAPACITY_MS = 600;
/** The top of the bucket, which is all that requests with nothing new to tell may use. */
const SPARE_MS = 50;

/** The time that looking closely at requests may take: a bucket that fills at a steady rate. */
export class Budget {
  /** The time for which requests have been open. */
  servedMs = 0;
  private readonly share: number;
  private readonly capacityMs: number;
  /** The time at which the bucket is, or was, empty. */
  private emptyMs: number;
  /** A second bucket, for `hasSpare`, which fills only while requests are open. */
  private earnedMs = SPARE_MS;
  private servedUntilMs = 0;
  private readonly clock: 'wall' | 'requests';

  /**
   * `share` is how much of the thread's time is paid in. What cannot be timed, such as more collections, takes some more.
   * The bucket is full at the start, so that a first try by hand has every request looked at.
   * By the clock of `requests`, idle time pays nothing in.
   */
  constructor(share: number, clock: Budget['clock'], capacityMs = CAPACITY_MS) {
    this.clock = clock;
    this.share = share;
    this.capacityMs = capacityMs;
    this.emptyMs = this.timeAt(clockMs()) - this.capacityMs / share;
  }

  /** Whether more than this is left. What matters less keeps a larger reserve, and so never spends what the rest needs. */
  exceeds(reserveMs: number, nowMs: number): boolean {
    return (this.timeAt(nowMs) - this.emptyMs) * this.share > reserveMs;
  }

  /**
   * Whether a request that is in no way special may be looked at. Idle time does not pay for those, or a quiet service
   * would have all its requests slowed, and its figures would show that.
   */
  hasSpare(nowMs: number): boolean {
    return !this.isOnSavings && this.exceeds(this.capacityMs - SPARE_MS, nowMs);
  }

  /** Whether it has spent more than open requests have paid in, and so lives on its savings. */
  get isOnSavings(): boolean {
    return this.earnedMs <= 0;
  }

  /** A request has ended. Time that it shared with the one before counts once. */
  served(startMs: number, durationNs: number): void {
    const untilMs = startMs + durationNs / 1e6;
    if (untilMs <= this.servedUntilMs) return;
    const ms = untilMs - Math.max(startMs, this.servedUntilMs);
    this.earnedMs = Math.min(SPARE_MS, this.earnedMs + this.share * ms);
    this.servedMs += ms;
    this.servedUntilMs = untilMs;
  }

  charge(costMs: number, nowMs: number): void {
    this.earnedMs = Math.max(-SPARE_MS, this.earnedMs - costMs);
    this.emptyMs = Math.max(this.emptyMs, this.timeAt(nowMs) - this.capacityMs / this.share) + costMs / this.share;
  }

  private timeAt(nowMs: number): number {
    return this.clock === 'wall' ? nowMs : this.servedMs;
  }
}
