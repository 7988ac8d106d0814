export { digest } from './digest.ts';
export type { Facts } from './facts.ts';
export { failureOf, thrownTypeOf } from './failure.ts';
export { type DetailKey, type DetailKind, kindOfKey, valueOfKey } from './key.ts';
export { framesOf, MAX_FRAMES, placeOf, type SourceFrame, type SourceKey, sourceKey, withoutHome } from './source.ts';
export { effectOfSql } from './sql-shape.ts';
export { STREAM_TYPE } from './stream.ts';
