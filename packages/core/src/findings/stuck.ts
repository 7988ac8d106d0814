import { framesOf, type SourceFrame } from '../details/source.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import { Measure } from '../measure.ts';
import type { CallProfile, OpenRequests } from '../profile.ts';
import { formatDuration, plural } from '../quantity.ts';
import { saysWhat } from './calls.ts';
import { childrenOf } from './nodes.ts';
import { STREAM_LABEL } from './unit.ts';
import { quotedCall, shortened } from './wording.ts';

/** How many times its route's median a request must have been open. */
const LEAST_RATIO = 5;
/** A process that has open requests writes every few seconds. One that has been silent for longer has gone. */
const SILENCE_MS = 15_000;

/** The requests of one route that were open for far too long when the recording ended. */
export interface Stuck {
  /** From the route down to the span that most of them are in. */
  readonly path: readonly string[];
  readonly requests: number;
  /** The age of the oldest, in nanoseconds. */
  readonly longest: number;
  readonly sources: readonly SourceFrame[];
  readonly claim: string;
}

const placeOf = ({ path, detail }: OpenRequests): string =>
  path.length > 1 || saysWhat(detail) ? `in ${quotedCall(path[path.length - 1], detail)}` : 'in no span';

/** The route with the oldest request comes first. */
export function stuckOf({ sources, tree }: CallProfile): Stuck[] {
  const lastMs = maxBy(sources, ({ end }) => end)?.end ?? 0;
  const open = sources.flatMap(({ open = [], end }) => (end >= lastMs - SILENCE_MS ? open : []));
  const stuck = groupBy(open, ({ path }) => path[0]).flatMap((all): Stuck[] => {
    const [route] = all[0].path;
    const finished = new Measure();
    for (const { name, wall } of childrenOf(tree.root)) if (name === route && wall) finished.merge(wall);
    const median = finished.percentile(50);
    const late = all.filter(({ longest }) => longest >= LEAST_RATIO * (median ?? 0));
    if (late.length === 0 || STREAM_LABEL.test(route)) return [];
    const countOf = (groups: readonly OpenRequests[]): number => sumOf(groups, ({ requests }) => requests);
    const main = maxBy(groupBy(late, placeOf), countOf) ?? late;
    const [requests, longest] = [countOf(late), Math.max(...late.map((each) => each.longest))];
    const age = `${requests > 1 ? 'up to ' : ''}${formatDuration(longest)}`;
    const usual = median === undefined ? '' : ` Its median is ${formatDuration(median)}.`;
    const who = countOf(main) < requests ? `${countOf(main)} of them ` : '';
    const claim = `${shortened(route)} has ${plural(requests, 'request')} still open after ${age}, ${who}waiting ${placeOf(main[0])}.${usual}`;
    return [{ path: main[0].path, requests, longest, sources: framesOf(main[0].source ?? ''), claim }];
  });
  return stuck.sort((a, b) => b.longest - a.longest);
}
