import type { View } from '#core/views';
import { markdownTable, markdownText } from '../table/index.ts';
import { columnsOf } from '../text/columns.ts';
import { tableLinesOf } from '../text/name-column.ts';
import { periodOf } from '../text/period.ts';
import { coverageOf, headlineOf, unseenErrorsOf } from '../text/remarks.ts';

/** The text report as GitHub-flavoured Markdown. */
export function markdownReport(view: View, notes: readonly string[]): string {
  const remarks = [...periodOf(view.profile), ...coverageOf(view), ...unseenErrorsOf(view), ...notes];
  const rows = tableLinesOf(view);
  const blocks = [`**${markdownText(headlineOf(view))}**`, markdownTable(columnsOf(view, rows), rows).join('\n')];
  return `${[...blocks, ...remarks.map(markdownText)].join('\n\n')}\n`;
}
