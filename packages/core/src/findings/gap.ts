import type { CallNode } from '../call-node.ts';
import type { KeptSpan } from '../kept-traces.ts';
import { maxBy, sumOf } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import { requestGroupsOf } from '../views/request-groups.ts';
import type { Draft } from './finding.ts';
import { childrenOf, isEntry, latencyOf, type Route, tasksOf, totalOf } from './route.ts';
import { nameOfSpan, partOf } from './wording.ts';

const LEAST_SHARE = 0.3;
const LEAST_NS = 10e6;
/** Of the mean gap: what a typical request has, if the gap is a rare one. */
const RARE_SHARE = 0.25;

type Place = 'before' | 'between' | 'after' | 'around' | 'transit';

const WORDING: Record<Place, readonly [where: string, advice: string]> = {
  before: [
    'before the first child of',
    'Look for a wait for a connection pool, a lock or the body of the request. --cpu tells work from waiting.',
  ],
  between: [
    'between the children of',
    'Look for a wait or for work between the calls. --cpu tells one from the other.',
  ],
  after: [
    'after the last child of',
    'Look for work on the results, such as hashing or serialising, unless the route streams or polls. --cpu tells that from waiting, or from a busy event loop.',
  ],
  around: ['within', 'Add spans inside it, or record with --cpu.'],
  transit: [
    'on the way to and from the server of',
    'Look at the network, at setting up connections, and at a queue before the server.',
  ],
};

const AROUND_TASK = 'Look at the wait for a free worker, and at the cost of passing the data.';

/** Much of a route's latency lies in a span that has children, and in none of them. */
export function gap(route: Route): Draft[] {
  return route.nodes.flatMap((node): Draft[] => {
    // Its critical time is more than its self time where it has a child that nothing waited for.
    const cost = Math.min(latencyOf(node).critical, node.wall?.self.sum ?? 0) - sumOf(tasksOf(node), totalOf);
    if (cost < Math.max(LEAST_SHARE * route.total, LEAST_NS * route.requests) || node.site.folded) return [];
    const children = childrenOf(node);
    // A call whose other side is traced only now and then takes its time there, and that is no gap.
    const childrenPerCall = sumOf(children, ({ laps }) => laps) / node.laps;
    if (!(childrenPerCall >= 0.8) || route.waitsForSharedCall(node, cost)) return [];
    const isRemote = children.some(isEntry);
    // Under a request, spans such as the connection's set-up say nothing of the wait for the answer.
    const isRequest = route.outgoing.has(node) && !children.some((child) => child.details);
    if (!isRemote && isRequest) return [];
    const [where, advice] = WORDING[isRemote && route.outgoing.has(node) ? 'transit' : placeOf(node, childrenPerCall)];
    const span = node === route.root ? 'the root' : nameOfSpan(route, node);
    const task = maxBy(tasksOf(node), totalOf);
    if (task) {
      // A kept trace lacks the spans of other threads, and so shows too long a gap.
      const claim = `spends ${partOf(route, cost)} in ${span}, apart from ${nameOfSpan(route, task)} in another thread.`;
      return [{ kind: 'gap', node, cost, gain: cost, claim, advice: AROUND_TASK, view: 'tree' }];
    }
    const claim = `spends ${partOf(route, cost)} in no span, ${where} ${span}.`;
    const amountIn = ({ critical }: KeptSpan): number => critical;
    const told = claim + rarityOf(route, node, cost);
    return [{ kind: 'gap', node, cost, gain: cost, claim: told, advice, view: 'trace', amountIn }];
  });
}

/** A mean hides that a few requests have all of the time, as those that sleep before a retry do. */
function rarityOf({ root, requests }: Route, node: CallNode, cost: number): string {
  const typical = requestGroupsOf(latencyOf(root).bands)?.typical;
  const usualNs = typical ? latencyOf(node).bands.sum(typical.from, typical.to).criticalNs / typical.calls : cost;
  if (usualNs * requests > RARE_SHARE * cost) return '';
  return ` Most of that is in unusual requests: a typical one spends ${formatDuration(usualNs)} there.`;
}

/** Where most of the self time lies. */
function placeOf(node: CallNode, childrenPerCall: number): Place {
  const { selfBefore, selfAfter } = latencyOf(node);
  const most = 0.6 * (node.wall?.self.sum ?? 0);
  if (selfBefore >= most) return 'before';
  if (selfAfter >= most) return 'after';
  return childrenPerCall >= 1.5 && selfBefore + selfAfter <= (most * 2) / 3 ? 'between' : 'around';
}
