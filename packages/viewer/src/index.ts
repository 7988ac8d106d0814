export { SCRIPT, STYLE } from './bundle.generated.ts';
export { packProfile } from './packed-profile.ts';
export type { Comparison, Difference, PageData, PathDifference, StartingState } from './page-data.ts';
