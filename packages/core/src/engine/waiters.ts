import {
  CLIENT,
  CONSUMER,
  DROPPED,
  HIDDEN,
  KIND,
  OPEN,
  OTHER_THREAD,
  PATH_ONLY,
  PRODUCER,
  SERVER,
  UNFINISHED,
  WHOLE_MS,
} from './flags.ts';
import { Skips } from './skips.ts';
import { MAX_ANCESTORS, MILLISECOND, NONE, type Trace } from './trace.ts';

/** In place of a waiter's row. Nothing waited for a background span, nor for anything below a detached one. */
const BACKGROUND = -2;
const DETACHED = -3;

/** Whether a span that ends `excess` after some moment still counts as ending by then. */
export function endsInTime(trace: Trace, row: number, other: number, excess: number): boolean {
  return 10 * excess <= trace.durations[row] || (excess <= MILLISECOND && trace.areRounded(row, other));
}

/**
 * Which ancestor waited for each span. In Node that is often not the parent: middleware and resolvers outlive theirs,
 * and much work is never awaited. docs/critical-path.md gives the rules.
 */
export class Waiters {
  /** By row: its waiter, or a negative number for a root, a background span, and one that has no part in this. */
  readonly rows: Int32Array;
  readonly roots: Int32Array;
  /** The times with the clocks of other services corrected. Critical time uses these, and self time does not. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  hasMovedSpans = false;
  /** By row: itself or the nearest ancestor that can wait. */
  private readonly nearest: Int32Array;
  private readonly endingLater: Skips;
  private readonly startingEarlier: Skips;

  constructor({ capacity, keptParents }: Trace) {
    this.rows = new Int32Array(capacity);
    this.roots = new Int32Array(capacity);
    this.starts = new Float64Array(capacity);
    this.ends = new Float64Array(capacity);
    this.nearest = new Int32Array(capacity);
    this.endingLater = new Skips(keptParents, this.ends, 1);
    this.startingEarlier = new Skips(keptParents, this.starts, -1);
  }

  isBackground(row: number): boolean {
    return this.rows[row] <= BACKGROUND;
  }

  find(trace: Trace): void {
    const { rows, roots, starts, ends, nearest } = this;
    const { count, keptParents, flags } = trace;
    this.hasMovedSpans = false;
    this.endingLater.clear();
    this.startingEarlier.clear();
    for (let row = 0; row < count; row++) {
      const parent = keptParents[row];
      starts[row] = trace.starts[row];
      ends[row] = trace.ends[row];
      roots[row] = parent === NONE ? row : roots[parent];
      let waiter = NONE;
      if (parent !== NONE && !(flags[row] & (HIDDEN | DROPPED | OTHER_THREAD))) {
        if (this.hasMovedSpans || (flags[row] & KIND) === SERVER) this.correctClock(trace, row, parent);
        waiter = this.waiterOf(trace, row, parent);
      }
      rows[row] = waiter;
      const canWait = waiter > BACKGROUND && !(flags[row] & PATH_ONLY) && !Number.isNaN(starts[row]);
      nearest[row] = canWait ? row : parent === NONE ? NONE : nearest[parent];
    }
  }

  /** A server span that fits inside its client in another service is moved there, with all below it. */
  private correctClock(trace: Trace, row: number, parent: number): void {
    const { starts, ends } = this;
    const { flags, durations, spans, keptParents } = trace;
    let timed = parent;
    while (keptParents[timed] !== NONE && Number.isNaN(starts[timed])) timed = keptParents[timed];
    let shift = starts[timed] - trace.starts[timed] || 0;
    const isCall = (flags[row] & KIND) === SERVER && (flags[parent] & KIND) === CLIENT;
    if (isCall && durations[row] <= durations[parent] && spans[row].service !== spans[parent].service) {
      shift += Math.max(0, starts[parent] - starts[row] - shift) - Math.max(0, ends[row] + shift - ends[parent]) || 0;
    }
    if (shift === 0) return;
    starts[row] += shift;
    ends[row] += shift;
    this.hasMovedSpans = true;
  }

  private waiterOf(trace: Trace, row: number, parent: number): number {
    const { rows, starts, ends, nearest } = this;
    const { flags, spans } = trace;
    const kind = flags[row] & KIND;
    if (rows[parent] === DETACHED || (kind === CONSUMER && (flags[parent] & KIND) === PRODUCER)) return DETACHED;
    if (flags[row] & PATH_ONLY) return BACKGROUND;
    const end = ends[row];
    let above = Number.isNaN(end) ? NONE : nearest[parent];
    for (let steps = 0; above !== NONE && steps < MAX_ANCESTORS; steps++) {
      // A span that is still open has outlasted every ancestor that has ended, by a time that is not known yet.
      if (!(flags[row] & (OPEN | UNFINISHED)) || flags[above] & (OPEN | UNFINISHED)) {
        const early = starts[above] - end;
        const hasBegun = early <= 0 || (early <= MILLISECOND && trace.areRounded(row, above));
        if (hasBegun && endsInTime(trace, row, above, end - ends[above])) return above;
        if (above === parent && kind !== CONSUMER && spans[row].service !== spans[parent].service) return above;
      }
      above = this.nextAbove(trace, row, above);
      if (above !== NONE) above = nearest[above];
    }
    return kind === CLIENT ? DETACHED : BACKGROUND;
  }

  /** Passes over the ancestors that are at least as far from the span as one that did not wait for it. */
  private nextAbove({ flags, durations, keptParents }: Trace, row: number, above: number): number {
    const rounding = flags[row] & WHOLE_MS ? MILLISECOND : 0;
    const end = this.ends[row];
    if (end - this.ends[above] > Math.max(rounding, durations[row] / 10)) return this.endingLater.from(above);
    return this.starts[above] - end > rounding ? this.startingEarlier.from(above) : keptParents[above];
  }
}
