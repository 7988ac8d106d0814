import { closeSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallProfile } from '#core';
import { profileJsonPieces } from '#formats/profile';
import { cannotWrite, discard, discardAbandonedDrafts, draftPathFor, namesIn } from '#host/files';
import type { OutputLocation } from '../location/index.ts';

/** A file under `windows/`, named `<start>_<end>.<run>.<rank>.json` so that choosing among them opens none. */
export interface WindowFile {
  readonly path: string;
  readonly startMs: number;
  readonly endMs: number;
  readonly run: string;
  readonly rank: number;
}

const WINDOW_FILE = /^(\d{8}T\d{9}Z)_(\d{8}T\d{9}Z)\.([\w-]+)\.(\d+)\.json$/;
const CHUNK_LENGTH = 1 << 16;

const stampOf = (ms: number): string => new Date(ms).toISOString().replace(/[-:.]/g, '');
const timeOf = (stamp: string): number =>
  Date.parse(stamp.replace(/(....)(..)(..)T(..)(..)(..)/, '$1-$2-$3T$4:$5:$6.'));
const windowsFolder = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}windows`);

/** Of every run and rank, oldest first. */
export function windowFiles(location: OutputLocation): WindowFile[] {
  const folder = windowsFolder(location);
  return namesIn(folder).flatMap((name) => {
    const match = WINDOW_FILE.exec(name);
    return match
      ? {
          path: join(folder, name),
          startMs: timeOf(match[1]),
          endMs: timeOf(match[2]),
          run: match[3],
          rank: Number(match[4]),
        }
      : [];
  });
}

/** Writes a profile of one source as a window, atomically, yielding after each node. Throws an InputError. */
export function* writeWindowInSteps(profile: CallProfile, location: OutputLocation): Generator<void> {
  const [{ run, rank, start, end }] = profile.sources;
  const path = join(windowsFolder(location), `${stampOf(start)}_${stampOf(end)}.${run}.${rank}.json`);
  const draft = draftPathFor(path);
  try {
    mkdirSync(windowsFolder(location), { recursive: true });
    const file = openSync(draft, 'w');
    try {
      let chunk = '';
      for (const piece of profileJsonPieces(profile)) {
        chunk += piece;
        if (chunk.length >= CHUNK_LENGTH) {
          writeFileSync(file, chunk);
          chunk = '';
        }
        yield;
      }
      writeFileSync(file, chunk);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    discard(draft);
    throw cannotWrite(path, error);
  }
}

/** Keeps the files of the last `keep` windows. Ranks, and restarts, that start in the same period share a window. */
export function* pruneWindowsInSteps(location: OutputLocation, windowMs: number, keep: number): Generator<void> {
  const files = windowFiles(location);
  const periodOf = ({ startMs }: WindowFile): number => Math.floor(startMs / windowMs);
  const kept = new Set([...new Set(files.map(periodOf))].slice(-keep));
  for (const file of files) {
    if (!kept.has(periodOf(file))) discard(file.path);
    yield;
  }
  discardAbandonedDrafts(windowsFolder(location));
}
