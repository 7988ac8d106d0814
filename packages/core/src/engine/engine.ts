import { CriticalPath } from './critical-path.ts';
import { EndOrder } from './end-order.ts';
import type { Graph } from './graph.ts';
import { Placement } from './placement.ts';
import { Coverage } from './self-time.ts';
import { Trace, type TraceIds } from './trace.ts';
import { Waiters } from './waiters.ts';

/**
 * The one step from spans to figures, whichever way the spans came in: fill `trace`, then call `settle`.
 * An engine holds the working memory for traces of up to `capacity` spans.
 */
export class Engine {
  readonly trace: Trace;
  private readonly order: EndOrder;
  private readonly coverage: Coverage;
  private readonly waiters: Waiters;
  private readonly criticalPath: CriticalPath;
  private readonly placement: Placement;

  constructor(capacity: number) {
    this.trace = new Trace(capacity);
    this.order = new EndOrder(capacity);
    this.coverage = new Coverage(this.trace);
    this.waiters = new Waiters(this.trace);
    this.criticalPath = new CriticalPath(capacity, this.waiters);
    this.placement = new Placement(this.trace, this.coverage, this.waiters, this.criticalPath);
  }

  /**
   * Adds the trace to the graph. `isPiece` must be set if any row is not a finished span, or has a carry or a subtree.
   * Only spans that are `OPEN` or `PATH_PENDING` are changed, so without those the same spans can be settled again.
   */
  settle(graph: Graph, ids: TraceIds, isPiece = false): void {
    const { trace, order, waiters } = this;
    trace.link();
    order.sort(trace, trace.ends, ids);
    this.coverage.find(trace, order, isPiece, graph.counts);
    waiters.find(trace);
    if (waiters.hasMovedSpans) order.sort(trace, waiters.ends, ids);
    this.criticalPath.find(trace, order, isPiece);
    this.placement.place(graph, ids, isPiece);
    graph.tree.trim();
  }
}
