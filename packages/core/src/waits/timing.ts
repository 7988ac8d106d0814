// The waits that finished spans can show. A request that stands still, and goes on just as a call of another one ends,
// may have waited for it. In a busy server something has always just ended, so each place is tested against chance.
import type { Reason, Wait } from '../details/wait.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { type Hold, sourceOfCall, unlessDwarfed, waitIn } from './holders.ts';
import { lockWaitOf, mayWaitForLock } from './locks.ts';
import { isPoolSpan, type Lease, type Stretch, type TimedRequest, type TimedSpan } from './request.ts';

const LEAST_MS = 10;
/** How long after the end of a lease the next may begin, and how much earlier it may seem to, since starts are rounded. */
const AFTER_MS = 5;
const BEFORE_MS = 1.5;
/** On a busy machine it may be later, by this share of the wait. */
const AFTER_SHARE = 0.04;
/** Of a place's still time: what must end at a handover. Then how many must, and the odds that chance gives as many. */
const LEAST_SHARE = 0.6;
const LEAST_HANDOVERS = 4;
const MAX_CHANCE = 1e-4;
/** What chance gives is measured at these shares of each stretch, at which the request did not go on. */
const CONTROLS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/** These keep the work linear. A longer chain is taken to reach back, and a place is judged by its first stretches. */
const MAX_CHAIN = 30;
const MAX_STILLS = 500;
const MAX_AROUND = 300;

/** A stretch in which none of a request's calls was on its way. It ends with the next lease, or else with the request. */
interface Still extends Stretch {
  readonly request: TimedRequest;
  readonly next: Lease | undefined;
}

interface Handover extends Still {
  /** From the last back: each began as the next one in the list ended. */
  readonly chain: readonly Lease[];
}

export interface Inferred {
  readonly waits: [span: TimedSpan, wait: Wait][];
  /** The calls that a limiter started in the context of another request than their own. */
  readonly lent: TimedSpan[];
}

const lengthOf = ({ from, until }: Stretch): number => until - from;
const slackOf = (still: Stretch): number => Math.max(AFTER_MS, AFTER_SHARE * lengthOf(still));

function stillsOf(request: TimedRequest): Still[] {
  const { top, calls, leases } = request;
  const byFirstCall = new Map(leases.map((lease) => [lease.calls[0], lease]));
  const stills: Still[] = [];
  let from = top.from;
  for (const call of calls) {
    const next = byFirstCall.get(call);
    if (next && call.from < top.until) stills.push({ request, from, until: next.from, next });
    from = Math.max(from, call.until);
  }
  return [...stills, { request, from, until: top.until, next: undefined }];
}

/** All leases of one service. */
class Timeline {
  private readonly byEnd: readonly Lease[];
  private readonly longestMs: number;

  constructor(requests: readonly TimedRequest[]) {
    this.byEnd = requests.flatMap(({ leases }) => leases).sort((a, b) => a.until - b.until);
    this.longestMs = lengthOf(maxBy(this.byEnd, lengthOf) ?? { from: 0, until: 0 });
  }

  endingIn(from: number, until: number, most = MAX_AROUND): Lease[] {
    const first = this.firstEndingFrom(from);
    return this.byEnd.slice(first, Math.min(first + most, this.firstEndingFrom(until)));
  }

  /** The longest leases of other requests that overlap the stretch. */
  around({ from, until }: Stretch, request: TimedRequest): Lease[] {
    return this.endingIn(from, until + this.longestMs, 20 * MAX_AROUND)
      .filter((lease) => lease.from <= until && lease.request !== request)
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .slice(0, MAX_AROUND);
  }

  /** Undefined unless leases of the kind that it needs, each handed over to the next, lead from its start to `until`. */
  chainOf(still: Still, until = still.until): Lease[] | undefined {
    const { request, from, next } = still;
    const afterMs = slackOf(still);
    const chain: Lease[] = [];
    for (let at = until; at > from + afterMs && chain.length < MAX_CHAIN; at = chain[chain.length - 1].from) {
      const fits = (lease: Lease): boolean =>
        lease.request !== request && lease.from < at && (!next || next.isOfDatabase === lease.isOfDatabase);
      const lease = maxBy(this.endingIn(at - afterMs, at + BEFORE_MS).filter(fits), (each) => -each.from);
      if (!lease) return undefined;
      chain.push(lease);
    }
    return chain.length > 0 ? chain : undefined;
  }

  private firstEndingFrom(time: number): number {
    let [low, high] = [0, this.byEnd.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.byEnd[middle].until < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Chernoff's bound on the odds of so many hits or more. */
function chanceOf(hits: number, tries: number, odds: number): number {
  const misses = tries - hits;
  if (hits <= odds * tries) return 1;
  return Math.exp(
    hits * Math.log((odds * tries) / hits) + (misses && misses * Math.log(((1 - odds) * tries) / misses)),
  );
}

function isBeyondChance(timeline: Timeline, stills: readonly Still[], hits: readonly Handover[]): boolean {
  // Requests that go on together are one piece of evidence.
  const distinct = new Set(hits.map(({ chain }) => chain[0])).size;
  // A timer, or computing, takes as long each time, and may keep step with the calls of a regular load.
  const lengths = hits.map(lengthOf).sort((a, b) => a - b);
  const spreadMs = lengths[Math.floor(0.75 * lengths.length)] - lengths[Math.floor(0.25 * lengths.length)];
  const leastSpreadMs = 2 * slackOf({ from: 0, until: lengths[lengths.length >> 1] });
  // After a hold of the event loop, everything goes on at once too. But then nothing has ended during it.
  const alive = hits.filter(({ from, until }) => timeline.endingIn((from + until) / 2, until - LEAST_MS, 1).length > 0);
  if (distinct < LEAST_HANDOVERS || spreadMs < leastSpreadMs || alive.length < hits.length / 4) return false;
  const controls = stills.flatMap((still) =>
    CONTROLS.map((share) => timeline.chainOf(still, still.from + share * lengthOf(still))),
  );
  const odds = (controls.filter(Boolean).length + 1) / (controls.length + 2);
  return chanceOf(distinct, stills.length - hits.length + distinct, odds) <= MAX_CHANCE;
}

/**
 * Tells the leases of the same pool from the others, by their code. One that ends while a request waits must let somebody
 * go on, and none can begin then without a wait. What shows neither may hold the pool, and counts as nobody's.
 */
function membershipOf(timeline: Timeline, hits: readonly Handover[], waited: ReadonlySet<Lease | undefined>) {
  const inChain = new Set(hits.flatMap(({ chain }) => chain));
  const ended = new Set([...inChain, ...hits.flatMap(({ from, until }) => timeline.endingIn(from, until))]);
  const members = new Set<string>();
  for (const same of groupBy([...ended], ({ key }) => key)) {
    if (same.filter((lease) => inChain.has(lease)).length >= Math.max(2, same.length / 4)) members.add(same[0].key);
  }
  const passers = hits.flatMap(({ from, until }) =>
    timeline.endingIn(from, until).filter((lease) => lease.from > from + AFTER_MS && !waited.has(lease)),
  );
  return { members, strangers: new Set(passers.map(({ key }) => key)) };
}

/** With no call of its own, it ends with one that began under another request, as that ended or later. */
function lentTo({ from, next, chain: [last] }: Handover): Lease | undefined {
  return !next && last.from > from && last.from >= last.request.top.until - AFTER_MS ? last : undefined;
}

function explainPlace(
  timeline: Timeline,
  stills: readonly Still[],
  waited: Set<Lease | undefined>,
  to: Inferred,
): void {
  const all = stills.map((still) => ({ ...still, chain: timeline.chainOf(still) ?? [] }));
  const isHit = ({ chain }: Handover): boolean => chain.length > 0;
  // These only keep a request from being blamed, for which less is needed.
  to.lent.push(...all.filter(isHit).flatMap((hit) => lentTo(hit)?.calls[0] ?? []));
  const tested = all.slice(0, MAX_STILLS);
  const hits = tested.filter(isHit);
  if (sumOf(hits, lengthOf) < LEAST_SHARE * sumOf(tested, lengthOf)) return;
  const hasPoolSpans = hits.every((hit) => isPoolSpan(hit.request.spanOver(hit)));
  if (!hasPoolSpans && !isBeyondChance(timeline, tested, hits)) return;
  const { members, strangers } = membershipOf(timeline, hits, waited);
  for (const hit of all.filter(isHit)) {
    const { request, from, next, chain } = hit;
    const lent = lentTo(hit);
    const reason: Reason = next?.isOfDatabase ? 'pool' : next || lent ? 'queue' : 'shared';
    const stretch = { from, until: lent ? lent.from : hit.until };
    const queued = { from: chain[chain.length - 1].from, until: stretch.until };
    const holds = (reason === 'pool' ? timeline.around(queued, request) : chain).flatMap((lease): Hold | never[] => {
      if (members.has(lease.key)) return lease;
      const mayHold = chain.includes(lease) || (lease.isOfDatabase && !strangers.has(lease.key));
      return mayHold ? { ...lease, request: undefined } : [];
    });
    const span = request.spanOver(stretch);
    const source = next && sourceOfCall(next.calls[0]);
    to.waits.push([
      span,
      { reason, source, isInferred: true, ...waitIn(span.from, stretch, unlessDwarfed(holds, next), queued) },
    ]);
  }
}

/** For the requests that one service had in a stretch of time. The waits of those in `known` have been found already. */
export function inferWaits(requests: readonly TimedRequest[], known: ReadonlySet<TimedRequest>): Inferred {
  const inferred: Inferred = { waits: [], lent: [] };
  const timeline = new Timeline(requests);
  const stills = requests.flatMap(stillsOf).filter((still) => lengthOf(still) >= AFTER_MS);
  const waited = new Set(stills.map(({ next }) => next));
  const long = stills.filter((still) => lengthOf(still) >= LEAST_MS && !known.has(still.request));
  for (const same of groupBy(long, ({ request, next }) => next?.key ?? request.top.label)) {
    explainPlace(timeline, same, waited, inferred);
  }
  const writes = requests.flatMap((request) => request.calls.filter(mayWaitForLock).map((call) => ({ request, call })));
  for (const same of groupBy(writes, ({ request, call }) => `${request.top.label} ${call.facts?.detail}`)) {
    for (const [tries, { request, call }] of same.entries()) {
      const { wait } = lockWaitOf(call, timeline.around(call, request)) ?? {};
      if (wait) inferred.waits.push([call, { ...wait, isInferred: true }]);
      else if (tries >= MAX_STILLS) break;
    }
  }
  return inferred;
}
