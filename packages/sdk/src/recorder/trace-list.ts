import type { LiveSpan, LiveTrace } from './live-span.ts';

/** Up to this many spans, a scan beats building an index. */
const MAX_SCANNED = 32;

/**
 * The traces that have spans to settle, oldest first.
 * Most spans reach their parent through the context, so ids are indexed only when someone asks, and a span's id only
 * when its trace is asked for. A request from another process then costs one look-up, whatever its number of spans.
 */
export class TraceList {
  oldest: LiveTrace | undefined = undefined;
  private newest: LiveTrace | undefined = undefined;
  private readonly byId = new Map<string, LiveTrace>();

  add(trace: LiveTrace): void {
    trace.older = this.newest;
    if (this.newest) this.newest.newer = trace;
    else this.oldest = trace;
    this.newest = trace;
  }

  remove(trace: LiveTrace): void {
    const { older, newer } = trace;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    if (trace.isIndexed && this.byId.get(trace.id) === trace) this.byId.delete(trace.id);
    trace.isIndexed = false;
    trace.older = trace.newer = undefined;
  }

  /** The newest with this id. */
  find(traceId: string): LiveTrace | undefined {
    let first = this.newest;
    while (first?.older && !first.older.isIndexed) first = first.older;
    for (let trace = first; trace && !trace.isIndexed; trace = trace.newer) {
      trace.isIndexed = true;
      this.byId.set(trace.id, trace);
    }
    return this.byId.get(traceId);
  }

  findSpan(traceId: string, spanId: string): LiveSpan | undefined {
    const trace = this.find(traceId);
    return trace && findSpan(trace, spanId);
  }

  /** A copy, so that the caller may settle them as it goes. */
  toArray(): LiveTrace[] {
    const traces: LiveTrace[] = [];
    for (let trace = this.oldest; trace; trace = trace.newer) traces.push(trace);
    return traces;
  }
}

/** Spans of one trace, with the index that `findSpan` makes of them. */
export type SpanList = Pick<LiveTrace, 'spans' | 'byId' | 'indexedSpans'>;

/** The last with this id. */
export function findSpan(list: SpanList, id: string): LiveSpan | undefined {
  const { spans } = list;
  if (spans.length <= MAX_SCANNED) return spans.findLast((span) => span.id === id);
  list.byId ??= new Map();
  for (; list.indexedSpans < spans.length; list.indexedSpans++) {
    list.byId.set(spans[list.indexedSpans].id, spans[list.indexedSpans]);
  }
  return list.byId.get(id);
}
