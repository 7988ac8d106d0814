import type { CallNode } from '#core';
import { everyRow, isPassThrough, pathOf, type Row, type View } from '#core/views';
import { type Item, nameOf, sizeOfAll, sortWidestFirst } from '../model.ts';
import type { Searched } from '../search.ts';

/** A view's rows, and what the page adds to them and leaves out. */
export interface Outline {
  readonly view: View;
  readonly roots: readonly Row[];
  /** Pass-through spans, which show only where the reader names them. */
  readonly passing: readonly Row[];
  /** The outermost functions under each path, where the graph goes on into those. */
  readonly functions: ReadonlyMap<CallNode | undefined, readonly Row[]>;
}

const rootsOf = ({ lines }: View): Row[] => lines.flatMap(({ row, indent }) => (indent === 0 ? [row] : []));

/** `sampled` is the functions view of the same nodes. With `root`, only the rows of that root. */
export function outlineOf(view: View, collapses: boolean, root?: string, sampled?: View): Outline {
  const roots = rootsOf(view).filter(({ label }) => label === (root ?? label));
  // Bottom-up, the view has passed over such callers itself.
  const spans = collapses && view.kind !== 'bottom-up' ? everyRow(roots).filter(({ frame }) => !frame) : [];
  const whole = root === undefined ? view.whole : (roots[0]?.weight ?? 0);
  const paths = sampled ? everyRow(rootsOf(sampled)).filter(({ node }) => node) : [];
  const functions = new Map(paths.map(({ node, children }) => [node, children.filter(({ frame }) => frame)]));
  return { view, roots, passing: spans.filter((row) => isPassThrough(row, whole)), functions };
}

export function describe(row: Row): Searched {
  const details = row.node?.details?.list().map(({ value }) => value) ?? [];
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
      const { name, path, keywords } = describe(row);
      const level = parent ? parent.level + 1 : 0;
      const isAfterGap = skips || !!row.skipped?.length;
      above = {
        name,
        path,
        keywords,
        parent,
        level,
        skips: isAfterGap,
        data: row,
        children: [],
        size: sizeOf(row) || 0,
      };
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
