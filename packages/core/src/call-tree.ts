import { CallNode, isPlain, PLAIN_SITE, type Site, siteOf } from './call-node.ts';
import { detached } from './label.ts';

export const DEFAULT_MAX_NODES = 10_000;
/** The deepest level that has names. One `(other)` below it takes all deeper spans, so recursion on a tree is safe. */
export const MAX_LEVEL = 256;
export const OTHER_LABEL = '(other)';
const MIN_RESERVE = 8;

/** A plain node's key is its label. Every other key starts with NUL, and so does not clash with one. */
function keyOf(label: string, site: Site): string {
  if ((site === PLAIN_SITE || isPlain(site)) && label.charCodeAt(0) !== 0) return label;
  return `\0${site.rank} ${site.thread} ${site.call} ${site.flat ? 'f' : ''}${site.folded ? 'o' : ''} ${label}`;
}

/**
 * A call graph of bounded size.
 *
 * Up to `maxNodes`, every path gets a node. Past it a new path folds into its parent's `(other)`, except that a reserve
 * of a tenth more stays open to the quiet parts of the tree: a parent may draw on it while it, and each span above it,
 * has fewer children than the reserve has room left. So the parent that filled the tree gets none of it.
 */
export class CallTree {
  readonly root = new CallNode(undefined, '', PLAIN_SITE, 0);
  /** The root first, and parents before their children. */
  readonly nodes: CallNode[] = [this.root];
  /** May be changed: it only decides on paths that are not in the tree yet. */
  maxNodes: number;
  /** The nodes that count against `maxNodes`: all but the root and each `(other)`. */
  namedNodes = 0;

  constructor(maxNodes = Number.POSITIVE_INFINITY) {
    this.maxNodes = maxNodes;
  }

  /** Where spans of this label under `parent` belong: its child, made if need be, or past a cap an `(other)`. */
  child(parent: CallNode, label: string, site: Site = PLAIN_SITE): CallNode {
    return parent.children?.get(keyOf(label, site)) ?? this.addChild(parent, label, site);
  }

  /**
   * Adds the subtrees below `source`, a node of another tree, under `target`. Flat nodes go to the top level.
   * New children follow the existing ones. Linear in the source's nodes; the source is unchanged.
   */
  graft(target: CallNode, source: CallNode, moveSite?: (site: Site) => Site): void {
    if (!source.children) return;
    for (const child of source.children.values()) {
      const site = moveSite ? moveSite(child.site) : child.site;
      const node = this.child(site.flat ? this.root : target, child.label, site);
      node.absorb(child);
      this.graft(node, child, moveSite);
    }
  }

  /** Adds a whole tree, yielding after each node. It keeps the order of siblings only through `firstSeen`. */
  *absorbInSteps(source: CallTree): Generator<void> {
    const targets = [this.root];
    for (const node of source.nodes) {
      if (!node.parent) continue;
      const target = this.child(targets[node.parent.index], node.label, node.site);
      target.absorb(node);
      targets.push(target);
      yield;
    }
  }

  /** An independent copy in which each node keeps its index. */
  clone(): CallTree {
    const copy = new CallTree();
    Array.from(copy.absorbInSteps(this));
    copy.maxNodes = this.maxNodes;
    return copy;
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

  /** Orders siblings by `firstSeen`, for builders that meet spans in another order than they started. Stable. */
  sortByFirstSeen(): void {
    for (const node of this.nodes) {
      if (node.children && !inFirstSeenOrder(node.children)) {
        node.children = new Map([...node.children].sort(([, a], [, b]) => a.firstSeen - b.firstSeen || 0));
      }
    }
  }

  private addChild(parent: CallNode, label: string, site: Site): CallNode {
    if (parent.level > MAX_LEVEL) return parent;
    if (site.folded) {
      if (parent.site.folded && parent.parent?.site.folded) return parent;
    } else if (parent.level === MAX_LEVEL || !this.hasRoomUnder(parent)) {
      return this.child(parent, OTHER_LABEL, siteOf(site, { call: 0, folded: true }));
    } else {
      this.namedNodes++;
    }
    const node = new CallNode(parent, detached(label), site, this.nodes.length);
    this.nodes.push(node);
    parent.children ??= new Map();
    parent.children.set(keyOf(node.label, site), node);
    return node;
  }

  private hasRoomUnder(parent: CallNode): boolean {
    if (this.namedNodes < this.maxNodes) return true;
    const room = this.maxNodes + Math.max(MIN_RESERVE, this.maxNodes / 10) - this.namedNodes;
    let node: CallNode | undefined = parent;
    do {
      if ((node.children?.size ?? 0) >= room) return false;
      node = node.parent;
    } while (node?.parent);
    return true;
  }
}

function inFirstSeenOrder(children: Map<string, CallNode>): boolean {
  let last = Number.NEGATIVE_INFINITY;
  for (const { firstSeen } of children.values()) {
    if (firstSeen < last) return false;
    last = firstSeen;
  }
  return true;
}
