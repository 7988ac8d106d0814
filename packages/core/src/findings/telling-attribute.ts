import type { CallNode } from '../call-node.ts';
import type { Detail } from '../details/table.ts';
import { TRAIT } from '../figures/traits.ts';
import type { Bands } from '../latency.ts';
import { maxBy, sumOf } from '../lists.ts';
import { latencyOf } from './nodes.ts';
import { meanBandOf, type Split, statisticsOfBands } from './slow-groups.ts';

/** How seldom the slow requests may gather in so few buckets by chance. It is low, since every attribute is tried. */
const CHANCE = 1e-3;
/** Of the slow requests: how many those buckets must hold. */
const COVERED = 0.8;
/** Standard errors. */
const LEAST_SCORE = 4;

/** The logarithm of the chance that the slow requests share an attribute's values as they do. */
function chanceOf({ bands: buckets }: Detail, all: Bands, { slow }: Split): number {
  const requests = all.sum().calls;
  const fastBand = meanBandOf(all, all.first, slow.from - 1);
  const distance = meanBandOf(all, slow.from, slow.to) - fastBand;
  const present = Array.from({ length: buckets.end }, (_, bucket) => buckets.sum(bucket, bucket));
  const sumOfBands = requests * meanBandOf(all, all.first, slow.to);
  const absent = { calls: requests - buckets.sum().calls, criticalNs: sumOfBands - buckets.sum().criticalNs };
  // A bucket has only the sum of its requests' bands, from which follows how many of them were slow.
  const groups = [...present, absent]
    .filter(({ calls }) => calls > 0)
    .map(({ calls, criticalNs }) => ({
      calls,
      sumOfBands: criticalNs,
      hits: Math.min(calls, (criticalNs - calls * fastBand) / distance),
    }))
    .sort((a, b) => b.hits - a.hits);
  const taken: typeof groups = [];
  while (sumOf(taken, ({ hits }) => hits) < COVERED * slow.calls) {
    if (taken.length >= groups.length - 1) return 0;
    taken.push(groups[taken.length]);
  }
  const [calls, hits] = [
    sumOf(taken, (group) => group.calls),
    Math.min(
      slow.calls,
      sumOf(taken, (group) => group.hits),
    ),
  ];
  // In a wide spread, the hits that are worked out so are mostly noise. So the mean band must stand out too.
  const excess = sumOf(taken, (group) => group.sumOfBands) - (calls * sumOfBands) / requests;
  const { variance } = statisticsOfBands(all);
  if (excess < LEAST_SCORE * Math.sqrt(variance * calls * (1 - calls / requests))) return 0;
  let chance = sumOf(taken, (group) => Math.log(groups.length / (1 + taken.indexOf(group))));
  for (let i = 0; i < Math.round(hits); i++) chance += Math.log((calls - i) / (requests - i));
  for (let i = Math.round(hits); i < slow.calls; i++) chance += Math.log(slow.calls / (slow.calls - i));
  return chance;
}

/** The key of the attribute that tells a root's slow requests from the others, if one does. */
export function tellingAttributeOf(root: CallNode, split: Split): string | undefined {
  const { bands } = latencyOf(root);
  const telling = (root.traits?.list() ?? [])
    .filter(({ key, isOther }) => key[0] === TRAIT && !isOther)
    .map((trait) => ({ key: trait.key.slice(1), chance: chanceOf(trait, bands, split) }))
    .filter(({ chance }) => chance < Math.log(CHANCE));
  // Of a header and the attribute that the application made from it, the shorter name is the application's.
  const best = Math.min(...telling.map(({ chance }) => chance));
  return maxBy(
    telling.filter(({ chance }) => chance <= 0.7 * best),
    ({ key }) => -key.length,
  )?.key;
}
