import type { Wait } from './comparison.ts';
import { rootCallsOf, type Series } from './runs.ts';

const MAX_WAITS = 3;
/** A path is named if it has this much of the rise. */
const LEAST_SHARE = 0.15;

/**
 * Where a rise in a root's total lies. Critical times add up to that total, so their changes add up to its change. Self
 * times do not: calls that stop overlapping take no longer than before. Empty if a run has no critical time.
 */
export function waitsOf(root: Series, baseRuns: number): Wait[] {
  const sides = [0, 1].map((side) =>
    [...root.tallies.keys()].filter((run) => root.tallies[run] && Number(run >= baseRuns) === side),
  );
  const waits: Wait[] = [];
  const visit = (series: Series): void => {
    const [base, head] = sides.map(
      (runs) =>
        runs.reduce((sum, run) => sum + (series.tallies[run]?.criticalNs ?? 0) / rootCallsOf(series, run), 0) /
        runs.length,
    );
    waits.push({ path: series.path, base, head });
    series.children.forEach(visit);
  };
  visit(root);
  const riseOf = ({ base, head }: Wait): number => head - base;
  const whole = waits.reduce((sum, wait) => sum + riseOf(wait), 0);
  return waits
    .filter((wait) => whole > 0 && riseOf(wait) >= LEAST_SHARE * whole)
    .sort((a, b) => riseOf(b) - riseOf(a))
    .slice(0, MAX_WAITS);
}
