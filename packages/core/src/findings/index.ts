export { type ChosenTrace, chooseTrace } from './chosen-trace.ts';
export { type Explanation, explain } from './explain.ts';
export type { Evidence, Finding, FindingKind } from './finding.ts';
export { tasksOf } from './route.ts';
