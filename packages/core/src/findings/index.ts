export { type ChosenTrace, chooseTrace } from './chosen-trace.ts';
export { type ExplainOptions, type Explanation, explain } from './explain.ts';
export type { Evidence, Finding } from './finding.ts';
export { requestRootsOf, tasksOf } from './nodes.ts';
export { FINDING_KINDS, type FindingKind } from './rules/index.ts';
export { placeText, shortStatement } from './wording.ts';
