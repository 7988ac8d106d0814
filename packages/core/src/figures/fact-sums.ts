import type { Figure } from './figure.ts';

/** The time of a path's calls that were `isCrowded`, in nanoseconds. Only a live run sees that, so it is a lower bound. */
export const crowded: Figure<number, 0> = {
  none: 0,
  adder:
    ({ trace }) =>
    ({ nodes, rowsWithFacts }) => {
      for (const row of rowsWithFacts) {
        const node = trace.spans[row].facts?.isCrowded && nodes[row];
        if (node) node.crowded += trace.durations[row];
      }
    },
  merge: (own, other) => own + other,
  store: (ns) => ns || undefined,
  restore: (stored) => stored.amount(),
};
