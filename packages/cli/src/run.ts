import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { processesOf, totalsOf } from '#core';
import { warn } from '#host/messages';
import { bunOptions } from '#host/preloading';
import { finishOutput, Supervision } from '#output';
import type { Settings } from '#settings';
import { type CommandResult, profileCommand } from './profile-command.ts';
import { fromSavedTraces } from './run-traces.ts';
import { addOutputFlags, addSettingFlags, flagVariables, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

const DEFAULT_MAX_TRACES_MB = 256;

interface RunOptions {
  readonly output?: string;
  readonly saveTraces?: boolean;
  readonly maxTraces: number;
}

function megabytes(text: string): number {
  if (!(Number(text) >= 1 && Number(text) <= 1e6))
    throw new InvalidArgumentError('expected a number from 1 to 1000000');
  return Number(text);
}

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('Profile a command, with every Node process and worker thread below it, and print one summary.')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the command and its arguments')
    .option('-o, --output <dir>', 'The output folder. (default: timemory-output)')
    .option(
      '--save-traces',
      'Also keep the spans, as OTLP in traces/, and make one tree through all processes from them. ' +
        'They hold attribute values and stack traces, so take care whom you give them to.',
    )
    .option('--max-traces <MB>', 'Stop saving traces at this size.', megabytes, DEFAULT_MAX_TRACES_MB)
    .passThroughOptions();
  addSettingFlags(command, [
    ...GRAPH_SETTINGS,
    'instrument',
    'by',
    'sources',
    'cpu',
    'foldFrames',
    'revision',
    'collapseThreads',
    'collapseProcesses',
    'window',
    'keep',
    'accepted',
  ]);
  addOutputFlags(command).action(run);
}

type Joined = ReturnType<Supervision['join']>;

/** Why a run with no span should leave the earlier run's files, if it should. */
function reasonToKeep({ status, interrupted }: CommandResult, joined: Joined): string | undefined {
  if (joined.hasLosses) return 'no span could be saved';
  if (joined.hasRunning) return 'the command has ended before the processes that it started';
  if (interrupted) return 'no span arrived before the command was stopped';
  if (status !== 0) return 'the command failed and left no span';
  if (!joined.wasJoined) return 'the command ran no Node process that could be profiled and could write in the folder';
  return undefined;
}

async function run(words: string[], { output, saveTraces, maxTraces }: RunOptions, command: Command): Promise<void> {
  const settings = settingsOf(command, output);
  const supervision = new Supervision(settings, saveTraces ? maxTraces * 1e6 : undefined);
  let result: CommandResult;
  let isWritten: boolean;
  try {
    const BUN_OPTIONS = bunOptions(require.resolve('../../sdk/src/register.js'), process.env.BUN_OPTIONS);
    result = await profileCommand(words, { supervision, variables: { ...flagVariables(command), BUN_OPTIONS } });
    isWritten = !settings.enabled || (await conclude(supervision, settings, result, saveTraces));
  } finally {
    supervision.close();
  }
  const { status, signal } = result;
  process.exitCode = signal ? 128 + constants.signals[signal] : status || (isWritten ? 0 : 2);
  // A shell stops a script when a command dies of these, but not when it exits with their numbers.
  if (signal === 'SIGINT' || signal === 'SIGTERM') process.kill(process.pid, signal);
}

/** Returns false if there were spans to write, and they could not be. */
async function conclude(
  supervision: Supervision,
  settings: Settings,
  result: CommandResult,
  savesTraces = false,
): Promise<boolean> {
  const joined = supervision.join(result.interrupted || result.status === 0);
  const { notes, advice } = joined;
  let { profile } = joined;
  const isEmpty = profile.tree.nodes.length === 1;
  const reason = isEmpty ? reasonToKeep(result, joined) : undefined;
  if (reason) {
    for (const note of [...notes, `${reason}, so the files are as they were`, ...advice]) warn(note);
    // A gate would otherwise judge the earlier run's profile.
    return !joined.hasLosses;
  }
  if (savesTraces && !isEmpty) {
    const saved = await fromSavedTraces(profile, joined.hasLosses, supervision, settings);
    profile = saved.profile;
    notes.push(saved.note);
  } else if (totalsOf(profile).orphans > 0 && processesOf(profile.sources) > 1) {
    notes.push('If those parents are in another process of this command, --save-traces joins them in one tree.');
  }
  const isWritten = finishOutput(profile, settings, supervision.location, { notes, advice });
  if (isWritten) supervision.settle();
  return isWritten && !joined.hasFailures;
}
