import {
  formatChange,
  formatCount,
  formatDuration,
  formatPath,
  formatPercent,
  formatQuantity,
  parseDuration,
  plural,
  WALL,
} from '#core';
import {
  type BudgetCheck,
  type Change,
  type Comparison,
  LEAST_RUNS,
  type Metric,
  type Regression,
  shortRevision,
} from '#core/compare';

export const intervalText = ({ interval }: Pick<Change, 'interval'>): string =>
  interval?.map((end) => formatChange(end)).join(' to ') ?? '';

/** `self time per root call`, `p99 of time`, `total heap_used per root call`. */
export function metricText({ component, percentile, isCritical }: Metric, extent: 'self' | 'total' = 'self'): string {
  const noun = component.id === WALL ? 'time' : component.id;
  if (percentile !== undefined) return `p${percentile} of ${noun}`;
  return `${isCritical && extent === 'self' ? 'critical' : extent} ${noun}${component.kind === 'ratio' ? '' : ' per root call'}`;
}

export const figureText = ({ figure }: BudgetCheck): string => (figure === 'calls' ? 'calls per root call' : figure);

/** A budget's figure and its limit. Where they would read alike, the figure gets the digits that tell it apart. */
export function budgetTexts({ value, limit, unit }: BudgetCheck): [value: string, limit: string] {
  const texts = [value, limit].map((amount) => formatQuantity(amount, unit));
  if (value === limit || texts[0] !== texts[1]) return [texts[0], texts[1]];
  const [, digits, suffix] = /^([\d.,]*)(.*)$/.exec(texts[0]) ?? ['', '', ''];
  const size = unit === 'ns' ? (parseDuration(`1${suffix}`) ?? 1) : 1;
  let decimals = digits.split('.')[1]?.length ?? 0;
  const written = (amount: number): string => (amount / size).toFixed(decimals) + suffix;
  while (decimals < 12 && written(value) === written(limit)) decimals++;
  return [written(value), written(limit)];
}

/** What is wrong with the regression's path. */
export function reasonOf(regression: Regression, metric: Metric): string {
  if (regression.kind === 'budget') {
    const { check } = regression;
    const [value, limit] = budgetTexts(check);
    if (check.noEnd > 0) {
      return `${figureText(check)}: ${plural(check.noEnd, 'span')} had no end, so the budget of ${limit} cannot be met`;
    }
    if (check.openNs) {
      return `${figureText(check)}: a span was still open after ${formatDuration(check.openNs)}, over the budget of ${limit}`;
    }
    return `${figureText(check)}: ${value}, over the budget of ${limit}`;
  }
  const { kind, figure } = regression;
  const [base, head] = [figure.base, figure.head].map((value) =>
    formatQuantity(value, kind === 'calls' ? '' : metric.component.unit),
  );
  if (kind === 'calls') return `calls per root call rose from ${base} to ${head}`;
  if (kind === 'new') return `new and costly: ${metricText(metric)} is ${head}`;
  const what = metricText(metric, kind === 'total' ? 'total' : 'self');
  const size = Number.isFinite(figure.change) ? `: ${formatChange(figure.change ?? 0)} (${intervalText(figure)})` : '';
  const waits = (regression.waits ?? []).map(
    (wait) =>
      `${wait.path.length > 1 ? formatPath(wait.path.slice(1)) : 'its own code'} (${formatDuration(wait.base)} to ${formatDuration(wait.head)})`,
  );
  const where =
    waits.length > 0
      ? `. No one path is surely slower. By critical time, it now waits longer for ${waits.join(', and for ')}`
      : '';
  return `${what} rose from ${base} to ${head}${size}${where}`;
}

/** What could have been seen. */
function reachOf({ sensitivity, totalSensitivity, threshold, baseRuns, headRuns, metric }: Comparison): string {
  if (!sensitivity) {
    const noun = metric.component.unit === 'ns' ? 'time' : metric.component.id;
    const cause =
      Math.min(baseRuns, headRuns) < LEAST_RUNS ? `that needs ${LEAST_RUNS} runs per side` : 'no path could be judged';
    return `no verdict on ${noun}: ${cause}`;
  }
  const { detectable, runsNeeded } = sensitivity;
  if (Math.max(detectable, totalSensitivity?.detectable ?? 0) <= threshold)
    return `these runs detect ${formatPercent(threshold)} or more`;
  const [onPath, inTotal] = [detectable, totalSensitivity?.detectable ?? 0].map((least) =>
    formatPercent(Math.max(threshold, least)),
  );
  const seen = totalSensitivity
    ? `${inTotal} or more in a root's total, and ${onPath} or more on a path`
    : `only ${onPath} or more`;
  // The nearer goal is the one to name.
  const isTotalShort = !!totalSensitivity && totalSensitivity.detectable > threshold;
  const runs = isTotalShort ? totalSensitivity.runsNeeded : runsNeeded;
  const goal = formatPercent(threshold) + (isTotalShort ? ' in a total' : totalSensitivity ? ' on a path' : '');
  return `these runs detect ${seen}${runs ? `; about ${formatCount(runs)} per side are needed for ${goal}` : ''}`;
}

export function headlineOf(comparison: Comparison): string {
  const { outcome, regressions, baseRuns, budgets } = comparison;
  if (outcome === 'regression') return `fail: ${plural(regressions.length, 'regression')}`;
  if (baseRuns === 0) return `pass: within ${plural(budgets.length, 'budget')}`;
  if (!comparison.sensitivity) return `inconclusive: no regression in calls, and ${reachOf(comparison)}`;
  return outcome === 'pass'
    ? `pass: no regression, and ${reachOf(comparison)}`
    : `inconclusive: ${reachOf(comparison)}`;
}

/** What the figures rest on. */
export function basisOf(comparison: Comparison): string {
  const { outcome, baseRuns, headRuns, metric, tests, sensitivity } = comparison;
  if (baseRuns === 0) return `From ${plural(headRuns, 'run')}.`;
  const sentences = [
    `Figures are ${metricText(metric)}, from ${plural(baseRuns, 'base run')} and ${plural(headRuns, 'head run')}.`,
  ];
  const { baseRevision, headRevision } = comparison;
  if (baseRevision && headRevision && baseRevision !== headRevision) {
    sentences.push(`The base is ${shortRevision(baseRevision)}, and the head ${shortRevision(headRevision)}.`);
  }
  if (sensitivity) sentences.push(`Intervals hold together at 95%, over ${plural(tests, 'test')}.`);
  else if (outcome === 'regression') sentences.push(`There is ${reachOf(comparison)}.`);
  return sentences.join(' ');
}
