import { isMainThread } from 'node:worker_threads';
import { sumOf } from '#core';
import { CONSUMER, OPEN, SERVER } from '#core/engine';
import { mayWaitForLock, type TimedRequest } from '#core/waits';
import { clockMs, Timer } from '#host/runtime';
import type { SpanInternals } from '../otel.ts';
import { GIVEN, isTop, type LiveSpan } from '../recorder/live-span.ts';
import type { Recorder, SpanObserver } from '../recorder/recorder.ts';
import { Budget } from '../sources/budget.ts';
import type { Sources } from '../sources/index.ts';
import { Crowding } from './crowding.ts';
import { endMsOf, type Followed, type Wake } from './followed.ts';
import { Inquiry, LEAST_WAIT_MS } from './inquiry.ts';
import { LoopHolds } from './loop-holds.ts';
import { Experience } from './resources.ts';
import { Sampling, SLOW_NS } from './sampling.ts';
import { Turns } from './turns.ts';

/** The ended requests that are remembered, and the open traces that are looked through. */
const MAX_OTHERS = 400;
const MAX_OTHER_SPANS = 10_000;
const MAX_CASES = 200;
/** How long a case waits for the end, and so the name, of a request that held it up, and of one that only may have. */
const HOLDER_MS = 30_000;
const SUSPECT_MS = 2000;
/** A sample that is cut short lacks its longest waits, so the budget may be overdrawn. */
const OVERDRAFT_MS = 200;
const MAX_FOLLOW_MS = 31_000;
/** An inquiry that seems longer has met a collection, or been put off by the system. */
const LONGEST_INQUIRY_MS = 8;

/** A request of the sample that has ended, and waits for others to. */
interface Case {
  readonly victim: Followed;
  /** Its own, which it may lose meanwhile. */
  readonly wakes: Wake[];
  readonly others: readonly Followed[] | undefined;
  readonly awaited: Set<Followed>;
  readonly untilMs: number;
  readonly unpin: () => void;
}

/**
 * Finds why a sample of the requests waited, and who held them up. That takes hooks but no stacks, so the sample is larger
 * than that of `Sources`, whose watched requests give the waits their lines.
 */
export class Waits implements SpanObserver {
  private readonly recorder: Recorder;
  private readonly sources: Sources;
  private readonly budget = new Budget(0.005, 'requests');
  /** The open requests of the sample. The hooks are on while there is one. */
  private readonly sample = new Set<Followed>();
  private readonly sampling = new Sampling(this.budget);
  private readonly holds: LoopHolds | undefined;
  private readonly crowding = new Crowding();
  private readonly turns: Turns;
  private readonly experience = new Experience();
  /** The requests that have ended while the hooks were on, oldest first. */
  private readonly ended: Followed[] = [];
  /** Oldest first. */
  private readonly cases = new Set<Case>();
  private readonly timer = new Timer(() => this.expire());
  /** A program that serves nothing holds nobody up. */
  private serves = false;

  /** It must be told of each span after `sources`. With `cpu`, the sampler finds who holds the event loop. */
  constructor(recorder: Recorder, sources: Sources, hasSampler: boolean) {
    this.recorder = recorder;
    this.sources = sources;
    this.holds = isMainThread && !hasSampler ? new LoopHolds(recorder) : undefined;
    this.turns = new Turns(recorder, sources, this.budget, this.holds);
  }

  start(span: LiveSpan, source: SpanInternals): void {
    this.serves ||= source.kind === SERVER || source.kind === CONSUMER;
    if (span.flags & GIVEN) return;
    if (this.serves) this.watchLoop(span, span.clockMs);
    if (isTop(span)) this.consider(span, source);
    if (this.turns.isOn) this.follow(span, source);
  }

  end(span: LiveSpan, source: SpanInternals): void {
    if (span.flags & GIVEN) return;
    if (this.serves) this.watchLoop(span, endMsOf(span));
    if (span.facts?.detail !== undefined && this.crowding.wasCrowded(span)) span.addFacts({ isCrowded: true });
    if (this.turns.isOn) this.turns.ended(span, source);
    if (isTop(span)) this.finish(span, source);
  }

  /** Closes the cases with what is known, and switches the hooks off. */
  stop(): void {
    for (const each of this.cases) this.close(each);
    for (const request of this.sample) this.release(request);
    this.timer.stop();
  }

  private watchLoop(span: LiveSpan, nowMs: number): void {
    this.holds?.at(span, nowMs);
    this.crowding.at(span, nowMs);
  }

  private consider(top: LiveSpan, source: SpanInternals): void {
    const { sample } = this;
    const isWatched = this.sources.watchOf(top.trace) !== undefined;
    const weight = sample.size < MAX_OTHERS ? this.sampling.weightOf(source, isWatched, top.clockMs) : 0;
    if (weight === 0) return;
    if (sample.size === 0) this.paid(() => this.turns.switched(true));
    if (!this.timer.isPending) this.timer.start(SUSPECT_MS);
    sample.add(Object.assign(this.turns.requestOf(top), { isSampled: true, isWatched, weight }));
  }

  private follow(span: LiveSpan, source: SpanInternals): void {
    if (this.budget.exceeds(-OVERDRAFT_MS, span.clockMs)) this.turns.started(span, source);
    else for (const request of this.sample) this.release(request);
  }

  private release(request: Followed): void {
    request.isSampled = false;
    this.turns.forget(request);
    if (!this.sample.delete(request) || this.sample.size > 0) return;
    this.turns.switched(false);
    this.forgetIfIdle();
  }

  private forgetIfIdle(): void {
    if (this.sample.size + this.cases.size === 0) for (const request of this.ended.splice(0)) request.unlink();
  }

  private finish(top: LiveSpan, source: SpanInternals): void {
    this.sampling.ended(source, top.clockMs, top.duration);
    const request = (this.turns.isOn || this.cases.size > 0) && this.turns.known(top);
    if (!request) return;
    request.spans = top.trace.spans;
    for (const each of this.cases) if (each.awaited.delete(request) && each.awaited.size === 0) this.close(each);
    if (!this.turns.isOn) return;
    this.remember(request);
    if (!request.isSampled) return;
    this.paid(() => this.open(request, clockMs()));
    this.release(request);
  }

  /**
   * Keeps those that the oldest victim may have queued behind. If all spans outlived a minor collection or
   * two, V8 would make the later ones in its old generation, at twice the cost.
   */
  private remember(request: Followed): void {
    const { ended } = this;
    const [[firstCase], [firstOpen = request]] = [this.cases, this.sample];
    const oldest = firstCase && firstCase.victim.top.clockMs < firstOpen.top.clockMs ? firstCase.victim : firstOpen;
    const sinceMs = oldest.top.clockMs - (endMsOf(request.top) - oldest.top.clockMs);
    ended.push(request);
    while (ended.length > MAX_OTHERS || (ended.length > 1 && endMsOf(ended[0].top) < sinceMs)) ended.shift()?.unlink();
  }

  private open(victim: Followed, nowMs: number): void {
    const { top, wakes } = victim;
    top.addFacts({ weight: victim.weight });
    if (top.duration < LEAST_WAIT_MS * 1e6) return;
    const hasWaited = wakes.some(({ from, until }) => until - from >= LEAST_WAIT_MS);
    if (!hasWaited && !this.timed(victim).calls.some(mayWaitForLock)) return;
    const others = this.othersOf(victim);
    const { inquiry, requests } = this.inquire(victim, others);
    const awaited = new Set([...inquiry.holders, ...inquiry.suspects].flatMap((each) => requests.get(each) ?? []));
    if (awaited.size === 0 || this.cases.size === MAX_CASES) {
      this.record(victim, inquiry, requests);
    } else {
      const untilMs = nowMs + (inquiry.holders.size > 0 ? HOLDER_MS : SUSPECT_MS);
      this.cases.add({ victim, wakes, others, awaited, untilMs, unpin: this.recorder.schedule.pin(top.trace) });
    }
  }

  private close(each: Case): void {
    this.cases.delete(each);
    each.victim.wakes = each.wakes;
    this.paid(() => {
      const { inquiry, requests } = this.inquire(each.victim, each.others);
      this.record(each.victim, inquiry, requests);
    });
    each.unpin();
    if (!this.ended.includes(each.victim)) each.victim.unlink();
    this.forgetIfIdle();
  }

  private expire(): void {
    for (const each of this.cases) if (each.untilMs <= clockMs()) this.close(each);
    for (const request of this.sample) if (request.top.clockMs + MAX_FOLLOW_MS <= clockMs()) this.release(request);
    if (this.cases.size + this.sample.size > 0) this.timer.start(SUSPECT_MS / 2);
  }

  private othersOf(victim: Followed): Followed[] | undefined {
    const traces = this.recorder.ledger.traces.toArray().filter(({ open }) => open > 0);
    if (traces.length > MAX_OTHERS || sumOf(traces, ({ spans }) => spans.length) > MAX_OTHER_SPANS) return undefined;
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
    const inquiry = new Inquiry(victim, { others, experience: this.experience, timed });
    return { inquiry, requests: new Map(Array.from(views, ([request, view]) => [view, request])) };
  }

  private timed(request: Followed): TimedRequest {
    return request.timed(clockMs(), (span) => this.recorder.describe(span));
  }

  private record(victim: Followed, { waits }: Inquiry, requests: Map<TimedRequest, Followed>): void {
    for (const [span, wait, holder] of waits) {
      this.recorder.addNote(span, { facts: { waits: [{ ...wait, weight: victim.weight }] } });
      if (wait.until - wait.from < SLOW_NS) continue;
      this.seekLine(victim, `${span.label} ${wait.reason}`);
      this.seekLine(holder && requests.get(holder), 'holds');
    }
  }

  /** Has the request's route watched, until one of its requests has done this while it was. */
  private seekLine(request: Followed | undefined, what: string): void {
    if (!request) return;
    const { route } = request;
    if (request.isWatched) this.sources.selection.note(`${route} ${what}`);
    else this.sources.selection.seek(`${route} ${what}`, route);
  }

  private paid(work: () => void): void {
    const startMs = clockMs();
    try {
      work();
    } catch (error) {
      this.recorder.fail(error);
    }
    const nowMs = clockMs();
    this.budget.charge(Math.min(nowMs - startMs, LONGEST_INQUIRY_MS), nowMs);
  }
}
