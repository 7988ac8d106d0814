import { ERROR } from '../engine/flags.ts';
import { NONE } from '../engine/trace.ts';
import { Measure } from '../measure.ts';
import type { Figure } from './figure.ts';
import { measure } from './measures.ts';

/** The part of a path's wall time and critical time that lay in requests which failed. */
export interface Failed {
  readonly wall: Measure;
  critical: number;
}

const empty = (): Failed => ({ wall: new Measure(), critical: 0 });

/** It lets a comparison go by the requests that succeeded, since failing is often quick. */
export const inFailedRequests: Figure<Failed> = {
  none: undefined,
  flags: ERROR,
  adder({ trace, coverage: { covered }, criticalPath: { times }, bands }) {
    const { parents, flags, durations } = trace;
    /** By row: 1 in a request that failed, 0 in another, and -1 where the request has not ended. */
    const outcomes = new Int8Array(trace.capacity);
    return ({ nodes }) => {
      for (let row = 0; row < trace.count; row++) {
        const above = parents[row] === NONE ? -1 : outcomes[parents[row]];
        outcomes[row] = above < 0 && bands[row] >= 0 ? Number((flags[row] & ERROR) !== 0) : above;
        const node = nodes[row];
        if (!node || outcomes[row] !== 1) continue;
        node.inFailedRequests ??= empty();
        node.inFailedRequests.wall.add(durations[row], Math.max(0, durations[row] - covered[row]));
        node.inFailedRequests.critical += Math.max(0, times[row]);
      }
    };
  },
  merge(own = empty(), other) {
    own.wall.merge(other.wall);
    own.critical += other.critical;
    return own;
  },
  underRoot: (own, { isInOtherThread }) => (isInOtherThread ? undefined : own),
  gainedUnderRoot: ({ wall, latency }, { hasFailed }) =>
    hasFailed && wall ? { wall, critical: latency?.critical ?? 0 } : undefined,
  store: ({ wall, critical }) => ({ ...measure.store(wall), slowest: undefined, critical }),
  restore: (stored) => ({ wall: measure.restore(stored), critical: stored.at('critical').amount() }),
};
