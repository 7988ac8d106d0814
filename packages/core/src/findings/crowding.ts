// The time of calls that only waited for a crowded event loop. No change to the calls, or to their pool, would save it.
import type { CallTree } from '../call-tree.ts';
import { groupBy, sumOf } from '../lists.ts';
import type { Subject } from './calls.ts';
import { callDetailsOf, totalOf } from './nodes.ts';

/** Its share of the time of all calls. */
export function crowdedShareOf({ nodes }: CallTree): number {
  const calls = nodes.filter((node) => !node.children && node.details && callDetailsOf(node).length > 0);
  return sumOf(calls, ({ crowded }) => crowded) / sumOf(calls, totalOf) || 0;
}

const timeOf = ({ node, key }: Subject): number =>
  callDetailsOf(node).find((detail) => detail.key === key)?.total ?? totalOf(node);

/** Whether it is half of these calls' time. It is known only by path, so the path's other calls are given it first. */
export function areCrowded(calls: readonly Subject[]): boolean {
  const least = sumOf(
    groupBy(calls, ({ node }) => node),
    (same) => Math.max(0, same[0].node.crowded - totalOf(same[0].node) + sumOf(same, timeOf)),
  );
  return least >= sumOf(calls, timeOf) / 2;
}
