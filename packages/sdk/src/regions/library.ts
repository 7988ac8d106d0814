import { type Attributes, type Context, context, type Span, type Tracer, trace } from '@opentelemetry/api';
import { warn } from '#io/messages';
import { clockMs } from '#io/runtime';
import type { ComponentChoice } from '#io/settings';
import { request } from '../components/components.ts';
import { apiGlobals } from '../otel.ts';
import { profiler } from '../preload/profiler.ts';
import type { TimemorySpanProcessor } from '../span-processor.ts';
import { ComponentStack } from './component-stack.ts';
import { Throttle } from './throttle.ts';

const MAX_WARNINGS = 10;

/** A region that was pushed and not yet popped. */
interface Pushed {
  readonly name: string;
  /** Undefined for a trace that was throttled. */
  readonly span: Span | undefined;
  /** The span that was active at the push. */
  readonly under: Span | undefined;
  readonly startMs: number;
}

/** The state behind `otel-timemory/regions`, one for each thread. */
export class Library {
  processor: TimemorySpanProcessor | undefined;
  finalized = false;
  readonly components = new ComponentStack();
  readonly throttle = new Throttle();
  /** The spans that `finalize` must end, oldest first. */
  readonly open = new Set<Span>();
  private tracer: Tracer | undefined;
  private readonly pushed: Pushed[] = [];
  /** The innermost pushed region under each span that was active at a push. */
  private readonly innermost = new Map<Span | undefined, Span>();
  private manager: object | undefined;
  private warnings = 0;

  use(processor: TimemorySpanProcessor): void {
    this.processor = processor;
    this.finalized = false;
    if (processor.settings.enabled) profiler().add(processor);
    this.tracer = trace.getTracer('otel-timemory');
  }

  startSpan(name: string, attributes: Attributes | undefined, choices: readonly ComponentChoice[] | undefined): Span {
    this.tracer ??= trace.getTracer('otel-timemory');
    request.choices = choices ?? this.components.current;
    try {
      return this.tracer.startSpan(name, { attributes }, context.active());
    } finally {
      request.choices = undefined;
    }
  }

  /** Makes the span the active one until its pop, for code that would otherwise see the span that is active now. */
  push(name: string, span: Span | undefined): void {
    this.followManager();
    const under = this.actualSpan();
    this.pushed.push({ name, span, under, startMs: clockMs() });
    if (span) this.innermost.set(under, span);
  }

  /** Ends the last region pushed under this name, and gives its duration; undefined if there was none to end. */
  pop(name: string, caller: string): number | undefined {
    const at = this.pushed.findLastIndex((region) => region.name === name);
    if (at < 0) {
      this.warn(`${caller}("${name}") matches no open region, and is ignored`);
      return undefined;
    }
    const [{ span, under, startMs }] = this.pushed.splice(at, 1);
    if (!span) return undefined;
    const durationNs = (clockMs() - startMs) * 1e6;
    const outer = this.pushed.findLast((region) => region.span && region.under === under)?.span;
    if (outer) this.innermost.set(under, outer);
    else this.innermost.delete(under);
    span.end();
    return durationNs;
  }

  /** Ends what is open, innermost first. */
  endAll(): void {
    const spans = [...this.open, ...this.pushed.flatMap(({ span }) => span ?? [])];
    this.open.clear();
    this.pushed.length = 0;
    this.innermost.clear();
    for (const span of spans.reverse()) span.end();
  }

  /** Misuse in a loop must not flood the terminal. */
  warn(message: string): void {
    if (this.finalized || ++this.warnings > MAX_WARNINGS) return;
    warn(this.warnings === MAX_WARNINGS ? `${message} (the last such warning)` : message);
  }

  private actualSpan: () => Span | undefined = () => undefined;

  /**
   * A context manager can only change the context for the length of a callback, and a push has none. So the manager's
   * `active` is wrapped to put the innermost pushed region in place of the span that it was pushed under. Concurrent
   * requests have different active spans, and so do not see each other's regions.
   */
  private followManager(): void {
    const manager = apiGlobals()?.context as { active(): Context } | undefined;
    if (!manager || manager === this.manager) return;
    this.manager = manager;
    const active = manager.active.bind(manager);
    this.actualSpan = () => trace.getSpan(active());
    manager.active = () => {
      const actual = active();
      const region = this.innermost.size > 0 && this.innermost.get(trace.getSpan(actual));
      return region ? trace.setSpan(actual, region) : actual;
    };
  }
}
