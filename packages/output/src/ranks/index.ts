export { adviceFor, advise, lastResortAdvice, occasionOf } from './advice.ts';
export { foldIfCrowded } from './fold.ts';
export { filesOfRun, filesOfRuns, profilePathsOf } from './folder.ts';
export { joinRanks } from './join.ts';
export { IDLE, isAlive, readMarker } from './marker.ts';
export { Rank } from './rank.ts';
export { activeRuns, announce, RUNS_VARIABLE, type Run, runKeyOf } from './run.ts';
export { Supervision } from './supervision.ts';
export { liveRuns, sweepRuns } from './sweep.ts';
