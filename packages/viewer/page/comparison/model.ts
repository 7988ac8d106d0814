import { printable } from '#core';
import type { ComparisonPage, Difference, PathDifference } from '../../src/page-data.ts';
import { html, widthOf } from '../dom.ts';
import { type Column, GREY, type Item, type Model, nameOf, sizeOfAll, sortWidestFirst, type Tint } from '../model.ts';
import { deltaOf, describeFigure, formatAmount, formatChange, formatSides, toneOf } from './figures.ts';

const REGRESSION: Tint = { hue: 25, strength: 1 };
const IMPROVEMENT: Tint = { hue: 250, strength: 1 };
/** Pale, and of other hues, so that what the gate lets pass is never taken for one of its verdicts. */
const MORE: Tint = { hue: 85, strength: 0.25 };
const LESS: Tint = { hue: 185, strength: 0.25 };
const LEAST_TINTED = 0.05;
const OPEN_SHARE = 0.05;
const CELL_PADDING = 14;

function tintOf({ data: { standing, figures, width }, size }: Item<PathDifference>): Tint {
  if (standing !== 'neutral') return standing === 'regression' ? REGRESSION : IMPROVEMENT;
  const [figure] = figures;
  if (!figure || deltaOf(figure) === 0) return GREY;
  // A frame is as wide as its subtree, so noise in a small figure of its own would colour much of the graph.
  const ownShare = figure.name === 'total' ? 1 : width / size;
  if (Math.abs(figure.change ?? 1) * ownShare < LEAST_TINTED) return GREY;
  return deltaOf(figure) > 0 ? MORE : LESS;
}

function itemsOf(paths: readonly PathDifference[]): { roots: Item<PathDifference>[]; items: Item<PathDifference>[] } {
  const roots: Item<PathDifference>[] = [];
  const items = new Map<string, Item<PathDifference>>();
  const given = new Map(paths.map((data) => [JSON.stringify(data.path), data]));
  const itemAt = (path: readonly string[]): Item<PathDifference> => {
    const key = JSON.stringify(path);
    const held = items.get(key);
    if (held) return held;
    const parent = path.length > 1 ? itemAt(path.slice(0, -1)) : undefined;
    const data = given.get(key) ?? { path, standing: 'neutral', verdict: '', width: 0, figures: [], budgets: [] };
    const named = { name: nameOf(path.at(-1) ?? ''), path: () => path, keywords: [data.verdict] };
    const item = { ...named, data, skips: false, parent, children: [], level: path.length - 1, size: data.width };
    (parent?.children ?? roots).push(item);
    items.set(key, item);
    return item;
  };
  for (const { path } of paths) itemAt(path);
  const all = [...items.values()];
  for (const { parent, size } of all.toReversed()) if (parent) parent.size += size;
  sortWidestFirst(roots, all);
  return { roots, items: all };
}

/** Of each path's subtree, the greatest: the points count first, in their order, and then the size of a change. */
function urgenciesOf(items: readonly Item<PathDifference>[], { points }: ComparisonPage): Map<PathDifference, number> {
  const ranks = new Map(points.map(({ path }, i) => [JSON.stringify(path), points.length - i] as const).reverse());
  const sizeOf = ({ figures: [figure] }: PathDifference): number => (figure ? Math.abs(deltaOf(figure)) : 0);
  const largest = items.reduce((most, { data }) => Math.max(most, sizeOf(data)), 1);
  const urgencies = new Map<PathDifference, number>();
  for (const { data, children } of items.toReversed()) {
    const own = ranks.get(JSON.stringify(data.path)) ?? sizeOf(data) / (2 * largest);
    urgencies.set(
      data,
      children.reduce((most, child) => Math.max(most, urgencies.get(child.data) ?? 0), own),
    );
  }
  return urgencies;
}

const budgetsText = ({ budgets }: PathDifference): string =>
  budgets
    .toSorted((a, b) => Number(b.exceeded) - Number(a.exceeded))
    .map(({ brief }) => brief)
    .join('; ');

function columnsOf(paths: readonly PathDifference[], urgencies: Map<PathDifference, number>): Column<PathDifference>[] {
  const ofFigure = (
    key: string,
    title: string,
    value: (figure: Difference) => number | undefined,
    text: (figure: Difference) => string,
  ): Column<PathDifference> => ({
    key,
    title,
    value: ({ figures: [figure] }) => (figure && value(figure)) ?? Number.NaN,
    text: ({ figures: [figure] }) => (figure ? text(figure) : ''),
  });
  const side = (key: 'base' | 'head', title: string): Column<PathDifference> =>
    ofFigure(
      key,
      title,
      (figure) => figure[key],
      (figure) => formatAmount(figure, figure[key]),
    );
  const figureName = ({ figures }: PathDifference): string => figures[0]?.name ?? '';
  const columns: Column<PathDifference>[] = [
    {
      key: 'verdict',
      title: 'Verdict',
      hint: "Sorts the branches that hold the gate's reasons first",
      isText: true,
      value: (data) => urgencies.get(data) ?? 0,
      text: ({ verdict }) => verdict,
      tone: ({ standing }) => toneOf(standing),
    },
    {
      key: 'figure',
      title: 'Figure',
      hint: 'What base, head and change are of',
      isText: true,
      value: figureName,
      text: figureName,
    },
    side('base', 'Base'),
    side('head', 'Head'),
    {
      ...ofFigure('change', 'Change', ({ change }) => change, formatChange),
      tone: ({ figures, standing }) => (figures[0]?.standing === standing ? toneOf(standing) : undefined),
    },
    {
      key: 'calls',
      title: 'Calls',
      hint: 'Calls per call of the root span',
      value: ({ calls }) => (calls ? deltaOf(calls) : Number.NaN),
      text: ({ calls }) => (calls ? formatSides(calls) : ''),
      tone: ({ calls }) => toneOf(calls?.standing),
    },
    {
      key: 'budget',
      title: 'Budget',
      hint: 'Each limit, and by how much the head exceeds it',
      isText: true,
      value: ({ budgets }) => budgets.filter(({ exceeded }) => exceeded).length,
      text: budgetsText,
      tone: ({ budgets }) => (budgets.some(({ exceeded }) => exceeded) ? 'bad' : undefined),
    },
  ];
  // Each is as wide as its text, and one with none is left out.
  return columns.flatMap((column) => {
    const texts = [...new Set(paths.map(column.text))].filter((text) => text !== '');
    const width = texts.reduce((most, text) => Math.max(most, widthOf(text)), widthOf(`${column.title} ↓`, 600));
    return texts.length > 0 || column.key === 'verdict' ? [{ ...column, width: Math.ceil(width) + CELL_PADDING }] : [];
  });
}

/** The change that a frame is coloured for. */
function briefOf({ figures: [figure], calls, verdict }: PathDifference): string {
  if (calls && calls.standing !== 'neutral') return `${formatSides(calls)} calls`;
  const isToldByVerdict = !figure || figure.base === undefined || figure.head === undefined;
  return isToldByVerdict ? verdict : `${figure.name === 'total' ? 'total ' : ''}${formatChange(figure)}`;
}

function summaryOf(data: PathDifference): string {
  const changes = [...data.figures, data.calls ?? []].flat().map((figure) => `${figure.name} ${formatSides(figure)}`);
  return [data.verdict, changes.join(', '), budgetsText(data)].filter((part) => part !== '').join('; ');
}

export function comparisonModel(page: ComparisonPage): Model<PathDifference> {
  const { roots, items } = itemsOf(page.paths);
  const urgencies = urgenciesOf(items, page);
  const whole = sizeOfAll(roots);
  const leading = new Set<Item<PathDifference> | undefined>();
  for (const item of items.toReversed()) {
    const { verdict, budgets } = item.data;
    if (verdict !== '' || budgets.length > 0 || leading.has(item) || item.size >= OPEN_SHARE * whole)
      leading.add(item.parent);
  }
  const hasBase = page.paths.some(({ figures }) => figures.length > 0);
  return {
    roots,
    items,
    first: roots[0],
    columns: columnsOf(page.paths, urgencies),
    sort: 'verdict',
    caption: hasBase
      ? `Figures are ${printable(page.metric)}. Width is the larger of base and head, descendants included.`
      : 'With no base, only the paths that have a budget are shown, all equally wide.',
    legend: hasBase
      ? [
          ['regression', REGRESSION],
          ['more, but no regression', MORE],
          ['about the same', GREY],
          ['less, but no improvement', LESS],
          ['improvement', IMPROVEMENT],
        ]
      : [
          ['over budget', REGRESSION],
          ['within it, or none', GREY],
        ],
    startsOpen: (item) => leading.has(item),
    tint: tintOf,
    brief: ({ data }) => briefOf(data),
    summary: ({ data }) => summaryOf(data),
    detail: ({ data: { budgets, figures, calls } }) => [
      budgets.length > 0 && html('h3', {}, 'Budgets'),
      ...budgets.map(({ text, exceeded }) => html('p', { class: exceeded ? 'bad' : undefined }, text)),
      ...(calls?.standing === 'regression' ? [calls, ...figures] : [...figures, calls ?? []].flat()).flatMap(
        describeFigure,
      ),
    ],
  };
}
