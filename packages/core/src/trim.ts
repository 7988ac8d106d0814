import type { CallNode } from './call-node.ts';

/** A path whose time is that of this many average calls counts by its time. Less would be noise. */
const SLOW_CALLS = 8;
/** Folding one of so few siblings only puts an `(other)` in its place, so they stay or go with their parent. */
const SMALL_FAMILY = 8;

/**
 * By index, the `count` nodes that a full tree can best do without. Whatever lies below one of them is among them.
 *
 * A path's use is its calls, or its time in average calls, so a rare but slow one stays. Of equally used paths the
 * older stay. The `spared` newest are never chosen, since they have not had the time to be used.
 */
export function leastUsed(nodes: readonly CallNode[], count: number, spared: number): Uint8Array {
  let calls = 0;
  let totalNs = 0;
  for (const { wall } of nodes) {
    calls += wall?.total.count ?? 0;
    totalNs += wall?.total.sum ?? 0;
  }
  const uses = new Float64Array(nodes.length);
  const candidates: number[] = [];
  for (let i = nodes.length - 1, newer = 0; i > 0; i--) {
    const { site, wall, others, parent } = nodes[i];
    const byTime = ((wall?.total.sum ?? 0) * calls) / totalNs;
    uses[i] = Math.max(uses[i], wall?.total.count ?? 0, byTime >= SLOW_CALLS ? byTime : 0);
    for (const { total } of others?.values() ?? []) uses[i] = Math.max(uses[i], total.count);
    // A timeline promises the first calls, in order.
    if (site.call > 0 || (!site.folded && newer++ < spared)) uses[i] = Number.POSITIVE_INFINITY;
    if (parent) uses[parent.index] = Math.max(uses[parent.index], uses[i]);
    if (!site.folded && Number.isFinite(uses[i])) candidates.push(i);
  }
  for (const { index, parent } of nodes) {
    const isOfFew = parent?.children && parent.children.size <= SMALL_FAMILY && !parent.site.folded;
    if (isOfFew && Number.isFinite(uses[parent.index])) uses[index] = uses[parent.index];
  }
  const chosen = new Uint8Array(nodes.length);
  for (const i of candidates.sort((a, b) => uses[a] - uses[b]).slice(0, count)) chosen[i] = 1;
  for (const { index, parent } of nodes) if (parent && chosen[parent.index]) chosen[index] = 1;
  return chosen;
}
