import type { Figure } from './figure.ts';

/** How many of a path's calls had this flag. */
export const flagCount = (name: 'errors' | 'orphans' | 'noEnd', flag: number): Figure<number, 0> => ({
  none: 0,
  flags: flag,
  adder:
    ({ trace }) =>
    ({ nodes }) => {
      for (const [row, node] of nodes.entries()) if (node && trace.flags[row] & flag) node[name]++;
    },
  merge: (own, other) => own + other,
  store: (count) => count || undefined,
  restore: (stored) => stored.whole(),
});
