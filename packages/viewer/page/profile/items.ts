import { type CallNode, methodOf, sumOf } from '#core';
import { isApplications } from '#core/functions';
import { everyRow, heaviestOf, isPassThrough, pathOf, type Row, type View } from '#core/views';
import { type Item, nameOf, sizeOfAll, sortWidestFirst } from '../model.ts';
import type { Searched } from '../search.ts';

/** A view's rows, and what the page adds to them and leaves out. */
export interface Outline {
  readonly view: View;
  readonly roots: readonly Row[];
  /** Pass-through spans and the functions of libraries, which show only where the reader names them. */
  readonly passing: readonly Row[];
  /** The outermost functions under each path, where the graph goes on into those. */
  readonly functions: ReadonlyMap<CallNode | undefined, readonly Row[]>;
}

const rootsOf = ({ lines }: View): Row[] => lines.flatMap(({ row, indent }) => (indent === 0 ? [row] : []));

const PASSED_ON = 0.9;

/** Whether it is a function of the application. */
export const isOwn = ({ frame }: Row): boolean => frame !== undefined && isApplications(frame);

/** The functions of libraries that mostly lead on: to the application's, or to one more. One that the application calls stays. */
function libraryRuns(rows: readonly Row[]): Row[] {
  const ownBelow = new Map<Row, number>();
  const functions = rows.filter(({ frame }) => frame);
  for (const row of functions.toReversed()) {
    ownBelow.set(row, isOwn(row) ? row.total : sumOf(row.children, (child) => ownBelow.get(child) ?? 0));
  }
  const handsOn = (row: Row): boolean =>
    !(row.parent && isOwn(row.parent)) && (heaviestOf(row.children)?.total ?? 0) >= PASSED_ON * row.total;
  return functions.filter(
    (row) => !isOwn(row) && row.children.length > 0 && ((ownBelow.get(row) ?? 0) > row.total / 2 || handsOn(row)),
  );
}

/** `sampled` is the functions view of the same nodes. With `root`, only the rows of that root. */
export function outlineOf(view: View, collapses: boolean, root?: string, sampled?: View): Outline {
  const roots = rootsOf(view).filter(({ label }) => label === (root ?? label));
  // Bottom-up, the view has passed over such callers itself.
  const spans = collapses && view.kind !== 'bottom-up' ? everyRow(roots).filter(({ frame }) => !frame) : [];
  const whole = root === undefined ? view.whole : (roots[0]?.weight ?? 0);
  const sampledRows = everyRow(sampled ? rootsOf(sampled) : view.kind === 'functions' ? roots : []);
  const paths = sampled ? sampledRows.filter(({ node }) => node) : [];
  const functions = new Map(paths.map(({ node, children }) => [node, children.filter(({ frame }) => frame)]));
  const passing = [...spans.filter((row) => isPassThrough(row, whole)), ...(collapses ? libraryRuns(sampledRows) : [])];
  return { view, roots, passing, functions };
}

export function describe(row: Row): Searched {
  // Findings give a target with its method, which is in the label.
  const method = methodOf(row);
  const details =
    row.node?.details?.list().map(({ kind, value }) => (kind === 'target' && method ? `${method} ${value}` : value)) ??
    [];
  return { name: nameOf(row.label), path: () => pathOf(row), keywords: row.frame ? [] : [...row.services, ...details] };
}

/** The rows as frames. Those in `revealed` are among them although they pass through. */
export function itemsOf(outline: Outline, sizeOf: (row: Row) => number, revealed: readonly Row[]) {
  const left = new Set(outline.passing);
  for (const row of revealed) left.delete(row);
  const roots: Item<Row>[] = [];
  const items: Item<Row>[] = [];
  const add = (row: Row, parent: Item<Row> | undefined, skips: boolean): void => {
    let above = parent;
    if (!left.has(row)) {
      const level = parent ? parent.level + 1 : 0;
      const isAfterGap = skips || !!row.skipped?.length;
      above = { ...describe(row), parent, level, skips: isAfterGap, data: row, children: [], size: sizeOf(row) || 0 };
      (parent?.children ?? roots).push(above);
      items.push(above);
    }
    for (const child of [...row.children, ...(outline.functions.get(row.node) ?? [])]) add(child, above, left.has(row));
  };
  for (const root of outline.roots) add(root, undefined, false);
  // A span without a duration would hide all below it.
  for (const item of items.toReversed()) item.size ||= sizeOfAll(item.children);
  sortWidestFirst(roots, items);
  return { roots, items };
}
