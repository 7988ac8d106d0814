export { behindOf, costsOf, hasFunctions, knowsHolds } from './costs.ts';
export { CpuUse, MAX_STACK_DEPTH } from './cpu-use.ts';
export { createFrame, type Frame, isApplications, sourceOf } from './frame.ts';
export { heldIn } from './main-function.ts';
