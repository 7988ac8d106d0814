import { Sketch } from './sketch.ts';
import { Statistics } from './statistics.ts';

/** The sums behind a ratio component. Its value over many laps is 100 × numerator / denominator, not a sum. */
export type RatioParts = [numerator: number, denominator: number, selfNumerator: number, selfDenominator: number];

export function percentOf(numerator: number, denominator: number): number {
  return denominator > 0 ? (100 * numerator) / denominator : 0;
}

/** What one component measured on one call path, in the component's raw unit. */
export class Measure {
  readonly total = new Statistics();
  readonly self = new Statistics();
  /** Made at the second lap. It holds fewer values than `total` when a source had no percentiles. */
  sketch: Sketch | undefined = undefined;
  /** The trace of the largest lap. Of equal laps the smallest id wins, so that order does not matter. */
  slowest: string | undefined = undefined;
  parts: RatioParts | undefined = undefined;

  /** Adds one lap. Both values must be finite. */
  add(value: number, self: number, traceId?: string): void {
    const { total } = this;
    if (value >= total.max) this.offerSlowest(value, traceId);
    if (total.count > 0) (this.sketch ?? this.startSketch()).add(value);
    total.add(value);
    this.self.add(self);
  }

  addParts(parts: Readonly<RatioParts>): void {
    this.parts ??= [0, 0, 0, 0];
    for (let i = 0; i < parts.length; i++) this.parts[i] += parts[i];
  }

  /** Adds the other's laps, sharing nothing with it. */
  merge(other: Measure): void {
    if (other.total.count === 0) return;
    if (other.total.max >= this.total.max) this.offerSlowest(other.total.max, other.slowest);
    if (this.total.count > 0 || other.sketch) {
      const sketch = this.sketch ?? this.startSketch();
      if (other.sketch) sketch.merge(other.sketch);
      else if (other.total.count === 1) sketch.add(other.total.sum);
    }
    this.total.merge(other.total);
    this.self.merge(other.self);
    if (other.parts) this.addParts(other.parts);
  }

  /** Its laps without some of them. Their spread is unknown, and their extremes are within 1%. */
  without(part: Measure): Measure {
    const rest = new Measure();
    for (const side of ['total', 'self'] as const) {
      const { count, sum } = this[side];
      rest[side].merge({ ...this[side], count: count - part[side].count, sum: sum - part[side].sum, m2: Number.NaN });
    }
    rest.sketch = (this.sketch ?? this.firstSketch()).without(part.sketch ?? part.firstSketch());
    if (rest.sketch.pairs.length === 0) return rest;
    rest.total.min = Math.max(rest.total.min, rest.sketch.valueOfRank(1));
    rest.total.max = Math.min(rest.total.max, rest.sketch.valueOfRank(rest.sketch.count));
    return rest;
  }

  /** The path's value: the sum of its laps or, for a ratio, the ratio of the sums. */
  get value(): number {
    return this.parts ? percentOf(this.parts[0], this.parts[1]) : this.total.sum;
  }

  get selfValue(): number {
    return this.parts ? percentOf(this.parts[2], this.parts[3]) : this.self.sum;
  }

  /** By nearest rank, within 1% and within the extremes. Undefined when any lap came without a distribution. */
  percentile(percent: number): number | undefined {
    const { count, sum, min, max } = this.total;
    if (count === 1) return sum;
    if (this.sketch?.count !== count) return undefined;
    const rank = Math.max(1, Math.ceil((percent * count) / 100));
    if (rank === count) return max;
    return rank === 1 ? min : Math.min(max, Math.max(min, this.sketch.valueOfRank(rank)));
  }

  /** Each bucket's value, clamped to the extremes, and its count. Empty when `percentile` would be undefined. */
  histogram(): [value: number, count: number][] {
    const { count, sum, min, max } = this.total;
    if (count === 1) return [[sum, 1]];
    if (this.sketch?.count !== count) return [];
    return Array.from(this.sketch.buckets(), ([value, laps]) => [Math.min(max, Math.max(min, value)), laps]);
  }

  /** As `Sketch.countInto`. A lap is counted under the same bound however many follow it. */
  countInto(counts: number[], bounds: readonly number[]): void {
    (this.sketch ?? this.firstSketch()).countInto(counts, bounds);
  }

  private firstSketch(): Sketch {
    const sketch = new Sketch();
    if (this.total.count === 1) sketch.add(this.total.sum);
    return sketch;
  }

  private startSketch(): Sketch {
    this.sketch = this.firstSketch();
    return this.sketch;
  }

  private offerSlowest(value: number, traceId: string | undefined): void {
    if (value > this.total.max || this.slowest === undefined || (traceId !== undefined && traceId < this.slowest)) {
      this.slowest = traceId;
    }
  }
}
