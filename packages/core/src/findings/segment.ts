import type { CallNode } from '../call-node.ts';
import { OTHER_LABEL } from '../call-tree.ts';
import { Bands } from '../latency.ts';
import { sumOf } from '../lists.ts';
import { formatCount, formatDuration } from '../quantity.ts';
import { Statistics } from '../statistics.ts';
import type { Draft } from './finding.ts';
import { latencyOf, totalOf } from './route.ts';

const LEAST_REQUESTS = 5;
const LEAST_OTHER_REQUESTS = 10;
const LEAST_RATIO = 2;
const LEAST_EXTRA_NS = 5e6;
/** Standard errors. It is high, since every value of every route is tried. */
const LEAST_SCORE = 4;
/** What rounding to a band adds. Without it, two steady values would differ with certainty. */
const BAND_VARIANCE = 1 / 12;

/**
 * One value of the `by` attribute is much slower than the others of its route. It goes by the bands, which are the
 * logarithms of the durations, so that one slow request does not accuse its value.
 */
export function segment(roots: readonly CallNode[], by: string): Draft[] {
  return roots.flatMap((node): Draft[] => {
    const value = node.site.by?.value;
    const others = roots.filter((root) => root !== node);
    const [own, rest] = [bandStatistics([node]), bandStatistics(others)];
    if (value === undefined || value === OTHER_LABEL) return [];
    if (own.count < LEAST_REQUESTS || rest.count < LEAST_OTHER_REQUESTS) return [];
    const variance = (own.m2 + rest.m2) / (own.count + rest.count - 2) + BAND_VARIANCE;
    const distance = own.mean - rest.mean;
    const score = distance / Math.sqrt(variance / own.count + variance / rest.count);
    const [ownNs, restNs] = [totalOf(node) / own.count, sumOf(others, totalOf) / rest.count];
    const ratio = Math.min(2 ** (distance / 2), ownNs / restNs);
    if (score < LEAST_SCORE || ratio < LEAST_RATIO || ownNs - restNs < LEAST_EXTRA_NS) return [];
    const cost = (ownNs - restNs) * own.count;
    return [
      {
        kind: 'segment',
        node,
        cost,
        gain: cost,
        claim: `takes ${formatDuration(ownNs)} over ${formatCount(own.count)} requests, against ${formatDuration(restNs)} for the route's other ${formatCount(rest.count)}.`,
        advice: `Look at what sets this ${by} apart, such as the size of its data.`,
        view: 'critical',
      },
    ];
  });
}

function bandStatistics(roots: readonly CallNode[]): Statistics {
  const bands = new Bands();
  for (const root of roots) bands.merge(latencyOf(root).bands);
  const statistics = new Statistics();
  for (let band = bands.first; band < bands.end; band++) {
    const count = bands.sum(band, band).calls;
    if (count > 0) statistics.merge({ count, sum: count * band, min: band, max: band, m2: 0 });
  }
  return statistics;
}
