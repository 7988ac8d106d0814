import { statSync } from 'node:fs';
import { type CallProfile, InputError, type MergeOptions, ProfileMerger } from '#core';
import { namesIn, naming } from '#host/files';
import { warn } from '#host/messages';
import { type OutputLocation, pathOf } from '../location/index.ts';
import { claimantOf, joinRanks, rankFiles, readProfileFile } from '../ranks/index.ts';
import { type WindowFile, windowFiles } from '../windows/index.ts';

/** A choice among a folder's time windows, in milliseconds. */
export interface WindowSelection {
  /** Counted back from the end of the newest window, so that it also works on the folder of a stopped service. */
  readonly lastMs?: number;
  readonly sinceMs?: number;
  readonly untilMs?: number;
}

export interface FolderOptions extends MergeOptions {
  readonly windows?: WindowSelection;
}

/** The share of a window, or of a shorter selection, that the two must have in common. */
const SLIVER = 0.05;

/** The folder's files have no prefix or suffix, or all have the same. */
function locate(folder: string): OutputLocation {
  const names = namesIn(folder);
  const profiles = names.includes('profile.json')
    ? ['profile.json']
    : names.filter((name) => /profile(-\d+)?\.json$/.test(name));
  if (profiles.length > 1)
    throw new InputError(`${folder} holds several profiles (${profiles.join(', ')}); name the file`);
  const name = profiles[0] ?? names.find((other) => /(ranks|windows)$/.test(other)) ?? '';
  const [, prefix = '', suffix = ''] = /^(.*)(?:profile(-\d+)?\.json|ranks|windows)$/.exec(name) ?? [];
  return { folder, prefix, suffix };
}

function select(files: readonly WindowFile[], selection: WindowSelection, folder: string): WindowFile[] {
  if (files.length === 0) throw new InputError(`${folder} has no time windows; record with the "window" setting`);
  const newestMs = files.reduce((newest, { endMs }) => Math.max(newest, endMs), 0);
  const { lastMs = newestMs, sinceMs = 0, untilMs = Number.POSITIVE_INFINITY } = selection;
  const fromMs = Math.max(sinceMs, newestMs - lastMs);
  // Windows close a little late, so a sliver does not count: 5m of 1m windows is five, not six.
  const chosen = files.filter(({ startMs, endMs }) => {
    const overlapMs = Math.min(endMs, untilMs) - Math.max(startMs, fromMs);
    return (
      fromMs <= untilMs &&
      overlapMs >= SLIVER * Math.min(endMs - startMs, Math.min(untilMs, newestMs) - fromMs) &&
      endMs >= fromMs
    );
  });
  if (chosen.length > 0) return chosen;
  const [from, to] = [files[0].startMs, newestMs].map((ms) => new Date(ms).toISOString());
  throw new InputError(`${folder} has no window in that time; its windows run from ${from} to ${to}`);
}

function newestRun(location: OutputLocation): { run: string; writtenMs: number } | undefined {
  const written = rankFiles(location).filter(({ isClaim }) => !isClaim);
  return written
    .map(({ run, path }) => ({ run, writtenMs: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenMs - a.writtenMs)[0];
}

function addRun(
  merger: ProfileMerger,
  location: OutputLocation,
  usual: CallProfile | undefined,
  byRank: boolean,
): void {
  const newest = newestRun(location);
  const run = usual ? usual.sources[0]?.run : newest?.run;
  if (!usual && !run) throw new InputError(`${location.folder} holds no profile.json; give the output folder of a run`);
  const held = new Set(usual?.sources.filter((source) => source.run === run).map(({ rank }) => rank));
  const ownFiles = new Set(
    rankFiles(location)
      .filter((file) => file.run === run && !file.isClaim)
      .map(({ rank }) => rank),
  );
  // Ranks that were merged can only be told apart again from their own files.
  if (
    byRank &&
    usual?.byRank === false &&
    usual.sources.every((source) => source.run === run && ownFiles.has(source.rank))
  ) {
    held.clear();
  } else if (usual) {
    merger.add(usual);
  }
  if (run) for (const note of joinRanks(merger, location, run, { held, strict: true })) warn(note);
  if (usual && newest && newest.run !== run && newest.writtenMs > writtenMsOf(location)) {
    warn(`${location.folder} also holds ranks of a later run that wrote no profile.json; they are left out`);
  }
}

const writtenMsOf = (location: OutputLocation): number => statSync(pathOf(location, 'profile', '.json')).mtimeMs;

/** Whether the windows hold spans that neither profile.json nor a finished rank's file does. */
function areAhead(windows: readonly WindowFile[], { sources }: CallProfile, location: OutputLocation): boolean {
  const claims = rankFiles(location).filter(({ isClaim }) => isClaim);
  const writtenMs = writtenMsOf(location);
  return windows.some(({ run, rank, endMs }) => {
    if (!sources.some((source) => source.run === run)) return endMs > writtenMs;
    const held = sources.findLast((source) => source.run === run && source.rank === rank);
    if (held) return endMs > held.end;
    return claims.some((claim) => claim.run === run && claim.rank === rank && !claimantOf(claim.path).wasIdle);
  });
}

/**
 * The profile that an output folder stands for: its profile.json, with the ranks of that run that it does not hold yet.
 * Its windows instead when some are selected, or when they are newer, as for a service that is running or was killed.
 */
export function readProfileFolder(folder: string, options: FolderOptions = {}): CallProfile {
  const location = locate(folder);
  const merger = new ProfileMerger(options);
  const path = pathOf(location, 'profile', '.json');
  const written = options.windows ? undefined : statSync(path, { throwIfNoEntry: false });
  const usual = written && readProfileFile(path);
  const windows = windowFiles(location);
  if (options.windows || (usual ? areAhead(windows, usual, location) : windows.length > 0)) {
    for (const window of select(windows, options.windows ?? {}, folder)) {
      // A running service may have pruned it since the listing.
      const profile = statSync(window.path, { throwIfNoEntry: false }) && readProfileFile(window.path);
      if (profile) naming(window.path, () => merger.add(profile));
    }
  } else {
    addRun(merger, location, usual, options.byRank ?? false);
  }
  return merger.finish();
}
