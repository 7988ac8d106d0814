import { homedir } from 'node:os';
import { sep } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError, plural } from '#core';
import { type Comparison, compareRuns, type Run, type Side } from '#core/compare';
import { parseBudgets } from '#formats/budget';
import { comparisonJson, comparisonMeasurements, comparisonText, headlineOf } from '#formats/comparison';
import { MARKDOWN, type TerminalOptions, terminalMarkup } from '#formats/table';
import { readText } from '#host/files';
import { warn } from '#host/messages';
import { loadInputs, refuseSecondRead } from '#io/inputs';
import { acceptedIds } from '#output';
import { nameOfChoice, type Settings, variableOf } from '#settings';
import { runExperiment } from './compare-runs.ts';
import { addFormatFlags, destinationOf, type FormatFlags, formatOf } from './destination.ts';
import { numberOption, wholeFrom } from './flag-values.ts';
import { addCriteriaFlags, REGRESSION, warnUnlessRead, withMetric } from './judging.ts';
import { addSettingFlags, flagVariables, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

const MAX_REPEAT = 10_000;

type Format = (
  comparison: Comparison,
  terminal: TerminalOptions,
  settings: Settings,
  flags: Flags,
) => string | Promise<string>;

const FORMATS = {
  text: (comparison, terminal) => comparisonText(comparison, terminalMarkup(terminal)),
  markdown: (comparison) => comparisonText(comparison, MARKDOWN),
  json: comparisonJson,
  cdash(comparison, terminal, settings) {
    const { text, leftOut } = comparisonMeasurements(comparison, settings);
    if (leftOut > 0) warn(`${plural(leftOut, 'deeper path')} left out of the CDash measurements`);
    // CDash shows the rest as the test's output.
    return text + comparisonText(comparison, terminalMarkup(terminal)).replace(/<(?=\/?(CTest|Dart))/g, '&lt;');
  },
  html: async (comparison, _terminal, _settings, flags) =>
    (await import('#formats/html')).htmlComparison(comparison, inputNames(flags)),
} satisfies Record<string, Format>;

interface Flags extends FormatFlags<keyof typeof FORMATS> {
  readonly run?: string[];
  readonly base?: string[];
  readonly head?: string[];
  readonly repeat: number;
  readonly warmup: number;
  readonly together?: boolean;
  readonly metric?: string;
  readonly threshold: number;
  readonly minShare: number;
  readonly budget?: string;
}

/** For a page that others will read, so without the home folder, and without a command line, which may hold secrets. */
function inputNames({ run, base = [], head = [] }: Flags): Record<Side, string[]> {
  if (run) return { base: ['the first command of --run'], head: ['the second'] };
  const nameOf = (path: string): string => (path === '-' ? 'standard input' : path.replace(homedir() + sep, `~${sep}`));
  return { base: base.map(nameOf), head: head.map(nameOf) };
}

function checkUsage({ run, base, head, budget }: Flags): void {
  if (run && run.length !== 2) {
    throw new InputError(
      `--run takes two commands, each in quotes, and got ${run.length}: --run 'node old.js' 'node new.js'`,
    );
  }
  if (!run && !(head && (base || budget !== undefined))) {
    throw new InputError(
      'give --run BASE_COMMAND HEAD_COMMAND, or --head INPUT... with --base INPUT... or --budget FILE',
    );
  }
  refuseSecondRead([...(base ?? []), ...(head ?? [])]);
}

async function gatherRuns(flags: Flags, command: Command, settings: Settings): Promise<Record<Side, Run[]>> {
  if (flags.run) {
    const [base, head] = flags.run;
    const variables = flagVariables(command);
    if (flags.metric) variables[variableOf('components')] = settings.components.map(nameOfChoice).join();
    // CTest keeps only the first 1,024 bytes that a passing test prints, and those should be the verdict.
    const quiet = flags.format === 'cdash';
    return runExperiment({ ...flags, quiet, metric: flags.metric, commands: { base, head }, settings, variables });
  }
  const runs: Record<Side, Run[]> = { base: [], head: [] };
  for (const side of ['base', 'head'] as const) {
    for (const name of flags[side] ?? []) runs[side].push({ name, profile: await loadInputs([name], settings) });
  }
  return runs;
}

async function compare(flags: Flags, command: Command): Promise<void> {
  checkUsage(flags);
  const format = formatOf(FORMATS, flags);
  const destination = destinationOf(
    flags.output,
    [flags.base, flags.head, flags.budget].flatMap((paths) => paths ?? []),
  );
  const budgets = flags.budget === undefined ? [] : parseBudgets(readText(flags.budget), flags.budget);
  const settings = withMetric(settingsOf(command), flags.metric);
  const accepted = acceptedIds(settings);
  const { base, head } = await gatherRuns(flags, command, settings);
  const comparison = compareRuns(base, head, { ...flags, budgets, accepted, isControlled: flags.run !== undefined });
  warnUnlessRead([...comparison.warnings, headlineOf(comparison)], format, flags.output);
  await destination.write(await FORMATS[format](comparison, destination.terminal, settings, flags));
  if (comparison.outcome === 'regression') process.exitCode = REGRESSION;
}

export function addCompare(program: Command): void {
  const forRun = (option: Option): Option => option.conflicts(['base', 'head']);
  const runs = (flag: string, help: string, least: number, initial: string): Option =>
    forRun(numberOption(flag, `With --run: ${help}`, wholeFrom(least, MAX_REPEAT), initial));
  const command = program
    .command('compare')
    .description('Tell whether a change made a program slower, and on which call path. Exits 1 on a regression.')
    .usage('--run <base command> <head command> | [--base <input...>] --head <input...> [options]')
    .showHelpAfterError('(give two commands after --run, or stored runs after --base and --head; --help has more)')
    .addOption(forRun(new Option('--run <command...>', 'Run two shell commands, the base and the head, interleaved.')))
    .addOption(runs('--repeat <n>', 'the runs of each.', 1, '10'))
    .addOption(runs('--warmup <n>', 'earlier runs of each, left out.', 0, '1'))
    .addOption(
      forRun(
        new Option(
          '--together',
          'With --run: run the base and the head at the same time, which cancels most of the noise of a shared machine. They must not share a port or a file.',
        ),
      ),
    )
    .option('--base <input...>', 'Stored runs from before the change, one per input.')
    .option('--head <input...>', 'Stored runs from after it.')
    .option('--budget <file>', 'A JSON list of limits on the head, like {"path": "a > b", "calls": 2, "p99": "5ms"}.');
  addFormatFlags(addCriteriaFlags(command), FORMATS);
  addSettingFlags(command, [...GRAPH_SETTINGS, 'by', 'outputPath', 'instrument', 'sources', 'cpu', 'accepted']);
  command.action(compare);
}
