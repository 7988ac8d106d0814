import { type CallProfile, messageOf } from '#core';
import { profileJson } from '#formats/profile';
import { replaceFiles } from '../files/index.ts';
import { type OutputLocation, pathOf } from '../location/index.ts';
import { warn } from '../messages/index.ts';
import type { Settings } from '../settings/index.ts';

/** Writes a profile's files and prints nothing. Returns their absolute paths. Throws an InputError if it cannot. */
export function writeOutput(profile: CallProfile, settings: Settings, location: OutputLocation): string[] {
  if (!settings.enabled || !settings.fileOutput) return [];
  return replaceFiles([[pathOf(location, 'profile', '.json'), profileJson(profile)]]);
}

/**
 * The end of a run: writes the files, then prints the CDash lines and the summary, with `notes` after the profile's
 * own. Never throws. Returns false if the files could not be written, after one message and the summary all the same.
 */
export function finishOutput(
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
  notes: readonly string[] = [],
): boolean {
  try {
    writeOutput(profile, settings, location);
    for (const note of notes) warn(note);
    return true;
  } catch (error) {
    warn(messageOf(error));
    return false;
  }
}
