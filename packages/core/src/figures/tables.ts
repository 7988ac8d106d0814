// What the figures that are tables of details have in common.
import type { CallTree } from '../call-tree.ts';
import type { DetailKey } from '../details/key.ts';
import { DETAIL_SUMS, type Detail, DetailTable } from '../details/table.ts';
import type { Analysis } from '../engine/analysis.ts';
import { ERROR } from '../engine/flags.ts';
import { Bands } from '../latency.ts';
import { sumOf } from '../lists.ts';
import { type Stored, storeSums } from '../stored.ts';
import type { Figure } from './figure.ts';

/** What is left of the rows of a full tree, so that new ones have the time to prove themselves. */
const KEPT_SHARE = 0.75;

export const restoreDetailKey = (stored: Stored): DetailKey =>
  /^[a-z]/.test(stored.text()) ? stored.text() : stored.fail('a letter for its kind, and then a value');

/** Adds a span to a row, and gives the time for which its root waited for it. */
export function addSpan(detail: Detail, { trace, criticalPath }: Analysis, row: number): number {
  const critical = Math.max(0, criticalPath.times[row]);
  const waited = Math.max(critical, criticalPath.until[row] - criticalPath.from[row] || 0);
  detail.calls++;
  detail.total += trace.durations[row];
  detail.critical += critical;
  detail.waited += waited;
  if (trace.flags[row] & ERROR) detail.errors++;
  return waited;
}

/** Those with the least share of the time and the calls go into their tables' `(other)`. */
function shrink(tables: readonly (DetailTable | undefined)[], keptSize: number): void {
  const all = tables.flatMap((table) => table?.list().map((detail) => ({ table, detail })) ?? []);
  const [total, calls] = [sumOf(all, ({ detail }) => detail.total) || 1, sumOf(all, ({ detail }) => detail.calls)];
  const use = (detail: Detail): number => detail.total / total + detail.calls / calls;
  let size = sumOf(all, ({ detail }) => detail.size);
  for (const { table, detail } of all.sort((a, b) => use(a.detail) - use(b.detail))) {
    if (size <= keptSize) break;
    size -= table.size;
    if (!detail.isOther) table.fold(detail);
    size += table.size;
  }
}

/**
 * All of such a figure but how it is added and shown. `limit` is for a whole tree, in the units of `Detail.size`.
 * A stored row whose key is not `isKnown` is passed over.
 */
export function tableFigure(
  tablesOf: (tree: CallTree) => (DetailTable | undefined)[],
  limit: number,
  isKnown: (key: DetailKey) => boolean = () => true,
): Omit<Figure<DetailTable>, 'show'> {
  return {
    none: undefined,
    merge(own = new DetailTable(), other) {
      own.merge(other);
      return own;
    },
    cap: { limit, size: ({ size }) => size, shrink: (tree) => shrink(tablesOf(tree), KEPT_SHARE * limit) },
    close(tree) {
      for (const table of tablesOf(tree)) table?.close();
    },
    store: (table) =>
      table.list().map((row) => ({ key: row.key, ...storeSums(row, DETAIL_SUMS), bands: row.bands.store() })),
    restore(stored) {
      const table = new DetailTable();
      stored.list((item) => {
        const key = restoreDetailKey(item.at('key'));
        if (!isKnown(key)) return;
        const detail = table.row(key);
        item.addSumsTo(detail, DETAIL_SUMS);
        detail.bands.merge(Bands.restore(item.optional('bands')));
      });
      return table;
    },
  };
}
