import type { CallProfile } from '#core';
import type { View } from '#core/views';
import { type TerminalOptions, terminalMarkup, wrapAll } from '../table/index.ts';
import { columnsOf } from './columns.ts';
import { tableLinesOf } from './name-column.ts';
import { periodOf } from './period.ts';
import { coverageOf, headlineOf, unseenErrorsOf } from './remarks.ts';

export { cpuHintOf } from './stalls.ts';

export interface TextOptions extends TerminalOptions {
  /** Before the headline. */
  readonly title?: string;
  /** Fewer columns. */
  readonly brief?: boolean;
  /** How to see the rows that are left out. */
  readonly hint?: string;
  readonly notes: readonly string[];
}

const HEADING_LINES = 2;
const LONGEST_REMARK = { coverage: 78, errors: 120 };
const LEAST_ROWS = 5;

/**
 * How many rows let `textReport` fit a screen, given its other lines at their longest. Notes are never cut, so a few
 * rows stay however many notes there are.
 */
export function rowsToFit(
  profile: CallProfile,
  screenLines: number,
  { notes, hint = '', brief, columns }: TextOptions,
): number {
  const linesFor = (characters: number): number => Math.ceil(characters / columns);
  const errors = profile.tree.nodes.some((node) => node.errors > 0) ? linesFor(LONGEST_REMARK.errors) : 0;
  const others = HEADING_LINES + linesFor(LONGEST_REMARK.coverage + hint.length) + errors;
  return Math.max(
    LEAST_ROWS,
    screenLines - others - wrapAll([...(brief ? [] : periodOf(profile)), ...notes], columns).length,
  );
}

/** A view as a table, followed by what it leaves out and by the notes. */
export function textReport(view: View, options: TextOptions, markup = terminalMarkup(options)): string {
  const { title = '', brief = false, hint, notes } = options;
  const rows = tableLinesOf(view);
  return markup.join([
    markup.heading(title + headlineOf(view)),
    markup.text(brief ? [] : periodOf(view.profile), 'dim'),
    markup.table(columnsOf(view, rows, brief), rows),
    markup.text(coverageOf(view, hint), 'dim'),
    markup.text(unseenErrorsOf(view)),
    markup.text(notes, 'yellow'),
  ]);
}
