import { addCounts, CallTree, zeroCounts } from '#core';
import type { Frame } from '../recorder/frame.ts';
import type { Ledger } from '../recorder/ledger.ts';
import type { Target } from '../recorder/target.ts';
import type { Checkpoint } from './checkpoint.ts';

/**
 * The worker's own ledger, as the aggregate of its log since the last `restart`. While that holds, a full segment is
 * replaced at the price of writing the graph out, and no span is aggregated twice.
 */
export class LiveStretch {
  /** False once the ledger has placed a span otherwise than the main thread would. */
  matchesLog = true;
  private readonly ledger: Ledger;
  private lastInherited = 0;
  private readonly inheritedEnds: Frame[] = [];
  /** The earlier stretches, for the worker's own snapshots. */
  private history: Pick<Target, 'tree' | 'counts'> | undefined;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  place(frame: Frame): void {
    if (this.matchesLog && frame.order <= this.lastInherited) this.inheritedEnds.push(frame);
    else this.ledger.place(frame);
  }

  diverge(): void {
    this.matchesLog = false;
    for (const frame of this.inheritedEnds.splice(0)) this.ledger.place(frame);
  }

  checkpoint(): Checkpoint {
    const open = [...this.ledger.open];
    return {
      placer: this.ledger.placer,
      started: open.filter(({ order }) => order > this.lastInherited),
      holders: [...open, ...this.inheritedEnds].map((frame) => [frame.order, frame]),
      inheritedEnds: this.inheritedEnds,
    };
  }

  /** Empties the ledger of finished spans, and begins a stretch after the frame of this order. */
  restart(lastOrder: number): void {
    this.diverge();
    this.ledger.settle(Number.POSITIVE_INFINITY);
    const { tree, counts } = this.ledger.placer.swap();
    this.history ??= { tree: new CallTree(tree.maxNodes), counts: zeroCounts() };
    this.history.tree.graft(this.history.tree.root, tree.root);
    addCounts(this.history.counts, counts);
    this.lastInherited = lastOrder;
    this.matchesLog = true;
  }

  copyHistoryTo({ tree, counts }: Target, forget: boolean): void {
    if (!this.history) return;
    tree.graft(tree.root, this.history.tree.root);
    addCounts(counts, this.history.counts);
    if (forget) this.history = undefined;
  }
}
