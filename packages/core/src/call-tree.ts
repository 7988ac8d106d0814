import { CallNode, isPlain, PLAIN_SITE, type Site, siteOf } from './call-node.ts';
import { capStacks, MAX_STACKS } from './functions/cap.ts';
import { capKeptTraces, MAX_KEPT_SPANS } from './kept-traces.ts';
import { interned } from './label.ts';
import { leastUsed } from './trim.ts';

export const DEFAULT_MAX_NODES = 10_000;
/** The deepest level that has names. One `(other)` below it takes all deeper spans, so recursion on a tree is safe. */
export const MAX_LEVEL = 256;
export const OTHER_LABEL = '(other)';
const MIN_SLACK = 8;

/** A plain node's key is its label. Every other key starts with NUL, and so does not clash with one. */
function keyOf(label: string, site: Site): string {
  if (isPlain(site) && label.charCodeAt(0) !== 0) return label;
  return `\0${site.rank} ${site.thread} ${site.call} ${site.flat ? 'f' : ''}${site.folded ? 'o' : ''} ${label}`;
}

/**
 * A call graph of bounded size.
 *
 * Every new path gets a node. Once there are a tenth more than `maxNodes`, `trim` folds the least used into their
 * parents' `(other)`. So a flood of names that carry ids cannot keep out a route that comes after it.
 */
export class CallTree {
  readonly root = new CallNode(undefined, '', PLAIN_SITE, 0);
  /** The root first, and parents before their children. */
  nodes: CallNode[] = [this.root];
  /** May be changed, and then counts from the next `child` or `trim`. */
  maxNodes: number;
  /** The nodes that count against `maxNodes`: all but the root and each `(other)`. */
  namedNodes = 0;
  /** Told of each node whose figures `trim` is about to move into another. */
  onFold: ((node: CallNode, into: CallNode) => void) | undefined = undefined;
  /** At least as many spans as the roots' kept traces have. Whoever adds a trace adds to it. */
  keptSpans = 0;
  /** The same, for the stacks of sampled functions. */
  stacks = 0;
  /** For `segmentNode`: how many values each root has. It is counted again after a fold. */
  segmentCounts: Map<string, number> | undefined = undefined;
  private namedAfterTrim = 0;

  constructor(maxNodes = Number.POSITIVE_INFINITY) {
    this.maxNodes = maxNodes;
  }

  /** Where spans of this label under `parent` belong: its child, made if need be, or past a cap an `(other)`. */
  child(parent: CallNode, label: string, site: Site = PLAIN_SITE): CallNode {
    const key = site === PLAIN_SITE && label.charCodeAt(0) !== 0 ? label : keyOf(label, site);
    return parent.children?.get(key) ?? this.addChild(parent, label, site);
  }

  find(parent: CallNode, label: string, site: Site): CallNode | undefined {
    return parent.children?.get(keyOf(label, site));
  }

  /**
   * Adds the subtrees below `source`, a node of another tree, under `target`. Flat nodes go to the top level.
   * New children follow the existing ones. Linear in the source's nodes; the source is unchanged. Call `trim` next.
   */
  graft(target: CallNode, source: CallNode, moveSite?: (site: Site) => Site, add = absorb): void {
    this.stacks += source.cpu?.size ?? 0;
    if (!source.parent) target.addCpu(source.cpu);
    if (!source.children) return;
    for (const child of source.children.values()) {
      const site = moveSite ? moveSite(child.site) : child.site;
      const node = this.child(site.flat ? this.root : target, child.label, site);
      add(node, child);
      for (const { spans } of child.kept?.list() ?? []) this.keptSpans += spans.length;
      this.graft(node, child, moveSite, add);
    }
  }

  /** Adds a whole tree, yielding after each node. It keeps the order of siblings only through `firstSeen`. */
  *absorbInSteps(source: CallTree): Generator<void> {
    const targets = [this.root];
    this.root.addCpu(source.root.cpu);
    for (const node of source.nodes) {
      this.stacks += node.cpu?.size ?? 0;
      if (!node.parent) continue;
      const target = this.child(targets[node.parent.index], node.label, node.site);
      target.absorb(node);
      targets.push(target);
      yield;
    }
    this.trim();
  }

  /** An independent copy in which each node keeps its index. */
  clone(): CallTree {
    const copy = new CallTree();
    Array.from(copy.absorbInSteps(this));
    copy.maxNodes = this.maxNodes;
    copy.namedAfterTrim = this.namedAfterTrim;
    return copy;
  }

  /** Folds the least used paths, if there are too many. Nodes that the caller holds may then have left the tree. */
  trim(): void {
    if (this.keptSpans > 2 * MAX_KEPT_SPANS) this.capKeptTraces();
    if (this.stacks > 2 * MAX_STACKS) this.stacks = capStacks(this.nodes);
    if (this.namedNodes <= this.maxNodes) return;
    const halfSlack = Math.ceil(this.slack / 2);
    if (this.namedNodes <= Math.max(this.maxNodes + halfSlack, this.namedAfterTrim) + halfSlack) return;
    this.fold(leastUsed(this.nodes, this.namedNodes - this.maxNodes - halfSlack, halfSlack));
    this.namedAfterTrim = this.namedNodes;
  }

  capKeptTraces(): void {
    this.keptSpans = capKeptTraces(this.root.children?.values() ?? []);
  }

  /** Every node but the root, in pre-order. */
  *walk(): Generator<CallNode> {
    const levels = this.root.children ? [this.root.children.values()] : [];
    while (levels.length > 0) {
      const { value: node } = levels[levels.length - 1].next();
      if (node) {
        yield node;
        if (node.children) levels.push(node.children.values());
      } else {
        levels.pop();
      }
    }
  }

  /**
   * Orders siblings by `firstSeen`, for builders that meet spans in another order than they started. Stable.
   * An `(other)` comes last.
   */
  sortByFirstSeen(): void {
    for (const node of this.nodes) {
      if (node.children && !inFirstSeenOrder(node.children)) {
        node.children = new Map([...node.children].sort(([, a], [, b]) => placeOf(a) - placeOf(b) || 0));
      }
    }
  }

  private addChild(parent: CallNode, label: string, site: Site): CallNode {
    if (parent.level > MAX_LEVEL) return parent;
    if (site.folded) {
      if (parent.site.folded && parent.parent?.site.folded) return parent;
    } else if (parent.level === MAX_LEVEL || !this.hasRoomFor(site)) {
      return this.otherUnder(parent, site);
    } else {
      this.namedNodes++;
    }
    const node = new CallNode(parent, interned(label), site, this.nodes.length);
    this.nodes.push(node);
    parent.children ??= new Map();
    parent.children.set(keyOf(node.label, site), node);
    return node;
  }

  private get slack(): number {
    return Math.max(MIN_SLACK, this.maxNodes / 10);
  }

  /** Between two calls of `trim`, a whole tree of the same cap has room. */
  private hasRoomFor(site: Site): boolean {
    return this.namedNodes < (site.call > 0 ? this.maxNodes : 2 * (this.maxNodes + this.slack));
  }

  private otherUnder(parent: CallNode, site: Site): CallNode {
    return this.child(parent, OTHER_LABEL, siteOf(site, { call: 0, folded: true }));
  }

  /** Below `(other)`, a label keeps a row of its own if several of the folded paths have it. */
  private fold(chosen: Uint8Array): void {
    const all = this.nodes;
    this.segmentCounts = undefined;
    const leaving = all.filter(({ index }) => chosen[index]);
    const namesakes = new Map<string, number>();
    for (const { label, site, parent } of leaving) {
      if (!site.folded) this.namedNodes--;
      if (parent && chosen[parent.index]) namesakes.set(label, (namesakes.get(label) ?? 0) + 1);
      else parent?.children?.delete(keyOf(label, site));
    }
    this.nodes = all.filter(({ index }) => !chosen[index]);
    for (const [index, node] of this.nodes.entries()) node.index = index;

    const targets = new Map<CallNode | undefined, CallNode>();
    for (const node of leaving) {
      const { label, site, parent = this.root } = node;
      const above = targets.get(parent);
      const keepsLabel = above && ((namesakes.get(label) ?? 0) > 1 || above.children?.has(keyOf(label, site)));
      const target = keepsLabel ? this.child(above, label, site) : this.otherUnder(above ?? parent, site);
      this.onFold?.(node, target);
      target.absorb(node);
      targets.set(node, target);
    }
  }
}

const absorb = (node: CallNode, source: CallNode): void => node.absorb(source);

const placeOf = ({ site, firstSeen }: CallNode): number => (site.folded ? Number.POSITIVE_INFINITY : firstSeen);

function inFirstSeenOrder(children: Map<string, CallNode>): boolean {
  let last = Number.NEGATIVE_INFINITY;
  for (const child of children.values()) {
    if (placeOf(child) < last) return false;
    last = placeOf(child);
  }
  return true;
}
