import type { EndOrder } from './end-order.ts';
import { DROPPED, HIDDEN, OTHER_THREAD, PATH_ONLY } from './flags.ts';
import { NONE, type Trace, type TraceIds } from './trace.ts';
import { endsInTime, type Waiters } from './waiters.ts';

/** The spans that share some work are looked for this far before it, which keeps a trace of any shape linear. */
const MAX_LINKED_ROWS = 4096;

/**
 * Shares out each root's duration among the spans that it waited for. docs/numbers.md gives the rules.
 *
 * A cursor runs back from each waiter's end, and hops to the start of the span that ended nearest to it. The spans come
 * latest end first, and those that the cursor has passed go on a stack, so that each is looked at about once.
 */
export interface CriticalPath {
  /** By row: its time on the path, less that of the spans that it waited for. */
  readonly times: Float64Array;
  /** By row: the stretch in which it is on the path. Empty where it never is. */
  readonly from: Float64Array;
  readonly until: Float64Array;
  find(isPiece: boolean, ids: TraceIds): void;
}

/** At each `find`, `order` must be by the waiters' ends. */
export function createCriticalPath(trace: Trace, order: EndOrder, waiters: Waiters): CriticalPath {
  const { capacity, keptParents, flags, durations } = trace;
  const { rows: byEnd } = order;
  const { rows: waiterOf, roots, starts, ends } = waiters;
  const times = new Float64Array(capacity);
  const from = new Float64Array(capacity);
  const until = new Float64Array(capacity);
  /** By waiter, the first of the spans that it waited for; and by span, the next of them. */
  const heads = new Int32Array(capacity);
  const nexts = new Int32Array(capacity);
  const passed = new Int32Array(capacity);

  function find(isPiece: boolean, ids: TraceIds): void {
    const { count } = trace;
    for (let row = 0; row < count; row++) {
      heads[row] = NONE;
      times[row] = from[row] = until[row] = 0;
      if (keptParents[row] !== NONE || flags[row] & (HIDDEN | DROPPED | OTHER_THREAD | PATH_ONLY)) continue;
      times[row] = durations[row];
      from[row] = starts[row];
      until[row] = ends[row];
    }
    if (isPiece) resume();
    for (let i = order.count - 1; i >= 0; i--) {
      const row = byEnd[i];
      const waiter = waiterOf[row];
      if (waiter < 0 || ends[row] <= starts[waiter] || ends[row] <= starts[row]) continue;
      nexts[row] = heads[waiter];
      heads[waiter] = row;
    }
    for (let row = 0; row < count; row++) {
      if (heads[row] === NONE) continue;
      if (!(from[row] < until[row]) && trace.spans[row].links) followLinks(row, ids);
      if (from[row] < until[row]) shareOut(row);
    }
  }

  /**
   * Work that several spans share, such as a DataLoader's batch, lies under the first and links to them all. If one of
   * the others is on the path with nothing else to wait for, it waited for this. Such spans start first, and are done.
   */
  function followLinks(shared: number, ids: TraceIds): void {
    const linked = new Set(trace.spans[shared].links?.map(({ spanId }) => spanId));
    for (let row = shared - 1; row >= Math.max(0, shared - MAX_LINKED_ROWS); row--) {
      const [first, last] = [Math.max(from[row], starts[shared]), Math.min(until[row], ends[shared])];
      const isIdle = first < last && times[row] === until[row] - from[row] && roots[row] === roots[shared];
      if (!isIdle || !endsInTime(trace, shared, row, ends[shared] - ends[row]) || !linked.has(ids.spanId(row)))
        continue;
      [from[shared], until[shared]] = [first, last];
      times[shared] += last - first;
      times[row] -= last - first;
      return;
    }
  }

  /** The earlier pieces have shared out their time, so this one gets only what lies outside theirs. */
  function resume(): void {
    const { count, spans } = trace;
    for (let row = 0; row < count; row++) {
      const { carry, subtree } = spans[row];
      const root = roots[row];
      const rootCarry = spans[root].carry;
      if (root !== row && rootCarry && (carry || ends[row] > rootCarry.first)) {
        starts[row] = Math.max(starts[row], rootCarry.until);
      }
      if (!carry || flags[row] & PATH_ONLY) continue;
      if (!(flags[row] & (HIDDEN | DROPPED))) {
        times[row] += carry.critical - (root === row && times[row] > 0 ? carry.until - starts[row] : 0);
      } else if (keptParents[row] !== NONE) {
        // A late rename has removed the span, and the root must still add up.
        times[keptParents[row]] += carry.critical;
        if (flags[row] & DROPPED) for (const node of subtree?.nodes ?? []) times[root] += node.latency?.critical ?? 0;
      }
    }
  }

  function shareOut(waiter: number): void {
    let cursor = ends[waiter];
    let next = heads[waiter];
    let before = NONE;
    let depth = 0;
    for (let isFirst = true; cursor > from[waiter]; isFirst = false) {
      for (; next !== NONE && ends[next] > cursor; next = nexts[next], before = NONE) passed[depth++] = next;
      for (; depth > 0; depth--) {
        const row = passed[depth - 1];
        if (starts[row] < cursor && (isFirst || endsInTime(trace, row, waiter, ends[row] - cursor))) break;
      }
      if (before === NONE) before = lastWithSameEnd(next);
      const after = depth > 0 ? passed[depth - 1] : NONE;
      const takesAfter = after !== NONE && (before === NONE || ends[after] - cursor < cursor - ends[before]);
      const taken = takesAfter ? after : before;
      if (taken === NONE) return;
      from[taken] = Math.max(starts[taken], from[waiter]);
      until[taken] = Math.min(ends[taken], cursor, until[waiter]);
      const time = Math.max(0, until[taken] - from[taken]);
      times[taken] += time;
      times[waiter] -= time;
      cursor = starts[taken];
      // It starts at the cursor, so it can never be taken again.
      if (taken === next) {
        next = nexts[next];
        before = NONE;
      }
    }
  }

  function lastWithSameEnd(first: number): number {
    let row = first;
    while (row !== NONE && nexts[row] !== NONE && ends[nexts[row]] === ends[row]) row = nexts[row];
    return row;
  }

  return { times, from, until, find };
}
