import { type Command, Option } from 'commander';
import { InputError, plural } from '#core';
import { type History, HistoryBuilder, type HistoryOptions, slowdownsWithin } from '#core/history';
import {
  headlineOf,
  historyCsv,
  historyHtml,
  historyJson,
  historyMarkdown,
  historyText,
  warningsOf,
} from '#formats/history';
import type { TerminalOptions } from '#formats/table';
import type { Content } from '#host/files';
import { warn } from '#host/messages';
import { loadRuns, runsIn } from '#io/runs';
import { addFormatFlags, destinationOf, type FormatFlags, formatOf } from './destination.ts';
import { wholeFrom } from './flag-values.ts';
import { addCriteriaFlags, REGRESSION, warnUnlessRead, withMetric } from './judging.ts';
import { addSettingFlags, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

const FORMATS = {
  text: historyText,
  markdown: historyMarkdown,
  json: historyJson,
  csv: historyCsv,
  html: historyHtml,
} satisfies Record<string, (history: History, terminal: TerminalOptions) => Content>;

interface Flags extends HistoryOptions, FormatFlags<keyof typeof FORMATS> {
  readonly failWithin?: number;
}

async function history(inputs: readonly string[], flags: Flags, command: Command): Promise<void> {
  const format = formatOf(FORMATS, flags);
  const paths = runsIn(inputs);
  const destination = destinationOf(flags.output, paths);
  const builder = new HistoryBuilder(flags);
  for (const { name, load } of loadRuns(paths, withMetric(settingsOf(command), flags.metric))) {
    try {
      builder.add({ name, profile: await load() });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      builder.leaveOut(name, error.message);
    }
  }
  const found = builder.finish();
  warnUnlessRead([...warningsOf(found), headlineOf(found)], format, flags.output);
  await destination.write(FORMATS[format](found, destination.terminal));
  const recent = slowdownsWithin(found, flags.failWithin ?? 0);
  if (recent.length === 0) return;
  warn(`fail: ${plural(recent.length, 'slowdown')} in the last ${plural(flags.failWithin ?? 0, 'point')}`);
  process.exitCode = REGRESSION;
}

export function addHistory(program: Command): void {
  const command = program
    .command('history')
    .description('Follow each call path over many runs, and name the revisions at which it stepped.')
    .argument('<input...>', 'The runs: output folders, profiles or trace files. Or one folder that holds them.')
    .addOption(
      new Option('--order <order>', 'By when the runs began, or as they are given.')
        .choices(['time', 'given'])
        .default('time'),
    )
    .option(
      '--fail-within <n>',
      'Exit 1 for a slowdown that began in the last n points. A step needs 3 or more to show.',
      wholeFrom(1),
    );
  addFormatFlags(addCriteriaFlags(command), FORMATS);
  addSettingFlags(command, [...GRAPH_SETTINGS, 'by']).action(history);
}
