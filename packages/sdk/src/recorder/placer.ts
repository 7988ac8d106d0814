import { CallTree, zeroCounts } from '#core';
import type { Cover } from './cover.ts';
import { ANCHOR, GIVEN, HOLDS, SELF_KNOWN } from './flags.ts';
import { createFrame, type Frame } from './frame.ts';
import { Target } from './target.ts';

/** Past this many, the frames that wait on one holder are aggregated into its box. */
const MAX_WAITING = 256;
/**
 * An ended root holds on until the next one ends, for children that are reported after the fact. Roots with given starts
 * may be replayed in any order, so this many of them hold on. Holding live ones as long costs a tenth a span, in cache misses.
 */
const HELD_GIVEN_ROOTS = 1024;

/**
 * Puts finished frames under their final paths.
 *
 * A span can be renamed until it ends, and servers do so for every request, so a frame's path is unknown while any
 * ancestor is open. A finished frame therefore waits on its nearest ancestor that `HOLDS`, and brings along those
 * that waited on it. When a root lets go, its whole list goes into the graph, parents first.
 */
export class Placer {
  graph: Target;
  /** The waiting frames and box nodes of all holders: the measure of the memory that is held. */
  weight = 0;
  /** Absent where every frame comes with its self time. */
  private readonly cover: Cover | undefined;
  private readonly heldRoots: Frame[] = [];

  constructor(maxNodes: number, cover?: Cover) {
    this.graph = new Target(new CallTree(maxNodes), zeroCounts());
    this.cover = cover;
  }

  /** The frame has ended, and has its final label. */
  end(frame: Frame): void {
    frame.targetId = 0;
    let holder = frame.parent;
    while (holder && !(holder.flags & HOLDS)) holder = holder.parent;
    if (holder) {
      this.wait(frame, holder);
    } else if (frame.parent) {
      this.commit(frame);
    } else {
      this.releaseRoots(frame.flags & GIVEN ? HELD_GIVEN_ROOTS - 1 : 0);
      this.heldRoots.push(frame);
    }
  }

  /** Commits the ended roots, so that the graph has every span whose path is final. */
  releaseRoots(keep = 0): void {
    while (this.heldRoots.length > keep) this.commit(this.heldRoots.shift() as Frame);
  }

  /** Moves what the holder holds into the graph, under the present labels. */
  flush(holder: Frame): void {
    this.weight -= holder.weight + (holder.box?.nodes.length ?? 0);
    if (holder.box) this.graph.addBox(holder, holder.box);
    holder.box = undefined;
    this.empty(holder, this.graph);
  }

  /** Adds what the holder holds to a copy of the graph, and changes nothing. */
  copy(holder: Frame, target: Target): void {
    if (holder.box) target.addBox(holder, holder.box);
    for (let frame = holder.firstWaiting; frame; frame = frame.nextWaiting) {
      target.addLap(
        frame,
        this.cover && !(frame.flags & SELF_KNOWN) ? this.cover.selfTime(frame, frame.duration) : frame.self,
      );
      if (frame.box) target.addBox(frame, frame.box);
    }
  }

  /** Aggregates the frames that wait on the holder into its box. */
  spill(holder: Frame): void {
    if (!holder.firstWaiting) return;
    this.weight -= holder.weight + (holder.box?.nodes.length ?? 0);
    holder.box ??= new CallTree(this.graph.tree.maxNodes);
    this.empty(holder, new Target(holder.box, this.graph.counts, holder));
    this.weight += holder.box.nodes.length;
  }

  /** Adds finished spans that were aggregated elsewhere, as children of `parent`. It takes over the tree. */
  addTree(parent: Frame | undefined, tree: CallTree): void {
    const carrier = createFrame(parent, 0, ANCHOR | SELF_KNOWN);
    carrier.box = tree;
    this.weight += tree.nodes.length;
    if (parent) this.end(carrier);
    else this.commit(carrier);
  }

  /** Frames remember their nodes, which is wrong for those found by names that may yet change. */
  forgetNodes(): void {
    this.graph = new Target(this.graph.tree, this.graph.counts);
  }

  /** Hands over the graph, and starts an empty one. */
  swap(): Target {
    const { graph } = this;
    this.graph = new Target(new CallTree(graph.tree.maxNodes), zeroCounts());
    return graph;
  }

  private wait(frame: Frame, holder: Frame): void {
    frame.flags &= ~HOLDS;
    frame.nextWaiting = frame.firstWaiting;
    if (holder.lastWaiting) holder.lastWaiting.nextWaiting = frame;
    else holder.firstWaiting = frame;
    holder.lastWaiting = frame.lastWaiting ?? frame;
    holder.weight += 1 + frame.weight + (frame.box ? frame.box.nodes.length : 0);
    frame.firstWaiting = undefined;
    frame.lastWaiting = undefined;
    frame.weight = 0;
    this.weight++;
    if (holder.weight > MAX_WAITING) this.spill(holder);
  }

  private commit(frame: Frame): void {
    frame.flags &= ~HOLDS;
    this.graph.addLap(frame, this.cover ? this.cover.settle(frame) : frame.self);
    this.flush(frame);
  }

  private empty(holder: Frame, target: Target): void {
    let frame = holder.firstWaiting;
    holder.firstWaiting = undefined;
    holder.lastWaiting = undefined;
    holder.weight = 0;
    while (frame) {
      const next = frame.nextWaiting;
      target.addLap(frame, this.cover ? this.cover.settle(frame) : frame.self);
      if (frame.box) target.addBox(frame, frame.box);
      frame.box = undefined;
      frame.nextWaiting = undefined;
      frame = next;
    }
  }
}
