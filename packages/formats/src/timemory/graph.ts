import {
  type CallNode,
  type CallProfile,
  type CallTree,
  type ComponentInfo,
  Measure,
  type Site,
  TRIP_COUNT,
  WALL,
} from '#core';
import { combineHash, hashText } from './hash.ts';

/** One call path of one component, as timemory's files show it. Values are in the component's raw unit. */
export interface Row {
  readonly label: string;
  readonly site: Site;
  /** 0 for a root span. */
  readonly depth: number;
  readonly parent: Row | undefined;
  readonly children: readonly Row[];
  readonly hash: bigint;
  readonly rollingHash: bigint;
  /** Every lap that the files count, unfinished ones included. Empty where the row only leads to others. */
  readonly measure: Measure;
  readonly value: number;
  readonly selfPercent: number;
  /** The source of what timemory lacks: percentiles, errors, threads. A row of differences has none. */
  readonly node: CallNode | undefined;
  /** The path's calls, whether or not the component measured them. */
  readonly calls?: number;
  /** The amount with all descendants, where `value` leaves some of them out. */
  readonly subtreeValue?: number;
}

interface RankRows {
  readonly rank: number;
  /** In pre-order. */
  readonly rows: readonly Row[];
}

/** One component's call graph. All of timemory's files, and the CDash lines, are renderings of this. */
export interface Graph {
  readonly component: ComponentInfo;
  /** All the profile's paths, with those that the component did not measure. */
  readonly tree: CallTree;
  /** One item where ranks are merged; otherwise one per rank, in rising order. */
  readonly ranks: readonly RankRows[];
  readonly byThread: boolean;
  readonly threadCount: number;
  readonly processCount: number;
}

export interface GraphOptions {
  readonly maxDepth: number;
  readonly stackClearing: boolean;
}

type Draft = { -readonly [Key in keyof Row]: Row[Key] } & { children: Draft[] };

function measureOf(node: CallNode, component: string, options: GraphOptions): Measure | undefined {
  const finished = node.measure(component);
  const open = options.stackClearing ? node.unfinished : undefined;
  if (!open || (component !== WALL && component !== TRIP_COUNT.id)) return finished;
  const all = new Measure();
  if (finished) all.merge(finished);
  if (component === WALL) {
    all.merge(open);
  } else {
    const { count } = open.total;
    for (const side of [all.total, all.self]) side.merge({ count, sum: count, min: 1, max: 1, m2: 0 });
  }
  return all;
}

/** The measure of a row whose descendants are cut off, so that their share is its own. */
function asLeaf({ total, parts }: Measure): Measure {
  const leaf = new Measure();
  leaf.total.merge(total);
  leaf.self.merge(total);
  leaf.parts = parts && [parts[0], parts[1], parts[0], parts[1]];
  return leaf;
}

export function selfPercentOf(self: number, value: number): number {
  return value > 0 ? Math.max(0, (100 * self) / value) : 0;
}

function hashOf({ label, site, level }: CallNode): bigint {
  const text = hashText(label);
  if (site.call === 0) return combineHash(text, level);
  return combineHash(site.flat ? combineHash(text, 1) : text, site.call);
}

/** Appends the node's subtree to `rows`, leaving out the branches in which the component has no lap. */
function addRows(rows: Draft[], node: CallNode, parent: Draft | undefined, info: ComponentInfo, options: GraphOptions) {
  const isCut = node.level === options.maxDepth;
  const measured = measureOf(node, info.id, options);
  const measure = measured && isCut ? asLeaf(measured) : (measured ?? new Measure());
  const { label, site } = node;
  const hash = hashOf(node);
  // timemory hangs flat regions under the first region that it recorded, and their rolling hashes show it.
  const above = parent ?? (site.flat ? rows[0] : undefined);
  const rollingHash = BigInt.asUintN(64, hash + (above?.rollingHash ?? 0n));
  const { value } = measure;
  const depth = node.level - 1;
  const row: Draft = {
    label,
    site,
    depth,
    parent,
    children: [],
    hash,
    rollingHash,
    measure,
    value,
    selfPercent: 0,
    node,
    calls: node.laps + ((options.stackClearing && node.unfinished?.total.count) || 0),
    subtreeValue: undefined,
  };
  rows.push(row);
  if (node.children && !isCut) for (const child of node.children.values()) addRows(rows, child, row, info, options);
  if (!measured && row.children.length === 0) {
    rows.pop();
    return;
  }
  parent?.children.push(row);
  const hasSelf = info.kind === 'interval' || info.kind === 'change';
  const self = hasSelf ? measure.selfValue : row.children.reduce((rest, child) => rest - child.value, value);
  row.selfPercent = selfPercentOf(self, value);
  const isOwnOnly = info.kind === 'value' ? info.id !== TRIP_COUNT.id : info.kind !== 'ratio' && !measured;
  if (isOwnOnly && row.children.length > 0) {
    row.subtreeValue = row.children.reduce((sum, child) => sum + (child.subtreeValue ?? child.value), value);
  }
}

/** Threads and ranks are apart, or not, as the profile has them. Linear in the nodes. */
export function graphOf(profile: CallProfile, component: ComponentInfo, options: GraphOptions): Graph {
  const { byRank, byThread, sources, tree } = profile;
  const sourceRanks = new Set(sources.map(({ rank }) => rank));
  const foldedRanks = sources.reduce((sum, { folded = 0 }) => sum + folded, 0);
  const rowsByRank = new Map<number, Draft[]>(Array.from(byRank ? sourceRanks : [0], (rank) => [rank, []]));
  let threadCount = sources.reduce((most, { threads }) => Math.max(most, threads), 1);
  for (const { site } of tree.nodes) threadCount = Math.max(threadCount, site.thread + 1);
  for (const node of (options.maxDepth > 0 && tree.root.children?.values()) || []) {
    const rank = byRank ? node.site.rank : 0;
    const rows = rowsByRank.get(rank) ?? [];
    rowsByRank.set(rank, rows);
    addRows(rows, node, undefined, component, options);
  }
  const ranks = Array.from(rowsByRank, ([rank, rows]) => ({ rank, rows })).sort((a, b) => a.rank - b.rank);
  return {
    component,
    tree,
    ranks,
    byThread,
    threadCount,
    processCount: Math.max(sourceRanks.size + foldedRanks, ranks.length),
  };
}

export function rowsOf(graph: Graph): Row[] {
  return graph.ranks.flatMap(({ rows }) => rows);
}

/** `|1|0>>>   |_db`: the rank and the thread where they are apart, the depth, and the label. */
export function prefixOf(graph: Graph, { site, depth, label }: Row): string {
  const id = (value: number, count: number): string => `|${String(value).padStart(String(count).length, '0')}`;
  const rank = graph.ranks.length > 1 ? id(site.rank, graph.processCount) : '';
  const thread = graph.byThread ? id(site.thread, graph.threadCount) : '';
  return `${rank}${thread}>>> ${depth > 0 ? `${'  '.repeat(depth - 1)}|_` : ''}${label.toWellFormed()}`;
}

/** `wall`, or `tokens.input` for one of several labelled values. */
export function metricOf({ label, valueLabel }: ComponentInfo): string {
  return valueLabel === undefined ? label : `${label}.${valueLabel}`;
}
