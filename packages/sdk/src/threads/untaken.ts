import { CallTree } from '#core';
import { Graph } from '#core/engine';
import { shortenChains } from '../recorder/ledger.ts';
import type { LiveSpan } from '../recorder/live-span.ts';
import { isForeign, type Settler } from '../recorder/settler.ts';
import type { EntryWriter } from './entry-writer.ts';

/** The nodes that may wait for parents in other threads, while the main thread does not read. The rest are orphans. */
const MAX_BRANCH_NODES = 60_000;

/** What a worker has settled, beside its recorder's graph, since the main thread last sealed its journal. */
export class Untaken {
  readonly graph: Graph;
  private readonly settler: Settler;
  /** Finished spans whose parent is not in this thread. Mostly the main thread replays them before they are needed. */
  private readonly branches: LiveSpan[][] = [];
  /** Those that have been in a checkpoint, aggregated by parent. */
  private readonly subtrees = new Map<string, { traceId: string; spanId: string; tree: CallTree }>();
  private nodes = 0;

  constructor(settler: Settler, { tree, settings }: Graph) {
    this.settler = settler;
    this.graph = new Graph(tree.maxNodes, settings);
  }

  addBranch(spans: LiveSpan[]): void {
    this.branches.push(spans);
  }

  clear(): void {
    for (const spans of this.branches.splice(0)) shortenChains(spans);
    this.subtrees.clear();
    this.nodes = 0;
    this.graph.take();
  }

  writeTo(writer: EntryWriter): void {
    for (const spans of this.branches.splice(0)) {
      const loaded = this.settler.settle(spans, this.graph, { awaitOtherThreads: this.nodes < MAX_BRANCH_NODES });
      for (const span of loaded ?? []) if (isForeign(span)) this.keepSubtree(span);
      shortenChains(spans);
    }
    writer.graph(this.graph);
    for (const { traceId, spanId, tree } of this.subtrees.values()) writer.branch(traceId, spanId, tree);
  }

  private keepSubtree(placeholder: LiveSpan): void {
    const { subtree, trace, id } = placeholder;
    if (!subtree) return;
    placeholder.subtree = undefined;
    const kept = this.subtrees.get(trace.id + id) ?? {
      traceId: trace.id,
      spanId: id,
      tree: new CallTree(subtree.maxNodes),
    };
    this.subtrees.set(trace.id + id, kept);
    this.nodes -= kept.tree.nodes.length - 1;
    kept.tree.addAll(subtree.nodes).trim();
    this.nodes += kept.tree.nodes.length - 1;
  }
}
