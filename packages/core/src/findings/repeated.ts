import { CUT } from '../details/sql-values.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { formatDuration } from '../quantity.ts';
import type { Draft } from './finding.ts';
import { type Call, type Route, withoutIndexes } from './route.ts';
import { nameOfCall, nameOfSpan, partOf, times } from './wording.ts';

export const MANY_CALLS = 5;
/** Of the route's time: what the calls take together, and what the route waits for them. */
const LEAST_TOTAL = 0.1;
const LEAST_WAITED = 0.02;
export const TRANSACTION = /^(?:begin|start transaction|commit|rollback|savepoint|release)$/i;
/** Redis commands that are sent at once share a round trip, in a pipeline or not. */
const REDIS_COMMAND =
  /^(?:pipeline|multi|[hm]?get|hmget|hgetall|h?set(?:ex)?|del|exists|expire|ttl|h?incr(?:by)?|[lr]push|[sz]add|smembers|sismember|zscore)$/i;

/** A cut statement, or a host with no path, may stand for calls that have nothing in common. */
function isOneCall({ detail }: Call): boolean {
  if (!detail || detail.errors > detail.calls / 2) return false;
  const { kind, value } = detail;
  return kind === 'target' ? value.includes('/') : !value.endsWith(CUT) && !TRANSACTION.test(value);
}

/** One statement or target is called many times per request, also under names that differ only by an index. */
export function repeated(route: Route): Draft[] {
  const keyOf = ({ node, detail }: Call): string => `${withoutIndexes(node)}${detail?.key}`;
  return groupBy(route.calls.filter(isOneCall), keyOf).flatMap((group): Draft[] => {
    const call = maxBy(group, ({ waited }) => waited) as Call;
    // Callers whose names differ by an index each have their own occasions, and the root's are shared.
    const byCaller = groupBy(group, ({ caller }) => caller);
    const occasions = sumOf(byCaller, (calls) => Math.max(...calls.map((each) => route.occasionsOf(each))));
    const count = sumOf(group, ({ calls }) => calls) / occasions;
    const total = sumOf(group, (each) => each.total);
    const cost = sumOf(group, ({ waited }) => waited);
    if (Math.round(count) < MANY_CALLS || total < LEAST_TOTAL * route.total || cost < LEAST_WAITED * route.total)
      return [];

    const isQuery = call.detail?.kind === 'statement';
    const isAtOnce = cost <= 0.5 * total;
    if (isAtOnce && isQuery && REDIS_COMMAND.test(call.detail?.value ?? '')) return [];
    const manner = cost >= 0.75 * total ? ', one after another' : isAtOnce ? ', several at once' : '';
    const per = call.caller === route.root ? 'request' : `call of ${nameOfSpan(route, call.caller)}`;
    const isPartly = call.caller === route.root && occasions < 0.9 * route.requests;
    const where = isPartly ? `in ${times(occasions)} of ${times(route.requests)} requests` : `per ${per}`;
    const time = isPartly ? `${formatDuration(cost / occasions)} in each of those` : partOf(route, cost);
    return [
      {
        kind: 'repeated',
        node: call.node,
        detail: call.detail?.value,
        cost,
        gain: cost * (1 - 1 / count),
        claim: `${isQuery ? 'runs' : 'calls'} ${nameOfCall(route, call)} ${times(count)} times ${where}${manner}: ${time}.`,
        advice: isQuery ? 'Do it in one query or batch.' : 'Ask for all of them in one call, or cache the answers.',
        view: 'trace',
      },
    ];
  });
}
