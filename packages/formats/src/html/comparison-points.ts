// What the comparison page opens on: the gate's reasons to fail, and then the changes that it lets pass.
import { formatChange, formatPath, formatQuantity, plural } from '#core';
import type { Change, Comparison, PathComparison, Regression } from '#core/compare';
import { formatRate } from '#core/views';
import type { Point, Standing } from '#viewer';
import { metricText, reasonOf } from '../comparison/wording.ts';

const MAX_LABELS = 4;

function pointAt(path: readonly string[], title: string, standing: Standing, sentence: string): Point {
  const labels = path.length > MAX_LABELS ? [path[0], '…', ...path.slice(2 - MAX_LABELS)] : path;
  return { title, name: path.at(-1) ?? '', text: `${labels.join(' › ')}: ${sentence}.`, standing, path };
}

function regressionPoint(regression: Regression, { metric }: Comparison): Point {
  const more = metric.component.unit === 'ns' ? 'Slower' : 'Higher';
  const titles = {
    metric: more,
    total: `${more} in all`,
    new: 'New path',
    calls: 'More calls',
    budget: 'Over budget',
  };
  return pointAt(regression.path, titles[regression.kind], 'regression', reasonOf(regression, metric));
}

const sizeOf = ({ base = 0, head = 0 }: Change): number => Math.abs(head - base);

/** For each path as text, how many of these lie below it. They are in pre-order. */
function descendantCounts(paths: readonly PathComparison[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { path } of paths.toReversed()) {
    const parent = formatPath(path.slice(0, -1));
    counts.set(parent, (counts.get(parent) ?? 0) + 1 + (counts.get(formatPath(path)) ?? 0));
  }
  return counts;
}

/** The largest first within each kind: the roots' totals, gains, removed and new paths. */
function otherPoints({ paths, metric, threshold }: Comparison): Point[] {
  const { unit } = metric.component;
  const [more, less] = unit === 'ns' ? ['Slower', 'Faster'] : ['Higher', 'Lower'];
  const course = (what: string, { base = 0, head = 0, change }: Change): string => {
    const size = Number.isFinite(change) ? `: ${formatChange(change ?? 0)}` : '';
    return `${what} ${head > base ? 'rose' : 'fell'} from ${formatQuantity(base, unit)} to ${formatQuantity(head, unit)}${size}`;
  };
  const ofFigure = (path: readonly string[], what: string, figure: Change, isWhole: boolean): Point[] => {
    const { verdict, change = 0 } = figure;
    if (verdict === 'improvement') return [pointAt(path, less, verdict, course(what, figure))];
    // With too few runs for a verdict, what became of a whole request is still the first thing to know.
    if (!isWhole || verdict !== 'not judged' || Math.abs(change) <= threshold) return [];
    return [pointAt(path, `${change > 0 ? more : less}?`, 'neutral', `${course(what, figure)}, not judged`)];
  };

  const statuses = new Map(paths.map(({ path, status }) => [formatPath(path), status]));
  const descendants = descendantCounts(paths.filter(({ status }) => status !== 'common'));
  const ofStatus = ({ path, status, own, calls }: PathComparison): Point[] => {
    const isFailing = own.verdict === 'regression' || calls.verdict === 'regression';
    if (status === 'common' || isFailing || statuses.get(formatPath(path.slice(0, -1))) === status) return [];
    const side = status === 'new' ? 'head' : 'base';
    const rate = formatRate(calls[side] ?? 0);
    const made = `${rate} call${rate === '1' ? '' : 's'}`;
    const often = path.length > 1 ? `${made} per root call, and ` : '';
    const below = descendants.get(formatPath(path)) ?? 0;
    const others = below > 0 ? `, with ${plural(below, 'path')} below it` : '';
    const sentence = `only in the ${side}${others}. It has ${often}${formatQuantity(own[side], unit)} of ${metricText(metric)}`;
    const point = pointAt(path, status === 'new' ? 'New' : 'Removed', 'neutral', sentence);
    return [{ ...point, name: path.length > 1 ? `${point.name}, ${made}` : point.name }];
  };
  const ofCalls = ({ path, calls: { verdict, base = 0, head = 0 } }: PathComparison): Point[] =>
    verdict === 'improvement'
      ? [
          pointAt(
            path,
            'Fewer calls',
            verdict,
            `calls per root call fell from ${formatRate(base)} to ${formatRate(head)}`,
          ),
        ]
      : [];

  const largest = paths.toSorted((a, b) => sizeOf(b.total ?? b.own) - sizeOf(a.total ?? a.own));
  return [
    ...largest.flatMap(({ path, total, own }) =>
      path.length === 1 ? ofFigure(path, metricText(metric, total ? 'total' : 'self'), total ?? own, true) : [],
    ),
    ...largest.flatMap(({ path, own, calls }) =>
      path.length > 1 && calls.verdict !== 'regression' ? ofFigure(path, metricText(metric), own, false) : [],
    ),
    ...largest.flatMap(ofCalls),
    ...largest.flatMap(ofStatus),
  ];
}

export function pointsOf(comparison: Comparison): Point[] {
  return [...comparison.regressions.map((it) => regressionPoint(it, comparison)), ...otherPoints(comparison)];
}
