export { type Content, cannotWrite, chunksOf, Draft, replaceFile, replaceInSteps } from './draft.ts';
export { causeOf, codeOf, headOf, isOccupied, namesIn, naming, readText, statOf, writtenMsOf } from './reading.ts';
export { discard, sweepDrafts, takeLock } from './scratch.ts';
