import type { CallProfile } from '#core';
import { attempt } from '#host/messages';
import type { Settings } from '#settings';
import type { OutputLocation } from '../location/index.ts';
import { writeProfileFile } from '../ownership/index.ts';
import type { Remarks } from './printing.ts';

/**
 * A third of the code is for results, and workers and most child processes never need it. It is loaded only after
 * profile.json has been written, so a service whose node_modules have gone by then still keeps its run.
 */
const results = (): typeof import('./results.ts') => require('./results.js');

/** Writes a profile's files and prints nothing. Returns their absolute paths. Throws an InputError if it cannot. */
export function* writeOutputInSteps(
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
): Generator<void, string[]> {
  if (!settings.enabled || !settings.fileOutput) return [];
  const profilePath = writeProfileFile(profile, location);
  const { Plan, writeExportsInSteps } = results();
  return (yield* writeExportsInSteps(new Plan(profile, settings, location), profilePath)).map(({ path }) => path);
}

/**
 * The end of a run: writes the files, then prints the CDash lines and the summary.
 * Never throws. Returns false if the files could not be written, after one message and the summary all the same.
 */
export function finishOutput(
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
  remarks: Remarks = {},
): boolean {
  if (!settings.enabled) return true;
  // Before all else, since everything can be made again from it.
  const path = settings.fileOutput ? attempt(() => writeProfileFile(profile, location)) : undefined;
  return attempt(() => results().exportAndPrint(profile, settings, location, path, remarks)) || !settings.fileOutput;
}
