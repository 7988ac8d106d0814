export { digest } from './digest.ts';
export { type Facts, withFacts } from './facts.ts';
export { failureOf, thrownTypeOf } from './failure.ts';
export { type DetailKey, valueOfKey } from './key.ts';
export { type DetailKind, kindOfKey } from './kinds.ts';
export { framesOf, MAX_FRAMES, placeOf, type SourceFrame, type SourceKey, sourceKey, withoutHome } from './source.ts';
export { effectOfSql } from './sql-shape.ts';
export { STREAM_TYPE } from './stream.ts';
