// A service may start a Node program for every job. Were each to leave a file, the disk, every flush and every start
// would pay for all the earlier ones. So whoever finds too many finished ranks merges them into one file.
//
// A kill at any step neither loses a rank nor counts one twice. The ranks' files are first renamed to end in the new
// fold's number. Readers take them as before until a fold of that number exists, and pass them over from then on.
import { renameSync } from 'node:fs';
import { CallProfile, ProfileMerger, quietly, type Source } from '#core';
import { profileJsonPieces } from '#formats/profile';
import { discard, replaceFile, takeLock } from '#host/files';
import { readProfileFile } from '../ownership/index.ts';
import { filesOfRun, foldPath, type RankFile, type RunFiles, ranksFolder, stagedPath } from './folder.ts';
import { IDLE, readMarker } from './marker.ts';
import type { Run } from './run.ts';
import { discardIfOf } from './sweep.ts';

/** Past this many, finished ranks are folded. */
const MAX_FINISHED = 64;
/** Each fold's time range passes the one before, so that a merge can tell that it holds more. */
const LEAST_GROWTH_MS = 0.001;

/** Rank 0 is never folded, since a profile.json may hold it with no file of its own. */
function finishedOf({ profiles, claims }: RunFiles) {
  const markers = claims.map((file) => ({ ...file, marker: readMarker(file.path) }));
  const dead = markers.filter(({ rank, marker }) => rank > 0 && marker?.state === 'dead');
  const open = new Set(markers.filter(({ marker }) => marker?.state !== 'dead').map(({ rank }) => rank));
  return { dead, written: profiles.filter(({ rank }) => rank > 0 && !open.has(rank)) };
}

function asOneSource(sources: readonly Source[], run: string): Source {
  const [first = { run, rank: 1, start: 0, end: 0, threads: 1 }, ...others] = sources;
  let { start, threads, revision, folded = 0 } = first;
  let end = first.end + LEAST_GROWTH_MS;
  for (const other of others) {
    start = Math.min(start || other.start, other.start);
    end = Math.max(end, other.end);
    threads = Math.max(threads, other.threads);
    revision ??= other.revision;
    folded += 1 + (other.folded ?? 0);
  }
  return { ...first, start, end, threads, revision, folded, open: undefined };
}

function fold(run: Run): void {
  const { id, location } = run;
  const files = filesOfRun(location, id);
  for (const path of files.leftovers) discardIfOf(id, path);
  const { dead, written } = finishedOf(files);
  const merger = new ProfileMerger({ byRank: false });
  if (files.fold) merger.add(readProfileFile(files.fold.path));
  // One that cannot be read stays, and the run's summary names it.
  const readable = written.filter(({ path }) => quietly(() => merger.add(readProfileFile(path))));
  const taken: RankFile[] = [...readable, ...dead];
  if (taken.length === 0) return;
  const merged = merger.finish();
  const profile = new CallProfile({ ...merged, sources: [asOneSource(merged.sources, id)] });
  const all = [...files.profiles, ...files.claims];
  const next = {
    number: 1 + all.reduce((most, { stagedFor }) => Math.max(most, stagedFor), files.fold?.number ?? 0),
    lastRank: taken.reduce((most, { rank }) => Math.max(most, rank), files.fold?.lastRank ?? 0),
    died: (files.fold?.died ?? 0) + dead.filter(({ marker }) => marker?.word !== IDLE).length,
  };

  for (const file of taken) renameSync(file.path, stagedPath(file, next.number));
  replaceFile(foldPath(run, next), profileJsonPieces(profile));
  for (const file of taken) discard(stagedPath(file, next.number));
  if (files.fold) discard(files.fold.path);
}

/** Never throws, and never waits: what is not folded now still counts, and the next rank to finish tries again. */
export function foldIfCrowded(run: Run): void {
  if (run.apart) return;
  try {
    const files = filesOfRun(run.location, run.id);
    if (files.profiles.length + files.claims.length <= MAX_FINISHED) return;
    const { dead, written } = finishedOf(files);
    if (new Set([...dead, ...written].map(({ rank }) => rank)).size <= MAX_FINISHED) return;
    const unlock = takeLock(ranksFolder(run.location), 0);
    try {
      if (unlock) fold(run);
    } finally {
      unlock?.();
    }
  } catch {
    // As on a full disk, which the rank's own write reports.
  }
}
