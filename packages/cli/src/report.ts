import { type Command, Option } from 'commander';
import { bandOf, InputError, notesOf, parsePath } from '#core';
import { placesOf, SORT_KEYS, type SortKey, VIEW_KINDS, type ViewKind } from '#core/views';
import { warn } from '#host/messages';
import { destinationOf } from './destination.ts';
import { durationNs, fractionUpTo, wholeFrom } from './flag-values.ts';
import { addInputFlags, addWindowFlags, readInputs } from './inputs.ts';
import { contentOf, FORMATS, type Format } from './report-formats.ts';
import { addSettingFlags, settingsOf } from './setting-flags.ts';
import { traceReport } from './trace-view.ts';

interface Flags {
  readonly format?: keyof typeof FORMATS;
  readonly output?: string;
  readonly view?: ViewKind | 'trace';
  readonly trace?: string;
  readonly component?: string;
  readonly sort?: SortKey;
  readonly depth?: number;
  readonly top?: number;
  readonly minShare?: number;
  /** In nanoseconds. */
  readonly slowFrom?: number;
  readonly focus?: string[];
  readonly thread?: number;
  readonly rank?: number;
  readonly all?: boolean;
}

const NOT_FOR_A_TRACE = ['component', 'sort', 'depth', 'top', 'min-share', 'thread', 'rank'];

function refuse(command: Command, flags: readonly string[] | undefined, subject: string): void {
  const refused = command.options.find(
    (option) => flags?.includes(option.name()) && command.getOptionValue(option.attributeName()) !== undefined,
  );
  if (refused) throw new InputError(`${refused.long} does not apply to ${subject}; leave it out`);
}

function formatOf(command: Command, given: Flags['format'], file: string | undefined): [name: string, format: Format] {
  const formats = Object.entries<Format>(FORMATS);
  const found = formats.find(([name, { endings }]) =>
    given || file === undefined
      ? name === (given ?? 'text')
      : endings.some((ending) => file.toLowerCase().endsWith(ending)),
  );
  if (!found) {
    const endings = formats.flatMap(([, format]) => format.endings.slice(0, 1)).join(', ');
    throw new InputError(`cannot tell the format from the name ${file}; add --format, or end it in one of ${endings}`);
  }
  const [name, format] = found;
  refuse(command, format.refuses, `--format ${name}`);
  const view: ViewKind = command.getOptionValue('view') ?? 'tree';
  if (format.views && !format.views.includes(view)) {
    throw new InputError(`--view ${view} does not apply to --format ${name}, which has ${format.views.join(', ')}`);
  }
  if (format.binary && file === undefined && process.stdout.isTTY) {
    throw new InputError(`${name} is binary; write it to a file with -o`);
  }
  return found;
}

async function report(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const {
    format: given,
    output,
    trace,
    view: kind = trace === undefined ? undefined : 'trace',
    all = false,
    slowFrom,
    ...filters
  } = flags;
  if (trace !== undefined && kind !== 'trace')
    throw new InputError(`--trace does not apply to --view ${kind}; leave one out`);
  if (kind === 'trace') refuse(command, NOT_FOR_A_TRACE, '--view trace');
  if (slowFrom !== undefined && kind !== 'tail') throw new InputError('--slow-from applies only to --view tail');
  const slowBands = slowFrom === undefined ? undefined : ([bandOf(slowFrom), Number.POSITIVE_INFINITY] as const);
  const file = output === '-' ? undefined : output;
  const [name, format] = formatOf(command, given, file);
  const destination = destinationOf(output, inputs);
  // A trace file gives these only when it is asked to.
  if (/^(attribute:.|trip_count$)/i.test(flags.component ?? '') && !command.getOptionValue('components')) {
    command.setOptionValue('components', flags.component);
  }
  const settings = settingsOf(command);
  const profile = await readInputs(command, inputs);
  if (profile.tree.nodes.length === 1) {
    const { hidden, dropped } = profile.counts;
    warn(hidden + dropped > 0 ? 'the hide and drop rules left no span' : 'the input holds no span');
  } else if (settings.collapseThreads === false && placesOf(profile, 'thread').length === 0) {
    warn('the input has its threads merged; record with TIMEMORY_COLLAPSE_THREADS=OFF to keep them apart');
  }

  if (kind === 'trace') {
    const { terminal } = destination;
    return destination.write(
      await traceReport(profile, { format: name, focus: flags.focus, id: trace, all, terminal }),
    );
  }
  const layout = { byThread: settings.collapseThreads === false, byRank: settings.collapseProcesses === false };
  const content = await contentOf(format, {
    profile,
    view: { ...filters, ...layout, kind, slowBands },
    all,
    settings,
    terminal: destination.terminal,
  });
  if (!format.holdsNotes) notesOf(profile).forEach(warn);
  await destination.write(content);
}

export function addReport(program: Command): void {
  const choice = (flag: string, help: string, choices: readonly string[]): Option =>
    new Option(flag, help).choices(choices);
  const command = program
    .command('report')
    .description('Show where the time goes, or convert a profile for another tool.')
    .argument('<input...>', 'profiles (files or folders), timemory files, trace files, or - for standard input')
    .addOption(choice('-f, --format <format>', 'By default text, or what the name of -o says.', Object.keys(FORMATS)))
    .option('-o, --output <file>', 'Write to this file instead of standard output.')
    .addOption(choice('--view <view>', 'By default the tree.', [...VIEW_KINDS, 'trace']))
    .option('--trace <id>', 'Show the kept trace whose id starts like this.')
    .option(
      '--slow-from <duration>',
      'For --view tail: slow requests start in the band of this, not of the p99.',
      durationNs,
    )
    .option('--component <name>', 'What to show, such as cpu_clock. By default wall_clock.')
    .addOption(choice('--sort <key>', 'The order of siblings, and what --top goes by.', SORT_KEYS))
    .option('--depth <n>', 'Levels to show. Deeper time becomes self time.', wholeFrom(1))
    .option('--top <n>', 'The most rows to show. By default, text and markdown fit a screen.', wholeFrom(1))
    .option(
      '--min-share <percent>',
      'Leave out subtrees with less than this share of all self time.',
      fractionUpTo(100),
    )
    .option('--focus <path>', 'Only the paths through a label, or labels joined by " > ". A part will do.', parsePath)
    .option('--thread <id>', 'Only this thread. 0 is the main one.', wholeFrom(0))
    .option('--rank <n>', 'Only this process.', wholeFrom(0))
    .option('--all', 'Show every row, pass-through spans included.')
    .action(report);
  addSettingFlags(addWindowFlags(addInputFlags(command)), ['traceUrl', 'timingUnits', 'accepted']);
}
