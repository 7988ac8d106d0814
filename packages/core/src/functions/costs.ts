import type { CallNode } from '../call-node.ts';
import type { CallProfile } from '../profile.ts';
import type { CpuUse, Stack } from './cpu-use.ts';
import { type Frame, OTHER_FUNCTIONS } from './frame.ts';

/** What one function cost under one call path, in nanoseconds. */
export interface FunctionCost {
  readonly frame: Frame;
  self: number;
  /** With its callees. Recursion counts once. */
  total: number;
  /** The part of `self` that lay within holds. */
  held: number;
  /** The nearest callers in its costliest stack, from the outermost. */
  callers: readonly Frame[];
}

/** Every function of the path, the one with the most self time first. */
export function costsOf(use: CpuUse | undefined): FunctionCost[] {
  const costs = new Map<string, FunctionCost & { most: number }>();
  const callers: Frame[] = [];
  const add = (frame: Frame, self: number, total: number, held: number): void => {
    const cost = costs.get(frame.key) ?? { frame, self: 0, total: 0, held: 0, callers: [], most: 0 };
    costs.set(frame.key, cost);
    cost.self += self;
    cost.held += held;
    if (!callers.some(({ key }) => key === frame.key)) cost.total += total;
    if (self > cost.most) Object.assign(cost, { most: self, callers: [...callers] });
  };
  const visitCallees = (stack: Stack): number => {
    const { self, folded, held } = stack;
    if (folded > 0) add(OTHER_FUNCTIONS, folded, folded, (held * folded) / (self + folded));
    let below = folded;
    for (const callee of stack.callees?.values() ?? []) {
      callers.push(callee.frame);
      const total = callee.self + visitCallees(callee);
      callers.pop();
      add(callee.frame, callee.self, total, callee.self && (callee.held * callee.self) / (callee.self + callee.folded));
      below += total;
    }
    return below;
  };
  if (use) visitCallees(use.stacks);
  return [...costs.values()].sort((a, b) => b.self - a.self || b.total - a.total);
}

/** Whether the profile knows who held the thread: it was recorded with `cpu`, or a request was seen to. */
export function knowsHolds({ tree }: CallProfile): boolean {
  return tree.nodes.some(({ cpu }) => cpu && (cpu.size > 0 || cpu.held > 0));
}

/** Whether any function was sampled. */
export function hasFunctions({ tree }: CallProfile): boolean {
  return tree.nodes.some(({ cpu }) => cpu && (cpu.size > 0 || cpu.stacks.folded > 0));
}

/** How long requests stood still on this path or below it, while others held the thread. */
export function behindOf(node: CallNode): number {
  let behind = node.cpu?.behind ?? 0;
  for (const child of node.children?.values() ?? []) behind += behindOf(child);
  return behind;
}
