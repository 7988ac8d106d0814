import type { CallTree, CountName } from '#core';
import { ANCHOR, HOLDS, OPEN, TRACKED } from '../recorder/flags.ts';
import { createFrame, type Frame } from '../recorder/frame.ts';
import { RECENT_FRAMES_FOR_WORKERS } from '../recorder/open-frames.ts';
import { Placer } from '../recorder/placer.ts';
import type { Checkpoint } from './checkpoint.ts';
import { NO_PARENT } from './entries.ts';
import { LogReader, type Replay } from './log-reader.ts';

/** A digest that stands for every parent past the number that the main thread could still find. */
const LOST_KEY = 1;

/** Aggregates a stretch of a log by replaying it. */
export class Compaction implements Replay, Checkpoint {
  readonly placer: Placer;
  readonly inheritedEnds: Frame[] = [];
  private readonly reader = new LogReader(this, { thread: 0, byThread: false, firstOrder: 0 });
  private readonly anchors = new Map<number, Frame>();
  private readonly inherited = new Set<Frame>();

  constructor(slots: Float64Array, strings: string[], maxNodes: number) {
    this.placer = new Placer(maxNodes);
    this.reader.read(slots, strings, true);
  }

  get started(): Frame[] {
    return [...this.reader.open.values()].filter((frame) => !this.inherited.has(frame));
  }

  get holders(): [reference: number, holder: Frame][] {
    return [
      ...this.reader.open,
      ...this.inheritedEnds.map((frame): [number, Frame] => [frame.order, frame]),
      ...Array.from(this.anchors, ([key, anchor]): [number, Frame] => [-key, anchor]),
    ];
  }

  outside(parentKey: number): Frame | undefined {
    if (parentKey === NO_PARENT) return undefined;
    const key = this.anchors.size < RECENT_FRAMES_FOR_WORKERS || this.anchors.has(parentKey) ? parentKey : LOST_KEY;
    const anchor = this.anchors.get(key) ?? createFrame(undefined, 0, ANCHOR | HOLDS);
    this.anchors.set(key, anchor);
    return anchor;
  }

  earlier(order: number): Frame {
    const frame = createFrame(undefined, order, TRACKED | HOLDS);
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
}
