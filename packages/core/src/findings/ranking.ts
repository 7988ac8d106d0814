import { maxBy } from '../lists.ts';
import type { Draft, FindingKind } from './finding.ts';
import { isAtOrBelow } from './route.ts';

/** For each kind, those that say more of the same time. */
const BETTER_TOLD_BY: Partial<Record<FindingKind, readonly FindingKind[]>> = {
  bottleneck: ['repeated', 'series', 'tail', 'segment', 'gap', 'blocking'],
  tail: ['segment'],
  gap: ['tail', 'segment', 'blocking'],
};
/** Each earlier finding of its route, and each of its kind, makes a finding count this much. */
const CROWDING = 0.5;
/** Past this place nobody reads, and the order is that of the gains. */
const SPREAD_PLACES = 50;

/** Of one route's findings, those that no other tells better. */
export function withoutEchoes(drafts: readonly Draft[]): Draft[] {
  const isRelated = (a: Draft, b: Draft): boolean =>
    b.kind === 'blocking'
      ? a.node === b.node
      : b.kind === 'segment' || isAtOrBelow(b.node, a.node) || (b.kind !== 'gap' && isAtOrBelow(a.node, b.node));
  const echoes = (draft: Draft, other: Draft): boolean =>
    BETTER_TOLD_BY[draft.kind]?.includes(other.kind) === true &&
    other.cost >= draft.cost / 2 &&
    isRelated(draft, other);
  // A call that slow requests gave up on is their tail, however long it goes on after them.
  const isGivenUp = ({ kind, node, detail }: Draft, other: Draft): boolean =>
    kind === 'background' &&
    other.kind === 'tail' &&
    other.view === 'trace' &&
    other.node === node &&
    other.detail === detail;
  return drafts.filter((draft) => !drafts.some((other) => echoes(draft, other) || isGivenUp(draft, other)));
}

/** The most to gain first, but so that no route and no kind fills the top. */
export function ranked<T extends { readonly route: string; readonly draft: Draft }>(items: readonly T[]): T[] {
  const waiting = items.toSorted((a, b) => b.draft.gain - a.draft.gain);
  const placed: T[] = [];
  const routes = new Map<string, number>();
  const kinds = new Map<FindingKind, number>();
  const scoreOf = ({ route, draft }: T): number =>
    draft.gain * CROWDING ** (((routes.get(route) ?? 0) + (kinds.get(draft.kind) ?? 0)) ** 2);
  while (waiting.length > 0 && placed.length < SPREAD_PLACES) {
    const [next] = waiting.splice(waiting.indexOf(maxBy(waiting, scoreOf) as T), 1);
    routes.set(next.route, (routes.get(next.route) ?? 0) + 1);
    kinds.set(next.draft.kind, (kinds.get(next.draft.kind) ?? 0) + 1);
    placed.push(next);
  }
  return placed.concat(waiting);
}
