import { createColors } from 'picocolors';
import {
  type Column,
  markdownTable,
  markdownText,
  type Style,
  type TerminalOptions,
  terminalTable,
  wrapAll,
} from './cells.ts';

/** Lines that belong together. */
export type Block = readonly string[];

/** How a report for people is written, in a terminal or as Markdown. All text is given raw. */
export interface Markup {
  heading(text: string): Block;
  /** Each sentence is a paragraph. */
  text(sentences: readonly string[], style?: Style): Block;
  /** An item of a list, with what there is to say about it. */
  item(title: string, sentences: readonly string[], style?: Style): Block;
  table<T>(columns: readonly Column<T>[], items: readonly T[]): Block;
  /** Blank lines part the sections, and in Markdown their blocks too. */
  join(...sections: readonly (readonly Block[])[]): string;
}

/** A blank line parts them. Empty ones are left out. */
export const joinBlocks = (blocks: readonly Block[]): string =>
  `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;

export function terminalMarkup(options: TerminalOptions): Markup {
  const colors = createColors(options.color);
  const text = (sentences: readonly string[], style?: Style, indent = ''): Block =>
    wrapAll(sentences, options.columns - indent.length).map((line) => indent + (style ? colors[style](line) : line));
  return {
    heading: (heading) => text([heading], 'bold'),
    text,
    item: (title, sentences, style) => [...text([title], style), ...text(sentences, undefined, '  ')],
    table: (columns, items) => terminalTable(columns, items, options),
    join: (...sections) => joinBlocks(sections.map((blocks) => blocks.flat())),
  };
}

export const MARKDOWN: Markup = {
  heading: (heading) => [`### ${markdownText(heading)}`],
  text: (sentences) => (sentences.length > 0 ? [sentences.map(markdownText).join('\n\n')] : []),
  item: (title, [first = '', ...others]) => [
    `- **${markdownText(title.trim() || '""')}**: ${markdownText(first)}`,
    ...others.map((sentence) => `  - ${markdownText(sentence)}`),
  ],
  table: markdownTable,
  join: (...sections) => joinBlocks(sections.flat()),
};
