export { behindOf, costsOf, type FunctionCost, hasFunctions, knowsHolds } from './costs.ts';
export { CpuUse, MAX_STACK_DEPTH, type Stack } from './cpu-use.ts';
export {
  createFrame,
  type Frame,
  frameText,
  GARBAGE_COLLECTOR,
  isApplications,
  NO_SPAN_LABEL,
  OTHER_FUNCTIONS,
  sourceOf,
} from './frame.ts';
export { heldIn, hotStackOf } from './main-function.ts';
