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
export type { Aggregate, Aggregator } from './publisher/aggregator.ts';
export { attributesOf, OTHER_COMMIT_VARIABLE, type Resource, revisionOf } from './publisher/provenance.ts';
export { Publisher } from './publisher/publisher.ts';
export { advise, occasionOf } from './ranks/advice.ts';
export { activeRuns, RUNS_VARIABLE, type Run } from './ranks/run.ts';
export { Supervision } from './ranks/supervision.ts';
export { appendTraces, spanCountOf } from './traces/index.ts';
export type { WindowSelection } from './windows/selection.ts';
