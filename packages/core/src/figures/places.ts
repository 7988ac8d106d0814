// The services and threads in which a path's spans ran. The lists are never changed in place, so nodes may share them.
import type { Figure } from './figure.ts';

/** A list has at most this many: the first in sorted order. */
const MAX_LISTED = 64;

export function including<T extends string | number>(sorted: readonly T[], item: T): readonly T[] {
  if (sorted.includes(item) || (sorted.length === MAX_LISTED && item > sorted[MAX_LISTED - 1])) return sorted;
  return [...sorted, item].sort((a, b) => (a < b ? -1 : 1)).slice(0, MAX_LISTED);
}

const union = <T extends string | number>(own: readonly T[], other: readonly T[]): readonly T[] =>
  own.length === 0 ? other : other.length === 1 && other[0] === own[0] ? own : other.reduce(including, own);

export const services: Figure<readonly string[], readonly string[], { services: string[] }> = {
  none: [],
  // It adds the threads too, which spares a pass over the trace.
  adder:
    ({ trace }) =>
    ({ nodes, unfinished }) => {
      const { count, spans } = trace;
      for (let row = 0; row < count; row++) {
        const node = nodes[row] ?? unfinished.get(row);
        node?.addService(spans[row].service);
        node?.addThread(spans[row].thread);
      }
    },
  merge: union,
  store: (list) => list,
  restore: (stored) => stored.list((item) => item.text()),
  show: (node) => ({ services: [...node.services] }),
};

export const threads: Figure<readonly number[], readonly number[]> = {
  none: [],
  merge: union,
  store: (list) => list,
  restore: (stored) => stored.list((item) => item.whole()),
};
