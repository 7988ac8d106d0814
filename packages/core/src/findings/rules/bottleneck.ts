import type { CallNode } from '../../call-node.ts';
import { DIFFERENT, MEANT } from '../../details/repeat-kinds.ts';
import { groupBy, maxBy, sumOf } from '../../lists.ts';
import { formatDuration } from '../../quantity.ts';
import { accessOf, type Call, type Sort, type Subject, saysWhat, sharedCauseOf, sortOf } from '../calls.ts';
import { CONNECTING, isAtOrBelow, isEntry, latencyOf, totalOf } from '../nodes.ts';
import { repeatsOf } from '../repeat-groups.ts';
import { removing, savedShareOf } from '../replay.ts';
import { type Draft, isOfOneRequest, isWorthFixing, type Rule } from '../rule.ts';
import { sourcesFor } from '../sources.ts';
import { hasDetailsBelow, type Unit } from '../unit.ts';
import { extentTerms, nameOfCall, partOf, roughly, times } from '../wording.ts';

type Part = Subject & Pick<Call, 'calls' | 'total' | 'waited' | 'bands'>;

interface Bottleneck extends Draft {
  readonly gain: number;
  readonly calls: number;
  /** A call beside it that takes more time in all, and does not hold the request up. */
  readonly decoy: Call | undefined;
}

const CURES: Readonly<Record<Sort, string>> = {
  query: "Look at that query's plan, for an index that it lacks, and at how many rows it returns.",
  change: 'Look at what that statement waits for: a lock, triggers, or the search for its rows.',
  command: 'Look at the size of its value, at the way to the server, and at slow commands that hold the server up.',
  fetch: 'Make that call faster, or cache its answer.',
  request: 'Make that call faster or, if the response does not need its answer, hand it to a queue.',
  other: 'Make that call faster.',
};

function draftOf(unit: Unit, parts: readonly Part[]): Bottleneck[] {
  const cost = sumOf(parts, ({ waited }) => waited);
  const byBand = parts.map(({ bands }) => bands);
  if (!isWorthFixing(unit, 'predicted', cost) || isOfOneRequest(unit, byBand, cost)) return [];
  const { node, key } = maxBy(parts, ({ waited }) => waited) as Part;
  const total = sumOf(parts, (part) => part.total);
  const fix = removing(parts);
  const gain = Math.min(cost, total * (savedShareOf(unit.examples, fix) ?? 1));
  if (!isWorthFixing(unit, 'predicted', gain)) return [];
  const isDecoy = (call: Call): boolean =>
    call.total > total && call.waited < call.total / 10 && latencyOf(call.node).backgroundCalls < call.node.laps / 2;
  const decoy = maxBy(unit.calls.filter(isDecoy), (call) => call.total);
  const [calls, sources] = [sumOf(parts, (part) => part.calls), sourcesFor({ node, key }, ...parts)];
  const cause = sharedCauseOf({ node, key });
  const isOwnTime = !unit.outgoing.has(node);
  return [{ node, key, cost, gain, fix, calls, decoy, cause, sources, others: parts, isOwnTime, view: 'critical' }];
}

/** Several calls that only look alike have no one cure, and the pages of a list are no fault. */
const isOneCall = (call: Call): boolean => repeatsOf(call, DIFFERENT, MEANT) < call.calls / 3;

/** To say that a route spends its time in its only handler is to say nothing. */
function hasOtherWork(unit: Unit, subject: CallNode): boolean {
  const counts = (node: CallNode): boolean => unit.outgoing.has(node) || totalOf(node) >= unit.total / 50;
  return unit.nodes.some((node) => counts(node) && !isAtOrBelow(node, subject) && !isAtOrBelow(subject, node));
}

/** The spans with none inside them that are no calls. */
function ownWorkOf(unit: Unit): Part[] {
  return unit.nodes
    .filter((node) => !node.children && !node.site.folded && !unit.outgoing.has(node) && !isEntry(node))
    .map((node) => ({
      node,
      calls: node.laps,
      total: totalOf(node),
      waited: unit.criticalOf(node),
      bands: latencyOf(node).bands,
    }))
    .filter(({ node, waited }) => waited >= unit.total / 2 && !unit.waitsForSharedCall(node, waited));
}

/** One call, or one span with none inside it, accounts for much of a route's latency. */
export const bottleneck: Rule<Bottleneck> = {
  title: 'Bottleneck',
  blamesTime: true,
  blamesServer: true,
  find(unit) {
    if (unit.staysOpen) return [];
    // Of an ORM's span and its driver's, the inner has the database's own time, unless it does not say what it calls.
    const isInnermost = ({ node, key, caller }: Call): boolean =>
      !hasDetailsBelow(node) &&
      (saysWhat(key) || !unit.calls.some((outer) => outer.node === caller && saysWhat(outer.key)));
    const calls = unit.calls.filter((call) => isInnermost(call) && isOneCall(call));
    const alike = groupBy(calls, ({ node, key }) => (saysWhat(key) ? accessOf(key) : node));
    const drafts = [...alike, ...ownWorkOf(unit).map((part) => [part])]
      .flatMap((parts) => draftOf(unit, parts))
      .filter(({ node, key }) => key !== undefined || hasOtherWork(unit, node));
    // A call within the service that another goes to is nearer to the cause. A mere span there says less than the call.
    const strong = drafts.filter(({ gain }) => isWorthFixing(unit, 'possible', gain));
    const saysMore = (other: Bottleneck, { node, key }: Bottleneck): boolean =>
      other.key !== undefined && (isAtOrBelow(other.node.parent, node) || (!key && isAtOrBelow(node, other.node)));
    return drafts.filter((draft) => !strong.some((other) => saysMore(other, draft)));
  },
  isStrong: ({ gain }, unit) => isWorthFixing(unit, 'possible', gain),
  tell(draft, unit) {
    const { node, key, cost, gain, decoy, isOwnTime } = draft;
    const count = draft.calls / unit.requests;
    const spellings = new Set(draft.others?.map((part) => part.key)).size;
    const name = nameOfCall(unit, draft);
    const several =
      spellings > 1 ? `${times(count)} calls with one filter, mostly ${name}` : `${times(count)} calls of ${name}`;
    const beside = decoy ? ` ${nameOfCall(unit, decoy)} takes more time in all, and does not hold it up.` : '';
    const limit = gain < 0.8 * cost ? ', since other work runs beside it' : '';
    const cure = isOwnTime
      ? 'It has no span inside it: add some, or record with --cpu.'
      : !key && CONNECTING.test(node.label)
        ? "Look at the pool's size, and at whether connections are kept."
        : CURES[sortOf(draft)];
    const most = limit ? roughly(gain / unit.requests) : formatDuration(gain / unit.requests);
    return {
      claim: `waits for ${count >= 1.5 ? several : name}: ${partOf(unit, cost)}.`,
      outcome: `Making it faster can save at most ${most} per request${limit}.`,
      terms: [...extentTerms(draft, unit, 'Waiting for it'), ['The most to save', most]],
      advice: cure + beside,
    };
  },
};
