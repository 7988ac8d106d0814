import { type ComponentInfo, TRIP_COUNT } from '#core';
import { wrap } from '../table/index.ts';
import { padEnd, printable, truncate, widthOf } from '../terminal/index.ts';
import { headingOf } from './components.ts';
import { type Graph, metricOf, prefixOf, type Row, rowsOf } from './graph.ts';
import { MILLISECONDS, type UnitOptions, unitOf } from './units.ts';

/** timemory's settings of these names. A precision or a width of -1 leaves the choice to the next more general one. */
export interface TableOptions extends UnitOptions {
  readonly precision: number;
  readonly timingPrecision: number;
  readonly memoryPrecision: number;
  readonly width: number;
  readonly timingWidth: number;
  readonly memoryWidth: number;
  readonly scientific: boolean;
  readonly timingScientific: boolean;
  readonly memoryScientific: boolean;
  readonly maxWidth: number;
  readonly separatorFreq: number;
}

/** As C's `%#.*f`, which differs from `toFixed` in rounding an exact tie to even, and above 1e21. */
export function fixed(value: number, decimals: number): string {
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}.${'0'.repeat(decimals)}`;
  // A double lies midway between two such decimals only if it is an odd multiple of 2^-(decimals + 1).
  const tie = Math.abs(value * 2 ** (decimals + 1)) % 2 === 1 ? value.toFixed(decimals + 1) : '';
  return tie && /[02468]\.?5$/.test(tie) ? tie.slice(0, -1) : value.toFixed(decimals) + (decimals === 0 ? '.' : '');
}

/** As C's `%#.*e`. */
export function exponential(value: number, decimals: number): string {
  const tie = new RegExp(`^(-?\\d\\.\\d{${decimals}})(?<=[02468]\\.?)50*(e.*)`).exec(value.toExponential(100));
  const text = tie ? tie[1] + tie[2] : value.toExponential(decimals).replace('e', decimals === 0 ? '.e' : 'e');
  return text.replace(/(?<=e[+-])\d$/, '0$&');
}

/** Context switches and page faults: timemory gives them narrow columns and no unit. */
const countsEvents = ({ integer, kind, unit }: ComponentInfo): boolean => !!integer && kind === 'change' && unit === '';

function styleOf(component: ComponentInfo, options: TableOptions): { width: number; write(value: number): string } {
  const family = component.unit === 'ns' ? 'timing' : component.unit === 'bytes' ? 'memory' : undefined;
  const chosen = (...values: (number | undefined)[]): number => values.find((value) => (value ?? -1) >= 0) ?? 0;
  const [ownWidth, ownPrecision] = component.unit === '%' ? [6, 1] : [countsEvents(component) ? 0 : 8, 3];
  const precision = chosen(family && options[`${family}Precision`], options.precision, ownPrecision);
  const notation = options.scientific || (family && options[`${family}Scientific`]) ? exponential : fixed;
  return {
    width: chosen(family && options[`${family}Width`], options.width, ownWidth),
    write(value) {
      if (!Number.isFinite(value)) return '-';
      return component.integer ? String(BigInt(Math.trunc(value))) : notation(value, precision);
    },
  };
}

type Column = readonly [heading: string, cell: (row: Row) => string];

const TEXT_COLUMNS = new Set(['LABEL', 'METRIC', 'UNITS']);

function columnsOf(graph: Graph, options: TableOptions, write: (value: number) => string): Column[] {
  const { component } = graph;
  const { name, size } = unitOf(component, options, MILLISECONDS);
  const cut = (text: string): string => truncate(printable(text), options.maxWidth, options.maxWidth > 20 ? '...' : '');
  const [metric, unit] = [cut(metricOf(component)), cut(name)];
  const statistic =
    (pick: (total: Row['measure']['total']) => number) =>
    ({ measure: { total } }: Row): string =>
      write(total.count > 0 ? pick(total) : Number.NaN);
  const leading: Column[] = [
    ['LABEL', (row) => cut(prefixOf(graph, row))],
    ['COUNT', (row) => String(row.measure.total.count)],
    ['DEPTH', (row) => String(row.depth)],
    ['METRIC', () => metric],
  ];
  const sum: Column = ['SUM', (row) => write(row.value / size)];
  if (component.id === TRIP_COUNT.id) return [...leading, sum];
  if (!countsEvents(component)) leading.push(['UNITS', () => unit]);
  return [
    ...leading,
    sum,
    ['MEAN', statistic((total) => total.sum / size / total.count)],
    ['MIN', statistic(({ min }) => min / size)],
    ['MAX', statistic(({ max }) => max / size)],
    ['VAR', statistic(({ variance }) => variance / (size * size))],
    ['STDDEV', statistic(({ variance }) => Math.sqrt(Math.abs(variance)) / size)],
    ['% SELF', ({ selfPercent }) => (Number.isFinite(selfPercent) ? fixed(selfPercent, 1) : '-')],
  ];
}

/** The banner, centred as timemory does it and wrapped at words. `span` counts the columns with one border each. */
function bannerLines(banner: string, span: number): string[] {
  const lines = wrap(banner, span - 2).map((line) => truncate(line, span - 2, '...'));
  return lines.map((line) => `|${padEnd(' '.repeat((span >> 1) - (widthOf(line) >> 1)) + line, span - 1)}|`);
}

function headingCell(heading: string, width: number): string {
  const indent = Math.max(0, Math.min((width >> 1) - Math.ceil(heading.length / 2), width - 3 - heading.length) - 1);
  return (' '.repeat(1 + indent) + heading).padEnd(width);
}

const asciiWidthOf = (text: string): number => text.length;
const padNumber = (text: string, width: number): string => text.padStart(width);

/** `wall.txt`, or with the name of a baseline `wall.diff.txt`, in pieces. There are none for a graph with no rows. */
export function* textTablePieces(graph: Graph, options: TableOptions, baseline?: string): Generator<string> {
  const rows = rowsOf(graph);
  if (rows.length === 0) return;
  const style = styleOf(graph.component, options);
  const columns = columnsOf(graph, options, style.write).map(([heading, cell]) => {
    const [lengthOf, pad] = TEXT_COLUMNS.has(heading) ? [widthOf, padEnd] : [asciiWidthOf, padNumber];
    return { heading, cell, lengthOf, pad, width: Math.max(style.width, heading.length + 2) };
  });
  // The widths are known only after the last row. Until then each row waits as one string, which takes far less
  // memory than its cells would. No cell holds a line break.
  const waiting: string[] = [];
  let cells: string[] = [];
  for (const row of rows) {
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      cells[at] = column.cell(row);
      column.width = Math.max(column.width, column.lengthOf(cells[at]) + 2);
    }
    waiting.push(cells.join('\n'));
  }
  const span = columns.reduce((sum, { width }) => sum + width + 1, 0);
  const rule = `|${'-'.repeat(span - 1)}|`;
  const divider = `|${columns.map(({ width }) => '-'.repeat(width)).join('|')}|`;
  const banner = headingOf(graph.component).toUpperCase() + (baseline === undefined ? '' : ` vs. ${baseline}`);
  const headings = `|${columns.map(({ heading, width }) => headingCell(heading, width)).join('|')}|`;
  yield `${[rule, ...bannerLines(banner, span), rule, headings, divider].join('\n')}\n`;
  for (const [i, row] of waiting.entries()) {
    if (i > 0 && i % options.separatorFreq === 0) yield `${divider}\n`;
    cells = row.split('\n');
    let line = '|';
    for (let at = 0; at < columns.length; at++) line += ` ${columns[at].pad(cells[at], columns[at].width - 2)} |`;
    yield `${line}\n`;
  }
  yield `${rule}\n`;
}

export const textTable = (graph: Graph, options: TableOptions, baseline?: string): string =>
  [...textTablePieces(graph, options, baseline)].join('');
