import type { CallNode } from '../call-node.ts';
import type { CallTree } from '../call-tree.ts';
import type { CriticalPath } from './critical-path.ts';
import type { Failures } from './failures.ts';
import type { Repeat } from './repeats.ts';
import type { Coverage } from './self-time.ts';
import type { Trace, TraceIds } from './trace.ts';
import type { Waiters } from './waiters.ts';

/** A trace, and what the steps of the engine have found for its rows. The engine fills it again for each trace. */
export interface Analysis {
  readonly trace: Trace;
  readonly coverage: Coverage;
  readonly waiters: Waiters;
  readonly criticalPath: CriticalPath;
  readonly failures: Failures;
  /** By row: the band of its root's duration. It is negative where the root has not ended. */
  readonly bands: Int32Array;
}

/** Where the rows of one trace belong. */
export interface PlacedTrace {
  /** By row: the node of a finished span. Every other row, such as a hidden span's, has none. */
  readonly nodes: readonly (CallNode | undefined)[];
  /** The same for the spans that are reported while they are open. */
  readonly unfinished: ReadonlyMap<number, CallNode>;
  readonly rowsWithFacts: readonly number[];
  /** By row: how a call stands to the earlier ones of its shape. */
  readonly repeats: ReadonlyMap<number, Repeat> | undefined;
  readonly ids: TraceIds;
  /** Whether other spans of the trace are settled before or after these. */
  readonly isPiece: boolean;
  /** The tree of a row's node, unless `trees` has another for that row. */
  readonly tree: CallTree;
  readonly trees: readonly (CallTree | undefined)[];
}
