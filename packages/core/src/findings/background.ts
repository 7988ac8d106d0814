import type { CallNode } from '../call-node.ts';
import { PRODUCER } from '../engine/flags.ts';
import { type KeptTrace, timeAfterRoot } from '../kept-traces.ts';
import { maxBy } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { childrenOf, hasKind, isAtOrBelow, isEntry, latencyOf, type Route, totalOf } from './route.ts';
import { frequency, nameOfCall, times } from './wording.ts';

const LEAST_NS = 10e6;
/** Of the route's own time. */
const LEAST_SHARE = 0.25;
/** Work that goes on in fewer of the requests is told by their number, and not by a mean over all. */
const MOSTLY = 0.8;
/** A request that ends sooner after the start of a call has not been waiting for it. */
const LEAST_WAIT_NS = 25e6;

const ADVICE = {
  unawaited:
    'No request waits for it, and an exit would cut it off. If that is not meant, await it or hand it to a queue.',
  later:
    'A timer or a listener that a request has set up counts as that request for as long as it runs. If it is no such thing, await it or hand it to a queue.',
  givenUp:
    'The request did nothing else that is traced, so a timeout, or a client that left, may have cut it short. If so, make that call faster. If not, await it or hand it to a queue.',
};

/** Whether the path's spans all started after their roots had ended, and so long after that no kept trace has one. */
function beginsLater({ root }: Route, node: CallNode): boolean {
  const hasOne = ({ spans }: KeptTrace): boolean =>
    spans.some((span) => span.label === node.label && timeAfterRoot(span, spans[0]) > 0);
  return latencyOf(node).afterRoot >= totalOf(node) && root.kept?.list().some(hasOne) === false;
}

function claimOf(route: Route, node: CallNode, name: string): string {
  const { requests, total } = route;
  const { afterRoot, backgroundCalls } = latencyOf(node);
  if (beginsLater(route, node)) {
    return `starts ${name} ${frequency(node.laps)} after its response, for ${formatDuration(afterRoot)} in all.`;
  }
  if (backgroundCalls > 0 && backgroundCalls < MOSTLY * requests) {
    return `ends before ${name} does ${frequency(backgroundCalls)} in ${times(requests)} requests, and that then goes on for ${formatDuration(afterRoot / backgroundCalls)} more.`;
  }
  return `ends after ${formatDuration(total / requests)}, and ${name} goes on for ${formatDuration(afterRoot / requests)} more per request.`;
}

/** Work goes on after the response. A queue's messages and a redirect's next request are meant to, and are left out. */
export function background(route: Route): Draft[] {
  const least = Math.max(LEAST_NS * route.requests, LEAST_SHARE * route.total);
  const outermost = (node: CallNode): CallNode[] => {
    if (isEntry(node) || hasKind(node, PRODUCER) || node.site.folded) return [];
    return latencyOf(node).afterRoot >= least ? [node] : childrenOf(node).flatMap(outermost);
  };
  const late = childrenOf(route.root).flatMap(outermost);
  const longest = maxBy(late, (node) => latencyOf(node).afterRoot);
  if (!longest) return [];
  const cost = latencyOf(longest).afterRoot;
  const inside = route.calls.filter(({ node }) => isAtOrBelow(node, longest) && latencyOf(node).afterRoot >= cost / 2);
  const subject = maxBy(inside, ({ total, waited }) => total - waited) ?? { node: longest, detail: undefined };
  const others =
    late.length > 1 ? ` So ${late.length === 2 ? 'does one other path' : `do ${late.length - 1} other paths`}.` : '';
  const lateCalls = latencyOf(longest).backgroundCalls;
  const leastWait = Math.max(LEAST_WAIT_NS * lateCalls, LEAST_SHARE * route.total);
  const isGivenUp = route.nodes.some((node) => route.callGivenUpBy(node, 2 * leastWait)?.node === subject.node);
  return [
    {
      kind: 'background',
      node: subject.node,
      detail: subject.detail?.value,
      cost,
      // Where no request waits for it, a fix gains only what the others lose to its load.
      gain: isGivenUp && latencyOf(subject.node).critical > 0 ? cost : cost / 10,
      claim: claimOf(route, longest, nameOfCall(route, subject)) + others,
      advice: ADVICE[isGivenUp ? 'givenUp' : beginsLater(route, longest) ? 'later' : 'unawaited'],
      view: 'trace',
      amountIn: timeAfterRoot,
    },
  ];
}
