import { CallTree, zeroCounts } from '#core';
import { ANCHOR, Frame, HOLDS, SELF_KNOWN } from './frame.ts';
import { Target } from './target.ts';

/** Past this many, the frames that wait on one holder are aggregated into its box. */
const MAX_WAITING = 256;
/** An ended root holds on until this many more have ended, for children that are reported after the fact. */
const HELD_ROOTS = 64;

/** An ended frame's self time. With `final`, the frame is being placed for good. */
export type SelfTime = (frame: Frame, final: boolean) => number;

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
  private readonly selfTime: SelfTime;
  private readonly heldRoots: (Frame | undefined)[] = new Array(HELD_ROOTS).fill(undefined);
  private nextRoot = 0;

  constructor(maxNodes: number, selfTime: SelfTime) {
    this.graph = new Target(new CallTree(maxNodes), zeroCounts());
    this.selfTime = selfTime;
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
      const displaced = this.heldRoots[this.nextRoot];
      this.heldRoots[this.nextRoot] = frame;
      this.nextRoot = (this.nextRoot + 1) % HELD_ROOTS;
      if (displaced) this.commit(displaced);
    }
  }

  /** Commits the ended roots, so that the graph has every span whose path is final. */
  releaseRoots(): void {
    for (let i = 0; i < HELD_ROOTS; i++) {
      const slot = (this.nextRoot + i) % HELD_ROOTS;
      const root = this.heldRoots[slot];
      this.heldRoots[slot] = undefined;
      if (root) this.commit(root);
    }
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
      target.addLap(frame, this.selfOf(frame, false));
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
    const carrier = new Frame(parent, 0, ANCHOR | SELF_KNOWN);
    carrier.box = tree;
    this.weight += tree.nodes.length;
    if (parent) this.end(carrier);
    else this.commit(carrier);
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
    this.graph.addLap(frame, this.selfOf(frame, true));
    this.flush(frame);
  }

  private empty(holder: Frame, target: Target): void {
    let frame = holder.firstWaiting;
    holder.firstWaiting = undefined;
    holder.lastWaiting = undefined;
    holder.weight = 0;
    while (frame) {
      const next = frame.nextWaiting;
      target.addLap(frame, this.selfOf(frame, true));
      if (frame.box) target.addBox(frame, frame.box);
      frame.box = undefined;
      frame.nextWaiting = undefined;
      frame = next;
    }
  }

  private selfOf(frame: Frame, final: boolean): number {
    return frame.flags & SELF_KNOWN ? frame.self : this.selfTime(frame, final);
  }
}
