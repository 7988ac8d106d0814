import { type CallNode, siteOf } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { WALL } from '../component.ts';
import type { Counts } from '../counts.ts';
import { bandOf, Latency, NO_BAND } from '../latency.ts';
import { Measure } from '../measure.ts';
import type { CriticalPath } from './critical-path.ts';
import {
  CUT_LABEL,
  DROPPED,
  ERROR,
  FLAT,
  HIDDEN,
  HTTP_SERVER,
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
import type { Coverage } from './self-time.ts';
import { NONE, type SpanData, type Trace, type TraceIds } from './trace.ts';
import type { Waiters } from './waiters.ts';

const NOT_A_CALL = OPEN | UNFINISHED | PATH_ONLY | PLACEHOLDER;
/** A row with none of these is a finished span in the tree. */
const UNUSUAL = NOT_A_CALL | PATH_PENDING | HIDDEN | DROPPED | FLAT;
/** In `bands`: no span at or above the row is kept, so its children are roots. */
const NO_ROOT = -2;

/** Adds each span of a trace, with the figures that have been found for it, to the node of its path. */
export class Placement {
  private readonly trace: Trace;
  private readonly coverage: Coverage;
  private readonly waiters: Waiters;
  private readonly criticalPath: CriticalPath;
  /** By row: the node that its children go under, and the tree of that node. */
  private readonly homes: CallNode[] = [];
  private readonly trees: CallTree[] = [];
  /** By row: the band of its root's duration. */
  private readonly bands: Int32Array;

  constructor(trace: Trace, coverage: Coverage, waiters: Waiters, criticalPath: CriticalPath) {
    this.trace = trace;
    this.coverage = coverage;
    this.waiters = waiters;
    this.criticalPath = criticalPath;
    this.bands = new Int32Array(trace.capacity);
  }

  place(graph: Graph, ids: TraceIds, isPiece: boolean): void {
    const { homes, trees, bands } = this;
    const { count, parents, flags, spans, durations } = this.trace;
    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const tree = isPiece && parent !== NONE ? trees[parent] : graph.tree;
      const home = parent === NONE ? tree.root : homes[parent];
      bands[row] = parent === NONE ? NO_ROOT : bands[parent];
      if (bands[row] === NO_ROOT && !(flags[row] & HIDDEN)) {
        bands[row] =
          flags[row] & (OPEN | UNFINISHED) || Number.isNaN(durations[row]) ? NO_BAND : bandOf(durations[row]);
      }
      if (isPiece || flags[row] & UNUSUAL) {
        this.placeInGeneral(row, tree, home, graph, ids);
      } else {
        homes[row] = tree.child(home, spans[row].label, spans[row].site);
        this.addCall(row, tree, homes[row], graph.counts, ids);
      }
    }
    if (isPiece) this.carryOver(graph.counts);
  }

  private placeInGeneral(
    row: number,
    tree: CallTree,
    home: CallNode,
    { counts, tree: whole }: Graph,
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
    } else if (!(flags & FLAT && flags & (OPEN | PATH_ONLY))) {
      const node = tree.child(flags & FLAT ? tree.root : home, span.label, span.site);
      if (!(flags & FLAT)) homes[row] = node;
      if (span.order < node.firstSeen) node.firstSeen = span.order;
      if ((flags & (UNFINISHED | PATH_ONLY)) === UNFINISHED) this.addUnfinished(row, node, ids);
      else if (!(flags & NOT_A_CALL)) this.addCall(row, tree, node, counts, ids);
    }
    if (span.subtree && !(flags & PATH_ONLY)) this.addSubtree(row, span.subtree, counts);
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
    if (covered > 0) {
      latency.selfBefore += coverage.first[row] - trace.starts[row];
      latency.selfAfter += Math.max(0, trace.ends[row] - coverage.last[row]);
    }
    if (waiters.isBackground(row)) latency.backgroundCalls++;
    const root = waiters.roots[row];
    const afterRoot = waiters.ends[row] - waiters.ends[root];
    if (afterRoot > 0 && !(flags & OTHER_THREAD)) latency.afterRoot += Math.min(afterRoot, duration);

    if (flags & (ERROR | ORPHAN | NO_END | CUT_LABEL | HTTP_SERVER)) countFlags(flags, node, counts);
    if (span.values) addValues(span, tree, node, ids);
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
