import { type CallNode, TRIP_COUNT } from '#core';
import { type Graph, prefixOf, type Row } from './graph.ts';
import { CLASS_VERSION, inclusiveFields, openDocument, quoted, treeFields } from './json-parts.ts';
import { type UnitOptions, unitOf } from './units.ts';

/** `wall.json` and `wall.diff.json`, in pieces: each rank's rows as a list. */
export function* rowsJson(graph: Graph, options: UnitOptions): Generator<string> {
  const { component } = graph;
  const style = { component, unit: unitOf(component, options), withoutStats: component.id === TRIP_COUNT.id };
  yield `${openDocument(graph, style.unit)}"ranks":[`;
  let written = 0;
  const isEmpty = graph.ranks.every(({ rows }) => rows.length === 0);
  for (const [position, { rows }] of isEmpty ? [] : graph.ranks.entries()) {
    // timemory's reader needs ranks to run from 0 without gaps. The prefixes keep the real ones.
    yield `${position > 0 ? ',' : ''}{"rank":${position},"graph_size":${rows.length},"graph":[`;
    for (const row of rows) {
      yield `${row === rows[0] ? '' : ','}{"hash":${row.hash},"prefix":${quoted(prefixOf(graph, row))},"depth":${row.depth},` +
        `${inclusiveFields(style, row, written++ === 0)},"rolling_hash":${row.rollingHash}}`;
    }
    yield ']}';
  }
  yield ']}}}\n';
}

/**
 * A path of any rank and any component. Hatchet fails on ranks with different nodes, so each rank is written in the
 * shape of all. It joins components by name, so a path keeps its place among its siblings even where it is not written.
 */
interface Branch {
  readonly label: string;
  /** Unset where no rank has a row. */
  first: Row | undefined;
  /** By the rank's position. */
  readonly rows: Row[];
  children: Map<string, Branch> | undefined;
}

function branchesOf({ tree, ranks }: Graph): Branch {
  const root: Branch = { label: '', first: undefined, rows: [], children: undefined };
  const byNode: Branch[] = new Array(tree.nodes.length);
  const add = (parent: Branch, node: CallNode): void => {
    const { label, site } = node;
    const isPlain = site.call === 0 && site.thread === 0 && !site.flat && !site.folded && !label.startsWith('\0');
    const key = isPlain ? label : `\0${site.call} ${site.thread} ${site.flat} ${site.folded} ${label}`;
    parent.children ??= new Map();
    const branch = parent.children.get(key) ?? { label, first: undefined, rows: [], children: undefined };
    parent.children.set(key, branch);
    byNode[node.index] = branch;
    for (const child of node.children?.values() ?? []) add(branch, child);
  };
  const tops = [...(tree.root.children?.values() ?? [])].sort((a, b) => a.site.rank - b.site.rank);
  for (const node of tops) add(root, node);
  for (const [position, { rows }] of ranks.entries()) {
    for (const row of rows) {
      if (!row.node) continue;
      const branch = byNode[row.node.index];
      branch.first ??= row;
      branch.rows[position] = row;
    }
  }
  return root;
}

/** Whether Hatchet would read the name as a source location, and keep only part of it. */
function looksLikeLocation(name: string): boolean {
  if (!/[:[/]/.test(name)) return false;
  if (/\S:\d/.test(name) || (/^\[.*\]$/.test(name) && name.includes(']['))) return true;
  return name.split(/\s/).some((word) => {
    const separator = word.slice(1).search(/[@/]/) + 1;
    return separator > 0 && word.includes('/', separator + 2);
  });
}

/** Gives siblings names that Hatchet keeps whole, and apart: it overwrites a node with a later one of the same name. */
function siblingNamer(): (label: string) => string {
  const uses = new Map<string, number>();
  return (label) => {
    // Its patterns do not match across a line break, so wrapping cannot protect one.
    const base = label.toWellFormed().replaceAll('\n', '\\n');
    let name = base;
    while (uses.has(name)) {
      const use = (uses.get(base) ?? 0) + 1;
      uses.set(base, use);
      name = `${base} #${use}`;
    }
    uses.set(name, 1);
    return looksLikeLocation(name) ? `[${name}][otel]` : name;
  };
}

/** `wall.tree.json`, which Hatchet reads, in pieces. The graph's threads must be merged. */
export function* treeJson(graph: Graph, options: UnitOptions): Generator<string> {
  const style = { component: graph.component, unit: unitOf(graph.component, options) };
  const root = branchesOf(graph);
  const opening = ({ first, rows }: Branch, prefix: string, position: number): string => {
    const row: Row | undefined = rows[position];
    const isFirst = !first && position === 0;
    const own = first ? `"name":${quoted(first.label)},"threads":[${row?.node?.threads ?? []}],` : '';
    return (
      `{${isFirst ? CLASS_VERSION : ''}"node":{"hash":${first?.hash ?? 0},"prefix":${quoted(prefix)},${own}"tid":[0],` +
      `"pid":[${graph.ranks[position].rank}],"depth":${first ? first.depth + 1 : 0},"is_dummy":false,` +
      `${treeFields(style, row, isFirst)}},"children":[`
    );
  };
  const levelBelow = ({ children }: Branch) => ({ rest: children?.values(), nameOf: siblingNamer(), separator: '' });
  yield openDocument(graph, style.unit) + (graph.ranks.length > 1 ? '"mpi":[' : '"graph":[');
  for (const position of graph.ranks.keys()) {
    yield `${position > 0 ? ',' : ''}[${opening(root, 'unknown-hash=0', position)}`;
    // With generators that call each other, each piece would pass through all the levels above it.
    const levels = [levelBelow(root)];
    while (levels.length > 0) {
      const level = levels[levels.length - 1];
      const child = level.rest?.next().value;
      if (child) {
        const name = level.nameOf(child.label);
        if (!child.first) continue;
        const text = level.separator + opening(child, name, position);
        level.separator = ',';
        if (child.children) levels.push(levelBelow(child));
        yield child.children ? text : `${text}]}`;
      } else {
        yield ']}';
        levels.pop();
      }
    }
    yield ']';
  }
  yield ']}}}\n';
}

/**
 * Viewers find an event's end by adding `dur` to `ts` in floating point, where 0.1 + 0.2 is over 0.3, and then nest the
 * next event under it. This gives a `dur` whose sum is `end` or, in the rare case that there is none, just under it.
 */
function durationUntil(ts: number, end: number, nominal: number): number {
  if (ts + nominal === end) return nominal;
  const exact = end - ts;
  return ts + exact > end ? exact * (1 - Number.EPSILON) : exact;
}

/** Where a row is drawn, and where its next child would be. */
interface Slot {
  readonly row: Row;
  readonly track: number;
  readonly startNs: number;
  cursorNs: number;
  otherThreadsNs: number;
  /** The end in microseconds, as a viewer will work it out. What is nested inside must not pass it. */
  limit: number;
}

/**
 * `wall.flamegraph.json`, in pieces: Chrome trace events in microseconds, each row starting where its last sibling
 * ended. Viewers drop or misnest an event that ends after its parent, as concurrent children do when laid end to end.
 * Such a row goes on a spare track for its depth, with its true length.
 */
export function* flamegraphJson(graph: Graph): Generator<string> {
  const threadOf = (row: Row): number => (graph.byThread ? row.site.thread : 0);
  const lengthOf = (row: Row): number => Math.max(0, Math.round(row.value));
  const slotAt = (row: Row, track: number, startNs: number, limit = Number.POSITIVE_INFINITY): Slot => ({
    row,
    track,
    startNs,
    cursorNs: startNs,
    otherThreadsNs: 0,
    limit,
  });
  const trackEndsNs = new Map<number, number>();
  const enter = (row: Row, track: number, earliestNs: number): Slot => {
    const startNs = Math.max(earliestNs, trackEndsNs.get(track) ?? 0);
    trackEndsNs.set(track, startNs + lengthOf(row));
    return slotAt(row, track, startNs);
  };
  const placeUnder = (parent: Slot, row: Row): Slot => {
    const { cursorNs, otherThreadsNs, startNs } = parent;
    if (threadOf(row) !== threadOf(parent.row)) {
      parent.otherThreadsNs += lengthOf(row);
      return enter(row, threadOf(row), cursorNs + otherThreadsNs);
    }
    if (cursorNs + lengthOf(row) > startNs + lengthOf(parent.row)) {
      return enter(row, graph.threadCount + parent.row.depth, startNs);
    }
    parent.cursorNs += lengthOf(row);
    return slotAt(row, parent.track, cursorNs, parent.limit);
  };

  yield '{"traceEvents":[';
  let separator = '';
  let rootCursorNs = 0;
  const slotsByDepth: Slot[] = [];
  for (const { rank, rows } of graph.ranks) {
    trackEndsNs.clear();
    for (const row of rows) {
      const slot = row.parent
        ? placeUnder(slotsByDepth[row.parent.depth], row)
        : enter(row, threadOf(row), rootCursorNs);
      slotsByDepth[row.depth] = slot;
      if (!row.parent) rootCursorNs = slot.startNs + lengthOf(row);
      const [ts, end] = [slot.startNs, slot.startNs + lengthOf(row)].map((ns) => Math.min(ns / 1e3, slot.limit));
      const dur = durationUntil(ts, end, lengthOf(row) / 1e3);
      slot.limit = ts + dur;
      yield `${separator}{"dur":${JSON.stringify(dur)},"name":${quoted(row.label)},"ph":"X","pid":${rank},` +
        `"tid":${slot.track},"ts":${JSON.stringify(ts)}}`;
      separator = ',';
    }
  }
  yield ']}\n';
}
