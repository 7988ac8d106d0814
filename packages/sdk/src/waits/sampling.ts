// Which requests are followed, and how many others each stands for.
import { performance } from 'node:perf_hooks';
import type { SpanLike } from '../otel.ts';
import type { Budget } from '../sources/budget.ts';
import { keyOf } from '../sources/selection.ts';

/** A route that has once taken so long may have waited. */
export const SLOW_NS = 20e6;
const MAX_ROUTES = 2000;
/** The last of the budget is kept for the requests that have lines. */
const RESERVE_MS = 100;
/** A route's sample is spread over time, or the budget would all go on a busy one's first seconds, which are unlike the rest. */
const PACE_MS = 200;
const BURST_MS = 15 * PACE_MS;

/** A thread is overloaded if it is busy for this share of the time in which requests are open, over a stretch of that. */
const OVERLOAD = 0.8;
const STRETCH_MS = 500;
/** For each such time that a route is ahead of its pace, the odds of its requests are halved. */
const HALVING_MS = 500;

/** It draws lots. The first request to come after a pause would not do: it is likely to follow a hog, and so to miss it. */
class Pace {
  private nextMs = 0;

  /** How many requests this one stands for. 0 if it is passed over. */
  take(nowMs: number, burstMs: number): number {
    const weight = Math.exp((Math.LN2 * Math.max(0, this.nextMs - nowMs - burstMs)) / HALVING_MS);
    if (weight > 1 && Math.random() * weight > 1) return 0;
    this.nextMs = Math.max(this.nextMs, nowMs) + PACE_MS;
    return weight;
  }
}

export class Sampling {
  private readonly budget: Budget;
  private readonly slowRoutes = new Map<string, Pace>();
  private readonly ofOtherRoutes = new Pace();
  private stretch = { servedMs: 0, busyMs: Number.NaN };
  private isOverloaded = false;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** For a request that starts. 0 if it is not to be followed. */
  weightOf(top: SpanLike, isWatched: boolean, nowMs: number): number {
    const { budget, slowRoutes } = this;
    // What an overloaded thread spends is lost to its requests, so it spends only what it earns.
    if (this.isOverloaded && budget.isOnSavings) return 0;
    const pace = slowRoutes.size > 0 ? slowRoutes.get(keyOf(top)) : undefined;
    const burstMs = isWatched ? 2 * BURST_MS : BURST_MS;
    if (pace) return budget.exceeds(isWatched ? 0 : RESERVE_MS, nowMs) ? pace.take(nowMs, burstMs) : 0;
    return budget.hasSpare(nowMs) ? this.ofOtherRoutes.take(nowMs, burstMs) : 0;
  }

  /** For each request that ends, whether it was followed or not. */
  ended(top: SpanLike, startMs: number, durationNs: number): void {
    const { budget, stretch } = this;
    budget.served(startMs, durationNs);
    if (durationNs >= SLOW_NS) this.noteSlow(top);
    const stretchMs = budget.servedMs - stretch.servedMs;
    if (stretchMs < STRETCH_MS) return;
    const busyMs = startMs + durationNs / 1e6 - performance.nodeTiming.idleTime;
    this.isOverloaded = busyMs - stretch.busyMs > OVERLOAD * stretchMs;
    this.stretch = { servedMs: budget.servedMs, busyMs };
  }

  private noteSlow(top: SpanLike): void {
    const route = keyOf(top);
    if (this.slowRoutes.has(route)) return;
    if (this.slowRoutes.size === MAX_ROUTES) this.slowRoutes.clear();
    this.slowRoutes.set(route, new Pace());
  }
}
