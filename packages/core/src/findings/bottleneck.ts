import type { CallNode } from '../call-node.ts';
import { maxBy } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { type Call, CONNECTING, FEW_REQUESTS, isAtOrBelow, isEntry, latencyOf, type Route, totalOf } from './route.ts';
import { nameOfCall, partOf, times } from './wording.ts';

const LEAST_SHARE = 0.5;
const LEAST_NS = 10e6;
/** In a few requests, a short call may be the longest by chance. */
const LEAST_NS_OF_FEW = 50e6;
/** With a call beside it that takes this much of its time, making it faster gains next to nothing. */
const CLOSE_RIVAL = 0.75;

/** Redis commands that are meant to block until there is a message. */
const WAITS_FOR_WORK = /^(?:b[lrz]m?pop\w*|blmove|xread(?:group)?)$/i;

type Subject = Pick<Call, 'node' | 'detail' | 'calls' | 'total' | 'waited'>;

/** One call, or one span with none inside it, accounts for most of a route's latency. */
export function bottleneck(route: Route): Draft[] {
  const leastNs = route.requests < FEW_REQUESTS ? LEAST_NS_OF_FEW : LEAST_NS;
  const isMost = (ns: number): boolean => ns >= Math.max(LEAST_SHARE * route.total, leastNs * route.requests);
  // Of a call and those inside it, the innermost says the most, unless it only lacks a detail.
  const most = route.calls.filter(({ waited }) => isMost(waited));
  if (most.some(({ detail }) => detail?.kind === 'statement' && WAITS_FOR_WORK.test(detail.value))) return [];
  const subject = most.findLast(({ detail }) => detail) ?? most.at(-1) ?? ownWork(route, isMost);
  if (!subject || !(subject.detail || hasOtherWork(route, subject.node))) return [];

  const meanOf = ({ total, calls }: Subject): number => total / calls;
  const beside = route.calls.filter(
    (call) =>
      call !== subject &&
      call.waited < call.total / 2 &&
      route.occasionsOf(call) >= route.requests / 2 &&
      latencyOf(call.node).backgroundCalls < call.node.laps / 2 &&
      (call.node === subject.node || !(isAtOrBelow(call.node, subject.node) || isAtOrBelow(subject.node, call.node))),
  );
  const rival = maxBy(beside, meanOf);
  const floor = rival ? meanOf(rival) / meanOf(subject) : 0;
  if (floor >= CLOSE_RIVAL) return [];

  const larger = maxBy(beside, ({ total }) => total);
  const count = subject.calls / route.requests;
  const isDecoy = larger && larger.total > subject.total && larger.waited < larger.total / 10;
  const decoy = isDecoy ? `${nameOfCall(route, larger)} takes more time in all, and does not hold it up. ` : '';
  const limit = rival && floor > 0.2 ? ` Below ${formatDuration(meanOf(rival))}, another call decides.` : '';
  return [
    {
      kind: 'bottleneck',
      node: subject.node,
      detail: subject.detail?.value,
      cost: subject.waited,
      // Unlike a wait or a repeat, the work itself cannot be done away with.
      gain: subject.waited * Math.min(1 - floor, 0.5),
      claim: `waits for ${count >= 1.5 ? `${times(count)} calls of ` : ''}${nameOfCall(route, subject)}: ${partOf(route, subject.waited)}.`,
      advice: decoy + cureFor(route, subject) + limit,
      view: 'critical',
    },
  ];
}

function cureFor(route: Route, { node, detail }: Subject): string {
  if (detail?.kind === 'statement') return "Look at the query's plan and at the store's load, or cache the result.";
  if (!detail && CONNECTING.test(node.label)) return "Look at the pool's size, and at whether connections are kept.";
  if (route.outgoing.has(node)) return 'Make that call faster, or cache its answer.';
  return 'It has no span inside it: add some, or record with --cpu.';
}

function ownWork(route: Route, isMost: (ns: number) => boolean): Subject | undefined {
  const node = route.nodes.find((each) => !each.children && isMost(latencyOf(each).critical));
  if (!node || node.site.folded || route.outgoing.has(node) || isEntry(node)) return undefined;
  if (route.waitsForSharedCall(node, latencyOf(node).critical)) return undefined;
  return { node, detail: undefined, calls: node.laps, total: totalOf(node), waited: latencyOf(node).critical };
}

/** To say that a route spends its time in its only handler is to say nothing. */
function hasOtherWork(route: Route, subject: CallNode): boolean {
  const counts = (node: CallNode): boolean => route.outgoing.has(node) || totalOf(node) >= route.total / 50;
  return route.nodes.some((node) => counts(node) && !isAtOrBelow(node, subject) && !isAtOrBelow(subject, node));
}
