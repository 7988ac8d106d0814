import { type Command, Option } from 'commander';
import { bandOf, type CallProfile, InputError, notesOf } from '#core';
import { chooseTrace } from '#core/findings';
import { placesOf, SORT_KEYS, type SortKey, VIEW_KINDS, type ViewKind } from '#core/views';
import type { TerminalOptions } from '#formats/table';
import { warn } from '#host/messages';
import { addFormatFlags, destinationOf, type FormatFlags, formatOf } from './destination.ts';
import { durationNs, fractionUpTo, wholeFrom } from './flag-values.ts';
import { addInputFlags, focusOption, INPUTS_HELP, readInputs } from './inputs.ts';
import { contentOf, FORMATS, type Format } from './report-formats.ts';
import { addSettingFlags, settingsOf } from './setting-flags.ts';

interface Flags extends FormatFlags<keyof typeof FORMATS> {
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

function checkFormat(command: Command, name: keyof typeof FORMATS, output = '-'): Format {
  const format: Format = FORMATS[name];
  refuse(command, format.refuses, `--format ${name}`);
  const view: ViewKind = command.getOptionValue('view') ?? 'tree';
  if (format.views && !format.views.includes(view)) {
    throw new InputError(`--view ${view} does not apply to --format ${name}, which has ${format.views.join(', ')}`);
  }
  if (format.binary && output === '-' && process.stdout.isTTY) {
    throw new InputError(`${name} is binary; write it to a file with -o`);
  }
  return format;
}

/** What `--view trace` and `--trace ID` write. */
async function traceReport(profile: CallProfile, format: string, flags: Flags, terminal: TerminalOptions) {
  if (!['text', 'markdown', 'json'].includes(format)) {
    throw new InputError(`--view trace does not apply to --format ${format}; use text, markdown or json`);
  }
  const { waterfallJson, waterfallText } = await import('#formats/waterfall');
  const chosen = chooseTrace(profile, flags.focus, flags.trace);
  if (format === 'json') return waterfallJson(chosen);
  const text = waterfallText(chosen, { ...terminal, color: terminal.color && format === 'text' }, flags.all);
  // An indented block has no fence that a label could close.
  return format === 'markdown' ? text.replace(/^(?=.)/gm, '    ') : text;
}

async function report(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const { output, trace, view, all = false, slowFrom } = flags;
  const kind = view ?? (trace === undefined ? undefined : 'trace');
  if (trace !== undefined && kind !== 'trace')
    throw new InputError(`--trace does not apply to --view ${kind}; leave one out`);
  if (kind === 'trace') refuse(command, NOT_FOR_A_TRACE, '--view trace');
  if (slowFrom !== undefined && kind !== 'tail') throw new InputError('--slow-from applies only to --view tail');
  const slowBands = slowFrom === undefined ? undefined : ([bandOf(slowFrom), Number.POSITIVE_INFINITY] as const);
  const name = formatOf(FORMATS, flags);
  const format = checkFormat(command, name, output);
  const { terminal, write } = destinationOf(output, inputs);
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

  if (kind === 'trace') return write(await traceReport(profile, name, flags, terminal));
  const layout = { byThread: settings.collapseThreads === false, byRank: settings.collapseProcesses === false };
  const options = { ...flags, ...layout, kind, slowBands };
  const content = await contentOf(format, { profile, view: options, all, settings, terminal });
  if (!format.holdsNotes) notesOf(profile).forEach(warn);
  await write(content);
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('Show where the time goes, or convert a profile for another tool.')
    .argument('<input...>', INPUTS_HELP);
  addFormatFlags(command, FORMATS)
    .addOption(new Option('--view <view>', 'By default the tree.').choices([...VIEW_KINDS, 'trace']))
    .option('--trace <id>', 'Show the kept trace whose id starts like this.')
    .option(
      '--slow-from <duration>',
      'For --view tail: slow requests start in the band of this, not of the p99.',
      durationNs,
    )
    .option('--component <name>', 'What to show, such as cpu_clock. By default wall_clock.')
    .addOption(new Option('--sort <key>', 'The order of siblings, and what --top goes by.').choices(SORT_KEYS))
    .option('--depth <n>', 'Levels to show. Deeper time becomes self time.', wholeFrom(1))
    .option('--top <n>', 'The most rows to show. By default, text and markdown fit a screen.', wholeFrom(1))
    .option(
      '--min-share <percent>',
      'Leave out subtrees with less than this share of all self time.',
      fractionUpTo(100),
    )
    .addOption(focusOption())
    .option('--thread <id>', 'Only this thread. 0 is the main one.', wholeFrom(0))
    .option('--rank <n>', 'Only this process.', wholeFrom(0))
    .option('--all', 'Show every row, pass-through spans included.')
    .action(report);
  addSettingFlags(addInputFlags(command), ['traceUrl', 'timingUnits', 'accepted']);
}
