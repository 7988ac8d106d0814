/**
 * Count, sum, extremes and spread of a series. Mergeable, and stable at large means because it keeps the squared
 * deviations rather than the squares. A field that a source did not give is NaN, and stays NaN through merges.
 */
export class Statistics {
  count = 0;
  sum = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  /** The sum of squared deviations from the mean. */
  m2 = 0;

  add(value: number): void {
    const { count } = this;
    if (count > 0) {
      // Welford's update, scaled by the count so that integer input stays exact until the one division.
      const deviation = count * value - this.sum;
      this.m2 += (deviation * deviation) / (count * (count + 1));
    }
    this.count = count + 1;
    this.sum += value;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
  }

  merge(other: Readonly<Pick<Statistics, 'count' | 'sum' | 'min' | 'max' | 'm2'>>): void {
    if (other.count === 0) return;
    if (this.count > 0) {
      const gap = other.sum / other.count - this.sum / this.count;
      this.m2 += (gap * gap * this.count * other.count) / (this.count + other.count);
    }
    this.m2 += other.m2;
    this.count += other.count;
    this.sum += other.sum;
    this.min = Math.min(this.min, other.min);
    this.max = Math.max(this.max, other.max);
  }

  /** 0 for an empty series. */
  get mean(): number {
    return this.count > 0 ? this.sum / this.count : 0;
  }

  /** The sample variance; 0 below two values. */
  get variance(): number {
    return this.count > 1 ? this.m2 / (this.count - 1) : 0;
  }
}
