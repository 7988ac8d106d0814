import { type CallNode, CallTree, type Site } from '#core';

/**
 * A copy of a tree that shares each node's figures with it, until something is added to that node. It takes a fraction
 * of the time and memory of `clone`, and never changes the original. But it is void once the original changes, so it
 * serves only for a write that is done in one go.
 */
export class BorrowedTree extends CallTree {
  private readonly borrowed = new Set<CallNode>();

  constructor(source: CallTree) {
    super();
    this.addAll(source.nodes, (node, parent) => {
      // Caps change these figures without asking for the node by `child`.
      if (node.hasCappedFigures) return this.add(parent, node);
      const copy = this.child(parent, node.name, node.site);
      this.borrowed.add(copy.share(node));
      return copy;
    });
    this.takeLimitsOf(source);
  }

  override child(parent: CallNode, name: string, site?: Site): CallNode {
    return this.own(super.child(parent, name, site));
  }

  override find(parent: CallNode, name: string, site: Site): CallNode | undefined {
    const node = super.find(parent, name, site);
    return node && this.own(node);
  }

  private own(node: CallNode): CallNode {
    return this.borrowed.delete(node) ? node.share(node.copy()) : node;
  }
}
