import type { CallNode } from '../../call-node.ts';
import { PRODUCER } from '../../engine/flags.ts';
import { type KeptTrace, timeAfterRoot } from '../../kept-traces.ts';
import { maxBy } from '../../lists.ts';
import { formatDuration } from '../../quantity.ts';
import type { Term } from '../finding.ts';
import { childrenOf, hasKind, isAtOrBelow, isEntry, isJob, latencyOf, totalOf } from '../nodes.ts';
import type { Draft, Rule } from '../rule.ts';
import type { Unit } from '../unit.ts';
import { frequency, meanTerm, nameOfCall, times } from '../wording.ts';

const LEAST_NS = 10e6;
/** Of the route's own time. */
const LEAST_SHARE = 0.25;
/** Work that goes on in fewer of the requests is told by their number, and not by a mean over all. */
const MOSTLY = 0.8;
/** A request that ends sooner after the start of a call has not been waiting for it. */
const LEAST_WAIT_NS = 25e6;

interface Background extends Draft {
  /** The outermost span that goes on, and how many such paths there are. */
  readonly longest: CallNode;
  readonly paths: number;
  /** The request idled beside it until its end. */
  readonly isGivenUp: boolean;
}

const ADVICE = {
  unawaited:
    'No request waits for it, and an exit would cut it off. If that is not meant, await it or hand it to a queue.',
  later:
    'A timer or a listener that a request has set up counts as that request for as long as it runs. If it is no such thing, await it or hand it to a queue.',
  givenUp:
    'The request did nothing else that is traced, so a timeout, or a client that left, may have cut it short. If so, make that call faster. If not, await it or hand it to a queue.',
};

/** Whether the path's spans all started after their roots had ended, and so long after that no kept trace has one. */
function beginsLater({ root }: Unit, node: CallNode): boolean {
  const hasOne = ({ spans }: KeptTrace): boolean =>
    spans.some((span) => span.label === node.label && timeAfterRoot(span, spans[0]) > 0);
  return latencyOf(node).afterRoot >= totalOf(node) && root.kept?.list().some(hasOne) === false;
}

function claimOf(unit: Unit, node: CallNode, name: string): [claim: string, Term] {
  const { requests, total } = unit;
  const { afterRoot, backgroundCalls } = latencyOf(node);
  if (beginsLater(unit, node)) {
    const all = formatDuration(afterRoot);
    return [
      `starts ${name} ${frequency(node.laps)} after its response, for ${all} in all.`,
      ['After the response, in all', all],
    ];
  }
  if (backgroundCalls > 0 && backgroundCalls < MOSTLY * requests) {
    const each = formatDuration(afterRoot / backgroundCalls);
    return [
      `ends before ${name} does ${frequency(backgroundCalls)} in ${times(requests)} requests, and that then goes on for ${each} more.`,
      ['After the response, each time', each],
    ];
  }
  const mean = formatDuration(afterRoot / requests);
  return [
    `ends after ${formatDuration(total / requests)}, and ${name} goes on for ${mean} more per request.`,
    ['After the response, per request', mean],
  ];
}

/** Work goes on after the response. A queue's messages and a redirect's next request are meant to, and are left out. */
export const background: Rule<Background> = {
  title: 'Background',
  blamesCaller: true,
  find(unit) {
    if (isJob(unit.route)) return [];
    const least = Math.max(LEAST_NS * unit.requests, LEAST_SHARE * unit.total);
    const outermost = (node: CallNode): CallNode[] => {
      if (isEntry(node) || hasKind(node, PRODUCER) || node.site.folded) return [];
      return latencyOf(node).afterRoot >= least ? [node] : childrenOf(node).flatMap(outermost);
    };
    const late = childrenOf(unit.root).flatMap(outermost);
    const longest = maxBy(late, (node) => latencyOf(node).afterRoot);
    if (!longest) return [];
    const cost = latencyOf(longest).afterRoot;
    const inside = unit.calls.filter(({ node }) => isAtOrBelow(node, longest) && latencyOf(node).afterRoot >= cost / 2);
    const { node, key } = maxBy(inside, ({ total, waited }) => total - waited) ?? { node: longest, key: undefined };
    const leastWait = Math.max(LEAST_WAIT_NS * latencyOf(longest).backgroundCalls, LEAST_SHARE * unit.total);
    const isGivenUp = unit.nodes.some((each) => unit.callGivenUpBy(each, 2 * leastWait)?.node === node);
    // Where no request waits for it, a fix gains only what the others lose to its load.
    const worth = isGivenUp && latencyOf(node).critical > 0 ? cost : cost / 10;
    return [{ node, key, cost, worth, longest, paths: late.length, isGivenUp, view: 'trace', amountIn: timeAfterRoot }];
  },
  tell(draft, unit) {
    const { longest, paths, isGivenUp } = draft;
    const others = paths > 1 ? ` So ${paths === 2 ? 'does one other path' : `do ${paths - 1} other paths`}.` : '';
    const [claim, term] = claimOf(unit, longest, nameOfCall(unit, draft));
    return {
      claim: claim + others,
      terms: [meanTerm(unit), term],
      advice: ADVICE[isGivenUp ? 'givenUp' : beginsLater(unit, longest) ? 'later' : 'unawaited'],
    };
  },
};
