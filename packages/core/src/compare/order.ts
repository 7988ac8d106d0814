import type { Run } from './runs.ts';

export type Side = 'base' | 'head';

/**
 * An order for `pairs` runs of each side. They run in pairs, so that drift falls on both alike, and each side goes first
 * in half of the pairs, chosen at random, so that nothing periodic can favour one.
 */
export function balancedOrder(pairs: number, random: () => number): Side[] {
  const offset = random() < 0.5 ? 0 : 1;
  return Array.from({ length: pairs }, (_, i) => ({ baseFirst: (i + offset) % 2 === 0, key: random() }))
    .sort((a, b) => a.key - b.key)
    .flatMap(({ baseFirst }): Side[] => (baseFirst ? ['base', 'head'] : ['head', 'base']));
}

/** Milliseconds since 1970, or 0 where the input does not tell. */
export const startOf = ({ profile: { sources } }: Run): number =>
  sources.reduce((least, { start }) => Math.min(least, start), sources[0]?.start ?? 0);

/** The order in which the runs were made. Undefined unless all tell when they began. */
export function orderOf(base: readonly Run[], head: readonly Run[]): Side[] | undefined {
  const starts = [
    ...base.map((run) => ['base', startOf(run)] as const),
    ...head.map((run) => ['head', startOf(run)] as const),
  ].sort(([, a], [, b]) => a - b);
  const isKnown = starts.every(([, start], i) => start > (starts[i - 1]?.[1] ?? 0));
  return isKnown ? starts.map(([side]) => side) : undefined;
}

/** Whether `balancedOrder` could have made it. Where one side always goes first, pairing makes drift look certain. */
export function isBalanced(order: readonly Side[]): boolean {
  const firsts = order.filter((_, i) => i % 2 === 0);
  const baseFirst = firsts.filter((side) => side === 'base').length;
  const isPaired = order.length % 2 === 0 && firsts.every((side, i) => side !== order[2 * i + 1]);
  return isPaired && Math.abs(2 * baseFirst - firsts.length) <= 1;
}

/** Whether the sides took turns often enough for drift to fall on both. One run of a side cannot take turns. */
export function isInterleaved(order: readonly Side[]): boolean {
  const baseRuns = order.filter((side) => side === 'base').length;
  const fewest = Math.min(baseRuns, order.length - baseRuns);
  const turns = order.filter((side, i) => i > 0 && side !== order[i - 1]).length;
  return fewest < 2 || turns >= Math.max(2, fewest / 2);
}

/** Whether each run of the head went on at the same time as the base's of the same position, for most of the shorter. */
export function ranTogether(base: readonly Run[], head: readonly Run[]): boolean {
  const endOf = ({ profile }: Run): number => profile.sources.reduce((latest, { end }) => Math.max(latest, end), 0);
  const overlaps = (...pair: Run[]): boolean => {
    const shared = Math.min(...pair.map(endOf)) - Math.max(...pair.map(startOf));
    return shared > Math.min(...pair.map((run) => endOf(run) - startOf(run))) / 2;
  };
  return base.length === head.length && base.every((run, i) => overlaps(run, head[i]));
}
