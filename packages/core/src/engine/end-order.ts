import { DROPPED, HIDDEN, PATH_ONLY } from './flags.ts';
import type { Trace, TraceIds } from './trace.ts';

/** Insertion sort may move each span this far on average. Spans come nearly in order, and mostly need far less. */
const MOVES_PER_SPAN = 16;

/**
 * The spans of a trace that take up time, the latest end first. Self time and critical time each take one pass in this
 * order. Among equal ends, the span that the critical path prefers comes last.
 */
export class EndOrder {
  readonly rows: Int32Array;
  count = 0;

  constructor(capacity: number) {
    this.rows = new Int32Array(capacity);
  }

  /** `ends` are the trace's own, or those after a correction of its clocks. */
  sort(trace: Trace, ends: Float64Array, ids: TraceIds): void {
    const { rows } = this;
    const { flags, durations } = trace;
    let movesLeft = MOVES_PER_SPAN * trace.count;
    let count = 0;
    for (let row = trace.count - 1; row >= 0; row--) {
      const end = ends[row];
      if (flags[row] & (HIDDEN | DROPPED | PATH_ONLY) || !(durations[row] > 0) || Number.isNaN(end)) continue;
      let at = count++;
      for (; at > 0 && movesLeft > 0; at--, movesLeft--) {
        const other = rows[at - 1];
        if (ends[other] > end || (ends[other] === end && breakTie(trace, ids, other, row) < 0)) break;
        rows[at] = other;
      }
      rows[at] = row;
    }
    this.count = count;
    if (movesLeft === 0) rows.subarray(0, count).sort((a, b) => ends[b] - ends[a] || breakTie(trace, ids, a, b));
  }
}

/** The later start first, then the higher label, then the higher id. */
function breakTie({ durations, spans }: Trace, ids: TraceIds, a: number, b: number): number {
  if (durations[a] !== durations[b]) return durations[a] - durations[b];
  if (spans[a].label !== spans[b].label) return spans[a].label > spans[b].label ? -1 : 1;
  return ids.compareSpanIds(b, a);
}
