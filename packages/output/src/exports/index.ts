import { type CallProfile, messageOf, notesOf } from '#core';
import { warn } from '#host/messages';
import { atOnce } from '#host/runtime';
import type { Settings } from '#settings';
import type { OutputLocation } from '../location/index.ts';
import { writeProfileFile } from '../ownership/index.ts';
import type { WrittenFile } from './metadata.ts';
import { type Export, hasRows, Plan } from './plan.ts';
import { printMeasurements, printSummary, printTables, type Remarks } from './printing.ts';
import { writeExportsInSteps } from './write.ts';

/** Writes the exports that go with the profile.json at `profilePath`. Throws an InputError if it cannot. */
export const exportInSteps = (
  profile: CallProfile,
  settings: Settings,
  location: OutputLocation,
  profilePath: string,
): Generator<void, WrittenFile[]> => writeExportsInSteps(new Plan(profile, settings, location), profilePath);

/** Writes a profile's files and prints nothing. Returns their absolute paths. Throws an InputError if it cannot. */
export function writeOutput(profile: CallProfile, settings: Settings, location: OutputLocation): string[] {
  if (!settings.enabled || !settings.fileOutput) return [];
  const files = atOnce(exportInSteps(profile, settings, location, writeProfileFile(profile, location)));
  return files.map(({ path }) => path);
}

function print(plan: Plan, kept: readonly Export[], files: readonly WrittenFile[], remarks: Remarks): void {
  const { notes = [], advice = [] } = remarks;
  const { profile, settings, location } = plan;
  const exports = kept.filter(hasRows);
  const told = [...notes, ...exports.flatMap(({ difference }) => difference?.problem ?? [])];
  // CTest takes very long over measurements that follow much other text.
  if (settings.dartOutput) told.push(...printMeasurements(exports, files, settings));
  if (settings.coutOutput === undefined) {
    const paths = files.map(({ path }) => path);
    printSummary(plan.shown, { notes: told, advice }, location, paths);
  } else {
    if (settings.coutOutput) printTables(exports, files, settings);
    for (const note of [...(settings.coutOutput ? [...advice, ...notesOf(profile)] : []), ...told]) warn(note);
  }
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
  const attempt = <T>(step: () => T): T | undefined => {
    try {
      return step();
    } catch (error) {
      warn(messageOf(error));
      return undefined;
    }
  };
  // Before all else, since everything can be made again from it.
  const path = settings.fileOutput ? attempt(() => writeProfileFile(profile, location)) : undefined;
  let files: WrittenFile[] | undefined;
  attempt(() => {
    const plan = new Plan(profile, settings, location);
    const kept = settings.dartOutput || settings.coutOutput || settings.diffOutput ? [...plan.exports()] : undefined;
    if (path) files = attempt(() => atOnce(writeExportsInSteps(plan, path, kept)));
    print(plan, kept ?? [], files ?? (path ? [{ key: 'profile', path }] : []), remarks);
  });
  return files !== undefined || !settings.fileOutput;
}
