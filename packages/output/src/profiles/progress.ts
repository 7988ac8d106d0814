// Which run a folder stands for, and how far behind its files are.
import { writtenMsOf } from '#host/files';
import { timeOfDayMs } from '#host/runtime';
import type { OutputLocation } from '../location/index.ts';
import { profileFileOf, profileHeadOf, writtenRun } from '../ownership/index.ts';
import { filesOfRun, filesOfRuns, profilePathsOf } from '../ranks/folder.ts';
import { isAlive } from '../ranks/marker.ts';
import { liveRuns } from '../ranks/sweep.ts';
import { windowFiles } from '../windows/files.ts';

/** A file that seems this far in the future was written before the clock was set back. */
const CLOCK_SKEW_MS = 60_000;

/** Orders two files by their times of writing, even across a clock that was set back. */
export function isWrittenAfter(ms: number, otherMs: number): boolean {
  const [isFuture, isOtherFuture] = [ms, otherMs].map((time) => time > timeOfDayMs() + CLOCK_SKEW_MS);
  return isFuture === isOtherFuture ? ms > otherMs : isOtherFuture;
}

const usualWrittenMs = (location: OutputLocation): number =>
  writtenMsOf(profileFileOf(location).find() ?? profileFileOf(location).usualPath) ?? 0;

/** A run that has the files of some processes under ranks/. */
export interface RankedRun {
  readonly run: string;
  /** When the newest of them was written. */
  readonly writtenMs: number;
  /** It is a `run` command's, and has not come to its end. Such a run has all its spans under ranks/. */
  readonly isOpen: boolean;
  /** That command is still there. */
  readonly isSupervised: boolean;
  readonly startMs: number;
}

/** Newest first. */
export function rankedRuns(location: OutputLocation): RankedRun[] {
  const runs = [...filesOfRuns(location)].flatMap(([run, files]) => {
    const written = profilePathsOf(files).map((path) => ({ path, writtenMs: writtenMsOf(path) ?? 0 }));
    const newest = written
      .sort((a, b) => b.writtenMs - a.writtenMs)
      .find(({ path }) => profileHeadOf(path)?.run === run);
    if (!newest) return [];
    const isSupervised = files.isQuiet && files.owners.some((path) => isAlive(path));
    const startMs = profileHeadOf(newest.path)?.startMs ?? 0;
    return { run, writtenMs: newest.writtenMs, isOpen: files.isQuiet, isSupervised, startMs };
  });
  return runs.sort((a, b) => b.writtenMs - a.writtenMs);
}

/** The run that the folder stands for in place of its profile.json's: one that `run` has going, or began later. */
export function openRun(location: OutputLocation): RankedRun | undefined {
  const [usual, usualMs] = [writtenRun(location), usualWrittenMs(location)];
  return rankedRuns(location).find(
    ({ run, isOpen, isSupervised, startMs }) => isOpen && run !== usual && (isSupervised || startMs > usualMs),
  );
}

/** The state of a folder that is not simply a finished run's. */
export interface Progress {
  /** False for a run that wrote no profile.json, because it was killed or `run` had returned before its processes. */
  readonly isRunning: boolean;
  /** The time of the last write. Undefined if the run that is going has written nothing that the folder stands for. */
  readonly writtenMs: number | undefined;
}

export function progressAt(location: OutputLocation): Progress | undefined {
  const alive = liveRuns(location);
  const open = openRun(location);
  if (open) return { isRunning: alive.has(open.run), writtenMs: open.writtenMs };
  if (alive.size === 0) return endedAfterWindow(location);
  const usual = writtenRun(location) ?? '';
  const paths = windowFiles(location).flatMap(({ run, path }) => (alive.has(run) ? path : []));
  const own = profileFileOf(location).find();
  if (own && alive.has(usual)) paths.push(own, ...profilePathsOf(filesOfRun(location, usual)));
  if (!own) paths.push(...[...alive].flatMap((run) => profilePathsOf(filesOfRun(location, run))));
  const writtenMs = paths.reduce((latest, path) => Math.max(latest, writtenMsOf(path) ?? 0), 0);
  return { isRunning: true, writtenMs: writtenMs || undefined };
}

/** A run may be killed when it has written windows, and nothing else yet. */
function endedAfterWindow(location: OutputLocation): Progress | undefined {
  const last = windowFiles(location).findLast(({ path }) => profileHeadOf(path));
  if (!last || last.run === writtenRun(location)) return undefined;
  const writtenMs = writtenMsOf(last.path) ?? 0;
  return isWrittenAfter(writtenMs, usualWrittenMs(location)) ? { isRunning: false, writtenMs } : undefined;
}
