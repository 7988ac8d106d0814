import { clearTimeout, clockMs, type Slicer, setTimeout } from '#host/runtime';
import type { Aggregate } from './aggregator.ts';

const LEAST_PAUSE_MS = 4000;
/** Past a profile of about 10,000 paths, the pause grows so that writing gets at most this share of the time. */
const MAX_SHARE = 0.05;

export interface LiveSource {
  /** A number that differs once there is something new to write. NaN if that cannot be told. */
  version(): number;
  /** As an aggregator's `peek`, but in steps. */
  peek(): Generator<void, Aggregate>;
}

type Write = (aggregate: Aggregate) => Generator<void>;

/** Repeats a write, in slices, for as long as a process runs. It keeps no process alive, and never reports a failure. */
export class LiveWriter {
  private readonly slicer: Slicer;
  private readonly source: LiveSource;
  private readonly write: Write;
  private writtenVersion = 0;
  private timer: NodeJS.Timeout | undefined;
  private job: Generator<void> | undefined;
  private isStopped = false;

  /** The slicer's other jobs never run in the middle of a write. */
  constructor(slicer: Slicer, source: LiveSource, write: Write) {
    this.source = source;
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
      this.job = this.writeIfChanged();
      this.slicer.add(this.timed(this.job));
    }, pauseMs).unref();
  }

  private *writeIfChanged(): Generator<void> {
    const version = this.source.version();
    if (version === this.writtenVersion) return;
    yield* this.write(yield* this.source.peek());
    this.writtenVersion = version;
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
