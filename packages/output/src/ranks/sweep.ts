import { discard, discardFolder, sweepDrafts } from '#host/files';
import type { OutputLocation } from '../location/index.ts';
import { overlappedRuns, profileHeadOf, writtenRun } from '../ownership/index.ts';
import { traceFiles, tracesFolder } from '../traces/index.ts';
import { filesOfRuns, markerPathsOf, profilePathsOf, ranksFolder } from './folder.ts';
import { isAlive, readMarker } from './marker.ts';
import { meetingPoints } from './meeting.ts';

/** A rank on another host may compute for days without a turn of its event loop. */
const SILENCE_MS = 7 * 86_400_000;

/** Removes a file under ranks/ if its content is a marker, or a profile of this run. Returns whether it was. */
export function discardIfOf(run: string, path: string): boolean {
  const isOurs = profileHeadOf(path)?.run === run || readMarker(path) !== undefined;
  if (isOurs) discard(path);
  return isOurs;
}

/** The runs that have a process which is running, or which is elsewhere and was heard of within `silenceMs`. */
export function liveRuns(location: OutputLocation, silenceMs?: number): Set<string> {
  const alive = [...filesOfRuns(location)].filter(([, files]) =>
    markerPathsOf(files).some((path) => isAlive(path, silenceMs)),
  );
  return new Set(alive.map(([run]) => run));
}

/** Removes the files of the runs that are over, and whose profile.json has been replaced. Never throws. */
export function sweepRuns(location: OutputLocation, ownRun: string): void {
  try {
    // In this order, a run that begins or ends meanwhile is either not listed, or kept.
    const runs = filesOfRuns(location);
    const traces = traceFiles(location);
    const meetings = meetingPoints(location).map(({ path }) => ({ path, marker: readMarker(path) }));
    const kept = liveRuns(location, SILENCE_MS).add(ownRun);
    for (const { marker } of meetings) if (marker?.state === 'running') kept.add(marker.word);
    kept.add(writtenRun(location) ?? ownRun);
    for (const { run } of overlappedRuns(location)) kept.add(run);

    const removed = [...runs].flatMap(([run, files]) => {
      const paths = kept.has(run)
        ? []
        : [...profilePathsOf(files), ...markerPathsOf(files), ...files.leftovers, ...files.advice];
      return paths.filter((path) => discardIfOf(run, path));
    });
    const over = meetings.filter(({ marker }) => marker && !kept.has(marker.word));
    for (const { path } of over) discard(path);
    sweepDrafts(ranksFolder(location));
    if (removed.length + over.length > 0) discardFolder(ranksFolder(location));

    const oldTraces = traces.filter(({ run }) => !kept.has(run));
    for (const { path } of oldTraces) discard(path);
    if (oldTraces.length > 0) discardFolder(tracesFolder(location));
  } catch {
    // They are left to the next run. No reader mixes them into this one.
  }
}
