import type { CallNode } from '../../call-node.ts';
import { framesOf, type SourceFrame } from '../../details/source.ts';
import { sampledShareOf, waitRowsOf } from '../../figures/waits.ts';
import type { KeptSpan } from '../../kept-traces.ts';
import { groupBy, maxBy, sumOf } from '../../lists.ts';
import { formatDuration } from '../../quantity.ts';
import { requestGroupsOf } from '../../views/request-groups.ts';
import type { Subject } from '../calls.ts';
import { type Example, type Step, subjectOf } from '../examples.ts';
import { CONNECTING, childrenOf, isEntry, latencyOf, tasksOf, totalOf } from '../nodes.ts';
import { type Draft, isOfOneRequest, isWorthFixing, type Rule } from '../rule.ts';
import { sourcesBeside } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { extentTerms, nameOfSpan, nameWithPlace, partOf } from '../wording.ts';
import { atMainLine, timeOfWaits } from './wait.ts';

/** Of a request: one stretch that is shorter is the usual computing between calls. */
const LEAST_STRETCH = 0.15;
/** Of the mean gap: what a typical request has, if the gap is a rare one. */
const RARE_SHARE = 0.25;

/** The calls on either side. Neither is set for a gap that lies between no calls of its own thread. */
interface Sides {
  readonly previous?: Subject;
  readonly next?: Subject;
}

interface Gap extends Draft, Sides {
  readonly isInTransit?: boolean;
  /** The span in another thread that it waited for, apart from which the gap is. */
  readonly task?: CallNode;
  /** What a typical request has of it, if that is little. */
  readonly usualNs?: number;
}

/** The path's idle time in one request, by the spans that came before and after it. */
function stretchesOf(unit: Unit, { steps }: Example, node: CallNode): (Sides & { ns: number })[] {
  const isLandmark = (step: Step): boolean =>
    step.node !== undefined &&
    (unit.outgoing.has(step.node) || (step.node.parent === node && step.span.duration >= 1e6));
  const landmarks = steps.filter(isLandmark);
  const stepsAround = (middle: number): { previous?: Step; next?: Step } => {
    const earlier = landmarks.filter(({ start, end }) => start < middle && end <= middle + 1e6);
    const later = landmarks.filter(({ start }) => start >= middle);
    const work = later.filter(({ span }) => !(CONNECTING.test(span.label) && later.length > 1));
    // Of a call and those inside it, the outer comes first.
    return { previous: maxBy(earlier, ({ end }) => end), next: maxBy(work, ({ start }) => -start) };
  };
  const stretches = steps
    .filter((step) => step.node === node)
    .flatMap(({ start, end, awaited }) => {
      let from = start;
      return [...awaited, { start: end, end }].map((child) => {
        const stretch = { ns: Math.max(0, child.start - from), ...stepsAround((from + child.start) / 2) };
        from = Math.max(from, child.end);
        return stretch;
      });
    });
  return groupBy(stretches, ({ next }) => next).map((same) => {
    const { previous, next } = maxBy(same, ({ ns }) => ns) as (typeof same)[0];
    return { ns: sumOf(same, ({ ns }) => ns), previous: subjectOf(previous), next: subjectOf(next) };
  });
}

/** The place that has most of the path's idle time in long stretches, and its share of that time. */
export function mainPlaceOf(unit: Unit, node: CallNode): (Sides & { share: number }) | undefined {
  const all = unit.wholeExamples.flatMap((example) =>
    stretchesOf(unit, example, node).map((stretch) => ({
      ...stretch,
      weight: stretch.ns * example.weight,
      isLong: stretch.ns >= LEAST_STRETCH * example.top.span.duration,
    })),
  );
  if (all.length === 0) {
    const { selfBefore, selfAfter } = latencyOf(node);
    return { share: Math.max(selfBefore, selfAfter) / (node.wall?.self.sum ?? 1) };
  }
  const places = groupBy(
    all.filter(({ isLong }) => isLong),
    ({ next }) => next && `${next.node.index}${next.key}`,
  );
  const weightOf = (same: typeof all): number => sumOf(same, ({ weight }) => weight);
  const main = maxBy(places, weightOf);
  return main && { ...maxBy(main, ({ weight }) => weight), share: weightOf(main) / weightOf(all) };
}

/** A mean hides that a few requests have all of the time. */
function usualPartOf({ root, requests }: Unit, node: CallNode, cost: number): number | undefined {
  const typical = root.level === 1 ? requestGroupsOf(latencyOf(root).bands)?.typical : undefined;
  const usualNs = typical ? latencyOf(node).bands.sum(typical.from, typical.to).criticalNs / typical.calls : cost;
  return usualNs * requests > RARE_SHARE * cost ? undefined : usualNs;
}

/** The line at which the path's requests stood still for half of this time, going by the waits that have one. */
function awaitingLineOf(node: CallNode, ns: number): SourceFrame[] | undefined {
  const all = waitRowsOf(node);
  const main = atMainLine(all);
  const share = timeOfWaits(main) / timeOfWaits(all.filter(({ source }) => source));
  const stillNs = (share * timeOfWaits(all)) / sampledShareOf(node);
  return main[0]?.source && stillNs >= ns / 2 ? framesOf(main[0].source) : undefined;
}

function gapIn(unit: Unit, node: CallNode): Gap | undefined {
  // Its critical time is more than its self time where it has a child that nothing waited for.
  const idle = Math.min(unit.criticalOf(node), node.wall?.self.sum ?? 0) - sumOf(tasksOf(node), totalOf);
  if (!isWorthFixing(unit, 'unexplained', idle) || node.site.folded) return undefined;
  if (isOfOneRequest(unit, [latencyOf(node).bands], idle)) return undefined;
  const children = childrenOf(node);
  // A call whose other side is traced only now and then takes its time there, and that is no gap.
  if (!(sumOf(children, ({ laps }) => laps) >= 0.8 * node.laps) || unit.waitsForSharedCall(node, idle))
    return undefined;
  const amountIn = ({ critical }: KeptSpan): number => critical;
  const whole: Gap = { node, cost: idle, gain: idle, isOwnTime: !unit.outgoing.has(node), view: 'trace', amountIn };
  if (unit.outgoing.has(node) && children.some(isEntry)) return { ...whole, isInTransit: true };
  // Under a request, spans such as the connection's set-up say nothing of the wait for the answer.
  if (unit.outgoing.has(node) && !children.some((child) => child.details)) return undefined;
  // A kept trace lacks the spans of other threads, and so shows too long a gap.
  const task = maxBy(tasksOf(node), totalOf);
  if (task) return { ...whole, task, view: 'tree', amountIn: undefined };
  const { previous, next, share = 0 } = mainPlaceOf(unit, node) ?? {};
  const cost = share * idle;
  if (!isWorthFixing(unit, 'unexplained', cost)) return undefined;
  const awaited = awaitingLineOf(node, cost);
  const place = awaited ? { sources: awaited } : sourcesBeside({ before: next, after: previous });
  const usualNs = usualPartOf(unit, node, idle);
  return { ...whole, ...place, cost, gain: cost, previous, next, usualNs };
}

/** Much of a route's latency lies at one place in a span that has children, and in none of them. */
export const gap: Rule<Gap> = {
  title: 'Gap',
  replaces: ['bottleneck'],
  blamesTime: true,
  find: (unit) => (unit.staysOpen ? [] : unit.nodes.flatMap((node) => gapIn(unit, node) ?? [])),
  tell(draft, unit) {
    const { node, cost, previous, next, isInTransit, task, usualNs, sources, side } = draft;
    // A source that is no neighbour's is the line at which the request stood still.
    const isAwaited = sources !== undefined && side === undefined;
    const span = node === unit.route ? 'the root' : nameOfSpan(unit, node);
    const spends = `spends ${partOf(unit, cost)}`;
    const terms = extentTerms(draft, unit, task ? 'Apart from the task' : 'In no span');
    if (usualNs !== undefined) terms.push(['In a typical request', formatDuration(usualNs)]);
    if (task) {
      const claim = `${spends} in ${span}, apart from ${nameOfSpan(unit, task)} in another thread.`;
      return { claim, terms, advice: 'Look at the wait for a free worker, and at the cost of passing the data.' };
    }
    if (isInTransit) {
      const advice = 'Look at the network, at setting up connections, and at a queue before the server.';
      return { claim: `${spends} in no span, on the way to and from the server of ${span}.`, terms, advice };
    }
    const [after, before] = [previous, next].map((side) => side && nameWithPlace(unit, side));
    const sides =
      after && before ? `between ${after} and ${before}` : after ? `after ${after}` : before && `before ${before}`;
    const rarity =
      usualNs === undefined
        ? ''
        : ` Most of that is in unusual requests: a typical one spends ${formatDuration(usualNs)} there.`;
    const advice = before
      ? `Look for what runs or is awaited just before ${after ? 'the second call' : 'that call'}, such as a wait for a connection, a lock or a timer.`
      : after
        ? 'Look for work on the results, such as hashing or serialising, or for a timer.'
        : 'Add spans inside it.';
    return {
      claim: `${spends} in no span, ${sides ? `${sides}, ` : ''}within ${span}.${rarity}`,
      terms,
      advice: isAwaited
        ? 'It waits at that line, for something that has no span. Give that a span, or look at what it does.'
        : `${advice} --cpu tells work from waiting.`,
    };
  },
};
