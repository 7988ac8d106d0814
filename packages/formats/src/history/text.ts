import { createColors } from 'picocolors';
import { formatCount, formatPath, formatQuantity } from '#core';
import { median } from '#core/compare';
import type { History } from '#core/history';
import { pathWithin } from '../comparison/tables.ts';
import {
  type Block,
  type Column,
  joinBlocks,
  MARKDOWN,
  type Markup,
  markdownText,
  type TerminalOptions,
  terminalMarkup,
  wrap,
} from '../table/index.ts';
import { printable } from '../terminal/index.ts';
import { basisOf, changeText, eventsOf, headlineOf, unitOfKind, warningsOf } from './wording.ts';

/** These keep a report within a pull request's comment. JSON and HTML have everything. */
const MAX_CHANGES = 30;
const MAX_ROOTS = 10;
const SPARK_WIDTH = 40;
const BARS = '▁▂▃▄▅▆▇█';
/** A sparkline spans at least this share of its highest value, so that noise does not look like a change. */
const LEAST_RANGE = 0.2;

/** Each bar is the median of its points. A gap is a dot. */
function sparkline(values: Float64Array, width: number): string {
  const count = Math.min(width, values.length);
  const edge = (bar: number): number => Math.floor((bar * values.length) / count);
  const bars = Array.from({ length: count }, (_, i) =>
    median(values.subarray(edge(i), edge(i + 1)).filter(Number.isFinite)),
  );
  const shown = bars.filter(Number.isFinite);
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const range = Math.max(high - low, LEAST_RANGE * Math.abs(high)) || 1;
  return bars.map((value) => BARS[Math.round(((BARS.length - 1) * (value - low)) / range)] ?? '·').join('');
}

/** The roots that take longest now, as an overview. */
function overview(history: History, width: number, markup: Markup): Block {
  const rows = history.tracks
    .filter(({ parent }) => !parent)
    .map((track) => {
      const values = track.valuesOf(track.kinds[0]);
      return { track, values, first: values.find(Number.isFinite), last: values.findLast(Number.isFinite) };
    })
    .sort((a, b) => (b.last ?? 0) - (a.last ?? 0))
    .slice(0, MAX_ROOTS);
  const unit = unitOfKind(history, 'total');
  const columns: Column<(typeof rows)[number]>[] = [
    { title: 'root', align: 'left', cell: ({ track }, room) => pathWithin(track.path, room) },
    { title: 'first', spare: 1, cell: ({ first }) => formatQuantity(first, unit) },
    { title: 'per call', align: 'left', cell: ({ values }) => sparkline(values, width) },
    { title: 'last', cell: ({ last }) => formatQuantity(last, unit) },
  ];
  return markup.table(columns, rows);
}

function closingOf(history: History): string {
  const more = history.changes.length - MAX_CHANGES;
  return basisOf(history) + (more > 0 ? ` --format json and html have ${formatCount(more)} more.` : '');
}

export function historyText(history: History, terminal: TerminalOptions): string {
  const colors = createColors(terminal.color);
  const markup = terminalMarkup(terminal);
  const { columns } = terminal;
  const width = Math.min(SPARK_WIDTH, columns >> 1);
  const indented = (text: string, by: number): string[] =>
    wrap(text, columns - by).map((line) => ' '.repeat(by) + line);
  return joinBlocks([
    markup.heading(headlineOf(history)),
    ...eventsOf(history, history.changes.slice(0, MAX_CHANGES)).map(({ title, remarks, changes }) => [
      ...markup.heading(title),
      ...remarks.flatMap((remark) => indented(remark, 2)),
      ...changes.flatMap((change) => [
        `  ${(change.change > 0 ? colors.red : colors.green)(printable(formatPath(change.track.path)))}`,
        ...indented(changeText(history, change), 4),
        `    ${sparkline(change.track.valuesOf(change.kind), width)}`,
      ]),
    ]),
    ...warningsOf(history).map((warning) => markup.text([`Warning: ${warning}`], 'yellow')),
    overview(history, width, markup),
    markup.text([closingOf(history)], 'dim'),
  ]);
}

export function historyMarkdown(history: History): string {
  return joinBlocks([
    MARKDOWN.heading(headlineOf(history)),
    ...eventsOf(history, history.changes.slice(0, MAX_CHANGES)).map(({ title, remarks, changes }) => [
      `#### ${markdownText(title)}`,
      '',
      ...remarks.map((remark) => `- ${markdownText(remark)}`),
      ...changes.map((change) => {
        const [item] = MARKDOWN.item(formatPath(change.track.path), [changeText(history, change)]);
        return `${item} \`${sparkline(change.track.valuesOf(change.kind), SPARK_WIDTH)}\``;
      }),
    ]),
    ...warningsOf(history).map((warning) => [`> ${markdownText(`Warning: ${warning}`)}`]),
    overview(history, SPARK_WIDTH, MARKDOWN),
    MARKDOWN.text([closingOf(history)]),
  ]);
}
