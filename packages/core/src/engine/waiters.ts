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
 * and much work is never awaited. docs/numbers.md gives the rules.
 */
export interface Waiters {
  /** By row: its waiter, or a negative number for a root, a background span, and one that has no part in this. */
  readonly rows: Int32Array;
  readonly roots: Int32Array;
  /** The times with the clocks of other services corrected. Critical time uses these, and self time does not. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** Returns whether a correction has moved any span. */
  find(): boolean;
  isBackground(row: number): boolean;
}

export function createWaiters(trace: Trace): Waiters {
  const { capacity, keptParents, flags, durations, starts: givenStarts, ends: givenEnds } = trace;
  const rows = new Int32Array(capacity);
  const roots = new Int32Array(capacity);
  const starts = new Float64Array(capacity);
  const ends = new Float64Array(capacity);
  /** By row: itself or the nearest ancestor that can wait. */
  const nearest = new Int32Array(capacity);
  const endingLater = new Skips(keptParents, ends, 1);
  const startingEarlier = new Skips(keptParents, starts, -1);

  function find(): boolean {
    let hasMovedSpans = false;
    endingLater.clear();
    startingEarlier.clear();
    for (let row = 0, { count } = trace; row < count; row++) {
      const parent = keptParents[row];
      const own = flags[row];
      starts[row] = givenStarts[row];
      ends[row] = givenEnds[row];
      roots[row] = parent === NONE ? row : roots[parent];
      let waiter = NONE;
      if (parent !== NONE && !(own & (HIDDEN | DROPPED | OTHER_THREAD))) {
        if ((hasMovedSpans || (own & KIND) === SERVER) && correctClock(row, parent)) hasMovedSpans = true;
        waiter = plainlyWaitedFor(row, parent) ? parent : waiterOf(row, parent);
      }
      rows[row] = waiter;
      const canWait = waiter > BACKGROUND && !(own & PATH_ONLY) && !Number.isNaN(starts[row]);
      nearest[row] = canWait ? row : parent === NONE ? NONE : nearest[parent];
    }
    return hasMovedSpans;
  }

  /** A server span that fits inside its client in another service is moved there, with all below it. True if it moved. */
  function correctClock(row: number, parent: number): boolean {
    const { spans } = trace;
    let timed = parent;
    while (keptParents[timed] !== NONE && Number.isNaN(starts[timed])) timed = keptParents[timed];
    let shift = starts[timed] - givenStarts[timed] || 0;
    const isCall = (flags[row] & KIND) === SERVER && (flags[parent] & KIND) === CLIENT;
    if (isCall && durations[row] <= durations[parent] && spans[row].service !== spans[parent].service) {
      shift += Math.max(0, starts[parent] - starts[row] - shift) - Math.max(0, ends[row] + shift - ends[parent]) || 0;
    }
    starts[row] += shift;
    ends[row] += shift;
    return shift !== 0;
  }

  /** Nearly every span has ended within a parent that can wait. */
  function plainlyWaitedFor(row: number, parent: number): boolean {
    if (flags[row] & (OPEN | UNFINISHED | PATH_ONLY) || (flags[row] & KIND) === CONSUMER) return false;
    return nearest[parent] === parent && ends[row] >= starts[parent] && ends[row] <= ends[parent];
  }

  function waiterOf(row: number, parent: number): number {
    const { spans } = trace;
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
      above = nextAbove(row, above);
      if (above !== NONE) above = nearest[above];
    }
    return kind === CLIENT ? DETACHED : BACKGROUND;
  }

  /** Passes over the ancestors that are at least as far from the span as one that did not wait for it. */
  function nextAbove(row: number, above: number): number {
    const rounding = flags[row] & WHOLE_MS ? MILLISECOND : 0;
    const end = ends[row];
    if (end - ends[above] > Math.max(rounding, durations[row] / 10)) return endingLater.from(above);
    return starts[above] - end > rounding ? startingEarlier.from(above) : keptParents[above];
  }

  return { rows, roots, starts, ends, find, isBackground: (row) => rows[row] <= BACKGROUND };
}
