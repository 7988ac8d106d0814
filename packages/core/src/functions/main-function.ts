import { costsOf } from './costs.ts';
import type { CpuUse, Stack } from './cpu-use.ts';
import type { Frame } from './frame.ts';

/** The function that accounts for most of some time. */
export interface MainFunction {
  readonly frame: Frame;
  readonly ns: number;
  /** For one of Node's functions: the nearest caller that is not. */
  readonly caller: Frame | undefined;
}

const isNodes = ({ file }: Frame): boolean => file === '' || file.startsWith('node:');

function totalOf(stack: Stack, inHolds: boolean): number {
  let total = inHolds ? stack.held : stack.self + stack.folded;
  for (const callee of stack.callees?.values() ?? []) total += totalOf(callee, inHolds);
  return total;
}

/** The time of all of a path's own samples. */
export function sampledTimeOf(use: CpuUse | undefined): number {
  return use ? totalOf(use.stacks, false) : 0;
}

/**
 * The function that takes more than `leastNs` itself or, where the work is spread over many, the innermost that takes
 * as much with its callees. Node's own functions are not named for their callees, since they only start the callbacks.
 */
function mainFunctionOf(use: CpuUse, leastNs: number, inHolds: boolean): MainFunction | undefined {
  for (const { frame, self, held, callers } of costsOf(use)) {
    const ns = inHolds ? held : self;
    if (ns > leastNs) return { frame, ns, caller: isNodes(frame) ? callers.findLast((it) => !isNodes(it)) : undefined };
  }
  let main: MainFunction | undefined;
  for (let stack: Stack | undefined = use.stacks; stack; ) {
    stack = [...(stack.callees?.values() ?? [])].find((callee) => totalOf(callee, inHolds) > leastNs);
    if (stack && !isNodes(stack.frame)) main = { frame: stack.frame, ns: totalOf(stack, inHolds), caller: undefined };
  }
  return main;
}

/** The function that took most of the time within the path's holds, if any did. */
export function heldIn(use: CpuUse | undefined): MainFunction | undefined {
  return use && use.held > 0 ? mainFunctionOf(use, use.held / 2, true) : undefined;
}

/** The function that took most of this much of the path's own time, if any did. */
export function fillerOf(use: CpuUse | undefined, ns: number): MainFunction | undefined {
  return use && mainFunctionOf(use, Math.max(ns, sampledTimeOf(use)) / 2, false);
}
