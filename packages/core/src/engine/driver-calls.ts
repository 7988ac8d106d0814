// Mongoose's instrumentation never makes its span active. So the driver's span for the same query is its sibling, and the
// two look like two calls at once. Here the driver's goes under it, where the drivers of other mappers have theirs.
import { groupBy } from '../lists.ts';
import { PATH_ONLY, WHOLE_MS } from './flags.ts';
import { MILLISECOND, NONE, type Trace } from './trace.ts';

/** The mapper's span is looked for among this many, which keeps a trace of any shape linear. */
const MAX_CANDIDATES = 32;

/** Call it before `link`. Of the mapper's spans that lie around a driver's, its own is the first to end after it. */
export function nestDriverCalls({ count, spans, parents, flags, starts, durations }: Trace): void {
  let rows: number[] | undefined;
  for (let row = 0; row < count; row++) {
    if (spans[row].facts?.layer === undefined || parents[row] === NONE || flags[row] & PATH_ONLY) continue;
    rows ??= [];
    rows.push(row);
  }
  if (rows === undefined) return;

  const isMapper = (row: number): boolean => spans[row].facts?.layer === 'mapper';
  /** A start that was rounded down makes its end too early. */
  const latestEndOf = (row: number): number =>
    starts[row] + durations[row] + (isMapper(row) && flags[row] & WHOLE_MS ? MILLISECOND : 0);
  /** The driver names none for some commands. */
  const collectionOf = (row: number): string | undefined => spans[row].facts?.detail?.split(' ')[1];
  const served = new Set<number>();

  for (const siblings of groupBy(rows, (row) => parents[row])) {
    const endingLater: number[] = [];
    for (const row of siblings.sort((a, b) => latestEndOf(b) - latestEndOf(a) || a - b)) {
      if (isMapper(row)) {
        endingLater.push(row);
        continue;
      }
      const collection = collectionOf(row);
      const around = endingLater
        .slice(-MAX_CANDIDATES)
        .filter((mapper) => mapper < row && starts[mapper] <= starts[row])
        .filter((mapper) => collection === undefined || collection === collectionOf(mapper));
      // Only a cursor makes several calls for one query.
      const mapper = around.findLast((each) => !served.has(each)) ?? around.at(-1);
      if (mapper === undefined) continue;
      parents[row] = mapper;
      served.add(mapper);
    }
  }
}
