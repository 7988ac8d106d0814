const BASE = 1.02;
const BUCKETS_PER_LOG = 1 / Math.log(BASE);
/** Lifts the key of the smallest double above 0, so that keys sort like values: negative, zero, positive. */
const KEY_OFFSET = 40_000;

function exactKeyOf(value: number): number {
  if (value > 0) return (Math.ceil(Math.log(value) * BUCKETS_PER_LOG) + KEY_OFFSET) | 0;
  return value < 0 ? -exactKeyOf(-value) : 0;
}

/**
 * A logarithm for every span is a fifth of the engine's work. So whole numbers are split into cells by their seven
 * leading bits. A cell is narrower than a bucket, so it has the key of its first value up to some value, then the next.
 */
const CELL_KEYS = new Int32Array(32 * 64);
const CELL_LIMITS = new Int32Array(32 * 64);

function keyOf(value: number): number {
  const whole = value | 0;
  if (whole !== value || whole < 64) return exactKeyOf(value);
  const shift = 25 - Math.clz32(whole);
  const cell = (shift << 6) | ((whole >> shift) & 63);
  if (CELL_KEYS[cell] === 0) {
    CELL_KEYS[cell] = exactKeyOf((whole >> shift) << shift);
    CELL_LIMITS[cell] = Math.min(2 ** 31 - 1, BASE ** (CELL_KEYS[cell] - KEY_OFFSET));
  }
  return CELL_KEYS[cell] + (whole > CELL_LIMITS[cell] ? 1 : 0);
}

/** The value within 1% of everything in the bucket. */
function valueAt(key: number): number {
  if (key > 0) return (2 * BASE ** (key - KEY_OFFSET)) / (BASE + 1);
  return key < 0 ? -valueAt(-key) : 0;
}

/**
 * A mergeable quantile sketch with 1% relative error: logarithmic buckets, as in DDSketch. It is sparse because there
 * is one for each call path, and the libraries' dense stores cost kilobytes each.
 */
export class Sketch {
  /** Key, count, key, count… in rising order of key. Part of the profile format. */
  pairs: number[];
  /** The fullest bucket. A busy path's buckets are contiguous around it, so most positions follow by subtraction. */
  private cursor = 0;

  constructor(pairs: number[] = []) {
    this.pairs = pairs;
  }

  add(value: number): void {
    const { pairs } = this;
    const key = keyOf(value);
    let at = pairs.length > 0 ? this.cursor + 2 * (key - pairs[this.cursor]) : -1;
    if (at < 0 || at >= pairs.length || pairs[at] !== key) {
      at = this.lowerBound(key);
      if (at === pairs.length || pairs[at] !== key) pairs.splice(at, 0, key, 0);
    }
    if (++pairs[at + 1] > pairs[this.cursor + 1]) this.cursor = at;
  }

  merge(other: Sketch): void {
    const ours = this.pairs;
    const theirs = other.pairs;
    if (ours.length === 0) {
      this.pairs = theirs.slice();
      return;
    }
    // In place, since after a few merges nearly every bucket is there.
    for (let at = 0, from = 0; from < theirs.length; from += 2) {
      while (at < ours.length && ours[at] < theirs[from]) at += 2;
      if (at < ours.length && ours[at] === theirs[from]) ours[at + 1] += theirs[from + 1];
      else ours.splice(at, 0, theirs[from], theirs[from + 1]);
    }
  }

  /** Its values without those of a sketch of some of them. */
  without(part: Sketch): Sketch {
    const rest = new Sketch(this.pairs.slice());
    rest.merge(new Sketch(part.pairs.map((item, i) => (i % 2 === 0 ? item : -item))));
    return new Sketch(rest.pairs.filter((_, i) => rest.pairs[i | 1] > 0));
  }

  get count(): number {
    let count = 0;
    for (let i = 1; i < this.pairs.length; i += 2) count += this.pairs[i];
    return count;
  }

  /** The value of the given rank, counted from 1; NaN past the last. */
  valueOfRank(rank: number): number {
    let seen = 0;
    for (let i = 0; i < this.pairs.length; i += 2) {
      seen += this.pairs[i + 1];
      if (seen >= rank) return valueAt(this.pairs[i]);
    }
    return Number.NaN;
  }

  /** Adds each value to the count of the first of the rising bounds that it does not pass, or to the one after. */
  countInto(counts: number[], bounds: readonly number[]): void {
    let bound = 0;
    let boundKey = keyOf(bounds[0]);
    for (let i = 0; i < this.pairs.length; i += 2) {
      while (bound < bounds.length && this.pairs[i] > boundKey) boundKey = keyOf(bounds[++bound] ?? 0);
      counts[bound] += this.pairs[i + 1];
    }
  }

  /** Each bucket's value and count, in rising order. */
  *buckets(): Generator<[value: number, count: number]> {
    for (let i = 0; i < this.pairs.length; i += 2) yield [valueAt(this.pairs[i]), this.pairs[i + 1]];
  }

  private lowerBound(key: number): number {
    let low = 0;
    let high = this.pairs.length >> 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.pairs[2 * middle] < key) low = middle + 1;
      else high = middle;
    }
    return 2 * low;
  }
}
