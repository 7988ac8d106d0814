// What a comparison opens with, in every format for people: the reasons to fail, the gains, and what else has changed.
import { formatChange, formatPath, formatQuantity, plural } from '#core';
import type { BudgetCheck, Cause, Comparison, Direction, PathComparison, Regression } from '#core/compare';
import { type Finding, placeText } from '#core/findings';
import { formatRate } from '#core/views';
import type { Point, Standing } from '#viewer';
import { fixText, quoted } from '../findings/changes.ts';
import { metricText, reasonOf } from './wording.ts';

/** `reason` is what has changed, and each note and each effect is a further sentence. */
export type ComparisonPoint = Pick<Point, 'title' | 'path' | 'sources'> & {
  readonly standing: Standing;
  readonly reason: string;
  readonly notes: readonly string[];
  readonly effects?: readonly string[];
};

const NAMED_EFFECTS = 4;

function titleOf({ kind }: Regression, standing: Direction, { metric }: Comparison): string {
  const isWorse = standing === 'regression';
  const amount = metric.component.unit === 'ns' ? (isWorse ? 'Slower' : 'Faster') : isWorse ? 'Higher' : 'Lower';
  const number = isWorse ? 'More' : 'Fewer';
  const others = { new: 'New path', removed: 'Removed path', budget: 'Over budget' };
  return {
    metric: amount,
    total: `${amount} in all`,
    calls: `${number} calls`,
    errors: `${number} failures`,
    ...others,
  }[kind];
}

const newText = ({ claim, outcome }: Finding): string => `New finding: ${claim} ${outcome}`.trim();

function notesOf({ kind, detail, sources, finding }: Cause, { findings }: Comparison): string[] {
  const subject = [
    detail && (kind === 'errors' ? `The error is mostly ${detail}` : `The call is ${quoted(detail)}`),
    placeText(sources ?? []),
  ];
  const fixed = findings.fixed.find((change) => change.finding === finding);
  const about = subject[0] || !subject[1] ? subject.filter(Boolean).join(', ') : `It is ${subject[1]}`;
  return [about, fixed ? fixText(fixed) : finding ? newText(finding) : ''].filter(Boolean);
}

function effectsOf({ path, effects }: Cause, { metric }: Comparison): string[] {
  const named = effects.slice(0, NAMED_EFFECTS).map((effect) => {
    const place = effect.path[0] === path[0] ? effect.path.slice(-1) : effect.path;
    return `With it, ${formatPath(place)}: ${reasonOf(effect, metric)}`;
  });
  return effects.length > named.length
    ? [...named, `And ${plural(effects.length - named.length, 'more effect')}`]
    : named;
}

function excessNotes({ value, limit, unit, noEnd, openNs }: BudgetCheck): string[] {
  return noEnd > 0 || openNs ? [] : [`That is ${formatQuantity(value - limit, unit)} more than is allowed`];
}

function causePoint(cause: Regression, standing: Direction, comparison: Comparison): ComparisonPoint {
  const point = {
    title: titleOf(cause, standing, comparison),
    standing,
    path: cause.path,
    reason: reasonOf(cause, comparison.metric),
  };
  return cause.kind === 'budget'
    ? { ...point, notes: excessNotes(cause.check) }
    : { ...point, notes: notesOf(cause, comparison), effects: effectsOf(cause, comparison), sources: cause.sources };
}

/** The findings that came or went with no sure change of a figure. */
function findingPoints({ findings, regressions, improvements }: Comparison): ComparisonPoint[] {
  const told = new Set([...regressions, ...improvements].map((cause) => cause.kind !== 'budget' && cause.finding));
  const pointOf = (title: string, standing: Standing, finding: Finding, reason: string): ComparisonPoint[] => {
    const { path, sources } = finding;
    return told.has(finding)
      ? []
      : [{ title, standing, path, sources, reason, notes: sources ? [`It is ${placeText(sources)}`] : [] }];
  };
  return [
    ...findings.fixed.flatMap((change) => pointOf('Fixed', 'improvement', change.finding, fixText(change))),
    ...findings.new.flatMap(({ finding }) => pointOf('New finding', 'neutral', finding, newText(finding))),
  ];
}

/** A route that may have changed, or the top of a subtree that only one side has. The largest come first. */
function otherPoints({ paths, metric, threshold }: Comparison, told: ReadonlySet<string>): ComparisonPoint[] {
  const { unit } = metric.component;
  const pointOf = (row: PathComparison, i: number): ComparisonPoint[] => {
    const { path, status, total, own, calls } = row;
    const { base, head, change = 0, verdict } = total ?? own;
    const point = { standing: 'neutral', path, notes: [] } as const;
    const figure = metricText(metric, total ? 'total' : 'self');
    if (status === 'common') {
      // With too few runs for a verdict, what became of a whole request is still the first thing to know.
      if (path.length > 1 || verdict !== 'not judged' || Math.abs(change) <= threshold) return [];
      const [title, verb] =
        change > 0 ? [unit === 'ns' ? 'Slower?' : 'Higher?', 'rose'] : [unit === 'ns' ? 'Faster?' : 'Lower?', 'fell'];
      const reason = `${figure} ${verb} from ${formatQuantity(base, unit)} to ${formatQuantity(head, unit)}: ${formatChange(change)}, not judged`;
      return [{ ...point, title, reason }];
    }
    if (!isTop(paths, i)) return [];
    const rate = formatRate((status === 'new' ? calls.head : calls.base) ?? 0);
    const often = path.length > 1 ? `${rate} call${rate === '1' ? '' : 's'} per root call, and ` : '';
    const reason = `${status}, and only in the ${status === 'new' ? 'head' : 'base'}. It has ${often}${formatQuantity(head ?? base, unit)} of ${figure}`;
    return [{ ...point, title: (status === 'new' ? 'New' : 'Removed') + (path.length > 1 ? '' : ' route'), reason }];
  };
  const sizeOf = ({ total, own }: PathComparison): number =>
    Math.abs(((total ?? own).head ?? 0) - ((total ?? own).base ?? 0));
  return paths
    .flatMap((row, i) => (told.has(formatPath(row.path)) ? [] : pointOf(row, i).map((point) => ({ row, point }))))
    .sort((a, b) => Number(a.row.path.length > 1) - Number(b.row.path.length > 1) || sizeOf(b.row) - sizeOf(a.row))
    .map(({ point }) => point);
}

/** Whether a path is not inside a new or a removed subtree, whose top stands for it. The paths are in pre-order. */
export function isTop(paths: readonly PathComparison[], i: number): boolean {
  if (paths[i].status === 'common') return true;
  let above = i - 1;
  while (above >= 0 && paths[above].path.length >= paths[i].path.length) above--;
  return paths[above]?.status !== paths[i].status;
}

export function pointsOf(comparison: Comparison): ComparisonPoint[] {
  const { regressions, improvements } = comparison;
  const shifts = [...regressions, ...improvements].flatMap((cause) =>
    cause.kind === 'budget' ? [] : [cause, ...cause.effects],
  );
  return [
    ...regressions.map((cause) => causePoint(cause, 'regression', comparison)),
    ...improvements.map((cause) => causePoint(cause, 'improvement', comparison)),
    ...findingPoints(comparison),
    ...otherPoints(comparison, new Set(shifts.map(({ path }) => formatPath(path)))),
  ];
}
