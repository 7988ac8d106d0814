import { sumOf } from '../lists.ts';
import { type Change, type Comparison, LEAST_RUNS, type PathComparison, type Sensitivity } from './comparison.ts';
import { type Estimate, estimateOf, infer, isOver, runsNeeded, statisticsOf, verdictOf } from './estimate.ts';
import { failureChange, type Outcomes } from './rates.ts';
import { addsUp, type Metric, ownValueOf, rootCallsOf, type Series, type Tally } from './runs.ts';

export interface Criteria {
  readonly metric: Metric;
  /** A significant rise counts if it is estimated at over this fraction. */
  readonly threshold: number;
  /** A path under this fraction of its root's time, on both sides, is not judged. */
  readonly minShare: number;
}

/** In each series the runs of the base come first. */
export interface Design {
  readonly baseRuns: number;
  readonly headRuns: number;
  /** Each run of the head was made just before or after the base's of the same position. */
  readonly isPaired: boolean;
}

/** One value per run, for the base and for the head. */
export type Samples = readonly [base: readonly number[], head: readonly number[]];

/** A path's verdicts, with what it takes to weigh them against those of its route. */
export interface Judged extends PathComparison {
  readonly name: string;
  readonly parent: Judged | undefined;
  readonly children: Judged[];
  /** Its own amount per root call. The paths of one route have the same runs. */
  readonly amounts: Samples;
  /** Its calls over all runs. */
  readonly requests: number;
  /** The mean of each side, per root call. */
  criticalNs(): number[];
}

/** With too few runs to show their noise, a smaller rise in calls may be chance: a retry, or one more connection. */
const LEAST_EXTRA_CALLS = 0.5;
/** One call of a new path is a new feature, judged by its cost. This many are a loop. */
export const LEAST_NEW_CALLS = 2;
const COVERED_SHARE = 0.9;
const NOT_JUDGED = { significant: false, verdict: 'not judged' } as const;

/** A figure whose verdict waits until the number of tests is known. */
interface Trial {
  readonly samples: Samples;
  readonly estimate: Estimate | undefined;
  readonly isJudged: boolean;
  /** Its amount in a run, on the side where that is larger. */
  readonly weight: number;
}

interface Draft extends Pick<Judged, 'status' | 'amounts' | 'criticalNs'> {
  readonly series: Series;
  readonly own: Trial;
  readonly total: Trial | undefined;
  readonly calls: Trial;
  /** For a root that both sides have, and that has failed. */
  readonly outcomes: readonly Outcomes[][] | undefined;
}

export const meanOf = (values: readonly number[]): number => statisticsOf(values).mean;
/** The change in its own amount per root call. */
export const addedBy = ({ amounts: [base, head] }: Judged): number => meanOf(head) - meanOf(base);
export const subtreeOf = (path: Judged): Judged[] => [path, ...path.children.flatMap(subtreeOf)];
const hasEnough = (samples: Samples): boolean => samples.every(({ length }) => length >= LEAST_RUNS);

/** The own amounts of some paths of one route, added up run by run. */
export function summed(paths: readonly Judged[]): Samples {
  const sumsOf = (side: number): number[] =>
    paths[0].amounts[side].map((_, run) => sumOf(paths, ({ amounts }) => amounts[side][run]));
  return [sumsOf(0), sumsOf(1)];
}

export const hasPairs = ({ isPaired, baseRuns }: Design, samples: Samples): boolean =>
  isPaired && hasEnough(samples) && samples.every(({ length }) => length === baseRuns);

/** Makes each path's trials. */
function drafter(design: Design, { metric, minShare }: Criteria): (series: Series) => Draft[] {
  const { baseRuns, headRuns } = design;
  const { component, percentile } = metric;
  /** A run with no success of the root says nothing of the path. One that has some and lacks the path says zero. */
  const sample = (
    series: Series,
    read: (tally: Tally | undefined, rootCalls: number) => number | undefined,
  ): Samples => {
    const samples: [number[], number[]] = [[], []];
    for (let run = 0; run < baseRuns + headRuns; run++) {
      const rootCalls = rootCallsOf(series, run);
      const value = rootCalls > 0 ? read(series.tallies[run], rootCalls) : undefined;
      if (value !== undefined && Number.isFinite(value)) samples[run < baseRuns ? 0 : 1].push(value);
    }
    return samples;
  };
  const trialOf = (samples: Samples, isJudged: boolean, weight = 0): Trial => ({
    samples,
    estimate: samples.every(({ length }) => length > 0) ? estimateOf(...samples, hasPairs(design, samples)) : undefined,
    isJudged,
    weight,
  });
  let root: Samples = [[], []];

  return (series) => {
    const sides = [series.tallies.slice(0, baseRuns), series.tallies.slice(baseRuns)].map((tallies) =>
      tallies.flatMap((tally) => (tally && tally.calls + tally.failedCalls > 0 ? tally : [])),
    );
    const withDescendants = sample(series, (tally, rootCalls) => (tally?.amount ?? 0) / rootCalls);
    if (!series.parent) root = withDescendants;
    const [inBase, inHead] = sides.map(({ length }) => length > 0);
    if (!inBase && !inHead && series.children.size === 0) return [];
    const status = inBase === inHead ? 'common' : inHead ? 'new' : 'removed';
    const matters = (samples: Samples): boolean =>
      samples.some((values, side) => {
        const size = Math.abs(meanOf(values));
        return size > 0 && size >= minShare * Math.abs(meanOf(root[side]));
      });
    const amounts = sample(series, (tally, rootCalls) => (tally?.ownAmount ?? 0) / rootCalls);
    const own = sample(series, (tally, rootCalls) => ownValueOf(metric, tally, rootCalls));
    const calls = sample(series, (tally, rootCalls) => (tally?.calls ?? 0) / rootCalls);
    const ownMatters = matters(percentile === undefined ? amounts : withDescendants);
    const hasTotal = !series.parent && series.children.size > 0 && (inBase || inHead) && percentile === undefined;
    const total = hasTotal && (component.kind === 'ratio' ? sample(series, (tally) => tally?.measure?.value) : root);
    const weightOf = (name: 'amount' | 'ownAmount'): number =>
      Math.max(...sample(series, (tally) => tally?.[name] ?? 0).map((values) => Math.abs(meanOf(values))));
    const canFail = !series.parent && inBase && inHead && sides.flat().some(({ errors }) => errors > 0);
    return [
      {
        series,
        status,
        amounts,
        own: trialOf(own, status === 'common' && ownMatters && hasEnough(own), weightOf('ownAmount')),
        total: total ? trialOf(total, hasEnough(total), weightOf('amount')) : undefined,
        calls: trialOf(calls, !!series.parent && calls.every(({ length }) => length > 0) && matters(withDescendants)),
        outcomes: canFail
          ? sides.map((tallies) =>
              tallies.map((tally) => ({ requests: tally.calls + tally.failedCalls, failures: tally.errors })),
            )
          : undefined,
        criticalNs: () =>
          sample(series, (tally, rootCalls) => (tally?.criticalNs ?? 0) / rootCalls).map((values, side) =>
            values.length === amounts[side].length ? meanOf(values) : Number.NaN,
          ),
      },
    ];
  };
}

function changeOf({ samples, estimate, isJudged }: Trial, tests: number, threshold: number): Change {
  if (!estimate) {
    const [base, head] = samples.map((values) => (values.length > 0 ? meanOf(values) : undefined));
    return { base, head, ...NOT_JUDGED };
  }
  const { base, head, change } = estimate;
  if (!isJudged) return { base, head, change, ...NOT_JUDGED };
  const inference = infer(estimate, tests);
  return { base, head, change, ...inference, verdict: verdictOf(inference.significant, change, threshold) };
}

/**
 * A subtree that only one side has, in a route that both have. It has no ratio to test, so it counts if it is costly, and
 * too regular to be an event that the other side missed.
 */
function judgeSubtree(top: Judged, root: Judged, tests: number, { threshold, metric }: Criteria): void {
  const [side, verdict] = top.status === 'new' ? ([1, 'regression'] as const) : ([0, 'improvement'] as const);
  const samples = summed(subtreeOf(top));
  const values = samples[side];
  let judged: Change = NOT_JUDGED;
  if (hasEnough(samples)) {
    const significant = values.every((value) => value > 0) || infer(estimateOf(...samples), tests).significant;
    const whole = root.total?.base ?? meanOf(summed(subtreeOf(root))[0]);
    const isCostly = isOver(Math.abs(meanOf(values) / whole), threshold);
    judged = { significant, verdict: significant && isCostly ? verdict : 'unchanged' };
  }
  top.own = { ...top.own, ...judged };
  if (addsUp(metric) && top.children.length > 0) top.total = { [side ? 'head' : 'base']: meanOf(values), ...judged };
}

function callsChange({ calls, status }: Draft, parent: Change | undefined, tests: number, threshold: number): Change {
  const figure = changeOf(calls, tests, threshold);
  const { base = 0, head = 0, verdict } = figure;
  if (verdict !== 'regression' && verdict !== 'improvement') return figure;
  const isSlight = !hasEnough(calls.samples) && Math.abs(head - base) < LEAST_EXTRA_CALLS;
  // The blame for calls that only follow the parent's is the parent's.
  const [more, fewer] = [Math.max(base, head), Math.min(base, head)];
  const [parentMore = 0, parentFewer = 0] = head > base ? [parent?.head, parent?.base] : [parent?.base, parent?.head];
  const follows =
    status === 'common'
      ? isOver(parentMore / parentFewer - 1, threshold) &&
        !isOver(more / fewer / (parentMore / parentFewer) - 1, threshold)
      : more < LEAST_NEW_CALLS * Math.max(1, parentMore);
  return isSlight || follows ? { ...figure, verdict: 'unchanged' } : figure;
}

/** A few more connections, as calls that now overlap need, fail nothing. So a slight change in calls counts only by its cost. */
function judgeSlightCalls(path: Judged, root: Judged, threshold: number): void {
  const { base = 0, head = 0, verdict } = path.calls;
  if ((verdict !== 'regression' && verdict !== 'improvement') || Math.abs(head - base) >= LEAST_EXTRA_CALLS) return;
  const perCall = meanOf(summed(subtreeOf(path))[head > base ? 1 : 0]) / Math.max(base, head);
  const whole = meanOf(summed(subtreeOf(root))[head > base ? 0 : 1]);
  if (!isOver(Math.abs(((head - base) * perCall) / whole), threshold))
    path.calls = { ...path.calls, verdict: 'unchanged' };
}

function sensitivityOf(
  drafts: readonly Draft[],
  paths: readonly Judged[],
  name: 'own' | 'total',
  tests: number,
  threshold: number,
): Sensitivity | undefined {
  const judged = drafts
    .flatMap(({ [name]: trial }, i) => {
      const detectable = paths[i][name]?.detectable;
      return trial?.estimate && detectable !== undefined
        ? { detectable, weight: trial.weight, estimate: trial.estimate }
        : [];
    })
    .sort((a, b) => a.detectable - b.detectable || 0);
  let uncovered = COVERED_SHARE * sumOf(judged, ({ weight }) => weight);
  for (const { detectable, weight, estimate } of judged) {
    uncovered -= weight;
    if (uncovered <= 0) return { detectable, runsNeeded: runsNeeded(estimate, tests, threshold) };
  }
  return undefined;
}

export interface Judgement extends Pick<Comparison, 'tests' | 'sensitivity' | 'totalSensitivity'> {
  /** In pre-order. */
  readonly paths: Judged[];
  /** The number of tests that a path's is corrected for. */
  readonly pathTests: number;
}

/** Judges every path that finished in any run, each by itself. The series are in pre-order. */
export function judge(all: readonly Series[], design: Design, criteria: Criteria): Judgement {
  const { threshold } = criteria;
  const drafts = all.flatMap(drafter(design, criteria));
  const count = (isTest: (draft: Draft) => unknown): number => drafts.filter(isTest).length;
  const rootCount = count(({ total }) => total?.isJudged) + count(({ outcomes }) => outcomes);
  // Calls that are the same in every run are compared exactly, and take no share of the error.
  const pathCount =
    count(({ own, status, amounts }) => own.isJudged || (status === 'new' && hasEnough(amounts))) +
    count(({ calls }) => calls.isJudged && calls.estimate?.noises[0].standardError);
  // The roots' totals and failures are few and matter most, so they share half of the chance of error.
  const [tests, rootTests] = [pathCount, rootCount].map((own) => (pathCount > 0 && rootCount > 0 ? 2 * own : own));
  const bySeries = new Map<Series | undefined, Judged>();
  const paths = drafts.map((draft): Judged => {
    const { series, status, amounts, criticalNs, outcomes } = draft;
    const parent = bySeries.get(series.parent);
    const own = changeOf(draft.own, tests, threshold);
    const judged: Judged = {
      ...{ path: series.path, name: series.name, status, parent, children: [], amounts, criticalNs },
      own:
        status === 'common' ? own : { ...(status === 'new' ? { head: own.head } : { base: own.base }), ...NOT_JUDGED },
      total: draft.total && changeOf(draft.total, rootTests, threshold),
      calls: callsChange(draft, parent?.calls, tests, threshold),
      errors: outcomes && failureChange(outcomes, rootTests, threshold),
      weight: draft.own.weight,
      requests: sumOf(series.tallies, (tally) => tally?.calls ?? 0),
    };
    parent?.children.push(judged);
    bySeries.set(series, judged);
    return judged;
  });
  for (const [i, path] of paths.entries()) {
    const root = bySeries.get(drafts[i].series.root);
    if (root && path.status !== 'common' && path.parent?.status === 'common') judgeSubtree(path, root, tests, criteria);
    if (root) judgeSlightCalls(path, root, threshold);
  }
  return {
    paths,
    tests: pathCount + rootCount,
    pathTests: tests,
    sensitivity: sensitivityOf(drafts, paths, 'own', tests, threshold),
    totalSensitivity: sensitivityOf(drafts, paths, 'total', rootTests, threshold),
  };
}
