import { createHook } from 'node:async_hooks';
import { warn } from '#host/messages';
import { clockMs, sharedState } from '#host/runtime';
import { apiGlobals, type ContextLike, type ContextManagerLike, spanIn } from '../otel.ts';

/** Told whose code the thread has just run. */
interface BusyListener {
  charge(span: object, ms: number): void;
}

/**
 * Cuts the thread's time into slices, each charged to the span that was active in it.
 *
 * A slice ends wherever the active context can change: before and after each asynchronous callback, and on the way
 * into and out of `context.with`. Either alone misses a third of the time. It is on only while someone listens.
 */
class ThreadSlicer {
  /** Rises whenever the thread turns to another callback. */
  callback = 0;
  private readonly listeners: BusyListener[] = [];
  private manager: ContextManagerLike | undefined;
  private current: object | undefined;
  private sinceMs = 0;
  /** What was active outside each callback that is running. Callbacks nest, as under `runInAsyncScope`. */
  private readonly outer: (object | undefined)[] = [];
  private hasWarned = false;

  private readonly hook = createHook({
    before: () => {
      this.outer.push(this.current);
      if (this.outer.length === 1) this.callback++;
      this.switchTo(spanIn(this.manager?.active()));
    },
    after: () => {
      this.switchTo(this.outer.pop());
      if (this.outer.length === 0) this.callback++;
    },
  });

  add(listener: BusyListener): void {
    if (this.listeners.push(listener) === 1) this.hook.enable();
  }

  remove(listener: BusyListener): void {
    this.listeners.splice(this.listeners.indexOf(listener), 1);
    if (this.listeners.length > 0) return;
    this.hook.disable();
    this.current = undefined;
    this.outer.length = 0;
  }

  /** Charges the running slice so far. It also finds the context manager, which may be set or replaced at any time. */
  cut(): void {
    const manager = apiGlobals()?.context;
    if (manager !== this.manager) this.adopt(manager);
    if (!manager && !this.hasWarned) {
      this.hasWarned = true;
      warn('busy_clock needs a context manager to follow a span across callbacks; call provider.register()');
    }
    this.switchTo(this.current, true);
  }

  /** Charges the time since the last cut to nobody. */
  discard(): void {
    if (this.current) this.sinceMs = clockMs();
  }

  private adopt(manager: ContextManagerLike | undefined): void {
    this.manager = manager;
    if (!manager) return;
    const original = manager.with;
    const slicer = this;
    manager.with = function (this: ContextManagerLike, context: ContextLike, ...call: unknown[]): unknown {
      if (slicer.listeners.length === 0) return original.call(this, context, ...call);
      const outside = slicer.current;
      slicer.switchTo(spanIn(context));
      try {
        return original.call(this, context, ...call);
      } finally {
        slicer.switchTo(outside);
      }
    };
  }

  private switchTo(span: object | undefined, always = false): void {
    const { current } = this;
    if (span === current && !(always && current)) return;
    const nowMs = clockMs();
    if (current) for (const listener of this.listeners) listener.charge(current, nowMs - this.sinceMs);
    this.current = span;
    this.sinceMs = nowMs;
  }
}

export type { ThreadSlicer };

export function threadSlicer(): ThreadSlicer {
  return sharedState('thread slicer', () => new ThreadSlicer());
}
