import { CallNode } from './call-node.ts';
import { FIGURE_LIST, type FigureValues } from './figures/index.ts';
import { interned } from './label.ts';
import { sumOf } from './lists.ts';
import { isPlain, PLAIN_SITE, type Site, siteOf } from './site.ts';
import { leastUsed } from './trim.ts';

export const DEFAULT_MAX_NODES = 10_000;
/** The deepest level that has names. One `(other)` below it takes all deeper spans, so recursion on a tree is safe. */
export const MAX_LEVEL = 256;
export const OTHER_LABEL = '(other)';
const MIN_SLACK = 8;
/** By how much the figures may grow before they are measured against their caps again. */
const MAX_GROWTH = 8000;

/** A plain node's key is its name. Every other key starts with NUL, and so does not clash with one. */
function keyOf(name: string, site: Site): string {
  if (isPlain(site) && name.charCodeAt(0) !== 0) return name;
  const { rank, thread, call, flat, folded, by } = site;
  return `\0${rank} ${thread} ${call} ${flat ? 'f' : ''}${folded ? 'o' : ''} ${by ? `${by.attribute}=${by.value}` : ''}\0${name}`;
}

/**
 * Adds a node of another tree to this one, or leaves it out. `parent` is what it gave for the node's parent. It gives the
 * node that the children go under, or undefined to leave them out too.
 */
export type Placer = (node: CallNode, parent: CallNode) => CallNode | undefined;

/**
 * A call graph of bounded size.
 *
 * Every new path gets a node. Once there are a tenth more than `maxNodes`, `trim` folds the least used into their
 * parents' `(other)`. So a flood of names that carry ids cannot keep out a route that comes after it.
 */
export class CallTree {
  readonly root = new CallNode(undefined, '', PLAIN_SITE, 0);
  /** The root first, parents before their children, and siblings in their order. */
  nodes: CallNode[] = [this.root];
  /** May be changed, and then counts from the next `child` or `trim`. */
  maxNodes: number;
  /** The nodes that count against `maxNodes`: all but the root and each `(other)`. */
  namedNodes = 0;
  /** Told of each node whose figures `trim` is about to move into another. */
  onFold: ((node: CallNode, into: CallNode) => void) | undefined = undefined;
  /** About how much has been added since the figures were last held to their caps, as `Cap.size` counts. */
  growth = 0;
  /** For `segmentNode`: how many values each root has. It is counted again after a fold. */
  segmentCounts: Map<string, number> | undefined = undefined;
  private namedAfterTrim = 0;

  constructor(maxNodes = Number.POSITIVE_INFINITY) {
    this.maxNodes = maxNodes;
  }

  /** Where spans of this name under `parent` belong: its child, made if need be, or past a cap an `(other)`. */
  child(parent: CallNode, name: string, site: Site = PLAIN_SITE): CallNode {
    const key = site === PLAIN_SITE && name.charCodeAt(0) !== 0 ? name : keyOf(name, site);
    return parent.children?.get(key) ?? this.addChild(parent, name, site);
  }

  find(parent: CallNode, name: string, site: Site): CallNode | undefined {
    return parent.children?.get(keyOf(name, site));
  }

  addFigures(node: CallNode, figures: Partial<FigureValues>): CallNode {
    this.growth += node.absorb(figures);
    return node;
  }

  /** Adds the figures of another tree's node to its like under `parent`. A flat node goes to the top level. */
  add(parent: CallNode, source: CallNode, site = source.site, name = source.name): CallNode {
    return this.addFigures(this.child(site.flat ? this.root : parent, name, site), source);
  }

  /**
   * The one copier of trees. It adds nodes of another tree, which come parents first and stay unchanged, and yields
   * after each. Those whose parents are not among them go under `top`, and the figures of a tree's root into it. New
   * children follow the existing ones. Call `trim` next.
   */
  *addInSteps(nodes: Iterable<CallNode>, place?: Placer, top = this.root): Generator<void> {
    const homes = new Map<CallNode, CallNode | undefined>();
    for (const node of nodes) {
      if (!node.parent) {
        this.addFigures(top, node);
        continue;
      }
      const parent = homes.has(node.parent) ? homes.get(node.parent) : top;
      const home = parent && (place ? place(node, parent) : this.add(parent, node));
      if (node.children) homes.set(node, home);
      yield;
    }
  }

  /** As `addInSteps`, in one go. */
  addAll(nodes: Iterable<CallNode>, place?: Placer, top?: CallNode): this {
    for (const _ of this.addInSteps(nodes, place, top));
    return this;
  }

  /** An independent copy, which is trimmed when the original would be. */
  clone(): CallTree {
    const { maxNodes, namedAfterTrim, growth } = this;
    return Object.assign(new CallTree().addAll(this.nodes), { maxNodes, namedAfterTrim, growth });
  }

  /**
   * Holds the figures to their caps, and folds the least used paths if there are too many. Nodes that the caller holds
   * may then have left the tree. `spans` is how many have been settled into it since the last call.
   */
  trim(spans = 0): void {
    this.growth += spans;
    if (this.growth > MAX_GROWTH) this.capFigures();
    if (this.namedNodes <= this.maxNodes) return;
    const halfSlack = Math.ceil(this.slack / 2);
    if (this.namedNodes <= Math.max(this.maxNodes + halfSlack, this.namedAfterTrim) + halfSlack) return;
    this.fold(leastUsed(this.nodes, this.namedNodes - this.maxNodes - halfSlack, halfSlack));
    this.namedAfterTrim = this.namedNodes;
  }

  /** Every node but the root, in pre-order. */
  walk(): CallNode[] {
    return this.root.subtree().slice(1);
  }

  /**
   * Orders siblings by `firstSeen`, for builders that meet spans in another order than they started. Stable.
   * An `(other)` comes last.
   */
  sortByFirstSeen(): void {
    for (const node of this.nodes) {
      if (node.children && node.children.size > 1) {
        node.children = new Map([...node.children].sort(([, a], [, b]) => placeOf(a) - placeOf(b) || 0));
      }
    }
    this.setNodes(this.root.subtree());
  }

  private setNodes(nodes: CallNode[]): void {
    this.nodes = nodes;
    for (const [index, node] of nodes.entries()) node.index = index;
  }

  private capFigures(): void {
    this.growth = 0;
    for (const [name, { cap }] of FIGURE_LIST) {
      if (cap && sumOf(this.nodes, (node) => (node[name] ? cap.size(node[name]) : 0)) > cap.limit) cap.shrink(this);
    }
  }

  private addChild(parent: CallNode, name: string, site: Site): CallNode {
    if (parent.level > MAX_LEVEL) return parent;
    if (site.folded) {
      if (parent.site.folded && parent.parent?.site.folded) return parent;
    } else if (parent.level === MAX_LEVEL || !this.hasRoomFor(site)) {
      return this.otherUnder(parent, site);
    } else {
      this.namedNodes++;
    }
    const node = new CallNode(parent, interned(name), site, this.nodes.length);
    this.nodes.push(node);
    parent.children ??= new Map();
    parent.children.set(keyOf(node.name, site), node);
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
    return this.child(parent, OTHER_LABEL, siteOf(site, { call: 0, folded: true, by: undefined }));
  }

  /** Below `(other)`, a name keeps a row of its own if several of the folded paths have it. */
  private fold(chosen: Uint8Array): void {
    const leaving = this.nodes.filter(({ index }) => chosen[index]);
    const namesakes = new Map<string, number>();
    for (const { name, site, parent } of leaving) {
      if (!site.folded) this.namedNodes--;
      if (parent && chosen[parent.index]) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      else parent?.children?.delete(keyOf(name, site));
    }
    this.setNodes(this.nodes.filter(({ index }) => !chosen[index]));
    this.segmentCounts = undefined;

    this.addAll(leaving, (node, above) => {
      const { name, site, parent = this.root } = node;
      const isTop = above === this.root;
      const keepsName = !isTop && ((namesakes.get(name) ?? 0) > 1 || above.children?.has(keyOf(name, site)));
      const target = keepsName ? this.child(above, name, site) : this.otherUnder(isTop ? parent : above, site);
      this.onFold?.(node, target);
      return this.addFigures(target, node);
    });
  }
}

const placeOf = ({ site, firstSeen }: CallNode): number => (site.folded ? Number.POSITIVE_INFINITY : firstSeen);
