export { acceptedIds } from './accepted/index.ts';
export { finishOutput, writeOutputInSteps } from './exports/index.ts';
export { locateOutput, type OutputLocation, pathOf, requireFolder, shownPath } from './location/index.ts';
export { writeProfileFile } from './ownership/index.ts';
export {
  ageNoteOf,
  goingRunsOf,
  isOutputFolder,
  progressOf,
  readProfileFolder,
  runAmongWindows,
  savedTracesOf,
  standsForWindows,
  windowsOfFolder,
} from './profiles/index.ts';
export {
  type Aggregate,
  type Aggregator,
  attributesOf,
  Publisher,
  type Resource,
  revisionOf,
} from './publisher/index.ts';
export { OTHER_COMMIT_VARIABLE } from './publisher/provenance.ts';
export {
  activeRuns,
  advise,
  occasionOf,
  RUNS_VARIABLE,
  type Run,
  Supervision,
} from './ranks/index.ts';
export { appendTraces, spanCountOf } from './traces/index.ts';
export type { WindowSelection } from './windows/index.ts';
