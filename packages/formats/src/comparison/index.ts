import { formatPath } from '#core';
import type { FindingChange } from '#core/changes';
import type { BudgetCheck, Change, Comparison, PathComparison, Regression, Shift } from '#core/compare';
import type { Finding } from '#core/findings';
import { DEFAULT_MEASUREMENT_LIMIT, type Measurement, measurementLines } from '../cdash/index.ts';
import { measuredGainOf } from '../findings/changes.ts';
import { findingRecord } from '../findings/index.ts';
import { jsonWithLists } from '../json/index.ts';
import { metricOf, type UnitOptions, unitOf } from '../timemory/index.ts';
import { headlineOf, metricRecord, reasonOf } from './wording.ts';

export { comparisonText } from './tables.ts';
export { headlineOf } from './wording.ts';

/** Every key is always there. What is unknown or infinite is null. */
function changeRecord({ base, head, change, interval, detectable, verdict }: Change): object {
  const figures = Object.entries({ base, head, change, interval, detectable });
  return { ...Object.fromEntries(figures.map(([name, value]) => [name, value ?? null])), verdict };
}

function budgetRecord({ path, figure, unit, limit, value, exceeded, isRemoved = false }: BudgetCheck): object {
  return { path: formatPath(path), figure, unit, limit, head: value, exceeded, removed: isRemoved };
}

function findingChangeRecord(change: FindingChange<Finding>): object {
  const { command: _, ...record } = findingRecord(change.finding, []);
  const [baseLatency, headLatency] = [change.base, change.head].map((route) => route?.latency ?? null);
  return { ...record, baseLatency, headLatency, measuredGain: measuredGainOf(change) ?? null };
}

/** One object. Amounts are in raw units, and changes are fractions. */
export function comparisonJson(comparison: Comparison): string {
  const { outcome, metric, threshold, baseRuns, headRuns, tests, sensitivity, warnings } = comparison;
  const shiftRecord = (shift: Regression | Shift): object => ({
    path: formatPath(shift.path),
    kind: shift.kind,
    reason: reasonOf(shift, metric),
    ...(shift.kind === 'budget' ? budgetRecord(shift.check) : changeRecord(shift.figure)),
  });
  const causeRecord = (cause: Regression): object => {
    if (cause.kind === 'budget') return shiftRecord(cause);
    const { kind, detail = null, sources = null, finding, waits = [], effects } = cause;
    return {
      ...shiftRecord(cause),
      ...{ detail, sources, finding: finding?.id ?? null, effects: effects.map(shiftRecord) },
      waits:
        kind === 'total'
          ? waits.map(({ path, base, head, isOverlap }) => ({ path: formatPath(path), base, head, overlap: isOverlap }))
          : undefined,
    };
  };
  const pathRecord = ({ path, status, own, total, calls, errors }: PathComparison): object => ({
    path: formatPath(path),
    status,
    metric: changeRecord(own),
    total: total ? changeRecord(total) : null,
    calls: changeRecord(calls),
    errors: errors ? changeRecord(errors) : null,
  });
  const head = {
    outcome,
    summary: headlineOf(comparison),
    metric: metricRecord(metric),
    threshold,
    baseRuns,
    headRuns,
    baseRevision: comparison.baseRevision ?? null,
    headRevision: comparison.headRevision ?? null,
    tests,
    detectable: sensitivity?.detectable ?? null,
    runsNeeded: sensitivity?.runsNeeded ?? null,
    totalDetectable: comparison.totalSensitivity?.detectable ?? null,
    totalRunsNeeded: comparison.totalSensitivity?.runsNeeded ?? null,
    warnings,
    findings: Object.fromEntries(
      Object.entries(comparison.findings).map(([name, changes]) => [name, changes.map(findingChangeRecord)]),
    ),
  };
  return jsonWithLists(head, {
    regressions: comparison.regressions.map(causeRecord),
    improvements: comparison.improvements.map(causeRecord),
    budgets: comparison.budgets.map(budgetRecord),
    paths: comparison.paths.map(pathRecord),
  });
}

/** CDash lines: the verdict, each budget's figure, and the head's figure and its change for the shallowest paths. */
export function comparisonMeasurements(comparison: Comparison, options: UnitOptions & { dartNameLength: number }) {
  const { metric, regressions, sensitivity, budgets } = comparison;
  const { component, percentile, isCritical } = metric;
  const measurements: Measurement[] = [];
  const add = (group: string, path: readonly string[], value: number | undefined, rawUnit: string): void => {
    const { name: unit, size } = unitOf({ ...component, unit: rawUnit }, options);
    if (value !== undefined) measurements.push({ group: `COMPARE//${group}`, path, unit, value: value / size });
  };
  const asPercent = (fraction: number | undefined): number | undefined => fraction && 100 * fraction;
  add('regressions', [], regressions.length, '');
  add('detectable', [], asPercent(sensitivity?.detectable), 'percent');
  add('detectable total', [], asPercent(comparison.totalSensitivity?.detectable), 'percent');
  // Two limits on one figure of one path are one measurement.
  const checks = new Map(budgets.map((check) => [`${check.figure} ${check.unit} ${formatPath(check.path)}`, check]));
  for (const { figure, path, value, unit } of checks.values())
    add(`budget ${figure}`, path, value, unit.replace('%', 'percent'));

  const ordered = comparison.paths
    .map((row) => ({ row, name: formatPath(row.path) }))
    .sort((a, b) => a.row.path.length - b.row.path.length || (a.name < b.name ? -1 : 1));
  let leftOut = 0;
  for (const { row } of ordered) {
    const figures = Object.entries({
      total: row.total,
      [isCritical ? 'critical' : percentile === undefined ? 'self' : `p${percentile}`]: row.own,
    });
    if (measurements.length + 2 * figures.length > DEFAULT_MEASUREMENT_LIMIT) {
      leftOut++;
      continue;
    }
    for (const [extent, figure] of figures) {
      add(`${metricOf(component)} ${extent}`, row.path, figure?.head, component.unit);
      add(`${metricOf(component)} ${extent} change`, row.path, asPercent(figure?.change), 'percent');
    }
  }
  return { text: measurementLines(measurements, options.dartNameLength), leftOut };
}
