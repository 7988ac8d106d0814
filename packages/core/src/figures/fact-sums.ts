import type { Facts } from '../details/facts.ts';
import type { Figure } from './figure.ts';

/** A sum over a path's spans that have facts. Not every input has those, so it is a lower bound. */
const factSum = (
  name: 'crowded' | 'refused',
  amountOf: (facts: Facts, duration: number) => number,
): Figure<number, 0> => ({
  none: 0,
  adder:
    ({ trace }) =>
    ({ nodes, rowsWithFacts }) => {
      for (const row of rowsWithFacts) {
        const amount = amountOf(trace.spans[row].facts as Facts, trace.durations[row]);
        const node = amount > 0 && nodes[row];
        if (node) node[name] += amount;
      }
    },
  merge: (own, other) => own + other,
  store: (sum) => sum || undefined,
  restore: (stored) => stored.amount(),
});

/** The time of the calls that were `isCrowded`, in nanoseconds. */
export const crowded = factSum('crowded', ({ isCrowded }, duration) => (isCrowded ? duration : 0));

/** The requests that were `isRefused`. */
export const refused = factSum('refused', ({ isRefused }) => (isRefused ? 1 : 0));
