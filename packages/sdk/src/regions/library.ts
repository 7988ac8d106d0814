import {
  type Attributes,
  type Context,
  context,
  type Span,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api';
import { warn } from '#host/messages';
import { clockMs } from '#host/runtime';
import type { ComponentChoice } from '#settings';
import { request } from '../components/components.ts';
import { apiGlobals } from '../otel.ts';
import { profiler } from '../preload/profiler.ts';
import type { TimemorySpanProcessor } from '../span-processor.ts';
import { ComponentStack } from './component-stack.ts';
import { Throttle } from './throttle.ts';

const MAX_WARNINGS = 10;
/** Of regions that are never ended, the oldest beyond this many are forgotten here, and stay unfinished. */
const MAX_OPEN = 4096;

/** A region that was pushed and not yet popped. */
interface Pushed {
  /** Undefined for a record that nests, which no pop can end. */
  readonly name: string | undefined;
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
  private open = new Set<Span>();
  /** With its id, for a record, and otherwise 0. */
  private readonly unclosed = new WeakMap<Span, number>();
  private records = new Map<number, Span>();
  private lastId = 0;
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
  push(name: string | undefined, span: Span | undefined): void {
    this.followManager();
    const under = this.actualSpan();
    this.pushed.push({ name, span, under, startMs: clockMs() });
    if (span) this.innermost.set(under, span);
    if (this.pushed.length > MAX_OPEN) this.unstack(0);
  }

  /** Ends the last region of this name, the caller's own if it has one. Gives its duration, if one was recorded. */
  pop(name: string, caller: string): number | undefined {
    const active = this.actualSpan();
    const ownAt = this.pushed.findLastIndex((region) => region.name === name && region.under === active);
    const at = ownAt >= 0 ? ownAt : this.pushed.findLastIndex((region) => region.name === name);
    if (at < 0) {
      this.warn(`${caller}("${name}") matches no open region, and is ignored`);
      return undefined;
    }
    const { span, startMs } = this.unstack(at);
    const durationNs = (clockMs() - startMs) * 1e6;
    span?.end();
    return span && durationNs;
  }

  /** Keeps a span for `close`. */
  hold(span: Span, id = 0): void {
    this.unclosed.set(span, id);
    this.open.add(span);
    if (this.open.size > 2 * MAX_OPEN) this.open = new Set([...this.open].slice(-MAX_OPEN));
  }

  /** Holds a record's span, and gives its id. */
  holdRecord(span: Span): number {
    const id = ++this.lastId;
    this.hold(span, id);
    this.records.set(id, span);
    if (this.records.size > 2 * MAX_OPEN) this.records = new Map([...this.records].slice(-MAX_OPEN));
    return id;
  }

  spanOf(id: number): Span | undefined {
    return this.records.get(id);
  }

  /** Ends a held span, with an error if it `failed`. False if it has ended already. */
  close(span: Span, failed = false): boolean {
    const id = this.unclosed.get(span);
    if (id === undefined) return false;
    this.unclosed.delete(span);
    this.open.delete(span);
    if (id > 0) {
      this.records.delete(id);
      const at = this.pushed.findLastIndex((region) => region.span === span);
      if (at >= 0) this.unstack(at);
    }
    if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
    span.end();
    return true;
  }

  /** Ends what is open, innermost first. */
  endAll(): void {
    for (const span of [...this.open].reverse()) this.close(span);
    for (const { span } of this.pushed.splice(0).reverse()) span?.end();
    this.innermost.clear();
  }

  /** Misuse in a loop must not flood the terminal. */
  warn(message: string): void {
    if (this.finalized || ++this.warnings > MAX_WARNINGS) return;
    warn(this.warnings === MAX_WARNINGS ? `${message} (the last such warning)` : message);
  }

  private unstack(at: number): Pushed {
    const [region] = this.pushed.splice(at, 1);
    const { under } = region;
    const inner = this.pushed.findLast((other) => other.span && other.under === under)?.span;
    if (inner) this.innermost.set(under, inner);
    else this.innermost.delete(under);
    return region;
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
