// Which findings a change has fixed, and which it has brought.
import { explain, STRUCTURE_KINDS } from '../findings/explain.ts';
import type { Finding, Holder } from '../findings/finding.ts';
import { childrenOf } from '../findings/nodes.ts';
import { groupBy, sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';

/** As much of a finding as it takes to know it again. */
export type Sighting = Pick<
  Finding,
  'id' | 'kind' | 'title' | 'root' | 'path' | 'detail' | 'count' | 'gain' | 'reason'
> & { readonly holder?: Pick<Holder, 'root'> };

export interface RouteState {
  /** The mean of the requests that succeeded, in nanoseconds. Unset if none did. */
  readonly latency?: number;
  readonly requests: number;
  readonly failures: number;
}

/** One side of a change. */
export interface Survey<T extends Sighting> {
  readonly findings: readonly T[];
  /** By the name of the root. */
  readonly routes: ReadonlyMap<string, RouteState>;
  /** Its repeats by their counts alone, with those that are too quick to be findings. Unset where that is not known. */
  repeats?(): readonly Sighting[];
}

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

/** A finding about time comes and goes near its bar. It is new or fixed if its route moved by this part of its gain. */
const LEAST_OF_GAIN = 0.25;
/** A repeat is the same as before if it has this part of its calls. */
const LEAST_OF_COUNT = 2 / 3;

/** A finding about time that keeps less of its gain is only a trace of the problem, as a pool's wait on a busy machine is. */
const LEAST_KEPT = 0.1;

/** With a smaller part of its requests, a route was under another load. */
const LEAST_OF_REQUESTS = 0.5;

export const isAboutStructure = ({ kind }: Sighting): boolean => STRUCTURE_KINDS.includes(kind);

export function surveyOf(profile: CallProfile): Survey<Finding> {
  const routes = groupBy(childrenOf(profile.tree.root), ({ name }) => name).flatMap((roots): [string, RouteState][] => {
    const [requests, failures] = [sumOf(roots, ({ laps }) => laps), sumOf(roots, ({ errors }) => errors)];
    const successes = sumOf(roots, ({ laps, inFailedRequests }) => laps - (inFailedRequests?.wall.total.count ?? 0));
    const total = sumOf(
      roots,
      ({ wall, inFailedRequests }) => (wall?.value ?? 0) - (inFailedRequests?.wall.value ?? 0),
    );
    return requests > 0
      ? [[roots[0].name, { latency: failures < requests ? total / successes : undefined, requests, failures }]]
      : [];
  });
  let repeats: readonly Sighting[] | undefined;
  return {
    findings: explain(profile).findings,
    routes: new Map(routes),
    repeats: () => (repeats ??= explain(profile, { leastCalls: 2 }).findings.filter(isAboutStructure)),
  };
}

/** The label of a segment begins with the name of its root. */
const routeOf = ({ routes }: Survey<Sighting>, { root: [label] }: Pick<Sighting, 'root'>): RouteState | undefined =>
  routes.get(label) ?? routes.get(label.replace(/ \[[^=]+=.*\]$/s, ''));

/** Findings are known by their ids. One whose route the head did not run is in no list. */
export function findingChanges<Before extends Sighting, After extends Sighting>(
  base: Survey<Before>,
  head: Survey<After>,
): FindingChanges<Before, After> {
  /** An id has names in it, so a finding is also known again where its route, or its one span, has another. */
  const isSame = (before: Sighting, after: Sighting): boolean =>
    before.id === after.id ||
    (before.kind === after.kind &&
      before.detail === after.detail &&
      Math.round(before.count ?? 0) === Math.round(after.count ?? 0) &&
      (before.root[0] === after.root[0]
        ? before.detail !== undefined || before.count !== undefined
        : !routeOf(head, before) && !routeOf(base, after)));
  const hasCalls = (other: Sighting, { count = 0 }: Sighting): boolean => (other.count ?? 0) >= LEAST_OF_COUNT * count;
  const changeOf = <T extends Sighting>(finding: T): FindingChange<T> => ({
    finding,
    base: routeOf(base, finding),
    head: routeOf(head, finding),
  });
  /** Whether the route is so much slower, or fails so much more, on the finding's side. */
  const showsIn = (own: RouteState | undefined, other: RouteState | undefined, { kind, gain }: Sighting): boolean => {
    if (!own || !other) return true;
    if (kind === 'errors') return own.failures * other.requests >= 2 * other.failures * own.requests;
    return gain === undefined || !((own.latency ?? Number.NaN) - (other.latency ?? Number.NaN) < LEAST_OF_GAIN * gain);
  };

  const isLeftOf = (own: Sighting, other: Sighting): boolean =>
    isAboutStructure(own) || (other.gain ?? 0) >= LEAST_KEPT * (own.gain ?? 0);

  const gone = base.findings
    .filter((before) => !head.findings.some((after) => isSame(before, after) && isLeftOf(before, after)))
    .map(changeOf);
  // A route that no longer gets to its work has fixed nothing.
  const ran = gone.filter((change) => change.head?.latency !== undefined);
  const fixed = ran.filter(({ finding, ...routes }) =>
    isAboutStructure(finding)
      ? !head.repeats?.().some((after) => isSame(finding, after) && hasCalls(after, finding))
      : showsIn(routes.base, routes.head, finding),
  );
  const present = head.findings.map(changeOf);
  const added = present.filter(({ finding, ...routes }) => {
    if (base.findings.some((before) => isSame(before, finding) && isLeftOf(finding, before))) return false;
    return isAboutStructure(finding)
      ? !base.repeats?.().some((before) => isSame(before, finding) && hasCalls(before, finding))
      : showsIn(routes.head, routes.base, finding);
  });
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
  base: Survey<Sighting>,
  head: Survey<Sighting>,
): LighterLoad | undefined {
  if (isAboutStructure(finding)) return undefined;
  return [finding, finding.holder ?? []]
    .flat()
    .map((each) => ({
      route: each.root[0],
      before: routeOf(base, each)?.requests ?? 0,
      now: routeOf(head, each)?.requests ?? 0,
    }))
    .find(({ before, now }) => now < LEAST_OF_REQUESTS * before);
}
