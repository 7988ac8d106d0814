import { join } from 'node:path';
import type { CallProfile, MergeOptions } from '#core';
import { profileFromJson } from '#formats/profile';
import { naming, readText } from '../files/index.ts';

/** A choice among a folder's time windows, in milliseconds. */
export interface WindowSelection {
  readonly lastMs?: number;
  readonly sinceMs?: number;
  readonly untilMs?: number;
}

export interface FolderOptions extends MergeOptions {
  readonly windows?: WindowSelection;
}

export function readProfileFile(path: string): CallProfile {
  const text = readText(path);
  return naming(path, () => profileFromJson(text));
}

/** The profile that an output folder stands for. */
export function readProfileFolder(folder: string, _options: FolderOptions = {}): CallProfile {
  return readProfileFile(join(folder, 'profile.json'));
}
