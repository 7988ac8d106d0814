import { performance } from 'node:perf_hooks';
import { OPEN, PLACEHOLDER } from '#core/engine';
import { CpuUse } from '#core/functions';
import type { Stretch } from '#core/waits';
import type { LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';

/** A shorter stretch is no hold. */
const LEAST_MS = 15;
/** Asking about the loop takes a microsecond, so it is done once in this time. The loop may turn so often meanwhile. */
const STEP_MS = 1;
const MAX_TURNS = 3;
/** The span that waited is looked for among a trace's last. */
const MAX_SPANS = 200;
/** A thread that the system puts off seems to hold the loop too, but uses no CPU, and is seldom put off for so long. */
const SURE_MS = 100;
/** On a busy machine, asking for the CPU time often costs the thread its turn. */
const CPU_STEP_MS = 500;

interface Hold extends Stretch {
  /** Undefined if it is not known whose code ran. */
  readonly span: LiveSpan | undefined;
  /** The loop's idle time at its end. Until the loop is idle again, a request that goes on was ready before. */
  readonly idleMs: number;
  /** The requests that have gone on since. */
  readonly traces: Set<LiveTrace | undefined>;
}

/** The span, or its nearest ancestor, that was there at that time. */
function spanAt(span: LiveSpan | undefined, atMs: number): LiveSpan | undefined {
  let at = span;
  while (at && !(at.clockMs <= atMs)) at = at.parent;
  return at;
}

function commonAncestorOf(first: LiveSpan | undefined, second: LiveSpan | undefined): LiveSpan | undefined {
  let [a, b] = [first, second];
  while (a && b && a !== b) [a, b] = a.depth > b.depth ? [a.parent, b] : [a, b.parent];
  return a === b && a && !(a.flags & PLACEHOLDER) ? a : undefined;
}

/**
 * Finds who holds the event loop, with no sampler and no hook. Between two moments at which spans start or end, the loop
 * has neither turned nor been idle: so code ran, and if both moments are one request's, it was that request's.
 */
export class LoopHolds {
  private readonly recorder: Recorder;
  private lastMs = Number.NaN;
  private last: LiveSpan | undefined;
  /** When the loop was last asked, and what it said. */
  private askedMs = 0;
  private idleMs = 0;
  private turns = 0;
  private cpu = { atMs: 0, idleMs: 0, usedMs: 0 };
  private hold: Hold | undefined;

  constructor(recorder: Recorder) {
    this.recorder = recorder;
  }

  /** Code of this span's runs now. */
  at(span: LiveSpan, nowMs: number): void {
    if (nowMs - this.askedMs >= STEP_MS) this.ask(span, nowMs);
    if (this.hold) this.goesOn(this.hold, span, nowMs);
    this.lastMs = nowMs;
    this.last = span;
  }

  private ask(span: LiveSpan, nowMs: number): void {
    const { idleTime, uvMetricsInfo } = performance.nodeTiming;
    const busyMs = nowMs - this.lastMs - (idleTime - this.idleMs);
    const isHold = busyMs >= LEAST_MS && uvMetricsInfo.loopCount - this.turns <= MAX_TURNS;
    [this.askedMs, this.idleMs, this.turns] = [nowMs, idleTime, uvMetricsInfo.loopCount];
    const cpuShare = isHold || nowMs - this.cpu.atMs >= CPU_STEP_MS ? this.cpuShare(nowMs) : 1;
    if (!isHold) return;
    const heldMs = busyMs >= SURE_MS ? busyMs : busyMs * cpuShare;
    const holder = heldMs >= LEAST_MS ? spanAt(commonAncestorOf(this.last, span), nowMs - busyMs / 2) : undefined;
    // Those that waited through the last hold have not had their turn yet.
    const from = this.hold && nowMs - busyMs - this.hold.until < STEP_MS ? this.hold.from : nowMs - busyMs;
    // With no holder known, it may have been the code of the request before it, or of the one after.
    this.hold = { from, until: nowMs, span: holder, idleMs: idleTime, traces: new Set([this.last?.trace, span.trace]) };
    if (holder) this.add(holder, (use) => use.addHold(Math.round(heldMs * 1e6)));
  }

  /** Of the time in which the loop was not idle, since the last such question: the share in which the process ran. */
  private cpuShare(nowMs: number): number {
    const { user, system } = process.cpuUsage();
    const [last, now] = [this.cpu, { atMs: nowMs, idleMs: this.idleMs, usedMs: (user + system) / 1000 }];
    this.cpu = now;
    return Math.min(1, (now.usedMs - last.usedMs) / (now.atMs - last.atMs - (now.idleMs - last.idleMs)));
  }

  /** When a request's answer came cannot be seen, so all of the hold that it was there for counts. */
  private goesOn(hold: Hold, span: LiveSpan, nowMs: number): void {
    if (this.idleMs - hold.idleMs > STEP_MS || nowMs - hold.until > hold.until - hold.from) this.hold = undefined;
    if (!this.hold) return;
    // The requests that came during the hold all start after it, and their calls are answered once all have had a turn.
    const isInnerCall = span.facts?.detail !== undefined && this.last?.parent !== span;
    if (isInnerCall && span.flags & OPEN && span.duration >= 0 && span.clockMs >= hold.until) {
      this.add(span, (use) => Object.assign(use, { behind: span.duration }));
    }
    if (hold.traces.has(span.trace)) return;
    hold.traces.add(span.trace);
    // A timer or a promise goes on in the span around the call that was held up.
    const wasOpen = ({ flags, clockMs }: LiveSpan): boolean => (flags & OPEN) !== 0 && clockMs <= hold.from + STEP_MS;
    const hasJustEnded = wasOpen(span) && span.duration >= 0;
    const waiter = hasJustEnded ? span : span.trace.spans.slice(-MAX_SPANS).findLast(wasOpen);
    if (!waiter) return;
    const ns = Math.round((hold.until - hold.from) * 1e6);
    this.add(waiter, (use) => Object.assign(use, { behind: ns }));
    if (hold.span) this.add(hold.span, (use) => Object.assign(use, { stalled: ns }));
  }

  private add(span: LiveSpan, fill: (use: CpuUse) => void): void {
    const use = new CpuUse();
    fill(use);
    this.recorder.addCpu(span, use);
  }
}
