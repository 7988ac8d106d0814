import type { CallNode } from '../call-node.ts';
import { FAILURE } from '../details/key.ts';
import { DetailTable } from '../details/table.ts';
import type { CriticalPath } from './critical-path.ts';
import { DROPPED, ERROR, HIDDEN } from './flags.ts';
import { NONE, type Trace } from './trace.ts';
import type { Waiters } from './waiters.ts';

const UNKNOWN_KIND = '(unknown)';
/** The status of a response says nothing of the error that led to it. */
const STATUS_AS_TYPE = /^\d{1,3}$/;

/**
 * Where each error of a trace began. One exception marks every span that it passes through, so an error counts only on
 * a failed span with no failed span below it.
 */
export class Failures {
  /** By row: the kind of the error that began there. */
  readonly kinds = new Map<number, string>();
  /** The rows that have a failed span below them. */
  readonly aboveFailure = new Set<number>();
  /** By row: the node that a failed span was added to. */
  readonly nodes = new Map<number, CallNode>();
  private readonly trace: Trace;
  private readonly waiters: Waiters;
  private readonly criticalPath: CriticalPath;

  constructor(trace: Trace, waiters: Waiters, criticalPath: CriticalPath) {
    this.trace = trace;
    this.waiters = waiters;
    this.criticalPath = criticalPath;
  }

  /** Call it once the failed spans are in `nodes`. Without `withDetails`, the nodes are not changed. */
  find(withDetails: boolean): void {
    const { count, keptParents, spans } = this.trace;
    const { aboveFailure, nodes } = this;
    for (let row = count - 1; row >= 0; row--) {
      if (spans[row].carry?.isAboveFailure) aboveFailure.add(row);
      // Nothing waited for a background span, so nothing passed its error on.
      const passesOn = (nodes.has(row) || aboveFailure.has(row)) && !this.waiters.isBackground(row);
      if (!passesOn || keptParents[row] === NONE) continue;
      aboveFailure.add(keptParents[row]);
      // Its parent may be background, as a handler is that goes on after its response.
      if (this.waiters.rows[row] >= 0) aboveFailure.add(this.waiters.rows[row]);
    }
    if (withDetails && nodes.size > 0) this.addDetails();
  }

  clear(): void {
    this.kinds.clear();
    this.aboveFailure.clear();
    this.nodes.clear();
  }

  private addDetails(): void {
    const { count, keptParents, flags, spans, durations, ends } = this.trace;
    const { roots } = this.waiters;
    /** By row: the type of the error that passed through it, and how many spans at or above it did not fail. */
    const passed: { type?: string; isOfCall?: boolean; breaks: number }[] = [];
    const causes = new Map<number, number>();
    for (let row = 0; row < count; row++) {
      const above = passed[keptParents[row]] ?? { breaks: 0 };
      const hasFailed = (flags[row] & (ERROR | HIDDEN | DROPPED)) === ERROR;
      const { errorType, statusCode, detail } = spans[row].facts ?? {};
      // An ORM's span has the error of its driver's. What a handler threw after a failed call may be another.
      const isOfCall = detail !== undefined;
      const isSame = hasFailed && (above.isOfCall || !isOfCall) && !STATUS_AS_TYPE.test(above.type ?? '');
      const type = hasFailed ? (errorType ?? statusCode ?? (isSame ? above.type : undefined)) : undefined;
      passed[row] = { type, isOfCall, breaks: above.breaks + (hasFailed ? 0 : 1) };
      if (!this.nodes.has(row) || this.aboveFailure.has(row)) continue;
      this.kinds.set(row, type ?? UNKNOWN_KIND);
      // Of several errors in a failed request, its cause is the one that most plainly reached the root, then the last.
      const rival = causes.get(roots[row]);
      const isCloser =
        rival === undefined || (passed[rival].breaks - passed[row].breaks || ends[row] - ends[rival]) > 0;
      if (isCloser && this.nodes.has(roots[row]) && !this.waiters.isBackground(row)) causes.set(roots[row], row);
    }
    for (const [row, kind] of this.kinds) {
      const node = this.nodes.get(row) as CallNode;
      node.details ??= new DetailTable();
      const detail = node.details.row(FAILURE + kind);
      detail.calls++;
      detail.errors++;
      detail.total += durations[row];
      detail.critical += Math.max(0, this.criticalPath.times[row]);
      if (causes.get(roots[row]) !== row) continue;
      detail.requests++;
      detail.waited += durations[roots[row]];
    }
  }
}
