import { join } from 'node:path';
import type { CallProfile } from '#core';
import { profileJsonPieces } from '#formats/profile';
import { discard, namesIn, replaceInSteps, sweepDrafts } from '#host/files';
import { type OutputLocation, requireFolder } from '../location/index.ts';
import { profileHeadOf } from '../ownership/index.ts';
import type { Run } from '../ranks/run.ts';
import { liveRuns } from '../ranks/sweep.ts';

/**
 * A file under `windows/`, named `<start>_<end>.<run>.<rank>.<serial>.json` so that choosing among them opens none.
 * The times are the time of day. A clock can be set, so it is the serial number that says which file is newer.
 */
export interface WindowFile {
  readonly path: string;
  readonly startMs: number;
  readonly endMs: number;
  readonly run: string;
  readonly rank: number;
  /** One more than the highest in the folder when it was written. A stored window without one counts as 0. */
  readonly serial: number;
}

const WINDOW_FILE = /^(\d{8}T\d{9}Z)_(\d{8}T\d{9}Z)\.([\w-]+)\.(\d+)(?:\.(\d{1,15}))?\.json$/;

const stampOf = (ms: number): string => new Date(ms).toISOString().replace(/[-:.]/g, '');
const timeOf = (stamp: string): number =>
  Date.parse(stamp.replace(/(....)(..)(..)T(..)(..)(..)/, '$1-$2-$3T$4:$5:$6.'));
const windowsFolder = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}windows`);

/** Of every run and rank, in the order of their writing. */
export function windowFiles(location: OutputLocation): WindowFile[] {
  const folder = windowsFolder(location);
  const files = namesIn(folder).flatMap((name): WindowFile[] => {
    const [, start, end, run, rank, serial = 0] = WINDOW_FILE.exec(name) ?? [];
    if (!run) return [];
    const [startMs, endMs] = [timeOf(start), timeOf(end)];
    return startMs <= endMs
      ? [{ path: join(folder, name), startMs, endMs, run, rank: Number(rank), serial: Number(serial) }]
      : [];
  });
  return files.sort((a, b) => a.serial - b.serial);
}

/**
 * Writes a profile of one source as a window. `offsetMs` turns its times into the time of day. Throws an InputError.
 */
export function* writeWindowInSteps(profile: CallProfile, location: OutputLocation, offsetMs: number): Generator<void> {
  requireFolder(location);
  const [{ run, rank, start, end }] = profile.sources;
  const serial = 1 + (windowFiles(location).at(-1)?.serial ?? 0);
  const name = `${stampOf(start + offsetMs)}_${stampOf(end + offsetMs)}.${run}.${rank}.${serial}.json`;
  yield* replaceInSteps(join(windowsFolder(location), name), profileJsonPieces(profile));
}

/**
 * Keeps the files of the `keep` periods that were written last. Ranks, and restarts, that start in the same period
 * share it. Another run that is alive prunes its own, by its own settings.
 */
export function* pruneWindowsInSteps({ id, location }: Run, windowMs: number, keep: number): Generator<void> {
  sweepDrafts(windowsFolder(location));
  const files = windowFiles(location).reverse();
  const periodOf = ({ startMs }: WindowFile): number => Math.floor(startMs / windowMs);
  if (new Set(files.map(periodOf)).size <= keep) return;
  const others = liveRuns(location);
  others.delete(id);
  const kept = new Set<number>();
  for (const file of files) {
    yield;
    if (others.has(file.run) || kept.has(periodOf(file)) || profileHeadOf(file.path)?.run !== file.run) continue;
    if (kept.size < keep) kept.add(periodOf(file));
    else discard(file.path);
  }
}
