import { getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import { type CallTree, type ComponentInfo, type CountName, Memo, type OpenRequests, type Rules } from '#core';
import { CONSUMER, ERROR, Graph, OPEN, ORPHAN } from '#core/engine';
import type { CpuUse } from '#core/functions';
import { MAX_LINKS } from '#core/rows';
import { clockMs } from '#host/runtime';
import type { Aggregate, Aggregator } from '#output';
import type { Settings } from '#settings';
import { Components } from '../components/components.ts';
import { createWatch } from '../cpu/create-watch.ts';
import type { ThreadWatch } from '../cpu/watch.ts';
import { type ContextLike, ERROR_STATUS, errorReporter, type SpanInternals, spanIn } from '../otel.ts';
import { Ledger, type LedgerHost } from './ledger.ts';

import { createNote, createPlaceholder, GIVEN, LiveSpan, LiveTrace, type Note, TALLIED } from './live-span.ts';
import { openRequestsOf, withRoute } from './open-requests.ts';
import { RecentSpans } from './recent-spans.ts';
import { Schedule } from './schedule.ts';
import { type Preview, previewAt } from './settle.ts';
import { SpanDescriber } from './span-describer.ts';
import { setDuration, setStart } from './timing.ts';

/**
 * A label that was cut from a long text, such as a query, keeps all of that text alive. So once this many finished spans
 * are waiting to be settled, each further one gets a copy of its label.
 */
const MAX_BORROWED_LABELS = 256;

/** Puts a worker's siblings after those of the main thread and of earlier workers, as timemory does. */
const ORDERS_PER_THREAD = 2 ** 36;
const PAUSE_KEY = 'otel-timemory: paused everywhere';

/** One word that all the threads of the process share, provided that the main thread made it before they started. */
export function pauseSwitch(): Int32Array {
  if (!getEnvironmentData(PAUSE_KEY)) setEnvironmentData(PAUSE_KEY, new Int32Array(new SharedArrayBuffer(4)));
  return getEnvironmentData(PAUSE_KEY) as Int32Array;
}

type Recorded = Record<symbol, LiveSpan | undefined>;

/** Code that follows each recorded span. What it throws is counted, and costs no span. */
export interface SpanObserver {
  /** Called inside the application's `startSpan`. The span has its parent, trace and start, but no label yet. */
  start(span: LiveSpan, source: SpanInternals): void;
  /** Called inside `span.end()`. The span has its duration, flags, final label and facts, and is still `OPEN`. */
  end(span: LiveSpan, source: SpanInternals): void;
  /** Called when a profile is taken, for the open spans of a request that has long been open. It must not throw. */
  linger?(span: LiveSpan): void;
}

/** In a worker: what carries its spans to the main thread. */
export interface Outbox {
  /** What the main thread has taken. It is still part of the worker's own view. */
  readonly taken: Graph;
  count(name: CountName): void;
  declare(component: ComponentInfo): void;
  /** A placeholder has got its parent. */
  adopted(placeholder: LiveSpan): void;
}

/** In the main thread, once it has started a worker: what brings the workers' spans. */
export interface Inbox {
  /** How many workers have recorded. */
  readonly threads: number;
  /** It is there while any of them lives. */
  readonly branches: LedgerHost['branches'];
  spanEnded(): void;
  /** Brings in all that the workers have settled, or with `closesWindow` all that the end of a time window settles. */
  collect(closesWindow: boolean): void;
  /** Adds the rest to a copy of the graph. */
  preview(copy: Graph, mode: Preview): void;
}

/** Turns one thread's live spans into a call graph. `start` and `end` do no I/O, and use bounded memory. */
export class Recorder implements Aggregator, LedgerHost {
  /** While it is paused, no span is started, but those that are open still end. Once stopped, it stays so. */
  state: 'recording' | 'paused' | 'stopped';
  readonly rules: Rules;
  readonly byThread: boolean;
  readonly graph: Graph;
  readonly ledger: Ledger;
  readonly schedule: Schedule;
  readonly recent = new RecentSpans();
  readonly components: Components;
  readonly watch: ThreadWatch | undefined;
  observer: SpanObserver | undefined = undefined;
  /** Told of each tree that is taken out of `graph`, once the next is in its place. */
  readonly takeListeners = new Set<(tree: CallTree) => void>();
  onNote: ((span: LiveSpan, note: Note) => void) | undefined = undefined;
  outbox: Outbox | undefined = undefined;
  inbox: Inbox | undefined = undefined;
  /** Counts an error that must not reach the application, and reports the first. */
  readonly fail = errorReporter('error while recording a span', () => this.count('failed'));
  private readonly describer: SpanDescriber;
  /** An SDK span has its record under the first key or, if it started during a pause, its parent's under the second. */
  private readonly key = Symbol('otel-timemory');
  private readonly skippedKey = Symbol('otel-timemory');
  private readonly pausedEverywhere = pauseSwitch();
  private readonly ownLabels = new Memo((label) => label);
  private readonly firstOrder = threadId * ORDERS_PER_THREAD;
  private starts = 0;

  constructor(settings: Settings) {
    this.state = settings.enabled ? 'recording' : 'stopped';
    this.graph = new Graph(settings.maxNodes, settings);
    this.components = new Components(settings, this);
    this.byThread = settings.collapseThreads === false || this.components.list.some(({ perThread }) => perThread);
    this.describer = new SpanDescriber(settings, threadId, this.byThread, this.fail);
    this.rules = this.describer.rules;
    this.ledger = new Ledger(this);
    this.schedule = new Schedule(this.ledger, settings.maxNodes);
    this.watch = createWatch(settings, this);
  }

  start(source: SpanInternals, context: ContextLike | undefined): void {
    const parentSource = spanIn(context);
    let parent = parentSource === undefined ? undefined : this.frameOf(parentSource);
    if (this.state !== 'recording' || this.pausedEverywhere[0] !== 0) {
      if (parent) (source as object as Recorded)[this.skippedKey] = parent;
      return;
    }
    if (this.starts === 0) this.watch?.started();
    const { traceId, spanId } = source.spanContext();
    parent ??= this.findParent(traceId, source);
    const trace = parent === undefined ? new LiveTrace(traceId) : parent.trace;
    const order = this.firstOrder + ++this.starts;
    const span = new LiveSpan(trace, parent, spanId, order, this.describer.originOf(source), source);
    if (!setStart(span, source)) this.count('invalidTimes');
    this.describer.start(span, source);
    // A worker that is killed leaves its open spans as its log has them. A root's facts may say which path it is on.
    if (this.outbox && parent?.source) this.describer.name(span, source, false);
    else if (this.outbox) this.describe(span);
    (source as object as Recorded)[this.key] = span;
    this.ledger.add(span);
    this.schedule.started(span);
    if (span.flags & GIVEN) this.adoptEarlyChildren(span);
    try {
      this.observer?.start(span, source);
    } catch (error) {
      this.fail(error);
    }
    this.components.start(span);
  }

  end(source: SpanInternals): void {
    if (this.state === 'stopped') return;
    const span = (source as object as Recorded)[this.key];
    if (span === undefined || !(span.flags & OPEN)) return;
    if (!setDuration(span, source)) this.countInvalidEnd(source);
    // A tallied span's finished children are in the graph already, under its label of that time, so it keeps that one.
    if (!(span.flags & TALLIED && span.carry?.covered)) this.describer.describe(span, source, true);
    const slicer = this.components.end(span, source);
    const { kind, links } = source;
    span.flags |= (kind > 0 && kind <= CONSUMER ? kind : 0) | (source.status.code === ERROR_STATUS ? ERROR : 0);
    if (links !== undefined && links.length > 0) span.links = linksOf(links);
    if (this.ledger.waiting > MAX_BORROWED_LABELS) span.label = this.ownLabels.get(span.label);
    try {
      this.observer?.end(span, source);
    } catch (error) {
      this.fail(error);
    }
    this.ledger.end(span);
    this.schedule.ended(span.trace);
    this.inbox?.spanEnded();
    if (slicer === undefined) return;
    this.watch?.ended?.(span);
    slicer.discard();
  }

  stop(): void {
    this.state = 'stopped';
    this.components.stop();
    this.watch?.stop();
  }

  /** Gives a span's path what was learnt about the span later. */
  addNote(span: LiveSpan | undefined, note: Note): void {
    const child = createNote(span, note, this.firstOrder + ++this.starts);
    if (span) this.onNote?.(span, note);
    this.ledger.add(child);
    this.schedule.ended(child.trace);
  }

  addCpu(span: LiveSpan | undefined, cpu: CpuUse): void {
    if (span || this.outbox) {
      this.addNote(span, { cpu });
    } else {
      this.graph.tree.addFigures(this.graph.tree.root, { cpu });
      this.graph.tree.trim();
    }
  }

  /** The record that the span's children go under. */
  frameOf(source: object): LiveSpan | undefined {
    return (source as Recorded)[this.key] ?? (source as Recorded)[this.skippedKey];
  }

  /** Among this thread's spans that are open, or that ended lately. */
  find(traceId: string, spanId: string): LiveSpan | undefined {
    return this.ledger.traces.findSpan(traceId, spanId) ?? this.recent.find(traceId, spanId);
  }

  /** Pauses, or resumes, recording in every thread of the process. It is apart from each thread's own pause. */
  pauseEverywhere(paused: boolean): void {
    Atomics.store(this.pausedEverywhere, 0, Number(paused));
  }

  get branches(): LedgerHost['branches'] {
    return this.inbox?.branches;
  }

  describe(span: LiveSpan): void {
    if (span.source) this.describer.describe(span, withRoute(span, span.source), false);
  }

  openRequests(): OpenRequests[] {
    return openRequestsOf(this.ledger.traces.toArray(), clockMs(), (span) => {
      this.observer?.linger?.(span);
      this.describe(span);
    });
  }

  count(name: CountName): void {
    this.outbox?.count(name);
    this.graph.counts[name]++;
  }

  declared(component: ComponentInfo): void {
    this.outbox?.declare(component);
  }

  /** `copyOf` gives the graph that the unsettled spans are added to. */
  peek(copyOf = (graph: Graph): Graph => graph.clone()): Aggregate {
    this.watch?.flush();
    this.refresh();
    const copy = copyOf(this.graph);
    this.preview(copy, previewAt(clockMs()));
    return this.aggregateOf(copy);
  }

  /** Brings in what the workers have settled, and the present labels of the open spans. It changes no figure. */
  refresh(): void {
    this.inbox?.collect(false);
    for (const { spans } of this.ledger.traces.toArray()) for (const span of spans) this.describe(span);
  }

  /** Adds all that is not in `graph` to another graph. Call `refresh` first. */
  preview(copy: Graph, mode: Preview): void {
    this.ledger.preview(copy, mode);
    this.inbox?.preview(copy, mode);
    if (this.outbox) copy.absorb(this.outbox.taken);
  }

  take(everything: boolean): Aggregate {
    this.watch?.flush();
    // Finished spans below an open one leave at the second end of a window. A worker's then wait once more, for parents.
    for (let windows = everything ? 3 : 1; windows > 0; windows--) {
      this.ledger.closeWindow();
      this.inbox?.collect(true);
    }
    const taken = this.graph.take();
    if (this.outbox) taken.absorb(this.outbox.taken.take());
    for (const listener of this.takeListeners) listener(taken.tree);
    return this.aggregateOf(taken);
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
    trace.hasPlaceholders = true;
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
    placeholder.parent = span;
    placeholder.flags &= ~ORPHAN;
    this.outbox?.adopted(placeholder);
  }
}

const linksOf = (links: NonNullable<SpanInternals['links']>): LiveSpan['links'] =>
  links.slice(0, MAX_LINKS).map(({ context: { traceId, spanId } }) => ({ traceId, spanId }));
