import { performance } from 'node:perf_hooks';
import { OPEN, PLACEHOLDER } from '#core/engine';
import type { CpuUse } from '#core/functions';
import { nextTurn } from '#host/runtime';
import type { LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import type { SliceLog } from './slice-log.ts';

/** A shorter stretch is no hold. */
const LEAST_HOLD_MS = 10;
/** Asking how often the loop has turned takes a microsecond, so it is done once in this time. A shorter pause ends nothing. */
const STEP_MS = 1;

export interface HoldsHost {
  readonly log: SliceLog;
  /** The traces that have open spans, and maybe others. */
  traces(): readonly LiveTrace[];
  /** Where to add a span's figures. */
  useOf(span: LiveSpan | undefined): CpuUse;
}

interface Hold {
  fromMs: number;
  untilMs: number;
  /** The span that it is put down to. */
  span: LiveSpan | undefined;
  /** One span of each request that it held up. Undefined until the loop has gone round. */
  waiters: LiveSpan[] | undefined;
  /** Set it to have the hold left out. */
  isExcused: boolean;
}

const lengthOf = ({ fromMs, untilMs }: Hold): number => Math.round((untilMs - fromMs) * 1e6);
const loopTurns = (): number => performance.nodeTiming.uvMetricsInfo.loopCount;

/**
 * Finds the holds, in which one request kept the event loop from turning, and the requests that stood still meanwhile.
 *
 * A request that is open during a hold may be waiting for something slower anyway. It counts as held up only if it goes
 * on as soon as the loop lets it, which shows that what it waited for had come. When it came cannot be seen, so the
 * whole hold counts.
 */
export class HoldWatch {
  /** The holds that have ended since the last `report`, in order. */
  readonly ended: Hold[] = [];
  private readonly host: HoldsHost;
  /** The running stretch. */
  private trace: LiveTrace | undefined;
  private fromMs = 0;
  private untilMs = Number.NEGATIVE_INFINITY;
  private steppedMs = 0;
  private turn = -1;
  private hold: Hold | undefined;
  /** For each hold after which the loop has not gone round yet: the spans that have run since. */
  private readonly resumed = new Set<Set<LiveSpan>>();
  /** The holds that have been reported without their waiters. */
  private unsettled: Hold[] = [];

  constructor(host: HoldsHost) {
    this.host = host;
  }

  /** Call it as each slice ends. */
  add(span: LiveSpan | undefined, fromMs: number, untilMs: number): void {
    if (!span && untilMs - fromMs < STEP_MS) return;
    if (span && this.resumed.size > 0) for (const spans of this.resumed) spans.add(span);
    if (span?.trace !== this.trace || fromMs - this.untilMs > STEP_MS) this.restart(span, fromMs, -1);
    if (untilMs - this.steppedMs >= STEP_MS) {
      const turn = loopTurns();
      if (turn !== this.turn) this.restart(span, fromMs, turn);
      this.steppedMs = untilMs;
    }
    this.untilMs = untilMs;
    if (!this.hold && untilMs - this.fromMs >= LEAST_HOLD_MS) this.hold = this.watch();
  }

  /** Ends the running stretch. Call it before the log is cleared. */
  close(): void {
    const { hold, fromMs, untilMs } = this;
    this.untilMs = Number.NEGATIVE_INFINITY;
    this.trace = this.hold = undefined;
    if (!hold) return;
    Object.assign(hold, { fromMs, untilMs, span: this.holderSince(fromMs, untilMs) });
    this.ended.push(hold);
  }

  /** Adds what has become known to the host's figures. */
  report(): void {
    const { host } = this;
    const ended = this.ended.splice(0).filter(({ isExcused }) => !isExcused);
    for (const hold of ended) host.useOf(hold.span).addHold(lengthOf(hold));
    const holds = [...this.unsettled, ...ended];
    this.unsettled = holds.filter(({ waiters }) => !waiters);
    for (const hold of holds) {
      for (const waiter of hold.waiters ?? []) {
        host.useOf(waiter).behind += lengthOf(hold);
        host.useOf(hold.span).stalled += lengthOf(hold);
      }
    }
  }

  private restart(span: LiveSpan | undefined, fromMs: number, turn: number): void {
    if (this.hold) this.close();
    this.trace = span?.trace;
    this.fromMs = this.steppedMs = fromMs;
    this.turn = turn;
  }

  private watch(): Hold {
    const bystanders = this.host
      .traces()
      .filter((trace) => trace !== this.trace && trace.open > 0)
      .map(({ spans }) => spans.filter(({ flags }) => flags & OPEN))
      // Without its root, a trace is background work, which keeps no caller waiting.
      .filter(([first]) => first && (!first.parent || first.parent.flags & PLACEHOLDER));
    const hold: Hold = { fromMs: 0, untilMs: 0, span: undefined, waiters: [], isExcused: false };
    if (bystanders.length === 0) return hold;
    const resumed = new Set<LiveSpan>();
    const hasGoneOn = (span: LiveSpan): boolean => !(span.flags & OPEN) || resumed.has(span);
    const settle = (): void => {
      this.resumed.delete(resumed);
      hold.waiters = bystanders.flatMap((spans) => spans.findLast(hasGoneOn) ?? []);
    };
    hold.waiters = undefined;
    this.resumed.add(resumed);
    // By the second of these, the timers and the I/O that fell due during the hold have had their turn.
    nextTurn().then(nextTurn).then(settle);
    return hold;
  }

  /** The innermost span that, with those below it, ran for more than half of the stretch. */
  private holderSince(fromMs: number, untilMs: number): LiveSpan | undefined {
    const { log } = this.host;
    const times = new Map<LiveSpan, number>();
    let allMs = 0;
    for (let at = log.count - 1; at >= 0 && log.untilMs[at] > fromMs; at--) {
      if (log.fromMs[at] >= untilMs) continue;
      allMs += log.lengthMs[at];
      for (let span = log.spans[at]; span && !(span.flags & PLACEHOLDER); span = span.parent) {
        times.set(span, (times.get(span) ?? 0) + log.lengthMs[at]);
      }
    }
    let holder: LiveSpan | undefined;
    for (const [span, ms] of times) if (ms > allMs / 2 && span.depth > (holder?.depth ?? 0)) holder = span;
    return holder;
  }
}
