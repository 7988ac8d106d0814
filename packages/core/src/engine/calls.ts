import { type CallNode, siteOf } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { WALL } from '../component.ts';
import type { Counts } from '../counts.ts';
import { DetailTable } from '../details/table.ts';
import { KeptTraces } from '../kept-traces.ts';
import { detached } from '../label.ts';
import { Latency } from '../latency.ts';
import { Measure } from '../measure.ts';
import type { Figures } from './figures.ts';
import { CUT_LABEL, ERROR, HTTP_SERVER, KIND, NO_END, ORPHAN, OTHER_THREAD, ROUTED } from './flags.ts';
import { keepTrace } from './keep.ts';
import type { SpanData, TraceIds } from './trace.ts';

/** Numbers the rows of all traces, so that a detail can tell one root call from the next. */
let rowsSettled = 0;

/** Adds the figures of a trace's rows to the nodes that have been found for them. */
export interface Calls {
  /** `band` is that of the root's duration, or negative where it has none. */
  add(row: number, band: number, tree: CallTree, node: CallNode, counts: Counts, ids: TraceIds): void;
  addUnfinished(row: number, band: number, node: CallNode, ids: TraceIds): void;
  /** Call it after the last row, once the trace's failures are known. */
  keepTraces(ids: TraceIds): void;
  /** Makes ready for the next trace. */
  clear(): void;
}

export function createCalls(figures: Figures): Calls {
  const { trace, coverage, waiters, criticalPath, failures } = figures;
  const { flags, starts, durations, ends } = trace;
  const { covered, first, last } = coverage;
  const { roots, ends: correctedEnds, isBackground } = waiters;
  const { times, from, until } = criticalPath;
  const rootsToKeep: { row: number; tree: CallTree; node: CallNode }[] = [];

  function add(row: number, band: number, tree: CallTree, node: CallNode, counts: Counts, ids: TraceIds): void {
    const span = trace.spans[row];
    const own = flags[row];
    const duration = durations[row];
    const wall = node.wall ?? node.measureToAdd(WALL);
    wall.add(duration, Math.max(0, duration - covered[row]), duration >= wall.total.max ? ids.traceId() : undefined);
    sign(node, span);

    const latency = addCriticalTime(row, band, node, 1);
    latency.kinds |= 1 << (own & KIND);
    if (covered[row] > 0) {
      latency.selfBefore += first[row] - starts[row];
      latency.selfAfter += Math.max(0, ends[row] - last[row]);
    }
    if (isBackground(row)) latency.backgroundCalls++;
    const root = roots[row];
    const afterRoot = correctedEnds[row] - correctedEnds[root];
    if (afterRoot > 0 && !(own & OTHER_THREAD)) latency.afterRoot += Math.min(afterRoot, duration);

    if (own & (ERROR | ORPHAN | NO_END | CUT_LABEL | HTTP_SERVER)) countFlags(own, node, counts);
    if (own & ERROR) failures.nodes.set(row, node);
    if (span.facts?.detail !== undefined) addDetail(row, band, node, span.facts.detail);
    if (span.values !== undefined) addValues(span, tree, node, ids);
    if (root !== row || own & (OTHER_THREAD | NO_END) || band < 0) return;
    if (node.kept?.wants(band, duration, (own & ERROR) !== 0, ids) !== false) rootsToKeep.push({ row, tree, node });
  }

  function addCriticalTime(row: number, band: number, node: CallNode, calls: number): Latency {
    const critical = Math.max(0, times[row]);
    node.latency ??= new Latency();
    const { latency } = node;
    latency.calls += calls;
    latency.critical += critical;
    if (band >= 0) latency.bands.add(band, calls, critical);
    return latency;
  }

  function addDetail(row: number, band: number, node: CallNode, key: string): void {
    const critical = Math.max(0, times[row]);
    const waited = Math.max(critical, until[row] - from[row] || 0);
    const request = rowsSettled + roots[row];
    node.details ??= new DetailTable();
    const detail = node.details.row(key);
    detail.calls++;
    detail.total += durations[row];
    detail.critical += critical;
    detail.waited += waited;
    if (flags[row] & ERROR) detail.errors++;
    if (detail.lastRequest !== request) detail.requests++;
    detail.lastRequest = request;
    if (band >= 0) detail.bands.add(band, 1, waited);
  }

  function addUnfinished(row: number, band: number, node: CallNode, ids: TraceIds): void {
    node.unfinished ??= new Measure();
    node.unfinished.add(durations[row], Math.max(0, durations[row] - covered[row]), ids.traceId());
    sign(node, trace.spans[row]);
    // An earlier piece gave it some of a root's time, and that root has ended, and must add up.
    if (band >= 0 && times[row] > 0) addCriticalTime(row, band, node, 0);
  }

  function keepTraces(ids: TraceIds): void {
    for (const { row, tree, node } of rootsToKeep) {
      const label = node.site.folded ? detached(trace.spans[row].label) : node.label;
      const kept = keepTrace(figures, row, label, ids.traceId());
      node.kept ??= new KeptTraces();
      node.kept.add(kept);
      tree.keptSpans += kept.spans.length;
    }
  }

  function clear(): void {
    rowsSettled += trace.count;
    if (rootsToKeep.length > 0) rootsToKeep.length = 0;
  }

  return { add, addUnfinished, keepTraces, clear };
}

/** Notes on the node where and when the span ran. */
function sign(node: CallNode, { order, service, thread }: SpanData): void {
  if (order < node.firstSeen) node.firstSeen = order;
  node.addService(service);
  node.addThread(thread);
}

function countFlags(flags: number, node: CallNode, counts: Counts): void {
  if (flags & ERROR) node.errors++;
  if (flags & ORPHAN) node.orphans++;
  if (flags & NO_END) node.noEnd++;
  if (flags & CUT_LABEL) counts.cutLabels++;
  if (flags & HTTP_SERVER) counts.servers++;
  if (flags & ROUTED) counts.routedServers++;
}

function addValues({ values = [], site, order }: SpanData, tree: CallTree, node: CallNode, ids: TraceIds): void {
  for (const { component, value, self, parts, child } of values) {
    const holder = child === undefined ? node : tree.child(node, child, siteOf(site, { call: 0, flat: false }));
    if (order < holder.firstSeen) holder.firstSeen = order;
    const measure = holder.measureToAdd(component);
    measure.add(value, self, value >= measure.total.max ? ids.traceId() : undefined);
    if (parts) measure.addParts(parts);
  }
}
