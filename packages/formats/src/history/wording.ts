import { formatChange, formatCount, formatPercent, formatQuantity, plural } from '#core';
import type { Change, History, Kind, MachineChange, Point } from '#core/history';
import { intervalText, metricText } from '../comparison/wording.ts';

const MAX_LEFT_OUT = 10;

export const kindText = ({ metric }: History, kind: Kind): string =>
  kind === 'calls' ? 'calls per root call' : metricText(metric, kind);
export const unitOfKind = ({ metric }: History, kind: Kind): string => (kind === 'calls' ? '' : metric.component.unit);

export function headlineOf({ changes, machineChanges, points, tracks }: History): string {
  const runs = points.reduce((sum, point) => sum + point.runs.length, 0);
  const extent =
    runs === points.length ? plural(runs, 'run') : `${plural(runs, 'run')} of ${plural(points.length, 'revision')}`;
  const steps =
    changes.length > 0
      ? plural(changes.length, 'step')
      : machineChanges.length > 0
        ? "no step but the machine's"
        : 'no step';
  return `${steps} in ${extent}, over ${plural(tracks.length, 'path')}`;
}

/** `self time per root call rose from 2.80 ms to 3.36 ms: +20% (+18% to +22%)`. */
export function changeText(history: History, change: Change): string {
  const { kind, before, after, interval, isGradual } = change;
  const [from, to] = [before, after].map((value) => formatQuantity(value, unitOfKind(history, kind)));
  const range = interval && formatChange(interval[0]) !== formatChange(interval[1]) ? ` (${intervalText(change)})` : '';
  const size = before === 0 || after === 0 ? '' : `: ${formatChange(change.change)}${range}`;
  const drift = isGradual ? '. It drifted, so no one commit may be to blame' : '';
  return `${kindText(history, kind)} ${after > before ? 'rose' : 'fell'} from ${from} to ${to}${size}${drift}`;
}

const machineText = ({ change }: MachineChange): string =>
  `Nearly every path stepped together, by about ${formatChange(change)}, so the machine probably changed.`;

export const dateOf = ({ startMs }: Point): string | undefined => new Date(startMs || Number.NaN).toJSON() ?? undefined;

/** What happened at one point. */
export interface Event {
  /** `At 3f2a91c0d4 (137 of 200, 2026-03-01), after 9be1d07a55`. */
  readonly title: string;
  /** Sentences on the machine. */
  readonly remarks: readonly string[];
  readonly changes: readonly Change[];
}

/** The newest first, for these of the history's changes. */
export function eventsOf({ points, machineChanges }: History, changes: readonly Change[]): Event[] {
  const places = new Set([...changes, ...machineChanges].map(({ point }) => point));
  return [...places]
    .sort((a, b) => b - a)
    .map((place) => {
      const [previous, point] = [points[place - 1], points[place]];
      const when = [`${formatCount(place + 1)} of ${formatCount(points.length)}`, dateOf(point)?.slice(0, 10) ?? []]
        .flat()
        .join(', ');
      const recorded = (['node', 'cpu'] as const)
        .filter(
          (fact) =>
            previous[fact] && point[fact] && points.slice(0, place).every((earlier) => earlier[fact] !== point[fact]),
        )
        .map((fact) => `The runs moved from ${previous[fact]} to ${point[fact]} here.`);
      return {
        title: `At ${point.label} (${when}), after ${previous.label}`,
        remarks: [...machineChanges.filter((machine) => machine.point === place).map(machineText), ...recorded],
        changes: changes.filter((change) => change.point === place),
      };
    });
}

/** The warnings, and the runs that were left out. */
export function warningsOf({ warnings, leftOut }: History): string[] {
  const unexplained = leftOut.slice(MAX_LEFT_OUT).map(({ run }) => run);
  return [
    ...leftOut.slice(0, MAX_LEFT_OUT).map(({ reason }) => `Left out: ${reason}.`),
    ...(unexplained.length > 0 ? [`Also left out, with the reasons in --format json: ${unexplained.join(', ')}.`] : []),
    ...warnings,
  ];
}

export const basisOf = ({ points, threshold }: History): string =>
  `From ${points[0].label} to ${points[points.length - 1].label}. Steps under ${formatPercent(threshold)} are not shown. Intervals are at 95%.`;
