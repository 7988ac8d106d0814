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
export interface Coverage {
  readonly covered: Float64Array;
  /** The first and last covered instants, which give the gaps. They mean nothing while `covered` is 0. */
  readonly first: Float64Array;
  readonly last: Float64Array;
  /** `isPiece` says that some spans were settled before, or are carried over. */
  find(isPiece: boolean, counts: Counts): void;
}

export function createCoverage(trace: Trace, order: EndOrder): Coverage {
  const { capacity, starts, durations, ends, treeParents, flags } = trace;
  const { rows: byEnd } = order;
  const covered = new Float64Array(capacity);
  const first = new Float64Array(capacity);
  const last = new Float64Array(capacity);
  const endingLater = new Skips(treeParents, ends, 1);
  const startingEarlier = new Skips(treeParents, starts, -1);

  function find(isPiece: boolean, counts: Counts): void {
    for (let row = trace.count - 1; row >= 0; row--) {
      covered[row] = 0;
      first[row] = ends[row];
    }
    endingLater.clear();
    startingEarlier.clear();
    for (let i = 0, { count } = order; i < count; i++) {
      const row = byEnd[i];
      const parent = treeParents[row];
      if (parent === NONE || flags[row] & FLAT) continue;
      const start = starts[row];
      const end = ends[row];
      if (flags[row] & WHOLE_MS && mayBeRoundedOver(row, parent)) counts.coarseStarts++;
      if (isPiece || !(start >= starts[parent] && end <= ends[parent])) {
        if (!coverAncestors(row)) counts.approximateSelf++;
      } else if (start < first[parent]) {
        // Nearly every span: its parent contains it, and so covers the other ancestors for it.
        if (covered[parent] === 0) last[parent] = end;
        covered[parent] += Math.min(end, first[parent]) - start;
        first[parent] = start;
      }
    }
    if (isPiece) addCarries();
  }

  /** A short span that runs into a sibling, or past its parent's end, by less than rounding can explain. */
  function mayBeRoundedOver(row: number, parent: number): boolean {
    const excess = ends[row] - first[parent];
    return excess > 0 && excess < MILLISECOND && durations[row] < SHORT_NS && trace.areRounded(row, parent);
  }

  /** False if the span could not be subtracted exactly. */
  function coverAncestors(row: number): boolean {
    const { spans } = trace;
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
        if (start < end) above = endingLater.from(above);
      } else {
        above = end <= starts[above] ? startingEarlier.from(above) : treeParents[above];
      }
    }
    return isExact;
  }

  function addCarries(): void {
    const { count, spans } = trace;
    for (let row = 0; row < count; row++) {
      const { carry } = spans[row];
      if (!carry?.covered) continue;
      first[row] = covered[row] > 0 ? Math.min(first[row], carry.first) : carry.first;
      last[row] = covered[row] > 0 ? Math.max(last[row], carry.last) : carry.last;
      covered[row] += carry.covered;
    }
  }

  return { covered, first, last, find };
}
