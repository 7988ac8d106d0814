import { OPEN, PATH_ONLY, UNFINISHED } from './flags.ts';
import type { Trace } from './trace.ts';
import type { Waiters } from './waiters.ts';

/**
 * By the row of a root: its value of the `by` attribute. That is its own, else the first below it, else the first in the
 * trace. The root remembers the value, since spans that are settled later must go under the same label.
 */
export function segmentsOfRoots({ count, spans, flags, allFlags }: Trace, { roots }: Waiters): Map<number, string> {
  const segments = new Map<number, string>();
  let first: string | undefined;
  for (let row = 0; row < count; row++) {
    const segment = spans[row].facts?.segment;
    const root = roots[row];
    first ??= segment;
    const isFinal = row !== root && flags[root] & PATH_ONLY && !(flags[root] & OPEN);
    if (segment !== undefined && !isFinal && !segments.has(root)) segments.set(root, segment);
  }
  if (first === undefined) return segments;
  for (let row = 0; row < count; row++) {
    if (roots[row] !== row || flags[row] & PATH_ONLY) continue;
    const segment = segments.get(row) ?? first;
    segments.set(row, segment);
    if (!(allFlags & UNFINISHED)) spans[row].facts = { ...spans[row].facts, segment };
  }
  return segments;
}
