import { statSync } from 'node:fs';
import { type CallProfile, ProfileMerger } from '#core';
import { naming } from '../files/index.ts';
import { readProfileFile, readProfileFolder, type WindowSelection } from '../profiles/index.ts';
import type { Settings } from '../settings/index.ts';

/** Reads inputs of any kind into one profile, holding one at a time. Throws an InputError that names the input. */
export async function loadInputs(
  paths: readonly string[],
  settings: Settings,
  windows?: WindowSelection,
): Promise<CallProfile> {
  const apart = (collapse: boolean | undefined): boolean | undefined =>
    collapse === undefined ? undefined : !collapse;
  const layout = { byThread: apart(settings.collapseThreads), byRank: apart(settings.collapseProcesses) };
  const merger = new ProfileMerger(layout);
  for (const path of paths) {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const profile = isFolder ? readProfileFolder(path, { ...layout, windows }) : readProfileFile(path);
    naming(path, () => merger.add(profile));
  }
  return merger.finish();
}
