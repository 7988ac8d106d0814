import { CallNode, CallTree, KeptTraces, type Site } from '#core';

function copyOfKept(kept: KeptTraces): KeptTraces {
  const copy = new KeptTraces();
  copy.merge(kept);
  return copy;
}

/**
 * A copy of a tree that shares each node's figures with it, until something is added to that node. It takes a fraction
 * of the time and memory of `clone`, and never changes the original. But it is void once the original changes, so it
 * serves only for a write that is done in one go.
 */
export class BorrowedTree extends CallTree {
  private readonly owned = new Set<CallNode>();

  constructor(source: CallTree) {
    super();
    const { root, nodes } = this;
    Object.assign(this, source, { root, nodes, onFold: undefined, segmentCounts: undefined, keptSpans: 0 });
    root.addCpu(source.root.cpu);
    for (const node of source.nodes) {
      if (!node.parent) continue;
      const parent = nodes[node.parent.index];
      const copy = Object.assign(new CallNode(parent, node.label, node.site, node.index), node, { parent });
      // The caps on details, stacks and kept traces change a node without asking for it by `child`.
      if (node.details || node.cpu) this.own(copy);
      else if (node.kept) copy.kept = copyOfKept(node.kept);
      nodes.push(copy);
    }
    for (const { index, children } of source.nodes) {
      if (!children) continue;
      const copies = new Map<string, CallNode>();
      for (const [key, child] of children) copies.set(key, nodes[child.index]);
      nodes[index].children = copies;
    }
  }

  override child(parent: CallNode, label: string, site?: Site): CallNode {
    return this.own(super.child(parent, label, site));
  }

  override find(parent: CallNode, label: string, site: Site): CallNode | undefined {
    const node = super.find(parent, label, site);
    return node && this.own(node);
  }

  private own(node: CallNode): CallNode {
    if (this.owned.has(node)) return node;
    this.owned.add(node);
    const { parent, level, index, children } = node;
    return Object.assign(node, node.copy(), { parent, level, index, children });
  }
}
