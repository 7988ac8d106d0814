import { addCounts, type CallTree, type ComponentInfo, type Counts, type OpenRequests, type Rules } from '#core';

/** What was gathered over some stretch of time. Its holder owns it. Siblings are ordered by `firstSeen`. */
export interface Aggregate {
  readonly tree: CallTree;
  readonly counts: Counts;
  components: readonly ComponentInfo[];
  /** How many threads recorded. */
  threads: number;
}

/** Whatever turns spans into a call tree as time goes on: the recorder, or an assembler. */
export interface Aggregator {
  readonly rules: Rules;
  /** Whether the sites of its nodes name their threads. */
  readonly byThread: boolean;
  /** An independent copy of everything since the last `take`, including what has no final path yet. */
  peek(): Aggregate;
  /**
   * Hands over the spans whose paths are final, and starts a fresh tree. With `everything`, the finished spans that
   * still wait for their paths go too, as things stand. Quick, since it runs on the host's event loop.
   */
  take(everything: boolean): Aggregate;
  /** The requests that have long been open by now, where it sees spans start. */
  openRequests?(): OpenRequests[];
}

/** Adds a later aggregate to an earlier one, yielding after each node. */
export function* absorbInSteps(earlier: Aggregate, later: Aggregate): Generator<void> {
  addCounts(earlier.counts, later.counts);
  const known = new Set(later.components.map(({ id }) => id));
  earlier.components = [...later.components, ...earlier.components.filter(({ id }) => !known.has(id))];
  earlier.threads = Math.max(earlier.threads, later.threads);
  yield* earlier.tree.addInSteps(later.tree.nodes);
  earlier.tree.trim();
}

export const copyOf = (aggregate: Aggregate): Aggregate => ({
  ...aggregate,
  tree: aggregate.tree.clone(),
  counts: { ...aggregate.counts },
});

export const hasPaths = ({ tree }: Pick<Aggregate, 'tree'>): boolean => tree.nodes.length > 1;

/** No span has come, not even one that a rule left out. */
export const isBlank = (aggregate: Aggregate): boolean =>
  !hasPaths(aggregate) && Object.values(aggregate.counts).every((count) => count === 0);
