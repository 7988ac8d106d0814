import { commonChange, isAlike } from '../compare/doubts.ts';
import { estimateOf, infer, isOver } from '../compare/estimate.ts';
import { LEAST_NEW_CALLS } from '../compare/judge.ts';
import { median } from '../compare/runs.ts';
import { groupBy, groupsByKey } from '../lists.ts';
import type { Change, Kind, MachineChange, Point, Track } from './history.ts';
import { machineOf } from './machines.ts';
import { findSteps } from './steps.ts';

/** The chance that a history with no step shows one. Each series that varies gets an equal part. */
const FAMILY_ERROR = 0.05;
/** Noise can put the steps of one event this many points apart. */
const SAME_EVENT = 3;
/** The points on each side that show how far a path moved at an event. */
const NEARBY = 10;

export interface Criteria {
  /** A step counts if it is over this fraction. */
  readonly threshold: number;
  /** A path's self time counts if it is at least this share of its root's total. */
  readonly minShare: number;
}

const known = (values: Float64Array): Float64Array => values.filter((value) => !Number.isNaN(value));
const rootOf = (track: Track): Track => (track.parent ? rootOf(track.parent) : track);

function changesOf(track: Track, kind: Kind, falseAlarm: number, threshold: number): Change[] {
  const values = track.valuesOf(kind);
  const steps = findSteps(known(values), falseAlarm, threshold);
  const points = steps.length > 0 ? [...values.keys()].filter((point) => !Number.isNaN(values[point])) : [];
  return steps.map(({ at, before, after, isGradual }) => {
    const estimate = estimateOf(before, after);
    const { base, head, change } = estimate;
    return {
      track,
      kind,
      point: points[at],
      before: base,
      after: head,
      change,
      interval: infer(estimate, 1).interval,
      isGradual,
    };
  });
}

/** Whether a step is large enough to tell. A path that came or went has no ratio, and is judged by its cost. */
function matters({ track, kind, point, before, after, change }: Change, { threshold, minShare }: Criteria): boolean {
  const size = Math.max(Math.abs(before), Math.abs(after));
  const cameOrWent = before === 0 || after === 0;
  if (!isOver(Math.abs(change), threshold)) return false;
  if (kind === 'calls') return !cameOrWent || size >= LEAST_NEW_CALLS;
  const totals = known(
    rootOf(track)
      .valuesOf('total')
      .subarray(Math.max(0, point - NEARBY), point + NEARBY),
  );
  return !(size < (cameOrWent ? threshold : minShare) * Math.abs(median(totals)));
}

/** The blame for calls that only follow their parent's is the parent's. */
function followsParent(
  { track, kind, point, change }: Change,
  byTrack: ReadonlyMap<Track, Change[]>,
  threshold: number,
): boolean {
  const ofParent = (kind === 'calls' && track.parent && byTrack.get(track.parent)) || [];
  return ofParent.some(
    (other) =>
      other.kind === 'calls' &&
      Math.abs(other.point - point) <= SAME_EVENT &&
      (other.change === change || Math.abs((1 + change) / (1 + other.change) - 1) <= threshold),
  );
}

/** Looks at the points where most paths stepped, and asks whether the others moved with them. */
function machineChangesOf(
  changes: readonly Change[],
  tracks: readonly Track[],
  { threshold, minShare }: Criteria,
): MachineChange[] {
  const steps = changes.filter(({ kind, isGradual }) => kind === 'self' && !isGradual).map(({ point }) => point);
  const points: number[] = [];
  for (const [point, ...more] of groupBy(steps, (point) => point).sort((a, b) => b.length - a.length)) {
    if (more.length > 0 && points.every((other) => Math.abs(other - point) > SAME_EVENT)) points.push(point);
  }
  const moves = points.map((): number[] => []);
  for (const track of points.length > 0 ? tracks : []) {
    const [values, totals] = [track.valuesOf('self'), rootOf(track).valuesOf('total')];
    for (const [i, point] of points.entries()) {
      const before = median(known(values.subarray(Math.max(0, point - NEARBY), point)));
      const after = median(known(values.subarray(point, point + NEARBY)));
      if (!(after < minShare * totals[point])) moves[i].push(after / before - 1);
    }
  }
  return points
    .flatMap((point, i) => {
      const change = commonChange(moves[i], threshold);
      return change === undefined ? [] : { point, change };
    })
    .sort((a, b) => b.point - a.point);
}

/** Where the runs record the same machine on both sides, it is the code that has changed every path. */
function mayHaveMoved(points: readonly Point[], point: number): boolean {
  const near = points.slice(Math.max(0, point - SAME_EVENT), point + SAME_EVENT);
  return near.some((each) => each.cpu === undefined || machineOf(each) !== machineOf(near[0]));
}

function isExplained({ kind, point, change, interval }: Change, machine: MachineChange): boolean {
  if (kind === 'calls' || Math.abs(point - machine.point) > NEARBY) return false;
  const holdsIt = !!interval && interval[0] <= machine.change && machine.change <= interval[1];
  return holdsIt || isAlike(Math.log1p(change), Math.log1p(machine.change));
}

/** Finds the steps of every path. docs/ci.md gives the method. */
export function findChanges(
  tracks: readonly Track[],
  points: readonly Point[],
  criteria: Criteria,
): { changes: Change[]; machineChanges: MachineChange[] } {
  const varies = (values: Float64Array): boolean => values.some((value) => value !== values[0]);
  const series = tracks.flatMap((track) =>
    track.kinds.filter((kind) => varies(known(track.valuesOf(kind)))).map((kind) => ({ track, kind })),
  );
  const found = series
    .flatMap(({ track, kind }) => changesOf(track, kind, FAMILY_ERROR / series.length, criteria.threshold))
    .filter((change) => matters(change, criteria));
  const byTrack = groupsByKey(found, ({ track }) => track);
  const all = found.filter((change) => !followsParent(change, byTrack, criteria.threshold));
  const machineChanges = machineChangesOf(all, tracks, criteria).filter(({ point }) => mayHaveMoved(points, point));
  const order: readonly Kind[] = ['calls', 'self', 'total'];
  const sizeOf = ({ before, after }: Change): number => Math.abs(after - before);
  const changes = all
    .filter((change) => !machineChanges.some((machine) => isExplained(change, machine)))
    .sort((a, b) => b.point - a.point || order.indexOf(a.kind) - order.indexOf(b.kind) || sizeOf(b) - sizeOf(a));
  return { changes, machineChanges };
}
