export { LATENCY_FIGURES } from '../figures/latency.ts';
export { checkFunctions, cpuPathOf, type FunctionRow, functionRows, SAMPLED_TIME } from './functions.ts';
export { type Line, SORT_KEYS, type SortKey } from './outline.ts';
export { type RequestGroup, type RequestGroups, requestGroupsOf } from './request-groups.ts';
export {
  criticalShareOf,
  everyRow,
  formatRate,
  heaviestOf,
  isBackground,
  isRepeated,
  pathOf,
  percentileOf,
  perRootCall,
  type Row,
} from './row.ts';
export { placesOf, scopeProfile } from './scope.ts';
export { isPassThrough } from './top-down.ts';
export {
  criticalStretchesOf,
  extentOfStretches,
  lengthOf,
  nameOfFold,
  ownTimeOf,
  type Stretch,
  stillTimeOf,
  stretchOf,
  type TraceLine,
  type TraceRow,
  traceLinesOf,
  traceRowsOf,
  uncovered,
  waitsTextOf,
} from './trace-lines.ts';
export { placeChange, shareOf, VIEW_KINDS, type View, type ViewKind, type ViewOptions, viewOf } from './view.ts';
