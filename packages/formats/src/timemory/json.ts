import { Statistics, TRIP_COUNT } from '#core';
import { type Graph, prefixOf, type Row } from './graph.ts';
import { CLASS_VERSION, inclusiveOf, openDocument, quoted, type Side, sideFields } from './json-parts.ts';
import { type UnitOptions, unitOf } from './units.ts';

/** `wall.json` and `wall.diff.json`: each rank's rows as a list. */
export function rowsJson(graph: Graph, options: UnitOptions): string {
  const { component } = graph;
  const style = { component, unit: unitOf(component, options), withoutStats: component.id === TRIP_COUNT.id };
  let written = 0;
  const rowJson = (row: Row): string =>
    `{"hash":${row.hash},"prefix":${quoted(prefixOf(graph, row))},"depth":${row.depth},` +
    `${sideFields(style, inclusiveOf(row), written++ === 0)},"rolling_hash":${row.rollingHash}}`;
  // timemory's reader needs ranks to run from 0 without gaps. The prefixes keep the real ones.
  const ranks = graph.ranks.map(
    ({ rows }, position) => `{"rank":${position},"graph_size":${rows.length},"graph":[${rows.map(rowJson).join()}]}`,
  );
  const isEmpty = graph.ranks.every(({ rows }) => rows.length === 0);
  return `${openDocument(graph, style.unit)}"ranks":[${isEmpty ? '' : ranks.join()}]}}}\n`;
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
  const key = `${call} ${thread} ${flat} ${folded} ${row.label}`;
  parent.children ??= new Map();
  const branch = parent.children.get(key) ?? { first: row, rows: [], children: undefined };
  parent.children.set(key, branch);
  branch.rows[position] = row;
  for (const child of row.children) addBranch(branch, child, position);
}

/** Whether Hatchet would read the name as a source location, and keep only part of it. */
function looksLikeLocation(name: string): boolean {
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

const NOTHING: Side = { value: 0, statistics: new Statistics(), parts: undefined };

function exclusiveOf({ measure }: Row): Side {
  return { value: measure.selfValue, statistics: measure.self, parts: measure.parts?.slice(2) };
}

/** `wall.tree.json`, which Hatchet reads. The graph's threads must be merged. */
export function treeJson(graph: Graph, options: UnitOptions): string {
  const style = { component: graph.component, unit: unitOf(graph.component, options) };
  const root: Branch = { first: undefined, rows: [], children: undefined };
  for (const [position, { rows }] of graph.ranks.entries()) {
    for (const row of rows) if (!row.parent) addBranch(root, row, position);
  }
  const pieces = [openDocument(graph, style.unit), graph.ranks.length > 1 ? '"mpi":[' : '"graph":['];
  const write = ({ first, rows, children }: Branch, prefix: string, position: number): void => {
    const row: Row | undefined = rows[position];
    const isFirst = !first && position === 0;
    const threads = row?.node?.threads ?? [];
    const own = first ? `"name":${quoted(first.label)},"threads":[${threads}],` : '';
    pieces.push(
      `{${isFirst ? CLASS_VERSION : ''}"node":{"hash":${first?.hash ?? 0},"prefix":${quoted(prefix)},${own}"tid":[0],` +
        `"pid":[${graph.ranks[position].rank}],"depth":${first ? first.depth + 1 : 0},"is_dummy":false,` +
        `"inclusive":{${sideFields(style, row ? inclusiveOf(row) : NOTHING, isFirst)}},` +
        `"exclusive":{${sideFields(style, row ? exclusiveOf(row) : NOTHING, false)}}},"children":[`,
    );
    if (children) {
      const nameOf = siblingNamer();
      for (const [i, child] of [...children.values()].entries()) {
        if (i > 0) pieces.push(',');
        write(child, nameOf(child.first?.label ?? ''), position);
      }
    }
    pieces.push(']}');
  };
  for (const position of graph.ranks.keys()) {
    pieces.push(position > 0 ? ',[' : '[');
    write(root, 'unknown-hash=0', position);
    pieces.push(']');
  }
  return `${pieces.join('')}]}}}\n`;
}

/**
 * `wall.flamegraph.json`: Chrome trace events in microseconds, each row starting where its last sibling ended.
 * Viewers drop or misnest an event that ends after its parent, as concurrent children do when laid end to end. Such a
 * row goes on a spare track for its depth, with its true length.
 */
export function flamegraphJson(graph: Graph): string {
  const events: string[] = [];
  let rootCursorNs = 0;
  for (const { rank, rows } of graph.ranks) {
    const trackEndsNs = new Map<number, number>();
    const threadOf = (row: Row): number => (graph.byThread ? row.site.thread : 0);
    const lengthOf = (row: Row): number => Math.max(0, Math.round(row.value));
    const enter = (row: Row, track: number, earliestNs: number): number => {
      const startNs = Math.max(earliestNs, trackEndsNs.get(track) ?? 0);
      trackEndsNs.set(track, startNs + lengthOf(row));
      place(row, track, startNs);
      return startNs + lengthOf(row);
    };
    const place = (row: Row, track: number, startNs: number): void => {
      const event = { dur: lengthOf(row) / 1e3, name: row.label.toWellFormed(), ph: 'X', pid: rank, tid: track };
      events.push(JSON.stringify({ ...event, ts: startNs / 1e3 }));
      let cursorNs = startNs;
      let otherThreadsNs = 0;
      for (const child of row.children) {
        if (threadOf(child) !== threadOf(row)) {
          enter(child, threadOf(child), cursorNs + otherThreadsNs);
          otherThreadsNs += lengthOf(child);
        } else if (cursorNs + lengthOf(child) > startNs + lengthOf(row)) {
          enter(child, graph.threadCount + row.depth, startNs);
        } else {
          place(child, track, cursorNs);
          cursorNs += lengthOf(child);
        }
      }
    };
    for (const row of rows) if (!row.parent) rootCursorNs = enter(row, threadOf(row), rootCursorNs);
  }
  return `{"traceEvents":[${events.join()}]}\n`;
}
