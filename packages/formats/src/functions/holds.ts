import { type CallNode, type CallProfile, formatCount, formatDuration, formatPercent } from '#core';
import { behindOf, heldIn } from '#core/functions';
import { cpuPathOf } from '#core/views';
import type { Block, Column, Markup } from '../table/index.ts';
import { printable, widthOf } from '../terminal/index.ts';
import { shorten } from '../text/name-column.ts';

const USUAL_ROWS = 5;
const MAX_NAME_WIDTH = 24;

/** A path that is too long keeps its two ends. */
export function pathCell(node: CallNode, room: number): string {
  const labels = cpuPathOf(node).map(printable);
  const whole = labels.join(' > ');
  if (widthOf(whole) <= room || labels.length < 3) return shorten(whole, room);
  return shorten(`${labels[0]} > … > ${labels.at(-1)}`, room);
}

const time = (title: string, ns: (node: CallNode) => number | undefined, spare?: number): Column<CallNode> => ({
  title,
  spare,
  cell: (node) => formatDuration(ns(node)),
});

const HOLDERS: Column<CallNode>[] = [
  { title: 'held the event loop', align: 'left', cell: pathCell },
  {
    title: 'mostly in',
    align: 'left',
    cell: ({ cpu }) => shorten(printable(heldIn(cpu)?.frame.name ?? '-'), MAX_NAME_WIDTH),
  },
  { title: 'times', cell: ({ cpu }) => formatCount(cpu?.holds ?? 0) },
  time('in all', ({ cpu }) => cpu?.held, 1),
  time('longest', ({ cpu }) => cpu?.longestHold),
  time('others waited', ({ cpu }) => cpu?.stalled),
];

const HELD_UP: Column<CallNode>[] = [
  { title: 'waited behind others', align: 'left', cell: pathCell },
  time('in all', behindOf),
  { title: 'of its time', cell: (node) => formatPercent(behindOf(node) / (node.wall?.total.sum ?? 0), 'column') },
];

/** Who held the event loop, and which roots waited behind them. A table that would be empty is left out. */
export function holdTables({ tree }: CallProfile, markup: Markup, all = false): Block[] {
  const tableOf = (
    columns: Column<CallNode>[],
    nodes: readonly CallNode[],
    size: (node: CallNode) => number,
  ): Block[] => {
    const items = nodes.filter((node) => size(node) > 0).sort((a, b) => size(b) - size(a));
    return items.length > 0 ? [markup.table(columns, all ? items : items.slice(0, USUAL_ROWS))] : [];
  };
  return [
    ...tableOf(HOLDERS, tree.nodes, ({ cpu }) => cpu?.held ?? 0),
    ...tableOf(HELD_UP, [...(tree.root.children?.values() ?? [])], behindOf),
  ];
}
