import type { CallNode } from '../call-node.ts';
import { CallTree } from '../call-tree.ts';
import { digest } from '../details/digest.ts';
import { valueOfKey } from '../details/key.ts';
import { mixesContexts } from '../figures/waits.ts';
import { NO_SPAN_LABEL } from '../functions/frame.ts';
import { withoutIndexes } from '../label.ts';
import { groupBy, sumOf } from '../lists.ts';
import { formatPath } from '../path.ts';
import type { CallProfile } from '../profile.ts';
import { joinSegments } from '../segments.ts';
import { scopeProfile } from '../views/scope.ts';
import { accessOf } from './calls.ts';
import { crowdedShareOf } from './crowding.ts';
import { evidenceOf, sharedTraceIds } from './evidence.ts';
import type { Finding, Outline, RouteGain } from './finding.ts';
import { limitsOf } from './limits.ts';
import {
  callDetailsOf,
  childrenOf,
  FEW_REQUESTS,
  isAtOrBelow,
  isClient,
  isDriven,
  isEntry,
  requestOf,
  requestRootsOf,
  totalOf,
} from './nodes.ts';
import { byCause, type Found, gainOf, isStrong, withoutEchoes } from './ranking.ts';
import type { RuleOptions } from './rule.ts';
import { FINDING_KINDS, type FindingKind, RULES } from './rules/index.ts';
import { busyShareOf, framesOfFunction, samplesOf } from './samples.ts';
import { sentencesOf } from './sentences.ts';
import { sourcesFor } from './sources.ts';
import { Unit, unitsOf } from './unit.ts';
import { nameOfUnit } from './wording.ts';

/** A finding on few requests must cost this share of all time, as the work of starting up seldom does. */
const LEAST_SHARE_OF_FEW = 0.01;
/** A route with this share of all time, and no finding, is worth a word on why it has none. */
const NOTABLE_SHARE = 0.1;
/** The kinds that counts alone can show. */
export const STRUCTURE_KINDS: readonly FindingKind[] = ['repeated', 'duplicate'];
/** How many calls make such a finding, where counts alone are judged. */
export const LEAST_CALLS = 3;

/** The kinds that still hold where some calls lie under the wrong request. */
const DESPITE_MIXING: readonly FindingKind[] = ['errors', 'blocking', 'segment', 'bottleneck'];
/** The part of the usual bars that a faint finding must pass. */
const FAINT = 0.25;

export interface ExplainOptions extends RuleOptions {
  /** Only the findings on paths through these labels. */
  readonly focus?: readonly string[];
  /** The ids of findings that are known, and only counted. */
  readonly accepted?: ReadonlySet<string>;
  /** The recording goes on, so requests that have not ended are no news. */
  readonly isGoing?: boolean;
}

export interface Explanation {
  /** The most worth fixing first. */
  readonly findings: readonly Finding[];
  /** How many more there are, which are accepted. */
  readonly accepted: number;
  /** What was looked at. */
  readonly routes: number;
  readonly requests: number;
  /** Whether any request makes a query or another call. */
  readonly hasCalls: boolean;
  /** Sentences on what could not be. */
  readonly limits: readonly string[];
}

/** Runs the rules on each unit. `isFaint` lowers the bars, and keeps the drafts that others tell better. */
function search(unscoped: CallProfile, options: ExplainOptions, isFaint: boolean) {
  const { focus, leastCalls } = options;
  const profile = scopeProfile(unscoped, {});
  const roots = childrenOf(profile.tree.root).filter(({ laps, site }) => laps > 0 && !site.folded && !site.flat);
  const known = roots.filter((root) => root.subtree().every(({ knownLatency }) => knownLatency));
  const focused = focus && scopeProfile(profile, { focus }).tree;
  const focusedRoots = focused && new Set(childrenOf(focused.root).map(({ label }) => label));
  const focusedPaths = focused && new Set(joinSegments([focused.root]).nodes.map(({ path }) => formatPath(path)));
  const isInFocus = (node: CallNode): boolean =>
    (node.level === 1 && node.site.by ? focusedRoots?.has(node.label) : focusedPaths?.has(formatPath(node.path))) ??
    true;
  const isChosen = (root: CallNode): boolean => focusedRoots?.has(root.label) ?? true;
  const allTime = sumOf(known.filter(isChosen), totalOf);
  const busyShare = busyShareOf(profile);
  const setting = { barShare: isFaint ? FAINT : 1, crowdedShare: crowdedShareOf(profile.tree) };
  const isMixed = !isFaint && mixesContexts(profile.tree);
  const hasEntries = known.some((root) => root.subtree().some(isEntry));

  function findIn(unit: Unit, kinds: readonly FindingKind[]): Found[] {
    // A test's fixtures insert their rows in a loop, outside any request.
    const isFixture = leastCalls !== undefined && hasEntries && !isEntry(unit.route) && !unit.nodes.some(isEntry);
    const all = kinds.flatMap((kind) => {
      const isAboutStructure = leastCalls !== undefined && STRUCTURE_KINDS.includes(kind);
      if ((isAboutStructure && isFixture) || (isMixed && !DESPITE_MIXING.includes(kind))) return [];
      return RULES[kind].find(unit, options).map((draft) => {
        return { kind, unit, draft, isAboutStructure, samples: samplesOf(unit, draft, busyShare) };
      });
    });
    const isNotable = ({ draft, isAboutStructure }: Found): boolean =>
      isAboutStructure ||
      unit.requests === 0 ||
      unit.requests >= FEW_REQUESTS ||
      draft.cost >= LEAST_SHARE_OF_FEW * allTime;
    return isFaint ? all : withoutEchoes(all).filter(isNotable);
  }

  const found: Found[] = [];
  const unexplained: Unit[] = [];
  for (const segments of groupBy(known, ({ name }) => name)) {
    const shown = segments.filter(isChosen);
    if (shown.length === 0) continue;
    const [root] = segments.some(({ site }) => site.by) ? childrenOf(joinSegments(shown).root) : shown;
    const units = unitsOf(root, segments, setting);
    // A lone call has no time to explain, and nor has whatever only drives requests.
    const driven = units.filter((unit) => isDriven(unit.root));
    const isLoneCall = isClient(root) && !root.subtree().some(isEntry);
    const hasOwnErrors = root.errors > sumOf(driven, (unit) => unit.root.errors);
    const isOfCaller = (kind: FindingKind): boolean =>
      kind === 'errors' ? hasOwnErrors : kind === 'segment' && !isLoneCall;
    const ofRoot = isLoneCall || driven.length > 0 ? FINDING_KINDS.filter(isOfCaller) : FINDING_KINDS;
    // What lies in an operation is told of that operation.
    const isOfOperation = ({ unit, kind, draft }: Found): boolean =>
      (kind !== 'errors' || draft.name !== '') &&
      units.some((inner) => inner !== unit && inner.route === unit.root && isAtOrBelow(draft.node, inner.root));
    const own = units
      .flatMap((unit) => findIn(unit, unit.root === root ? ofRoot : FINDING_KINDS))
      .filter((each) => !isOfOperation(each) && isInFocus(each.draft.node));
    if (byCause(own).length === 0 && units[0].total >= NOTABLE_SHARE * allTime) unexplained.push(units[0]);
    found.push(...own);
  }
  if (!focus || focused?.root.cpu)
    found.push(...findIn(new Unit(nodeOfNoSpan(profile.tree), [], setting), ['blocking']));
  return { profile, roots, known, counted: requestRootsOf(known).filter(isChosen), found, unexplained, setting };
}

/** Each unit's own findings, with all that are too small to be told, and repeats by their counts alone. The largest gain first. */
export function faintFindingsOf(profile: CallProfile): Outline[] {
  const { found } = search(profile, { leastCalls: 2 }, true);
  return found
    .filter(isStrong)
    .sort((a, b) => (gainOf(b) ?? 0) - (gainOf(a) ?? 0))
    .map(outlineOf);
}

/** Why the profile's requests are slow. */
export function explain(unscoped: CallProfile, options: ExplainOptions = {}): Explanation {
  const { accepted } = options;
  const { profile, roots, known, counted, found, unexplained, setting } = search(unscoped, options, false);
  const sharedIds = sharedTraceIds(roots);
  const causes = byCause(found);
  const open = causes.filter(([first]) => !accepted?.has(idOf(first)));
  return {
    findings: open.map((units) => findingOf(units, sharedIds)),
    accepted: causes.length - open.length,
    hasCalls: counted.some((root) => root.subtree().some((node) => node !== root && callDetailsOf(node).length > 0)),
    routes: new Set(counted.map(({ name }) => name)).size,
    requests: sumOf(counted, ({ laps }) => laps),
    limits: limitsOf(profile, roots.length - known.length, unexplained, setting.crowdedShare, options.isGoing),
  };
}

/** The code that runs in no span, such as a timer's. */
function nodeOfNoSpan({ root }: CallTree): CallNode {
  const tree = new CallTree();
  return Object.assign(tree.child(tree.root, NO_SPAN_LABEL), { cpu: root.cpu });
}

function routeGainOf(found: Found): RouteGain {
  const { unit, draft } = found;
  const [root, requests, total] = draft.node.site.by
    ? [draft.node, draft.node.laps, totalOf(draft.node)]
    : [unit.route, unit.requests, unit.total];
  const gain = gainOf(found);
  const latency = requests > 0 ? total / requests : undefined;
  return {
    root: root.path,
    requests,
    latency,
    gain: gain === undefined ? undefined : Math.min(gain, total) / requests,
  };
}

/** From what stays when lines move, ports change and data grows: the kind, the unit, and what is called. */
function idOf({ kind, unit, draft: { node, key, name, cause } }: Found): string {
  const what = name ?? (key === undefined ? withoutIndexes(node.label) : accessOf(key));
  const text = JSON.stringify(
    cause === undefined ? [kind, requestOf(unit.root).name, unit.root.label, what] : [kind, cause],
  );
  return (digest(text) >>> 0).toString(16).padStart(8, '0');
}

function outlineOf(found: Found): Outline {
  const { kind, unit, draft } = found;
  const { node, key, count, attribute, reason, holder } = draft;
  return {
    ...{ id: idOf(found), kind, title: RULES[kind].title, ...routeGainOf(found), path: node.path },
    ...{ detail: key && valueOfKey(key), unit: unit.root.level > 1 ? nameOfUnit(unit) : undefined },
    ...{ count, attribute, reason, holder },
  };
}

function findingOf(units: readonly Found[], sharedIds: ReadonlySet<string | undefined>): Finding {
  const [first] = units;
  const { draft, samples } = first;
  const inFunction = samples.filling?.by === 'function' ? framesOfFunction(samples.filling.main) : undefined;
  const sources = [inFunction, draft.sources, sourcesFor(draft)].find((frames) => frames?.length);
  return {
    ...outlineOf(first),
    ...{ cost: sumOf(units, (each) => each.draft.cost), sources },
    routes: units.length > 1 ? units.map(routeGainOf) : undefined,
    ...sentencesOf(units, sources),
    evidence: evidenceOf(first, sharedIds),
  };
}
