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

  add({ wall, errors }: CallNode): void {
    if (!wall) return;
    this.calls += wall.total.count;
    this.errors += errors;
    this.totalNs += wall.total.sum;
    this.selfNs += wall.self.sum;
    wall.countInto(this.buckets, BOUNDS_NS);
  }

  copy(): Totals {
    return Object.assign(new Totals(), this, { buckets: [...this.buckets] });
  }
}

/**
 * Totals by path, over all the graphs that a recorder has held. A path keeps the series that it first got, its own or
 * the overflow's, and a graph's figures only grow, so no total ever falls.
 */
export class PathSeries {
  private readonly maxSeries: number;
  /** Of the graphs that the recorder has given up, at a reset or the end of a window. */
  private readonly retired = new Map<string, Totals>();

  constructor(maxSeries: number) {
    this.maxSeries = maxSeries;
  }

  *retireInSteps(tree: CallTree): Generator<void> {
    for (const [series, node] of this.seriesOf(tree)) {
      this.retired.get(series)?.add(node);
      yield;
    }
  }

  totalsWith(current: CallTree): Map<string, Totals> {
    const nodes = [...this.seriesOf(current)];
    const totals = new Map(Array.from(this.retired, ([series, retired]) => [series, retired.copy()]));
    for (const [series, node] of nodes) totals.get(series)?.add(node);
    return totals;
  }

  private *seriesOf(tree: CallTree): Generator<[string, CallNode]> {
    const paths = [''];
    for (const node of tree.nodes) {
      if (!node.parent) continue;
      const label = formatPath([node.label]);
      const path = node.level === 1 ? label : `${paths[node.parent.index]} > ${label}`;
      paths.push(path);
      if (node.wall) yield [this.admit(path), node];
    }
  }

  private admit(path: string): string {
    const named = this.retired.size - (this.retired.has(OTHER_LABEL) ? 1 : 0);
    const series = this.retired.has(path) || named < this.maxSeries ? path : OTHER_LABEL;
    if (!this.retired.has(series)) this.retired.set(series, new Totals());
    return series;
  }
}
