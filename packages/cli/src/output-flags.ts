import type { Command } from 'commander';
import { addSettingFlags } from './setting-flags.ts';

/** The flags of every command that writes an output folder. The other output settings work as variables. */
export function addOutputFlags(command: Command): Command {
  return addSettingFlags(command, [
    'timingUnits',
    'maxDepth',
    'htmlOutput',
    'plotOutput',
    'dartOutput',
    'dartStatistics',
    'coutOutput',
  ]);
}
