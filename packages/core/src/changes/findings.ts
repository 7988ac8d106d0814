// Which findings a change has fixed, and which it has brought.
import { sumOf } from '../lists.ts';
import {
  isAboutStructure,
  type RouteState,
  refusesMore,
  routeNameOf,
  routeOf,
  type Sighting,
  type Survey,
} from './survey.ts';

export interface FindingChange<T> {
  readonly finding: T;
  /** Its route on both sides. */
  readonly base: RouteState | undefined;
  readonly head: RouteState | undefined;
}

export interface FindingChanges<Before, After = Before> {
  /** As they were in the base. */
  readonly fixed: readonly FindingChange<Before>[];
  readonly new: readonly FindingChange<After>[];
  readonly remaining: readonly FindingChange<Before | After>[];
}

/** A finding about time is new or fixed only if its route moved by this part of its gain, and by so many standard errors. */
const LEAST_OF_GAIN = 0.25;
const LEAST_ERRORS = 2;
/** A finding about time that keeps less of its gain is only a trace of the problem, as a pool's wait on a busy machine is. */
const LEAST_KEPT = 0.1;
/** With a smaller part of its requests, a route was under another load. */
const LEAST_OF_REQUESTS = 0.5;

/**
 * A finding near its bar comes and goes by chance, so it is still there if a faint one has this part of its calls or
 * its gain. A wait's gain is scaled up from a sample, and varies most.
 */
const leastFaintOf = (finding: Sighting): number =>
  isAboutStructure(finding) ? 2 / 3 : finding.kind === 'wait' ? LEAST_KEPT : 0.5;

/** Whether the route is so much slower, or fails so much more, on the finding's side. */
function showsIn(own: RouteState | undefined, other: RouteState | undefined, { kind, gain }: Sighting): boolean {
  if (!own || !other) return true;
  if (kind === 'errors') return own.failures * other.requests >= 2 * other.failures * own.requests;
  if (gain === undefined || own.latency === undefined || other.latency === undefined) return true;
  const noise = LEAST_ERRORS * Math.hypot(own.error ?? 0, other.error ?? 0);
  return own.latency - other.latency >= Math.max(LEAST_OF_GAIN * gain, noise);
}

/** Findings are known by their ids. One whose route the head did not run is in no list. */
export function findingChanges<Before extends Sighting, After extends Sighting>(
  base: Survey<Before>,
  head: Survey<After>,
): FindingChanges<Before, After> {
  /** An id has names in it, so a finding is also known again where its route, its one span or a wait's holder has another. */
  function isSame(a: Sighting, b: Sighting): boolean {
    if (a.id === b.id) return true;
    if (a.kind !== b.kind || a.detail !== b.detail || a.reason !== b.reason) return false;
    if (Math.round(a.count ?? 0) !== Math.round(b.count ?? 0)) return false;
    const names = [a, b].map(routeNameOf);
    if (names[0] === names[1]) return (a.detail ?? a.count ?? a.reason) !== undefined;
    return [base, head].every((side) => names.some((name) => !routeOf(side, name)));
  }

  /** Whether only the first side has it. */
  function isOnlyIn(own: Survey<Sighting>, other: Survey<Sighting>, finding: Sighting): boolean {
    const isLeft = (each: Sighting): boolean =>
      isAboutStructure(finding) || (each.gain ?? 0) >= LEAST_KEPT * (finding.gain ?? 0);
    if (other.findings.some((each) => isSame(finding, each) && isLeft(each))) return false;
    const sizeOf = (all: readonly Sighting[]): number => {
      const same = all.filter((each) => isSame(finding, each));
      return isAboutStructure(finding)
        ? Math.max(0, ...same.map(({ count = 0 }) => count))
        : sumOf(same, ({ gain = 0 }) => gain);
    };
    const left = sizeOf(other.faint());
    if (left > 0 && left >= leastFaintOf(finding) * (sizeOf(own.faint()) || sizeOf([finding]))) return false;
    const name = routeNameOf(finding);
    return isAboutStructure(finding) || showsIn(routeOf(own, name), routeOf(other, name), finding);
  }

  const changeOf = <T extends Sighting>(finding: T): FindingChange<T> => ({
    finding,
    base: routeOf(base, routeNameOf(finding)),
    head: routeOf(head, routeNameOf(finding)),
  });
  // A route that no longer gets to its work has fixed nothing.
  const ran = base.findings
    .map(changeOf)
    .filter((change) => change.head?.latency !== undefined && !refusesMore(change.base, change.head));
  const fixed = ran.filter(({ finding }) => isOnlyIn(base, head, finding));
  const present = head.findings.map(changeOf);
  const added = present.filter(({ finding }) => isOnlyIn(head, base, finding));
  const remaining = [
    ...present.filter((each) => !added.includes(each) && !fixed.some(({ finding }) => isSame(finding, each.finding))),
    ...ran.filter((each) => !fixed.includes(each) && !head.findings.some((after) => isSame(each.finding, after))),
  ];
  return { fixed, new: added, remaining };
}

/** A route that has had far fewer requests than before. */
export interface LighterLoad {
  readonly route: string;
  readonly before: number;
  readonly now: number;
}

/** For one run against one: why a finding about time may have gone with no fix. It looks at its route and its holder's. */
export function lighterLoadOf(
  finding: Sighting,
  ...sides: [base: Survey<Sighting>, head: Survey<Sighting>]
): LighterLoad | undefined {
  if (isAboutStructure(finding)) return undefined;
  return [finding, finding.holder ?? []]
    .flat()
    .map(routeNameOf)
    .map((route) => {
      const [before, now] = sides.map((side) => routeOf(side, route)?.requests ?? 0);
      return { route, before, now };
    })
    .find(({ before, now }) => now < LEAST_OF_REQUESTS * before);
}
