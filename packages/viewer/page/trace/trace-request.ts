import { bandStartNs, type CallNode, type KeptTrace, maxBy } from '#core';
import { type RequestGroup, type TraceLine, traceLinesOf } from '#core/views';

/** In the URL: no one trace, but the one that best shows the selected path. */
export const ANY_TRACE = 'any';

export interface TraceRequest {
  readonly root: CallNode;
  /** The selected path's labels below the root. */
  readonly below: readonly string[];
  /** From the URL. */
  readonly wanted: string;
  /** The requests that the page is showing, where those are not all of them. */
  readonly group: RequestGroup | undefined;
  readonly traceUrl: string | undefined;
}

export const durationOf = ({ spans }: KeptTrace): number => spans[0].duration;
export const keyOf = (trace: KeptTrace): string => trace.id ?? String(durationOf(trace));

export const isAt = ({ below }: TraceLine, labels: readonly string[] | undefined): boolean =>
  below.length === labels?.length && below.every((name, i) => name === labels[i]);

/** The slowest of the group; else, of those with the path, the nearest to the median. */
export function traceFor(traces: readonly KeptTrace[], { root, below, group }: TraceRequest): KeptTrace | undefined {
  if (group)
    return traces.find((it) => durationOf(it) >= bandStartNs(group.from) && durationOf(it) < bandStartNs(group.to + 1));
  const showing = traces.filter((trace) => traceLinesOf(trace).some((line) => isAt(line, below)));
  const median = root.wall?.percentile(50) ?? 0;
  return maxBy(showing.length > 0 ? showing : traces, (trace) => -Math.abs(durationOf(trace) - median));
}
