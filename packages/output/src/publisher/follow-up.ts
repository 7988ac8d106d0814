import { messageOf } from '#core';
import { beforeKillingSelf } from '#host/exit';
import { warn } from '#host/messages';
import { clearTimeout, Slicer, setTimeout } from '#host/runtime';

/** A quick shutdown is over by then, and its exit writes everything anyway. */
const DELAY_MS = 100;

/** Work that was put off for the sake of a signal's handler. It is done in slices, or before the process kills itself. */
export class FollowUp {
  private readonly job: Generator<void, unknown>;
  private readonly slicer = new Slicer((error) => warn(messageOf(error)));
  private readonly timer = setTimeout(() => this.slicer.add(this.job), DELAY_MS).unref();
  private readonly stopWatching = beforeKillingSelf(() => {
    this.slicer.add(this.job);
    this.slicer.drain();
  });

  constructor(steps: Generator<void, unknown>) {
    this.job = this.thenLetGo(steps);
  }

  /** Gives up what is left, as when a newer write is about to take its place. */
  cancel(): void {
    this.job.return(undefined);
    this.letGo();
  }

  private *thenLetGo(steps: Generator<void, unknown>): Generator<void, unknown> {
    try {
      return yield* steps;
    } finally {
      this.letGo();
    }
  }

  private letGo(): void {
    clearTimeout(this.timer);
    this.stopWatching();
  }
}
