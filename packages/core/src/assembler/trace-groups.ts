import { SPAN_ID, TRACE_ID } from '../rows/index.ts';
import { slotsFor } from './hash.ts';
import { startMsOf } from './linked-trace.ts';
import type { SpanTable } from './span-table.ts';

/** Row numbers in groups. Group `g` is `rows[bounds[g]]` to just before `rows[bounds[g + 1]]`, in rising order. */
export interface RowGroups {
  readonly rows: Int32Array;
  readonly bounds: Int32Array;
}

/** A counting sort of the rows by their group. */
function groupRows(groupOfRow: Int32Array, groupCount: number): RowGroups {
  const bounds = new Int32Array(groupCount + 1);
  for (let row = 0; row < groupOfRow.length; row++) bounds[groupOfRow[row]]++;
  for (let group = 1; group <= groupCount; group++) bounds[group] += bounds[group - 1];
  const rows = new Int32Array(groupOfRow.length);
  for (let row = rows.length - 1; row >= 0; row--) rows[--bounds[groupOfRow[row]]] = row;
  return { rows, bounds };
}

/** The table's traces, earliest first. The order of the traces does not depend on the order of the rows. */
export function groupByTrace(table: SpanTable): RowGroups {
  const traceOfRow = new Int32Array(table.length);
  const firstRows: number[] = [];
  const startsMs: number[] = [];
  const slots = new Int32Array(slotsFor(table.length)).fill(-1);
  const mask = slots.length - 1;
  const compareIds = (a: number, b: number): number => table.compareWords(a, b, TRACE_ID, SPAN_ID);

  for (let row = 0, trace = -1; row < table.length; row++) {
    if (row === 0 || compareIds(row, row - 1) !== 0) {
      let slot = table.traceHash(row, 0) & mask;
      while (slots[slot] >= 0 && compareIds(row, firstRows[slots[slot]]) !== 0) slot = (slot + 1) & mask;
      if (slots[slot] < 0) {
        slots[slot] = firstRows.push(row) - 1;
        startsMs.push(Number.MAX_VALUE);
      }
      trace = slots[slot];
    }
    traceOfRow[row] = trace;
    startsMs[trace] = Math.min(startsMs[trace], startMsOf(table, row));
  }

  const order = Array.from(firstRows.keys());
  order.sort((a, b) => startsMs[a] - startsMs[b] || compareIds(firstRows[a], firstRows[b]));
  const ranks = new Int32Array(order.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  for (let row = 0; row < table.length; row++) traceOfRow[row] = ranks[traceOfRow[row]];
  return groupRows(traceOfRow, order.length);
}
