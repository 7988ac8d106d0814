import { formatQuantity } from '#core';
import type { Comparison, Difference, PathDifference } from '../src/page-data.ts';
import { type Content, figures, html } from './dom.ts';
import { type Column, GREY, type Item, type Model, nameOf, sortWidestFirst, type Tint } from './model.ts';

const [RED, BLUE] = [25, 250];
/** The change that gets the strongest colour. */
const FULL_CHANGE = 0.5;
const LEAST_TINTED = 0.02;

const known = (value: number | null | undefined): number => value ?? Number.NaN;
const deltaOf = ({ base, head }: Difference): number => (head ?? 0) - (base ?? 0);
const hasFigures = ({ base, head }: Difference): boolean => !Number.isNaN(known(base ?? head));

/** Infinite for what had no base. */
function changeOf(difference: Difference): number {
  if (!hasFigures(difference)) return Number.NaN;
  return difference.change ?? (deltaOf(difference) && deltaOf(difference) / Math.abs(difference.base ?? 0));
}

function formatChange(change: number): string {
  if (!Number.isFinite(change)) return '-';
  const percent = formatQuantity(100 * Math.abs(change), '%');
  return percent === '0.0%' ? percent : `${change > 0 ? '+' : '−'}${percent}`;
}

function formatInterval({ interval }: Difference): string {
  const end = (value: number, open: string): string => (Number.isFinite(value) ? formatChange(value) : open);
  return interval ? `${end(interval[0], '−∞')} to ${end(interval[1], '+∞')}` : '';
}

function tintOf({ data: difference, size: width }: Item<PathDifference>): Tint {
  const change = changeOf(difference);
  const size = Math.min(1, Math.abs(change) / FULL_CHANGE);
  // A frame is as wide as its subtree, so noise in a small figure of its own would colour much of the graph.
  const isSlight = Math.abs(deltaOf(difference)) < LEAST_TINTED * width;
  if (!change || (isSlight && !difference.significant)) return GREY;
  return { hue: change > 0 ? RED : BLUE, strength: difference.significant ? 0.7 + 0.3 * size : 0.3 * size };
}

function toneOf(difference: Difference | undefined): string | undefined {
  if (!difference?.significant) return undefined;
  return changeOf(difference) > 0 ? 'bad' : 'good';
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
    const data = given.get(key) ?? { path, verdict: '', significant: false };
    const size = Math.abs(data.width ?? Math.max(Math.abs(data.base ?? 0), Math.abs(data.head ?? 0)));
    const name = nameOf(path.at(-1) ?? '');
    const item = { data, name, path: () => path, skips: false, parent, children: [], level: path.length - 1, size };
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

export function comparisonModel({ paths, unit, metric }: Comparison): Model<PathDifference> {
  const { roots, items } = itemsOf(paths);
  const amount = (value: number | undefined): string => formatQuantity(value, unit);
  const signed = (data: Difference): string =>
    hasFigures(data) ? `${['−', '', '+'][Math.sign(deltaOf(data)) + 1]}${amount(Math.abs(deltaOf(data)))}` : '-';
  const side = (key: 'base' | 'head', title: string): Column<PathDifference> => ({
    key,
    title,
    spare: 1,
    value: (data) => known(data[key]),
    text: (data) => amount(data[key]),
  });
  const describe = (title: string, data: Difference): Content[] => [
    html('h3', {}, title),
    figures([
      ['Base', amount(data.base)],
      ['Head', amount(data.head)],
      ['Delta', signed(data)],
      ['Change', html('span', { class: toneOf(data) }, formatChange(changeOf(data)))],
      data.verdict !== '' && ['Verdict', html('span', { class: toneOf(data) }, data.verdict)],
    ]),
    data.interval && figures([['Confidence interval', formatInterval(data)]]),
  ];

  // A subtree is as urgent as its most urgent path, so the table leads down to what changed.
  const urgencies = new Map<PathDifference, number>();
  const leading = new Set<Item<PathDifference> | undefined>();
  const wholeSize = roots.reduce((sum, { size }) => sum + size, 0);
  const urgencyOf = (data: PathDifference): number =>
    Math.abs(deltaOf(data)) + wholeSize * (data.significant ? (deltaOf(data) > 0 ? 2 : 1) : 0);
  for (const item of items.toReversed()) {
    const below = item.children.reduce((most, child) => Math.max(most, urgencies.get(child.data) ?? 0), 0);
    urgencies.set(item.data, Math.max(below, urgencyOf(item.data)));
    if (item.data.significant || leading.has(item) || item.size >= 0.05 * wholeSize) leading.add(item.parent);
  }
  const columns: (Column<PathDifference> | false)[] = [
    side('base', 'Base'),
    side('head', 'Head'),
    { key: 'delta', title: 'Delta', spare: 2, value: deltaOf, text: signed },
    { key: 'change', title: 'Change', value: changeOf, text: (data) => formatChange(changeOf(data)), tone: toneOf },
    paths.some(({ total }) => total) && {
      key: 'total',
      title: 'Total',
      hint: 'The change in the total, descendants included',
      spare: 2,
      value: ({ total }) => (total ? changeOf(total) : Number.NaN),
      text: ({ total }) => (total ? formatChange(changeOf(total)) : ''),
      tone: ({ total }) => toneOf(total),
    },
    {
      key: 'verdict',
      title: 'Verdict',
      hint: 'Sorts the branches with the largest significant changes first',
      isText: true,
      value: (data) => urgencies.get(data) ?? 0,
      text: ({ verdict }) => verdict,
      tone: toneOf,
    },
  ];
  return {
    roots,
    items,
    first: items.toSorted((a, b) => urgencyOf(b.data) - urgencyOf(a.data))[0],
    columns: columns.filter((column) => column !== false),
    sort: 'verdict',
    caption: `Colour is the change in ${metric}. Width is the larger of base and head, descendants included.`,
    legend: [
      ['more', { hue: RED, strength: 0.9 }],
      ['more, not significant', { hue: RED, strength: 0.15 }],
      ['about the same', GREY],
      ['less, not significant', { hue: BLUE, strength: 0.15 }],
      ['less', { hue: BLUE, strength: 0.9 }],
    ],
    startsOpen: (item) => leading.has(item),
    tint: tintOf,
    brief: ({ data }) => (Number.isFinite(changeOf(data)) ? formatChange(changeOf(data)) : data.verdict),
    summary: ({ data }) =>
      `${amount(data.base)} to ${amount(data.head)}: ${formatChange(changeOf(data))} ${data.verdict}`,
    detail: ({ data }) => [...describe(metric, data), ...(data.total ? describe('total', data.total) : [])],
    searched: ({ data }) => `${data.path.at(-1)}\n${data.verdict}`.toLowerCase(),
  };
}
