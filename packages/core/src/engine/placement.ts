import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import type { Counts } from '../counts.ts';
import { type AnyFigures, FIGURE_LIST } from '../figures/index.ts';
import type { CpuUse } from '../functions/cpu-use.ts';
import { bandOf, NO_BAND } from '../latency.ts';
import { segmentNode } from '../segments.ts';
import { siteOf } from '../site.ts';
import type { Analysis, PlacedTrace } from './analysis.ts';
import { nameCalledRoutes } from './called-routes.ts';
import { carryOver } from './carry.ts';
import {
  CUT_LABEL,
  DROPPED,
  ERROR,
  FLAT,
  HIDDEN,
  HTTP_SERVER,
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
import { findRepeats } from './repeats.ts';
import { segmentsOfRoots } from './root-segments.ts';
import { NONE, type TraceIds } from './trace.ts';

const NOT_A_CALL = OPEN | UNFINISHED | PATH_ONLY | PLACEHOLDER;
/** A row with none of these is a finished span in the tree. */
const UNUSUAL = NOT_A_CALL | PATH_PENDING | HIDDEN | DROPPED | FLAT;
/** In `bands`: no span at or above the row is kept, so its children are roots. */
const NO_ROOT = -2;
const EMPTY: never[] = [];

/** Gives the step that finds the node of each span's path, and has each figure add the spans to their nodes. */
export function createPlacement(analysis: Analysis): (graph: Graph, ids: TraceIds, isPiece: boolean) => void {
  const { trace, waiters, failures, bands } = analysis;
  const { parents, flags, durations } = trace;
  const adders = FIGURE_LIST.flatMap(([, { adder, flags }]) =>
    adder ? { add: adder(analysis), flags: flags ?? 0 } : [],
  );
  /** By row: the node that its children go under, and the tree of that node. */
  let homes: CallNode[] = EMPTY;
  let trees: CallTree[] = EMPTY;
  let nodes: (CallNode | undefined)[] = EMPTY;
  const unfinished = new Map<number, CallNode>();

  function place(graph: Graph, ids: TraceIds, isPiece: boolean): void {
    const { count, allFlags } = trace;
    const hasFailures = isPiece || (allFlags & ERROR) !== 0;
    const isUsual = !isPiece && !(allFlags & UNUSUAL);
    homes = new Array(count);
    nodes = isUsual ? homes : new Array(count);
    if (!isUsual || graph.settings.by !== undefined) trees = [];
    try {
      placeRows(graph, isPiece);
      if (hasFailures) failures.find(graph.settings.details);
      const rowsWithFacts: number[] = [];
      for (let row = 0; row < count; row++) if (trace.spans[row].facts !== undefined) rowsWithFacts.push(row);
      if (allFlags & ROUTED) nameCalledRoutes(trace, rowsWithFacts);
      const repeats = findRepeats(trace, rowsWithFacts);
      const placed: PlacedTrace = { nodes, unfinished, rowsWithFacts, repeats, ids, isPiece, tree: graph.tree, trees };
      for (let i = 0; i < adders.length; i++) {
        if (adders[i].flags === 0 || allFlags & adders[i].flags) adders[i].add(placed);
      }
      if (!isPiece) return;
      for (let row = 0; row < count; row++) addSubtree(row, graph.counts);
      carryOver(analysis, placed, graph.counts);
    } finally {
      // The engine outlives the graph and the spans, and must not keep them alive.
      trace.release();
      homes = EMPTY;
      nodes = EMPTY;
      trees = EMPTY;
      if (allFlags & UNFINISHED) unfinished.clear();
      if (hasFailures) failures.clear();
    }
  }

  function placeRows(graph: Graph, isPiece: boolean): void {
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
        placeInGeneral(row, tree, home, segment, graph);
      } else {
        const { label, site } = spans[row];
        homes[row] = tree.child(home, label, site);
        addCall(row, homes[row], graph.counts);
      }
    }
  }

  function placeInGeneral(
    row: number,
    tree: CallTree,
    home: CallNode,
    segment: string | undefined,
    { counts, tree: whole, settings: { by } }: Graph,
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
          ? segmentNode(tree, span.label, span.site, { attribute: by, value: segment })
          : tree.child(own & FLAT ? tree.root : home, span.label, span.site);
      if (!(own & FLAT)) homes[row] = node;
      if (span.order < node.firstSeen) node.firstSeen = span.order;
      if ((own & (UNFINISHED | PATH_ONLY)) === UNFINISHED) unfinished.set(row, node);
      else if (!(own & NOT_A_CALL)) addCall(row, node, counts);
    }
  }

  function addCall(row: number, node: CallNode, counts: Counts): void {
    const own = flags[row];
    const { order } = trace.spans[row];
    nodes[row] = node;
    if (order < node.firstSeen) node.firstSeen = order;
    if (own & ERROR) failures.nodes.set(row, node);
    if (own & CUT_LABEL) counts.cutLabels++;
    if (own & HTTP_SERVER) counts.servers++;
    if (own & ROUTED) counts.routedServers++;
  }

  function addCpu(row: number, tree: CallTree, home: CallNode, cpu: CpuUse): void {
    const { spans } = trace;
    const parent = parents[row];
    const isFlat = parent !== NONE && (flags[parent] & (FLAT | HIDDEN)) === FLAT;
    tree.addFigures(isFlat ? tree.child(tree.root, spans[parent].label, spans[parent].site) : home, { cpu });
  }

  /** The spans that waited for this row's path go under it, and now learn their root. */
  function addSubtree(row: number, counts: Counts): void {
    const own = flags[row];
    const { subtree } = trace.spans[row];
    if (!subtree || own & (PATH_ONLY | PATH_PENDING)) return;
    if (own & DROPPED) {
      for (const { laps } of subtree.nodes) counts.dropped += laps;
      return;
    }
    const hasFailed = bands[row] >= 0 && (flags[waiters.roots[row]] & ERROR) !== 0;
    const root = { band: bands[row], isInOtherThread: (own & OTHER_THREAD) !== 0, hasFailed };
    const isOrphaned = own & PLACEHOLDER && own & ORPHAN;
    const addUnderRoot = (source: CallNode, parent: CallNode): CallNode => {
      const copy = source.copy();
      const values = copy as AnyFigures;
      for (const [name, { underRoot, gainedUnderRoot }] of FIGURE_LIST) {
        if (underRoot) values[name] &&= underRoot(values[name], root);
        if (gainedUnderRoot) values[name] ??= gainedUnderRoot(copy, root);
      }
      if (isOrphaned && source.level === 1 && !source.site.flat) copy.orphans = copy.laps;
      // What was split as a root has turned out to run under a span of another thread.
      return trees[row].add(parent, copy, root.isInOtherThread ? siteOf(copy.site, { by: undefined }) : copy.site);
    };
    trees[row].addAll(subtree.nodes, addUnderRoot, homes[row]);
  }

  return place;
}
