import { CallTree } from '../call-tree.ts';
import { addCounts, type Counts, zeroCounts } from '../counts.ts';

/** What traces are settled into: the call tree, and the counts of what no node shows. */
export class Graph {
  tree: CallTree;
  counts: Counts = zeroCounts();

  constructor(maxNodes: number) {
    this.tree = new CallTree(maxNodes);
  }

  /** An independent copy. */
  clone(): Graph {
    return Object.assign(new Graph(0), { tree: this.tree.clone(), counts: { ...this.counts } });
  }

  /** Hands over the contents, and starts afresh. */
  take(): Graph {
    const taken = new Graph(this.tree.maxNodes);
    [taken.tree, this.tree] = [this.tree, taken.tree];
    [taken.counts, this.counts] = [this.counts, taken.counts];
    return taken;
  }

  /** Adds the other's contents, sharing nothing with it. */
  absorb(other: Graph): void {
    this.tree.graft(this.tree.root, other.tree.root);
    this.tree.trim();
    addCounts(this.counts, other.counts);
  }
}
