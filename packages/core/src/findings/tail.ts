import { timeAfterRoot } from '../kept-traces.ts';
import { maxBy, sumOf } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import { type RequestGroup, requestGroupsOf } from '../views/request-groups.ts';
import type { Draft } from './finding.ts';
import { type Call, isAtOrBelow, latencyOf, type Route, tasksOf, totalOf } from './route.ts';
import { slowClusterOf } from './slow-cluster.ts';
import { frequency, nameOfCall, nameOfSpan, percent } from './wording.ts';

const LEAST_REQUESTS = 40;
const LEAST_SLOW_REQUESTS = 3;
/** How many times as long the slow requests take, and how much longer. */
const LEAST_RATIO = 3;
const LEAST_EXTRA_NS = 20e6;
/** Of the route's time: what the slow requests take beyond typical ones. */
const LEAST_SHARE = 0.05;
/** Of the extra time: what the named cause accounts for. */
const LEAST_EXPLAINED = 0.5;

const MOSTLY = 0.9;

const ADVICE = {
  rare: 'Find what sends requests that way, such as a cache miss or a retry.',
  slower: 'Find what those requests share: --by ATTRIBUTE splits them by tenant or input.',
  givenUp: 'A timeout, or a client that left, probably cut them short. Find why that call is sometimes slow.',
};

interface Figures {
  readonly calls: number;
  readonly ns: number;
}

/** A call, or the own time of a span, per typical and per slow request. */
interface Part extends Pick<Call, 'node' | 'detail'> {
  readonly typical: Figures;
  readonly slow: Figures;
}

const extraOf = ({ typical, slow }: Part): number => slow.ns - typical.ns;

/** The slowest requests do something that typical ones do not, or are a population of their own. */
export function tail(route: Route): Draft[] {
  const { bands } = latencyOf(route.root);
  const groups = route.requests >= LEAST_REQUESTS ? requestGroupsOf(bands) : undefined;
  if (!groups) return [];
  const { typical } = groups;
  const cluster = slowClusterOf(bands, groups);
  if (!cluster && !groups.areApart) return [];
  let slow = cluster ?? groups.slow;
  while (slow.calls < LEAST_SLOW_REQUESTS && slow.from - 1 > typical.to) {
    slow = { ...slow, from: slow.from - 1, calls: bands.sum(slow.from - 1).calls };
  }
  const meanOf = ({ from, to, calls }: RequestGroup): number =>
    sumOf(route.nodes, (node) => latencyOf(node).bands.sum(from, to).criticalNs) / calls;
  const [typicalNs, slowNs] = [meanOf(typical), meanOf(slow)];
  const extra = slowNs - typicalNs;
  const cost = extra * slow.calls;
  if (slow.calls < LEAST_SLOW_REQUESTS || slowNs < LEAST_RATIO * typicalNs || extra < LEAST_EXTRA_NS) return [];
  if (cost < LEAST_SHARE * route.total) return [];

  const parts = partsOf(route, typical, slow);
  const rare = parts.filter((part) => part.slow.calls >= 0.5 && part.typical.calls <= part.slow.calls / 10);
  const outermost = rare.filter(
    ({ node }) => !rare.some((above) => route.outgoing.has(above.node) && isAtOrBelow(node.parent, above.node)),
  );
  const explaining = parts.filter((part) => extraOf(part) >= LEAST_EXPLAINED * extra);
  const isRare = sumOf(outermost, extraOf) >= LEAST_EXPLAINED * extra;
  const cause = isRare
    ? maxBy(outermost, extraOf)
    : cluster && (explaining.findLast(({ detail }) => detail) ?? explaining.at(-1));
  if (!cause) return [];

  const givenUp = route.outgoing.has(cause.node)
    ? undefined
    : route.callGivenUpBy(cause.node, extraOf(cause) * slow.calls);
  const { node, detail } = givenUp ?? cause;
  const difference = givenUp
    ? `They end while ${nameOfCall(route, givenUp)} is still running.`
    : differenceOf(route, cause);
  return [
    {
      kind: 'tail',
      node,
      detail: detail?.value,
      cost,
      gain: cost,
      claim: `takes ${formatDuration(slowNs)} in its slowest ${percent(slow.calls / route.requests)}, against ${formatDuration(typicalNs)} in typical requests. ${difference}`,
      advice: ADVICE[givenUp ? 'givenUp' : isRare ? 'rare' : 'slower'],
      ...(givenUp ? { view: 'trace', amountIn: timeAfterRoot } : { view: 'tail', slowBands: [slow.from, slow.to] }),
    },
  ];
}

function partsOf(route: Route, typical: RequestGroup, slow: RequestGroup): Part[] {
  const own = route.nodes
    .filter((node) => !route.outgoing.has(node) && !node.site.folded)
    .map((node) => ({ node, detail: undefined, bands: latencyOf(node).bands }));
  return [...route.calls, ...own].map(({ node, detail, bands }) => {
    const figuresIn = ({ from, to, calls: requests }: RequestGroup): Figures => {
      const { calls, criticalNs } = bands.sum(from, to);
      return { calls: calls / requests, ns: criticalNs / requests };
    };
    return { node, detail, typical: figuresIn(typical), slow: figuresIn(slow) };
  });
}

function differenceOf(route: Route, cause: Part): string {
  const { typical, slow, node } = cause;
  const name = nameOfCall(route, cause);
  if (typical.calls === 0 && slow.calls < MOSTLY)
    return `They run ${name} ${frequency(slow.calls)} per request, and typical ones never do.`;
  if (typical.calls === 0) return `Only the slow ones run ${name}.`;
  if (slow.calls >= 2 * typical.calls) {
    const howOften = slow.calls < 1.5 ? '' : ` ${frequency(slow.calls)} per request`;
    if (typical.calls < 0.1) return `They run ${name}${howOften}, which typical requests hardly ever do.`;
    return `They run ${name} ${frequency(slow.calls)} per request, against ${frequency(typical.calls)}.`;
  }
  const task = maxBy(tasksOf(node), totalOf);
  if (task)
    return `In them, ${name} takes ${formatDuration(slow.ns)} with its wait for ${nameOfSpan(route, task)} in another thread, against ${formatDuration(typical.ns)}.`;
  const subject = route.outgoing.has(node) ? name : node === route.root ? 'time in no span' : `the own time of ${name}`;
  return `In them, ${subject} takes ${formatDuration(slow.ns)}, against ${formatDuration(typical.ns)}.`;
}
