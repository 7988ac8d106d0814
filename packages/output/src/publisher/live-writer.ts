import { atOnce, clockMs, type Slicer, Timer } from '#host/runtime';

const LEAST_PAUSE_MS = 4000;
/** Past a profile of about 10,000 paths, the pause grows so that writing gets at most this share of the time. */
const MAX_SHARE = 0.05;
/** About what a write costs, until one has been timed. */
const MS_PER_PATH = 0.05;
/** A write that is this late is not waiting for its turn: the event loop is not turning. */
const OVERDUE_MS = 1000;

type Write = () => Generator<void>;

/** Repeats a write, in slices, for as long as a process runs. It keeps no process alive, and never reports a failure. */
export class LiveWriter {
  private readonly slicer: Slicer;
  private readonly write: Write;
  private readonly timer = new Timer(() => this.slicer.add(this.begin()));
  private dueMs = 0;
  /** Until the first write has ended. */
  private madeMs: number | undefined = clockMs();
  private job: Generator<void> | undefined;
  private isStopped = false;

  /** The slicer's other jobs never run in the middle of a write. */
  constructor(slicer: Slicer, write: Write) {
    this.slicer = slicer;
    this.write = write;
    this.wait(LEAST_PAUSE_MS);
  }

  /** Sets the time of the next write, and gives up one that is under way. */
  wait(pauseMs: number): void {
    this.job?.return(undefined);
    this.job = undefined;
    this.dueMs = clockMs() + pauseMs;
    if (!this.isStopped) this.timer.start(pauseMs);
  }

  /** For a job that never lets the event loop turn: does an overdue write in one go. `isUrgent` hastens the first. */
  catchUp(paths: number, isUrgent: boolean): void {
    const firstMs = Math.max(isUrgent ? 0 : LEAST_PAUSE_MS, (paths * MS_PER_PATH) / MAX_SHARE);
    if (this.isStopped || clockMs() < (this.madeMs ? this.madeMs + firstMs : this.dueMs) + OVERDUE_MS) return;
    this.cancel();
    this.slicer.drain();
    atOnce(this.begin());
  }

  /** Gives up the write that is under way, as when a newer one is about to take its place. The next comes as usual. */
  cancel(): void {
    if (this.job) this.wait(LEAST_PAUSE_MS);
  }

  stop(): void {
    this.isStopped = true;
    this.cancel();
    this.timer.stop();
  }

  private begin(): Generator<void> {
    this.job = this.write();
    return this.timed(this.job);
  }

  private *timed(job: Generator<void>): Generator<void> {
    let costMs = 0;
    try {
      for (let isDone = false; !isDone && this.job === job; yield) {
        this.dueMs = clockMs();
        isDone = job.next().done === true;
        costMs += clockMs() - this.dueMs;
      }
    } catch {
      // As on a full disk. The last write says so, if it is still true then.
    }
    if (this.job !== job) return;
    this.madeMs = undefined;
    this.wait(Math.max(LEAST_PAUSE_MS, costMs / MAX_SHARE));
  }
}
