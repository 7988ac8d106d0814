import { DEFAULT_MAX_NODES, WALL_CLOCK } from '#core';
import * as kinds from './kinds.ts';

export interface Setting<T, Option> {
  readonly kind: kinds.Kind<T, Option>;
  readonly initial: T;
  /** The default, as the manual and `--help` show it. */
  readonly initialText: string;
  readonly description: string;
}

function setting<T, O>(
  kind: kinds.Kind<T, O>,
  initial: T,
  description: string,
  shown = String(initial),
): Setting<T, O> {
  return { kind, initial, initialText: shown, description };
}

/** A setting with no value by default; `initialText` says what happens then. */
function unset<T, O>(kind: kinds.Kind<T, O>, description: string, initialText = ''): Setting<T | undefined, O> {
  return setting<T | undefined, O>(kind, undefined, description, initialText);
}

const on = (description: string) => setting(kinds.toggle, true, description, 'ON');
const off = (description: string) => setting(kinds.toggle, false, description, 'OFF');
const digits = (description: string) => setting(kinds.whole(-1, 20), -1, description);
const columns = (description: string) => setting(kinds.whole(-1, 1000), -1, description);
const folder = kinds.text('dir', /^[^\0]+$/, 'the path of a folder');
const prefix = kinds.text('text', /^[^\0/\\]*$/, 'the start of a file name, with no slash');

/** The one table of settings. Options, variables, flags, `list settings` and docs/settings.md all come from it. */
export const SETTINGS = {
  enabled: on('The master switch. Off records and writes nothing.'),
  components: setting(kinds.components, [WALL_CLOCK], 'What to measure.', 'wall_clock'),
  label: unset(
    kinds.label,
    'How to name a span: a template of {name}, {service}, {kind} and {any.attribute}.',
    'the name',
  ),
  rename: setting(kinds.renames, [], 'Replace what a regular expression matches in labels.'),
  hide: setting(kinds.patterns, [], 'Leave out spans whose label matches, and lift their children.'),
  drop: setting(kinds.patterns, [], 'Leave out spans whose label matches, with their descendants.'),
  by: unset(
    kinds.text('attribute', /^[^\0]+$/, 'the name of an attribute'),
    'Split each root by this attribute of any span in its trace, such as tenant.id.',
  ),
  details: on('Keep the statements, request targets and error kinds under each path, without their values.'),
  sources: on('Find the line behind each call, and why requests wait, from a sample. It needs details.'),
  cpu: off('Sample the functions that run under each path, and find what blocks the event loop. Turns on busy_clock.'),
  foldFrames: on('Show a run of sampled functions inside Node or one dependency as the first of them.'),
  revision: unset(kinds.text('text'), 'The commit that this run measures.', "the resource's, or the CI system's"),
  maxNodes: setting(kinds.whole(1), DEFAULT_MAX_NODES, 'Call paths to keep; further ones fold into (other).'),
  flatProfile: off('One node per label, all at the top level.'),
  timelineProfile: off('One node per call.'),
  addSecondary: on("Make child nodes of components' secondary values."),
  throttleCount: setting(kinds.whole(1), 10_000, 'pushTrace: calls of a name between checks of its mean.'),
  throttleValue: setting(kinds.whole(0), 10_000, 'pushTrace: stop recording a name whose mean is below this many ns.'),
  collapseThreads: unset(
    kinds.toggle,
    'Merge the threads into one set of rows.',
    'ON; a stored profile stays as it is',
  ),
  collapseProcesses: unset(
    kinds.toggle,
    'Merge the processes into one set of rows.',
    'ON; a stored profile stays as it is',
  ),
  handleSignals: on('Write the files at SIGINT, SIGTERM and SIGHUP.'),
  instrument: off("With register or run: turn on the application's @opentelemetry/auto-instrumentations-node."),

  window: unset(kinds.windowLength, 'Write one profile per period of this length, such as 1m.'),
  keep: setting(kinds.whole(1), 60, 'Windows to keep on disk.'),
  flushSignal: unset(kinds.signal, 'Write the files whenever this signal arrives, such as SIGUSR2.'),

  autoOutput: on('Write and print at shutdown and exit. Off leaves only forceFlush() and writeProfile().'),
  fileOutput: on('Write files.'),
  coutOutput: unset(kinds.toggle, "On prints timemory's tables on stdout; off prints nothing.", 'a summary on stderr'),
  textOutput: on('Write wall.txt, and the like for each component.'),
  jsonOutput: on('Write wall.json.'),
  treeOutput: on('Write wall.tree.json.'),
  flamegraphOutput: on('Write wall.flamegraph.json, for trace viewers.'),
  plotOutput: off('Write wall.svg, a bar chart.'),
  htmlOutput: off('Write report.html.'),
  traceUrl: unset(
    kinds.text('template', /^https?:\/\/.*\{traceId\}/, 'an http or https URL with {traceId} in it'),
    'Link trace ids in the HTML report to this URL, with {traceId} filled in.',
  ),
  accepted: setting(
    kinds.text('file', /^[^\0]+$/, 'the path of a file'),
    'timemory-accepted.json',
    'The file of accepted findings, which are only counted.',
  ),
  diffOutput: off('Write wall.diff.json and wall.diff.txt, against the wall.json in inputPath.'),
  outputPath: setting(folder, 'timemory-output', 'The output folder.'),
  outputPrefix: setting(prefix, '', 'Put this before each file name.'),
  timeOutput: off('Write into a subfolder named after the launch time.'),
  timeFormat: setting(kinds.text('format'), '%F_%I.%M_%p', 'The strftime format of that subfolder.'),
  useOutputSuffix: off('Put the process id after each file name.'),
  inputPath: unset(folder, "The folder of diffOutput's baseline.", 'outputPath'),
  inputPrefix: unset(prefix, "The prefix of diffOutput's baseline.", 'outputPrefix'),

  maxDepth: setting(kinds.whole(0), 65_535, "Levels in timemory's files and CDash lines. Deeper time is self time."),
  stackClearing: on("Count unfinished spans as calls in timemory's files."),
  timingUnits: unset(
    kinds.timeUnit,
    'nsec, usec, msec, csec, dsec, sec, min or hr.',
    'msec in text, sec in JSON and CDash',
  ),
  memoryUnits: unset(kinds.memoryUnit, 'B, KB to PB, or KiB to PiB.', 'MB'),
  precision: digits("Decimals in text tables. -1 is each component's own."),
  timingPrecision: digits('precision, for times.'),
  memoryPrecision: digits('precision, for memory.'),
  width: columns("The least width of a column in text tables. -1 is each component's own."),
  timingWidth: columns('width, for times.'),
  memoryWidth: columns('width, for memory.'),
  scientific: off('Scientific notation in text tables.'),
  timingScientific: off('scientific, for times.'),
  memoryScientific: off('scientific, for memory.'),
  maxWidth: setting(kinds.whole(1), 120, 'Cut cells of text tables to this width.'),
  separatorFreq: setting(kinds.whole(0), 0, 'A divider after this many rows of a text table. 0 is none.'),

  dartOutput: off('Print CDash measurements on stdout.'),
  dartType: unset(kinds.text('label'), 'Print them for this component alone, such as wall.', 'all'),
  dartCount: unset(kinds.whole(0), 'Print them for the first n rows. 0 is all.', 'up to 1,000, shallowest first'),
  dartLabel: off('Name every measurement wall//sec, with no path, as timemory does by default.'),
  dartStatistics: off("Print each path's calls, mean and p99 beside its total."),
  dartNameLength: setting(kinds.whole(40, 255), 255, 'The longest measurement name. CDash 3 needs 70.'),
  ctestNotes: off('Write CTestNotes.txt, a CMake list of the text files.'),
};

export type SettingName = keyof typeof SETTINGS;

/**
 * The settings. Each is also a variable (`outputPath` is `TIMEMORY_OUTPUT_PATH`), and an option beats its variable.
 * docs/settings.md and `otel-timemory list settings` give the meanings and defaults.
 */
export type TimemoryOptions = { [Name in SettingName]?: (typeof SETTINGS)[Name]['kind']['option'] };

/** Every setting, checked and with its default filled in. */
export type Settings = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]['initial'] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function variableOf(name: SettingName): string {
  return `TIMEMORY_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}
