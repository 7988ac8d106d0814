import { type Graph, OPEN, ORPHAN, OTHER_THREAD, PLACEHOLDER } from '#core/engine';
import type { Ledger } from '../recorder/ledger.ts';
import { FOLD_DEPTH, isAwaited, isForeign, type LiveSpan } from '../recorder/live-span.ts';
import { RecentSpans } from '../recorder/recent-spans.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { type Preview, settle } from '../recorder/settle.ts';

/** The spans and paths that may wait. Past it, the oldest go where their parents are known to be by then. */
const MAX_WEIGHT = 60_000;

interface Branch {
  readonly spans: LiveSpan[];
  readonly placeholders: readonly LiveSpan[];
  readonly weight: number;
  /** How many times all logs had been read when it came. */
  readonly round: number;
  /** The same, for the ends of time windows. */
  readonly window: number;
}

/** The placeholders at the top of these spans, for parents that are not in their thread. */
function placeholdersOf(spans: readonly LiveSpan[]): LiveSpan[] {
  const found = new Set<LiveSpan>();
  for (const span of spans) {
    let above = span.parent;
    // A parent that started no earlier than the first of the spans is among them, and has its own turn.
    if (above && !(above.flags & PLACEHOLDER) && above.order >= spans[0].order && spans[0].order > 0) continue;
    while (above && !isForeign(above)) above = above.parent;
    if (above) found.add(above);
  }
  return [...found];
}

/**
 * Finished spans, of any thread, whose parent is not in that thread. They wait here until the parent has been looked
 * for in every other. A worker's open span may be renamed without our knowing, so they also wait for that to end.
 */
export class Branches {
  /** The workers' spans that were settled last. One reading can bring enough to push the main thread's out of a shared list. */
  readonly recent = new RecentSpans();
  private readonly recorder: Recorder;
  /** The copies of the workers' ledgers. */
  private readonly ledgers: () => Ledger[];
  /** The parents that unsettled traces name, by their ids. They may be forgotten by the time that those are settled. */
  private pinned = new Map<string, LiveSpan>();
  private waiting: Branch[] = [];
  private weight = 0;
  private round = 0;
  private window = 0;

  constructor(recorder: Recorder, ledgers: () => Ledger[]) {
    this.recorder = recorder;
    this.ledgers = ledgers;
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(spans: LiveSpan[]): void {
    const weight = spans[0].subtree?.nodes.length ?? spans.length;
    this.waiting.push({ spans, placeholders: placeholdersOf(spans), weight, round: this.round, window: this.window });
    this.weight += weight;
  }

  /** Every log is about to be read. */
  beginRound(closesWindow: boolean): void {
    this.round++;
    if (closesWindow) this.window++;
  }

  /**
   * Settles the branches whose paths are known. A parent starts before its child, so one that is in no log that was
   * read after the child came is remote, or forgotten. After a whole time window, the present labels will do.
   */
  settle(): void {
    const { waiting } = this;
    for (const { placeholders } of waiting) for (const placeholder of placeholders) this.link(placeholder);
    this.waiting = [];
    for (const branch of waiting) {
      if (
        this.window - branch.window > 1 ||
        this.weight > MAX_WEIGHT ||
        branch.placeholders.every((above) => this.isKnown(above, branch))
      ) {
        this.weight -= branch.weight;
        this.recorder.ledger.settleBranch(branch.spans);
      } else {
        this.waiting.push(branch);
      }
    }
    this.recorder.schedule.relieve();
  }

  preview(copy: Graph, mode: Preview): void {
    for (const { spans } of this.waiting) settle(spans, copy, mode);
  }

  /** Finds the parents that the unsettled traces of every thread name in others. */
  pinParents(): void {
    const pinned = new Map<string, LiveSpan>();
    const traces = [this.recorder.ledger, ...this.ledgers()].flatMap(({ traces }) => traces.toArray());
    for (const placeholder of traces.flatMap(({ hasPlaceholders, spans }) =>
      hasPlaceholders ? placeholdersOf(spans) : [],
    )) {
      this.link(placeholder);
      if (placeholder.parent) pinned.set(placeholder.trace.id + placeholder.id, placeholder.parent);
    }
    this.pinned = pinned;
  }

  /** Gives the placeholder the latest copy of its parent, if that can be found. */
  link(placeholder: LiveSpan): void {
    if (placeholder.parent && isFinal(placeholder.parent)) return;
    const found = this.find(placeholder.trace.id, placeholder.id);
    const chain: LiveSpan[] = [];
    for (let above = found; above; above = above.parent) chain.push(above);
    // Ids that repeat, as a test's generator may give, must not make a span its own ancestor.
    if (!found || chain.includes(placeholder)) return;
    // Work that is passed back and forth between threads must not form an endless chain.
    placeholder.parent = chain[Math.max(0, chain.length - 2 * FOLD_DEPTH)];
    placeholder.flags = (placeholder.flags & ~ORPHAN) | OTHER_THREAD;
  }

  private find(traceId: string, spanId: string): LiveSpan | undefined {
    for (const { traces } of this.ledgers()) {
      const span = traces.findSpan(traceId, spanId);
      if (span) return span;
    }
    return (
      this.recorder.find(traceId, spanId) ?? this.recent.find(traceId, spanId) ?? this.pinned.get(traceId + spanId)
    );
  }

  private isKnown(placeholder: LiveSpan, { round }: Branch): boolean {
    for (let above: LiveSpan | undefined = placeholder; above; above = above.parent) {
      // These can keep a subtree until their paths are final.
      if (isAwaited(above)) return above.thread === 0;
      if (above !== placeholder && isForeign(above)) this.link(above);
      if (above.flags & ORPHAN && isForeign(above)) return round < this.round;
    }
    return true;
  }
}

/** Whether the span, and all above it, are the main thread's own or have ended. Other copies go out of date. */
function isFinal(span: LiveSpan): boolean {
  for (let above: LiveSpan | undefined = span; above; above = above.parent) {
    if (above.flags & OPEN && above.thread !== 0) return false;
  }
  return true;
}
