// Shares out the blame for one wait.
import type { SourceKey } from '../details/source.ts';
import type { HolderTrace, Holding, Wait } from '../details/wait.ts';
import { detached } from '../label.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { lengthOf, longestFirst, overlapOf, type Stretch, type TimedRequest, type TimedSpan } from './request.ts';

/** A stretch in which a request had what was waited for. */
export interface Hold extends Stretch {
  /** Undefined where it is not known who had it, or whether it was the same thing. */
  readonly request: TimedRequest | undefined;
  /** The line at which it did, where no span says. */
  readonly source?: SourceKey;
  readonly takenBy?: TimedSpan;
}

const MAX_HOLDERS = 4;
const MAX_HOLDER_SPANS = 16;

const nanoseconds = (ms: number): number => Math.round(ms * 1e6);
/** An ORM's span may have the source that its driver's lacks. */
export const sourceOfCall = ({ facts, parent }: TimedSpan): SourceKey | undefined =>
  (parent?.facts?.detail ? parent.facts.source : undefined) ?? facts?.source;

function pathOf(span: TimedSpan): string[] {
  const labels: string[] = [];
  for (let at: TimedSpan | undefined = span; at; at = at.parent) if (at.isShown) labels.push(detached(at.label));
  return labels.reverse();
}

function holdingOf(hold: Hold, request: TimedRequest): Holding {
  const during = (stretch: Stretch): number => overlapOf(stretch, hold);
  const lease = maxBy(
    request.leases.filter(({ isTransaction }) => isTransaction),
    during,
  );
  const common = {
    depth: pathOf(request.top).length,
    takenAt: hold.takenBy && sourceOfCall(hold.takenBy),
    isInTransaction: (lease && during(lease) >= lengthOf(hold) / 2) || undefined,
  };
  const call = maxBy(request.calls, during);
  if (call && !hold.source && sumOf(request.calls, during) >= lengthOf(hold) / 2) {
    return { path: pathOf(call), doing: 'call', call: call.facts?.detail, source: sourceOfCall(call), ...common };
  }
  const pause = request.pauses.find((each) => during(each) >= lengthOf(hold) / 2);
  const lastCall = request.calls.findLast(({ from }) => from <= hold.from + lengthOf(hold) / 2);
  const source =
    hold.source ?? pause?.source ?? (lastCall && during(lastCall) > 0 ? sourceOfCall(lastCall) : undefined);
  return { path: pathOf(request.spanOver(hold)), doing: pause?.isTimer ? 'timer' : 'other', source, ...common };
}

/** The request's top and its longest calls. */
function traceOf(hold: Hold, { top, calls }: TimedRequest, origin: number): HolderTrace {
  const longest = longestFirst(calls.filter(({ isShown }) => isShown));
  const shown = [top, ...longest.slice(0, MAX_HOLDER_SPANS - 1).sort((a, b) => a.from - b.from)];
  return {
    spans: shown.map((span) => ({
      label: detached(span.label),
      depth: span === top ? 0 : 1,
      start: nanoseconds(span.from - origin),
      duration: nanoseconds(lengthOf(span)),
    })),
    held: [nanoseconds(hold.from - origin), nanoseconds(hold.until - origin)],
  };
}

/** A request that goes on to hold it far longer than any of those before it is the hog, and they were merely many. */
export const unlessDwarfed = (holds: Hold[], own: Stretch | undefined): Hold[] =>
  own && holds.every((hold) => 4 * lengthOf(hold) < lengthOf(own)) ? [] : holds;

/**
 * The times and the holders of a wait, for a span that starts at `origin`. `queued` is the stretch in which the queue
 * that it stood in built up.
 *
 * A hold counts by its time in that stretch times its whole length. That is what it adds to the mean wait in a queue
 * (the Pollaczek–Khinchine formula), and it is why a route with many short holds is not taken for the cause.
 */
export function waitIn(
  origin: number,
  wait: Stretch,
  holds: readonly Hold[] = [],
  queued = wait,
): Pick<Wait, 'from' | 'until' | 'holders' | 'holderTrace'> {
  const times = { from: nanoseconds(wait.from - origin), until: nanoseconds(wait.until - origin) };
  const weightOf = (hold: Hold): number => overlapOf(hold, queued) * lengthOf(hold);
  const all = sumOf(holds, weightOf);
  // Most holds are of no weight, and are not worth describing.
  const named = holds.flatMap((hold) => {
    const { request } = hold;
    const isNamed = request?.isNamed && request.top.isShown && weightOf(hold) > all / 1000;
    return isNamed ? { hold, request, holding: holdingOf(hold, request) } : [];
  });
  const groups = groupBy(named, ({ holding }) => JSON.stringify(holding))
    .map((same) => ({ same, share: sumOf(same, ({ hold }) => weightOf(hold)) / all }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_HOLDERS);
  if (groups.length === 0) return times;
  const main = maxBy(groups[0].same, ({ hold }) => overlapOf(hold, wait)) as (typeof named)[0];
  const ofRoute = groups.filter(({ same }) => same[0].request.top.label === main.request.top.label);
  return {
    ...times,
    holders: groups.map(({ same, share }) => [same[0].holding, share]),
    holderTrace: sumOf(ofRoute, ({ share }) => share) > 0.5 ? traceOf(main.hold, main.request, origin) : undefined,
  };
}
