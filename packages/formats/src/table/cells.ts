import { createColors } from 'picocolors';
import { padEnd, padStart, printable, truncate, widthOf } from '../terminal/index.ts';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'blue' | 'yellow';

/** Cells are raw text: the table writers escape them. */
export interface Column<T> {
  readonly title: string;
  /** `room` is the columns that a terminal has for it, or Infinity. What passes it is cut. */
  cell(item: T, room: number): string;
  /** Figures go right, which is the default. */
  readonly align?: 'left' | 'right';
  /** In a narrow terminal, columns that have this are left out, the highest first. */
  readonly spare?: number;
  style?(item: T): Style | undefined;
}

export interface TerminalOptions {
  /** The terminal's width. */
  readonly columns: number;
  readonly color: boolean;
}

const GAP = '  ';
/** Spare columns go before the flexible one gets less than this share of the width. */
const FLEXIBLE_SHARE = 1 / 3;
const LEAST_FLEXIBLE_WIDTH = 8;

/** A heading and a line an item, within the terminal's width. The first left-aligned column takes up the slack. */
export function terminalTable<T>(all: readonly Column<T>[], items: readonly T[], options: TerminalOptions): string[] {
  const colors = createColors(options.color);
  const cellsOf = (column: Column<T>, room: number): string[] =>
    [column.title, ...items.map((item) => column.cell(item, room))].map(printable);
  let shown = all.map((column) => {
    const cells = cellsOf(column, Number.POSITIVE_INFINITY);
    return { column, cells, width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) };
  });
  const flexible = shown.find(({ column }) => column.align === 'left') ?? shown[0];
  const room = (): number =>
    shown.reduce((left, other) => (other === flexible ? left : left - other.width - GAP.length), options.columns);
  const spares = shown.filter(({ column }) => column.spare !== undefined);
  for (const spare of spares.sort((a, b) => (b.column.spare ?? 0) - (a.column.spare ?? 0))) {
    if (room() < Math.min(flexible.width, options.columns * FLEXIBLE_SHARE)) shown = shown.filter((it) => it !== spare);
  }
  if (room() < flexible.width) {
    flexible.width = Math.max(LEAST_FLEXIBLE_WIDTH, room());
    flexible.cells = cellsOf(flexible.column, flexible.width).map((cell) => truncate(cell, flexible.width));
  }
  return flexible.cells.map((_, line) =>
    shown
      .map(({ column, cells, width }) => {
        const style = line === 0 ? 'dim' : column.style?.(items[line - 1]);
        const padded = (column.align === 'left' ? padEnd : padStart)(cells[line], width);
        return style && cells[line] !== '' ? colors[style](padded) : padded;
      })
      .join(GAP)
      .trimEnd(),
  );
}

/** Raw text as printable lines of at most `columns`. A word that is longer, such as a path, stays whole to be copied. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

export function wrapAll(sentences: readonly string[], columns: number): string[] {
  return sentences.flatMap((sentence) => wrap(sentence, columns));
}

/** Raw text that Markdown shows as it is: no markup, HTML, link, mention or emoji code, and no end to a table's cell. */
export function markdownText(text: string): string {
  return (
    printable(text)
      .replace(/[\\`*_[\]<|~&$]/g, '\\$&')
      // GitHub finds these after it has undone escapes, so a word joiner has to break them up.
      .replace(/@(?=\w)|#(?=\d)|:(?=\/\/|[\w\\+-]+:)|www(?=\.)/gi, '$&&#8288;')
      .replace(/^ +| {2,}/g, (spaces) => '&nbsp;'.repeat(spaces.length))
  );
}

/** The lines of a GitHub-flavoured Markdown table. */
export function markdownTable<T>(columns: readonly Column<T>[], items: readonly T[]): string[] {
  const line = (cell: (column: Column<T>) => string): string => `| ${columns.map(cell).join(' | ')} |`;
  return [
    line(({ title }) => markdownText(title)),
    line(({ align }) => (align === 'left' ? ':--' : '--:')),
    ...items.map((item) => line((column) => markdownText(column.cell(item, Number.POSITIVE_INFINITY)))),
  ];
}
