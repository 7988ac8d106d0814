import type { CpuUse, Stack } from './cpu-use.ts';

/** The stacks that a tree keeps, over all its paths. It may have twice as many before they are counted again. */
export const MAX_STACKS = 8000;
/** What is left of a full tree's stacks, so that new ones have the time to prove themselves. */
const KEPT_STACKS = 0.75 * MAX_STACKS;

/** Folds the stacks with the least time into their callers. Every other stack keeps its total. */
export function capStacks(paths: readonly { readonly cpu: CpuUse | undefined }[]): void {
  const uses = paths.flatMap(({ cpu }) => cpu ?? []);
  // In pre-order, which the second walk repeats.
  const totals = new Float64Array(uses.reduce((sum, { size }) => sum + size + 1, 0));
  let next = 0;
  const measure = (stack: Stack): number => {
    const at = next++;
    totals[at] = stack.self + stack.folded;
    if (stack.callees) for (const callee of stack.callees.values()) totals[at] += measure(callee);
    return totals[at];
  };
  for (const { stacks } of uses) measure(stacks);
  const mostFolded = totals.toSorted()[totals.length - KEPT_STACKS - 1];

  const prune = (use: CpuUse, stack: Stack): void => {
    next++;
    for (const [key, callee] of stack.callees ?? []) {
      const isFolded = totals[next] <= mostFolded;
      prune(use, callee);
      if (!isFolded) continue;
      stack.folded += callee.self + callee.folded;
      stack.held += callee.held;
      stack.callees?.delete(key);
      use.size--;
    }
  };
  next = 0;
  for (const use of uses) prune(use, use.stacks);
}
