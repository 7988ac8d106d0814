import type { ComponentInfo } from '#core';
import { type Graph, OPEN, OTHER_THREAD, UNFINISHED } from '#core/engine';
import type { Link } from '#core/rows';
import { RowReader } from '#formats/rows';
import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import { Ledger } from '../recorder/ledger.ts';
import { createCarrier, createPlaceholder, type LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { type Preview, settle } from '../recorder/settle.ts';
import { timeSoFar } from '../recorder/timing.ts';
import type { Branches } from './branches.ts';
import type { LogMessage } from './channel.ts';
import { Header, lengthOf, sealOf, segmentOf, UNSEALED } from './header.ts';
import { type ReplayHost, replay } from './log-format.ts';

/** The main thread's side of one worker's log: a copy of the worker's ledger, which settles into our graph. */
export class Mirror implements ReplayHost {
  readonly thread: number;
  readonly byThread: boolean;
  readonly graph: Graph;
  readonly recent: Recorder['recent'];
  readonly branches: Branches;
  readonly declare: (component: ComponentInfo) => void;
  readonly header: Header;
  segments: readonly SharedArrayBuffer[] = [];
  ledger: Ledger;
  /**
   * Stands for the span that was active at `new Worker`, while that may yet adopt the worker's roots. A worker made
   * for one job belongs under the span that made it. A pool's worker outlives that span, and serves others. So the
   * span keeps the worker's roots only if none of them starts after it has ended.
   */
  bookmark: LiveSpan | undefined;
  private hasSeenWindowEnd = false;

  constructor({ thread, header }: LogMessage, { byThread, graph, components }: Recorder, branches: Branches) {
    this.thread = thread;
    this.byThread = byThread;
    this.graph = graph;
    this.recent = branches.recent;
    this.branches = branches;
    this.declare = (component) => components.declare(component);
    this.header = new Header(header);
    this.ledger = new Ledger(this);
  }

  setBookmark({ traceId, spanId }: Link, spawner: LiveSpan | undefined): void {
    this.bookmark = createPlaceholder(new LiveTrace(traceId), spanId, OTHER_THREAD | OPEN, spawner);
    this.bookmark.clockMs = clockMs();
  }

  /** Takes all that the worker has settled. `receive` delivers the messages that bring new segments. */
  collect(closesWindow: boolean, receive: () => void): void {
    const word = this.header.seal(Number(closesWindow));
    receive();
    this.reviewBookmark();
    if (sealOf(word) === UNSEALED && lengthOf(word) > 0) {
      this.ledger = replay(new RowReader(this.segments[segmentOf(word)], lengthOf(word)), this);
    }
    if (!closesWindow) return;
    this.ledger.closeWindow();
    if (this.hasSeenWindowEnd) this.releaseBookmarked();
    this.hasSeenWindowEnd = true;
  }

  preview(copy: Graph, mode: Preview): void {
    this.ledger.preview(copy, mode);
    if (this.bookmark?.subtree) settle([createCarrier(this.bookmark, this.bookmark.subtree)], copy, mode);
  }

  /** The worker has gone, and its log has been collected. Its open spans stay unfinished, with their time until now. */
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
    const { trace, id, flags, parent, subtree } = this.bookmark;
    this.bookmark.subtree = undefined;
    // A copy that is not open, since the spans must not come back to wait on the bookmark.
    this.branches.add([createCarrier(createPlaceholder(trace, id, flags & OTHER_THREAD, parent), subtree)]);
  }
}
