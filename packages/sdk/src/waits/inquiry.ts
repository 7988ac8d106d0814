// From the wakes of a request that has ended to its waits, each with its reason and its holders.
import { maxBy } from '#core';
import { sourceKey } from '#core/details';
import {
  type Hold,
  isPoolSpan,
  type Lease,
  lockWaitOf,
  longestFirst,
  mayWaitForLock,
  overlapOf,
  type Reason,
  type Stretch,
  type TimedRequest,
  type TimedSpan,
  unlessDwarfed,
  type Wait,
  waitIn,
} from '#core/waits';
import type { LiveSpan } from '../recorder/live-span.ts';
import { callNotes, endMsOf, type Followed, type SeenSpan, type Wake } from './followed.ts';
import { isBatcher, isLimiter, isPool } from './libraries.ts';
import type { Experience } from './resources.ts';

/** A shorter wait is not worth telling. */
export const LEAST_WAIT_MS = 5;
/** The time from a handover to the start of the next call, or back to the end of the last. */
const HANDOVER_MS = 5;
/** Giving a connection back, or starting on it, may take some time on a busy machine, but not so long. */
const LEAST_KEPT_MS = 30;
const MAX_CHAIN = 200;
/** The holders are looked for in a request's longest waits, which keeps an inquiry short. Its others are taken to be alike. */
const MAX_SEARCHES = 4;

const liveOf = (span: TimedSpan): LiveSpan => (span as SeenSpan).live;
const codeOf = ({ route }: Followed, { calls }: Lease): string => `${route} ${calls[0].facts?.detail}`;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < HANDOVER_MS;

/** Whether two leases may be of one pool, going by what they call. */
function areAlike(a: Lease, b: Lease): boolean {
  const [first, second] = [a, b].map(({ calls }) => callNotes.get(liveOf(calls[0]))?.driver);
  const isOneDriver = first === undefined || second === undefined || first === second;
  return isOneDriver && (a.isOfDatabase ? b.isOfDatabase : a.calls[0].label === b.calls[0].label);
}

export interface Circumstances {
  /** The requests that were there while it ran. Undefined if they were too many to look at. */
  readonly others: readonly Followed[] | undefined;
  readonly experience: Experience;
  timed(request: Followed): TimedRequest;
}

export class Inquiry {
  /** Each with the request that held for longest. */
  readonly waits: [span: LiveSpan, wait: Wait, holder: TimedRequest | undefined][] = [];
  /** Requests that have not ended, so that their routes are not known, and which did hold it up or may have. */
  readonly holders = new Set<TimedRequest>();
  readonly suspects = new Set<TimedRequest>();
  private readonly request: TimedRequest;
  private readonly around: Circumstances;
  private searches = 0;

  constructor(victim: Followed, around: Circumstances) {
    this.around = around;
    this.request = around.timed(victim);
    for (const wake of longestFirst(victim.wakes)) if (wake.until - wake.from >= LEAST_WAIT_MS) this.explain(wake);
    for (const call of longestFirst(this.request.calls.filter(mayWaitForLock)).slice(0, MAX_SEARCHES)) {
      const { wait, holds = [] } =
        lockWaitOf(
          call,
          this.leasesAround(call).map(([lease]) => lease),
          liveOf(call).clockMs,
        ) ?? {};
      if (wait) this.add(liveOf(call), wait, holds);
    }
  }

  private add(span: LiveSpan, wait: Wait, holds: readonly Hold[]): void {
    this.waits.push([span, wait, maxBy(holds, (hold) => (hold.request ? hold.until - hold.from : 0))?.request]);
    for (const { request } of holds) if (request && !request.isNamed) this.holders.add(request);
  }

  private explain(wake: Wake): void {
    const { cause, frames, resolver, jobs } = wake;
    if (cause !== 'connection' && cause !== 'threadpool' && !this.request.isIdle(wake)) return;
    const inCall = cause === 'connection' ? wake.span : undefined;
    const span = inCall ?? liveOf(this.request.spanOver(wake));
    const own = span.facts?.source ?? (inCall && span.parent?.facts?.detail ? span.parent.facts.source : undefined);
    const source = (inCall || isPoolSpan(span) ? own : undefined) ?? (frames && sourceKey(frames));
    const reason = this.reasonOf(wake, span);
    const library = (/^(?:pool|queue|shared)$/.test(reason) && resolver) || undefined;
    let [holds, queued]: [Hold[], Stretch] = [[], wake];
    if (reason === 'pool' || reason === 'queue') {
      if (this.searches++ >= MAX_SEARCHES) {
        const { holders } =
          this.waits.find(([, each]) => each.reason === reason && each.library === library)?.[1] ?? {};
        this.add(span, { reason, source, library, holders, ...waitIn(span.clockMs, wake) }, []);
        return;
      }
      [holds, queued] = this.holdsOf(wake, reason, this.placeOf(wake, span));
    } else if (reason === 'shared' && wake.by) {
      holds = [{ from: wake.from, until: wake.until, request: this.around.timed(wake.by) }];
    } else if (jobs) {
      holds = jobs.map(({ from, until, request, frames: at }) => {
        return { from, until, request: request && this.around.timed(request), source: at && sourceKey(at) };
      });
    }
    this.add(span, { reason, source, library, ...waitIn(span.clockMs, wake, holds, queued) }, holds);
  }

  /** What tells the waits of one piece of code from others, where no line does. */
  private placeOf(wake: Wake, span: LiveSpan): string {
    const previous = this.request.calls.findLast(({ until }) => until <= wake.from + HANDOVER_MS);
    return [this.request.top.label, span.label, previous?.facts?.detail].join('\n');
  }

  private reasonOf(wake: Wake, span: LiveSpan): Reason {
    const { cause, by, resolver, frames, turn } = wake;
    if (cause === 'threadpool') return cause;
    if ((by || cause === 'timer') && (cause === 'connection' || isPoolSpan(span) || isPool(resolver))) return 'pool';
    if (cause === 'limiter' || isLimiter(resolver)) return 'queue';
    if (cause === 'timer') return cause;
    if (!by) return 'unknown';
    if (isBatcher(resolver)) return 'shared';
    const isQueued = by.wakes.some((each) => each.by && each.turn !== turn && each.until > wake.from);
    // One that came later, and did not queue, has held nothing up. It has brought the news that a long poll waits for.
    if (by.top.clockMs > wake.from + 1 && !isQueued) return 'event';
    const [next, last] = [this.leaseAfter(wake)?.calls[0], this.leaseOf(wake)?.calls.at(-1)];
    // The task of the application's own limiter may well get the socket that the last one has left.
    if (resolver && this.hasItsSocket(wake)) return 'pool';
    // Those who share work go on together, and do not do it again. At a mutex each passes its turn on, and even the first
    // has awaited another's promise.
    const isInTurn =
      isQueued ||
      wake.isPassedOn ||
      (frames && by.gates.has(frames[0])) ||
      (next && next.label === last?.label && next.facts?.detail === last.facts?.detail);
    const proven = isInTurn ? 'queue' : turn.woken > 1 ? 'shared' : undefined;
    // With no proof: a mutex mostly calls a waiter's `resolve`, and shared work is mostly one promise for all.
    const likely = resolver === undefined ? 'shared' : 'queue';
    return this.around.experience.reasonAt(this.placeOf(wake, span), proven) ?? likely;
  }

  private hasItsSocket(wake: Wake): boolean {
    const socket = this.leaseAfter(wake)?.calls[0].connection;
    return socket !== undefined && socket === this.leaseOf(wake)?.calls.at(-1)?.connection;
  }

  /** The request that really let another go on. */
  private wakerOf({ by, call }: Wake): Followed | undefined {
    return (call && callNotes.get(call)?.borrower) ?? by;
  }

  /**
   * The lease that ended with the handover. A request that checks a connection out may keep it long after its last
   * statement, which shows when the next gets that socket.
   */
  private leaseOf(wake: Wake): Lease | undefined {
    const waker = this.wakerOf(wake);
    if (!waker) return undefined;
    const { leases } = this.around.timed(waker);
    const socket = this.leaseAfter(wake)?.calls[0];
    const kept =
      socket?.connection &&
      leases.findLast(
        ({ isOfDatabase, calls, from }) =>
          isOfDatabase && from < wake.until && calls[0].connection === socket.connection,
      );
    if (!kept) return leases.find(({ calls }) => calls.some((call) => liveOf(call) === wake.call));
    if (wake.until - kept.until > LEAST_KEPT_MS)
      this.around.experience.keptBy(codeOf(waker, kept), wake.until - kept.until);
    return kept;
  }

  private leaseAfter({ until }: Wake): Lease | undefined {
    return this.request.leases.find(({ from }) => from > until - 1 && from < until + LEAST_KEPT_MS);
  }

  private leasesAround(stretch: Stretch): [Lease, Followed][] {
    return (this.around.others ?? []).flatMap((other) => {
      const { top } = other;
      if (top.clockMs > stretch.until || endMsOf(top) < stretch.from - HANDOVER_MS) return [];
      const near = ({ from, until }: Lease): boolean => from <= stretch.until && until >= stretch.from;
      const asKept = (lease: Lease): Lease => {
        const keptMs = lease.isOfDatabase ? this.around.experience.keptBy(codeOf(other, lease)) : 0;
        return keptMs > 0 ? { ...lease, until: Math.min(lease.until + keptMs, lease.request.top.until) } : lease;
      };
      const { leases } = this.around.timed(other);
      return leases.map(asKept).flatMap((lease): [Lease, Followed][] => (near(lease) ? [[lease, other]] : []));
    });
  }

  /** Who let the request go on, who had let that one, and so on back to the start of the queue. */
  private chainOf(wake: Wake, reason: 'pool' | 'queue'): { hold: Hold; leases: Lease[] }[] {
    const chain: { hold: Hold; leases: Lease[] }[] = [];
    // In a queue that is never empty, what lies further back has added little to this wait.
    const sinceMs = wake.from - (wake.until - wake.from);
    for (let at: Wake | undefined = wake; at && at.until > sinceMs && chain.length < MAX_CHAIN; ) {
      const { from: waitedFrom, until }: Wake = at;
      const waker: Followed | undefined = this.wakerOf(at);
      if (!waker || waker.isUnlinked) break;
      const request = this.around.timed(waker);
      const lease: Lease | undefined = this.leaseOf(at);
      // Nobody gets a turn past one that waits, so a waker that had none handed over has had it all along.
      const earlier: Wake | undefined = waker.wakes.findLast(
        (each) => each.by && each.until < until && each.turn !== at?.turn,
      );
      at = earlier && (earlier.until >= waitedFrom || isNear(earlier.until, lease?.from ?? 0)) ? earlier : undefined;
      const allAlong = Math.max(request.top.from, Math.min(lease?.from ?? waitedFrom, waitedFrom));
      const hold = { request, from: at?.until ?? (reason === 'pool' && lease ? lease.from : allAlong), until };
      const within = (each: Lease): boolean =>
        each === lease || (reason === 'queue' && overlapOf(each, hold) >= (each.until - each.from) / 2);
      chain.push({ hold, leases: request.leases.filter(within) });
    }
    return chain;
  }

  /**
   * The chain shows one connection or turn. Others may have been held all along by a request that let nobody go on. So the
   * leases of code that is known to use the same pool count too, and those that may have count as nobody's.
   */
  private holdsOf(wake: Wake, reason: 'pool' | 'queue', own: string): [Hold[], queued: Stretch] {
    const next = this.leaseAfter(wake);
    const isOfSockets =
      reason === 'pool' && (wake.cause === 'connection' || (next?.isOfDatabase ?? wake.cause === 'timer'));
    const resources = this.around.experience[isOfSockets ? 'ofSockets' : 'ofTurns'];
    const chain = this.chainOf(wake, reason);
    const queued = { from: Math.min(wake.from, chain.at(-1)?.hold.from ?? wake.from), until: wake.until };
    const holds = chain.map(({ hold }) => hold);
    if (!this.around.others) return [[], queued];
    const keysOf = ({ request, key, isOfDatabase, calls: [{ connection }] }: Lease): string[] => [
      ...(request.isNamed ? [key] : []),
      ...(isOfSockets && connection !== undefined && isOfDatabase === (next?.isOfDatabase ?? true)
        ? [`${connection}`]
        : []),
    ];
    const known = [...chain.flatMap(({ leases }) => leases), ...(next ? [next] : [])];
    for (const key of known.flatMap(keysOf)) resources.unite(own, key);
    resources.hasQueued(own);
    const around = this.leasesAround(queued).filter(([lease]) => !known.some(({ calls }) => calls === lease.calls));
    for (const [lease] of around) if (keysOf(lease).length > 1) resources.unite(...(keysOf(lease) as [string, string]));

    const like = next ?? known.at(0);
    for (const [lease, other] of around) {
      const { request, from, until } = lease;
      const isMember = keysOf(lease).some((key) => resources.areOne(own, key));
      const wasHandedOver = other.wakes.some((each) => each.by && isNear(each.until, from));
      if (from > wake.from + 1 && !wasHandedOver) {
        // It got by without a turn, or it was still in the queue within its call.
        if (!isMember && request.isNamed && until < wake.until) resources.estrange(own, lease.key);
      } else if (isMember) {
        holds.push({ request, from, until });
      } else if (!keysOf(lease).some((key) => resources.areStrangers(own, key))) {
        const isAlike = like !== undefined && areAlike(lease, like);
        if (isOfSockets && isAlike) holds.push({ request: undefined, from, until });
        const isLong = overlapOf(lease, wake) >= (wake.until - wake.from) / 2;
        if (!request.isNamed && isLong && (isAlike || !isOfSockets)) this.suspects.add(request);
      }
    }
    return [unlessDwarfed(holds, next), queued];
  }
}
