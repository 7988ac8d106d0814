import { type CallTree, type CountName, OTHER_LABEL, PLAIN_SITE, siteOf } from '#core';
import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import { ABANDONED, OPEN, SELF_KNOWN } from '../recorder/flags.ts';
import type { Frame } from '../recorder/frame.ts';
import { addUnfinishedTally } from '../recorder/leaks.ts';
import type { Recorder } from '../recorder/recorder.ts';
import type { Anchors } from './anchors.ts';
import { FIRST_SLOT, NO_PARENT } from './entries.ts';
import { LogReader, type Replay } from './log-reader.ts';
import { Header, LAST_ROOT_MS, LEAKED_SPANS, LEAKED_START_SUM_MS } from './mailbox.ts';

/** Puts a worker's siblings after those of the main thread and of earlier workers, as timemory does. */
const ORDERS_A_THREAD = 2 ** 36;

/** The main thread's side of one worker's log: it takes entries, and replays them into the recorder's ledger. */
export class Mirror implements Replay {
  readonly thread: number;
  readonly header: Header;
  readonly buffers: SharedArrayBuffer[] = [];
  /** The span that was active at `new Worker`, for as long as it may adopt the worker's roots. */
  spawner: Frame | undefined;
  private readonly recorder: Recorder;
  private readonly anchors: Anchors;
  private readonly reader: LogReader;
  private strings: string[] = [];
  /** What the roots with no parent wait on until the spawner's claim is decided. */
  private bookmark: Frame | undefined;

  constructor(thread: number, header: SharedArrayBuffer, recorder: Recorder, anchors: Anchors) {
    this.thread = thread;
    this.header = new Header(header);
    this.recorder = recorder;
    this.anchors = anchors;
    this.reader = new LogReader(this, { thread, byThread: recorder.byThread, firstOrder: thread * ORDERS_A_THREAD });
  }

  /** Takes all that the worker has published. `receive` delivers the announcements of new buffers. */
  collect(receive: () => void): void {
    for (;;) {
      const { cursor } = this.header;
      receive();
      const buffer = this.buffers[cursor.generation & 1];
      if (!buffer) return;
      const position = Atomics.load(new Int32Array(buffer), 0);
      const entries = new Float64Array(buffer).slice(cursor.position, position);
      // If the cursor has not moved, neither has the generation, so the copy is sound.
      if (!this.header.move(cursor, { ...cursor, position })) continue;
      if (cursor.position === FIRST_SLOT) this.strings = [];
      this.reviewBookmark();
      this.reader.read(entries, this.strings, false);
      return;
    }
  }

  /**
   * A worker made for one job belongs under the span that made it. A pool's worker outlives that span, and serves
   * others. So the span keeps the worker's roots only if none of them starts after it has ended.
   */
  reviewBookmark(): void {
    const { spawner } = this;
    if (!spawner || spawner.flags & OPEN) return;
    if (this.header.figures[LAST_ROOT_MS] - CLOCK_ORIGIN_MS <= spawner.clockMs + spawner.duration / 1e6) return;
    this.spawner = undefined;
    if (this.bookmark) this.anchors.settle(this.bookmark, undefined);
    this.bookmark = undefined;
  }

  /** The worker has gone, and its log has been collected. Its open spans stay unfinished, with their time until now. */
  close(): void {
    const nowMs = clockMs();
    for (const frame of [...this.reader.open.values()].reverse()) {
      frame.duration = Math.max(0, Math.round((nowMs - frame.clockMs) * 1e6));
      frame.self = Math.max(0, frame.duration - frame.self);
      if (frame.parent && frame.parent.thread === this.thread && frame.parent.flags & OPEN)
        frame.parent.self += frame.duration;
      frame.flags |= ABANDONED | SELF_KNOWN;
      this.end(frame);
    }
    if (this.bookmark) this.anchors.settle(this.bookmark, this.spawner);
    this.copyLeaksTo(this.recorder.ledger.placer.graph.tree);
  }

  /** The log has forgotten the paths of the open spans that passed the worker's limit, so they go under `(other)`. */
  copyLeaksTo(tree: CallTree): void {
    const spans = this.header.figures[LEAKED_SPANS];
    if (spans === 0) return;
    const site = siteOf(PLAIN_SITE, { folded: true, thread: this.recorder.byThread ? this.thread : 0 });
    const clockSumMs = this.header.figures[LEAKED_START_SUM_MS] - spans * CLOCK_ORIGIN_MS;
    addUnfinishedTally(tree.child(tree.root, OTHER_LABEL, site), { spans, clockSumMs }, clockMs());
  }

  outside(parentKey: number): Frame | undefined {
    if (parentKey !== NO_PARENT) return this.anchors.parentFor(parentKey);
    if (this.spawner) this.bookmark ??= this.anchors.open(this.spawner);
    return this.bookmark;
  }

  earlier(order: number): Frame {
    throw new Error(`the log of worker ${this.thread} names span ${order}, which it never started`);
  }

  start(frame: Frame): void {
    this.recorder.ledger.start(frame);
  }

  end(frame: Frame): void {
    this.recorder.ledger.close(frame);
    this.recorder.ledger.place(frame);
  }

  graph(parent: Frame | undefined, tree: CallTree): void {
    this.recorder.ledger.placer.addTree(parent, tree);
  }

  count(name: CountName, by: number): void {
    this.recorder.count(name, by);
  }
}
