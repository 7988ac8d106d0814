import type { CallNode } from '../call-node.ts';
import type { ComponentInfo } from '../component.ts';
import { latencyFigures } from '../figures/latency.ts';
import { costsOf, type FunctionCost, hasFunctions } from '../functions/costs.ts';
import type { Stack } from '../functions/cpu-use.ts';
import { type Frame, frameText, NO_SPAN_LABEL, OTHER_FUNCTIONS } from '../functions/frame.ts';
import { InputError } from '../input-error.ts';
import { sumOf } from '../lists.ts';
import type { CallProfile } from '../profile.ts';
import type { Row } from './row.ts';

/** What the functions view measures. It is no component of a profile. */
export const SAMPLED_TIME: ComponentInfo = {
  id: 'sampled_time',
  label: 'sampled_time',
  kind: 'interval',
  unit: 'ns',
  description: 'The time for which functions held the thread',
};

const NO_LATENCY = latencyFigures(() => Number.NaN);

/** One function under one call path. */
export interface FunctionRow extends FunctionCost {
  /** The tree's root stands for the time in no span. */
  readonly node: CallNode;
}

/** A node's path, where the tree's root has a name too. */
export function cpuPathOf(node: CallNode): string[] {
  return node.parent ? node.path : [NO_SPAN_LABEL];
}

/** Throws an InputError if the profile has no samples, or a component is asked for. */
export function checkFunctions(profile: CallProfile, component: string | undefined): void {
  if (component !== undefined) throw new InputError('--component does not apply to --view functions; leave it out');
  if (!hasFunctions(profile)) throw new InputError('the profile has no samples of functions; record it with --cpu');
}

/** Each function under each of its paths, the one with the most self time first. */
export function functionRows({ tree }: CallProfile): FunctionRow[] {
  const rows = tree.nodes.flatMap((node) => costsOf(node.cpu).map((cost) => ({ ...cost, node })));
  return rows.sort((a, b) => b.self - a.self || b.total - a.total);
}

function createRow(
  label: string,
  parent: Row | undefined,
  self: number,
  source: { node?: CallNode; frame?: Frame },
): Row {
  const { node, frame } = source;
  return {
    ...{ label, parent, children: [], node, frame, measure: undefined },
    ...{ calls: node?.laps ?? 0, rootCalls: parent?.rootCalls ?? node?.laps ?? 0, rootTotal: 0 },
    ...{ errors: node?.errors ?? 0, unfinished: 0, services: node?.services ?? parent?.services ?? [] },
    ...{ ...NO_LATENCY, criticalTotal: Number.NaN, total: self, self, heat: self, weight: self },
  };
}

function adopt(row: Row, children: Row[]): Row {
  row.children = children;
  row.total = row.weight = row.self + sumOf(children, (child) => child.total);
  return row;
}

function calleeRows({ callees, folded }: Stack, parent: Row): Row[] {
  const rows = Array.from(callees?.values() ?? [], (stack) => {
    const row = createRow(frameText(stack.frame), parent, stack.self, { frame: stack.frame });
    return adopt(row, calleeRows(stack, row));
  });
  return folded > 0 ? [...rows, createRow(OTHER_FUNCTIONS.name, parent, folded, { frame: OTHER_FUNCTIONS })] : rows;
}

/**
 * One tree from route to span to function, in which only functions have self time. A function's row has a `frame`.
 * Below `depth` levels of both, time becomes self.
 */
export function functionTree({ tree }: CallProfile, depth = Number.POSITIVE_INFINITY): Row[] {
  const rowOf = (node: CallNode, parent: Row | undefined): Row => {
    const row = createRow(node.parent ? node.label : NO_SPAN_LABEL, parent, 0, { node });
    return adopt(row, [
      ...(node.cpu ? calleeRows(node.cpu.stacks, row) : []),
      ...(node.parent ? rowsBelow(node, row) : []),
    ]);
  };
  const rowsBelow = (node: CallNode, parent: Row | undefined): Row[] =>
    Array.from(node.children?.values() ?? [], (child) => rowOf(child, parent)).filter(({ total }) => total > 0);
  const cut = (row: Row, level: number): void => {
    if (level >= depth) Object.assign(row, { children: [], self: row.total, heat: row.total });
    for (const child of row.children) cut(child, level + 1);
  };
  const roots = [...rowsBelow(tree.root, undefined), rowOf(tree.root, undefined)].filter(({ total }) => total > 0);
  for (const root of roots) cut(root, 1);
  return roots;
}
