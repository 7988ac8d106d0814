import { DROPPED, HIDDEN, PATH_ONLY } from './flags.ts';
import type { Trace, TraceIds } from './trace.ts';

/** Insertion sort may move each span this far on average. Spans come nearly in order, and mostly need far less. */
const MOVES_PER_SPAN = 16;

/**
 * The spans of a trace that take up time, the latest end first. Self time and critical time each take one pass in this
 * order. Among equal ends, the span that the critical path prefers comes last.
 */
export interface EndOrder {
  readonly rows: Int32Array;
  count: number;
  /** `ends` are the trace's own, or those after a correction of its clocks. */
  sort(ends: Float64Array, ids: TraceIds): void;
}

export function createEndOrder(trace: Trace): EndOrder {
  const { flags, durations } = trace;
  const rows = new Int32Array(trace.capacity);
  const sortedEnds = new Float64Array(trace.capacity);

  /** The later start first, then the higher label, then the higher id. */
  function breakTie(ids: TraceIds, a: number, b: number): number {
    const { spans } = trace;
    if (durations[a] !== durations[b]) return durations[a] - durations[b];
    if (spans[a].label !== spans[b].label) return spans[a].label > spans[b].label ? -1 : 1;
    const [idOfA, idOfB] = [ids.spanId(a), ids.spanId(b)];
    return idOfA > idOfB ? -1 : idOfA < idOfB ? 1 : 0;
  }

  function sortFully(ends: Float64Array, ids: TraceIds): void {
    rows.subarray(0, order.count).sort((a, b) => ends[b] - ends[a] || breakTie(ids, a, b));
  }

  function sort(ends: Float64Array, ids: TraceIds): void {
    let movesLeft = MOVES_PER_SPAN * trace.count;
    let count = 0;
    for (let row = trace.count - 1; row >= 0; row--) {
      const end = ends[row];
      if (flags[row] & (HIDDEN | DROPPED | PATH_ONLY) || !(durations[row] > 0) || Number.isNaN(end)) continue;
      let at = count++;
      for (; at > 0 && movesLeft > 0; at--, movesLeft--) {
        const other = rows[at - 1];
        const otherEnd = sortedEnds[at - 1];
        if (otherEnd > end || (otherEnd === end && breakTie(ids, other, row) < 0)) break;
        rows[at] = other;
        sortedEnds[at] = otherEnd;
      }
      rows[at] = row;
      sortedEnds[at] = end;
    }
    order.count = count;
    if (movesLeft === 0) sortFully(ends, ids);
  }

  const order: EndOrder = { rows, count: 0, sort };
  return order;
}
