import { type CallNode, CallTree, Measure, zeroCounts } from '#core';
import type { Frame } from './frame.ts';
import { createStamp } from './stamp.ts';
import { Target } from './target.ts';

interface Tally {
  spans: number;
  clockSumMs: number;
}

/** Adds open spans of which only the number and the sum of the starts are known. Each is given the mean time. */
export function addUnfinishedTally(node: CallNode, { spans, clockSumMs }: Tally, nowMs: number): void {
  if (spans <= 0) return;
  const mean = Math.max(0, Math.round((nowMs - clockSumMs / spans) * 1e6));
  const laps = { count: spans, sum: mean * spans, min: mean, max: mean, m2: 0 };
  const measure = new Measure();
  measure.total.merge(laps);
  measure.self.merge(laps);
  node.unfinished ??= new Measure();
  node.unfinished.merge(measure);
}

/** The open spans that passed the limit, counted by path so that their frames can be collected. */
export class Leaks {
  private readonly target: Target;
  private readonly tallies = new Map<CallNode, Tally>();
  private readonly tallyOf = createStamp<Tally>();

  constructor(maxNodes: number) {
    this.target = new Target(new CallTree(maxNodes), zeroCounts());
  }

  add(frame: Frame): void {
    const node = this.target.nodeOf(frame);
    if (!node) return;
    const tally = this.tallies.get(node) ?? { spans: 0, clockSumMs: 0 };
    this.tallies.set(node, tally);
    this.tallyOf.set(frame, tally);
    tally.spans++;
    tally.clockSumMs += frame.clockMs;
  }

  /** The span has ended after all. */
  remove(frame: Frame): void {
    const tally = this.tallyOf.get(frame);
    if (!tally) return;
    tally.spans--;
    tally.clockSumMs -= frame.clockMs;
  }

  /** Adds the spans to a copy of the graph, as unfinished. */
  copyTo(tree: CallTree, nowMs: number): void {
    const counterpart = ({ parent, label, site, firstSeen }: CallNode): CallNode => {
      if (!parent) return tree.root;
      const node = tree.child(counterpart(parent), label, site);
      node.firstSeen = Math.min(node.firstSeen, firstSeen);
      return node;
    };
    for (const [node, tally] of this.tallies) {
      if (tally.spans === 0) continue;
      const copy = counterpart(node);
      copy.absorb(node);
      addUnfinishedTally(copy, tally, nowMs);
    }
  }
}
