import { maxBy } from '../lists.ts';
import { costsOf } from './costs.ts';
import type { CpuUse, Stack } from './cpu-use.ts';
import { type Frame, isApplications, isNodes } from './frame.ts';

/** The function that accounts for most of some time. */
export interface MainFunction {
  readonly frame: Frame;
  /** For one of Node's functions: the nearest caller that is not. */
  readonly caller: Frame | undefined;
}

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
    if ((inHolds ? held : self) <= leastNs) continue;
    return { frame, caller: isNodes(frame) ? callers.findLast((it) => !isNodes(it)) : undefined };
  }
  let main: MainFunction | undefined;
  for (let stack: Stack | undefined = use.stacks; stack; ) {
    stack = [...(stack.callees?.values() ?? [])].find((callee) => totalOf(callee, inHolds) > leastNs);
    if (stack && !isNodes(stack.frame)) main = { frame: stack.frame, caller: undefined };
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

/**
 * The stack, from its outermost function, of the application's function that takes most time with the libraries that it
 * calls. Empty if none of the application's was sampled.
 */
export function hotStackOf(use: CpuUse | undefined): Frame[] {
  const owners: { frames: Frame[]; ns: number }[] = [];
  const visit = ({ callees }: Stack, frames: readonly Frame[], owner: { ns: number }): void => {
    for (const callee of callees?.values() ?? []) {
      const own = { frames: [...frames, callee.frame], ns: 0 };
      const payer = isApplications(callee.frame) ? owners[owners.push(own) - 1] : owner;
      payer.ns += callee.self + callee.folded;
      visit(callee, own.frames, payer);
    }
  };
  if (use) visit(use.stacks, [], { ns: 0 });
  return maxBy(owners, ({ ns }) => ns)?.frames ?? [];
}
