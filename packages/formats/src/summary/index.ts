export { formatSummary } from './summary.ts';
