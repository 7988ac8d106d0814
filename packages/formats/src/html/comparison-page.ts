import { formatCount, formatPath, formatQuantity, plural } from '#core';
import type { BudgetCheck, Change, Comparison, Metric, PathComparison, Side } from '#core/compare';
import { addsUp } from '#core/compare';
import type { BudgetState, ComparisonPage, Difference, PathDifference, Point, Standing } from '#viewer';
import { type ComparisonPoint, pointsOf } from '../comparison/points.ts';
import { basisOf, budgetTexts, figureText, headlineOf, metricText, reasonOf } from '../comparison/wording.ts';

/** The name of each run, as the page may show it. */
export type ComparedInputs = Readonly<Record<Side, readonly string[]>>;

const MAX_NAMED_INPUTS = 3;
const MAX_LABELS = 4;

function pointOf({ reason, notes, effects = [], ...point }: ComparisonPoint): Point {
  const { path } = point;
  const labels = path.length > MAX_LABELS ? [path[0], '…', ...path.slice(2 - MAX_LABELS)] : path;
  const sentence = (text: string): string => text.replace(/\.?$/, '.');
  const text = [`${labels.join(' › ')}: ${reason.replace(`${point.title}: `, '')}`, ...notes].map(sentence).join(' ');
  return { ...point, name: path.at(-1) ?? '', text, advice: effects.map(sentence).join(' ') };
}

const standingOf = ({ verdict }: Change): Standing =>
  verdict === 'regression' || verdict === 'improvement' ? verdict : 'neutral';

function differenceOf(name: string, title: string, unit: string, figure: Change): Difference {
  const { base, head, change, interval, significant, verdict, isOffset } = figure;
  return {
    name,
    title,
    unit,
    base,
    head,
    change: Number.isFinite(change) ? change : undefined,
    interval: interval?.every(Number.isFinite) && interval[0] < interval[1] ? interval : undefined,
    standing: standingOf(figure),
    verdict:
      verdict !== 'unchanged'
        ? verdict
        : isOffset
          ? 'made up for'
          : significant || change === 0
            ? 'passes'
            : 'within noise',
  };
}

function excessOf({ value, limit, unit, exceeded, noEnd, openNs, isRemoved }: BudgetCheck): string {
  if (isRemoved) return 'path removed';
  if (noEnd > 0) return 'no end';
  return exceeded ? `+${formatQuantity(Math.max(value, openNs ?? value) - limit, unit)}` : 'met';
}

function budgetState(check: BudgetCheck, metric: Metric): BudgetState {
  const { path, figure, exceeded } = check;
  const [value, limit] = budgetTexts(check);
  return {
    exceeded,
    brief: `${figure} ≤ ${formatQuantity(check.limit, check.unit)}: ${excessOf(check)}`,
    text: exceeded
      ? reasonOf({ kind: 'budget', path, check }, metric)
      : `${figureText(check)}: ${value}, within the budget of ${limit}`,
  };
}

/** The worst that can be said of a path. */
function verdictOf({
  status,
  own,
  total,
  calls,
  errors,
}: PathComparison): Pick<PathDifference, 'standing' | 'verdict'> {
  if (errors?.verdict === 'regression') return { standing: 'regression', verdict: 'more failures' };
  const has = (verdict: Standing): boolean => own.verdict === verdict || total?.verdict === verdict;
  if (has('regression'))
    return { standing: 'regression', verdict: status === 'new' ? 'new, regression' : 'regression' };
  if (calls.verdict === 'regression') return { standing: 'regression', verdict: 'regression in calls' };
  if (status !== 'common') return { standing: 'neutral', verdict: status };
  if (errors?.verdict === 'improvement') return { standing: 'improvement', verdict: 'fewer failures' };
  if (has('improvement')) return { standing: 'improvement', verdict: 'improvement' };
  return { standing: standingOf(calls), verdict: calls.verdict === 'improvement' ? 'fewer calls' : '' };
}

function pathDifference(row: PathComparison, { metric }: Comparison): PathDifference {
  const { component, percentile, isCritical } = metric;
  const { unit } = component;
  const ownName = percentile === undefined ? (isCritical ? 'critical' : 'self') : `p${percentile}`;
  const own = differenceOf(ownName, metricText(metric), unit, row.own);
  const total = row.total && differenceOf('total', metricText(metric, 'total'), unit, row.total);
  const judged = verdictOf(row);
  // A root stands for its whole request, unless its verdict is on its own part alone.
  const leadsWithOwn =
    row.status === 'common' && own.standing === judged.standing && total?.standing !== judged.standing;

  const [base, head] = [row.errors?.base, row.errors?.head].map((share = 0) => 100 * share);
  const failures = row.errors
    ? [differenceOf('failed', 'requests that failed', '%', { ...row.errors, base, head })]
    : [];
  const times = !total ? [own] : leadsWithOwn ? [own, total] : [total, own];
  return {
    path: row.path,
    ...judged,
    width: addsUp(metric) ? Math.max(Math.abs(own.base ?? 0), Math.abs(own.head ?? 0)) : Math.abs(row.weight),
    figures: failures[0]?.standing === 'neutral' ? [...times, ...failures] : [...failures, ...times],
    calls: row.path.length > 1 ? differenceOf('calls', 'calls per root call', '', row.calls) : undefined,
    budgets: [],
  };
}

function pathsOf(comparison: Comparison): PathDifference[] {
  const paths = new Map(comparison.paths.map((row) => [formatPath(row.path), pathDifference(row, comparison)]));
  for (const check of comparison.budgets) {
    const { path, exceeded } = check;
    const held = paths.get(formatPath(path)) ?? {
      path,
      standing: 'neutral',
      verdict: '',
      width: 1,
      figures: [],
      budgets: [],
    };
    const failure =
      exceeded && held.standing !== 'regression' && ({ standing: 'regression', verdict: 'over budget' } as const);
    paths.set(formatPath(path), {
      ...held,
      ...failure,
      budgets: [...held.budgets, budgetState(check, comparison.metric)],
    });
  }
  return [...paths.values()];
}

function inputsText(side: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const isLong = names.length > MAX_NAMED_INPUTS;
  const list = isLong ? `${names[0]}, ${formatCount(names.length - 2)} more and ${names.at(-1)}` : names.join(', ');
  return [`${side}: ${list}.`];
}

export function comparisonPage(comparison: Comparison, { base, head }: ComparedInputs): ComparisonPage {
  return {
    outcome: comparison.outcome,
    headline: headlineOf(comparison),
    basis: [...inputsText('Base', base), ...inputsText('Head', head), basisOf(comparison)],
    points: pointsOf(comparison).map(pointOf),
    notes: comparison.warnings,
    metric: metricText(comparison.metric),
    paths: pathsOf(comparison),
  };
}

/** Two runs of a program that was used by hand did different work, so they get no verdict, and gains come first. */
export function sideBySidePage(comparison: Comparison): ComparisonPage {
  const { fixed, new: added } = comparison.findings;
  const page = comparisonPage(comparison, { base: [], head: [] });
  const isGain = ({ standing }: Point): number => Number(standing === 'improvement');
  return {
    ...page,
    outcome: undefined,
    headline: `${plural(fixed.length, 'finding')} fixed, and ${formatCount(added.length)} new`,
    points: page.points.toSorted((a, b) => isGain(b) - isGain(a)),
  };
}
