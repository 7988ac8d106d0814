/**
 * The entries of a worker's log. Each is a run of doubles that starts with its type.
 *
 * A frame is known by its `order` from its START to its END or FORGET. A parent is written as one number:
 * an open frame's order, `NO_PARENT`, `LAST_PATH`, or the negated digest of a span id that this thread does not know.
 */

/** Length, then UTF-16 units, four to a slot. Strings are numbered from 0 in each segment, in this order. */
export const STRING = 1;
/** Order, description, parent, id digest, start. A description is flags, label, service and call. */
export const START = 2;
/** Order, description, duration, self, trace id, then the number of values and the values. */
export const END = 3;
/** Order, description, parent. An ancestor that has ended already, for the entry that follows. */
export const PATH = 4;
/** Parent, the number of nodes, then the nodes: finished spans that the worker has aggregated. */
export const GRAPH = 5;
/** Order. An open span has passed the worker's limit. */
export const FORGET = 6;
/** The index of a count's name, and the amount. */
export const COUNT = 7;

export const NO_PARENT = 0;
export const LAST_PATH = 0.5;
export const NO_STRING = -1;

/** The first slot of a segment holds, as a 32-bit integer, the position up to which its entries are whole. */
export const FIRST_SLOT = 1;
