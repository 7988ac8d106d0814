export type { Aggregate, Aggregator } from './aggregator.ts';
export { Publisher } from './publisher.ts';
