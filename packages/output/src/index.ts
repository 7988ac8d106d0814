export { finishOutput, writeOutput } from './exports/index.ts';
export { locateOutput, type OutputLocation, pathOf } from './location/index.ts';
export { readProfileFolder, type WindowSelection } from './profiles/index.ts';
export { type Aggregate, type Aggregator, Publisher } from './publisher/index.ts';
export {
  activeRuns,
  discardOtherRuns,
  findLauncher,
  joinRanks,
  newRunId,
  RUNS_VARIABLE,
  type Run,
  rankFiles,
  runIdOfJob,
  runKeyOf,
  runningRanks,
} from './ranks/index.ts';
