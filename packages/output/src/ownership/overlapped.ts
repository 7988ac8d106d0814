// Two services that are started from one project share its output folder. The last to end takes the usual names, and
// the other's profile moves to overlapped/, until a run that began after it ends.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { discard, discardFolder, namesIn, takeLock, writing, writtenMsOf } from '#host/files';
import { warnOnce } from '#host/messages';
import { timeOfDayMs } from '#host/runtime';
import { type OutputLocation, shownPath } from '../location/index.ts';
import { profileHeadOf } from './head.ts';

/** Another process holds the lock for as long as it takes to write its profile. */
const LOCK_WAIT_MS = 2000;

const folderOf = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}overlapped`);

/** The runs whose profiles have been set aside. */
export function overlappedRuns(location: OutputLocation): { run: string; path: string }[] {
  return namesIn(folderOf(location)).flatMap((name) => {
    const path = join(folderOf(location), name);
    const run = profileHeadOf(path)?.run;
    return run && name === `${run}.json` ? { run, path } : [];
  });
}

/** Does a step while no other process replaces the folder's files. A failure to lock is thrown as one to write `path`. */
export function whileLocked<T>(folder: string, path: string, step: () => T): T {
  const unlock = writing(path, () => takeLock(folder, LOCK_WAIT_MS));
  try {
    return step();
  } finally {
    unlock?.();
  }
}

/** Before a run that began at `startMs` replaces the profile at `path`. Throws an InputError. */
export function keepOverlapped(location: OutputLocation, path: string | undefined, own: string, startMs: number): void {
  // A file from the future was written before the clock was set back.
  const isRecent = (file: string, ms = writtenMsOf(file) ?? 0): boolean => ms > startMs && ms < timeOfDayMs() + 1000;
  const over = overlappedRuns(location).filter((kept) => kept.run === own || !isRecent(kept.path));
  for (const kept of over) discard(kept.path);
  const other = path && isRecent(path) && profileHeadOf(path)?.run;
  if (!other || other === own) {
    if (over.length > 0) discardFolder(folderOf(location));
    return;
  }
  const copy = join(folderOf(location), `${other}.json`);
  writing(copy, () => {
    mkdirSync(folderOf(location), { recursive: true });
    copyFileSync(path, copy);
  });
  warnOnce(`another run wrote in the same folder meanwhile. Its profile is now ${shownPath(copy)}`);
}
