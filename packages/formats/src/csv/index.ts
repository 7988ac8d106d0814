import type { View } from '#core/views';
import { type Fields, firstFieldsOf, laterFieldsOf } from '../json/index.ts';
import { printable } from '../terminal/index.ts';

/** Always quoted, since some spreadsheets split at semicolons. An apostrophe keeps them from running a formula. */
function textCell(text: string): string {
  return `"${printable(text)
    .replace(/^\s*[=+\-@＝＋－＠]/, "'$&")
    .replaceAll('"', '""')}"`;
}

export function cell(value: string | number | readonly string[] | undefined): string {
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : '';
  return value === undefined ? '' : textCell([value].flat().join(', '));
}

/** A line at a time. An unknown figure is empty. */
export function* csvRows<T>(fields: Fields<T>, rows: readonly T[]): Generator<string> {
  yield `${Object.keys(fields).join(',')}\n`;
  const readers = Object.values(fields);
  for (const row of rows) yield `${readers.map((field) => cell(field(row))).join(',')}\n`;
}

/** The JSON report's rows, with their unit. */
export function csvReport(view: View): Iterable<string> {
  const fields = { ...firstFieldsOf(view), unit: () => view.component.unit, ...laterFieldsOf(view) };
  return csvRows(
    fields,
    view.lines.map(({ row }) => row),
  );
}
