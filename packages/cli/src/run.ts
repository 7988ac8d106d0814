import { constants } from 'node:os';
import type { Command } from 'commander';
import { warn } from '#host/messages';
import { finishOutput } from '#output';
import { addOutputFlags } from './output-flags.ts';
import { profileCommand } from './profile-command.ts';
import { addSettingFlags, flagVariables, settingsOf } from './setting-flags.ts';

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('Profile a command, with every Node process and worker thread below it, and print one summary.')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the command and its arguments')
    .option('-o, --output <dir>', 'The output folder. (default: timemory-output)')
    .passThroughOptions();
  addSettingFlags(command, [
    'instrument',
    'components',
    'label',
    'rename',
    'hide',
    'drop',
    'maxNodes',
    'collapseThreads',
    'collapseProcesses',
    'window',
    'keep',
  ]);
  addOutputFlags(command);
  command.action(async (words: string[], { output }: { output?: string }) => {
    const settings = settingsOf(command, output);
    const { status, signal, profile, failedEmpty, notes, location } = await profileCommand(words, {
      settings,
      variables: flagVariables(command),
    });
    if (failedEmpty) {
      for (const note of [...notes, 'the command failed and left no span, so the files are as they were']) warn(note);
    } else if (profile.tree.nodes.length === 1 && !settings.instrument) {
      notes.push('If the program has no OpenTelemetry instrumentation of its own, add --instrument.');
    }
    const written = failedEmpty || !settings.enabled || finishOutput(profile, settings, location, notes);
    process.exitCode = signal ? 128 + constants.signals[signal] : status || (written ? 0 : 2);
    // A shell stops a script when a command dies of these, but not when it exits with their numbers.
    if (signal === 'SIGINT' || signal === 'SIGTERM') process.kill(process.pid, signal);
  });
}
