import { createHook } from 'node:async_hooks';
import { sourceKey } from '#core/details';
import { CLIENT, PRODUCER } from '#core/engine';
import { clockMs, Timer } from '#host/runtime';
import { activeSpan, type SpanInternals } from '../otel.ts';
import { GIVEN, isTop, type LiveSpan, type LiveTrace, topOf } from '../recorder/live-span.ts';
import type { Recorder, SpanObserver } from '../recorder/recorder.ts';
import { Budget } from './budget.ts';
import { keyOf, Selection } from './selection.ts';
import { type Frames, StackReader } from './stacks.ts';
import { Watch } from './watch.ts';

/** What the hooks cost for each resource of any request, watched or not. It is too little to time. */
const HOOK_MS = 0.0004;
/** A step that seems longer has met a collection or been put off by the system, or has read a source map, once. */
const LONGEST_STEP_MS = 0.5;
/** A request that takes more since its last new span, or longer, is watched no further. By then a loop has shown its lines. */
const MAX_STACKS = 1500;
const MAX_WATCH_MS = 10_000;
const MAX_WATCHES = 200;
/** A request that got the last of the budget must still get as far as its calls. */
const OVERDRAFT_MS = 50;
/** An instrumentation's inner spans, such as those of middleware, are no call of the application's. */
const INSTRUMENTATION = /^@(opentelemetry|fastify)\//;

/** A test suite shows hundreds of routes in a few seconds, each of which needs its lines, and no caller waits for it. */
const TEST_CAPACITY_MS = 30_000;
const isTestRun = ({ env } = process): boolean =>
  [env.NODE_ENV, env.npm_lifecycle_event].includes('test') || env.NODE_TEST_CONTEXT !== undefined;

const isCall = ({ kind }: SpanInternals): boolean => kind === CLIENT || kind === PRODUCER;

/** Gives outgoing calls and the application's own spans their place in its code, in a sample of the requests. */
export class Sources implements SpanObserver {
  private readonly budget = new Budget(0.01, 'wall', isTestRun() ? TEST_CAPACITY_MS : undefined);
  readonly selection = new Selection(this.budget);
  private readonly recorder: Recorder;
  private reader: StackReader | undefined;
  /** Oldest first. The hooks are on while there is one. */
  private readonly watches = new Map<LiveTrace, { readonly watch: Watch; readonly untilMs: number }>();
  private readonly starts = new WeakMap<LiveSpan, Frames | undefined>();
  private readonly expiry = new Timer(() => this.expire());
  /** The watch that has had a handover in the running callback. */
  private handedOver: Watch | undefined;
  private untimedMs = 0;
  private readonly hook = createHook({
    init: this.onResource(),
    before: () => {
      if (this.handedOver) this.handedOver.handover = undefined;
      this.handedOver = undefined;
    },
  });

  constructor(recorder: Recorder) {
    this.recorder = recorder;
  }

  watchOf(trace: LiveTrace): Watch | undefined {
    return this.watches.size > 0 ? this.watches.get(trace)?.watch : undefined;
  }

  start(span: LiveSpan, source: SpanInternals): void {
    const isFirst = isTop(span);
    const { selection } = this;
    if (
      this.watchOf(span.trace) ||
      (isFirst ? selection.wantsRequest(source, span.clockMs) : selection.wantsRest(source.name, span.clockMs))
    ) {
      this.startWatched(span, source, isFirst);
    }
  }

  private startWatched(span: LiveSpan, source: SpanInternals, isFirst: boolean): void {
    const startMs = clockMs();
    const watch = this.watchOf(span.trace) ?? this.begin(span.trace, startMs);
    if (!watch) return;
    if (!isFirst && this.selection.note(source.name)) watch.stacks = 0;
    if (isFirst && !isCall(source)) watch.claimCallback();
    if (isCall(source) || !INSTRUMENTATION.test(source.instrumentationScope?.name ?? '')) {
      const { frames, isDirect } = watch.here(this.start);
      if (isDirect || isCall(source)) this.starts.set(span, frames);
      // The application may have said where it is, in code.* attributes.
      const isGiven = (source.attributes['code.file.path'] ?? source.attributes['code.filepath']) !== undefined;
      if (frames && this.starts.has(span) && !isGiven) span.addFacts({ source: sourceKey(frames.list) });
    }
    this.charge(span.trace, watch, startMs);
  }

  end(span: LiveSpan, source: SpanInternals): void {
    const { trace, facts } = span;
    if (trace.open <= 1 && !(span.flags & GIVEN)) this.budget.served(span.clockMs, span.duration);
    const watch = this.watchOf(trace);
    if (facts?.detail !== undefined) this.endCall(span, facts.detail);
    if (watch) this.endWatched(span, source, watch);
  }

  private endCall(span: LiveSpan, detail: string): void {
    if (this.starts.has(span)) this.selection.note(detail);
    else if (this.selection.wantsRest(detail, span.clockMs)) this.seek(detail, span);
  }

  private endWatched(span: LiveSpan, source: SpanInternals, watch: Watch): void {
    const { trace } = span;
    const startMs = clockMs();
    if (trace.open <= 1) {
      this.finish(trace);
    } else if (isCall(source)) {
      if (this.handedOver) this.handedOver.handover = undefined;
      this.handedOver = watch;
      watch.handOver(this.starts.get(span), this.end);
    }
    this.charge(trace, watch, startMs);
  }

  stop(): void {
    for (const trace of this.watches.keys()) this.finish(trace);
  }

  /** A rare branch has been taken. If it is a loop, its next turn tells the line; otherwise a later request must. */
  private seek(detail: string, span: LiveSpan): void {
    const startMs = clockMs();
    const request = topOf(span).source;
    if (request) this.selection.seek(detail, keyOf(request));
    const watch = span.trace.open > 1 && !this.watchOf(span.trace) && this.begin(span.trace, startMs);
    if (watch) this.charge(span.trace, watch, startMs);
    else this.settle(startMs);
  }

  /** A throw in a hook would end the process. */
  private onResource(): (id: number, type: string, trigger: number, resource: object) => void {
    const init = (_id: number, type: string, _trigger: number, resource: object): void => {
      try {
        this.untimedMs += HOOK_MS;
        const active = activeSpan();
        const trace = active && this.recorder.frameOf(active)?.trace;
        const watch = trace && this.watchOf(trace);
        if (watch) {
          const startMs = clockMs();
          watch.addResource(resource, type, init);
          this.charge(trace, watch, startMs);
        } else if (this.untimedMs > 1) {
          this.settle(clockMs());
        }
      } catch (error) {
        this.recorder.fail(error);
      }
    };
    return init;
  }

  private begin(trace: LiveTrace, nowMs: number): Watch | undefined {
    if (this.watches.size === MAX_WATCHES) return undefined;
    if (this.watches.size === 0) this.switch(true);
    this.reader ??= new StackReader();
    const watch = new Watch(this.reader);
    this.watches.set(trace, { watch, untilMs: nowMs + MAX_WATCH_MS });
    return watch;
  }

  private finish(trace: LiveTrace): void {
    if (this.watches.delete(trace) && this.watches.size === 0) this.switch(false);
  }

  private switch(isOn: boolean): void {
    this.handedOver = undefined;
    if (isOn) this.expiry.start(MAX_WATCH_MS);
    else this.expiry.stop();
    this.hook[isOn ? 'enable' : 'disable']();
  }

  private expire(): void {
    for (const [trace, { untilMs }] of this.watches) {
      if (untilMs > clockMs()) return void this.expiry.start(untilMs - clockMs());
      this.finish(trace);
    }
  }

  private charge(trace: LiveTrace, watch: Watch, startMs: number): void {
    if (watch.stacks > MAX_STACKS) this.finish(trace);
    this.settle(startMs);
  }

  /** Pays for the time since `startMs`, and for the hooks. Past the overdraft, all watching ends. */
  private settle(startMs: number): void {
    const nowMs = clockMs();
    this.budget.charge(Math.min(nowMs - startMs, LONGEST_STEP_MS) + this.untimedMs, nowMs);
    this.untimedMs = 0;
    if (!this.budget.exceeds(-OVERDRAFT_MS, nowMs)) this.stop();
  }
}
