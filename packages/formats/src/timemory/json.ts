import { TRIP_COUNT } from '#core';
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

/** A path of any rank. Hatchet fails on ranks with different nodes, so each rank is written in the shape of all. */
interface Branch {
  readonly first: Row | undefined;
  /** By the rank's position. */
  readonly rows: Row[];
  children: Map<string, Branch> | undefined;
}

function addBranch(parent: Branch, row: Row, position: number): void {
  const { call, thread, flat, folded } = row.site;
  const isPlain = call === 0 && thread === 0 && !flat && !folded && !row.label.startsWith('\0');
  const key = isPlain ? row.label : `\0${call} ${thread} ${flat} ${folded} ${row.label}`;
  parent.children ??= new Map();
  const branch = parent.children.get(key) ?? { first: row, rows: [], children: undefined };
  parent.children.set(key, branch);
  branch.rows[position] = row;
  for (const child of row.children) addBranch(branch, child, position);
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
  const root: Branch = { first: undefined, rows: [], children: undefined };
  for (const [position, { rows }] of graph.ranks.entries()) {
    for (const row of rows) if (!row.parent) addBranch(root, row, position);
  }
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
        const text = level.separator + opening(child, level.nameOf(child.first?.label ?? ''), position);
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

const microseconds = (ns: number): string => JSON.stringify(ns / 1e3);

/** Where a row is drawn, and where its next child would be. */
interface Slot {
  readonly row: Row;
  readonly track: number;
  readonly startNs: number;
  cursorNs: number;
  otherThreadsNs: number;
}

/**
 * `wall.flamegraph.json`, in pieces: Chrome trace events in microseconds, each row starting where its last sibling
 * ended. Viewers drop or misnest an event that ends after its parent, as concurrent children do when laid end to end.
 * Such a row goes on a spare track for its depth, with its true length.
 */
export function* flamegraphJson(graph: Graph): Generator<string> {
  const threadOf = (row: Row): number => (graph.byThread ? row.site.thread : 0);
  const lengthOf = (row: Row): number => Math.max(0, Math.round(row.value));
  const slotAt = (row: Row, track: number, startNs: number): Slot => ({
    row,
    track,
    startNs,
    cursorNs: startNs,
    otherThreadsNs: 0,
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
    return slotAt(row, parent.track, cursorNs);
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
      yield `${separator}{"dur":${microseconds(lengthOf(row))},"name":${quoted(row.label)},"ph":"X","pid":${rank},` +
        `"tid":${slot.track},"ts":${microseconds(slot.startNs)}}`;
      separator = ',';
    }
  }
  yield ']}\n';
}
