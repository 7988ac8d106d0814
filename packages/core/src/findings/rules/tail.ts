import { timeAfterRoot } from '../../kept-traces.ts';
import { maxBy, sumOf } from '../../lists.ts';
import { formatDuration, formatPercent } from '../../quantity.ts';
import type { RequestGroup } from '../../views/request-groups.ts';
import type { Subject } from '../calls.ts';
import { isAtOrBelow, isJob, latencyOf, rootOf, tasksOf, totalOf } from '../nodes.ts';
import type { Draft, Rule } from '../rule.ts';
import { type Split, splitsOf } from '../slow-groups.ts';
import { tellingAttributeOf } from '../telling-attribute.ts';
import type { Unit } from '../unit.ts';
import { frequency, meanTerm, nameOfCall, nameOfSpan, roughly } from '../wording.ts';

const LEAST_REQUESTS = 20;
/** How many times as long the slow requests take, and how much longer. */
const LEAST_RATIO = 3;
const LEAST_EXTRA_NS = 10e6;
/** Of the route's time: what the slow requests take beyond typical ones. */
const LEAST_SHARE = 0.05;
/** Of the extra time: what the named cause accounts for. */
const LEAST_EXPLAINED = 0.5;
const MOSTLY = 0.9;
/** With more, the slow requests are the usual ones, and the other kinds of finding say what those do. */
const MOST_SLOW = 0.7;

interface Figures {
  readonly calls: number;
  readonly ns: number;
}

/** A call, or the own time of a span, per typical and per slow request. */
interface Part extends Subject {
  readonly typical: Figures;
  readonly slow: Figures;
}

interface Tail extends Draft {
  readonly typicalNs: number;
  readonly slowNs: number;
  readonly slowRequests: number;
  readonly part: Part;
  /** The other calls that only the slow requests make. Undefined if they make the same calls, more slowly. */
  readonly alsoRare: number | undefined;
  /** The slow requests end while the call is still running. */
  readonly isGivenUp: boolean;
}

const extraOf = ({ typical, slow }: Part): number => slow.ns - typical.ns;

function partsOf(unit: Unit, { typical, slow }: Split): Part[] {
  const own = unit.nodes
    .filter((node) => !unit.outgoing.has(node) && !node.site.folded)
    .map((node) => ({ node, key: undefined, bands: latencyOf(node).bands }));
  return [...unit.calls, ...own].map(({ node, key, bands }) => {
    const figuresIn = ({ from, to, calls: requests }: RequestGroup): Figures => {
      const { calls, criticalNs } = bands.sum(from, to);
      return { calls: calls / requests, ns: criticalNs / requests };
    };
    return { node, key, typical: figuresIn(typical), slow: figuresIn(slow) };
  });
}

function tailAt(unit: Unit, split: Split): Tail | undefined {
  const { typical, slow, isHump } = split;
  const meanOf = ({ from, to, calls }: RequestGroup): number =>
    sumOf(unit.nodes, (node) => latencyOf(node).bands.sum(from, to).criticalNs) / calls;
  const [typicalNs, slowNs] = [meanOf(typical), meanOf(slow)];
  const extra = slowNs - typicalNs;
  const cost = extra * slow.calls;
  if (slowNs < LEAST_RATIO * typicalNs || extra < LEAST_EXTRA_NS || cost < LEAST_SHARE * unit.total) return undefined;

  const parts = partsOf(unit, split);
  const rare = parts.filter((part) => part.slow.calls >= 0.5 && part.typical.calls <= part.slow.calls / 10);
  const outermost = rare.filter(
    ({ node }) => !rare.some((above) => unit.outgoing.has(above.node) && isAtOrBelow(node.parent, above.node)),
  );
  const isRare = sumOf(outermost, extraOf) >= LEAST_EXPLAINED * extra;
  const root = rootOf(unit.root);
  const attribute = root.laps === unit.requests ? tellingAttributeOf(root, split) : undefined;
  if (!isRare && !isHump && !attribute) return undefined;
  const explaining = parts.filter((part) => extraOf(part) >= LEAST_EXPLAINED * extra);
  const slower = explaining.findLast(({ key }) => key) ?? explaining.at(-1) ?? (attribute && maxBy(parts, extraOf));
  const part = isRare ? maxBy(outermost, extraOf) : slower;
  if (!part) return undefined;

  const givenUp = unit.outgoing.has(part.node) ? undefined : unit.callGivenUpBy(part.node, extraOf(part) * slow.calls);
  const { node, key } = givenUp ?? part;
  const others = outermost.filter((other) => other !== part && unit.outgoing.has(other.node) && other.key);
  return {
    ...{ node, key, cost, gain: cost, attribute, typicalNs, slowNs, slowRequests: slow.calls, part },
    concerned: { requests: slow.calls, total: slowNs * slow.calls },
    alsoRare: isRare ? others.length : undefined,
    others: isRare ? outermost : undefined,
    isGivenUp: givenUp !== undefined,
    ...(givenUp ? { view: 'trace', amountIn: timeAfterRoot } : { view: 'tail', slowBands: [slow.from, slow.to] }),
  };
}

function differenceOf(unit: Unit, { part, alsoRare }: Tail): string {
  const { typical, slow, node } = part;
  const name = nameOfCall(unit, part);
  const more = alsoRare ? ` and ${alsoRare === 1 ? 'one other call' : `${alsoRare} other calls`}` : '';
  if (typical.calls === 0 && slow.calls < MOSTLY)
    return `They run ${name} ${frequency(slow.calls)} per request, and typical ones never do.`;
  if (typical.calls === 0) return `Only the slow ones run ${name}${more}.`;
  if (slow.calls >= 2 * typical.calls) {
    const howOften = slow.calls < 1.5 ? '' : ` ${frequency(slow.calls)} per request`;
    if (typical.calls < 0.1) return `They run ${name}${howOften}${more}, which typical requests hardly ever do.`;
    return `They run ${name} ${frequency(slow.calls)} per request, against ${frequency(typical.calls)}.`;
  }
  const task = maxBy(tasksOf(node), totalOf);
  if (task)
    return `In them, ${name} takes ${formatDuration(slow.ns)} with its wait for ${nameOfSpan(unit, task)} in another thread, against ${formatDuration(typical.ns)}.`;
  const subject = unit.outgoing.has(node) ? name : node === unit.root ? 'time in no span' : `the own time of ${name}`;
  return `In them, ${subject} takes ${formatDuration(slow.ns)}, against ${formatDuration(typical.ns)}.`;
}

function adviceOf({ isGivenUp, attribute, alsoRare }: Tail): string {
  if (isGivenUp)
    return 'A timeout, or a client that left, probably cut them short. Find why that call is sometimes slow.';
  if (attribute)
    return `Record with --by ${attribute} to see which values are slow, and look at what sets those apart.`;
  if (alsoRare !== undefined)
    return 'Find what sends requests that way, such as a cache miss, and make that rarer or cheaper.';
  return 'Find what those requests share: --by ATTRIBUTE splits them by tenant or input.';
}

/** The slow requests do something that the others do not, or are a population of their own. */
export const tail: Rule<Tail> = {
  title: 'Slow tail',
  replaces: ['bottleneck', 'gap'],
  blamesTime: true,
  find(unit) {
    // A job's bands are those of the request that started it.
    if (isJob(unit.root) || unit.requests < LEAST_REQUESTS || unit.staysOpen) return [];
    return splitsOf(latencyOf(unit.root).bands)
      .filter(({ slow }) => slow.calls <= MOST_SLOW * unit.requests)
      .flatMap((split) => tailAt(unit, split) ?? [])
      .slice(0, 1);
  },
  tell(draft, unit) {
    const { typicalNs, slowNs, slowRequests, isGivenUp, attribute, cost } = draft;
    const difference = isGivenUp
      ? `They end while ${nameOfCall(unit, draft)} is still running.`
      : differenceOf(unit, draft);
    const share = slowRequests / unit.requests;
    const told = attribute ? ` The attribute ${attribute} tells them apart.` : '';
    const mean = `about ${roughly(Math.max(0, unit.total - cost) / unit.requests)}`;
    const { typical, slow } = draft.part;
    return {
      claim: `takes ${formatDuration(slowNs)} in its slowest ${formatPercent(share)}, against ${formatDuration(typicalNs)} in ${share < 0.25 ? 'typical requests' : 'the others'}. ${difference}${told}`,
      outcome: `If they were like the others, its mean would be ${mean}, and not ${formatDuration(unit.total / unit.requests)}.`,
      terms: [
        [`The slowest ${formatPercent(share)}`, formatDuration(slowNs)],
        ['The typical ones', formatDuration(typicalNs)],
        ['Its part of each', `${formatDuration(slow.ns)} against ${formatDuration(typical.ns)}`],
        meanTerm(unit),
        ['If all were typical', mean],
      ],
      advice: adviceOf(draft),
    };
  },
};
