export { type Content, cannotWrite, Draft, replaceFiles } from './draft.ts';
export { causeOf, codeOf, headOf, isOccupied, namesIn, naming, readText, writtenMsOf } from './reading.ts';
export { discard, sweepDrafts, takeLock } from './scratch.ts';
