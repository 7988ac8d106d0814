import { mix } from './hash.ts';

const EMPTY = -1;

/**
 * For each span of a trace, the time that its descendants cover, as a set of disjoint intervals.
 *
 * A descendant may run outside the spans between, so a parent needs its children's whole sets and not just their own
 * intervals. Copying those upwards is quadratic on a chain of timers, where each span starts after its parent's end.
 * So a set is a treap, and the smaller of two is poured into the larger: O(n log² n) for any shape of trace.
 * A span brings at most one interval, and its number names that interval's node.
 */
export class Coverage {
  private readonly from: Float64Array;
  private readonly to: Float64Array;
  private readonly left: Int32Array;
  private readonly right: Int32Array;
  /** By span: the root of its set, and how many intervals have gone into it. */
  private readonly roots: Int32Array;
  private readonly weights: Int32Array;
  private overlap = 0;

  constructor(capacity: number) {
    this.from = new Float64Array(capacity);
    this.to = new Float64Array(capacity);
    this.left = new Int32Array(capacity);
    this.right = new Int32Array(capacity);
    this.roots = new Int32Array(capacity);
    this.weights = new Int32Array(capacity);
  }

  clear(span: number): void {
    this.roots[span] = EMPTY;
    this.weights[span] = 0;
  }

  /** Adds the span's own interval to its set, and returns how much of it was covered before. Once for each span. */
  cover(span: number, from: number, to: number): number {
    this.from[span] = from;
    this.to[span] = to;
    this.left[span] = this.right[span] = EMPTY;
    this.weights[span]++;
    this.overlap = 0;
    this.roots[span] = this.insert(this.roots[span], span, from, to);
    return this.overlap;
  }

  /** Moves the span's set into its parent's. */
  lift(span: number, parent: number): void {
    const { roots, weights } = this;
    roots[parent] =
      weights[span] > weights[parent] ? this.pour(roots[parent], roots[span]) : this.pour(roots[span], roots[parent]);
    weights[parent] += weights[span];
  }

  private pour(source: number, target: number): number {
    if (source === EMPTY) return target;
    const left = this.left[source];
    const right = this.right[source];
    this.left[source] = this.right[source] = EMPTY;
    const root = this.insert(target, source, this.from[source], this.to[source]);
    return left === EMPTY && right === EMPTY ? root : this.pour(right, this.pour(left, root));
  }

  /** The node swallows every interval that it touches. `start` and `end` are its bounds before that. */
  private insert(root: number, node: number, start: number, end: number): number {
    const { from, to, left, right } = this;
    let top = root;
    while (top !== EMPTY && to[top] >= start && from[top] <= end) {
      this.overlap += Math.min(end, to[top]) - Math.max(start, from[top]);
      if (from[top] < from[node]) from[node] = from[top];
      if (to[top] > to[node]) to[node] = to[top];
      top = this.join(left[top], right[top]);
    }
    if (top === EMPTY) return node;
    const near = to[top] < start ? right : left;
    const far = near === right ? left : right;
    const child = this.insert(near[top], node, start, end);
    if (outranks(child, top)) {
      near[top] = far[child];
      far[child] = top;
      return child;
    }
    near[top] = child;
    return top;
  }

  private join(earlier: number, later: number): number {
    if (earlier === EMPTY) return later;
    if (later === EMPTY) return earlier;
    if (outranks(earlier, later)) {
      this.right[earlier] = this.join(this.right[earlier], later);
      return earlier;
    }
    this.left[later] = this.join(earlier, this.left[later]);
    return later;
  }
}

function outranks(a: number, b: number): boolean {
  return mix(0, a) > mix(0, b);
}
