import { formatCount, formatQuantity } from '#core';
import {
  formatRate,
  type Line,
  percentileOf,
  perRootCall,
  placeChange,
  type Row,
  shareOf,
  type View,
} from '#core/views';
import type { Column } from '../table/index.ts';
import { printable, truncate, widthOf } from '../terminal/index.ts';

const BUSY = 'busy_clock';
const HOT_SHARE = 0.05;
const MAX_SERVICE_WIDTH = 20;

/** The lines of a tree's drawing, two characters a level, and whether a sibling has the same label. */
function placesIn(lines: readonly Line[]): Map<Line, { guide: string; hasNamesake: boolean }> {
  const families: Line[][] = [[]];
  const siblingsOf = new Map<Line, Line[]>();
  for (const line of lines) {
    families[line.indent].push(line);
    families[line.indent + 1] = [];
    siblingsOf.set(line, families[line.indent]);
  }
  const stems = [''];
  return new Map(
    lines.map((line) => {
      const { indent, row, skipped } = line;
      const siblings = siblingsOf.get(line) ?? [];
      const isLast = siblings.at(-1) === line;
      stems[indent + 1] = indent === 0 ? '' : stems[indent] + (isLast ? '  ' : '│ ');
      const guide = indent === 0 ? '' : stems[indent] + (isLast ? '└ ' : '├ ');
      const hasNamesake = skipped.length > 0 && siblings.some((it) => it !== line && it.row.label === row.label);
      return [line, { guide, hasNamesake }];
    }),
  );
}

/** What follows a label: its thread and rank where they change, and its open spans. */
function remarksOn(view: View, row: Row): string {
  const remarks = [...placeChange(view, row), ...(row.unfinished > 0 ? [`${formatCount(row.unfinished)} open`] : [])];
  return remarks.length > 0 ? ` [${remarks.join(', ')}]` : '';
}

/** Cuts printable text in the middle, since names that start alike often differ at the end, as routes do. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const head = truncate(text, Math.ceil(width * 0.45));
  // Creating a segmenter takes milliseconds, which an exit should not spend on plain text.
  if (/^[ -~]*$/.test(text)) return head + text.slice(text.length - width + head.length);
  let tail = '';
  for (const { segment: character } of [...new Intl.Segmenter().segment(text)].reverse()) {
    if (widthOf(head + character + tail) > width) break;
    tail = character + tail;
  }
  return head + tail;
}

function nameColumn(view: View): Column<Line> {
  const places = placesIn(view.lines);
  const deepest = view.lines.reduce((most, { indent }) => Math.max(most, indent), 0);
  const titles = { tree: 'path', hot: 'hot path', flat: 'name', 'bottom-up': 'name, and its callers' };
  return {
    title: titles[view.kind],
    align: 'left',
    style: ({ row }) => (shareOf(view, row) >= HOT_SHARE ? 'bold' : undefined),
    cell(line, room) {
      const { guide = '', hasNamesake = false } = places.get(line) ?? {};
      const { row, skipped, indent } = line;
      // A deep tree gets one character a level and, past half the room, a number for the level.
      const drawn = 2 * deepest > room / 3 && indent > 0 ? `${guide.replace(/(.) /g, '$1')} ` : guide;
      const start = drawn.length > room / 2 ? `${indent} `.padStart(room / 2 - 2) + guide.slice(-2) : drawn;
      const remarks = remarksOn(view, row);
      const label = printable(row.label) || '(no name)';
      const left = room - start.length - remarks.length;
      // Two rows of one name are told apart by the way to each.
      const way = hasNamesake ? `${printable(skipped[0].label)} > ${skipped.length > 1 ? '… ' : ''}` : '';
      const lead = way && widthOf(way + label) <= left ? way : skipped.length > 0 ? '… ' : '';
      return start + lead + shorten(label, Math.max(1, left - widthOf(lead))) + remarks;
    },
  };
}

/** The columns that say something about this view, in order. `brief` leaves the ones that the exit summary has. */
export function columnsOf(view: View, brief = false): Column<Line>[] {
  const { component, profile, lines } = view;
  const amount = (title: string, figure: (row: Row) => number | undefined, spare?: number): Column<Line> => ({
    title,
    spare,
    cell: ({ row }) => formatQuantity(row.measure || row.total !== 0 ? figure(row) : undefined, component.unit),
  });
  const isTree = view.kind === 'tree' || view.kind === 'hot';
  const adds = component.kind !== 'ratio';
  const hasBusy = isTree && component.kind === 'interval' && profile.components.some(({ id }) => id === BUSY);
  const services = new Set(brief ? [] : profile.tree.nodes.flatMap((node) => node.services));
  const columns: (Column<Line> | false)[] = [
    nameColumn(view),
    services.size > 1 && {
      title: 'service',
      align: 'left',
      spare: 3,
      style: ({ row }) => (String(row.services) === String(row.parent?.services) ? 'dim' : undefined),
      cell: ({ row }) => truncate(printable(row.services.join(', ')), MAX_SERVICE_WIDTH),
    },
    { title: brief ? 'laps' : 'calls', spare: 1, cell: ({ row }) => (row.calls > 0 ? formatCount(row.calls) : '-') },
    !brief &&
      isTree && {
        title: '/root',
        spare: 4,
        cell: ({ row }) => formatRate(row.calls > 0 ? perRootCall(row, row.calls) : Number.NaN),
        style: ({ row }) => (perRootCall(row, row.calls) >= 5 ? 'yellow' : undefined),
      },
    amount('total', (row) => row.total),
    !brief && isTree && adds && amount('/root', (row) => perRootCall(row, row.total), 7),
    hasBusy && amount('busy', (row) => row.node?.measure(BUSY)?.value, 2),
    amount('self', (row) => (row.measure || row.self !== 0 ? row.self : undefined)),
    !brief && adds && { title: 'self%', spare: 6, cell: ({ row }) => formatQuantity(100 * shareOf(view, row), '%') },
    amount('p50', (row) => percentileOf(row, 50), 8),
    amount('p99', (row) => percentileOf(row, 99), 5),
    (brief || lines.some(({ row }) => row.errors > 0)) && {
      title: 'errors',
      spare: 2,
      cell: ({ row }) => (row.errors > 0 ? formatCount(row.errors) : ''),
      style: () => 'red',
    },
  ];
  return columns.filter((column) => column !== false);
}
