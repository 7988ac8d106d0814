import { formatChange, formatCount, formatPath, formatQuantity, groupBy, plural } from '#core';
import type { BudgetCheck, Change, Comparison, PathComparison } from '#core/compare';
import type { Column, Markup, Style } from '../table/index.ts';
import { printable, widthOf } from '../terminal/index.ts';
import { isTop, pointsOf } from './points.ts';
import { basisOf, budgetTexts, figureText, headlineOf, intervalText } from './wording.ts';

/** These keep a report within a pull request's comment. JSON and HTML have everything. */
const MAX_POINTS = { regression: 25, improvement: 8, neutral: 8 };
const POINT_STYLES = { regression: 'red', improvement: 'green', neutral: undefined } as const;
const MAX_LINES = 60;
/** Lines with no finding fill the table up to this length. */
const USUAL_LINES = 10;
const MARKDOWN_PATH_WIDTH = 200;
const TITLE_WIDTH = 110;

interface Line {
  readonly row: PathComparison;
  readonly figure: Change;
  readonly isTotal: boolean;
  readonly finding: string;
}

/** A word or two; empty where there is nothing to say. */
function findingOf({ status, calls, own }: PathComparison, figure: Change): string {
  const { verdict } = figure;
  if (status === 'removed') return status;
  const ofCalls = figure === own || status === 'new' ? calls.verdict : 'unchanged';
  if (status === 'new') return verdict === 'regression' || ofCalls === 'regression' ? 'new, regression' : status;
  if (verdict === 'regression' || ofCalls === 'regression') return 'regression';
  return verdict === 'improvement'
    ? verdict
    : ofCalls === 'improvement'
      ? 'fewer calls'
      : figure.isOffset
        ? 'made up for'
        : '';
}

/** The findings, regressions first, and then the largest differences. */
function linesOf({ paths }: Comparison): { lines: Line[]; omitted: string | undefined } {
  // The top of a new or a removed subtree stands for all of it.
  const all = paths
    .filter((_, i) => isTop(paths, i))
    .flatMap((row) =>
      (row.status === 'common' ? [row.total ?? [], row.own] : [row.total ?? row.own])
        .flat()
        .map((figure) => ({ row, figure, isTotal: figure !== row.own, finding: findingOf(row, figure) })),
    );
  const rankOf = ({ finding }: Line): number => (finding.endsWith('regression') ? 0 : finding ? 1 : 2);
  const sizeOf = ({ figure: { base = 0, head = 0 } }: Line): number => Math.abs(head - base);
  all.sort((a, b) => rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a));
  const findings = all.filter(({ finding }) => finding).length;
  const lines = all.slice(0, Math.min(MAX_LINES, Math.max(USUAL_LINES, findings + 5)));
  const unseen = findings > MAX_LINES ? `, ${formatCount(findings - MAX_LINES)} of them with findings` : '';
  const rest = all.length - lines.length;
  return {
    lines,
    omitted: rest > 0 ? `${plural(rest, 'more row')}${unseen}: --format json and html have them all.` : undefined,
  };
}

/**
 * Drops labels from the middle until the path fits, since the root and the last label say most. Where one of `others`
 * has the same two, the label that sets this path apart from it is among the last to go.
 */
export function pathWithin(path: readonly string[], room: number, others: readonly (readonly string[])[] = []): string {
  const forks = others
    .filter((other) => other[0] === path[0] && other.at(-1) === path.at(-1))
    .map((other) => path.findIndex((label, i) => label !== other[i]));
  const labels = [...path];
  const textOf = (): string => formatPath(labels.filter((label, i) => label !== '…' || labels[i - 1] !== '…'));
  const middle = Array.from(path.keys()).slice(1, -1);
  for (const at of middle.sort((a, b) => Number(forks.includes(a)) - Number(forks.includes(b)))) {
    if (widthOf(printable(textOf())) <= room) break;
    labels[at] = '…';
  }
  return textOf();
}

function callsText({ row: { calls, path, status } }: Line): string {
  if (path.length === 1) return '';
  const [base, head] = [calls.base ?? 0, calls.head ?? 0].map((value) => formatQuantity(value, ''));
  return status === 'removed' ? base : status === 'new' || base === head ? head : `${base} → ${head}`;
}

function pathColumns(comparison: Comparison, lines: readonly Line[]): Column<Line>[] {
  const { unit } = comparison.metric.component;
  const paths = lines.map(({ row }) => row.path);
  const style = ({ finding }: Line): Style | undefined =>
    finding.endsWith('regression') ? 'red' : finding === 'improvement' ? 'green' : undefined;
  const columns: Column<Line>[] = [
    {
      title: 'path',
      align: 'left',
      cell: ({ row, isTotal }, room) =>
        pathWithin(row.path, Math.min(room, MARKDOWN_PATH_WIDTH), paths) + (isTotal ? ' (total)' : ''),
    },
    { title: 'base', cell: ({ figure }) => formatQuantity(figure.base, unit) },
    { title: 'head', cell: ({ figure }) => formatQuantity(figure.head, unit) },
    {
      title: 'change',
      cell: ({ figure }) =>
        figure.base === 0 && figure.head ? 'from 0' : figure.change === undefined ? '' : formatChange(figure.change),
      style,
    },
    { title: 'interval', spare: 1, cell: ({ figure }) => intervalText(figure) },
    { title: 'calls', spare: 2, cell: callsText },
    { title: 'finding', align: 'left', cell: ({ finding }) => finding, style },
  ];
  return columns.filter(({ cell }, i) => i === 0 || lines.some((line) => cell(line, 0) !== ''));
}

const BUDGET_COLUMNS: readonly Column<BudgetCheck>[] = [
  { title: 'budget', align: 'left', cell: ({ path }, room) => pathWithin(path, room) },
  { title: 'on', align: 'left', cell: figureText },
  { title: 'limit', cell: (check) => budgetTexts(check)[1] },
  { title: 'head', cell: (check) => budgetTexts(check)[0] },
  {
    title: 'finding',
    align: 'left',
    cell: ({ exceeded, noEnd, openNs, isRemoved }) =>
      noEnd > 0 || openNs ? 'no end' : exceeded ? 'over' : isRemoved ? 'path removed' : '',
    style: ({ exceeded }) => (exceeded ? 'red' : undefined),
  },
];

export function comparisonText(comparison: Comparison, markup: Markup): string {
  const { warnings, budgets } = comparison;
  const { lines, omitted } = linesOf(comparison);
  const all = pointsOf(comparison);
  // In a route with a sure change, the table will do for what else is new or removed.
  const changed = new Set(all.flatMap(({ standing, path }) => (standing === 'neutral' ? [] : path[0])));
  const told = all.filter(({ title, path }) => !['New', 'Removed'].includes(title) || !changed.has(path[0]));
  const lists = groupBy(told, ({ standing }) => standing).map((points) => {
    const [{ standing }] = points;
    const listed = points.slice(0, MAX_POINTS[standing]);
    const others = listed.map(({ path }) => path);
    const more = points.length - listed.length;
    return [
      listed.flatMap(({ path, reason, notes, effects = [] }) =>
        markup.item(pathWithin(path, TITLE_WIDTH, others), [reason, ...notes, ...effects], POINT_STYLES[standing]),
      ),
      markup.text(more > 0 ? [`And ${formatCount(more)} more.`] : [], 'dim'),
    ];
  });
  return markup.join(
    [markup.heading(headlineOf(comparison))],
    ...lists,
    [
      markup.text(
        warnings.map((warning) => `Warning: ${warning}`),
        'yellow',
      ),
    ],
    [lines.length > 0 ? markup.table(pathColumns(comparison, lines), lines) : []],
    [budgets.length > 0 ? markup.table(BUDGET_COLUMNS, budgets) : []],
    [markup.text([[basisOf(comparison), omitted ?? []].flat().join(' ')], 'dim')],
  );
}
