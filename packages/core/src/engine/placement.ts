import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import type { Counts } from '../counts.ts';
import type { CpuUse } from '../functions/cpu-use.ts';
import { bandOf, NO_BAND } from '../latency.ts';
import { joinSegments, segmentNode } from '../segments.ts';
import { createCalls } from './calls.ts';
import { carryOver } from './carry.ts';
import type { Figures } from './figures.ts';
import {
  DROPPED,
  ERROR,
  FLAT,
  HIDDEN,
  OPEN,
  ORPHAN,
  OTHER_THREAD,
  PATH_ONLY,
  PATH_PENDING,
  PLACEHOLDER,
  UNFINISHED,
} from './flags.ts';
import type { Graph } from './graph.ts';
import { segmentsOfRoots } from './root-segments.ts';
import { NONE, type TraceIds } from './trace.ts';

const NOT_A_CALL = OPEN | UNFINISHED | PATH_ONLY | PLACEHOLDER;
/** A row with none of these is a finished span in the tree. */
const UNUSUAL = NOT_A_CALL | PATH_PENDING | HIDDEN | DROPPED | FLAT;
/** In `bands`: no span at or above the row is kept, so its children are roots. */
const NO_ROOT = -2;

/** Gives the step that finds the node of each span's path, and adds the span to it. */
export function createPlacement(figures: Figures): (graph: Graph, ids: TraceIds, isPiece: boolean) => void {
  const { trace, waiters, failures } = figures;
  const { parents, flags, durations } = trace;
  const calls = createCalls(figures);
  /** By row: the band of its root's duration. */
  const bands = new Int32Array(trace.capacity);
  /** By row: the node that its children go under, and the tree of that node. */
  let homes: CallNode[] = [];
  let trees: CallTree[] = [];

  function place(graph: Graph, ids: TraceIds, isPiece: boolean): void {
    const hasFailures = isPiece || (trace.allFlags & ERROR) !== 0;
    homes = new Array(trace.count);
    try {
      placeRows(graph, ids, isPiece);
      if (hasFailures) failures.find(graph.settings.details);
      calls.keepTraces(ids);
      if (isPiece) carryOver(figures, graph.counts);
    } finally {
      // The engine outlives the graph and the spans, and must not keep them alive.
      trace.release();
      homes = [];
      trees = [];
      calls.clear();
      if (hasFailures) failures.clear();
    }
  }

  function placeRows(graph: Graph, ids: TraceIds, isPiece: boolean): void {
    const { count, spans } = trace;
    const { by } = graph.settings;
    const segments = by === undefined ? undefined : segmentsOfRoots(trace, waiters);
    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const tree = isPiece && parent !== NONE ? trees[parent] : graph.tree;
      const home = parent === NONE ? tree.root : homes[parent];
      const segment = segments?.get(row);
      let band = parent === NONE ? NO_ROOT : bands[parent];
      if (band === NO_ROOT && !(flags[row] & HIDDEN)) {
        band = flags[row] & (OPEN | UNFINISHED) || Number.isNaN(durations[row]) ? NO_BAND : bandOf(durations[row]);
      }
      bands[row] = band;
      if (isPiece || flags[row] & UNUSUAL || segment !== undefined) {
        placeInGeneral(row, tree, home, segment, graph, ids);
      } else {
        const { label, site } = spans[row];
        const node = tree.child(home, label, site);
        homes[row] = node;
        calls.add(row, band, tree, node, graph.counts, ids);
      }
    }
  }

  function placeInGeneral(
    row: number,
    tree: CallTree,
    home: CallNode,
    segment: string | undefined,
    { counts, tree: whole, settings: { by } }: Graph,
    ids: TraceIds,
  ): void {
    const span = trace.spans[row];
    const own = flags[row];
    if (own & PATH_PENDING) {
      trees[row] = (own & UNFINISHED ? undefined : span.subtree) ?? new CallTree(whole.maxNodes);
      homes[row] = trees[row].root;
      if (!(own & UNFINISHED)) span.subtree = trees[row];
      return;
    }
    trees[row] = tree;
    homes[row] = home;
    if (own & (HIDDEN | DROPPED)) {
      if (!(own & NOT_A_CALL)) counts[own & DROPPED ? 'dropped' : 'hidden']++;
      if (span.cpu && !(own & DROPPED)) addCpu(row, tree, home, span.cpu);
    } else if (!(own & FLAT && own & (OPEN | PATH_ONLY))) {
      const node =
        by !== undefined && segment !== undefined && !(own & OTHER_THREAD) && home === tree.root
          ? segmentNode(tree, span, by, segment)
          : tree.child(own & FLAT ? tree.root : home, span.label, span.site);
      if (!(own & FLAT)) homes[row] = node;
      if (span.order < node.firstSeen) node.firstSeen = span.order;
      if ((own & (UNFINISHED | PATH_ONLY)) === UNFINISHED) calls.addUnfinished(row, bands[row], node, ids);
      else if (!(own & NOT_A_CALL)) calls.add(row, bands[row], tree, node, counts, ids);
    }
    if (!span.subtree || own & PATH_ONLY) return;
    // What was split as a root has turned out to run under a span of another thread.
    const mustJoin = by !== undefined && own & OTHER_THREAD;
    addSubtree(row, mustJoin ? joinSegments(span.subtree.root.children?.values() ?? [], by) : span.subtree, counts);
  }

  function addCpu(row: number, tree: CallTree, home: CallNode, use: CpuUse): void {
    const { spans } = trace;
    const parent = parents[row];
    const isFlat = parent !== NONE && (flags[parent] & (FLAT | HIDDEN)) === FLAT;
    (isFlat ? tree.child(tree.root, spans[parent].label, spans[parent].site) : home).addCpu(use);
    tree.stacks += use.size;
  }

  /** The spans that waited for this row's path go under it, and into its root's band. */
  function addSubtree(row: number, subtree: CallTree, counts: Counts): void {
    const own = flags[row];
    const band = bands[row];
    if (own & DROPPED) {
      for (const { laps } of subtree.nodes) counts.dropped += laps;
      return;
    }
    const isOrphaned = own & PLACEHOLDER && own & ORPHAN;
    trees[row].graft(homes[row], subtree.root, undefined, (node, source) => {
      const copy = source.copy();
      if (isOrphaned && source.level === 1 && !source.site.flat) copy.orphans = copy.laps;
      if (own & OTHER_THREAD) copy.forgetRoots();
      if (band >= 0) copy.completeBands(band);
      node.absorb(copy);
    });
    trees[row].trim();
  }

  return place;
}
