import { formatCount, formatQuantity, plural } from '#core';
import { formatRate, heaviestOf, pathOf, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';
import { type Column, GREY, type Item, type Model, nameOf, sizeOfAll, sortWidestFirst } from './model.ts';
import { overflowNote, profileDetail } from './profile-detail.ts';

/** Far enough apart to tell, with no red, which stands for errors. Further services are grey. */
const HUES = [60, 250, 150, 305, 100, 195, 350, 275];
const OPEN_SHARE = 0.02;

function itemsOf({ lines }: View, byWeight: boolean): { roots: Item<Row>[]; items: Item<Row>[] } {
  const roots: Item<Row>[] = [];
  const open: Item<Row>[] = [];
  const items = lines.map(({ row, indent, skipped }) => {
    const parent = open[indent - 1];
    open[indent] = {
      data: row,
      name: nameOf(row.label),
      path: () => pathOf(row),
      skips: skipped.length > 0,
      parent,
      children: [],
      level: indent,
      size: byWeight ? row.weight : Math.abs(row.total),
    };
    (parent?.children ?? roots).push(open[indent]);
    return open[indent];
  });
  // A span without a duration would hide all below it.
  for (const item of items.toReversed()) item.size ||= sizeOfAll(item.children);
  sortWidestFirst(roots, items);
  return { roots, items };
}

function columnsOf(view: View, hasServices: boolean, hottest: number): Column<Row>[] {
  const { component, lines } = view;
  const amount = (key: string, title: string, value: (row: Row) => number, spare?: 1 | 2): Column<Row> => ({
    key,
    title,
    spare,
    value,
    text: (row) => formatQuantity(value(row), component.unit),
  });
  const service = (row: Row): string => row.services.map(nameOf).join(', ');
  const columns: (Column<Row> | false)[] = [
    hasServices && { key: 'service', title: 'Service', spare: 2, isText: true, value: service, text: service },
    { key: 'calls', title: 'Calls', spare: 1, value: (row) => row.calls, text: (row) => formatCount(row.calls) },
    view.kind === 'tree' && {
      key: 'rate',
      title: '/ root',
      hint: 'Calls for each call of the root span',
      spare: 2,
      value: (row) => perRootCall(row, row.calls),
      text: (row) => formatRate(perRootCall(row, row.calls)),
      tone: (row) => (perRootCall(row, row.calls) >= 5 ? 'warn' : undefined),
    },
    { ...amount('total', 'Total', (row) => row.total), hint: 'Descendants included' },
    {
      ...amount('self', 'Self', (row) => row.self),
      hint: 'Descendants left out',
      bar: (row) => row.heat / hottest,
    },
    amount('p50', 'p50', (row) => percentileOf(row, 50), 2),
    amount('p99', 'p99', (row) => percentileOf(row, 99), 1),
    lines.some(({ row }) => row.errors > 0) && {
      key: 'errors',
      title: 'Errors',
      spare: 1,
      value: (row) => row.errors,
      text: (row) => (row.errors > 0 ? formatCount(row.errors) : ''),
      tone: () => 'bad',
    },
  ];
  return columns.filter((column) => column !== false);
}

/** The services, the one with most self first. */
function servicesOf(items: readonly Item<Row>[]): string[] {
  const heats = new Map<string, number>();
  for (const { data } of items) for (const name of data.services) heats.set(name, (heats.get(name) ?? 0) + data.heat);
  return [...heats].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

/** `summed` makes a frame as wide as the self of its subtree, so that late and concurrent children show in full. */
export function profileModel(view: View, summed: boolean, traceUrl: string | undefined): Model<Row> {
  const isTree = view.kind === 'tree';
  const { unit, kind } = view.component;
  const { roots, items } = itemsOf(view, summed || !isTree || kind === 'ratio');
  const first = items.reduce<Item<Row> | undefined>((a, b) => (a && a.data.heat >= b.data.heat ? a : b), undefined);
  const hottest = first?.data.heat || 1;
  const services = servicesOf(items);
  const coloured = services.slice(0, HUES.length);
  const self = unit === 'ns' ? 'self time' : 'self';
  const total = summed ? `the ${self} of a span and all below it` : self.replace('self', 'total');
  const width = isTree ? total : `${self}, with callers below`;
  const legend: Model<Row>['legend'] = [
    ...coloured.map((name, i) => [nameOf(name), { hue: HUES[i], strength: 0.7 }] as const),
    ...(services.length > coloured.length ? [[`${services.length - coloured.length} more`, GREY] as const] : []),
  ];
  return {
    roots,
    items,
    first,
    columns: columnsOf(view, services.length > 1, hottest),
    sort: isTree ? 'total' : 'self',
    caption: `Width is ${kind === 'ratio' ? 'the numerator of the ratio' : width}. Stronger colour is more ${self}.`,
    legend: services.length > 1 ? legend : [],
    startsOpen: ({ data }) => isTree && (heaviestOf(data.children)?.weight ?? 0) >= OPEN_SHARE * view.whole,
    tint({ data }) {
      const hue = data.services.length === 0 ? HUES[0] : HUES[coloured.findIndex((it) => data.services.includes(it))];
      return hue === undefined ? GREY : { hue, strength: Math.sqrt(data.heat / hottest) };
    },
    brief: ({ data }) =>
      formatQuantity(!isTree ? data.self : summed && kind !== 'ratio' ? data.weight : data.total, unit),
    summary(item) {
      const row = item.data;
      const share = Number.isFinite(shareOf(view, row)) ? ` (${formatQuantity(100 * shareOf(view, row), '%')})` : '';
      const errors = row.errors > 0 ? `, ${plural(row.errors, 'error')}` : '';
      const amounts = `total ${formatQuantity(row.total, unit)}, self ${formatQuantity(row.self, unit)}${share}`;
      return `${plural(row.calls, 'call')}, ${amounts}${errors}. ${overflowNote(item, view) ?? ''}`;
    },
    detail: (item) => profileDetail(item, view, traceUrl),
    searched: ({ data }) => data.label.toLowerCase(),
  };
}
