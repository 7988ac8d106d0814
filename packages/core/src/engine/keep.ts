import { type KeptSpan, type KeptTrace, MAX_SPANS_PER_TRACE } from '../kept-traces.ts';
import { detached } from '../label.ts';
import type { Analysis, PlacedTrace } from './analysis.ts';
import { DROPPED, ERROR, HIDDEN, PATH_ONLY } from './flags.ts';
import { NONE } from './trace.ts';

/** A copy of the spans at and below a root, which shares no changing state with the engine. */
export function keepTrace(analysis: Analysis, { ids, repeats }: PlacedTrace, root: number, label: string): KeptTrace {
  const { trace, waiters, criticalPath, failures } = analysis;
  const rows: number[] = [];
  let settledBefore = 0;
  for (let row = root; row < trace.count; row++) {
    if (waiters.roots[row] !== root || trace.flags[row] & (DROPPED | PATH_ONLY)) continue;
    if (!(trace.flags[row] & HIDDEN)) rows.push(row);
    for (const { laps } of trace.spans[row].subtree?.nodes ?? []) settledBefore += laps;
  }
  const chosen = rows.length > MAX_SPANS_PER_TRACE ? mostTelling(analysis, rows) : rows;
  const positions = new Map(chosen.map((row, position) => [row, position]));
  const origin = waiters.starts[root];
  const spans = chosen.map((row): KeptSpan => {
    const { service, facts } = trace.spans[row];
    const [start, from, until] = [waiters.starts, criticalPath.from, criticalPath.until].map((at) => at[row] - origin);
    return {
      parent: row === root ? NONE : (positions.get(trace.keptParents[row]) ?? 0),
      label: row === root ? label : detached(trace.spans[row].label),
      service,
      start: Number.isNaN(start) ? undefined : start,
      duration: trace.durations[row],
      waited: until > from ? [from, until] : undefined,
      critical: Math.max(0, criticalPath.times[row]),
      detail: facts?.detail,
      repeat: repeats?.get(row)?.kind,
      source: facts?.source,
      error: trace.flags[row] & ERROR ? (failures.kinds.get(row) ?? '') : undefined,
    };
  });
  return { id: ids.traceId(), spans, omitted: rows.length - chosen.length + settledBefore };
}

/** The failed spans, then those that were waited for longest, then the longest; each with its ancestors. */
function mostTelling({ trace, criticalPath }: Analysis, rows: readonly number[]): number[] {
  const weights = new Float64Array(trace.count);
  for (const row of rows.toReversed()) {
    const waited = Math.max(0, criticalPath.until[row] - criticalPath.from[row]) || 0;
    const weight = (trace.flags[row] & ERROR ? 2 ** 64 : 0) + 1000 * waited + trace.durations[row];
    const parent = trace.keptParents[row];
    weights[row] = Math.max(weights[row], weight);
    if (parent !== NONE) weights[parent] = Math.max(weights[parent], weights[row]);
  }
  return rows
    .toSorted((a, b) => weights[b] - weights[a] || a - b)
    .slice(0, MAX_SPANS_PER_TRACE)
    .sort((a, b) => a - b);
}
