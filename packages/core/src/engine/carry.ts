import type { Counts } from '../counts.ts';
import type { Analysis, PlacedTrace } from './analysis.ts';
import { DROPPED, HIDDEN, OPEN, OTHER_THREAD, PATH_ONLY, PATH_PENDING, UNFINISHED } from './flags.ts';
import { NONE } from './trace.ts';

/** By caller: the sizes of the loops that ran in this piece. One that did not has ended. */
function loopsOf(repeats: PlacedTrace['repeats']): Map<number, Record<string, number>> {
  const loops = new Map<number, Record<string, number>>();
  for (const { caller, loop, size } of repeats?.values() ?? []) {
    if (loop) loops.set(caller, Object.assign(loops.get(caller) ?? {}, { [loop]: size }));
  }
  return loops;
}

/** Ends a piece of a trace: gives each open span its sums so far, and counts where earlier pieces guessed wrong. */
export function carryOver(
  { trace, coverage, criticalPath, failures }: Analysis,
  { repeats }: PlacedTrace,
  counts: Counts,
): void {
  const loops = loopsOf(repeats);
  const { count, flags, spans, ends, keptParents } = trace;
  const { covered, first, last } = coverage;
  for (let row = 0; row < count; row++) {
    const span = spans[row];
    const isShown = !(flags[row] & (HIDDEN | DROPPED));
    if ((flags[row] & (PATH_PENDING | UNFINISHED)) === PATH_PENDING) span.subtree?.trim(count);
    if (flags[row] & PATH_ONLY) continue;
    if (flags[row] & OPEN) {
      span.carry = {
        until: ends[row],
        covered: covered[row],
        first: covered[row] > 0 ? first[row] : Number.MAX_VALUE,
        last: last[row],
        critical: criticalPath.times[row],
        wasShown: isShown,
        isAboveFailure: failures.aboveFailure.has(row),
        loops: loops.get(row),
      };
    } else if (span.carry && !(flags[row] & UNFINISHED)) {
      const isRoot = keptParents[row] === NONE;
      if (isRoot && isShown && !(flags[row] & OTHER_THREAD)) counts.settledInPieces++;
      if (isRoot ? ends[row] < last[row] : span.carry.wasShown !== isShown || ends[row] < span.carry.until) {
        counts.approximateSelf++;
      }
    }
  }
}
