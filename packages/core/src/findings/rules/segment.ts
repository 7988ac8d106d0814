import type { CallNode } from '../../call-node.ts';
import { OTHER_LABEL } from '../../call-tree.ts';
import { Bands } from '../../latency.ts';
import { sumOf } from '../../lists.ts';
import { formatCount, formatDuration } from '../../quantity.ts';
import type { Statistics } from '../../statistics.ts';
import { latencyOf, totalOf } from '../nodes.ts';
import type { Draft, Rule } from '../rule.ts';
import { statisticsOfBands } from '../slow-groups.ts';

const LEAST_REQUESTS = 5;
const LEAST_OTHER_REQUESTS = 10;
const LEAST_RATIO = 2;
const LEAST_EXTRA_NS = 5e6;
/** Standard errors. It is high, since every value of every route is tried. */
const LEAST_SCORE = 4;
/** What rounding to a band adds. Without it, two steady values would differ with certainty. */
const BAND_VARIANCE = 1 / 12;

interface Segment extends Draft {
  readonly ownNs: number;
  readonly restNs: number;
  readonly restRequests: number;
}

/**
 * One value of the `by` attribute is much slower than the others of its route. It goes by the bands, which are the
 * logarithms of the durations, so that one slow request does not accuse its value.
 */
export const segment: Rule<Segment> = {
  title: 'Slow segment',
  replaces: ['bottleneck', 'tail', 'gap'],
  blamesTime: true,
  find: ({ segments: roots }) =>
    roots.flatMap((node) => {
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
      const concerned = { requests: own.count, total: totalOf(node) };
      return { node, cost, gain: cost, concerned, ownNs, restNs, restRequests: rest.count, view: 'critical' as const };
    }),
  tell: ({ node, ownNs, restNs, restRequests }) => ({
    claim: `takes ${formatDuration(ownNs)} over ${formatCount(node.laps)} requests, against ${formatDuration(restNs)} for the route's other ${formatCount(restRequests)}.`,
    terms: [
      [`Mean of these ${formatCount(node.laps)}`, formatDuration(ownNs)],
      [`Mean of the other ${formatCount(restRequests)}`, formatDuration(restNs)],
    ],
    advice: `Look at what sets this ${node.site.by?.attribute} apart, such as the size of its data.`,
  }),
};

function bandStatistics(roots: readonly CallNode[]): Statistics {
  const bands = new Bands();
  for (const root of roots) bands.merge(latencyOf(root).bands);
  return statisticsOfBands(bands);
}
