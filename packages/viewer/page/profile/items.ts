import { pathOf, type Row, type View } from '#core/views';
import { type Item, nameOf, sizeOfAll, sortWidestFirst } from '../model.ts';
import type { Searched } from '../search.ts';

export function describe(row: Row): Searched {
  return { name: nameOf(row.label), path: () => pathOf(row), keywords: row.services };
}

/** The rows that the view leaves out, each once. */
export function skippedRowsOf({ kind, lines }: View): Row[] {
  // Bottom-up, each name has a row at the top.
  if (kind === 'bottom-up') return [];
  return [...new Set(lines.flatMap(({ skipped }) => skipped))];
}

/** The view's lines as a tree. Rows in `revealed` are in it although the view leaves them out. */
export function itemsOf(view: View, sizeOf: (row: Row) => number, revealed: ReadonlySet<Row>) {
  const roots: Item<Row>[] = [];
  const made = new Map<Row, Item<Row>>();
  const add = (row: Row, parent: Item<Row> | undefined, skips: boolean): Item<Row> => {
    const level = parent ? parent.level + 1 : 0;
    const item = { ...describe(row), data: row, skips, parent, children: [], level, size: sizeOf(row) };
    (parent?.children ?? roots).push(item);
    made.set(row, item);
    return item;
  };
  const open: Item<Row>[] = [];
  for (const { row, indent, skipped } of view.lines) {
    let parent: Item<Row> | undefined = open[indent - 1];
    let skips = false;
    for (const between of skipped) {
      if (revealed.has(between)) parent = made.get(between) ?? add(between, parent, skips);
      skips = !revealed.has(between);
    }
    open[indent] = add(row, parent, skips);
  }
  const items = [...made.values()];
  // A span without a duration would hide all below it.
  for (const item of items.toReversed()) item.size ||= sizeOfAll(item.children);
  sortWidestFirst(roots, items);
  return { roots, items };
}
