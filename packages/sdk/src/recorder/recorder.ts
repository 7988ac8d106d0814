import { threadId } from 'node:worker_threads';
import { type CallTree, type ComponentInfo, type CountName, Memo, messageOf, type Rules } from '#core';
import { CONSUMER, ERROR, Graph, OPEN, ORPHAN } from '#core/engine';
import type { CpuUse } from '#core/functions';
import { clockMs } from '#host/runtime';
import type { Aggregate, Aggregator } from '#output';
import type { Settings } from '#settings';
import { Components } from '../components/components.ts';
import { createWatch, type ThreadWatch } from '../cpu/watch.ts';
import { apiGlobals, type ContextLike, ERROR_STATUS, type SpanInternals, spanIn } from '../otel.ts';
import type { Journal } from '../threads/journal.ts';
import { pauseSwitch } from '../threads/presence.ts';
import type { WorkerInbox } from '../threads/worker-inbox.ts';
import { Ledger, type LedgerHost } from './ledger.ts';
import { createCpuCarrier, createPlaceholder, GIVEN, LiveSpan, LiveTrace, TALLIED } from './live-span.ts';
import { RecentSpans } from './recent-spans.ts';
import { type Preview, Settler } from './settler.ts';
import { SpanDescriber } from './span-describer.ts';
import { createStamp } from './stamp.ts';
import { setDuration, setStart } from './timing.ts';
import { findSpan } from './trace-list.ts';

/**
 * A label that was cut from a long text, such as a query, keeps all of that text alive. So once this many finished spans
 * are waiting to be settled, each further one gets a copy of its label.
 */
const MAX_BORROWED_LABELS = 256;
const MAX_OWN_LABELS = 1024;

type Recorded = Record<symbol, LiveSpan | undefined>;

/** Code that follows each recorded span. What it throws is counted, and costs no span. */
export interface SpanObserver {
  /** Called inside the application's `startSpan`. The span has its parent, trace and start, but no label yet. */
  start?(span: LiveSpan, source: SpanInternals): void;
  /** Called inside `span.end()`. The span has its duration, flags, final label and facts, and is still `OPEN`. */
  end?(span: LiveSpan, source: SpanInternals): void;
}

/** Turns one thread's live spans into a call graph. `start` and `end` do no I/O, and use bounded memory. */
export class Recorder implements Aggregator, LedgerHost {
  readonly rules: Rules;
  readonly byThread: boolean;
  readonly graph: Graph;
  readonly ledger: Ledger;
  readonly recent = new RecentSpans();
  readonly components: Components;
  readonly watch: ThreadWatch | undefined;
  /** Told of each tree that is taken out of `graph`, once the next is in its place. */
  readonly takeListeners = new Set<(tree: CallTree) => void>();
  readonly observers: SpanObserver[] = [];
  paused = false;
  /** In a worker: what carries the spans to the main thread. */
  journal: Journal | undefined = undefined;
  /** In the main thread, once it has had workers: what brings their spans. */
  inbox: WorkerInbox | undefined = undefined;
  private readonly describer: SpanDescriber;
  /** The key of a span's record. It is not a `Stamp`, so that its accesses have inline caches of their own. */
  private readonly key = Symbol('otel-timemory');
  /** For a span that started during a pause: its nearest recorded ancestor. */
  private readonly skipped = createStamp<LiveSpan>();
  private readonly pausedEverywhere = pauseSwitch();
  private readonly ownLabels = new Memo((label) => label, MAX_OWN_LABELS);
  private starts = 0;
  private hasFailed = false;

  constructor(settings: Settings) {
    this.graph = new Graph(settings.maxNodes, settings);
    this.components = new Components(settings, this);
    this.byThread = settings.collapseThreads === false || this.components.list.some(({ perThread }) => perThread);
    this.describer = new SpanDescriber(settings, threadId, this.byThread, (error) => this.fail(error));
    this.rules = this.describer.rules;
    this.ledger = new Ledger(settings.maxNodes, this, new Settler(threadId));
    this.watch = createWatch(settings, this);
  }

  start(source: SpanInternals, context: ContextLike | undefined): void {
    const parentSource = spanIn(context);
    let parent = parentSource === undefined ? undefined : this.frameOf(parentSource);
    if (this.paused || this.pausedEverywhere[0] !== 0) {
      if (parent) this.skipped.set(source, parent);
      return;
    }
    if (this.starts === 0) this.watch?.started();
    const { traceId, spanId } = source.spanContext();
    parent ??= this.findParent(traceId, source);
    const trace = parent === undefined ? new LiveTrace(traceId) : parent.trace;
    const span = new LiveSpan(trace, parent, spanId, ++this.starts, this.describer.originOf(source), source);
    if (!setStart(span, source)) this.count('invalidTimes');
    this.describer.start(span, source);
    (source as object as Recorded)[this.key] = span;
    this.journal?.start(span);
    this.ledger.add(span);
    if (span.flags & GIVEN) this.adoptEarlyChildren(span);
    if (this.observers.length > 0) this.notify('start', span, source);
    this.components.start(span);
  }

  end(source: SpanInternals): void {
    const span = (source as object as Recorded)[this.key];
    if (span === undefined || !(span.flags & OPEN)) return;
    if (!setDuration(span, source)) this.countInvalidEnd(source);
    // What finished below a span that was let go is in the graph under its label of that time.
    if (!(span.flags & TALLIED && span.carry?.covered)) this.describer.describe(span, source, true);
    const slicer = this.components.end(span, source);
    const { kind } = source;
    span.flags |= (kind > 0 && kind <= CONSUMER ? kind : 0) | (source.status.code === ERROR_STATUS ? ERROR : 0);
    if (this.ledger.waiting > MAX_BORROWED_LABELS) span.label = this.ownLabels.get(span.label);
    if (this.observers.length > 0) this.notify('end', span, source);
    this.journal?.end(span);
    this.ledger.end(span);
    if (this.ledger.isOverloaded) this.relieve();
    this.inbox?.tick();
    if (slicer === undefined) return;
    this.watch?.ended?.(span);
    slicer.discard();
  }

  addCpu(span: LiveSpan | undefined, use: CpuUse): void {
    if (!span && !this.journal) {
      const { tree } = this.graph;
      tree.addFigures(tree.root, { cpu: use });
      tree.trim();
      return;
    }
    const carrier = createCpuCarrier(span, use, ++this.starts);
    this.journal?.addCpu(carrier);
    this.ledger.addCpu(carrier);
    this.relieve();
  }

  /** The record that the span's children go under. */
  frameOf(source: object): LiveSpan | undefined {
    return (source as Recorded)[this.key] ?? this.skipped.get(source);
  }

  /** Among this thread's spans that are open, or that ended lately. */
  find(traceId: string, spanId: string): LiveSpan | undefined {
    const trace = this.ledger.traces.find(traceId);
    return (trace && findSpan(trace, spanId)) ?? this.recent.find(traceId, spanId);
  }

  /** Pauses, or resumes, recording in every thread of the process. It is apart from each thread's own pause. */
  pauseEverywhere(paused: boolean): void {
    Atomics.store(this.pausedEverywhere, 0, Number(paused));
  }

  /** Brings what waits for open spans back under its limit. */
  relieve(): void {
    for (let trace = this.ledger.burden; trace; trace = this.ledger.burden) {
      this.journal?.relieve(trace);
      this.ledger.relieve(trace);
    }
  }

  get hasOtherThreads(): boolean {
    return this.journal !== undefined || this.inbox?.hasWorkers === true;
  }

  describe(span: LiveSpan): void {
    if (span.source) this.describer.describe(span, span.source, false);
  }

  handOver(spans: LiveSpan[]): void {
    (this.journal ?? this.inbox?.branches)?.add(spans);
  }

  settled(spans: readonly LiveSpan[]): void {
    this.recent.add(spans);
  }

  count(name: CountName): void {
    this.journal?.count(name);
    this.graph.counts[name]++;
  }

  declared(component: ComponentInfo): void {
    this.journal?.declare(component);
  }

  /** Counts an error that must not reach the application, and reports the first. */
  fail(error: unknown): void {
    try {
      this.count('failed');
      if (this.hasFailed) return;
      this.hasFailed = true;
      apiGlobals()?.diag?.error(
        `otel-timemory: error while recording a span; more are only counted: ${messageOf(error)}`,
        error,
      );
    } catch {
      // The application's logger threw, or the stack is full.
    }
  }

  /** `copyOf` gives the graph that the unsettled spans are added to. */
  peek(copyOf = (graph: Graph): Graph => graph.clone()): Aggregate {
    this.watch?.flush();
    this.refresh();
    const copy = copyOf(this.graph);
    this.preview(copy, { previewAtMs: clockMs() });
    this.journal?.addHistory(copy);
    return this.aggregateOf(copy);
  }

  /** Brings in what the workers have settled, and the present labels of the open spans. It changes no figure. */
  refresh(): void {
    this.inbox?.collect();
    for (const trace of this.ledger.traces.toArray()) this.ledger.describe(trace);
  }

  /** Adds all that is not in `graph` yet to another graph. Call `refresh` first. */
  preview(copy: Graph, mode: Preview): void {
    this.ledger.preview(copy, mode);
    this.inbox?.preview(copy, mode);
  }

  take(everything: boolean): Aggregate {
    this.watch?.flush();
    if (this.journal) return this.aggregateOf(this.journal.takeHistory());
    // What waits under an open span leaves at its second window, and a worker's spans may wait in both threads.
    for (let windows = everything ? 3 : 1; windows > 0; windows--) {
      this.ledger.closeWindow();
      this.inbox?.closeWindow();
    }
    const taken = this.graph.take();
    for (const listener of this.takeListeners) listener(taken.tree);
    return this.aggregateOf(taken);
  }

  private notify(event: keyof SpanObserver, span: LiveSpan, source: SpanInternals): void {
    for (const observer of this.observers) {
      try {
        observer[event]?.(span, source);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  private aggregateOf({ tree, counts }: Graph): Aggregate {
    return { tree, counts, components: [...this.components.list], threads: 1 + (this.inbox?.threads ?? 0) };
  }

  /** One whose start was no number has been counted already. */
  private countInvalidEnd({ startTime }: SpanInternals): void {
    if (Number.isFinite(startTime[0] + startTime[1])) this.count('invalidTimes');
  }

  /** A parent that is not found gets a placeholder. It may be remote, in another thread, or reported later. */
  private findParent(traceId: string, source: SpanInternals): LiveSpan | undefined {
    const parentId = source.parentSpanContext?.spanId ?? source.parentSpanId;
    if (!parentId) return undefined;
    const found = this.find(traceId, parentId);
    if (found?.thread === threadId) return found;
    const trace = this.ledger.traces.find(traceId) ?? new LiveTrace(traceId);
    const placeholder = trace.placeholders?.get(parentId) ?? createPlaceholder(trace, parentId, ORPHAN);
    if (source._startTimeProvided !== false || !source.parentSpanContext?.isRemote) {
      trace.placeholders ??= new Map();
      trace.placeholders.set(parentId, placeholder);
    }
    return placeholder;
  }

  /** Prisma's engine, for one, reports its spans after they have ended, children first. */
  private adoptEarlyChildren(span: LiveSpan): void {
    const placeholder = span.trace.placeholders?.get(span.id);
    if (!placeholder) return;
    // Ids that repeat, as a test's generator may give, must not make a span its own ancestor.
    for (let above = span.parent; above; above = above.parent) if (above === placeholder) return;
    span.trace.placeholders?.delete(span.id);
    this.journal?.adopt(placeholder, span);
    this.ledger.adopt(placeholder, span);
  }
}
