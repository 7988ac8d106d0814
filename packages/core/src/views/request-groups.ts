import type { Bands } from '../latency.ts';

/** The requests of one root whose durations lie in the bands from `from` to `to`, both included. */
export interface RequestGroup {
  readonly from: number;
  readonly to: number;
  /** How many requests there are. Never 0. */
  readonly calls: number;
}

export type BandRange = readonly [from: number, to: number];

export interface RequestGroups {
  /** The bands that hold the middle half of the requests. */
  readonly typical: RequestGroup;
  /** The band of the p99, and those above it. */
  readonly slow: RequestGroup;
  /** Whether no request is in both groups. Otherwise the root has no tail to speak of. */
  readonly areApart: boolean;
}

/**
 * A root's typical and slow requests, from the root's own bands. Undefined if no request has ended. A path below the
 * root has `bands.sum(group.from, group.to)` in a group. `slowBands` chooses the slow ones by hand, and must hold some.
 */
export function requestGroupsOf(rootBands: Bands, slowBands?: BandRange): RequestGroups | undefined {
  const { calls } = rootBands.sum();
  if (calls === 0) return undefined;
  const bandOfRank = (rank: number): number => {
    let band = rootBands.first;
    while (rootBands.sum(0, band).calls < rank) band++;
    return band;
  };
  const group = ([from, to]: BandRange): RequestGroup => ({ from, to, calls: rootBands.sum(from, to).calls });
  const typical = group([bandOfRank(Math.floor(calls / 4) + 1), bandOfRank(Math.ceil((3 * calls) / 4))]);
  const slow = group(slowBands ?? [bandOfRank(Math.ceil((99 * calls) / 100)), bandOfRank(calls)]);
  return slow.calls > 0 ? { typical, slow, areApart: typical.to < slow.from || slow.to < typical.from } : undefined;
}
