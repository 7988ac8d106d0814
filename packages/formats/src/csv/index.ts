import type { View } from '#core/views';
import { FIELDS } from '../json/index.ts';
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

/** The JSON report's rows, each on one line, with the unit last. An unknown figure is empty. */
export function csvReport(view: View): string {
  const rows = view.lines.map(({ row }) =>
    [...Object.values(FIELDS).map((field) => field(row, view)), view.component.unit].map(cell),
  );
  return [[...Object.keys(FIELDS), 'unit'], ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}
