import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { findingChanges } from '../changes/findings.ts';
import { isAboutStructure, refusesMore, routeOf, type Sighting, surveyOf } from '../changes/survey.ts';
import { type ComponentInfo, findComponent, WALL } from '../component.ts';
import { MIXED_CONTEXTS, mixesContexts } from '../figures/waits.ts';
import { InputError } from '../input-error.ts';
import { formatPath } from '../path.ts';
import { CallProfile } from '../profile.ts';
import { formatCount, plural } from '../quantity.ts';
import { type Budget, checkBudgets, parsePercentile } from './budget.ts';
import { causesOf } from './causes.ts';
import type { Cause, Comparison, Regression, Shift } from './comparison.ts';
import { doubtsOfMachine, doubtsOfOrigins, doubtsOfPaths, refuseIncomparable, withoutRepeats } from './doubts.ts';
import { type Judged, judge } from './judge.ts';
import { applyOffsets, latencyOf } from './offsets.ts';
import { isBalanced, orderOf, ranTogether, startOf } from './order.ts';
import { distinct, originOf } from './origin.ts';
import { alignRuns, type Metric, type Run } from './runs.ts';

export interface CompareOptions {
  /** A percentile of wall time, such as `p99`, or `critical`, or a component. By default wall time. */
  readonly metric?: string;
  /** Fractions. */
  readonly threshold: number;
  readonly minShare: number;
  readonly budgets?: readonly Budget[];
  /** The runs were made in `balancedOrder` on one machine, so that is not to blame for a change. */
  readonly isControlled?: boolean;
  /** The ids of findings that are known. An accepted repeat may make any number of calls. */
  readonly accepted?: ReadonlySet<string>;
}

/** Throws an InputError that names a run which lacks it. */
export function metricOf(runs: readonly Run[], name: string | undefined): Metric {
  // A user's component of that name comes first.
  if (name?.toLowerCase() === 'critical' && !findComponent(runs[0].profile.components, name)) {
    const lacking = runs.find(({ profile }) => profile.tree.nodes.some((node) => !node.knownLatency));
    if (!lacking) return { ...metricOf(runs, WALL), isCritical: true };
    throw new InputError(
      `${lacking.name} has no critical time, as timemory's files and older profiles have none. Record it again, or leave out --metric`,
    );
  }
  const percentile = name === undefined ? undefined : parsePercentile(name);
  const wanted = (percentile === undefined ? name : undefined) ?? runs[0].profile.component().id;
  const [component] = runs.map(({ name, profile }): ComponentInfo => {
    const found = findComponent(profile.components, wanted);
    if (!found) {
      const held = profile.components.map(({ id }) => id).join(', ');
      throw new InputError(
        `${name} has no component "${wanted}". --metric takes a percentile, such as p99, critical, or one of ${held}`,
      );
    }
    const lacks = (node: CallNode): boolean => {
      const measure = node.measure(found.id);
      return !!measure && measure.percentile(50) === undefined;
    };
    if (percentile !== undefined && profile.tree.nodes.some(lacks)) {
      throw new InputError(`${name} has no percentiles, as timemory's files have none. Leave out --metric`);
    }
    return found;
  });
  return { component, percentile };
}

function revisionOf(runs: readonly Run[]): string | undefined {
  const revisions = distinct(runs.map((run) => originOf(run).revision));
  return revisions.length === 1 ? revisions[0] : undefined;
}

/** All the runs of a side as one profile. */
function wholeOf(runs: readonly Run[]): CallProfile {
  const tree = new CallTree();
  for (const { profile } of runs) tree.addAll(profile.tree.nodes).trim();
  return new CallProfile({ ...runs[0].profile, tree, sources: runs.flatMap(({ profile }) => profile.sources) });
}

/** What has changed, for better and for worse. Both sides have runs. */
function changesOf(
  roots: readonly Judged[],
  sides: (readonly Run[])[],
  metric: Metric,
  warnings: string[],
  accepted?: ReadonlySet<string>,
) {
  const [base, head] = sides.map(wholeOf);
  const [earlier, survey] = [base, head].map(surveyOf);
  const all = findingChanges(earlier, survey);
  // A route that refuses its requests is quick only because it no longer gets to its work.
  const serving: Judged[] = [];
  for (const root of roots) {
    const [before, now] = [earlier, survey].map((side) => routeOf(side, root.path[0]));
    if (now && refusesMore(before, now)) {
      const share = `${formatCount(now.refusals)} of ${plural(now.requests, 'request')}`;
      warnings.push(`In the head, ${root.path[0]} answered ${share} with a status of 4xx, so its time shows no gain.`);
    } else {
      serving.push(root);
    }
  }
  const [brought, fixed] = [all.new, all.fixed].map((changes) => changes.map(({ finding }) => finding));
  const isOpen = ({ finding }: { finding: Sighting }): boolean => !accepted?.has(finding.id);
  const findings = { fixed: all.fixed, new: all.new.filter(isOpen), remaining: all.remaining.filter(isOpen) };
  const repeats = accepted?.size
    ? survey.faint().filter((each) => isAboutStructure(each) && accepted.has(each.id))
    : undefined;
  const isRepeat = ({ kind, path }: Shift): boolean =>
    kind === 'calls' && !!repeats?.some((repeat) => formatPath(repeat.path) === formatPath(path));
  const fails = ({ finding, effects, ...lead }: Cause): boolean =>
    lead.kind !== 'calls' || (finding ? isOpen({ finding }) : ![lead, ...effects].some(isRepeat));
  const worse = causesOf(roots, { direction: 'regression', metric, findings: brought, trees: [head.tree, base.tree] });
  return {
    findings,
    accepted: [...all.new, ...all.remaining].filter((change) => !isOpen(change)).length,
    regressions: worse.filter(fails),
    isGainProven: serving.some((root) =>
      [latencyOf(root), root.errors].some((figure) => figure?.verdict === 'improvement'),
    ),
    improvements: causesOf(serving, {
      direction: 'improvement',
      metric,
      findings: fixed,
      trees: [base.tree, head.tree],
    }),
  };
}

const NO_CHANGES = {
  findings: { fixed: [], new: [], remaining: [] },
  accepted: 0,
  regressions: [],
  improvements: [],
  isGainProven: false,
};

/**
 * Judges the head against the base and the budgets. The head must have a run; with no base only budgets are checked.
 * Throws an InputError for runs that cannot be compared. docs/ci.md gives the method.
 */
export function compareRuns(givenBase: readonly Run[], givenHead: readonly Run[], options: CompareOptions): Comparison {
  const { threshold, minShare } = options;
  const warnings: string[] = [];
  const [base, head] = [givenBase, givenHead].map((runs) =>
    withoutRepeats(runs, warnings).sort((a, b) => startOf(a) - startOf(b)),
  );
  const order = orderOf(base, head);
  const runs = [...base, ...head];
  refuseIncomparable(runs);
  const metric = metricOf(runs, options.metric);
  const { id } = metric.component;
  if (!runs.some(({ profile }) => profile.tree.nodes.some((node) => node.measure(id)))) {
    throw new InputError(`no span of any run has a value of ${id}, so there is nothing to judge. Check --metric`);
  }
  const budgets = checkBudgets(options.budgets ?? [], head, base);
  const isPaired = options.isControlled || ranTogether(base, head) || (!!order && isBalanced(order));
  const design = { baseRuns: base.length, headRuns: head.length, isPaired };
  const series = base.length > 0 ? alignRuns(runs, metric, true) : [];
  const { paths, pathTests, ...power } = judge(series, design, { metric, threshold, minShare });
  warnings.push(...doubtsOfOrigins(base, head));
  if (base.length > 0 && !options.isControlled) warnings.push(...doubtsOfMachine(order, paths, threshold));
  if (base.length > 0) warnings.push(...doubtsOfPaths(runs, paths));
  if (runs.some(({ profile }) => mixesContexts(profile.tree))) warnings.push(MIXED_CONTEXTS);

  const roots = paths.filter(({ parent }) => !parent);
  for (const root of roots) applyOffsets(root, { tests: pathTests, threshold, design });
  const { isGainProven, ...changes } =
    base.length > 0 ? changesOf(roots, [base, head], metric, warnings, options.accepted) : NO_CHANGES;
  const regressions: Regression[] = [
    ...changes.regressions,
    ...budgets
      .filter(({ exceeded }) => exceeded)
      .map((check) => ({ kind: 'budget', path: check.path, check }) as const),
  ];
  const isConclusive = base.length === 0 || isGainProven || (power.sensitivity?.detectable ?? Infinity) <= threshold;
  return {
    outcome: regressions.length > 0 ? 'regression' : isConclusive ? 'pass' : 'inconclusive',
    metric,
    threshold,
    baseRuns: base.length,
    headRuns: head.length,
    baseRevision: revisionOf(base),
    headRevision: revisionOf(head),
    ...power,
    ...changes,
    regressions,
    paths,
    budgets,
    warnings,
  };
}
