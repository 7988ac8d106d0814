export { DESCRIBED, Describer, SCOPE_ATTRIBUTE } from './describer.ts';
export { type Engine, engineFor } from './engine.ts';
export * from './flags.ts';
export { Graph } from './graph.ts';
export { type Carry, NONE, type SpanData, type TraceIds } from './trace.ts';
