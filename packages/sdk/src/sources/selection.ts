// Which requests are worth watching: first those that can tell something new, then any that the budget allows.
import { withoutIndexes } from '#core';
import { SERVER } from '#core/engine';
import type { SpanLike } from '../otel.ts';
import type { Budget } from './budget.ts';

/** All is new again after this long, so that each time window has its lines, and a busy route crowds out no other. */
const MEMORY_MS = 20_000;
const MAX_KEYS = 2000;
/** A route's first requests may differ, as when the first fills a cache. */
const FIRST_REQUESTS = 2;
/** What is sought in a route is urgent for so many of its requests. It may be too rare to come again soon. */
const FIRST_TRIES = 10;
/**
 * How much of the budget must be left for a request to be watched.
 * - `new`: its route, or a call in it, has no line yet.
 * - `sought`: its route has made such a call, or has waited, in a request that was not watched. At first that is `urgent`.
 */
const RESERVES_MS = { urgent: 0, new: 150, sought: 250 };

/** A request's route is not known when it starts. Its path, without the parts that look like ids, stands in for it. */
export function keyOf({ name, kind, attributes }: SpanLike): string {
  const path = kind === SERVER ? (attributes['url.path'] ?? attributes['http.target']) : undefined;
  if (typeof path !== 'string') return name;
  // Its name changes when the route is found.
  const method = attributes['http.request.method'] ?? attributes['http.method'];
  return method + path.slice(0, 200).replace(/\?.*|(?<=\/)(?!v\d+\/)[^/?]*[\d@%][^/?]*/g, '');
}

export class Selection {
  private readonly budget: Budget;
  /** How often each key of a request, name of a span, and statement or target has been watched. */
  private readonly watched = new Map<string, number>();
  /** By route: the call that it made while it was not watched. */
  private readonly sought = new Map<string, string>();
  private forgetMs = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** For the first span of a request or job. */
  wantsRequest(root: SpanLike, nowMs: number): boolean {
    if (nowMs > this.forgetMs) this.forget(nowMs);
    const key = keyOf(root);
    const times = this.watched.get(key) ?? 0;
    const call = this.sought.size > 0 ? this.sought.get(key) : undefined;
    const isSought = call !== undefined && !this.watched.has(call);
    const need = isSought ? (times < FIRST_TRIES ? 'urgent' : 'sought') : times < FIRST_REQUESTS ? 'new' : undefined;
    if (!(need ? this.budget.exceeds(RESERVES_MS[need], nowMs) : this.budget.hasSpare(nowMs))) return false;
    this.note(key);
    return true;
  }

  /** For a span's name or a call's detail, in a request that is not watched: whether to watch the rest of it. */
  wantsRest(key: string, nowMs: number): boolean {
    if (nowMs > this.forgetMs) this.forget(nowMs);
    return !this.watched.has(key) && this.budget.exceeds(RESERVES_MS.new, nowMs) && !this.isAnotherItem(key);
  }

  /** Prefers the requests with this `keyOf` until `call` is noted. */
  seek(call: string, route: string): void {
    if (this.sought.size < MAX_KEYS && !this.watched.has(call)) this.sought.set(route, call);
  }

  /** Gives whether it is new. */
  note(key: string): boolean {
    if (this.watched.size >= MAX_KEYS) this.watched.clear();
    const times = this.watched.get(key) ?? 0;
    const isNew = times === 0 && !this.watched.has(withoutIndexes(key));
    if (isNew) this.watched.set(withoutIndexes(key), 1);
    this.watched.set(key, times + 1);
    return isNew;
  }

  /** A list's resolver has another name for each item. */
  private isAnotherItem(key: string): boolean {
    const isKnown = this.watched.has(withoutIndexes(key));
    if (isKnown) this.note(key);
    return isKnown;
  }

  private forget(nowMs: number): void {
    this.forgetMs = nowMs + MEMORY_MS;
    this.watched.clear();
    this.sought.clear();
  }
}
