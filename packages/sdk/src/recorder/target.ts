import { type CallNode, type CallTree, type Counts, Measure, siteOf, WALL } from '#core';
import { ABANDONED, ANCHOR, DROPPED, ERROR, FLAT, HIDDEN, NO_LAP, ORPHAN, TRANSPARENT } from './flags.ts';
import type { Frame } from './frame.ts';

const NO_NODE = -1;
let lastId = 0;

function isOrphaned({ flags, parent }: Frame): boolean {
  return (flags & ORPHAN) !== 0 || (parent !== undefined && (parent.flags & (ANCHOR | ORPHAN)) === (ANCHOR | ORPHAN));
}

/** A tree that frames are added to, by the present labels of their ancestors: the graph, a copy of it, or a box. */
export class Target {
  readonly tree: CallTree;
  readonly counts: Counts;
  /** The frame that the tree's root stands for. */
  private readonly base: Frame | undefined;
  private readonly id = ++lastId;

  constructor(tree: CallTree, counts: Counts, base?: Frame) {
    this.tree = tree;
    this.counts = counts;
    this.base = base;
  }

  /** Where the frame's children go; undefined inside a dropped span. */
  nodeBelow(frame: Frame | undefined): CallNode | undefined {
    if (frame === this.base || frame === undefined) return this.tree.root;
    if (frame.targetId !== this.id) {
      if (this.knows(frame.parent)) this.findNode(frame);
      else this.findNodes(frame);
    }
    return frame.nodeIndex === NO_NODE ? undefined : this.tree.nodes[frame.nodeIndex];
  }

  /** The node of the frame's own lap; undefined if it has none. */
  nodeOf(frame: Frame): CallNode | undefined {
    const below = this.nodeBelow(frame);
    if (!below || frame.flags & (HIDDEN | ANCHOR | NO_LAP)) return undefined;
    const node = frame.flags & FLAT ? this.tree.child(this.tree.root, frame.label, frame.site) : below;
    if (frame.order < node.firstSeen) node.firstSeen = frame.order;
    node.addService(frame.service);
    node.addThread(frame.thread);
    return node;
  }

  addLap(frame: Frame, self: number): void {
    if (frame.flags & ABANDONED) {
      this.addUnfinished(frame, frame.duration, self);
      return;
    }
    const node = this.nodeOf(frame);
    if (!node) {
      if (!(frame.flags & (ANCHOR | NO_LAP))) this.counts[frame.nodeIndex === NO_NODE ? 'dropped' : 'hidden']++;
      return;
    }
    (node.wall ?? node.measureToAdd(WALL)).add(frame.duration, self, frame.traceId);
    if (frame.flags & ERROR) node.errors++;
    if (isOrphaned(frame)) node.orphans++;
    if (frame.values) this.addValues(frame, node);
  }

  addUnfinished(frame: Frame, soFarNs: number, self: number): void {
    const node = this.nodeOf(frame);
    if (!node) return;
    node.unfinished ??= new Measure();
    node.unfinished.add(soFarNs, self, frame.traceId);
  }

  addBox(frame: Frame, box: CallTree): void {
    const node = this.nodeBelow(frame);
    if (!node) {
      for (const { laps } of box.nodes) this.counts.dropped += laps;
      return;
    }
    if (frame.flags & ANCHOR && isOrphaned(frame)) {
      for (const top of box.root.children?.values() ?? []) if (!top.site.flat) top.orphans = top.laps;
    }
    this.tree.graft(node, box.root);
  }

  private addValues({ values = [], site, order, traceId }: Frame, node: CallNode): void {
    for (const { component, value, self, parts, child } of values) {
      const holder = child === undefined ? node : this.tree.child(node, child, siteOf(site, { call: 0, flat: false }));
      holder.firstSeen = Math.min(holder.firstSeen, order);
      const measure = holder.measureToAdd(component);
      measure.add(value, self, traceId);
      if (parts) measure.addParts(parts);
    }
  }

  private knows(frame: Frame | undefined): boolean {
    return frame === undefined || frame === this.base || frame.targetId === this.id;
  }

  /** A loop, because a chain of open frames may be thousands long. */
  private findNodes(frame: Frame): void {
    const chain: Frame[] = [];
    for (let above: Frame | undefined = frame; above && !this.knows(above); above = above.parent) chain.push(above);
    for (const link of chain.reverse()) this.findNode(link);
  }

  private findNode(frame: Frame): void {
    let node = frame.flags & DROPPED ? undefined : this.nodeBelow(frame.parent);
    if (node && !(frame.flags & TRANSPARENT)) {
      node = this.tree.child(node, frame.label, frame.site);
      if (frame.order < node.firstSeen) node.firstSeen = frame.order;
    }
    frame.targetId = this.id;
    frame.nodeIndex = node ? node.index : NO_NODE;
  }
}
