import { isMainThread } from 'node:worker_threads';
import { CONSUMER, OPEN, SERVER } from '#core/engine';
import { mayWaitForLock, type TimedRequest } from '#core/waits';
import { clockMs, Timer } from '#host/runtime';
import type { SpanInternals } from '../otel.ts';
import { GIVEN, type LiveSpan } from '../recorder/live-span.ts';
import type { Recorder, SpanObserver } from '../recorder/recorder.ts';
import type { Sources, WatchListener } from '../sources/index.ts';
import { type Followed, isTop } from './followed.ts';
import { Inquiry, LEAST_WAIT_MS } from './inquiry.ts';
import { LoopHolds } from './loop-holds.ts';
import { Resources } from './resources.ts';
import { Turns } from './turns.ts';

/** The ended requests that are remembered, and the open traces that are looked through. */
const MAX_OTHERS = 400;
const MAX_CASES = 200;
/** How long a case waits for the end, and so the name, of a request that held it up, and of one that only may have. */
const HOLDER_MS = 30_000;
const SUSPECT_MS = 2000;
/** A request is watched whole if the hooks were on this soon after its start. */
const START_MS = 50;
/** An inquiry that seems longer has met a collection, or been put off by the system. */
const LONGEST_INQUIRY_MS = 3;

/** A watched request that has ended, and waits for others to. */
interface Case {
  readonly victim: Followed;
  readonly others: readonly Followed[] | undefined;
  readonly awaited: Set<Followed>;
  readonly untilMs: number;
  readonly unpin: () => void;
}

/** Finds why the watched requests waited, and who held them up. */
export class Waits implements SpanObserver, WatchListener {
  private readonly recorder: Recorder;
  private readonly sources: Sources;
  private readonly holds: LoopHolds | undefined;
  private readonly turns: Turns;
  private readonly resources = { pool: new Resources(), queue: new Resources() };
  /** The requests that have ended while the hooks were on, oldest first. */
  private ended: Followed[] = [];
  /** Oldest first. */
  private readonly cases = new Set<Case>();
  private readonly timer = new Timer(() => this.expire());
  /** A program that serves nothing holds nobody up. */
  private serves = false;

  /** Add it to the observers before `sources`, which ends a watch at the end of its request. With `cpu`, the sampler finds holds. */
  constructor(recorder: Recorder, sources: Sources, hasSampler: boolean) {
    this.recorder = recorder;
    this.sources = sources;
    this.holds = isMainThread && !hasSampler ? new LoopHolds(recorder) : undefined;
    this.turns = new Turns(recorder, sources, this.holds);
    sources.listeners.push(this);
  }

  switched(isOn: boolean): void {
    this.turns.switched(isOn);
    this.ended = [];
  }

  start(span: LiveSpan, source: SpanInternals): void {
    this.serves ||= source.kind === SERVER || source.kind === CONSUMER;
    if (span.flags & GIVEN) return;
    if (this.serves) this.holds?.at(span, span.clockMs);
    if (this.turns.isOn) this.turns.started(span, source);
  }

  end(span: LiveSpan, source: SpanInternals): void {
    if (span.flags & GIVEN) return;
    if (this.serves) this.holds?.at(span, span.clockMs + span.duration / 1e6);
    if (this.turns.isOn) this.turns.ended(span, source);
    if ((this.turns.isOn || this.cases.size > 0) && isTop(span)) this.finish(span);
  }

  /** Closes the cases with what is known. */
  stop(): void {
    for (const each of this.cases) this.close(each);
  }

  private finish(top: LiveSpan): void {
    const request = this.turns.known(top);
    if (!request) return;
    request.spans = top.trace.spans;
    for (const each of this.cases) if (each.awaited.delete(request) && each.awaited.size === 0) this.close(each);
    if (!this.turns.isOn) return;
    if (this.sources.watchOf(top.trace) && this.turns.sinceMs < top.clockMs + START_MS) this.open(request);
    // Wakes point to other requests, and those to earlier ones, without end.
    if (this.ended.push(request) > MAX_OTHERS) this.ended.shift()?.wakes.splice(0);
  }

  private open(victim: Followed): void {
    const { top, wakes } = victim;
    top.addFacts({ isWatched: true });
    if (top.duration < LEAST_WAIT_MS * 1e6) return;
    const startMs = clockMs();
    const hasWaited = wakes.some(({ from, until }) => until - from >= LEAST_WAIT_MS);
    if (hasWaited || this.timed(victim).calls.some(mayWaitForLock)) {
      const others = this.othersOf(victim);
      const { inquiry, requests } = this.inquire(victim, others);
      const awaited = new Set([...inquiry.holders, ...inquiry.suspects].flatMap((each) => requests.get(each) ?? []));
      if (awaited.size === 0 || this.cases.size === MAX_CASES) {
        this.record(inquiry);
      } else {
        const untilMs = startMs + (inquiry.holders.size > 0 ? HOLDER_MS : SUSPECT_MS);
        this.cases.add({ victim, others, awaited, untilMs, unpin: this.recorder.schedule.pin(top.trace) });
        if (!this.timer.isPending) this.timer.start(SUSPECT_MS);
      }
    }
    this.charge(startMs);
  }

  private close(each: Case): void {
    const startMs = clockMs();
    this.cases.delete(each);
    try {
      this.record(this.inquire(each.victim, each.others).inquiry);
    } catch (error) {
      this.recorder.fail(error);
    }
    each.unpin();
    this.charge(startMs);
  }

  private expire(): void {
    for (const each of this.cases) if (each.untilMs <= clockMs()) this.close(each);
    if (this.cases.size > 0) this.timer.start(SUSPECT_MS / 2);
  }

  private othersOf(victim: Followed): Followed[] | undefined {
    const traces = this.recorder.ledger.traces.toArray().filter(({ open }) => open > 0);
    if (traces.length > MAX_OTHERS) return undefined;
    const tops = traces.flatMap(({ spans }) =>
      spans.filter((span) => span.flags & OPEN && !(span.flags & GIVEN) && isTop(span)),
    );
    return [...this.ended, ...tops.map((top) => this.turns.requestOf(top))].filter((other) => other !== victim);
  }

  private inquire(
    victim: Followed,
    others: Case['others'],
  ): { inquiry: Inquiry; requests: Map<TimedRequest, Followed> } {
    const views = new Map<Followed, TimedRequest>();
    const timed = (request: Followed): TimedRequest =>
      views.get(request) ?? (views.set(request, this.timed(request)).get(request) as TimedRequest);
    const inquiry = new Inquiry(victim, { others, resources: this.resources, timed });
    return { inquiry, requests: new Map(Array.from(views, ([request, view]) => [view, request])) };
  }

  private timed(request: Followed): TimedRequest {
    return request.timed(clockMs(), (span) => this.recorder.describe(span));
  }

  private record({ waits }: Inquiry): void {
    for (const [span, wait] of waits) this.recorder.addNote(span, { facts: { waits: [wait] } });
  }

  private charge(startMs: number): void {
    const nowMs = clockMs();
    this.sources.budget.charge(Math.min(nowMs - startMs, LONGEST_INQUIRY_MS), nowMs);
  }
}
