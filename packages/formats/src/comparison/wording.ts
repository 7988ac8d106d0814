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
  type Cause,
  type Change,
  type Comparison,
  LEAST_RUNS,
  type Metric,
  type Regression,
  type Shift,
  shortRevision,
  type Wait,
} from '#core/compare';
import { courseOf, nameOfFinding, quoted } from '../findings/changes.ts';
import { acceptedNoteOf } from '../findings/index.ts';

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

function waitsText(waits: readonly Wait[], hasRisen: boolean): string {
  if (waits.length === 0) return '';
  const named = waits.map(
    ({ path, base, head }) =>
      `${path.length > 1 ? formatPath(path.slice(1)) : 'its own code'} (${formatDuration(base)} to ${formatDuration(head)})`,
  );
  const why = waits[0].isOverlap
    ? `Calls that ran ${hasRisen ? 'side by side are now in series' : 'in series now overlap'}`
    : `No one path is surely ${hasRisen ? 'slower' : 'faster'}`;
  return `. ${why}. By critical time, it now waits ${hasRisen ? 'longer' : 'less'} for ${named.join(', and for ')}`;
}

/** What has happened at a path. */
export function reasonOf(regression: Regression | Shift, metric: Metric): string {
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
  const format = (value: number | undefined): string =>
    kind === 'errors'
      ? formatPercent(value ?? 0)
      : formatQuantity(value, kind === 'calls' ? '' : metric.component.unit);
  const [base, head] = [figure.base, figure.head].map(format);
  const hasRisen = (figure.head ?? 0) > (figure.base ?? 0);
  const course = `${hasRisen ? 'rose' : 'fell'} from ${figure.base === undefined ? '0' : base} to ${figure.head === undefined ? '0' : head}`;
  if (kind === 'errors') return `the share of requests that fail ${course}`;
  if (kind === 'calls') return `calls per root call ${course}`;
  if (kind === 'new') return `new and costly: with all below it, ${metricText(metric)} is ${head}`;
  if (kind === 'removed') return `removed: with all below it, ${metricText(metric)} was ${base}`;
  const doubt = figure.interval ? ` (${intervalText(figure)})` : ', not judged';
  const size = Number.isFinite(figure.change) ? `: ${formatChange(figure.change ?? 0)}${doubt}` : '';
  const waits = 'waits' in regression ? waitsText(regression.waits ?? [], hasRisen) : '';
  return `${metricText(metric, kind === 'total' ? 'total' : 'self')} ${course}${size}${waits}`;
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

/** `GET /catalog is 81% faster (28.8 ms to 5.40 ms)`. */
function routeGainOf({ kind, path: [route], figure }: Cause, { paths, metric }: Comparison): string {
  if (kind === 'errors')
    return `${route} fails in ${formatPercent(figure.head ?? 0)} of requests, down from ${formatPercent(figure.base ?? 0)}`;
  const root = paths.find(({ path }) => path.length === 1 && path[0] === route);
  const { base, head, change = 0, verdict } = root?.total ?? root?.own ?? figure;
  const { unit } = metric.component;
  const sides = `${formatQuantity(base, unit)} to ${formatQuantity(head, unit)}`;
  if (verdict === 'improvement')
    return `${route} is ${formatPercent(-change)} ${unit === 'ns' ? 'faster' : 'lower'} (${sides})`;
  return `no regression${verdict === 'not judged' ? ' in calls' : ''}, and ${route} went from ${sides}`;
}

/** The largest gain and its cause, if there is one. */
function gainOf(comparison: Comparison): string | undefined {
  const [[best], [fixed]] = [comparison.improvements, comparison.findings.fixed];
  if (!best) return fixed && `no regression, and ${courseOf(fixed)}. Fixed: ${nameOfFinding(fixed.finding)}`;
  const { kind, path, detail, finding, waits } = best;
  const change = comparison.findings.fixed.find((each) => each.finding === finding);
  const ofRoute = routeGainOf(best, comparison);
  // A route's mean hides what one of its operations or jobs has gained.
  const gain = change?.finding.unit ? `${ofRoute}. ${courseOf(change)}` : ofRoute;
  if (kind === 'errors' || (kind === 'metric' && path.length === 1 && !finding)) return gain;
  if (finding) return `${gain}. Fixed: ${nameOfFinding(finding)}`;
  if (kind === 'total') return waits?.[0]?.isOverlap ? `${gain}. Calls that ran in series now overlap` : gain;
  const what =
    { calls: 'runs less often', removed: 'is gone' }[kind as string] ??
    (comparison.metric.component.unit === 'ns' ? 'takes less time' : 'is lower');
  return `${gain}. ${quoted(detail ?? path[path.length - 1])} ${what}`;
}

export function headlineOf(comparison: Comparison): string {
  const { outcome, regressions, baseRuns, budgets } = comparison;
  if (outcome === 'regression') return `fail: ${plural(regressions.length, 'regression')}`;
  if (baseRuns === 0) return `pass: within ${plural(budgets.length, 'budget')}`;
  const gain = gainOf(comparison);
  if (gain) return `${outcome}: ${gain}`;
  if (!comparison.sensitivity) return `inconclusive: no regression in calls, and ${reachOf(comparison)}`;
  return `${outcome}: ${outcome === 'pass' ? 'no regression, and ' : ''}${reachOf(comparison)}`;
}

/** What the figures rest on. */
export function basisOf(comparison: Comparison): string {
  const { outcome, baseRuns, headRuns, metric, tests, sensitivity, paths, findings } = comparison;
  if (baseRuns === 0) return `From ${plural(headRuns, 'run')}.`;
  const sentences = [
    `Figures are ${metricText(metric)}, from ${plural(baseRuns, 'base run')} and ${plural(headRuns, 'head run')}.`,
  ];
  const { baseRevision, headRevision } = comparison;
  if (baseRevision && headRevision && baseRevision !== headRevision) {
    sentences.push(`The base is ${shortRevision(baseRevision)}, and the head ${shortRevision(headRevision)}.`);
  }
  if (paths.some(({ errors }) => errors)) sentences.push('Times and calls are of the requests that succeeded.');
  if (sensitivity) sentences.push(`Intervals hold together at 95%, over ${plural(tests, 'test')}.`);
  if (!sensitivity && (outcome === 'regression' || gainOf(comparison)))
    sentences.push(`There is ${reachOf(comparison)}.`);
  else if (outcome !== 'regression' && gainOf(comparison))
    sentences.push(`As for regressions, ${reachOf(comparison)}.`);
  const [fixed, added, remaining] = [findings.fixed, findings.new, findings.remaining].map(({ length }) => length);
  if (fixed + added + remaining > 0)
    sentences.push(`Findings: ${fixed} fixed, ${added} new and ${remaining} remaining.`);
  return [...sentences, ...acceptedNoteOf(comparison.accepted)].join(' ');
}

/** For JSON. */
export function metricRecord({ component, percentile, isCritical }: Metric): object {
  return { component: component.id, percentile: percentile ?? null, critical: isCritical, unit: component.unit };
}
