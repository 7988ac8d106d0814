import { existsSync } from 'node:fs';
import { type CallProfile, formatDuration, InputError, type MergeOptions, ProfileMerger } from '#core';
import { isOccupied, namesIn, naming, writtenMsOf } from '#host/files';
import { warnOnce } from '#host/messages';
import { timeOfDayMs } from '#host/runtime';
import type { OutputLocation } from '../location/index.ts';
import { profileFileOf, profileHeadOf, readProfileFile } from '../ownership/index.ts';
import { filesOfRun } from '../ranks/folder.ts';
import { joinRanks } from '../ranks/join.ts';
import { IDLE, readMarker } from '../ranks/marker.ts';
import { liveRuns } from '../ranks/sweep.ts';
import { savedTraces } from '../traces/index.ts';
import { type WindowFile, windowFiles } from '../windows/files.ts';
import { selectWindows, type WindowSelection } from '../windows/selection.ts';
import { isWrittenAfter, openRun, type Progress, progressAt, rankedRuns } from './progress.ts';

export interface FolderOptions extends MergeOptions {
  readonly windows?: WindowSelection;
}

/** A folder's profile.json. */
interface Usual {
  readonly profile: CallProfile;
  readonly writtenMs: number;
}

const PROFILE_NAME = /^(.*)profile(-\d+)?(?:\.otel-timemory)?\.json$/;
const SUBFOLDER_NAME = /^(.*)(?:ranks|windows)$/;

/** Whether a run has written there: it has a profile.json, ranks or windows, under any prefix. */
export const isOutputFolder = (folder: string): boolean =>
  namesIn(folder).some((name) => PROFILE_NAME.test(name) || SUBFOLDER_NAME.test(name));

/** The folder's files have no prefix or suffix, or all have the same. */
function locate(folder: string): OutputLocation {
  const names = namesIn(folder);
  const profiles = [
    ...new Set(
      names.flatMap((name) => (PROFILE_NAME.test(name) ? name.replace(PROFILE_NAME, '$1profile$2.json') : [])),
    ),
  ];
  if (profiles.includes('profile.json')) return { folder, prefix: '', suffix: '' };
  if (profiles.length > 1) {
    throw new InputError(`${folder} holds several profiles (${profiles.join(', ')}); name the file`);
  }
  const subfolder = names.find((name) => SUBFOLDER_NAME.test(name)) ?? '';
  const [, prefix = '', suffix = ''] = PROFILE_NAME.exec(profiles[0] ?? '') ?? SUBFOLDER_NAME.exec(subfolder) ?? [];
  return { folder, prefix, suffix };
}

function readUsual(location: OutputLocation): Usual | undefined {
  const file = profileFileOf(location);
  // A profile that has been reformatted, or linked to, is no longer ours to replace, but it can be read.
  const path = file.find() ?? file.usualPath;
  return existsSync(path) ? { writtenMs: writtenMsOf(path) ?? 0, profile: readProfileFile(path) } : undefined;
}

function readRun(location: OutputLocation, usual: Usual | undefined, options: MergeOptions): CallProfile {
  const [newest] = rankedRuns(location);
  if (!usual && !newest) {
    const cause = progressAt(location)
      ? 'has a run that is going, and has written no span yet; try again in a few seconds'
      : 'holds no profile.json; give the output folder of a run';
    throw new InputError(`${location.folder} ${cause}`);
  }
  const run = (usual ? usual.profile.sources[0]?.run : newest.run) ?? '';
  if (usual && newest && !newest.isOpen && newest.run !== run && newest.writtenMs > usual.writtenMs) {
    warnOnce(`${location.folder} also holds processes of a later run that wrote no profile.json; they are left out`);
  }
  return joined(location, run, { ...options, base: usual?.profile });
}

function joined(location: OutputLocation, run: string, options: MergeOptions & { base?: CallProfile }): CallProfile {
  const { profile, notes } = joinRanks(location, run, { ...options, strict: true });
  for (const note of notes) warnOnce(note);
  return profile;
}

/** Undefined for the folder of a run that has finished. */
export const progressOf = (folder: string): Progress | undefined => progressAt(locate(folder));

/** The ids of the folder's runs that have not ended. */
export const goingRunsOf = (folder: string): Set<string> => liveRuns(locate(folder));

/** What the reader of a folder must know of its age, unless it is a finished run's. */
export function ageNoteOf(folder: string): string | undefined {
  const progress = progressOf(folder);
  if (!progress) return undefined;
  if (progress.writtenMs === undefined) {
    return `${folder} has a run that is going, and has written no span yet. These figures are an earlier run's`;
  }
  const age = formatDuration(1e9 * Math.max(1, Math.round((timeOfDayMs() - progress.writtenMs) / 1000)));
  const state = progress.isRunning ? 'is still going' : 'has ended without its final files';
  return `the run in ${folder} ${state}. These figures are from its last write, ${age} ago`;
}

/** The files of spans that were saved with the run that a profile of this folder is of. */
export function savedTracesOf(folder: string, { sources }: CallProfile): string[] {
  const runs = new Set(sources.map(({ run }) => run));
  return runs.size === 1 ? savedTraces(locate(folder), sources[0].run).map(({ path }) => path) : [];
}

/** The windows that we wrote in an output folder, in the order of their writing. */
export function windowsOfFolder(folder: string): WindowFile[] {
  return windowFiles(locate(folder)).filter(({ path }) => {
    const isOurs = profileHeadOf(path) !== undefined;
    if (!isOurs && isOccupied(path)) warnOnce(`${path} is left out: it is not a window that otel-timemory wrote`);
    return isOurs;
  });
}

/** Whether the windows hold spans that neither profile.json nor a finished rank's file does. */
function areAhead(windows: readonly WindowFile[], { profile, writtenMs }: Usual, location: OutputLocation): boolean {
  const newestOfEach = new Map(windows.map((window) => [`${window.run} ${window.rank}`, window]));
  const claimsByRun = new Map<string, ReturnType<typeof filesOfRun>['claims']>();
  return [...newestOfEach.values()].some(({ run, rank, path }) => {
    if (!profile.sources.some((source) => source.run === run)) return isWrittenAfter(writtenMsOf(path) ?? 0, writtenMs);
    const held = profile.sources.findLast((source) => source.run === run && source.rank === rank);
    if (held) return (profileHeadOf(path)?.endMs ?? 0) > held.end;
    if (!claimsByRun.has(run)) claimsByRun.set(run, filesOfRun(location, run).claims);
    return claimsByRun.get(run)?.some((claim) => claim.rank === rank && readMarker(claim.path)?.word !== IDLE);
  });
}

const preferWindows = (windows: readonly WindowFile[], usual: Usual | undefined, location: OutputLocation): boolean =>
  usual ? areAhead(windows, usual, location) : windows.length > 0;

/** Whether the folder stands for its windows when none is selected. They may be of several runs. */
export function standsForWindows(folder: string): boolean {
  const location = locate(folder);
  const windows = windowsOfFolder(folder);
  return windows.length > 0 && !openRun(location) && preferWindows(windows, readUsual(location), location);
}

/** One of the runs that have windows in a selection: the `wanted`, or else the latest that is going, or else the last. */
export function runAmongWindows(folder: string, selection: WindowSelection, wanted?: string): string {
  const written = selectWindows(windowsOfFolder(folder), selection, folder).map(({ run }) => run);
  const going = goingRunsOf(folder);
  return (
    written.find((run) => run === wanted) ??
    [...new Set(written)].findLast((run) => going.has(run)) ??
    written[written.length - 1]
  );
}

/**
 * The profile that an output folder stands for: its profile.json, with the ranks of that run that it does not hold yet.
 * Its windows instead when some are selected, or when they are newer, as for a service that is running or was killed.
 * Before all those, the run that the `run` command has going there, as far as its processes have written it.
 */
export function readProfileFolder(folder: string, options: FolderOptions = {}): CallProfile {
  const location = locate(folder);
  const open = options.windows ? undefined : openRun(location);
  if (open) return joined(location, open.run, options);
  const windows = windowsOfFolder(folder);
  const usual = options.windows ? undefined : readUsual(location);
  if (!options.windows && !preferWindows(windows, usual, location)) return readRun(location, usual, options);
  return mergeWindows(selectWindows(windows, options.windows ?? {}, folder), options);
}

/** A damaged window is left out with a warning, unless there is no other. */
function mergeWindows(windows: readonly WindowFile[], options: MergeOptions): CallProfile {
  const merger = new ProfileMerger(options);
  const faults: InputError[] = [];
  for (const { path } of windows) {
    let profile: CallProfile;
    try {
      profile = readProfileFile(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A running service may have pruned it since the listing.
      if (isOccupied(path)) faults.push(error);
      continue;
    }
    naming(path, () => merger.add(profile));
  }
  if (faults.length === windows.length) throw faults[0];
  for (const { message } of faults) warnOnce(`a window is left out, so its calls are missing: ${message}`);
  return merger.finish();
}
