import { CallTree } from '../call-tree.ts';
import { addCounts, type Counts, zeroCounts } from '../counts.ts';
import type { FactSettings } from '../details/facts.ts';

/** What traces are settled into: the call tree, and the counts of what no node shows. */
export class Graph {
  tree: CallTree;
  counts: Counts = zeroCounts();
  readonly settings: FactSettings;

  constructor(maxNodes: number, { details, by }: FactSettings = { details: false, by: undefined }) {
    this.tree = new CallTree(maxNodes);
    this.settings = { details, by };
  }

  /** An independent copy. */
  clone(): Graph {
    return Object.assign(new Graph(0, this.settings), { tree: this.tree.clone(), counts: { ...this.counts } });
  }

  /** Hands over the contents, and starts afresh. */
  take(): Graph {
    const taken = new Graph(this.tree.maxNodes, this.settings);
    [taken.tree, this.tree] = [this.tree, taken.tree];
    [taken.counts, this.counts] = [this.counts, taken.counts];
    return taken;
  }

  /** Adds the other's contents, sharing nothing with it. */
  absorb(other: Graph): void {
    this.tree.addAll(other.tree.nodes).trim();
    addCounts(this.counts, other.counts);
  }
}
