export { type Content, chunksOf, Draft, replaceFile, replaceInSteps, writing } from './draft.ts';
export { causeOf, codeOf, headOf, isOccupied, namesIn, naming, readText, statOf, writtenMsOf } from './reading.ts';
export { discard, discardFolder, sweepDrafts, takeLock } from './scratch.ts';
