// Finds out, for each request that has stood still, what made it go on. Whatever does so runs just before it, in the same
// turn of the event loop: its own timer or job, or another request that gives back a connection or finishes shared work.
import { AsyncResource, createHook, executionAsyncId, executionAsyncResource } from 'node:async_hooks';
import { isPromise } from 'node:util/types';
import type { SourceFrame } from '#core/details';
import { CLIENT, OPEN } from '#core/engine';
import { isPoolSpan } from '#core/waits';
import { clockMs } from '#host/runtime';
import { activeSpan, type SpanInternals } from '../otel.ts';
import { isTop, type LiveSpan } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { SpanMap } from '../recorder/span-map.ts';
import type { Budget } from '../sources/budget.ts';
import type { Sources } from '../sources/index.ts';
import { type Connection, callNotes, type Ended, endMsOf, Followed, type Turn, type Wake } from './followed.ts';
import { isLimiter, isPool, runningPackage } from './libraries.ts';
import type { LoopHolds } from './loop-holds.ts';
import { ThreadPool } from './thread-pool.ts';

/** A request that stands still for less has not waited. */
const LEAST_MS = 1;
/** What the hooks cost for each callback and each promise of any request. It is too little to time. */
const CALLBACK_MS = 0.001;
/** The same for each span, most of it in the collections that it then lives through. */
const SPAN_MS = 0.006;
const STACK_MS = 0.015;
/** Of one request. Those that it has made longest ago have mostly been resolved. */
const MAX_PROMISES = 2000;
const SOCKET = /^(?:TCP|TLSWrap|Pipe|ReusedHandle)$/;

interface NodeTimer {
  readonly _idleTimeout: number;
  readonly _repeat: number | null;
}

/** Whether a call has its socket to itself until it is answered. */
function isExclusive({ facts }: LiveSpan, { attributes }: SpanInternals): boolean {
  const system = attributes['db.system.name'] ?? attributes['db.system'];
  if (system !== undefined) return !facts?.pipelines && system !== 'cassandra';
  const version = String(attributes['network.protocol.version'] ?? attributes['http.flavor'] ?? 1);
  return (attributes['http.request.method'] ?? attributes['http.method']) !== undefined && version[0] === '1';
}

export class Turns {
  /** Since when the hooks have been on. Infinite while they are off. */
  sinceMs = Number.POSITIVE_INFINITY;
  isOn = false;
  private readonly recorder: Recorder;
  private readonly sources: Sources;
  private readonly budget: Budget;
  private readonly holds: LoopHolds | undefined;
  /** By any of a request's spans. */
  private readonly requests = new SpanMap<Followed>();
  /** By async id: the request of the sample that made a promise. */
  private readonly owners = new Map<number, Followed>();
  private readonly connections = new WeakMap<object, Connection>();
  /** A pool or a limiter sets a timer too, for when a request has waited too long. */
  private readonly timerPackages = new WeakMap<object, string | undefined>();
  private readonly threadPool = new ThreadPool();
  private connectionCount = 0;
  private turn: Turn = { number: 0, connection: undefined, woken: 0 };
  /** For each callback that is running: its span, if its context can be trusted. Callbacks nest. */
  private readonly running: (LiveSpan | undefined)[] = [];
  private unpaidMs = 0;
  private readonly hook = createHook({
    init: (id, type, trigger, resource) => this.guarded(this.made, id, type, trigger, resource),
    before: () => this.guarded(this.enter),
    after: () => this.guarded(this.leave),
    promiseResolve: (id) => this.guarded(this.resolve, id),
  });

  constructor(recorder: Recorder, sources: Sources, budget: Budget, holds: LoopHolds | undefined) {
    this.budget = budget;
    this.recorder = recorder;
    this.sources = sources;
    this.holds = holds;
  }

  switched(isOn: boolean): void {
    this.hook[isOn ? 'enable' : 'disable']();
    this.isOn = isOn;
    this.sinceMs = isOn ? clockMs() : Number.POSITIVE_INFINITY;
    this.beginTurn(undefined);
    this.running.length = 0;
    this.threadPool.clear();
  }

  /** The request that the span is part of. One that began before the hooks were on has stood still since then. */
  requestOf(span: LiveSpan): Followed {
    let request = this.requests.get(span);
    if (request) return request;
    // The parent mostly knows. A chain of spans may be thousands long.
    let above = span;
    while (!request && !isTop(above)) {
      above = above.parent as LiveSpan;
      request = this.requests.get(above);
    }
    request ??= new Followed(above, Math.max(above.clockMs, Math.min(this.sinceMs, clockMs())));
    this.requests.set(above, request).set(span, request);
    return request;
  }

  /** Lets go of the promises that it has made so far. */
  forget(request: Followed): void {
    for (const id of request.promises.splice(0)) this.owners.delete(id);
  }

  /** Undefined unless the hooks have seen the request that begins with this span. */
  known(top: LiveSpan): Followed | undefined {
    return this.requests.get(top);
  }

  started(span: LiveSpan, source: SpanInternals): void {
    const request = this.requestOf(span);
    const nowMs = span.clockMs;
    this.goesOn(request, nowMs, executionAsyncResource());
    request.startedMs = nowMs;
    this.budget.charge(SPAN_MS, nowMs);
    const { ended, opener } = this.turn;
    if (source.kind !== CLIENT) return;
    const after = ended?.request === request || (opener && opener === span.parent) ? ended?.call : undefined;
    callNotes.set(span, { startedIn: this.turn.number, after, driver: source.instrumentationScope?.name });
  }

  ended(span: LiveSpan, source: SpanInternals): void {
    const request = this.requestOf(span);
    const { turn } = this;
    // Other observers may have taken a while since.
    const atMs = Math.max(request.ranMs, Math.min(clockMs(), endMsOf(span)));
    if (
      span.facts?.detail === undefined &&
      (source.kind !== CLIENT || isPoolSpan(span) || /^dataloader/.test(span.label))
    ) {
      this.goesOn(request, atMs, executionAsyncResource(), span);
      return;
    }
    // Of an ORM's span and its driver's, the inner ends first.
    const isOuter = request.endedIn === turn && turn.ended?.call.parent === span;
    request.ranMs = atMs;
    request.endedIn = turn;
    if (isOuter) return;
    turn.ended = { call: span, request, turn, atMs };
    const { connection } = turn;
    if (!connection || !isExclusive(span, source)) return;
    const { last } = connection;
    connection.last = turn.ended;
    callNotes.set(span, { ...callNotes.get(span), connection: connection.number });
    if (!last || last.request === request || last.turn === turn || last.atMs - span.clockMs < LEAST_MS) return;
    request.addWake({
      cause: 'connection',
      from: span.clockMs,
      until: last.atMs,
      turn: last.turn,
      by: last.request,
      call: last.call,
      span,
    });
  }

  /** A throw in a hook would end the process. */
  private guarded<A, B, C, D>(step: (a: A, b: B, c: C, d: D) => void, a?: A, b?: B, c?: C, d?: D): void {
    try {
      step.call(this, a as A, b as B, c as C, d as D);
    } catch (error) {
      this.recorder.fail(error);
    }
  }

  private activeSpan(): LiveSpan | undefined {
    const active = activeSpan();
    return active && this.recorder.frameOf(active);
  }

  private framesOf({ top }: Followed, resource: object): readonly SourceFrame[] | undefined {
    return this.sources.watchOf(top.trace)?.framesOf(resource)?.list;
  }

  private made(id: number, type: string, trigger: number, resource: object): void {
    if (type !== 'PROMISE' && type !== 'Timeout') {
      if (type !== 'TickObject') this.threadPool.made(resource, type, clockMs());
      return;
    }
    const span = this.activeSpan();
    const request = span && this.requestOf(span);
    this.unpaidMs += CALLBACK_MS;
    if (!request?.isSampled) return;
    if (type === 'Timeout') {
      this.timerPackages.set(resource, runningPackage(this.guarded));
      this.unpaidMs += STACK_MS;
      return;
    }
    if (request.promises.length === MAX_PROMISES) this.forget(request);
    this.owners.set(id, request);
    request.promises.push(id);
    // A promise that follows another has that one as its trigger.
    const gate =
      trigger !== executionAsyncId() && this.owners.get(trigger) !== request && this.framesOf(request, resource)?.[0];
    if (gate) request.gates.add(gate);
  }

  private resolve(id: number): void {
    const owner = this.owners.get(id);
    if (!owner || owner.resolved?.turn === this.turn) return;
    if (clockMs() - owner.ranMs < LEAST_MS) return;
    const span = this.running.at(-1);
    const by = span && this.requestOf(span);
    if (by === owner) return;
    owner.resolved = { turn: this.turn, by, resolver: runningPackage(this.guarded) };
    this.unpaidMs += STACK_MS;
  }

  private beginTurn(connection: Connection | undefined): void {
    this.turn = { number: this.turn.number + 1, connection, opener: connection && this.activeSpan(), woken: 0 };
  }

  private enter(): void {
    const resource = executionAsyncResource();
    const isJobOfPromise = isPromise(resource);
    const className = isJobOfPromise ? '' : (resource.constructor?.name ?? '');
    const isTick = className === 'Object' && 'callback' in resource;
    const isFirst = !isJobOfPromise && !isTick && this.running.length === 0 && !(resource instanceof AsyncResource);
    if (isFirst) this.beginTurn(SOCKET.test(className) ? this.connectionOf(resource) : undefined);
    const isJob = isFirst && this.threadPool.isJob(resource, className);
    // A socket keeps the context of the request that opened it, and passes that on to the ticks of its callbacks.
    const isTrusted = isFirst
      ? isJob || className === 'Timeout' || className === 'Immediate'
      : isJobOfPromise || !this.turn.connection;
    const span = isTrusted ? this.activeSpan() : undefined;
    this.running.push(span);
    this.unpaidMs += CALLBACK_MS;
    if (!span && !isJob) return;
    const nowMs = clockMs();
    const request = span && this.requestOf(span);
    if (span) this.holds?.at(span, nowMs);
    if (isJob) this.finishJob(request, resource, nowMs);
    else if (request && className === 'Timeout') this.fire(request, resource as NodeTimer, nowMs);
    if (request) this.goesOn(request, nowMs, resource);
  }

  private leave(): void {
    const span = this.running.pop();
    if (!span && this.unpaidMs < 1) return;
    const nowMs = clockMs();
    if (span) {
      this.requestOf(span).ranMs = nowMs;
      this.holds?.at(span, nowMs);
    }
    if (this.unpaidMs < 1) return;
    this.budget.charge(this.unpaidMs, nowMs);
    this.unpaidMs = 0;
  }

  /** An HTTP agent wraps a socket anew for each request. */
  private connectionOf(resource: object): Connection {
    const { handle: socket = resource } = resource as { handle?: object };
    const connection = this.connections.get(socket) ?? { number: ++this.connectionCount };
    this.connections.set(socket, connection);
    return connection;
  }

  /** A timer that repeats is a heartbeat beside the request, and no wait. Being late is the event loop's doing. */
  private fire(request: Followed, timer: NodeTimer, nowMs: number): void {
    const from = request.ranMs;
    const until = Math.min(nowMs, from + timer._idleTimeout);
    request.ranMs = nowMs;
    if (timer._repeat || until - from < LEAST_MS) return;
    const [frames, resolver] = [this.framesOf(request, timer), this.timerPackages.get(timer)];
    request.addWake({ cause: 'timer', from, until, turn: this.turn, frames, resolver });
  }

  private finishJob(request: Followed | undefined, resource: object, nowMs: number): void {
    const frames = request && this.framesOf(request, resource);
    const queued = this.threadPool.finished(resource, { request, frames, until: nowMs }, request?.ranMs ?? nowMs);
    if (!request || !queued || queued.jobs.filter((job) => job.request === request).length > queued.jobs.length / 2)
      return;
    request.addWake({ cause: 'threadpool', turn: this.turn, frames, ...queued });
    request.ranMs = queued.until;
  }

  /** Some code of the request's runs, on behalf of this resource. `span` is given if it has just ended. */
  private goesOn(request: Followed, nowMs: number, resource: object, span?: LiveSpan): void {
    const { turn } = this;
    const from = Math.max(request.ranMs, this.sinceMs);
    request.ranMs = nowMs;
    // A long callback that began before the hooks were on is no wait, nor is one that is still running.
    if (nowMs - from >= LEAST_MS && request.ranIn !== turn && request.endedIn !== turn) {
      const { resolver, by: resolvedBy } =
        request.resolved?.turn === turn ? request.resolved : { resolver: undefined, by: turn.ran };
      const by = this.wakerOf(resolvedBy, request, from);
      const call = turn.ended && turn.ended.request === by ? turn.ended : undefined;
      const frames = this.framesOf(request, resource);
      const wake: Wake = {
        cause: by ? 'handover' : 'unknown',
        from,
        until: nowMs,
        turn,
        frames,
        by,
        call: call?.call,
        resolver,
        span,
      };
      if (by) turn.woken++;
      const before = by?.wakes.findLast((each) => each.by && each.turn !== turn && each.until > from);
      if (before) before.isPassedOn = true;
      if (!call || !this.borrows(request, call, wake)) request.addWake(wake);
    }
    // The first code to go on may be Node's own, on behalf of a resource that has no place.
    const last = request.wakes.at(-1);
    if (last && request.startedMs < last.until) last.frames ??= this.framesOf(request, resource);
    turn.ran = request;
    request.ranIn = turn;
  }

  /**
   * A call that has just ended says more than the context of the code that ran last, which may be a socket's. A request
   * that was itself only just let go on shares its waker. One that had ended before the wait has left only its context.
   */
  private wakerOf(last: Followed | undefined, woken: Followed, fromMs: number): Followed | undefined {
    const { turn } = this;
    const wake = last?.wakes.at(-1);
    const by =
      last?.endedIn === turn ? last : (turn.ended?.request ?? (wake?.turn === turn && wake.by ? wake.by : last));
    if (!by || by === woken) return undefined;
    return by.endedIn === turn || by.top.flags & OPEN || endMsOf(by.top) > fromMs ? by : undefined;
  }

  /**
   * Some limiters start the next task where the last one ended, in that request's context. Its call then lies under the
   * wrong request, and its own request goes on only when it ends. True if that is what has happened.
   */
  private borrows(request: Followed, { call, request: lender }: Ended, wake: Wake): boolean {
    const { after, startedIn } = callNotes.get(call) ?? {};
    const earlier = request.wakes.at(-1);
    const hasHadItsTurn =
      earlier?.cause === 'handover' &&
      earlier.by === lender &&
      request.startedMs < earlier.from &&
      startedIn === earlier.turn.number &&
      (earlier.resolver !== undefined || after !== undefined);
    // A holder that makes two calls looks much the same. But it is still open, and its code runs to let the next go on.
    const isByLibrary = isLimiter(wake.resolver) || isPool(wake.resolver);
    const isUnawaited = lender.isOpen
      ? isByLibrary && lender.ranIn !== this.turn
      : isByLibrary || after?.label === call.label;
    const wasNext = after !== undefined && !wake.span && call.clockMs - wake.from >= LEAST_MS && isUnawaited;
    if ((!hasHadItsTurn && !wasNext) || callNotes.get(call)?.borrower) return false;
    if (hasHadItsTurn) request.wakes[request.wakes.length - 1] = { ...earlier, cause: 'limiter' };
    else
      request.addWake({
        ...wake,
        cause: 'limiter',
        until: call.clockMs,
        by: after && this.requestOf(after),
        call: after,
      });
    callNotes.set(call, { ...callNotes.get(call), borrower: request });
    request.borrowed.push(call);
    this.recorder.addNote(call, { facts: { isLent: true, weight: request.isSampled ? request.weight : 0 } });
    return true;
  }
}
