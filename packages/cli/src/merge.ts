import type { Command } from 'commander';
import { finishOutput, locateOutput } from '#output';
import { addInputFlags, INPUTS_HELP, readInputs } from './inputs.ts';
import { addOutputFlags, settingsOf } from './setting-flags.ts';

export function addMerge(program: Command): void {
  const command = program
    .command('merge')
    .description("Merge profiles and traces, and write the processor's full set of files.")
    .argument('<input...>', INPUTS_HELP)
    .requiredOption('-o, --output <dir>', 'The output folder.');
  addOutputFlags(addInputFlags(command));
  command.action(async (inputs: string[], { output }: { output: string }) => {
    const settings = { ...settingsOf(command, output), enabled: true };
    const profile = await readInputs(command, inputs);
    if (!finishOutput(profile, settings, locateOutput(settings))) process.exitCode = 2;
  });
}
