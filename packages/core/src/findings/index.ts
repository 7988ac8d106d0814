export { MAX_GROUP_SIZE as MAX_LEAST_CALLS } from '../details/repeat-kinds.ts';
export { type ChosenTrace, chooseTrace } from './chosen-trace.ts';
export { type Explanation, explain, LEAST_CALLS, STRUCTURE_KINDS } from './explain.ts';
export type { Evidence, Finding, Term, TypicalRequest } from './finding.ts';
export { isDriven, isEntry, TEST_LABEL, tasksOf } from './nodes.ts';
export { FINDING_KINDS, type FindingKind } from './rules/index.ts';
export { type Stuck, stuckOf } from './stuck.ts';
export { placeText, shortStatement } from './wording.ts';
