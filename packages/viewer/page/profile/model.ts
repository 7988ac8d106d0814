import { formatCount, formatQuantity, plural } from '#core';
import { formatRate, heaviestOf, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';
import { type Column, type Model, mostOf, nameOf } from '../model.ts';
import { overflowNote, profileDetail } from './detail.ts';
import { itemsOf } from './items.ts';
import { PLAIN_HUE } from './service-hues.ts';

const OPEN_SHARE = 0.02;

export interface ModelOptions {
  /** A frame is as wide as the self of its subtree, so that late and concurrent children show in full. */
  readonly summed: boolean;
  readonly revealed: ReadonlySet<Row>;
  readonly hues: ReadonlyMap<string, number>;
  readonly traceUrl: string | undefined;
}

function columnsOf(view: View, hasServices: boolean, hottest: number): Column<Row>[] {
  const { component, lines } = view;
  const amount = (key: string, title: string, value: (row: Row) => number): Column<Row> => ({
    key,
    title,
    // A fall counts like a rise, as in the command's --sort.
    value: (row) => Math.abs(value(row)),
    text: (row) => formatQuantity(value(row), component.unit),
  });
  const service = (row: Row): string => row.services.map(nameOf).join(', ');
  const columns: (Column<Row> | false)[] = [
    { key: 'calls', title: 'Calls', value: (row) => row.calls, text: (row) => formatCount(row.calls) },
    view.kind === 'tree' && {
      key: 'rate',
      title: 'Per root',
      hint: 'Calls per call of the root span',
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
    amount('p50', 'p50', (row) => percentileOf(row, 50)),
    amount('p99', 'p99', (row) => percentileOf(row, 99)),
    lines.some(({ row }) => row.errors > 0) && {
      key: 'errors',
      title: 'Errors',
      value: (row) => row.errors,
      text: (row) => (row.errors > 0 ? formatCount(row.errors) : ''),
      tone: () => 'bad',
    },
    hasServices && { key: 'service', title: 'Service', width: 110, isText: true, value: service, text: service },
  ];
  return columns.filter((column) => column !== false);
}

export function profileModel(view: View, { summed, revealed, hues, traceUrl }: ModelOptions): Model<Row> {
  const isTree = view.kind === 'tree';
  const { unit, kind } = view.component;
  const byWeight = summed || !isTree || kind === 'ratio';
  const { roots, items } = itemsOf(view, (row) => (byWeight ? row.weight : Math.abs(row.total)), revealed);
  const first = mostOf(items, ({ data }) => data.heat);
  const hottest = first?.data.heat || 1;
  const present = new Set(items.flatMap(({ data }) => data.services));
  const services = [...hues].filter(([name]) => present.has(name));
  const self = unit === 'ns' ? 'self time' : 'self';
  const total = summed ? `the ${self} of a span and all below it` : self.replace('self', 'total');
  const width = isTree ? total : `${self}, with callers below`;
  return {
    roots,
    items,
    first,
    isInverted: !isTree,
    columns: columnsOf(view, services.length > 1, hottest),
    sort: isTree ? 'total' : 'self',
    caption: `Width is ${kind === 'ratio' ? 'the numerator of the ratio' : width}. Stronger colour is more ${self}.`,
    legend: services.length > 1 ? services.map(([name, hue]) => [nameOf(name), { hue, strength: 0.7 }]) : [],
    startsOpen: ({ data }) => isTree && (heaviestOf(data.children)?.weight ?? 0) >= OPEN_SHARE * view.whole,
    tint: ({ data }) => ({
      hue: services.find(([name]) => data.services.includes(name))?.[1] ?? PLAIN_HUE,
      strength: Math.sqrt(data.heat / hottest),
    }),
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
  };
}
