import { type Graph, OPEN, OTHER_THREAD, UNFINISHED } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import { detachSubtree, Ledger, type LedgerHost } from '../recorder/ledger.ts';
import { createPlaceholder, type LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import type { Preview } from '../recorder/settler.ts';
import { timeSoFar } from '../recorder/timing.ts';
import type { Branches } from './branches.ts';
import { Header, lengthOf, sealOf, segmentOf, UNSEALED } from './header.ts';
import { Replay, type ReplayHost } from './replay.ts';
import { SlotReader } from './slots.ts';

/** About 500 spans. */
const BUSY_SLOTS = 8192;

/** The main thread's side of one worker's journal: a copy of the worker's ledger, which settles into our graph. */
export class Mirror implements LedgerHost, ReplayHost {
  readonly thread: number;
  readonly byThread: boolean;
  readonly graph: Graph;
  readonly hasOtherThreads = true;
  readonly header: Header;
  readonly buffers: SharedArrayBuffer[] = [];
  ledger: Ledger;
  /** The last segment was long, and took a while to replay. */
  isBusy = false;
  /**
   * Stands for the span that was active at `new Worker`, while that may yet adopt the worker's roots. A worker made
   * for one job belongs under the span that made it. A pool's worker outlives that span, and serves others. So the
   * span keeps the worker's roots only if none of them starts after it has ended.
   */
  bookmark: LiveSpan | undefined;
  private readonly recorder: Recorder;
  private readonly branches: Branches;
  private isOverdue = false;
  /** The parents of the traces that the worker has not settled, which may be forgotten by the time that it does. */
  private parents = new Map<string, LiveSpan>();

  constructor(thread: number, header: SharedArrayBuffer, recorder: Recorder, branches: Branches) {
    this.thread = thread;
    this.byThread = recorder.byThread;
    this.graph = recorder.graph;
    this.header = new Header(header);
    this.recorder = recorder;
    this.branches = branches;
    this.ledger = new Ledger(this.graph.tree.maxNodes, this, recorder.ledger.settler);
  }

  setBookmark(traceId: string, spanId: string, spawner: LiveSpan | undefined): void {
    this.bookmark = createPlaceholder(new LiveTrace(traceId), spanId, OTHER_THREAD | OPEN, spawner);
    this.bookmark.clockMs = clockMs();
  }

  /** Takes all that the worker has settled. `receive` delivers the announcements of new buffers. */
  collect(closesWindow: boolean, receive: () => void): void {
    const word = this.header.seal(Number(closesWindow));
    receive();
    this.reviewBookmark();
    if (sealOf(word) === UNSEALED && lengthOf(word) > 0) {
      this.isBusy = lengthOf(word) > BUSY_SLOTS;
      this.ledger = new Ledger(this.graph.tree.maxNodes, this, this.ledger.settler);
      new Replay(new SlotReader(this.buffers[segmentOf(word)], lengthOf(word)), this.ledger, this).run();
    }
    if (!closesWindow) return;
    this.ledger.closeWindow();
    if (this.isOverdue) this.releaseBookmarked();
    this.isOverdue = true;
  }

  /** Finds the parents that the worker's unsettled traces name. */
  linkParents(): void {
    const parents = new Map<string, LiveSpan>();
    for (const placeholder of this.ledger.traces.toArray().flatMap((trace) => this.branches.linkAll(trace))) {
      if (placeholder.parent) parents.set(placeholder.trace.id + placeholder.id, placeholder.parent);
    }
    this.parents = parents;
  }

  /** A parent that was found for a trace while the worker had not settled it. */
  earlierParent(traceId: string, spanId: string): LiveSpan | undefined {
    return this.parents.size > 0 ? this.parents.get(traceId + spanId) : undefined;
  }

  preview(copy: Graph, mode: Preview): void {
    this.ledger.preview(copy, mode);
    if (!this.bookmark?.subtree) return;
    const carrier = createPlaceholder(this.bookmark.trace, '', 0, this.bookmark);
    carrier.subtree = this.bookmark.subtree;
    this.ledger.settler.settle([carrier], copy, mode);
  }

  /** The worker has gone, and its journal has been collected. Its open spans stay unfinished, with their time until now. */
  close(): void {
    const nowMs = clockMs();
    for (const span of this.ledger.traces.toArray().flatMap(({ spans }) => spans.filter(({ flags }) => flags & OPEN))) {
      span.duration = timeSoFar(span, nowMs);
      span.flags |= UNFINISHED;
      this.ledger.end(span);
    }
    this.ledger.closeWindow();
    this.ledger.leaks.copyTo(this.graph.tree, nowMs);
    if (this.bookmark) this.bookmark.flags &= ~OPEN;
    this.releaseBookmarked();
  }

  /** The labels of a worker's open spans are those of its journal. */
  describe(): void {}

  handOver(spans: LiveSpan[]): void {
    this.branches.add(spans);
  }

  settled(spans: readonly LiveSpan[]): void {
    this.recorder.recent.add(spans);
  }

  private reviewBookmark(): void {
    const { bookmark } = this;
    if (!bookmark) return;
    this.branches.link(bookmark);
    const spawner = bookmark.parent;
    if (spawner && spawner.flags & OPEN) return;
    if (spawner && this.header.lastRootMs - CLOCK_ORIGIN_MS <= spawner.clockMs + spawner.duration / 1e6) return;
    bookmark.flags &= ~(OTHER_THREAD | OPEN);
    bookmark.parent = undefined;
    this.releaseBookmarked();
    this.bookmark = undefined;
  }

  private releaseBookmarked(): void {
    if (!this.bookmark?.subtree) return;
    const { trace, id, flags, parent } = this.bookmark;
    // A copy that is not open, since the spans must not come back to wait on the bookmark.
    const decided = createPlaceholder(trace, id, flags & OTHER_THREAD, parent);
    decided.subtree = detachSubtree(this.bookmark).subtree;
    this.branches.add([detachSubtree(decided)]);
  }
}
