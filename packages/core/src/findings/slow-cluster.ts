import type { Bands } from '../latency.ts';
import type { RequestGroup, RequestGroups } from '../views/request-groups.ts';

/** How seldom a smooth distribution may show a dip as deep as the one that is found. */
const CHANCE = 1e-4;
/** The bands of a hump that are looked at. Its rest lies above them, and belongs to it too. */
const WIDEST_HUMP = 8;

/**
 * The slow requests, if they are a population of their own: a second hump of the histogram, behind a dip. Undefined
 * for a spread that is only wide.
 *
 * Above its typical bands, a smooth distribution has no more calls in a band than in the one before. So a stretch of
 * bands can have no more than its share of the calls that it and a stretch before it have together.
 */
export function slowClusterOf(bands: Bands, { typical, slow }: RequestGroups): RequestGroup | undefined {
  const callsIn = (from: number, to: number): number => bands.sum(from, to).calls;
  let best = { chance: CHANCE, from: 0 };
  for (let dip = typical.to + 1; dip < slow.to - 1; dip++) {
    for (let from = dip + 2; from <= slow.to; from++) {
      const inDip = callsIn(dip, from - 1);
      for (let to = from; to <= Math.min(slow.to, from + WIDEST_HUMP - 1); to++) {
        const chance = chanceOfAtLeast(callsIn(from, to), inDip, (to - from + 1) / (to - dip + 1));
        if (chance < best.chance) best = { chance, from };
      }
    }
  }
  if (best.chance === CHANCE) return undefined;
  // The hump begins at the bottom of the dip.
  let { from } = best;
  while (
    from - 1 > typical.to &&
    callsIn(from - 1, from - 1) > 0 &&
    callsIn(from - 2, from - 2) < callsIn(from - 1, from - 1)
  )
    from--;
  return { from, to: slow.to, calls: callsIn(from, slow.to) };
}

/** Chernoff's upper bound on the chance of so many hits against so many misses, where each has this chance to hit. */
function chanceOfAtLeast(hits: number, misses: number, chance: number): number {
  const tries = hits + misses;
  if (hits <= tries * chance) return 1;
  const surprise = (count: number, expected: number): number => (count === 0 ? 0 : count * Math.log(count / expected));
  return Math.exp(-surprise(hits, tries * chance) - surprise(misses, tries * (1 - chance)));
}
