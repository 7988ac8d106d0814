import type { CallNode } from '../call-node.ts';
import { type ComponentInfo, WALL } from '../component.ts';
import type { CallProfile } from '../profile.ts';
import { heaviestOf, type Row, sumOf } from './row.ts';

export interface TopDownOptions {
  /** Levels to keep. What lies deeper becomes self. */
  readonly depth?: number;
  /** The profile before `scopeProfile`, which still knows how often each root was called. */
  readonly unscoped?: CallProfile;
}

/** The call tree as rows, siblings in first-seen order, without the branches that the component never measured. */
export function topDown(profile: CallProfile, component: ComponentInfo, options: TopDownOptions = {}): Row[] {
  const { depth = Number.POSITIVE_INFINITY, unscoped = profile } = options;
  const { id, kind } = component;
  const callsByRoot = new Map<string, number>();
  for (const { label, laps } of unscoped.tree.root.children?.values() ?? []) {
    callsByRoot.set(label, (callsByRoot.get(label) ?? 0) + laps);
  }

  const rowOf = (node: CallNode, parent: Row | undefined): Row | undefined => {
    const measure = node.measure(id);
    const row: Row = {
      label: node.label,
      parent,
      children: [],
      node,
      measure,
      calls: measure?.total.count ?? node.laps,
      rootCalls: parent ? parent.rootCalls : node.laps || (callsByRoot.get(node.label) ?? 0),
      errors: node.errors,
      unfinished: node.unfinished?.total.count ?? 0,
      services: node.services,
      total: measure?.value ?? (kind === 'ratio' ? Number.NaN : 0),
      self: measure?.selfValue ?? (kind === 'ratio' ? Number.NaN : 0),
      heat: 0,
      weight: 0,
    };
    row.children = childrenOf(node, row);
    if (!measure && row.children.length === 0 && !(id === WALL && node.unfinished)) return undefined;
    if (kind === 'value' || (!measure && kind !== 'ratio')) row.total += sumOf(row.children, (child) => child.total);
    const isCut = node.level >= depth && row.children.length > 0;
    if (isCut) {
      row.children = [];
      row.self = row.total;
    }
    row.heat = Math.abs(measure?.parts?.[isCut ? 0 : 2] ?? row.self) || 0;
    row.weight = row.heat + sumOf(row.children, (child) => child.weight);
    return row;
  };
  const childrenOf = (node: CallNode, parent: Row | undefined): Row[] => {
    const rows: Row[] = [];
    for (const child of node.children?.values() ?? []) {
      const row = rowOf(child, parent);
      if (row) rows.push(row);
    }
    return rows;
  };
  return childrenOf(profile.tree.root, undefined);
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

/** Leaves only the heaviest root, its heaviest child, and so on down. Changes the rows. */
export function hotPath(roots: readonly Row[]): Row[] {
  const row = heaviestOf(roots);
  if (!row) return [];
  row.children = hotPath(row.children);
  return [row];
}
