import { WALL_CLOCK } from '../component.ts';
import { InputError } from '../input-error.ts';
import { formatPath } from '../path.ts';
import { alignRuns, median, type Run, rootCallsOf, type Series } from './runs.ts';

/** The most that one figure of one path may be. */
export interface Budget {
  /** Where it was written, for messages. */
  readonly place: string;
  readonly path: readonly string[];
  /** `calls` per root call, `errors` per run, `mean`, or a percentile such as `p99`. Times are wall time. */
  readonly figure: string;
  /** `%` makes `errors` a share of the calls. */
  readonly unit: 'ns' | '%' | '';
  readonly limit: number;
}

export interface BudgetCheck extends Budget {
  /** For a count, the worst run's. For a time, the median of the runs', so that one disturbed run fails nothing. */
  readonly value: number;
  /** For a time, the path's spans that have no end. They may have taken any time, so one exceeds the budget. */
  readonly noEnd: number;
  /** For a time: how long a span had been open when its run ended, if that was already over the limit. */
  readonly openNs?: number;
  readonly exceeded: boolean;
  /** The base has the path, and the head runs its route without it. */
  readonly isRemoved?: boolean;
}

/** 99.9 for `p99.9`. Undefined for text that names no percentile. */
export function parsePercentile(text: string): number | undefined {
  const percent = /^p\d+(\.\d+)?$/i.test(text) ? Number(text.slice(1)) : 0;
  return percent > 0 && percent <= 100 ? percent : undefined;
}

function valueIn(series: Series, run: number, { figure, unit }: Budget): number | undefined {
  const tally = series.tallies[run];
  if (!tally?.calls) return undefined;
  if (figure === 'calls') return tally.calls / rootCallsOf(series, run);
  if (figure === 'errors') return unit === '%' ? (100 * tally.errors) / tally.calls : tally.errors;
  const percent = parsePercentile(figure);
  return percent === undefined ? tally.measure?.total.mean : tally.measure?.percentile(percent);
}

/** The path that shares most labels with the one that was asked for, above all the last. */
function nearest(all: readonly Series[], wanted: readonly string[]): string | undefined {
  let [best, bestScore]: [readonly string[] | undefined, number] = [undefined, 0];
  for (const { path } of all) {
    const shared = wanted.filter((label) => path.includes(label)).length;
    const score = shared + (path.at(-1) === wanted.at(-1) ? 1 : 0) - Math.abs(path.length - wanted.length) / 1000;
    if (score > bestScore) [best, bestScore] = [path, score];
  }
  return best && formatPath(best);
}

/** Throws an InputError for a budget that cannot be checked, since one that passed for that reason would guard nothing. */
export function checkBudgets(budgets: readonly Budget[], runs: readonly Run[], base: readonly Run[]): BudgetCheck[] {
  if (budgets.length === 0) return [];
  const [all, ofBase] = [runs, base].map((side) =>
    alignRuns(side, { component: WALL_CLOCK }).filter(({ tallies }) =>
      tallies.some((tally) => tally?.calls || tally?.unfinished),
    ),
  );
  const byPath = new Map(all.map((series) => [formatPath(series.path), series]));
  const basePaths = new Set(ofBase.map(({ path }) => formatPath(path)));
  return budgets.map((budget) => {
    const { place, path, figure, unit, limit } = budget;
    const series = byPath.get(formatPath(path));
    const longestOpenNs = series?.tallies.reduce((most, tally) => Math.max(most, tally?.longestOpenNs ?? 0), 0) ?? 0;
    // A request that was only in flight when the run ended fails nothing. One that hung does.
    const openNs = unit === 'ns' && longestOpenNs > limit ? longestOpenNs : undefined;
    if (!series?.tallies.some((tally) => tally?.calls)) {
      if (openNs) return { ...budget, value: openNs, noEnd: 0, openNs, exceeded: true };
      if (!series && basePaths.has(formatPath(path)) && byPath.has(formatPath(path.slice(0, 1)))) {
        return { ...budget, value: 0, noEnd: 0, exceeded: false, isRemoved: true };
      }
      const near = series ? undefined : nearest(all, path);
      const next =
        near === undefined ? '"otel-timemory report --format csv" lists the paths' : `Did you mean "${near}"?`;
      throw new InputError(`${place}: no finished span of the head has the path "${formatPath(path)}". ${next}`);
    }
    const values = runs.flatMap((_, run) => valueIn(series, run, budget) ?? []);
    if (values.length === 0) {
      throw new InputError(
        `${place}: the head has no ${figure} of wall time. Give profiles or traces, not timemory's files`,
      );
    }
    const value = unit === 'ns' ? median(values) : Math.max(...values);
    const noEnd = unit === 'ns' ? series.tallies.reduce((sum, tally) => sum + (tally?.noEnd ?? 0), 0) : 0;
    return { ...budget, value, noEnd, openNs, exceeded: value > limit || noEnd > 0 || !!openNs };
  });
}
