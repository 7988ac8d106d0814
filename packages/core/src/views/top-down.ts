import type { CallNode } from '../call-node.ts';
import { type ComponentInfo, WALL } from '../component.ts';
import { latencyFigures } from '../figures/latency.ts';
import type { Bands } from '../latency.ts';
import { groupsByKey, maxBy, sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';
import { type BandRange, type RequestGroups, requestGroupsOf } from './request-groups.ts';
import { type GroupFigures, heaviestOf, type Row, type Tail } from './row.ts';

export interface TopDownOptions {
  /** Levels to keep. What lies deeper becomes self. */
  readonly depth?: number;
  /** The profile before `scopeProfile`, which still knows how often each root was called. */
  readonly unscoped?: CallProfile;
  /** What `heat` is. By default, self. */
  readonly rankBy?: 'critical' | 'tail';
  readonly slowBands?: BandRange;
}

/** What the rows of one tree know of its root's calls. */
interface Requests {
  readonly calls: number;
  readonly total: number;
  readonly groups: RequestGroups | undefined;
}

/** Finds a root's calls in the profile before its scope was applied, where a focus has taken them away. */
function requestFinder({ tree }: CallProfile, { rankBy, slowBands }: TopDownOptions): (root: CallNode) => Requests {
  const namesakes = groupsByKey(tree.root.children?.values() ?? [], ({ label }) => label);
  const hasFlat = tree.nodes.some(({ site }) => site.flat);
  return (root) => {
    const sources = root.laps > 0 ? [root] : (namesakes.get(root.label) ?? []);
    const whole = root.laps > 0 ? root : root.copy();
    if (whole !== root) for (const source of sources) whole.absorb(source);
    // In flat scope a row at the top is no root, and its bands are those of other rows' durations.
    const latency = root.site.flat ? undefined : whole.knownLatency;
    const groups = rankBy === 'tail' && latency ? requestGroupsOf(latency.bands, slowBands) : undefined;
    // A root's subtree has its total as critical time. But a time window has the spans that ended in it, which may
    // belong to a root that ends in another.
    const waited = sumOf(
      sources.flatMap((source) => source.subtree()),
      (node) => node.knownLatency?.critical ?? Number.NaN,
    );
    const total = hasFlat || Number.isNaN(waited) || whole.laps === 0 ? (whole.wall?.total.sum ?? 0) : waited;
    return { calls: whole.laps, total: latency ? total : Number.NaN, groups };
  };
}

function tailOf(bands: Bands, groups: RequestGroups, children: readonly Row[]): Tail {
  const figuresIn = (name: 'typical' | 'slow'): GroupFigures => {
    const { calls, criticalNs } = bands.sum(groups[name].from, groups[name].to);
    const critical = criticalNs / groups[name].calls;
    const below = sumOf(children, ({ tail }) => tail?.[name].criticalTotal ?? Number.NaN);
    return { calls, critical, criticalTotal: critical + below };
  };
  return { groups, typical: figuresIn('typical'), slow: figuresIn('slow') };
}

/** Makes the row a leaf that has its descendants' time as its own. */
function cutBelow(row: Row): void {
  row.children = [];
  row.self = row.total;
  row.critical = row.criticalTotal;
  row.selfBefore = row.selfAfter = Number.isNaN(row.selfBefore) ? Number.NaN : 0;
  if (row.tail) for (const figures of [row.tail.typical, row.tail.slow]) figures.critical = figures.criticalTotal;
}

/** How much longer all the slow requests together waited here than typical ones would have. */
function lossOf({ groups, typical, slow }: Tail): number {
  return Math.max(0, slow.critical - typical.critical) * groups.slow.calls;
}

/** The call tree as rows, siblings in first-seen order, without the branches that the component never measured. */
export function topDown(profile: CallProfile, component: ComponentInfo, options: TopDownOptions = {}): Row[] {
  const { depth = Number.POSITIVE_INFINITY, unscoped = profile, rankBy } = options;
  const { id, kind } = component;
  const requestsOf = requestFinder(unscoped, options);

  const rowOf = (node: CallNode, parent: Row | undefined, requests: Requests): Row | undefined => {
    const measure = node.measure(id);
    const latency = id === WALL ? node.knownLatency : undefined;
    const row: Row = {
      label: node.label,
      parent,
      children: [],
      node,
      measure,
      calls: measure?.total.count ?? node.laps,
      rootCalls: requests.calls,
      rootTotal: requests.total,
      errors: node.errors,
      unfinished: node.unfinished?.total.count ?? 0,
      services: node.services,
      total: measure?.value ?? (kind === 'ratio' ? Number.NaN : 0),
      self: measure?.selfValue ?? (kind === 'ratio' ? Number.NaN : 0),
      ...latencyFigures((name) => latency?.[name] ?? Number.NaN),
      criticalTotal: 0,
      heat: 0,
      weight: 0,
    };
    row.children = childrenOf(node, row, requests);
    if (!measure && row.children.length === 0 && !(id === WALL && node.unfinished)) return undefined;
    if (kind === 'value' || (!measure && kind !== 'ratio')) row.total += sumOf(row.children, (child) => child.total);
    row.criticalTotal = row.critical + sumOf(row.children, (child) => child.criticalTotal);
    if (latency && requests.groups) row.tail = tailOf(latency.bands, requests.groups, row.children);
    const isCut = node.level >= depth && row.children.length > 0;
    if (isCut) cutBelow(row);
    if (rankBy) row.heat = (rankBy === 'critical' ? row.critical : row.tail && lossOf(row.tail)) || 0;
    else row.heat = Math.abs(measure?.parts?.[isCut ? 0 : 2] ?? row.self) || 0;
    row.weight = row.heat + sumOf(row.children, (child) => child.weight);
    return row;
  };
  const childrenOf = (node: CallNode, parent?: Row, requests?: Requests): Row[] => {
    const rows: Row[] = [];
    for (const child of node.children?.values() ?? []) {
      const row = rowOf(child, parent, requests ?? requestsOf(child));
      if (row) rows.push(row);
    }
    return rows;
  };
  return childrenOf(profile.tree.root);
}

const PASSED_ON = 0.95;
const LEAST_COVERED = 0.5;
const MAX_PASSING_SHARE = 0.01;

/**
 * Whether a row of `topDown` tells nothing that the next one does not: one child's subtree has 95% of its weight, and
 * it has under 1% of `whole` itself. Rows that name something stay: a root, the way into another service or thread,
 * the caller of a leaf (often the only word on which query it is), and the source of an error.
 */
export function isPassThrough(row: Row, whole: number): boolean {
  const { parent } = row;
  const next = heaviestOf(row.children);
  if (!parent || !next || next.children.length === 0 || row.errors > next.errors || row.unfinished > 0) return false;
  if (next.weight < PASSED_ON * row.weight || row.heat > MAX_PASSING_SHARE * whole) return false;
  // A child that ends early, and leaves its own children running, does not stand for the time.
  if (Math.abs(next.total) < LEAST_COVERED * Math.abs(row.total)) return false;
  const [site, above] = [row.node?.site, parent.node?.site];
  if (site?.thread !== above?.thread || site?.rank !== above?.rank) return false;
  return row.services.every((service) => parent.services.includes(service));
}

/** The row that requests wait for most or, where that is not known, the heaviest. */
function hottestOf(rows: readonly Row[]): Row | undefined {
  if (rows.some((row) => Number.isNaN(row.criticalTotal))) return heaviestOf(rows);
  const hottest = maxBy(rows, ({ criticalTotal }) => criticalTotal);
  if (hottest && hottest.criticalTotal > 0) return hottest;
  // Spans in another thread have no critical time of their own, and neither have those of a root that is still open.
  return heaviestOf(rows.filter((row) => row.backgroundCalls < row.calls || row.calls === 0));
}

/** Leaves only the hottest root, its hottest child, and so on down. Changes the rows. */
export function hotPath(roots: readonly Row[]): Row[] {
  const row = hottestOf(roots);
  if (!row) return [];
  row.children = hotPath(row.children);
  return [row];
}
