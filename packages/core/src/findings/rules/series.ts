import type { CallNode } from '../../call-node.ts';
import { valueOfKey } from '../../details/key.ts';
import { MEANT, REPEATED, RETRY } from '../../details/repeat-kinds.ts';
import { TRANSACTION_CONTROL } from '../../details/sql-shape.ts';
import { groupBy, sumOf } from '../../lists.ts';
import { accessOf, type Call, isStatement, sortOf } from '../calls.ts';
import { isStepOf } from '../examples.ts';
import { CONNECTING, isAtOrBelow } from '../nodes.ts';
import { repeatsOf } from '../repeat-groups.ts';
import { removing, savedShareOf } from '../replay.ts';
import { concernedOf, type Draft, isWorthFixing, type Rule } from '../rule.ts';
import { sourcesFor } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { extentOf, extentTerms, fixTerms, listed, nameOfCall, wouldTake } from '../wording.ts';

const LEAST_CALLS = 3;
/** Of the longest call's time: what each of three must take, and what a further one must to be counted. */
const LARGE_SHARE = 0.3;
const SMALL_SHARE = 0.1;
/** Calls that are in nearly the same requests meet, and one of which nearly all is waited for overlaps no other. */
const NEARLY_ALL = 0.8;

interface Series extends Draft {
  /** The longest first. */
  readonly others: readonly Call[];
}

/** The calls of one caller that could run beside one another, as far as their kind can say. */
function freeCallsOf(calls: readonly Call[]): Call[] {
  // A transaction's statements share a connection. Some drivers make no span for its start, and its writes give it away.
  const hasTransaction =
    calls.some(({ key = '' }) => TRANSACTION_CONTROL.test(valueOfKey(key))) ||
    calls.filter((call) => sortOf(call) === 'change').length > 1;
  return calls.filter((call) => {
    const isBound = call.key ? hasTransaction && isStatement(call) : CONNECTING.test(call.node.label);
    const isSingle = repeatsOf(call, REPEATED, RETRY, MEANT) < call.calls / 3 && call.calls < 4.5 * call.occasions;
    return !isBound && isSingle && call.waited >= NEARLY_ALL * call.total;
  });
}

function seriesOf(unit: Unit, free: readonly Call[], longest: Call): Series | undefined {
  const meets = ({ occasions }: Call): boolean =>
    occasions >= NEARLY_ALL * longest.occasions && NEARLY_ALL * occasions <= longest.occasions;
  const members = free.filter(
    (call) => meets(call) && call.waited <= longest.waited && call.waited >= SMALL_SHARE * longest.waited,
  );
  const large = members.filter(({ waited }) => waited >= LARGE_SHARE * longest.waited);
  if (new Set(large.map(({ key, node }) => (key ? accessOf(key) : node.label))).size < LEAST_CALLS) return undefined;
  const later = members.filter((call) => call !== longest);
  const cost = sumOf(later, ({ waited }) => waited);
  const concerned = longest.caller === unit.root ? concernedOf(unit, longest.occasions, cost) : undefined;
  if (!isWorthFixing(unit, 'possible', cost, concerned)) return undefined;
  // Calls that are each in some of the requests must be seen in the same one.
  const together = unit.examples.filter(({ steps }) =>
    large.every((call) => steps.some((step) => isStepOf(step, call))),
  );
  if (together.length === 0 && longest.occasions < NEARLY_ALL * longest.caller.laps) return undefined;
  // To run beside the longest is, for the request, to take no time.
  const fix = removing(later);
  const share = savedShareOf(together, fix);
  const gain = share === undefined ? cost : share * sumOf(later, ({ total }) => total);
  if (!isWorthFixing(unit, 'possible', gain, concerned)) return undefined;
  const first = together[0]?.steps
    .filter((step) => members.some((call) => isStepOf(step, call)))
    .sort((a, b) => a.start - b.start)[0];
  const name = longest.caller === unit.root ? '' : longest.caller.label;
  const sources = sourcesFor(members.find((call) => first && isStepOf(first, call)) ?? longest);
  return { node: commonAncestorOf(members), cost, gain, fix, concerned, others: members, sources, name, view: 'trace' };
}

function commonAncestorOf(calls: readonly Call[]): CallNode {
  let ancestor = calls[0].node.parent as CallNode;
  while (!calls.every(({ node }) => isAtOrBelow(node.parent, ancestor))) ancestor = ancestor.parent as CallNode;
  return ancestor;
}

/** Three or more different calls run one after another. */
export const series: Rule<Series> = {
  title: 'Calls in series',
  blamesCaller: true,
  replaces: ['bottleneck', 'tail'],
  blamesTime: true,
  blamesServer: true,
  find: (unit) =>
    groupBy(unit.calls, ({ caller }) => caller).flatMap((calls) => {
      const free = freeCallsOf(calls).sort((a, b) => b.waited - a.waited);
      // A call of every request, such as a look in a cache, may be longer in all than those that follow a miss.
      const kinds = free.filter((call, i) => i === 0 || call.occasions < NEARLY_ALL * free[0].occasions).slice(0, 2);
      return kinds.flatMap((longest) => seriesOf(unit, free, longest) ?? []).slice(0, 1);
    }),
  tell(draft, unit) {
    const { others } = draft;
    const names = others.map((call) => nameOfCall(unit, call));
    const all = sumOf(others, ({ waited }) => waited);
    const { where, time } = extentOf(draft, unit, all);
    return {
      claim: `makes ${others.length} different calls one after another${where.startsWith('in ') ? ` ${where}` : ''}: ${time}.`,
      outcome: `If they are independent, overlapping them ${wouldTake(draft, unit)}`,
      terms: [...extentTerms(draft, unit, `In these ${others.length} calls`, all), ...fixTerms(draft, unit)],
      advice: `Start ${listed(names)} together, as with Promise.all.`,
    };
  },
};
