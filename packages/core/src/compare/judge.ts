import { type Change, LEAST_RUNS, type Metric, type PathComparison, type Sensitivity } from './comparison.ts';
import { type Estimate, estimateOf, infer, runsNeeded, statisticsOf } from './estimate.ts';
import { ownValueOf, rootCallsOf, type Series, type Tally } from './runs.ts';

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

/** With too few runs to show their noise, a smaller rise in calls may be chance: a retry, or one more connection. */
const LEAST_EXTRA_CALLS = 0.5;
/** One call of a new path is a new feature, judged by its cost. This many are a loop. */
export const LEAST_NEW_CALLS = 2;
const COVERED_SHARE = 0.9;

/** One value per run, for the base and for the head. */
type Samples = readonly [base: readonly number[], head: readonly number[]];

/** A figure whose verdict waits until the number of tests is known. */
interface Trial {
  readonly samples: Samples;
  readonly estimate: Estimate | undefined;
  readonly isJudged: boolean;
}

interface Draft {
  readonly series: Series;
  readonly status: PathComparison['status'];
  readonly own: Trial;
  readonly total: Trial | undefined;
  readonly calls: Trial;
  readonly weight: number;
  /** The same with descendants, for a root. */
  readonly totalWeight: number;
  /** For a new path: its own amount, as a fraction of what its root, or else the whole run, took in the base. */
  readonly addedShare: number;
}

const meanOf = (values: readonly number[]): number => statisticsOf(values).mean;
const largerMean = (samples: Samples): number => Math.max(...samples.map((values) => Math.abs(meanOf(values))));
/** 21 calls against 20 is 5%, and not over it, however the logarithms round. */
export const isOver = (change: number, threshold: number): boolean => change > threshold + 1e-12;
const hasEnough = (samples: Samples): boolean => samples.every(({ length }) => length >= LEAST_RUNS);

/** Makes each path's trials. */
function drafter(all: readonly Series[], { baseRuns, headRuns, isPaired }: Design, { metric, minShare }: Criteria) {
  const { component, percentile } = metric;
  /** A run that lacks the root says nothing of the path. One that has the root and lacks the path says zero. */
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
  const trialOf = (samples: Samples, isJudged: boolean): Trial => {
    const hasPairs = isPaired && hasEnough(samples) && samples.every(({ length }) => length === baseRuns);
    const estimate = samples.every(({ length }) => length > 0) ? estimateOf(...samples, hasPairs) : undefined;
    return { samples, estimate, isJudged };
  };
  const amounts = (series: Series): Samples => sample(series, (tally, rootCalls) => (tally?.amount ?? 0) / rootCalls);
  const rootAmounts = new Map(all.filter(({ parent }) => !parent).map((root) => [root, amounts(root)]));
  let baseWhole = 0;
  for (const root of rootAmounts.keys()) {
    for (const tally of root.tallies.slice(0, baseRuns)) baseWhole += (tally?.amount ?? 0) / baseRuns;
  }

  return (series: Series): Draft[] => {
    const calls = sample(series, (tally, rootCalls) => (tally?.calls ?? 0) / rootCalls);
    const [inBase, inHead] = calls.map((values) => values.some((value) => value > 0));
    if (!inBase && !inHead) return [];
    const status = !inBase ? 'new' : inHead ? 'common' : 'removed';
    const root = rootAmounts.get(series.root ?? series) as Samples;
    const ownAmounts = sample(series, (tally, rootCalls) => (tally?.ownAmount ?? 0) / rootCalls);
    const perRun = sample(series, (tally) => tally?.ownAmount ?? 0);
    const matters = (samples: Samples): boolean =>
      samples.some((values, side) => {
        const size = Math.abs(meanOf(values));
        return size > 0 && size >= minShare * Math.abs(meanOf(root[side]));
      });
    const subtreeMatters = matters(amounts(series));
    const own = sample(series, (tally, rootCalls) => ownValueOf(metric, tally, rootCalls));
    const ownMatters = percentile === undefined ? matters(ownAmounts) : subtreeMatters;
    const hasTotal = !series.parent && series.children.size > 0 && status === 'common' && percentile === undefined;
    const total = hasTotal && (component.kind === 'ratio' ? sample(series, (tally) => tally?.measure?.value) : root);
    // The zeros of a new path are certain, though a base that lacks its root has none to show.
    const isNewJudged = status === 'new' && baseRuns >= LEAST_RUNS && own[1].length >= LEAST_RUNS && ownMatters;
    return [
      {
        series,
        status,
        own: trialOf(own, isNewJudged || (status === 'common' && ownMatters && hasEnough(own))),
        total: total ? trialOf(total, hasEnough(total)) : undefined,
        calls: trialOf(calls, !!series.parent && status !== 'removed' && calls[0].length > 0 && subtreeMatters),
        weight: largerMean(perRun),
        totalWeight: total ? largerMean(sample(series, (tally) => tally?.amount ?? 0)) : 0,
        addedShare:
          root[0].length > 0
            ? meanOf(ownAmounts[1]) / Math.abs(meanOf(root[0]))
            : meanOf(perRun[1]) / Math.abs(baseWhole),
      },
    ];
  };
}

function changeOf({ samples, estimate, isJudged }: Trial, tests: number, threshold: number): Change {
  if (!estimate) {
    const [base, head] = samples.map((values) => (values.length > 0 ? meanOf(values) : undefined));
    return { base, head, significant: false, verdict: 'not judged' };
  }
  const { base, head, change } = estimate;
  if (!isJudged) return { base, head, change, significant: false, verdict: 'not judged' };
  const inference = infer(estimate, tests);
  const counts = inference.significant && isOver(Math.abs(change), threshold);
  return {
    base,
    head,
    change,
    ...inference,
    verdict: !counts ? 'unchanged' : change > 0 ? 'regression' : 'improvement',
  };
}

/** A new path has no ratio to test. It counts if it is costly, and too regular to be an event that the base missed. */
function newPathChange({ own, addedShare }: Draft, tests: number, threshold: number): Change {
  const values = own.samples[1];
  const head = values.length > 0 ? meanOf(values) : undefined;
  if (!own.isJudged) return { head, significant: false, verdict: 'not judged' };
  const zeros = values.map(() => 0);
  const significant = values.every((value) => value > 0) || infer(estimateOf(zeros, values), tests).significant;
  return { head, significant, verdict: significant && isOver(addedShare, threshold) ? 'regression' : 'unchanged' };
}

function callsChange({ calls, status }: Draft, parent: Change | undefined, tests: number, threshold: number): Change {
  const figure = changeOf(calls, tests, threshold);
  const { base = 0, head = 0, verdict } = figure;
  if (verdict !== 'regression' && verdict !== 'improvement') return figure;
  const isSlight = !hasEnough(calls.samples) && Math.abs(head - base) < LEAST_EXTRA_CALLS;
  // The blame for calls that only follow the parent's is the parent's.
  const parentRise = parent?.change ?? 0;
  const follows =
    status === 'new'
      ? head < LEAST_NEW_CALLS * Math.max(1, parent?.head ?? 0)
      : isOver(parentRise, threshold) && head > base && !isOver(head / base / (1 + parentRise) - 1, threshold);
  return isSlight || follows ? { ...figure, verdict: 'unchanged' } : figure;
}

/** A figure that was put to the test, and its amount in a run. */
interface Weighed {
  readonly trial: Trial | undefined;
  readonly figure: Change | undefined;
  readonly weight: number;
}

function sensitivityOf(figures: readonly Weighed[], tests: number, threshold: number): Sensitivity | undefined {
  const judged = figures
    .flatMap(({ trial, figure, weight }) =>
      trial?.estimate && figure?.detectable !== undefined
        ? { detectable: figure.detectable, weight, estimate: trial.estimate }
        : [],
    )
    .sort((a, b) => a.detectable - b.detectable || 0);
  let uncovered = COVERED_SHARE * judged.reduce((sum, { weight }) => sum + weight, 0);
  for (const { detectable, weight, estimate } of judged) {
    uncovered -= weight;
    if (uncovered <= 0) return { detectable, runsNeeded: runsNeeded(estimate, tests, threshold) };
  }
  return undefined;
}

export interface Judgement {
  readonly paths: PathComparison[];
  readonly tests: number;
  readonly sensitivity: Sensitivity | undefined;
  readonly totalSensitivity: Sensitivity | undefined;
}

/** Judges every path that finished in any run. */
export function judge(all: readonly Series[], design: Design, criteria: Criteria): Judgement {
  const { threshold } = criteria;
  const drafts = all.flatMap(drafter(all, design, criteria));
  const count = (isTest: (draft: Draft) => unknown): number => drafts.filter(isTest).length;
  const totalCount = count(({ total }) => total?.isJudged);
  // Calls that are the same in every run are compared exactly, and take no share of the error.
  const pathCount =
    count(({ own }) => own.isJudged) + count(({ calls }) => calls.isJudged && calls.estimate?.noises[0].standardError);
  // The totals are few and matter most, so they share half of the chance of error, and all the paths the other half.
  const [tests, totalTests] = [pathCount, totalCount].map((own) => (pathCount > 0 && totalCount > 0 ? 2 * own : own));
  const callsOf = new Map<Series | undefined, Change>();
  const paths = drafts.map((draft): PathComparison => {
    const { series, status, weight } = draft;
    const own = status === 'new' ? newPathChange(draft, tests, threshold) : changeOf(draft.own, tests, threshold);
    const calls = callsChange(draft, callsOf.get(series.parent), tests, threshold);
    callsOf.set(series, calls);
    return {
      path: series.path,
      status,
      own: status === 'removed' ? { base: own.base, significant: false, verdict: 'not judged' } : own,
      total: draft.total && changeOf(draft.total, totalTests, threshold),
      calls,
      weight,
    };
  });
  const owns = drafts.map(({ own, weight }, i) => ({ trial: own, figure: paths[i].own, weight }));
  const totals = drafts.map(({ total, totalWeight }, i) => ({
    trial: total,
    figure: paths[i].total,
    weight: totalWeight,
  }));
  return {
    paths,
    tests: pathCount + totalCount,
    sensitivity: sensitivityOf(owns, tests, threshold),
    totalSensitivity: sensitivityOf(totals, totalTests, threshold),
  };
}
