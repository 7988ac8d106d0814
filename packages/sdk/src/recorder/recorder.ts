import { threadId } from 'node:worker_threads';
import { type CallTree, type ComponentInfo, type CountName, messageOf, type Rules } from '#core';
import { clockMs } from '#host/runtime';
import type { Aggregate, Aggregator } from '#output';
import type { Settings } from '#settings';
import { Components } from '../components/components.ts';
import { apiGlobals, type ContextLike, ERROR_STATUS, SERVER_KIND, type SpanInternals, spanIn } from '../otel.ts';
import { Describer } from './describer.ts';
import { ERROR, HOLDS, NAME_FIXED, OPEN, ORPHAN, REMOTE, TRACKED } from './flags.ts';
import { createFrame, digestOf, type Frame, linkable } from './frame.ts';
import { Ledger } from './ledger.ts';
import { createStamp } from './stamp.ts';
import type { Target } from './target.ts';
import { setDuration, setStart } from './timing.ts';

type Framed = Record<symbol, Frame | undefined>;

/** In a worker: what carries the recorder's events to the main thread. */
export interface Outbox {
  start(frame: Frame): void;
  /** It also places the frame in the ledger. */
  end(frame: Frame, wasLeaked: boolean): void;
  leak(frame: Frame): void;
  count(name: CountName, by: number): void;
  declare(component: ComponentInfo): void;
  /** The worker is about to read, or take, its own graph. */
  beforeReading(): void;
  /** Adds the spans that it has moved out of the ledger. */
  copyHistoryTo(target: Target, forget: boolean): void;
}

/** In the main thread, once it has workers: what brings their spans into its ledger. */
export interface Inbox {
  /** How many of the workers have recorded. */
  readonly threads: number;
  /** A stand-in for a parent that may yet turn out to be a worker's span; undefined if it cannot. */
  anchorFor(key: number): Frame | undefined;
  /** A span of this thread has ended. */
  tick(): void;
  /** Brings in all that the workers have finished. */
  collect(): void;
  /** Adds to a copy of the graph what is not in the ledger. */
  copyTo(tree: CallTree): void;
}

/** Turns one thread's live spans into a call graph. `start` and `end` do no I/O, and use bounded memory. */
export class Recorder implements Aggregator {
  readonly rules: Rules;
  readonly byThread: boolean;
  readonly ledger: Ledger;
  readonly components: Components;
  /** Told of each graph that is taken. */
  readonly takeListeners = new Set<(tree: CallTree) => void>();
  paused = false;
  outbox: Outbox | undefined = undefined;
  inbox: Inbox | undefined = undefined;
  private readonly describer: Describer;
  /** The key of a span's frame. It is not a `Stamp`, so that its accesses have inline caches of their own. */
  private readonly frameKey = Symbol('otel-timemory');
  /** For a span that started during a pause: the frame of its nearest recorded ancestor. */
  private readonly skipped = createStamp<Frame>();
  private starts = 0;
  private takenAtMs = clockMs();
  private hasFailed = false;

  constructor(settings: Settings) {
    this.components = new Components(settings, this);
    this.byThread = settings.collapseThreads === false || this.components.list.some(({ perThread }) => perThread);
    this.describer = new Describer(settings, threadId, this.byThread, this);
    this.rules = this.describer.rules;
    this.ledger = new Ledger(settings.maxNodes, this);
  }

  start(span: SpanInternals, context: ContextLike | undefined): void {
    const parentSpan = spanIn(context);
    let parent = parentSpan && this.frameOf(parentSpan);
    if (this.paused) {
      if (parent) this.skipped.set(span, parent);
      return;
    }
    const parentId = parent ? undefined : (span.parentSpanContext?.spanId ?? span.parentSpanId);
    const parentKey = parentId ? digestOf(parentId) : 0;
    if (parentKey) parent = this.ledger.open.find(parentKey) ?? this.inbox?.anchorFor(parentKey);

    const frame = createFrame(linkable(parent), ++this.starts, OPEN | HOLDS | (parent ? parent.flags & REMOTE : 0));
    if (parentKey && !parent) {
      frame.flags |= ORPHAN | REMOTE;
      frame.parentKey = parentKey;
    }
    const { traceId, spanId } = span.spanContext();
    frame.span = span;
    frame.traceId = traceId;
    frame.id = spanId;
    if (!setStart(frame, span)) this.count('invalidTimes');
    this.describer.start(frame, span);
    (span as object as Framed)[this.frameKey] = frame;
    this.ledger.start(frame);
    if (this.outbox) {
      this.describe(frame);
      this.outbox.start(frame);
    }
    this.components.start(frame);
  }

  end(span: SpanInternals): void {
    const frame = (span as object as Framed)[this.frameKey];
    if (!frame || !(frame.flags & OPEN)) return;
    if (!setDuration(frame, span) && Number.isFinite(span.startTime[0] + span.startTime[1])) this.count('invalidTimes');
    const slicer = this.components.end(frame, span);
    if (!(frame.flags & NAME_FIXED)) this.describer.describe(frame, span, true);
    if (span.status.code === ERROR_STATUS) frame.flags |= ERROR;
    if (span.kind === SERVER_KIND) this.countServer(span);
    const wasLeaked = !(frame.flags & TRACKED);
    this.ledger.close(frame);
    if (this.outbox) {
      this.ledger.cover.settle(frame);
      this.outbox.end(frame, wasLeaked);
    } else {
      this.ledger.place(frame);
      this.inbox?.tick();
    }
    slicer?.discard();
  }

  /** The frame that the span's children go under. */
  frameOf(span: object): Frame | undefined {
    return (span as Framed)[this.frameKey] ?? this.skipped.get(span);
  }

  describe(frame: Frame): void {
    if (frame.span) this.describer.describe(frame, frame.span, false);
  }

  count(name: CountName, by = 1): void {
    this.ledger.placer.graph.counts[name] += by;
    this.outbox?.count(name, by);
  }

  leaked(frame: Frame): void {
    this.count('pastOpenLimit');
    this.outbox?.leak(frame);
  }

  declared(component: ComponentInfo): void {
    this.outbox?.declare(component);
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

  peek(): Aggregate {
    this.inbox?.collect();
    this.outbox?.beforeReading();
    const copy = this.ledger.peek();
    this.outbox?.copyHistoryTo(copy, false);
    this.inbox?.copyTo(copy.tree);
    return this.aggregateOf(copy);
  }

  /** The live graph, up to date as `Ledger.settle` makes it. Read it at once. */
  settled(openedBeforeMs: number): CallTree {
    this.inbox?.collect();
    this.outbox?.beforeReading();
    this.ledger.settle(openedBeforeMs);
    return this.ledger.placer.graph.tree;
  }

  take(everything: boolean): Aggregate {
    this.settled(everything ? Number.POSITIVE_INFINITY : this.takenAtMs);
    const graph = this.ledger.placer.swap();
    this.outbox?.copyHistoryTo(graph, true);
    this.takenAtMs = clockMs();
    for (const listener of this.takeListeners) listener(graph.tree);
    return this.aggregateOf(graph);
  }

  private aggregateOf({ tree, counts }: Target): Aggregate {
    return { tree, counts, components: [...this.components.list], threads: 1 + (this.inbox?.threads ?? 0) };
  }

  private countServer({ attributes }: SpanInternals): void {
    if ((attributes['http.request.method'] ?? attributes['http.method']) === undefined) return;
    this.count('servers');
    if (attributes['http.route'] !== undefined) this.count('routedServers');
  }
}
