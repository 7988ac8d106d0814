import { Graph } from '#core/engine';
import type { Aggregate } from '#output';
import type { Recorder } from './recorder/recorder.ts';

/** About four milliseconds of copying. */
const NODES_PER_STEP = 1000;

/**
 * As the recorder's `peek`, but in steps, between which the application records on.
 *
 * A root is copied in one step with all its paths, up to a thousand, so its figures agree with each other. A trace that
 * ends in the meantime may be missing, and is never there twice.
 */
export function* peekInSteps(recorder: Recorder): Generator<void, Aggregate> {
  recorder.refresh();
  const { graph } = recorder;
  const { tree } = graph;
  const { nodes } = tree;
  const copy = new Graph(Number.POSITIVE_INFINITY, graph.settings);
  for (const root of tree.root.children?.values() ?? []) {
    let copied = 0;
    for (const _ of copy.tree.addInSteps(root.subtree())) if (++copied % NODES_PER_STEP === 0) yield;
    yield;
    // The cap has folded some paths into others, so those that were copied would now count twice.
    if (graph.tree !== tree || tree.nodes !== nodes) return recorder.peek();
  }
  return recorder.peek(({ counts }) => {
    copy.tree.addFigures(copy.tree.root, tree.root);
    copy.tree.maxNodes = tree.maxNodes;
    return Object.assign(copy, { counts: { ...counts } });
  });
}
