export type { Aggregate, Aggregator } from './aggregator.ts';
export { BorrowedTree } from './borrowed-tree.ts';
export { attributesOf, type Resource, revisionOf } from './provenance.ts';
export { Publisher } from './publisher.ts';
