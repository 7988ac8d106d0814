import { sampledTimeOf } from '../functions/main-function.ts';
import { sumOf } from '../lists.ts';
import { type CallProfile, processesOf } from '../profile.ts';

/** The share of the recording in which the sampled threads ran code. It errs low where some were there for only a part. */
export function busyShareOf({ tree, sources }: CallProfile): number {
  const most = (figure: (source: (typeof sources)[number]) => number): number =>
    sources.reduce((largest, source) => Math.max(largest, figure(source)), 0);
  const threads = processesOf(sources) * most((source) => source.threads);
  const availableNs = threads * most(({ start, end }) => end - start) * 1e6;
  return availableNs > 0 ? Math.min(1, sumOf(tree.nodes, ({ cpu }) => sampledTimeOf(cpu)) / availableNs) : 0;
}
