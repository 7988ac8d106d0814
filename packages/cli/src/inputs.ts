import { type Command, InvalidArgumentError, Option } from 'commander';
import { type CallProfile, parseDuration, parsePath } from '#core';
import { warn } from '#host/messages';
import { loadInputs } from '#io/inputs';
import { ageNoteOf, isOutputFolder, type WindowSelection } from '#output';
import { durationNs } from './flag-values.ts';
import { addSettingFlags, GRAPH_SETTINGS, settingsOf } from './setting-flags.ts';

const durationMs = (text: string): number => durationNs(text) / 1e6;

function timeMs(text: string): number {
  const agoNs = parseDuration(text);
  const time =
    agoNs === undefined ? (/^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN) : Date.now() - agoNs / 1e6;
  if (Number.isNaN(time))
    throw new InvalidArgumentError('expected a time such as 2026-12-25T14:30Z, or an age such as 2h');
  return time;
}

export const INPUTS_HELP = 'profiles (files or folders), timemory files, trace files, or - for standard input';

export const focusOption = (): Option =>
  new Option('--focus <path>', 'Only the paths through a label, or labels joined by " > ". A part will do.').argParser(
    parsePath,
  );

/** The flags of every command that merges its inputs. The last three choose among an output folder's time windows. */
export function addInputFlags(command: Command): Command {
  return addSettingFlags(command, [...GRAPH_SETTINGS, 'by', 'collapseThreads', 'collapseProcesses'])
    .option(
      '--last <duration>',
      'Only the windows of this last stretch, such as 5m, back from the newest window.',
      durationMs,
    )
    .option('--since <time>', 'Only windows that end after this ISO 8601 time, or this long ago.', timeMs)
    .option('--until <time>', 'Only windows that start before this time.', timeMs);
}

/** What those flags choose, if any is given. */
export function windowsOf(command: Command): WindowSelection | undefined {
  const { last, since, until } = command.opts<{ last?: number; since?: number; until?: number }>();
  return (last ?? since ?? until) === undefined ? undefined : { lastMs: last, sinceMs: since, untilMs: until };
}

/** Merges the inputs under the command's flags. */
export async function readInputs(command: Command, paths: readonly string[]): Promise<CallProfile> {
  const profile = await loadInputs(paths, settingsOf(command), windowsOf(command));
  for (const path of paths.filter(isOutputFolder)) {
    const note = ageNoteOf(path);
    if (note) warn(note);
  }
  return profile;
}
