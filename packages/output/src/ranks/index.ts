export { claimRank, type Rank } from './claim.ts';
export { claimantOf } from './claimant.ts';
export { discardOtherRuns, rankFiles, rankPath } from './folder.ts';
export { joinRanks, readProfileFile } from './join.ts';
export { findLauncher } from './launcher.ts';
export { activeRuns, newRunId, RUNS_VARIABLE, type Run, runIdOfJob, runKeyOf, runningRanks } from './run.ts';
