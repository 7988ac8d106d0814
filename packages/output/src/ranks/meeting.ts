// How a family agrees on a run id with no one to ask. The first to come makes `<family>.<number>.meet`, with a random
// id in it, and the others read it. An id made from what they share, such as a parent's pid or a job's number, would
// come out the same in another container or cluster, and a merge would take the two runs for one.
import { join } from 'node:path';
import { namesIn, writtenMsOf } from '#host/files';
import { digestOf, randomId } from '#host/identity';
import { sleepNow } from '#host/runtime';
import { type OutputLocation, requireFolder } from '../location/index.ts';
import { profileFileOf, writtenRun } from '../ownership/index.ts';
import { filesOfRun, markerPathsOf, profilePathsOf, ranksFolder } from './folder.ts';
import type { Family } from './launcher.ts';
import { createMarker, isAlive, readMarker } from './marker.ts';

/** How long a meeting point may be empty while its maker writes it. */
const EMPTY_MS = 500;
const RETRY_MS = 10;

export function meetingPoints(location: OutputLocation): { path: string; family: string; number: number }[] {
  const folder = ranksFolder(location);
  return namesIn(folder).flatMap((name) => {
    const [, family, number] = /^([\da-f]{16})\.(\d{1,9})\.meet$/.exec(name) ?? [];
    return family ? { path: join(folder, name), family, number: Number(number) } : [];
  });
}

function runAt(path: string): string | undefined {
  for (let waitedMs = 0; waitedMs < EMPTY_MS; waitedMs += RETRY_MS) {
    const run = readMarker(path)?.word;
    if (run) return /^[\da-f]{16}$/.test(run) ? run : undefined;
    sleepNow(RETRY_MS);
  }
  return undefined;
}

function goesOn(run: string, meetingPath: string, { sinceMs, place }: Family, location: OutputLocation): boolean {
  const files = filesOfRun(location, run);
  const markers = markerPathsOf(files);
  const usual = writtenRun(location) === run ? profileFileOf(location).find() : undefined;
  const paths = [meetingPath, ...markers, ...profilePathsOf(files), ...(usual ? [usual] : [])];
  // A file that has gone since the listing was in use just now.
  if (paths.some((path) => (writtenMsOf(path) ?? sinceMs) >= sinceMs)) return true;
  if (markers.some((path) => isAlive(path))) return true;
  if (!place) return false;
  // The ranks of a quick host may be done before a slow host has begun. Then this rank's place is still free.
  const isTaken = [...files.profiles, ...files.claims].some(({ rank }) => rank === place.rank);
  return !isTaken && !(place.rank === 0 && usual);
}

/** The id of the family's run. Throws if the folder cannot be used. */
export function meet(family: Family, location: OutputLocation): string {
  requireFolder(location);
  const name = digestOf(family.name);
  for (;;) {
    const latest = meetingPoints(location)
      .filter((point) => point.family === name)
      .sort((a, b) => b.number - a.number)[0];
    const run = latest && runAt(latest.path);
    if (run && goesOn(run, latest.path, family, location)) return run;
    const id = randomId();
    if (createMarker(join(ranksFolder(location), `${name}.${(latest?.number ?? 0) + 1}.meet`), id)) return id;
  }
}
