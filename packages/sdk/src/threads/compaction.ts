import { type CallTree, COUNT_NAMES, type CountName } from '#core';
import { ANCHOR, Frame, HOLDS, NO_LAP, OPEN, TRACKED } from '../recorder/frame.ts';
import { RECENT_FRAMES_FOR_WORKERS } from '../recorder/open-frames.ts';
import { Placer } from '../recorder/placer.ts';
import { NO_PARENT } from './entries.ts';
import { LogReader, type Replay } from './log-reader.ts';
import type { LogWriter } from './log-writer.ts';

/** A digest that stands for every parent past the number that the main thread could still find. */
const LOST_KEY = 1;

/**
 * Aggregates a stretch of a log into a shorter one with the same meaning: graphs in place of finished spans.
 * A frame that started before the stretch is the main thread's business, so it is held open here, and its END is kept.
 */
export class Compaction implements Replay {
  private readonly reader = new LogReader(this, { thread: 0, byThread: false, firstOrder: 0 });
  private readonly placer: Placer;
  private readonly anchors = new Map<number, Frame>();
  private readonly inherited = new Set<Frame>();
  private readonly inheritedEnds: Frame[] = [];

  constructor(slots: Float64Array, strings: string[], maxNodes: number) {
    this.placer = new Placer(maxNodes, (frame) => frame.self);
    this.reader.read(slots, strings, true);
    this.placer.releaseRoots();
    for (const [, holder] of this.holders()) this.placer.spill(holder);
  }

  /** May be called again with a larger segment. */
  writeTo(writer: LogWriter): void {
    for (const frame of this.reader.open.values()) if (!this.inherited.has(frame)) writer.start(frame);
    const { tree, counts } = this.placer.graph;
    if (tree.nodes.length > 1) writer.graph(NO_PARENT, tree);
    for (const [reference, { box }] of this.holders()) if (box) writer.graph(reference, box);
    for (const frame of this.inheritedEnds) {
      if (frame.flags & NO_LAP) writer.forget(frame);
      else writer.end(frame);
    }
    for (const name of COUNT_NAMES) if (counts[name] > 0) writer.count(name, counts[name]);
  }

  outside(parentKey: number): Frame | undefined {
    if (parentKey === NO_PARENT) return undefined;
    const key = this.anchors.size < RECENT_FRAMES_FOR_WORKERS || this.anchors.has(parentKey) ? parentKey : LOST_KEY;
    const anchor = this.anchors.get(key) ?? new Frame(undefined, 0, ANCHOR | HOLDS);
    this.anchors.set(key, anchor);
    return anchor;
  }

  earlier(order: number): Frame {
    const frame = new Frame(undefined, order, TRACKED | HOLDS);
    this.inherited.add(frame);
    return frame;
  }

  start(frame: Frame): void {
    frame.flags |= TRACKED;
  }

  end(frame: Frame): void {
    if (this.inherited.size > 0 && this.inherited.has(frame)) {
      this.inheritedEnds.push(frame);
    } else {
      frame.flags &= ~(OPEN | TRACKED);
      this.placer.end(frame);
    }
  }

  graph(parent: Frame | undefined, tree: CallTree): void {
    this.placer.addTree(parent, tree);
  }

  count(name: CountName, by: number): void {
    this.placer.graph.counts[name] += by;
  }

  private *holders(): Generator<[reference: number, holder: Frame]> {
    yield* this.reader.open;
    for (const frame of this.inheritedEnds) yield [frame.order, frame];
    for (const [key, anchor] of this.anchors) yield [-key, anchor];
  }
}
