import { type CallNode, siteOf } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { WALL } from '../component.ts';
import type { Counts } from '../counts.ts';
import { DetailTable } from '../details/table.ts';
import type { CpuUse } from '../functions/cpu-use.ts';
import { KeptTraces } from '../kept-traces.ts';
import { detached } from '../label.ts';
import { bandOf, Latency, NO_BAND } from '../latency.ts';
import { Measure } from '../measure.ts';
import { joinSegments, segmentNode } from '../segments.ts';
import type { CriticalPath } from './critical-path.ts';
import { Failures } from './failures.ts';
import {
  CUT_LABEL,
  DROPPED,
  ERROR,
  FLAT,
  HIDDEN,
  HTTP_SERVER,
  KIND,
  NO_END,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_ONLY,
  PATH_PENDING,
  PLACEHOLDER,
  ROUTED,
  UNFINISHED,
} from './flags.ts';
import type { Graph } from './graph.ts';
import { keepTrace } from './keep.ts';
import { segmentsOfRoots } from './root-segments.ts';
import type { Coverage } from './self-time.ts';
import { NONE, type SpanData, type Trace, type TraceIds } from './trace.ts';
import type { Waiters } from './waiters.ts';

const NOT_A_CALL = OPEN | UNFINISHED | PATH_ONLY | PLACEHOLDER;
/** A row with none of these is a finished span in the tree. */
const UNUSUAL = NOT_A_CALL | PATH_PENDING | HIDDEN | DROPPED | FLAT;
/** In `bands`: no span at or above the row is kept, so its children are roots. */
const NO_ROOT = -2;
/** Numbers the rows of all traces, so that a detail can tell one root call from the next. */
let rowsSettled = 0;

/** Adds each span of a trace, with the figures that have been found for it, to the node of its path. */
export class Placement {
  readonly trace: Trace;
  readonly waiters: Waiters;
  readonly criticalPath: CriticalPath;
  readonly failures: Failures;
  private readonly coverage: Coverage;
  /** By row: the node that its children go under, and the tree of that node. */
  private readonly homes: CallNode[] = [];
  private readonly trees: CallTree[] = [];
  /** By row: the band of its root's duration. */
  private readonly bands: Int32Array;
  /** The roots whose traces are to be kept, once their failures are known. */
  private toKeep: { row: number; tree: CallTree; node: CallNode }[] | undefined;
  private segments: Map<number, string> | undefined;

  constructor(trace: Trace, coverage: Coverage, waiters: Waiters, criticalPath: CriticalPath) {
    this.trace = trace;
    this.coverage = coverage;
    this.waiters = waiters;
    this.criticalPath = criticalPath;
    this.failures = new Failures(trace, waiters, criticalPath);
    this.bands = new Int32Array(trace.capacity);
  }

  place(graph: Graph, ids: TraceIds, isPiece: boolean): void {
    const { homes, trees, bands } = this;
    const { count, parents, flags, spans, durations, allFlags } = this.trace;
    const { by, details } = graph.settings;
    const hasFailures = isPiece || (allFlags & ERROR) !== 0;
    if (hasFailures) this.failures.clear();
    this.toKeep = undefined;
    this.segments = by === undefined ? undefined : segmentsOfRoots(this.trace, this.waiters);
    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const tree = isPiece && parent !== NONE ? trees[parent] : graph.tree;
      const home = parent === NONE ? tree.root : homes[parent];
      bands[row] = parent === NONE ? NO_ROOT : bands[parent];
      if (bands[row] === NO_ROOT && !(flags[row] & HIDDEN)) {
        bands[row] =
          flags[row] & (OPEN | UNFINISHED) || Number.isNaN(durations[row]) ? NO_BAND : bandOf(durations[row]);
      }
      if (isPiece || flags[row] & UNUSUAL || this.segments?.has(row)) {
        this.placeInGeneral(row, tree, home, graph, ids);
      } else {
        homes[row] = tree.child(home, spans[row].label, spans[row].site);
        this.addCall(row, tree, homes[row], graph.counts, ids);
      }
    }
    rowsSettled += count;
    if (hasFailures) this.failures.find(details);
    if (this.toKeep) this.keepTraces(ids);
    if (isPiece) this.carryOver(graph.counts);
  }

  private keepTraces(ids: TraceIds): void {
    for (const { row, tree, node } of this.toKeep ?? []) {
      const kept = keepTrace(
        this,
        row,
        node.site.folded ? detached(this.trace.spans[row].label) : node.label,
        ids.traceId(),
      );
      node.kept ??= new KeptTraces();
      node.kept.add(kept);
      tree.keptSpans += kept.spans.length;
    }
  }

  private placeInGeneral(
    row: number,
    tree: CallTree,
    home: CallNode,
    { counts, tree: whole, settings: { by } }: Graph,
    ids: TraceIds,
  ): void {
    const { homes, trees, trace } = this;
    const span = trace.spans[row];
    const flags = trace.flags[row];
    if (flags & PATH_PENDING) {
      trees[row] = (flags & UNFINISHED ? undefined : span.subtree) ?? new CallTree(whole.maxNodes);
      homes[row] = trees[row].root;
      if (!(flags & UNFINISHED)) span.subtree = trees[row];
      return;
    }
    trees[row] = tree;
    homes[row] = home;
    if (flags & (HIDDEN | DROPPED)) {
      if (!(flags & NOT_A_CALL)) counts[flags & DROPPED ? 'dropped' : 'hidden']++;
      if (span.cpu && !(flags & DROPPED)) this.addCpu(row, tree, home, span.cpu);
    } else if (!(flags & FLAT && flags & (OPEN | PATH_ONLY))) {
      const segment = flags & OTHER_THREAD ? undefined : this.segments?.get(row);
      const node =
        by !== undefined && segment !== undefined && home === tree.root
          ? segmentNode(tree, span, by, segment)
          : tree.child(flags & FLAT ? tree.root : home, span.label, span.site);
      if (!(flags & FLAT)) homes[row] = node;
      if (span.order < node.firstSeen) node.firstSeen = span.order;
      if ((flags & (UNFINISHED | PATH_ONLY)) === UNFINISHED) this.addUnfinished(row, node, ids);
      else if (!(flags & NOT_A_CALL)) this.addCall(row, tree, node, counts, ids);
    }
    if (!span.subtree || flags & PATH_ONLY) return;
    // What was split as a root has turned out to run under a span of another thread.
    this.addSubtree(
      row,
      by !== undefined && flags & OTHER_THREAD
        ? joinSegments(span.subtree.root.children?.values() ?? [], by)
        : span.subtree,
      counts,
    );
  }

  private addCpu(row: number, tree: CallTree, home: CallNode, use: CpuUse): void {
    const { parents, flags, spans } = this.trace;
    const parent = parents[row];
    const isFlat = parent !== NONE && (flags[parent] & (FLAT | HIDDEN)) === FLAT;
    (isFlat ? tree.child(tree.root, spans[parent].label, spans[parent].site) : home).addCpu(use);
    tree.stacks += use.size;
  }

  private addCall(row: number, tree: CallTree, node: CallNode, counts: Counts, ids: TraceIds): void {
    const { trace, coverage, waiters } = this;
    const span = trace.spans[row];
    const flags = trace.flags[row];
    const duration = trace.durations[row];
    const covered = coverage.covered[row];
    const wall = node.wall ?? node.measureToAdd(WALL);
    wall.add(duration, Math.max(0, duration - covered), duration >= wall.total.max ? ids.traceId() : undefined);
    sign(node, span);

    const latency = this.addCriticalTime(row, node, 1);
    latency.kinds |= 1 << (flags & KIND);
    if (covered > 0) {
      latency.selfBefore += coverage.first[row] - trace.starts[row];
      latency.selfAfter += Math.max(0, trace.ends[row] - coverage.last[row]);
    }
    if (waiters.isBackground(row)) latency.backgroundCalls++;
    const root = waiters.roots[row];
    const afterRoot = waiters.ends[row] - waiters.ends[root];
    if (afterRoot > 0 && !(flags & OTHER_THREAD)) latency.afterRoot += Math.min(afterRoot, duration);

    if (flags & (ERROR | ORPHAN | NO_END | CUT_LABEL | HTTP_SERVER)) countFlags(flags, node, counts);
    if (flags & ERROR) this.failures.nodes.set(row, node);
    if (span.facts?.detail) this.addDetail(row, node, span.facts.detail);
    if (span.values) addValues(span, tree, node, ids);
    if (root === row && !(flags & (OTHER_THREAD | NO_END)) && this.bands[row] >= 0) {
      if (node.kept && !node.kept.wants(this.bands[row], duration, (flags & ERROR) !== 0, ids)) return;
      this.toKeep ??= [];
      this.toKeep.push({ row, tree, node });
    }
  }

  private addDetail(row: number, node: CallNode, key: string): void {
    const { times, from, until } = this.criticalPath;
    const critical = Math.max(0, times[row]);
    const waited = Math.max(critical, until[row] - from[row] || 0);
    const request = rowsSettled + this.waiters.roots[row];
    node.details ??= new DetailTable();
    const detail = node.details.row(key);
    detail.calls++;
    detail.total += this.trace.durations[row];
    detail.critical += critical;
    detail.waited += waited;
    if (this.trace.flags[row] & ERROR) detail.errors++;
    if (detail.lastRequest !== request) detail.requests++;
    detail.lastRequest = request;
    if (this.bands[row] >= 0) detail.bands.add(this.bands[row], 1, waited);
  }

  private addCriticalTime(row: number, node: CallNode, calls: number): Latency {
    const critical = Math.max(0, this.criticalPath.times[row]);
    node.latency ??= new Latency();
    node.latency.calls += calls;
    node.latency.critical += critical;
    if (this.bands[row] >= 0) node.latency.bands.add(this.bands[row], calls, critical);
    return node.latency;
  }

  private addUnfinished(row: number, node: CallNode, ids: TraceIds): void {
    const duration = this.trace.durations[row];
    node.unfinished ??= new Measure();
    node.unfinished.add(duration, Math.max(0, duration - this.coverage.covered[row]), ids.traceId());
    sign(node, this.trace.spans[row]);
    // An earlier piece gave it some of a root's time, and that root has ended, and must add up.
    if (this.bands[row] >= 0 && this.criticalPath.times[row] > 0) this.addCriticalTime(row, node, 0);
  }

  /** The spans that waited for this row's path go under it, and into its root's band. */
  private addSubtree(row: number, subtree: CallTree, counts: Counts): void {
    const flags = this.trace.flags[row];
    const band = this.bands[row];
    if (flags & DROPPED) {
      for (const { laps } of subtree.nodes) counts.dropped += laps;
      return;
    }
    const isOrphaned = flags & PLACEHOLDER && flags & ORPHAN;
    this.trees[row].graft(this.homes[row], subtree.root, undefined, (node, source) => {
      const copy = source.copy();
      if (isOrphaned && source.level === 1 && !source.site.flat) copy.orphans = copy.laps;
      if (flags & OTHER_THREAD) copy.forgetRoots();
      if (band >= 0) copy.completeBands(band);
      node.absorb(copy);
    });
    this.trees[row].trim();
  }

  private carryOver(counts: Counts): void {
    const { count, flags, spans, ends, keptParents } = this.trace;
    const { covered, first, last } = this.coverage;
    for (let row = 0; row < count; row++) {
      const span = spans[row];
      const isShown = !(flags[row] & (HIDDEN | DROPPED));
      if ((flags[row] & (PATH_PENDING | UNFINISHED)) === PATH_PENDING) span.subtree?.trim();
      if (flags[row] & PATH_ONLY) continue;
      if (flags[row] & OPEN) {
        span.carry = {
          until: ends[row],
          covered: covered[row],
          first: covered[row] > 0 ? first[row] : Number.POSITIVE_INFINITY,
          last: last[row],
          critical: this.criticalPath.times[row],
          wasShown: isShown,
          isAboveFailure: this.failures.aboveFailure.has(row),
        };
      } else if (span.carry && !(flags[row] & UNFINISHED)) {
        const isRoot = keptParents[row] === NONE;
        if (isRoot && isShown && !(flags[row] & OTHER_THREAD)) counts.settledInPieces++;
        if (isRoot ? ends[row] < last[row] : span.carry.wasShown !== isShown || ends[row] < span.carry.until) {
          counts.approximateSelf++;
        }
      }
    }
  }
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
