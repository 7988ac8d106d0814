import { createCriticalPath } from './critical-path.ts';
import { nestDriverCalls } from './driver-calls.ts';
import { createEndOrder } from './end-order.ts';
import { Failures } from './failures.ts';
import type { Graph } from './graph.ts';
import { createPlacement } from './placement.ts';
import { createCoverage } from './self-time.ts';
import { createTrace, type Trace, type TraceIds } from './trace.ts';
import { createWaiters } from './waiters.ts';

/** It has room for a piece of a live trace. Once there has been a second engine, V8 compiles slower code for all. */
const USUAL_CAPACITY = 9000;

/** The one step from spans to figures, whichever way the spans came in: fill `trace`, then call `settle`. */
export interface Engine {
  readonly trace: Trace;
  /**
   * Adds the trace to the graph. `isPiece` must be set if any row is not a finished span, or has a carry or a subtree.
   * Only spans that are `OPEN` or `PATH_PENDING` are changed, so without those the same spans can be settled again.
   */
  settle(graph: Graph, ids: TraceIds, isPiece?: boolean): void;
}

let usual: Engine | undefined;

/** An engine with room for this many spans. It may be shared, so fill it and settle it in one go. */
export function engineFor(spans: number): Engine {
  if (spans > USUAL_CAPACITY) return createEngine(spans);
  usual ??= createEngine(USUAL_CAPACITY);
  return usual;
}

/**
 * The steps are closures over their arrays, not classes. V8 compiles the address and the length of such an array into
 * the code, which halves the work of settling.
 */
function createEngine(capacity: number): Engine {
  const trace = createTrace(capacity);
  const order = createEndOrder(trace);
  const coverage = createCoverage(trace, order);
  const waiters = createWaiters(trace);
  const criticalPath = createCriticalPath(trace, order, waiters);
  const failures = new Failures(trace, waiters, criticalPath);
  const place = createPlacement({ trace, coverage, waiters, criticalPath, failures, bands: new Int32Array(capacity) });

  function settle(graph: Graph, ids: TraceIds, isPiece = false): void {
    nestDriverCalls(trace);
    trace.link();
    order.sort(trace.ends, ids);
    coverage.find(isPiece, graph.counts);
    if (waiters.find()) order.sort(waiters.ends, ids);
    criticalPath.find(isPiece, ids);
    place(graph, ids, isPiece);
    graph.tree.trim(trace.count);
  }

  return { trace, settle };
}
