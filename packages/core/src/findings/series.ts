import type { CallNode } from '../call-node.ts';
import { groupBy, sumOf } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { MANY_CALLS, TRANSACTION } from './repeated.ts';
import { type Call, CONNECTING, isAtOrBelow, type Route } from './route.ts';
import { listed, nameOfCall, partOf } from './wording.ts';

const LEAST_CALLS = 3;
/** Of the route's time: what each of three calls must take, and what a further one must to be counted. */
const LARGE_SHARE = 0.1;
const SMALL_SHARE = 0.02;
const LEAST_SAVING_NS = 5e6;
/** A call counts if nearly every request makes it, so that they meet, and nearly all of its time is waited for. */
const NEARLY_ALL = 0.8;

/** Three or more different calls run one after another. */
export function series(route: Route): Draft[] {
  return groupBy(route.calls, ({ caller }) => caller).flatMap((calls): Draft[] => {
    const [{ caller }] = calls;
    // A transaction's statements share a connection, and so cannot overlap.
    const hasTransaction = calls.some(({ detail }) => TRANSACTION.test(detail?.value ?? ''));
    const isInSeries = (call: Call): boolean => {
      const occasions = Math.min(route.occasionsOf(call), call.calls);
      const isFree = call.detail ? !hasTransaction || call.detail.kind === 'target' : !CONNECTING.test(call.node.label);
      const isSteady = occasions >= NEARLY_ALL * caller.laps && Math.round(call.calls / occasions) < MANY_CALLS;
      return isFree && isSteady && call.waited >= Math.max(NEARLY_ALL * call.total, SMALL_SHARE * route.total);
    };
    const members = calls.filter(isInSeries).sort((a, b) => b.waited - a.waited);
    const large = members.filter(({ waited }) => waited >= LARGE_SHARE * route.total);
    if (new Set(large.map(({ detail, node }) => detail?.key ?? node.label)).size < LEAST_CALLS) return [];
    const waited = sumOf(members, (call) => call.waited);
    const cost = waited - members[0].waited;
    if (cost < LEAST_SAVING_NS * route.requests) return [];

    const names = members.slice(0, LEAST_CALLS).map((call) => nameOfCall(route, call));
    if (members.length > LEAST_CALLS) names.push(`${members.length - LEAST_CALLS} more`);
    return [
      {
        kind: 'series',
        node: commonAncestorOf(members),
        cost,
        gain: cost,
        claim: `makes ${members.length} different calls one after another: ${partOf(route, waited)}.`,
        advice: `If ${listed(names)} are independent, overlapping them could save ${formatDuration(cost / route.requests)} per request.`,
        view: 'trace',
      },
    ];
  });
}

function commonAncestorOf(calls: readonly Call[]): CallNode {
  let ancestor = calls[0].node.parent as CallNode;
  while (!calls.every(({ node }) => isAtOrBelow(node.parent, ancestor))) ancestor = ancestor.parent as CallNode;
  return ancestor;
}
