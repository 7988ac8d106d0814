import { type AsyncHook, createHook } from 'node:async_hooks';
import { HAS_ASYNC_HOOKS, Timer } from '../runtime/index.ts';

/** The resources that keep a program waiting. Its standard streams and the reading of its modules do not. */
const WAITS = /^(Timeout|Immediate|TCP|UDP|PIPESERVER|PROCESS|WORKER|FSEVENT|STATWATCHER)/i;
/** The hook slows every promise, so a job that makes many is not watched for long. */
const MAX_IGNORED = 10_000;

/**
 * Tells a program that lives by its event loop from a job that never lets it turn. Only a turn delivers a signal to a
 * listener, so a listener would make such a job deaf to Ctrl-C.
 */
export class LoopUse {
  isKnown = false;
  private readonly onKnown: () => void;
  private ignored = 0;
  private readonly timer = new Timer(() => this.know());
  private readonly hook: AsyncHook | undefined;

  /** `onKnown` is called once, as soon as the program has something to wait for. */
  constructor(onKnown: () => void) {
    this.onKnown = onKnown;
    this.isKnown = !HAS_ASYNC_HOOKS || process.getActiveResourcesInfo().some((type) => WAITS.test(type));
    if (this.isKnown) return;
    this.hook = createHook({
      init: (_id, type) => {
        if (WAITS.test(type)) this.know();
        else if (++this.ignored === MAX_IGNORED) this.hook?.disable();
      },
    }).enable();
  }

  /** From now on, any turn of the loop counts. Until the program's own work has begun, a turn may be the loader's. */
  countTurns(): void {
    if (!this.isKnown && !this.timer.isPending) this.timer.start(0);
  }

  stop(): void {
    this.hook?.disable();
    this.timer.stop();
  }

  private know(): void {
    this.isKnown = true;
    this.stop();
    this.onKnown();
  }
}
