// The functions view as a list: the costliest functions, and the call paths that they run under.
import { type CallProfile, formatCount, formatPath, formatPercent, formatQuantity, groupBy, plural } from '#core';
import { type Frame, sourceOf } from '#core/functions';
import { cpuPathOf, type FunctionRow, functionRows, SAMPLED_TIME } from '#core/views';
import { csvRows } from '../csv/index.ts';
import { type Fields, jsonRows } from '../json/index.ts';
import type { Column, Markup } from '../table/index.ts';
import { printable } from '../terminal/index.ts';
import { shorten } from '../text/name-column.ts';
import { extentOf } from '../text/remarks.ts';
import { holdTables, pathCell } from './holds.ts';

export interface FunctionOptions {
  readonly sort?: 'self' | 'total';
  /** The most functions in text and Markdown, and the most rows in JSON and CSV. */
  readonly top?: number;
  /** Leaves out those with less than this fraction of all sampled time. */
  readonly minShare?: number;
  /** Every path of a function, and not only the costliest. */
  readonly all?: boolean;
  readonly notes: readonly string[];
}

interface Cost {
  readonly self: number;
  readonly total: number;
}

/** A function over all its paths, or under one of them. */
interface Entry extends Cost {
  readonly frame: Frame;
  readonly row?: FunctionRow;
}

const PATHS_PER_FUNCTION = 3;
/** A path with less of its function's time is not listed unasked. */
const LEAST_PATH_SHARE = 0.1;
const MAX_SOURCE_WIDTH = 40;

const sumOf = (costs: readonly Cost[], name: keyof Cost): number => costs.reduce((sum, cost) => sum + cost[name], 0);

function chosen<T extends Cost>(items: readonly T[], { sort = 'self', top, minShare = 0 }: FunctionOptions): T[] {
  const least = minShare * sumOf(items, 'self');
  return items
    .filter((item) => item[sort] >= least)
    .sort((a, b) => b[sort] - a[sort])
    .slice(0, top);
}

export function functionsText(profile: CallProfile, options: FunctionOptions, markup: Markup): string {
  const functions = groupBy(functionRows(profile), ({ frame }) => frame.key).map((rows) => ({
    frame: rows[0].frame,
    self: sumOf(rows, 'self'),
    total: sumOf(rows, 'total'),
    rows,
  }));
  const whole = sumOf(functions, 'self');
  const shown = chosen(functions, options);
  const entries = shown.flatMap(({ rows, ...all }): Entry[] => {
    const { sort = 'self' } = options;
    const paths = rows.toSorted((a, b) => b[sort] - a[sort]);
    const largest = paths.filter(
      (row, i) => i === 0 || (i < PATHS_PER_FUNCTION && row[sort] > LEAST_PATH_SHARE * all[sort]),
    );
    return [all, ...(options.all ? paths : largest).map((row) => ({ ...row, row }))];
  });
  const columns: Column<Entry>[] = [
    {
      title: 'function, and the paths that it runs under',
      align: 'left',
      style: ({ row }) => (row ? undefined : 'bold'),
      cell: ({ frame, row }, room) =>
        row ? `  ${pathCell(row.node, room - 2)}` : shorten(printable(frame.name), room),
    },
    {
      title: 'source',
      align: 'left',
      cell: ({ frame, row }, room) =>
        row ? '' : shorten(printable(sourceOf(frame)), options.all ? room : MAX_SOURCE_WIDTH),
    },
    { title: 'self', cell: ({ self }) => formatQuantity(self, 'ns') },
    { title: 'self%', spare: 2, cell: ({ self }) => formatPercent(self / whole, 'column') },
    { title: 'total', spare: 1, cell: ({ total }) => formatQuantity(total, 'ns') },
  ];
  const share = formatPercent(sumOf(shown, 'self') / whole, 'column');
  const coverage = `${formatCount(shown.length)} of ${plural(functions.length, 'function')}, with ${share} of ${formatQuantity(whole, 'ns')}.`;
  const list = [
    markup.heading(`Functions, ${extentOf(profile)}`),
    whole > 0 ? markup.table(columns, entries) : [],
    markup.text([whole > 0 ? coverage : 'No function was sampled here.'], 'dim'),
  ];
  const holds = holdTables(profile, markup, options.all).map((table) => [table]);
  return markup.join(list, ...holds, [markup.text(options.notes, 'yellow')]);
}

function fieldsFor({ byRank, byThread }: CallProfile): Fields<FunctionRow> {
  return {
    path: ({ node }) => formatPath(cpuPathOf(node)),
    function: ({ frame }) => frame.name,
    file: ({ frame }) => frame.file || undefined,
    line: ({ frame }) => frame.line || undefined,
    self: (row) => row.self,
    total: (row) => row.total,
    held: (row) => Math.round(row.held),
    rank: ({ node }) => (byRank && node.parent ? node.site.rank : undefined),
    thread: ({ node }) => (byThread && node.parent ? node.site.thread : undefined),
  };
}

export function functionsJson(profile: CallProfile, options: FunctionOptions): Iterable<string> {
  const head = { view: 'functions', component: SAMPLED_TIME, notes: options.notes };
  return jsonRows(head, fieldsFor(profile), chosen(functionRows(profile), options));
}

export function functionsCsv(profile: CallProfile, options: FunctionOptions): Iterable<string> {
  return csvRows({ ...fieldsFor(profile), unit: () => SAMPLED_TIME.unit }, chosen(functionRows(profile), options));
}
