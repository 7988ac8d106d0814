import { clearTimeout, clockMs, type Slicer, setTimeout } from '#host/runtime';

const LEAST_PAUSE_MS = 3000;
/** Past a profile of about 10,000 paths, the pause grows so that writing gets at most this share of the time. */
const MAX_SHARE = 0.05;

/** Repeats a write, in slices, for as long as a process runs. It keeps no process alive, and never reports a failure. */
export class LiveWriter {
  private readonly slicer: Slicer;
  private readonly write: () => Generator<void>;
  private timer: NodeJS.Timeout | undefined;
  private job: Generator<void> | undefined;
  private isStopped = false;

  /** The slicer's other jobs never run in the middle of a write. */
  constructor(slicer: Slicer, write: () => Generator<void>) {
    this.slicer = slicer;
    this.write = write;
    this.wait(LEAST_PAUSE_MS);
  }

  /** Gives up the write that is under way, as when a newer one is about to take its place. The next comes as usual. */
  cancel(): void {
    if (!this.job) return;
    this.job.return(undefined);
    this.job = undefined;
    this.wait(LEAST_PAUSE_MS);
  }

  stop(): void {
    this.isStopped = true;
    this.cancel();
    clearTimeout(this.timer);
  }

  private wait(pauseMs: number): void {
    if (this.isStopped) return;
    this.timer = setTimeout(() => {
      this.job = this.write();
      this.slicer.add(this.timed(this.job));
    }, pauseMs).unref();
  }

  private *timed(job: Generator<void>): Generator<void> {
    let costMs = 0;
    try {
      for (let isDone = false; !isDone; yield) {
        const startMs = clockMs();
        isDone = job.next().done === true;
        costMs += clockMs() - startMs;
      }
    } catch {
      // As on a full disk. The last write says so, if it is still true then.
    }
    if (this.job !== job) return;
    this.job = undefined;
    this.wait(Math.max(LEAST_PAUSE_MS, costMs / MAX_SHARE));
  }
}
