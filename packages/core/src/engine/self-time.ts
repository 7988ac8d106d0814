import type { Counts } from '../counts.ts';
import type { EndOrder } from './end-order.ts';
import { FLAT, PATH_ONLY, WHOLE_MS } from './flags.ts';
import { Skips } from './skips.ts';
import { MAX_ANCESTORS, MILLISECOND, NONE, type Trace } from './trace.ts';

/** Under this, a start that is up to 1 ms early changes a parent's self time by more than a few percent. */
const SHORT_NS = 2 * MILLISECOND;
/** Clock readings that are taken in order still differ by rounding. */
const ROUNDING_NS = 1000;

/**
 * How much of each span its descendants cover. The rest is its self time.
 *
 * Subtracting the children fails because they overlap, and a descendant may run outside the spans between. But taken
 * latest end first, a union of intervals only ever grows towards the past. So each span needs one number, the first
 * instant that is covered so far, and a descendant adds whatever it has before that.
 */
export class Coverage {
  readonly covered: Float64Array;
  /** The first and last covered instants, which give the gaps. They mean nothing while `covered` is 0. */
  readonly first: Float64Array;
  readonly last: Float64Array;
  private readonly endingLater: Skips;
  private readonly startingEarlier: Skips;

  constructor({ capacity, treeParents, starts, ends }: Trace) {
    this.covered = new Float64Array(capacity);
    this.first = new Float64Array(capacity);
    this.last = new Float64Array(capacity);
    this.endingLater = new Skips(treeParents, ends, 1);
    this.startingEarlier = new Skips(treeParents, starts, -1);
  }

  /** `isPiece` says that some spans were settled before, or are carried over. */
  find(trace: Trace, order: EndOrder, isPiece: boolean, counts: Counts): void {
    const { covered, first, last } = this;
    const { starts, ends, treeParents, flags } = trace;
    for (let row = 0; row < trace.count; row++) {
      covered[row] = 0;
      first[row] = ends[row];
    }
    this.endingLater.clear();
    this.startingEarlier.clear();
    for (let i = 0; i < order.count; i++) {
      const row = order.rows[i];
      const parent = treeParents[row];
      if (parent === NONE || flags[row] & FLAT) continue;
      const start = starts[row];
      const end = ends[row];
      if (flags[row] & WHOLE_MS && this.mayBeRoundedOver(trace, row, parent)) counts.coarseStarts++;
      if (isPiece || !(start >= starts[parent] && end <= ends[parent])) {
        if (!this.coverAncestors(trace, row)) counts.approximateSelf++;
      } else if (start < first[parent]) {
        // Nearly every span: its parent contains it, and so covers the other ancestors for it.
        if (covered[parent] === 0) last[parent] = end;
        covered[parent] += Math.min(end, first[parent]) - start;
        first[parent] = start;
      }
    }
    if (isPiece) this.addCarries(trace);
  }

  /** A short span that runs into a sibling, or past its parent's end, by less than rounding can explain. */
  private mayBeRoundedOver(trace: Trace, row: number, parent: number): boolean {
    const excess = trace.ends[row] - this.first[parent];
    return excess > 0 && excess < MILLISECOND && trace.durations[row] < SHORT_NS && trace.areRounded(row, parent);
  }

  /** False if the span could not be subtracted exactly. */
  private coverAncestors(trace: Trace, row: number): boolean {
    const { covered, first, last } = this;
    const { starts, ends, treeParents, flags, spans } = trace;
    const end = ends[row];
    const isNew = !spans[row].carry;
    let start = starts[row];
    let isExact = true;
    let above = treeParents[row];
    for (let steps = 0; above !== NONE && start < end; steps++) {
      if (steps === MAX_ANCESTORS) return false;
      const { carry } = spans[above];
      if (carry && start < carry.last && end > carry.first) {
        // The earlier pieces have kept no intervals, so all of their stretch is taken to be covered.
        if (isNew && start < carry.last - ROUNDING_NS) isExact = false;
        start = carry.last;
      }
      const from = Math.max(start, starts[above]);
      const until = Math.min(end, first[above]);
      if (from < until) {
        if (isNew && flags[above] & PATH_ONLY && until - from > ROUNDING_NS) isExact = false;
        if (covered[above] === 0) last[above] = until;
        covered[above] += until - from;
        first[above] = from;
      }
      if (start >= starts[above]) {
        start = Math.max(start, ends[above]);
        if (start < end) above = this.endingLater.from(above);
      } else {
        above = end <= starts[above] ? this.startingEarlier.from(above) : treeParents[above];
      }
    }
    return isExact;
  }

  private addCarries({ count, spans }: Trace): void {
    const { covered, first, last } = this;
    for (let row = 0; row < count; row++) {
      const { carry } = spans[row];
      if (!carry?.covered) continue;
      first[row] = covered[row] > 0 ? Math.min(first[row], carry.first) : carry.first;
      last[row] = covered[row] > 0 ? Math.max(last[row], carry.last) : carry.last;
      covered[row] += carry.covered;
    }
  }
}
