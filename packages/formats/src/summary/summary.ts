import { basename } from 'node:path';
import { createColors } from 'picocolors';
import { type CallProfile, notesOf } from '#core';
import { viewOf } from '#core/views';
import { type TerminalOptions, terminalTable, wrap } from '../table/index.ts';
import { widthOf } from '../terminal/index.ts';
import { columnsOf } from './columns.ts';
import { coverageOf, headlineOf, unseenErrorsOf } from './remarks.ts';

export interface SummaryOptions extends TerminalOptions {
  /** Sentences to follow the profile's own notes. */
  readonly notes: readonly string[];
  /** Where the files are, as it should be shown. Unset if none were written. */
  readonly folder?: string;
  /** Their paths or names. */
  readonly files: readonly string[];
}

const SCREEN_LINES = 24;
const LEAST_ROWS = 5;

const NO_SPANS = [
  'otel-timemory: no span arrived. The likely causes:',
  '- The processor is not in the spanProcessors of the provider in use.',
  '- That provider was never registered as the global one.',
  '- An instrumentation was loaded after its library, or an ES module program runs without the ESM loader hook.',
  '- The sampler dropped every span, or the processor was paused.',
];

function filesSentence({ folder, files, columns }: SummaryOptions): string[] {
  if (folder === undefined) return [];
  const names = files.map((file) => basename(file));
  const sentence = (count: number): string =>
    `Files in ${folder}: ${names.slice(0, count).join(', ')}${count < names.length ? ` and ${names.length - count} more` : ''}`;
  let count = names.length;
  while (count > 1 && widthOf(sentence(count)) > columns) count--;
  return [count > 0 ? sentence(count) : `Files in ${folder}`];
}

/** The end of a run on one screen: the hottest paths, then the notes, then where the files are. Notes are never cut. */
export function formatSummary(profile: CallProfile, options: SummaryOptions): string {
  const colors = createColors(options.color);
  const wrapAll = (sentences: readonly (string | undefined)[]): string[] =>
    sentences.flatMap((sentence) => (sentence === undefined ? [] : wrap(sentence, options.columns)));
  const ending = [
    ...wrapAll([...notesOf(profile), ...options.notes]).map(colors.yellow),
    ...wrapAll(filesSentence(options)),
  ];
  const text = (lines: readonly string[]): string => `${[...lines, ...ending].join('\n')}\n`;
  if (profile.tree.nodes.length === 1) {
    const { hidden, dropped } = profile.counts;
    return text(wrapAll(hidden + dropped > 0 ? ['otel-timemory: the rules left no span.'] : NO_SPANS));
  }

  // The headline, the table's heading, and the remarks below it. Those on errors may take two lines.
  const framing = 3 + (profile.tree.nodes.some(({ errors }) => errors > 0) ? 2 : 0);
  const view = viewOf(profile, { top: Math.max(LEAST_ROWS, SCREEN_LINES - framing - ending.length), collapse: true });
  return text([
    ...wrapAll([`otel-timemory: ${headlineOf(view)}`]).map(colors.bold),
    ...terminalTable(columnsOf(view, true), view.lines, options),
    ...wrapAll([coverageOf(view)]).map(colors.dim),
    ...wrapAll([unseenErrorsOf(view)]),
  ]);
}
