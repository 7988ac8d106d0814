import { shifted } from '../details/wait.ts';
import { type KeptSpan, type KeptTrace, MAX_SPANS_PER_TRACE } from '../kept-traces.ts';
import { detached } from '../label.ts';
import { maxBy } from '../lists.ts';
import type { Analysis, PlacedTrace } from './analysis.ts';
import { DROPPED, ERROR, HIDDEN, PATH_ONLY } from './flags.ts';
import { NONE } from './trace.ts';

/** Of a request: a shorter wait is not worth the memory that its holder's spans take. */
const LEAST_SHARE_FOR_HOLDER = 0.2;

/** A copy of the spans at and below a root, which shares no changing state with the engine. */
export function keepTrace(analysis: Analysis, placed: PlacedTrace, root: number, label: string): KeptTrace {
  const { ids, repeats, rowsWithFacts } = placed;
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
  const waits = rowsWithFacts.flatMap((row) => {
    const owner = trace.flags[row] & HIDDEN ? trace.keptParents[row] : row;
    const start = waiters.starts[owner] - origin + (trace.starts[row] - trace.starts[owner]);
    return (positions.has(owner) && trace.spans[row].facts?.waits?.map((wait) => ({ ...wait, owner, start }))) || [];
  });
  const spans = chosen.map((row): KeptSpan => {
    const { service, facts } = trace.spans[row];
    const [start, from, until] = [waiters.starts, criticalPath.from, criticalPath.until].map((at) => at[row] - origin);
    const own = waits.filter(({ owner, reason }) => owner === row && reason !== 'unknown');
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
      waits:
        own.length > 0
          ? own.map(({ reason, start, from, until, source }) => ({
              reason,
              from: start + from,
              until: start + until,
              source,
            }))
          : undefined,
      error: trace.flags[row] & ERROR ? (failures.kinds.get(row) ?? '') : undefined,
    };
  });
  const long = waits.filter(({ from, until }) => until - from >= LEAST_SHARE_FOR_HOLDER * trace.durations[root]);
  const main = maxBy(long, ({ from, until, holderTrace }) => (holderTrace ? until - from : 0));
  const holder = main?.holderTrace && shifted(main.holderTrace, main.start);
  return { id: ids.traceId(), spans, omitted: rows.length - chosen.length + settledBefore, holder };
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
