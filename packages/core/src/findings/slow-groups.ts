// The ways in which a route's requests may fall into fast and slow ones. All go by the latency bands, which are the
// logarithms of the durations, so that one very slow request decides nothing.
import { Bands } from '../latency.ts';
import { maxBy } from '../lists.ts';
import { Statistics } from '../statistics.ts';
import { type RequestGroup, requestGroupsOf } from '../views/request-groups.ts';

/** How seldom a distribution with one hump may show a dip as deep as the one that is found. */
const CHANCE = 1e-4;
/** The bands of a hump that are looked at. */
const WIDEST_HUMP = 8;
const LEAST_REQUESTS = 3;

export interface Split {
  /** The middle half of the requests that are not slow. */
  readonly typical: RequestGroup;
  readonly slow: RequestGroup;
  /** The slow requests are a population of their own: a second hump of the histogram, behind a dip. */
  readonly isHump: boolean;
}

/** The most telling first: at a dip, where the two groups differ most, and at the p99. */
export function splitsOf(bands: Bands): Split[] {
  const upTo = [0];
  for (let band = bands.first; band < bands.end; band++) upTo.push(bands.sum(0, band).calls);
  const callsIn = (from: number, to: number): number => upTo[to + 1 - bands.first] - upTo[from - bands.first];
  const last = bands.end - 1;
  const starts = upTo.map((_, i) => bands.first + i).slice(1, -1);
  const possible = starts.filter(
    (from) => Math.min(callsIn(bands.first, from - 1), callsIn(from, last)) >= LEAST_REQUESTS,
  );
  const dip = dipOf(callsIn, bands.first, last);
  const widest = maxBy(possible, (from) => separationAt(bands, from));
  const p99 = possible.findLast((from) => from <= (requestGroupsOf(bands)?.slow.from ?? 0));
  return [...new Set([dip, widest, p99])].flatMap((from) => {
    if (from === undefined || !possible.includes(from)) return [];
    const { typical } = requestGroupsOf(new Bands(bands.first, bands.values.slice(0, 2 * (from - bands.first)))) ?? {};
    return typical ? { typical, slow: { from, to: last, calls: callsIn(from, last) }, isHump: from === dip } : [];
  });
}

/** Over the requests in the bands from `from` to `to`, of each one's band. */
export function statisticsOfBands(bands: Bands, from = bands.first, to = bands.end - 1): Statistics {
  const statistics = new Statistics();
  for (let band = from; band <= to; band++) {
    const count = bands.sum(band, band).calls;
    if (count > 0) statistics.merge({ count, sum: count * band, min: band, max: band, m2: 0 });
  }
  return statistics;
}

export const meanBandOf = (bands: Bands, from: number, to: number): number => statisticsOfBands(bands, from, to).mean;

/** The variance between the two groups, as in Otsu's method. */
function separationAt(bands: Bands, from: number): number {
  const distance = meanBandOf(bands, from, bands.end - 1) - meanBandOf(bands, bands.first, from - 1);
  return bands.sum(0, from - 1).calls * bands.sum(from).calls * distance ** 2;
}

/**
 * The first band of the second hump. With one hump, a stretch of bands has at least its share of the calls that it has
 * together with the stretch on one side of it or on the other.
 */
function dipOf(callsIn: (from: number, to: number) => number, first: number, last: number): number | undefined {
  let best = { chance: CHANCE, dip: 0, from: 0 };
  for (let dip = first + 1; dip < last - 1; dip++) {
    for (let from = dip + 2; from <= last; from++) {
      const inDip = callsIn(dip, from - 1);
      let [below, above] = [1, 1];
      for (let width = 1; width <= WIDEST_HUMP; width++) {
        const share = width / (width + from - dip);
        if (dip - width >= first) below = Math.min(below, chanceOfAtLeast(callsIn(dip - width, dip - 1), inDip, share));
        if (from + width <= last + 1)
          above = Math.min(above, chanceOfAtLeast(callsIn(from, from + width - 1), inDip, share));
      }
      if (Math.max(below, above) < best.chance) best = { chance: Math.max(below, above), dip, from };
    }
  }
  if (best.chance === CHANCE) return undefined;
  // The hump begins at the bottom of the dip.
  let { from } = best;
  while (from - 1 > best.dip && callsIn(from - 2, from - 2) < callsIn(from - 1, from - 1)) from--;
  return from;
}

/** Chernoff's upper bound on the chance of so many hits against so many misses, where each has this chance to hit. */
function chanceOfAtLeast(hits: number, misses: number, chance: number): number {
  const tries = hits + misses;
  if (hits <= tries * chance) return 1;
  const surprise = (count: number, expected: number): number => (count === 0 ? 0 : count * Math.log(count / expected));
  return Math.exp(-surprise(hits, tries * chance) - surprise(misses, tries * (1 - chance)));
}
