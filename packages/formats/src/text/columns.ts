import { formatCount, formatPercent, formatQuantity } from '#core';
import {
  criticalShareOf,
  formatRate,
  isRepeated,
  type Line,
  percentileOf,
  perRootCall,
  type Row,
  shareOf,
  type View,
} from '#core/views';
import type { Column } from '../table/index.ts';
import { printable, truncate } from '../terminal/index.ts';
import { nameColumn } from './name-column.ts';
import { recordedSecondsOf } from './period.ts';

const BUSY = 'busy_clock';
const MAX_SERVICE_WIDTH = 20;

type Columns = (Column<Line> | false)[];
type Figure = (row: Row) => number | undefined;

const percent = (title: string, share: (row: Row) => number, spare?: number): Column<Line> => ({
  title,
  spare,
  cell: ({ row }) => formatPercent(share(row), 'column'),
});

const amountIn =
  ({ component }: View) =>
  (title: string, figure: Figure, spare?: number): Column<Line> => ({
    title,
    spare,
    cell: ({ row }) => formatQuantity(row.measure || row.total !== 0 ? figure(row) : undefined, component.unit),
  });

const CALLS: Column<Line> = {
  title: 'calls',
  spare: 1,
  cell: ({ row }) => (row.calls > 0 ? formatCount(row.calls) : '-'),
};
const CALLS_PER_ROOT: Column<Line> = {
  title: '/root',
  spare: 2,
  cell: ({ row }) => formatRate(row.calls > 0 ? perRootCall(row, row.calls) : Number.NaN),
  style: ({ row }) => (isRepeated(row) ? 'yellow' : undefined),
};

function rootRate({ profile }: View): Column<Line> | false {
  const seconds = recordedSecondsOf(profile);
  const cell = ({ row }: Line): string =>
    row.parent || row.rootCalls === 0 ? '' : formatRate(row.rootCalls / seconds);
  return seconds > 0 && { title: '/s', spare: 4, cell };
}

function timeColumns(view: View, brief: boolean): Columns {
  const { component, profile, lines } = view;
  const amount = amountIn(view);
  const isTree = view.kind === 'tree' || view.kind === 'hot';
  const adds = component.kind !== 'ratio';
  const hasBusy = isTree && component.kind === 'interval' && profile.components.some(({ id }) => id === BUSY);
  return [
    CALLS,
    !brief && isTree && rootRate(view),
    isTree && CALLS_PER_ROOT,
    amount('total', (row) => row.total),
    !brief && isTree && adds && amount('/root', (row) => perRootCall(row, row.total), 7),
    lines.some(({ row }) => criticalShareOf(row) >= 0) && percent('critical', criticalShareOf, 2),
    hasBusy && amount('busy', (row) => row.node?.measure(BUSY)?.value, 3),
    amount('self', (row) => (row.measure || row.self !== 0 ? row.self : undefined)),
    !brief && adds && percent('self%', (row) => (row.detail ? Number.NaN : shareOf(view, row)), 9),
    amount('p50', (row) => percentileOf(row, 50), 8),
    amount('p99', (row) => percentileOf(row, 99), 5),
    lines.some(({ row }) => row.errors > 0) && {
      title: 'errors',
      spare: 3,
      cell: ({ row }) => (row.errors > 0 ? formatCount(row.errors) : ''),
      style: () => 'red',
    },
  ];
}

function criticalColumns(view: View): Columns {
  const amount = amountIn(view);
  // A root that never ends, such as a program's main span, has no calls to divide by.
  const perRequest = (row: Row, ns: number): number => ns / Math.max(1, row.rootCalls);
  return [
    CALLS,
    CALLS_PER_ROOT,
    amount('total/root', (row) => perRequest(row, row.total), 5),
    amount('critical/root', (row) => perRequest(row, row.criticalTotal)),
    percent('share', criticalShareOf),
    amount('own/root', (row) => perRequest(row, row.critical), 3),
    percent('own share', (row) => row.critical / row.rootTotal, 6),
  ];
}

function tailColumns(view: View): Columns {
  const amount = amountIn(view);
  const calls = (name: 'typical' | 'slow'): Column<Line> => ({
    title: `${name} calls`,
    spare: 2,
    cell({ row: { tail, parent } }) {
      if (!tail) return '-';
      const requests = tail.groups[name].calls;
      return parent ? `${formatRate(tail[name].calls / requests)}/root` : formatCount(requests);
    },
  });
  return [
    amount('typical', ({ tail }) => tail?.typical.criticalTotal),
    amount('slow', ({ tail }) => tail?.slow.criticalTotal),
    amount('extra', ({ tail }) => tail && tail.slow.criticalTotal - tail.typical.criticalTotal, 3),
    amount('own extra', ({ tail }) => tail && tail.slow.critical - tail.typical.critical, 1),
    calls('typical'),
    calls('slow'),
  ];
}

/** The columns that say something about this view, in order. `brief` leaves the ones that the exit summary has. */
export function columnsOf(view: View, lines: readonly Line[], brief = false): Column<Line>[] {
  const { kind, profile } = view;
  const services = new Set(brief ? [] : profile.tree.nodes.flatMap((node) => node.services));
  const columns: Columns = [
    nameColumn(view, lines),
    services.size > 1 && {
      title: 'service',
      align: 'left',
      spare: 4,
      style: ({ row }) => (String(row.services) === String(row.parent?.services) ? 'dim' : undefined),
      cell: ({ row }) => truncate(printable(row.services.join(', ')), MAX_SERVICE_WIDTH),
    },
    ...(kind === 'critical' ? criticalColumns(view) : kind === 'tail' ? tailColumns(view) : timeColumns(view, brief)),
  ];
  return columns.filter((column) => column !== false);
}
