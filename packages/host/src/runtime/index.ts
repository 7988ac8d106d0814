import { performance } from 'node:perf_hooks';
import { clockMs, nextTurn } from './timer.ts';

export { callSites } from './call-sites.ts';
export { clockMs, nextTurn, Timer } from './timer.ts';

const HOME = Symbol.for('otel-timemory.state.1');

/**
 * The one home of state that is shared by the whole thread. It is on `globalThis` because test runners load a module
 * many times. A change to the shape of what is kept here needs a new key.
 */
export function sharedState<T>(name: string, create: () => T): T {
  const holder = globalThis as { [HOME]?: Map<string, unknown> };
  holder[HOME] ??= new Map();
  if (!holder[HOME].has(name)) holder[HOME].set(name, create());
  return holder[HOME].get(name) as T;
}

/** Taken at load, before a test's fake timers can replace it. */
export const { nextTick } = process;
/** What to add to `clockMs` for milliseconds since 1970. */
export const CLOCK_ORIGIN_MS = performance.timeOrigin;
/** The time of day, in milliseconds since 1970. Unlike `clockMs`, it jumps when the machine's clock is set. */
export const timeOfDayMs: () => number = Date.now;

/** Bun only pretends to have them, and warns when they are used. */
export const HAS_ASYNC_HOOKS = process.versions.bun === undefined;

/** Holds the thread, for the few waits that must be over before the process exits. */
export function sleepNow(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Does a job that yields wherever it may pause, without pausing. */
export function atOnce<T>(job: Iterator<void, T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

const SLICE_MS = 4;

/** Does long jobs in turn, a few milliseconds at a time, so that the host's event loop keeps turning. */
export class Slicer {
  private readonly jobs: Iterator<void>[] = [];
  private readonly onError: (error: unknown) => void;
  private scheduled = false;

  /** A job that throws is given up, and must not take the host with it. */
  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  /** The job yields wherever it may pause. */
  add(job: Iterator<void>): void {
    this.jobs.push(job);
    this.schedule();
  }

  /** Completes every job now. */
  drain(): void {
    this.runUntil(Number.POSITIVE_INFINITY);
  }

  private schedule(): void {
    if (this.scheduled || this.jobs.length === 0) return;
    this.scheduled = true;
    nextTurn().then(() => {
      this.scheduled = false;
      this.runUntil(clockMs() + SLICE_MS);
      this.schedule();
    });
  }

  private runUntil(deadlineMs: number): void {
    while (this.jobs.length > 0 && clockMs() < deadlineMs) {
      try {
        if (this.jobs[0].next().done) this.jobs.shift();
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
