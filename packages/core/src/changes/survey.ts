// What is known of one side of a change: its findings, and how its routes did.
import type { CallNode } from '../call-node.ts';
import { explain, faintFindingsOf, STRUCTURE_KINDS } from '../findings/explain.ts';
import type { Finding, Holder, Outline } from '../findings/finding.ts';
import { childrenOf } from '../findings/nodes.ts';
import { isInnerUnit, meanAroundOf } from '../findings/unit.ts';
import { nameOfUnit } from '../findings/wording.ts';
import { groupBy, sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';

/** As much of a finding as it takes to know it again. */
export type Sighting = Pick<
  Outline,
  'id' | 'kind' | 'title' | 'root' | 'unit' | 'path' | 'detail' | 'count' | 'gain' | 'reason'
> & { readonly holder?: Pick<Holder, 'root'> };

export interface RouteState {
  /** The mean of the requests that succeeded, in nanoseconds. Unset if none did. */
  readonly latency?: number;
  /** The standard error of that mean, going by the spread of all the requests. */
  readonly error?: number;
  readonly requests: number;
  readonly failures: number;
  /** The requests that were answered with a status of 4xx. */
  readonly refusals: number;
}

export interface Survey<T extends Sighting> {
  readonly findings: readonly T[];
  /** By the name of the root, or of the job or GraphQL operation. */
  readonly routes: ReadonlyMap<string, RouteState>;
  /** As `faintFindingsOf` gives them. */
  faint(): readonly Sighting[];
}

export const isAboutStructure = ({ kind }: Sighting): boolean => STRUCTURE_KINDS.includes(kind);

/** What a finding's latency and gain are of. */
export const routeNameOf = ({ unit, root }: Pick<Sighting, 'root'> & Partial<Sighting>): string => unit ?? root[0];

/** The label of a segment begins with the name of its root. */
export const routeOf = ({ routes }: Survey<Sighting>, name: string): RouteState | undefined =>
  routes.get(name) ?? routes.get(name.replace(/ \[[^=]+=.*\]$/s, ''));

/** Whether a route has lost half of the share of its requests that it serves, as it does when a token has expired. */
export function refusesMore(base: RouteState | undefined, head: RouteState | undefined): boolean {
  if (!base || !head) return false;
  const [before, now] = [base, head].map(({ refusals, requests }) => 1 - refusals / requests);
  return now < before / 2;
}

function stateOf(nodes: readonly CallNode[]): RouteState {
  const successesOf = ({ laps, inFailedRequests }: CallNode): number =>
    laps - (inFailedRequests?.wall.total.count ?? 0);
  const timeOf = (node: CallNode): number =>
    (node.wall?.value ?? 0) - (node.inFailedRequests?.wall.value ?? 0) + successesOf(node) * meanAroundOf(node);
  const [requests, failures] = [sumOf(nodes, ({ laps }) => laps), sumOf(nodes, ({ errors }) => errors)];
  const successes = sumOf(nodes, successesOf);
  const latency = failures < requests && successes > 0 ? sumOf(nodes, timeOf) / successes : undefined;
  const error = Math.sqrt(sumOf(nodes, ({ wall }) => wall?.total.m2 ?? 0)) / requests;
  return { latency, error, requests, failures, refusals: sumOf(nodes, ({ refused }) => refused) };
}

export function surveyOf(profile: CallProfile): Survey<Finding> {
  const { root, nodes } = profile.tree;
  const units = [...childrenOf(root).filter(({ laps }) => laps > 0), ...nodes.filter(isInnerUnit)];
  const nameOf = (node: CallNode): string => (node.level > 1 ? nameOfUnit({ root: node }) : node.name);
  let faint: readonly Sighting[] | undefined;
  return {
    findings: explain(profile).findings,
    routes: new Map(groupBy(units, nameOf).map((same) => [nameOf(same[0]), stateOf(same)])),
    faint: () => (faint ??= faintFindingsOf(profile)),
  };
}
