import { sampledTimeOf } from '../functions/main-function.ts';
import { sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';

/** The share of the recording in which the sampled threads ran code. It errs low where some were there for only a part. */
export function busyShareOf({ tree, sources }: CallProfile): number {
  const availableNs = sumOf(
    sources,
    ({ threads, folded = 0, start, end }) => threads * (1 + folded) * (end - start) * 1e6,
  );
  return availableNs > 0 ? Math.min(1, sumOf(tree.nodes, ({ cpu }) => sampledTimeOf(cpu)) / availableNs) : 0;
}
