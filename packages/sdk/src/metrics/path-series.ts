import { type CallNode, type CallTree, formatPath, OTHER_LABEL } from '#core';

/** The upper bounds of the latency histogram, in seconds. Half of real spans last under a millisecond. */
export const BOUNDS_S = [
  0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30,
];
const BOUNDS_NS = BOUNDS_S.map((seconds) => Math.round(seconds * 1e9));

export class Totals {
  calls = 0;
  errors = 0;
  totalNs = 0;
  selfNs = 0;
  readonly buckets: number[] = new Array(BOUNDS_S.length + 1).fill(0);

  static of({ wall, errors }: CallNode): Totals {
    const totals = new Totals();
    totals.calls = wall?.total.count ?? 0;
    totals.errors = errors;
    totals.totalNs = wall?.total.sum ?? 0;
    totals.selfNs = wall?.self.sum ?? 0;
    wall?.countInto(totals.buckets, BOUNDS_NS);
    return totals;
  }

  since(earlier: Totals): Totals {
    return new Totals().combine(this, plus).combine(earlier, minus);
  }

  /** Sets each figure from its own value and the other's. */
  combine(other: Totals, operation: (ours: number, theirs: number) => number): this {
    for (const name of FIGURES) this[name] = operation(this[name], other[name]);
    for (const [i, count] of other.buckets.entries()) this.buckets[i] = operation(this.buckets[i], count);
    return this;
  }
}

const FIGURES = ['calls', 'errors', 'totalNs', 'selfNs'] as const;
const plus = (a: number, b: number): number => a + b;
const minus = (a: number, b: number): number => a - b;

/** The nodes that have finished spans, with their paths as text. */
export function* pathsOf(tree: CallTree): Generator<[string, CallNode]> {
  // Not by index: the writer of a window may sort the tree between two steps.
  const paths = new Map<CallNode, string>();
  for (const node of tree.nodes) {
    if (!node.parent) continue;
    const label = formatPath([node.label]);
    const path = node.level === 1 ? label : `${paths.get(node.parent)} > ${label}`;
    if (node.children) paths.set(node, path);
    if (node.wall) yield [path, node];
  }
}

/**
 * Totals by path, over all the graphs that a recorder has held. A path keeps the series that it first got, its own or
 * the overflow's, and a call stays in the series that first reported it. So no total ever falls.
 */
export class PathSeries {
  private readonly maxSeries: number;
  /** What to add to the present graph: those given up at a reset or the end of a window, and what `keep` has moved. */
  private readonly offsets = new Map<string, Totals>();
  private readonly highest = new Map<string, Totals>();

  constructor(maxSeries: number) {
    this.maxSeries = maxSeries;
  }

  *retireInSteps(tree: CallTree): Generator<void> {
    for (const [path, node] of pathsOf(tree)) {
      this.offsetOf(path).combine(Totals.of(node), plus);
      yield;
    }
  }

  /** The node's figures have gone from one path to another in the graph. They stay in the series that may have had them. */
  keep(from: string, to: string, node: CallNode): void {
    if (!this.offsets.has(from) && !this.isFull) return;
    const totals = Totals.of(node);
    this.offsetOf(from).combine(totals, plus);
    this.offsetOf(to).combine(totals, minus);
  }

  totalsWith(trees: readonly CallTree[]): Map<string, Totals> {
    const present = new Map<Totals, Totals>();
    for (const [path, node] of trees.flatMap((tree) => [...pathsOf(tree)])) {
      const offset = this.offsetOf(path);
      present.set(offset, Totals.of(node).combine(present.get(offset) ?? new Totals(), plus));
    }
    for (const [series, offset] of this.offsets) {
      const totals = (present.get(offset) ?? new Totals()).combine(offset, plus);
      // A child that is reported after the fact lowers its parent's self time.
      this.highest.set(series, totals.combine(this.highest.get(series) ?? new Totals(), Math.max));
    }
    return this.highest;
  }

  private get isFull(): boolean {
    return this.offsets.size - (this.offsets.has(OTHER_LABEL) ? 1 : 0) >= this.maxSeries;
  }

  private offsetOf(path: string): Totals {
    const series = this.offsets.has(path) || !this.isFull ? path : OTHER_LABEL;
    const offset = this.offsets.get(series) ?? new Totals();
    this.offsets.set(series, offset);
    return offset;
  }
}
