import { constants } from 'node:os';
import type { Command } from 'commander';
import { warn } from '#host/messages';
import { finishOutput, Supervision } from '#output';
import type { Settings } from '#settings';
import { addOutputFlags } from './output-flags.ts';
import { profileCommand } from './profile-command.ts';
import { addSettingFlags, flagVariables, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('Profile a command, with every Node process and worker thread below it, and print one summary.')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the command and its arguments')
    .option('-o, --output <dir>', 'The output folder. (default: timemory-output)')
    .passThroughOptions();
  addSettingFlags(command, [
    ...GRAPH_SETTINGS,
    'instrument',
    'by',
    'cpu',
    'foldFrames',
    'revision',
    'collapseThreads',
    'collapseProcesses',
    'window',
    'keep',
  ]);
  addOutputFlags(command);
  command.action(async (words: string[], { output }: { output?: string }) => {
    const settings = settingsOf(command, output);
    const { status, signal, written } = await run(words, settings, flagVariables(command));
    process.exitCode = signal ? 128 + constants.signals[signal] : status || (written ? 0 : 2);
    // A shell stops a script when a command dies of these, but not when it exits with their numbers.
    if (signal === 'SIGINT' || signal === 'SIGTERM') process.kill(process.pid, signal);
  });
}

/** Why a run with no span should leave the earlier run's files, if it should. */
function reasonToKeep(status: number | null, hasLosses: boolean, wasJoined: boolean): string | undefined {
  if (hasLosses) return 'no span could be saved';
  if (status !== 0) return 'the command failed and left no span';
  return wasJoined ? undefined : 'the command ran no Node process that could be profiled and could write in the folder';
}

/** `written` is false if there were files to write, and they could not be. */
async function run(words: readonly string[], settings: Settings, variables: Record<string, string>) {
  const supervision = new Supervision(settings);
  try {
    const { status, signal } = await profileCommand(words, { supervision, variables });
    if (!settings.enabled) return { status, signal, written: true };
    return { status, signal, written: conclude(supervision, settings, status) };
  } finally {
    supervision.close();
  }
}

function conclude(supervision: Supervision, settings: Settings, status: number | null): boolean {
  const { profile, notes, hasLosses, wasJoined } = supervision.join();
  const isEmpty = profile.tree.nodes.length === 1;
  const reason = isEmpty ? reasonToKeep(status, hasLosses, wasJoined) : undefined;
  if (reason) {
    for (const note of [...notes, `${reason}, so the files are as they were`]) warn(note);
    return true;
  }
  if (isEmpty && !settings.instrument) {
    notes.push('If the program has no OpenTelemetry instrumentation of its own, add --instrument.');
  }
  const isWritten = finishOutput(profile, settings, supervision.location, notes);
  if (isWritten) supervision.sweep();
  return isWritten;
}
