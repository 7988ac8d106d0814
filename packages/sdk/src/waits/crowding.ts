import { performance } from 'node:perf_hooks';
import type { LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import { endMsOf } from './followed.ts';

/** Asking about the loop takes a microsecond, so it is done once in this time. */
const STEP_MS = 1;
/** A shorter call is too quick for the steps to tell. */
const LEAST_NS = 2e6;
/** An answer is read in the turn after the call's, or one later if the call was sent at the end of its turn. */
const MAX_TURNS = 2;
/** Asking for events counts as idle time even when they are ready. */
const MAX_IDLE_MS = 0.5;

/** When a turn of the event loop was first seen, and the loop's idle time by then. */
interface TurnSeen {
  readonly number: number;
  readonly atMs: number;
  readonly idleMs: number;
}

/**
 * Finds the calls that lasted only as long as a busy event loop took to come round. Their answers may have been there all
 * along, so their durations say nothing of their servers. No request need hold the loop for that: many short turns will do.
 */
export class Crowding {
  /** The last few, oldest first, with no rest between them. */
  private readonly turns: TurnSeen[] = [];
  private askedMs = 0;
  private trace: LiveTrace | undefined;
  private switchedMs = 0;

  /** Code of this span's runs now. */
  at({ trace }: LiveSpan, nowMs: number): void {
    if (nowMs - this.askedMs >= STEP_MS) this.ask(nowMs);
    if (trace === this.trace) return;
    this.trace = trace;
    this.switchedMs = nowMs;
  }

  /** For a call that has just ended. A driver that works in this thread, as SQLite's may, lets no other request run. */
  wasCrowded(span: LiveSpan): boolean {
    const { clockMs, duration } = span;
    const { turns } = this;
    if (duration < LEAST_NS || this.switchedMs <= clockMs) return false;
    // Its end may be the first thing in a turn that has not been seen yet.
    this.ask(endMsOf(span));
    return clockMs >= turns[0].atMs && clockMs < turns[turns.length - 1].atMs;
  }

  private ask(atMs: number): void {
    const { turns } = this;
    const { idleTime: idleMs, uvMetricsInfo } = performance.nodeTiming;
    const number = uvMetricsInfo.loopCount;
    this.askedMs = atMs;
    if (number !== turns.at(-1)?.number || idleMs !== turns.at(-1)?.idleMs) turns.push({ number, atMs, idleMs });
    while (number - turns[0].number > MAX_TURNS || idleMs - turns[0].idleMs > MAX_IDLE_MS) turns.shift();
  }
}
