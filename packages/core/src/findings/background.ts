import type { CallNode } from '../call-node.ts';
import { PRODUCER } from '../engine/flags.ts';
import { maxBy } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { childrenOf, hasKind, isAtOrBelow, isEntry, latencyOf, type Route } from './route.ts';
import { nameOfCall } from './wording.ts';

const LEAST_NS = 10e6;
/** Of the route's own time. */
const LEAST_SHARE = 0.25;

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
  return [
    {
      kind: 'background',
      node: subject.node,
      detail: subject.detail?.value,
      cost,
      // No request waits for it, so a fix gains only what the others lose to its load.
      gain: cost / 10,
      claim: `ends after ${formatDuration(route.total / route.requests)}, and ${nameOfCall(route, subject)} goes on for ${formatDuration(cost / route.requests)} more per request.${others}`,
      advice:
        'No request waits for it, and an exit would cut it off. If that is not meant, await it or hand it to a queue.',
      view: 'trace',
    },
  ];
}
