// A test's fake timers replace `setTimeout` and its kin, also in `node:timers`, and may do so before we are loaded. So
// these stand on what no such library replaces: our work neither waits for a fake clock nor shows on it.
import { performance } from 'node:perf_hooks';
import { scheduler } from 'node:timers/promises';

/** The monotonic clock, in milliseconds. */
export const clockMs: () => number = performance.now.bind(performance);

/** Resolves where `setImmediate` would call back, and keeps the process alive until then. */
export const nextTurn = (): Promise<void> => scheduler.yield();

/** Calls back once for each `start`. It keeps no process alive. */
export class Timer {
  private readonly callback: () => void;
  private cell: Int32Array<SharedArrayBuffer> | undefined;
  private dueMs = Number.POSITIVE_INFINITY;
  private wakeMs = Number.POSITIVE_INFINITY;

  constructor(callback: () => void) {
    this.callback = callback;
  }

  get isPending(): boolean {
    return Number.isFinite(this.dueMs);
  }

  /** It replaces the time that was set. Putting that off is cheap. */
  start(delayMs: number): this {
    this.dueMs = clockMs() + delayMs;
    if (this.dueMs < this.wakeMs) this.sleep();
    return this;
  }

  stop(): void {
    this.dueMs = Number.POSITIVE_INFINITY;
  }

  private sleep(): void {
    const { dueMs } = this;
    this.wakeMs = dueMs;
    this.cell ??= new Int32Array(new SharedArrayBuffer(4));
    const { value } = Atomics.waitAsync(this.cell, 0, 0, Math.max(1, dueMs - clockMs()));
    Promise.resolve(value).then(() => this.wakeMs === dueMs && this.wake());
  }

  private wake(): void {
    this.wakeMs = Number.POSITIVE_INFINITY;
    if (!this.isPending) return;
    if (clockMs() < this.dueMs) {
      this.sleep();
    } else {
      this.stop();
      this.callback();
    }
  }
}
