// From the verdicts on many figures to the few changes of the program that lie behind them.
import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import { isAboutStructure } from '../changes/survey.ts';
import { WALL } from '../component.ts';
import type { Detail } from '../details/table.ts';
import type { Finding } from '../findings/finding.ts';
import { sourcesFor } from '../findings/sources.ts';
import { behindOf } from '../functions/costs.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { formatPath } from '../path.ts';
import type { Cause, Direction, Shift } from './comparison.ts';
import { addedBy, type Judged, subtreeOf } from './judge.ts';
import { APPEARING, latencyOf, SIGNS } from './offsets.ts';
import type { Metric } from './runs.ts';
import { waitsOf } from './waits.ts';

export interface Setting {
  readonly direction: Direction;
  readonly metric: Metric;
  /** The findings that are only on the side where the figures are higher. */
  readonly findings: readonly Finding[];
  /** All the runs of that side in one tree, and those of the other. */
  readonly trees: readonly [higher: CallTree, lower: CallTree];
}

/** A shift in time that is less than this part of a cause's, in the same route, is taken to come with it. */
const MINOR_SHARE = 0.25;
/** With too few runs for a verdict, a total that moved by this much is still named where overlap explains it. */
const LEAST_UNJUDGED = 0.2;
const PRECEDENCE: readonly Shift['kind'][] = ['errors', 'calls', 'total', 'new', 'removed', 'metric'];

interface Candidate extends Shift {
  readonly at: Judged;
  /** By how much it moves one request, in the direction that is looked for. */
  readonly size: number;
}

interface Group {
  readonly lead: Candidate;
  readonly effects: Candidate[];
}

const rootOf = (path: Judged): Judged => (path.parent ? rootOf(path.parent) : path);
const startsWith = (path: readonly string[], start: readonly string[]): boolean =>
  start.every((label, i) => label === path[i]);
const areOnOneLine = (a: readonly string[], b: readonly string[]): boolean => startsWith(a, b) || startsWith(b, a);
/** As a finding has it: without the value of `by`. */
const namesOf = (path: Judged): string[] => [rootOf(path).name, ...path.path.slice(1)];
const callsAdded = ({ figure: { base = 0, head = 0 } }: Shift): number => Math.abs(head - base);

function candidatesIn(root: Judged, { direction, findings }: Setting): Candidate[] {
  return subtreeOf(root).flatMap((at) => {
    const { path, status, own, total, calls, errors } = at;
    const isRepeat = (finding: Finding): boolean =>
      isAboutStructure(finding) && formatPath(finding.path) === formatPath(namesOf(at));
    const hasRepeat = findings.some(isRepeat) && at.amounts[direction === 'regression' ? 1 : 0].length > 0;
    const shifts: [Shift['kind'], Shift['figure'] | undefined][] = [
      ['errors', errors],
      ['calls', hasRepeat ? { ...calls, verdict: direction } : calls],
      status === 'common' ? ['metric', own] : [APPEARING[direction], total ?? own],
      ['total', status === 'common' ? total : undefined],
    ];
    return shifts.flatMap(([kind, figure]) => {
      if (figure?.verdict !== direction) return [];
      const added =
        kind === 'total'
          ? (figure.head ?? 0) - (figure.base ?? 0)
          : sumOf(kind === 'metric' ? [at] : subtreeOf(at), addedBy);
      return { kind, path, figure, at, size: SIGNS[direction] * added };
    });
  });
}

/** Less than one call per request, such as a connection or a cache's refill, which mostly follows from another change. */
const isOccasional = (shift: Shift): boolean => shift.kind === 'calls' && callsAdded(shift) < 1;

/** A loop also shows in the layers of one call, which may be siblings, and in the time of the spans around it. */
function comesWith({ lead }: Group, other: Candidate): boolean {
  if (lead.kind === 'errors' || (lead.kind !== 'total' && areOnOneLine(lead.path, other.path))) return true;
  const isAlike =
    lead.kind === 'calls' &&
    other.kind === 'calls' &&
    Math.abs(callsAdded(other) / callsAdded(lead) - 1) <= MINOR_SHARE;
  return isAlike || ((other.kind !== 'calls' || isOccasional(other)) && other.size < MINOR_SHARE * lead.size);
}

function groupsIn(root: Judged, setting: Setting): Group[] {
  const candidates = candidatesIn(root, setting);
  // A total comes with the changes below it, unless those are small beside it.
  const most = Math.max(0, ...candidates.map(({ kind, size }) => (kind === 'total' ? 0 : size)));
  const rankOf = (candidate: Candidate): number => {
    const { kind, size } = candidate;
    const follows =
      kind === 'total'
        ? most >= MINOR_SHARE * size
        : (kind === 'new' || kind === 'removed' || isOccasional(candidate)) && size < MINOR_SHARE * most;
    return follows ? PRECEDENCE.length : PRECEDENCE.indexOf(kind);
  };
  candidates.sort((a, b) => rankOf(a) - rankOf(b) || b.size - a.size);
  const groups: Group[] = [];
  for (const candidate of candidates) {
    const isWith = (group: Group): boolean =>
      comesWith(group, candidate) ||
      group.effects.some(({ kind, path }) => kind === 'calls' && startsWith(candidate.path, path));
    const group = groups.find(isWith);
    if (group) group.effects.push(candidate);
    else groups.push({ lead: candidate, effects: [] });
  }
  const { verdict, change = 0 } = latencyOf(root);
  const isUnjudgedGain = setting.direction === 'improvement' && verdict === 'not judged' && change < -LEAST_UNJUDGED;
  if (groups.length === 0 && isUnjudgedGain && waitsOf(root, -1)[0]?.isOverlap) {
    const size = -change * (latencyOf(root).base ?? 0);
    groups.push({ lead: { kind: 'total', path: root.path, figure: latencyOf(root), at: root, size }, effects: [] });
  }
  return groups;
}

/** The finding at the group's place, or else one that names its route as slowed by the same cause, or as that cause. */
function findingFor({ lead, effects }: Group, findings: readonly Finding[]): Finding | undefined {
  const fitting = findings.filter(({ kind }) => (kind === 'errors') === (lead.kind === 'errors'));
  const [route] = namesOf(lead.at);
  const isAt = (finding: Finding, { at }: Candidate): boolean =>
    [namesOf(at), at.path].some((path) => areOnOneLine(finding.path, path));
  return (
    fitting.find(
      (finding) =>
        isAboutStructure(finding) && [lead, ...effects].some((each) => each.kind === 'calls' && isAt(finding, each)),
    ) ??
    fitting.find((finding) => isAt(finding, lead)) ??
    fitting.find(({ routes = [], holder }) => [...routes, holder].some((other) => other?.root[0] === route))
  );
}

const nodesAt = ({ root }: CallTree, path: readonly string[]): CallNode[] =>
  path.reduce(
    (nodes, label) =>
      nodes.flatMap(({ children }) => [...(children?.values() ?? [])].filter((child) => child.label === label)),
    [root],
  );

/** The finding of another route that holds the event loop, if much of a change in time is time spent behind that. */
function holderFor({ kind, path: [route], size }: Candidate, { trees, findings }: Setting): Finding | undefined {
  if (kind === 'calls' || kind === 'errors') return undefined;
  const [higher, lower] = trees.map((tree) => {
    const roots = nodesAt(tree, [route]);
    return sumOf(roots, behindOf) / (sumOf(roots, ({ laps }) => laps) || 1);
  });
  const holders = findings.filter((finding) => finding.kind === 'blocking');
  const isVictim = higher - lower >= MINOR_SHARE * size && !holders.some(({ root }) => root[0] === route);
  return isVictim ? holders[0] : undefined;
}

/** The statement, target or error whose time, or number, per request has changed most, and where it is called. */
function subjectOf({ kind, path }: Candidate, { trees }: Setting): Pick<Cause, 'detail' | 'sources'> {
  if (kind === 'total') return {};
  const [higher, lower] = trees.map((tree) => {
    const requests = sumOf(nodesAt(tree, path.slice(0, 1)), ({ laps }) => laps) || 1;
    const nodes = nodesAt(tree, path).flatMap((node) => (kind === 'metric' ? node : node.subtree()));
    const amountOf = (detail: Detail): number =>
      kind === 'errors' ? detail.requests : kind === 'calls' ? detail.calls : detail.total;
    const details = nodes.flatMap((node) =>
      (node.details?.list() ?? [])
        .filter((detail) => (detail.kind === 'error') === (kind === 'errors') && !detail.isOther)
        .map((detail) => ({ node, detail, amount: amountOf(detail) / requests })),
    );
    return { nodes, details };
  });
  const growthOf = ({ node, detail, amount }: (typeof higher.details)[0]): number =>
    amount -
    (lower.details.find((other) => other.detail.key === detail.key && other.node.label === node.label)?.amount ?? 0);
  const { node = higher.nodes[0], detail } = maxBy(higher.details, growthOf) ?? {};
  return {
    detail: detail?.value,
    sources: node && sourcesFor({ node, key: kind === 'errors' ? undefined : detail?.key }),
  };
}

/** Failures first, and then in order of what they cost, or save, over all requests. */
export function causesOf(roots: readonly Judged[], setting: Setting): Cause[] {
  const worthOf = ({ lead, effects }: Group): number =>
    Math.max(lead.size, ...effects.map(({ kind, size }) => (kind === 'total' ? 0 : size))) * rootOf(lead.at).requests;
  const groups = roots
    .flatMap((root) => groupsIn(root, setting))
    .sort((a, b) => Number(b.lead.kind === 'errors') - Number(a.lead.kind === 'errors') || worthOf(b) - worthOf(a))
    .map((group) => {
      const finding = holderFor(group.lead, setting) ?? findingFor(group, setting.findings);
      const { detail, sources } = subjectOf(group.lead, setting);
      // The same call that changed in several routes is one cause. A bare label, such as `request handler`, may be many.
      const identity =
        detail === undefined && !sources ? namesOf(group.lead.at) : [group.lead.path.at(-1), detail, sources?.[0]];
      const key =
        finding ?? JSON.stringify([group.lead.kind, group.lead.kind === 'errors' ? group.lead.path : identity]);
      return { ...group, finding, detail: detail ?? finding?.detail, sources: finding?.sources ?? sources, key };
    });
  const shiftOf = ({ kind, path, figure }: Shift): Shift => ({ kind, path, figure });
  return groupBy(groups, ({ key }) => key).map((same) => {
    const first = same.find(({ finding, lead }) => finding?.root[0] === rootOf(lead.at).name) ?? same[0];
    const { lead, finding, detail, sources } = first;
    const effects = [
      ...first.effects,
      ...same.flatMap((group) => (group === first ? [] : [group.lead, ...group.effects])),
    ];
    const hasWaits = lead.kind === 'total' && setting.metric.component.id === WALL;
    const waits = hasWaits ? waitsOf(lead.at, SIGNS[setting.direction]) : undefined;
    // What a caller feels comes first.
    effects.sort((a, b) => Number(b.kind === 'total') - Number(a.kind === 'total'));
    return { ...shiftOf(lead), detail, sources, finding, waits, effects: effects.map(shiftOf) };
  });
}
