import type { CallNode } from '../call-node.ts';
import { groupBy, sumOf } from '../lists.ts';
import { formatPath } from '../path.ts';
import type { CallProfile } from '../profile.ts';
import { joinSegments } from '../segments.ts';
import { scopeProfile } from '../views/scope.ts';
import { background } from './background.ts';
import { blocking, blockingInNoSpan, withSamples } from './blocking.ts';
import { bottleneck } from './bottleneck.ts';
import { errors } from './errors.ts';
import { evidenceOf, sharedTraceIds } from './evidence.ts';
import type { Draft, Finding } from './finding.ts';
import { gap } from './gap.ts';
import { limitsOf } from './limits.ts';
import { busyShareOf } from './load.ts';
import { ranked, withoutEchoes } from './ranking.ts';
import { repeated } from './repeated.ts';
import { childrenOf, FEW_REQUESTS, knownSubtreeOf, Route, totalOf } from './route.ts';
import { segment } from './segment.ts';
import { series } from './series.ts';
import { tail } from './tail.ts';
import { shortened } from './wording.ts';

const RULES: readonly ((route: Route) => Draft[])[] = [
  repeated,
  series,
  bottleneck,
  tail,
  gap,
  background,
  errors,
  blocking,
];
/** A finding on few requests must cost this share of all time, as the work of starting up seldom does. */
const LEAST_SHARE_OF_FEW = 0.01;
/** A route with this share of all time, and no finding, is worth a word on why it has none. */
const NOTABLE_SHARE = 0.1;

export interface Explanation {
  /** The most worth fixing first. */
  readonly findings: readonly Finding[];
  /** What was looked at. */
  readonly routes: number;
  readonly requests: number;
  /** Sentences on what could not be. */
  readonly limits: readonly string[];
}

/** Why the profile's requests are slow. With `focus`, only the findings on paths through those labels. */
export function explain(unscoped: CallProfile, focus?: readonly string[]): Explanation {
  const profile = scopeProfile(unscoped, {});
  const { by } = profile.rules;
  const roots = childrenOf(profile.tree.root).filter(({ laps, site }) => laps > 0 && !site.folded && !site.flat);
  const known = roots.filter((root) => knownSubtreeOf(root));
  const focused = focus && scopeProfile(profile, { focus }).tree;
  const focusedRoots = focused && new Set(childrenOf(focused.root).map(({ label }) => label));
  const focusedPaths = focused && new Set(joinSegments([focused.root]).nodes.map(({ path }) => formatPath(path)));
  const isInFocus = ({ label }: CallNode): boolean => focusedRoots?.has(label) ?? true;
  const allTime = sumOf(known.filter(isInFocus), totalOf);

  const busyShare = busyShareOf(profile);
  const sharedIds = sharedTraceIds(roots);
  const found: { route: string; requests: number; draft: Draft }[] = [];
  const unexplained: Route[] = [];
  const routes = groupBy(known, ({ name }) => name).filter((segments) => segments.some(isInFocus));
  for (const segments of routes) {
    const chosen = segments.filter(isInFocus);
    const [root] = by === undefined ? chosen : childrenOf(joinSegments(chosen).root);
    const route = new Route(knownSubtreeOf(root) as CallNode[]);
    const drafts = RULES.flatMap((rule) => rule(route)).filter(
      ({ node }) => focusedPaths?.has(formatPath(node.path)) ?? true,
    );
    if (by !== undefined) drafts.push(...segment(segments, by).filter(({ node }) => isInFocus(node)));
    if (drafts.length === 0 && route.total >= NOTABLE_SHARE * allTime) unexplained.push(route);
    for (const draft of withoutEchoes(withSamples(route, drafts, busyShare))) {
      if (route.requests >= FEW_REQUESTS || draft.cost >= LEAST_SHARE_OF_FEW * allTime) {
        found.push({ route: root.label, requests: route.requests, draft });
      }
    }
  }
  for (const draft of !focus || focused?.root.cpu ? blockingInNoSpan(profile.tree) : []) {
    found.push({ route: draft.node.label, requests: Number.POSITIVE_INFINITY, draft });
  }
  return {
    findings: ranked(found).map(({ draft, requests }) => findingOf(draft, requests, sharedIds)),
    routes: routes.length,
    requests: sumOf(known.filter(isInFocus), ({ laps }) => laps),
    limits: limitsOf(profile, roots.length - known.length, unexplained),
  };
}

function findingOf(draft: Draft, requests: number, sharedIds: ReadonlySet<string | undefined>): Finding {
  const { kind, node, detail, cost, claim, advice } = draft;
  const { path } = node;
  const [root] = path;
  const basis =
    requests < FEW_REQUESTS ? ` This rests on ${requests === 1 ? 'a single trace' : `only ${requests} traces`}.` : '';
  const evidence = evidenceOf(draft, sharedIds);
  return { kind, root, path, detail, cost, claim: `${shortened(root)} ${claim}${basis}`, advice, evidence };
}
