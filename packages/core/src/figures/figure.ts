import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import type { Analysis, PlacedTrace } from '../engine/analysis.ts';
import type { Stored } from '../stored.ts';

/** The root that some spans have turned out to have, after they were settled below an open span. */
interface FoundRoot {
  /** Negative if it has not ended. */
  readonly band: number;
  /** It runs in another thread, so the spans are no part of its critical path. */
  readonly isInOtherThread: boolean;
  readonly hasFailed: boolean;
}

/** A limit on the size of a figure, over all the paths of a tree. */
interface Cap<T> {
  readonly limit: number;
  /** In units of which one span adds about one at most. Quick. */
  size(value: T): number;
  /** Brings the tree within the limit. Totals must still add up. */
  shrink(tree: CallTree): void;
}

/**
 * One thing that is known of each call path: how it is added, merged, stored and shown. A node has its value under the
 * name that `FIGURES` gives it. `None` is the value of a path that nothing was added to.
 */
export interface Figure<T, None = undefined, Shown = unknown> {
  readonly none: None;
  /** Its key in a stored node, where that is not its name. */
  readonly key?: string;
  /** Called once per engine. Gives the step that adds the spans of a trace to their nodes. */
  adder?(analysis: Analysis): (placed: PlacedTrace) => void;
  /** If set, the adder runs only for a trace that has one of these flags. */
  readonly flags?: number;
  /** May change `own` and return it. The result shares no changing state with `other`. */
  merge(own: T | None, other: T): T;
  /** The value as it would have been with the root known from the start. May change `value`. */
  underRoot?(value: T, root: FoundRoot): T | None;
  /** The same for a node that has no value. The result may share state with the node. */
  gainedUnderRoot?(node: CallNode, root: FoundRoot): T | None;
  readonly cap?: Cap<T>;
  /** Makes the values of a tree fit to be shown and stored, as it becomes a profile. */
  close?(tree: CallTree): void;
  /** As JSON. It may share lists with the value. */
  store(value: T): unknown;
  restore(stored: Stored): T;
  /** Its part of a `ProfileNode`. */
  show?(node: CallNode): Shown;
}
