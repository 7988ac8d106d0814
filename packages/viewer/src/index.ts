export { SCRIPT, STYLE } from './bundle.generated.ts';
export type * from './page-data.ts';
