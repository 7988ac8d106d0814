import type { CallNode } from '../../call-node.ts';
import { REPEATED } from '../../details/repeat-kinds.ts';
import { withoutIndexes } from '../../label.ts';
import { maxBy, sumOf } from '../../lists.ts';
import { accessOf, type Sort, type Subject, sortOf } from '../calls.ts';
import { type Step, subjectOf } from '../examples.ts';
import { isJob, latencyOf } from '../nodes.ts';
import { draftOf, isOf, type RepeatGroup, repeatGroupsOf } from '../repeat-groups.ts';
import { type Draft, isWorthFixing, type Rule } from '../rule.ts';
import { sourceRowsFor } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { extentOf, listed, nameOfCall, nameOfSpan, nameWithPlace, times, wouldTake } from '../wording.ts';

export const MANY_CALLS = 5;
/** Of the unit's time. Calls that it waits for even less than this are the work of the background. */
const LEAST_WAITED = 0.05;

interface Loop extends Draft {
  readonly count: number;
  /** Its calls, the one with the most time first. */
  readonly parts: readonly RepeatGroup[];
  /** The span that runs once for each turn, such as a resolver. */
  readonly body: CallNode | undefined;
  /** The query that comes just before it, and presumably gives the rows that it goes through. */
  readonly before: Subject | undefined;
}

const FIXES: Readonly<Record<Sort, readonly [fix: string, advice: string]>> = {
  query: ['One query', 'Get all the rows in one query, with IN or a join.'],
  change: ['One statement', 'Write all the rows in one statement or batch.'],
  command: ['One round trip', 'Send the commands in one pipeline, or use the form that takes many keys.'],
  fetch: ['One call', 'Ask for all of them in one call, or cache the answers.'],
  request: ['One call', 'Send them in one call, if the server takes a batch.'],
  other: ['One call', 'Make one call for all of them.'],
};

const SPLIT_BATCHES =
  "These are a DataLoader's batches, which get their keys in different turns. Ask for all the keys before awaiting any, or give it a batchScheduleFn.";
const isBatch = ({ node }: Subject): boolean => node.path.some((label) => /^dataloader\.batch/.test(label));

/** Whether two calls take turns in one loop. */
function areOneLoop({ examples }: Unit, a: RepeatGroup, b: RepeatGroup): boolean {
  const isNear = (x: number, y: number): boolean => Math.abs(x - y) <= 0.25 * Math.max(x, y);
  if (a.calls[0].caller !== b.calls[0].caller || !isNear(a.groups, b.groups)) return false;
  const sameBody =
    bodyOf(a) !== undefined && withoutIndexes(bodyOf(a)?.label ?? '') === withoutIndexes(bodyOf(b)?.label ?? '');
  const alternate = examples.some(({ steps }) => {
    const [own, other] = [a, b].map((part) => steps.filter((step) => isOf(step, part)).map(({ start }) => start));
    const overlap = Math.min(Math.max(...own), Math.max(...other)) - Math.max(Math.min(...own), Math.min(...other));
    return overlap > 0;
  });
  // Two loops that run side by side overlap too, but the unit then waits for only one of them.
  return sameBody || (alternate && [a, b].every(({ waited, total }) => waited >= 0.75 * total));
}

function bodyOf({ node, calls, groups, count }: RepeatGroup): CallNode | undefined {
  const parents = new Set(calls.map((call) => call.node.parent as CallNode));
  const runs = sumOf([...parents], ({ laps }) => laps);
  return node.parent !== calls[0].caller && runs >= 0.5 * groups * count ? node.parent : undefined;
}

/** Only if every example has the same query there, once. */
function queryBefore(unit: Unit, parts: readonly RepeatGroup[]): Subject | undefined {
  const { caller } = parts[0].calls[0];
  const own = new Set(unit.calls.filter((call) => call.caller === caller).map(({ node }) => node));
  const found = unit.examples.flatMap(({ steps }) => {
    if (!steps.some((step) => isOf(step, parts[0]))) return [];
    const calls = steps.filter(({ span, node }) => span.detail && node && own.has(node));
    const isOfLoop = ({ span }: Step): boolean => parts.some(({ key }) => key === span.detail);
    const start = Math.min(...calls.filter(isOfLoop).map((step) => step.start));
    const earlier = calls.filter((step) => !isOfLoop(step) && step.start <= start && step.end <= start + 1e6);
    const last = maxBy(earlier, ({ end }) => end);
    return [last && calls.every((step) => step === last || step.span.detail !== last.span.detail) ? last : undefined];
  });
  const subject = subjectOf(found[0]);
  const isPlain = subject && found.every((step) => step?.span.detail === subject.key);
  return isPlain && sortOf(subject) === 'query' && sortOf(parts[0]) === 'query' ? subject : undefined;
}

/** One statement from several lines is no loop. With no sources, it is taken to be. */
function comesFromOneLine({ calls }: RepeatGroup, leastCalls: number): boolean {
  const sources = sourceRowsFor(calls, REPEATED);
  return sources.length === 0 || sources.flat().some(({ bands }) => bands.sum(leastCalls).calls > 0);
}

/** Such calls cost the request nothing, and may be those of others, which a limiter has started in its context. */
function isAfterResponse({ calls, groups, count }: RepeatGroup): boolean {
  return sumOf(calls, ({ node }) => latencyOf(node).backgroundCalls) >= 0.8 * groups * (count - 1);
}

/** The N+1 problem: a loop makes one call, or the same few, for each of many values. */
export const repeated: Rule<Loop> = {
  title: 'Repeated calls',
  blamesCaller: true,
  replaces: ['bottleneck', 'series', 'tail'],
  find(unit, { leastCalls }) {
    const all = repeatGroupsOf(unit, REPEATED, leastCalls ?? MANY_CALLS).sort((a, b) => b.waited - a.waited);
    const loops: RepeatGroup[][] = [];
    for (const part of all.filter((each) =>
      leastCalls === undefined ? isJob(unit.root) || !isAfterResponse(each) : comesFromOneLine(each, leastCalls),
    )) {
      if (!loops.find(([first]) => areOneLoop(unit, first, part))?.push(part)) loops.push([part]);
    }
    return loops.flatMap((parts) => {
      const draft = draftOf(unit, parts);
      // Calls that run at once cost little latency, but as much of the store's time as ever.
      const spared = draft.cost >= LEAST_WAITED * unit.total ? sumOf(parts, ({ spare }) => spare) : 0;
      if (!leastCalls && !isWorthFixing(unit, 'predicted', Math.max(draft.gain, spared), draft.concerned)) return [];
      const [name] = parts.map(({ key }) => accessOf(key)).sort();
      return { ...draft, name, parts, body: bodyOf(parts[0]), before: queryBefore(unit, parts) };
    });
  },
  tell(loop, unit) {
    const { parts, body, before, count, cost } = loop;
    const [main] = parts;
    const { caller } = main.calls[0];
    const total = sumOf(parts, (part) => part.total);
    const areAtOnce = cost <= 0.5 * total;
    const manner = cost >= 0.75 * total ? ', one after another' : areAtOnce ? ', several at once' : '';
    // The replay leaves the first call as long as it was among the others.
    const proviso = areAtOnce ? ', or less if they slow each other' : '';
    const { where, time } = extentOf(loop, unit, cost);
    const often = `${times(count)} times ${caller === unit.root ? where : `per call of ${nameOfSpan(unit, caller)}`}`;
    const names = parts.map((part) => nameOfCall(unit, part));
    const sort = sortOf(main);
    const [fix, advice] = FIXES[sort];
    const verb = sort === 'fetch' || sort === 'request' ? 'calls' : 'runs';
    const what = parts.length > 1 ? `runs ${body ? nameOfSpan(unit, body) : 'a loop'}` : `${verb} ${names[0]}`;
    const inside = parts.length > 1 ? ` It ${verb} ${listed(names)}.` : '';
    const isResolver = body && /^graphql\.resolve/.test(body.label);
    const batching = isResolver ? ` In ${nameOfSpan(unit, body)}, a DataLoader can do that.` : '';
    const join = before ? ` The query just before the loop is ${nameWithPlace(unit, before)}.` : '';
    return {
      claim: `${what} ${often}${manner}${cost > 0 ? `: ${time}` : ''}.${inside}`,
      outcome: `${fix}${parts.length > 1 ? ' for each' : ''} ${wouldTake(loop, unit, proviso)}`,
      advice: main.calls.every(isBatch) ? SPLIT_BATCHES : advice + batching + join,
    };
  },
};
