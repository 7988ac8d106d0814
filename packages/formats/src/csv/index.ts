import type { View } from '#core/views';
import { FIRST_FIELDS, type Fields, laterFieldsOf } from '../json/index.ts';
import { printable } from '../terminal/index.ts';

/** Always quoted, since some spreadsheets split at semicolons. An apostrophe keeps them from running a formula. */
function textCell(text: string): string {
  return `"${printable(text)
    .replace(/^\s*[=+\-@＝＋－＠]/, "'$&")
    .replaceAll('"', '""')}"`;
}

function cell(value: string | number | readonly string[] | undefined): string {
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : '';
  return value === undefined ? '' : textCell([value].flat().join(', '));
}

/** The JSON report's rows with their unit, a line at a time. An unknown figure is empty. */
export function* csvReport(view: View): Generator<string> {
  const fields: Fields = { ...FIRST_FIELDS, unit: () => view.component.unit, ...laterFieldsOf(view) };
  yield `${Object.keys(fields).join(',')}\n`;
  const readers = Object.values(fields);
  for (const { row } of view.lines) yield `${readers.map((field) => cell(field(row, view))).join(',')}\n`;
}
