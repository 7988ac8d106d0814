import { quietly } from '#core';
import { discard, discardFolder } from '#host/files';
import { ownIdentity, randomId } from '#host/identity';
import { timeOfDayMs } from '#host/runtime';
import type { Settings } from '#settings';
import { locateOutput, type OutputLocation, pathOf } from '../location/index.ts';
import { ownerPath, ranksFolder } from './folder.ts';
import type { Family } from './launcher.ts';
import { createMarker, keepFresh, readMarker } from './marker.ts';
import { meet } from './meeting.ts';

/** The processes that profile into one place, at one time. */
export interface Run {
  readonly id: string;
  /** The output settings that a process must have to be part of this run. */
  readonly key: string;
  readonly location: OutputLocation;
  /** The `run` command joins the ranks at the end, so none of them writes the usual files. */
  readonly supervised: boolean;
  /** The identity of the process that started it. */
  readonly owner: string;
  /** Its ranks are to be shown apart, so they are never folded. */
  readonly apart?: boolean;
  /** Set if its spans are to be saved, up to this size on each host. */
  readonly maxTraceBytes?: number;
}

/** How a process tells its descendants of the runs that it is part of. */
export const RUNS_VARIABLE = 'TIMEMORY_ACTIVE_RUNS';

/** The launch time is left out, so that a child born in the next minute still joins its parent. */
export const runKeyOf = (settings: Settings): string =>
  pathOf(locateOutput({ ...settings, timeOutput: false }), '', '');

export function activeRuns(): Run[] {
  const isValid = ({ id, location, owner }: Run) => location.folder && /^[\w-]+$/.test(id) && /^[\w-]+$/.test(owner);
  return quietly(() => JSON.parse(process.env[RUNS_VARIABLE] ?? '[]').filter(isValid)) ?? [];
}

export function setActiveRuns(runs: readonly Run[]): void {
  if (runs.length > 0) process.env[RUNS_VARIABLE] = JSON.stringify(runs);
  else delete process.env[RUNS_VARIABLE];
}

/** A run that this process owns, until `leave`. With no family, no file is touched. Never throws. */
export function startRun(
  plan: Pick<Run, 'key' | 'location' | 'supervised' | 'apart' | 'maxTraceBytes'>,
  family: Family | undefined,
): { run: Run; isShared: boolean; leave(keepsFolder?: boolean): void } {
  const location = { ...plan.location, runStartMs: timeOfDayMs() };
  // A folder that cannot be used is reported when the profile is written.
  const sharedId = family && quietly(() => meet(family, location));
  const run = { ...plan, location, id: sharedId ?? randomId(), owner: ownIdentity() };
  const path = ownerPath(run, run.owner);
  const stopTouching = keepFresh(() => path);
  return {
    run,
    isShared: sharedId !== undefined,
    leave(keepsFolder = false) {
      stopTouching();
      if (!readMarker(path)) return;
      discard(path);
      if (!keepsFolder) discardFolder(ranksFolder(location));
    },
  };
}

/**
 * Shows other runs that this one is alive, so that they leave its files alone. The first rank or window to need it
 * does this for the owner, so a process on its own makes no such file. Throws if the folder cannot be used.
 */
export function announce(run: Run): void {
  createMarker(ownerPath(run, run.owner), undefined, run.owner);
}
