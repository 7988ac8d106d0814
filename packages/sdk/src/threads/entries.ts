// The entries of a worker's journal. Each starts with its type, and most stand for one call to the worker's ledger.
// A trace or a span is known by its position among those that the segment has described, or is `NOBODY`.

export const NOBODY = -1;
export const FACT_NAMES = ['detail', 'errorType', 'statusCode', 'segment'] as const;

/** Id and flags. */
export const TRACE = 1;
/** Trace, parent, order, start, start on the clock, id, service and description. For `Ledger.add`. */
export const START = 2;
/** The same, then the outcome, carry, subtree and leak tally. A span from before the segment, in any state. */
export const EARLIER_SPAN = 3;
/** Span, description and outcome. A description is flags, call and label; an outcome is duration, facts and values. */
export const END = 4;
/** Placeholder and parent. */
export const ADOPT = 5;
/** Trace. */
export const RELIEVE = 6;
export const CLOSE_WINDOW = 7;
/** The index of a count's name. */
export const COUNT = 8;
/** The ledger's lists. It comes before any call, with the graphs and branches that the main thread has not taken. */
export const CHECKPOINT = 9;
/** Trace id, span id and tree: settled spans whose parent is not in the worker. */
export const BRANCH = 10;
/** Counts and tree: all other settled spans. */
export const GRAPH = 11;
/** The span from `createCpuCarrier`. */
export const CPU = 12;
