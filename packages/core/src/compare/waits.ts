import { sumOf } from '../lists.ts';
import type { Wait } from './comparison.ts';
import { addedBy, type Judged, subtreeOf } from './judge.ts';

const MAX_WAITS = 3;
/** A path is named if it has this much of the change. */
const LEAST_SHARE = 0.15;

/**
 * Where a rise in a root's total lies, or with a `sign` of -1 a fall. Critical times add up to that total, so their changes
 * add up to its change. Self times do not: calls that stop overlapping take no longer than before. Empty if a run has no
 * critical time.
 */
export function waitsOf(root: Judged, sign: number): Wait[] {
  const waits = subtreeOf(root).map((judged) => {
    const [base, head] = judged.criticalNs();
    return { path: judged.path, base, head, isOverlap: !(addedBy(judged) / (head - base) > 0.5) };
  });
  const sizeOf = ({ base, head }: Wait): number => sign * (head - base);
  const whole = sumOf(waits, sizeOf);
  return waits
    .filter((wait) => whole > 0 && sizeOf(wait) >= LEAST_SHARE * whole)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, MAX_WAITS);
}
