export type { Aggregate, Aggregator } from './aggregator.ts';
export { attributesOf, type Resource, revisionOf } from './provenance.ts';
export { Publisher } from './publisher.ts';
