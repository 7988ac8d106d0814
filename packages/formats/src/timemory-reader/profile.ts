import {
  boundLabel,
  type CallNode,
  CallProfile,
  CallTree,
  type ComponentInfo,
  DEFAULT_MAX_NODES,
  MAX_LEVEL,
  Measure,
  PLAIN_SITE,
  siteOf,
  WALL,
  zeroCounts,
} from '#core';
import {
  amountOf,
  check,
  componentOf,
  damaged,
  type Section,
  type StoredRow,
  type StoredSide,
  scaleOf,
  sectionsOf,
  statisticsOf,
} from './document.ts';

/** A row of either kind of file, with its parent found. Parents come before their children. */
interface Entry {
  readonly label: string;
  readonly parent: Entry | undefined;
  readonly level: number;
  readonly rank: number;
  /** Defined where the file keeps threads apart. */
  readonly thread: number | undefined;
  readonly threads: readonly number[];
  readonly side: StoredSide;
}

/** Parsing rounds hashes by up to 2^10 each, so they are compared in buckets that are far wider than that. */
const HASH_BUCKET = 2 ** 16;
const HASH_BUCKETS = 2 ** 64 / HASH_BUCKET;

function parsePrefix({ prefix, depth }: StoredRow): { ids: number[]; label: string } {
  const [head, ids = ''] = /^((?:\|\d+)*)>>> /.exec(prefix) ?? [''];
  const rest = prefix.slice(head.length);
  return { ids: ids.split('|').slice(1).map(Number), label: depth > 0 ? rest.replace(/^ *\|_/, '') : rest };
}

/**
 * The row above is not always the parent: timemory appends rows of other threads and ranks at the end, and lists flat
 * rows among the others. The parent is the last row whose rolling hash is this row's less its own hash.
 */
function entriesOfRows(rows: readonly StoredRow[], position: number, hasRankIds: boolean, place: string): Entry[] {
  const lastAtDepth: Entry[] = [];
  const byHash = new Map<string, Entry>();
  const keyOf = (depth: number, hash: number, step = 0): string =>
    `${depth} ${(Math.floor(hash / HASH_BUCKET) + step + HASH_BUCKETS) % HASH_BUCKETS}`;
  return rows.map((row, index) => {
    const { depth } = row;
    if (depth > lastAtDepth.length) throw damaged(`${place}.${index} has depth ${depth}, but no parent`);
    const { ids, label } = parsePrefix(row);
    const rolling = Number(row.rolling_hash);
    const named = Number.isFinite(rolling) && byHash.get(keyOf(depth - 1, rolling - Number(row.hash)));
    const parent = named || lastAtDepth[depth - 1];
    const rank = hasRankIds || ids.length > 1 ? (ids.shift() ?? position) : position;
    const entry = { label, parent, level: depth + 1, rank, thread: ids.at(0), threads: ids.slice(0, 1), side: row };
    lastAtDepth[depth] = entry;
    for (const step of [-1, 0, 1]) byHash.set(keyOf(depth, rolling, step), entry);
    return entry;
  });
}

/** In our own tree files, the inclusive side counts every call and adds up the subtree, for Hatchet. This undoes that. */
function measuredSide(inclusive: StoredSide, exclusive: StoredSide | undefined): StoredSide {
  if (!exclusive) return inclusive;
  const { laps, accum } = exclusive.entry;
  if (laps > 0 && accum !== undefined) return { ...inclusive, entry: { ...inclusive.entry, laps } };
  return { ...exclusive, stats: { ...exclusive.stats, errors: inclusive.stats.errors } };
}

function entriesOfTrees(trees: readonly unknown[], rank: number, place: string): Entry[] {
  const entries: Entry[] = [];
  const pending = trees.map((tree, i): [unknown, Entry | undefined, string] => [tree, undefined, `${place}.${i}`]);
  pending.reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [unchecked, above, at] = next;
    const { node, children } = check('tree', unchecked, at);
    let parent = above;
    if (Number(node.hash) !== 0 && !node.is_dummy) {
      // Flat regions are nested under the first region, and only their depth shows that they do not belong there.
      if (node.depth === 1) parent = undefined;
      const threads = node.threads ?? node.tid ?? [];
      const [label, level] = [node.name ?? node.prefix, (parent?.level ?? 0) + 1];
      parent = {
        label,
        parent,
        level,
        rank,
        thread: undefined,
        threads,
        side: node.name === undefined ? node.inclusive : measuredSide(node.inclusive, node.exclusive),
      };
      entries.push(parent);
    }
    const inner = (parent?.level ?? 0) > MAX_LEVEL ? at : `${at}.children`;
    for (let i = children.length - 1; i >= 0; i--)
      pending.push([children[i], parent, inner === at ? at : `${inner}.${i}`]);
  }
  return entries;
}

function entriesOf(key: string, section: Section): Entry[] {
  const { ranks } = section;
  if (ranks) {
    return ranks.flatMap(({ graph }, i) =>
      entriesOfRows(graph, i, ranks.length > 1, `timemory.${key}.ranks.${i}.graph`),
    );
  }
  const name = section.mpi ? 'mpi' : section.upcxx ? 'upcxx' : 'graph';
  return (section[name] ?? []).flatMap((trees, rank) => entriesOfTrees(trees, rank, `timemory.${key}.${name}.${rank}`));
}

/** An amount as a numerator and a denominator; the latter is 0 unless the component is a ratio. */
function pairOf(side: StoredSide): [number, number] {
  const amount = amountOf(side);
  return typeof amount === 'number' ? [amount, 0] : [amount.first, amount.second];
}

/** `below` sums the direct children. The files do not tell how self time was spread over a parent's laps. */
function measureOf(side: StoredSide, below: [number, number] | undefined, info: ComponentInfo, scale: number): Measure {
  const measure = new Measure();
  const { total, self } = measure;
  total.merge(statisticsOf(side, scale));
  const [first, second] = pairOf(side);
  // Children on other threads can outlast their parent, while memory can really shrink.
  const floor = info.unit === 'bytes' ? Number.NEGATIVE_INFINITY : 0;
  const own = [Math.max(floor, first - (below?.[0] ?? 0)), Math.max(0, second - (below?.[1] ?? 0))] as const;
  if (info.kind === 'ratio') measure.parts = [first, second, ...own];
  const { count } = total;
  const sum = measure.parts ? count * measure.selfValue : own[0];
  if (!below || info.kind === 'value') self.merge(total);
  else if (count === 1) self.add(sum);
  else self.merge({ count, sum, min: Number.NaN, max: Number.NaN, m2: Number.NaN });
  return measure;
}

/** Adds one component's entries. Those with no laps, which pad a rank to the shape of the others, get no node. */
function addEntries(tree: CallTree, entries: readonly Entry[], info: ComponentInfo, hasErrors: boolean): void {
  const scale = scaleOf(entries.map(({ side }) => side));
  const measured = entries.filter(({ side }) => side.entry.laps > 0 || side.stats.count);
  const below = new Map<Entry | undefined, [number, number]>();
  for (const { parent, side } of measured) {
    const [[first, second], sums = [0, 0]] = [pairOf(side), below.get(parent)];
    below.set(parent, [sums[0] + first, sums[1] + second]);
  }
  const needed = new Set<Entry | undefined>(measured);
  for (const entry of entries.toReversed()) if (needed.has(entry)) needed.add(entry.parent);
  const nodes = new Map<Entry | undefined, CallNode>();
  for (const entry of entries.filter((candidate) => needed.has(candidate))) {
    const { label, parent, rank, thread, side } = entry;
    const node = tree.child(nodes.get(parent) ?? tree.root, boundLabel(label), siteOf(PLAIN_SITE, { rank, thread }));
    nodes.set(entry, node);
    const measure = measureOf(side, below.get(entry), info, scale);
    if (measure.total.count > 0) node.measureToAdd(info.id).merge(measure);
    if (hasErrors) node.errors += side.stats.errors ?? 0;
    for (const id of entry.threads) node.addThread(id);
  }
}

/**
 * Reads a parsed `.json` or `.tree.json` of timemory's. Ranks and threads stay apart where the file has them so, and
 * the calls of a timeline are summed by path. Throws an InputError; the caller adds the file's name.
 */
export function profileFromTimemory(document: unknown, run: string): CallProfile {
  return profileFromTimemoryFiles([document], run);
}

/** The same for the files of one run, each of which holds other components. */
export function profileFromTimemoryFiles(documents: readonly unknown[], run: string): CallProfile {
  const tree = new CallTree();
  const components = new Map<string, ComponentInfo>();
  const ranks = new Set<number>();
  const counts = zeroCounts();
  let [threads, byThread] = [1, false];
  const sections = documents.flatMap(sectionsOf);
  for (const [key, section] of sections) {
    const entries = entriesOf(key, section);
    const info = componentOf(key, section, entries[0]?.side);
    if (components.has(info.id)) throw damaged(`it holds component "${info.id}" twice`);
    components.set(info.id, info);
    addEntries(tree, entries, info, info.id === WALL || sections.length === 1);
    threads = Math.max(threads, section.thread_count ?? 1);
    for (const { rank, thread, label, side } of entries) {
      ranks.add(rank);
      byThread ||= thread !== undefined;
      if (boundLabel(label) !== label) counts.cutLabels += side.entry.laps;
    }
  }
  tree.maxNodes = Math.max(DEFAULT_MAX_NODES, tree.namedNodes);
  if (ranks.size === 0) ranks.add(0);
  return new CallProfile({
    tree,
    components: [...components.values()],
    sources: Array.from(ranks, (rank) => ({ run, rank, start: 0, end: 0, threads })),
    rules: { label: 'default', selfTime: 'children', rewrite: '' },
    counts,
    byThread,
    byRank: ranks.size > 1 || !ranks.has(0),
  });
}
