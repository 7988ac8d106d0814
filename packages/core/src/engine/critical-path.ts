import type { EndOrder } from './end-order.ts';
import { DROPPED, HIDDEN, OTHER_THREAD, PATH_ONLY } from './flags.ts';
import { NONE, type Trace } from './trace.ts';
import { endsInTime, type Waiters } from './waiters.ts';

/**
 * Shares out each root's duration among the spans that it waited for. docs/critical-path.md gives the rules.
 *
 * A cursor runs back from each waiter's end, and hops to the start of the span that ended nearest to it. The spans come
 * latest end first, and those that the cursor has passed go on a stack, so that each is looked at about once.
 */
export class CriticalPath {
  /** By row: its time on the path, less that of the spans that it waited for. */
  readonly times: Float64Array;
  /** By row: the stretch in which it is on the path. Empty where it never is. */
  readonly from: Float64Array;
  readonly until: Float64Array;
  /** By waiter, the first of the spans that it waited for; and by span, the next of them. */
  private readonly heads: Int32Array;
  private readonly nexts: Int32Array;
  private readonly passed: Int32Array;
  private readonly waiters: Waiters;

  constructor(capacity: number, waiters: Waiters) {
    this.times = new Float64Array(capacity);
    this.from = new Float64Array(capacity);
    this.until = new Float64Array(capacity);
    this.heads = new Int32Array(capacity);
    this.nexts = new Int32Array(capacity);
    this.passed = new Int32Array(capacity);
    this.waiters = waiters;
  }

  /** `order` is by the waiters' ends. */
  find(trace: Trace, order: EndOrder, isPiece: boolean): void {
    const { times, from, until, heads, nexts } = this;
    const { rows: waiterOf, starts, ends } = this.waiters;
    const { count, keptParents, flags, durations } = trace;
    for (let row = 0; row < count; row++) {
      const isRoot = keptParents[row] === NONE && !(flags[row] & (HIDDEN | DROPPED | OTHER_THREAD | PATH_ONLY));
      heads[row] = NONE;
      times[row] = isRoot ? durations[row] : 0;
      from[row] = isRoot ? starts[row] : 0;
      until[row] = isRoot ? ends[row] : 0;
    }
    if (isPiece) this.resume(trace);
    for (let i = order.count - 1; i >= 0; i--) {
      const row = order.rows[i];
      const waiter = waiterOf[row];
      if (waiter < 0 || ends[row] <= starts[waiter] || ends[row] <= starts[row]) continue;
      nexts[row] = heads[waiter];
      heads[waiter] = row;
    }
    for (let row = 0; row < count; row++) if (heads[row] !== NONE && from[row] < until[row]) this.shareOut(trace, row);
  }

  /** The earlier pieces have shared out their time, so this one gets only what lies outside theirs. */
  private resume({ count, spans, keptParents, flags }: Trace): void {
    const { times } = this;
    const { roots, starts, ends } = this.waiters;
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

  private shareOut(trace: Trace, waiter: number): void {
    const { times, from, until, nexts, passed } = this;
    const { starts, ends } = this.waiters;
    let cursor = ends[waiter];
    let next = this.heads[waiter];
    let before = NONE;
    let depth = 0;
    for (let isFirst = true; cursor > from[waiter]; isFirst = false) {
      for (; next !== NONE && ends[next] > cursor; next = nexts[next], before = NONE) passed[depth++] = next;
      for (; depth > 0; depth--) {
        const row = passed[depth - 1];
        if (starts[row] < cursor && (isFirst || endsInTime(trace, row, waiter, ends[row] - cursor))) break;
      }
      if (before === NONE) before = this.lastWithSameEnd(next);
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
    }
  }

  private lastWithSameEnd(first: number): number {
    const { nexts } = this;
    const { ends } = this.waiters;
    let row = first;
    while (row !== NONE && nexts[row] !== NONE && ends[nexts[row]] === ends[row]) row = nexts[row];
    return row;
  }
}
