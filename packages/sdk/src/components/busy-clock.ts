import { createHook } from 'node:async_hooks';
import { warn } from '#host/messages';
import { clockMs, nextTick, sharedState } from '#host/runtime';
import { apiGlobals, type ContextLike, type ContextManagerLike, spanIn } from '../otel.ts';

/** Told whose code the thread has just run. */
interface BusyListener {
  /** It also wants the callbacks that run in no span, for which it is given an object that is none. */
  readonly hearsOfNoSpan?: boolean;
  charge(span: object, ms: number, untilMs: number): void;
}

/** API 1.10 lets a context be made active until a token is disposed of. */
interface AttachingManager extends ContextManagerLike {
  attach?(context: ContextLike): unknown;
}

const NO_SPAN = {};

/**
 * Cuts the thread's time into slices, each charged to the span that was active in it.
 *
 * A slice ends wherever the active context can change: before and after each asynchronous callback, and on the way
 * into and out of `context.with` and `context.attach`. Either kind alone misses a third of the time. It is on only while
 * someone listens.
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
  /** What code in no span is charged to. */
  private nobody: object | undefined;
  private hasWarned = false;

  private readonly hook = createHook({
    before: () => {
      this.outer.push(this.current);
      if (this.outer.length === 1) this.callback++;
      this.switchTo(spanIn(this.manager?.active()) ?? this.nobody);
    },
    after: () => {
      this.switchTo(this.outer.pop());
      if (this.outer.length === 0) this.callback++;
    },
  });

  add(listener: BusyListener): void {
    if (listener.hearsOfNoSpan) this.nobody = NO_SPAN;
    if (this.listeners.push(listener) === 1) this.hook.enable();
  }

  remove(listener: BusyListener): void {
    if (!this.listeners.includes(listener)) return;
    this.listeners.splice(this.listeners.indexOf(listener), 1);
    if (!this.listeners.some(({ hearsOfNoSpan }) => hearsOfNoSpan)) this.nobody = undefined;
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
    this.followAttach(manager);
    const original = manager.with;
    const slicer = this;
    manager.with = function (this: ContextManagerLike, context: ContextLike, ...call: unknown[]): unknown {
      if (slicer.listeners.length === 0) return original.call(this, context, ...call);
      const outside = slicer.current;
      slicer.switchTo(spanIn(context) ?? slicer.nobody);
      try {
        return original.call(this, context, ...call);
      } finally {
        slicer.switchTo(outside);
      }
    };
  }

  private followAttach(manager: AttachingManager): void {
    const { attach } = manager;
    if (!attach) return;
    const follow = (): void => {
      if (this.listeners.length === 0) return;
      const isInCallback = this.outer.length > 0;
      this.switchTo(spanIn(manager.active()) ?? (isInCallback ? this.nobody : undefined));
      // No hook tells when the main script ends, and a span that it leaves attached must not be charged for ever.
      if (!isInCallback) nextTick(() => this.outer.fill(undefined));
    };
    manager.attach = function (this: AttachingManager, context: ContextLike): unknown {
      const token = attach.call(this, context);
      for (const name of ['dispose', Symbol.dispose]) {
        const dispose = Reflect.get(Object(token), name);
        if (typeof dispose !== 'function') continue;
        Reflect.set(Object(token), name, () => {
          dispose.call(token);
          follow();
        });
      }
      follow();
      return token;
    };
  }

  private switchTo(span: object | undefined, always = false): void {
    const { current } = this;
    if (span === current && !(always && current)) return;
    const nowMs = clockMs();
    const ms = nowMs - this.sinceMs;
    // First, since a listener may make a cut of its own.
    this.current = span;
    this.sinceMs = nowMs;
    if (current) for (const listener of this.listeners) listener.charge(current, ms, nowMs);
  }
}

export type { ThreadSlicer };

export function threadSlicer(): ThreadSlicer {
  return sharedState('thread slicer', () => new ThreadSlicer());
}
