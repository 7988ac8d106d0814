// From the drafts of all units to one finding per cause, the most worth fixing first.
import { lentTimeOf } from '../figures/waits.ts';
import { groupBy, sumOf } from '../lists.ts';
import { accessOf, isStatement, type Subject } from './calls.ts';
import { areCrowded } from './crowding.ts';
import { callDetailsOf, isAtOrBelow } from './nodes.ts';
import type { Draft } from './rule.ts';
import { type FindingKind, RULES } from './rules/index.ts';
import { MOSTLY_BEHIND, type Samples } from './samples.ts';
import type { Unit } from './unit.ts';

/** A draft, with where it was found. */
export interface Found {
  readonly kind: FindingKind;
  readonly unit: Unit;
  readonly draft: Draft;
  readonly samples: Samples;
  /** It was judged by its count, whatever its time. */
  readonly isAboutStructure: boolean;
}

/** Time behind other requests may stay after the fix. */
function ownGainOf({ draft: { gain, cost }, samples: { behind } }: Found): number | undefined {
  return gain && gain * Math.max(1 - (behind / cost || 0), 1 - MOSTLY_BEHIND);
}

/** So may half of the time in a crowded event loop. */
export function gainOf(found: Found): number | undefined {
  const gain = ownGainOf(found);
  return gain && found.samples.filling?.by === 'loop' ? gain / 2 : gain;
}

export const isStrong = (found: Found): boolean =>
  RULES[found.kind].isStrong?.({ ...found.draft, gain: ownGainOf(found) }, found.unit) ?? true;

/** Whether the two may be about the same time. */
function overlap(a: Subject, b: Subject): boolean {
  if (!isAtOrBelow(a.node, b.node) && !isAtOrBelow(b.node, a.node)) return false;
  // A mapper may have another name for a call than its driver has.
  const outer = a.node.level < b.node.level ? a.node : b.node;
  if (a.node !== b.node && callDetailsOf(outer).length === 1) return true;
  const areTwoCalls = a.key && b.key && (a.node === b.node || (isStatement(a) && isStatement(b)));
  return !areTwoCalls || accessOf(a.key) === accessOf(b.key) || a.key.endsWith('…') || b.key.endsWith('…');
}

function isReplacedBy({ kind, draft }: Found, other: Found): boolean {
  const { node, key, cost, view, isOwnTime, others = [] } = other.draft;
  // A call that slow requests gave up on is their tail, however long it goes on after them.
  if (kind === 'background')
    return other.kind === 'tail' && view === 'trace' && node === draft.node && key === draft.key;
  if (!RULES[other.kind].replaces?.includes(kind) || cost < draft.cost / 2 || !isStrong(other)) return false;
  // Which requests are slow is worth knowing beside why they are.
  if (draft.attribute) return other.kind === 'segment';
  if (other.kind === 'segment') return true;
  // A span's own time is no part of the calls below it.
  if (isOwnTime || other.kind === 'blocking') return isAtOrBelow(node, draft.node);
  return (others.length > 0 ? others : [other.draft]).some((subject) => overlap(subject, draft));
}

/**
 * Of one unit's drafts, those that no other tells better. One whose time was mostly spent behind other requests goes too,
 * since the fault is theirs, and their own finding says so.
 */
export function withoutEchoes(all: readonly Found[]): Found[] {
  const own = all
    .filter(({ kind, draft }) => !(RULES[kind].blamesCaller && lentTimeOf(draft.node, draft.key) > draft.cost / 3))
    .filter(({ kind, draft }) => !(RULES[kind].blamesServer && areCrowded(draft.others ?? [draft])))
    .filter(({ kind, draft, samples }) => !RULES[kind].blamesTime || samples.behind < MOSTLY_BEHIND * draft.cost);
  return own.filter((found) => !own.some((other) => isReplacedBy(found, other)));
}

const worthOf = (found: Found): number => found.draft.worth ?? gainOf(found) ?? 0;

function victimFirst(units: Found[]): Found[] {
  const victim = units.find((found) => !found.draft.isOfHolder && isStrong(found));
  return victim && units[0].draft.isOfHolder ? [victim, ...units.filter((found) => found !== victim)] : units;
}

/** Each cause with its units. Both come in order of what a fix would gain over all requests. */
export function byCause(all: readonly Found[]): Found[][] {
  const sorted = all.toSorted((a, b) => worthOf(b) - worthOf(a));
  return groupBy(sorted, (found) => (found.draft.cause === undefined ? found : `${found.kind} ${found.draft.cause}`))
    .filter((units) => units.some(isStrong))
    .map(victimFirst)
    .sort((a, b) => sumOf(b, worthOf) - sumOf(a, worthOf));
}
