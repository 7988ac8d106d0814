import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { CLOCK_ORIGIN_MS, sharedState } from '#host/runtime';
import type { Settings } from '#settings';
import { locateOutput, type OutputLocation, pathOf } from '../location/index.ts';
import { claimantOf } from './claimant.ts';
import { rankFiles } from './folder.ts';

/** The processes that profile into one place, at one time. */
export interface Run {
  readonly id: string;
  /** The output settings that a process must have to be part of this run. */
  readonly key: string;
  readonly location: OutputLocation;
  /** The `run` command joins the ranks at the end, so none of them writes the usual files. */
  readonly supervised: boolean;
}

/** How a process tells its descendants of the runs that it is part of. */
export const RUNS_VARIABLE = 'TIMEMORY_ACTIVE_RUNS';

// Not Math.random, which programs under test seed. The global is used because it loads node:crypto only at first use.
export const newRunId = (): string => crypto.randomUUID().replaceAll('-', '').slice(0, 16);

export function runIdOfJob(job: string): string {
  const { createHash }: typeof import('node:crypto') = require('node:crypto');
  return createHash('sha256').update(job).digest('hex').slice(0, 16);
}

/** The launch time is left out, so that a child born in the next minute still joins its parent. */
export const runKeyOf = (settings: Settings): string =>
  pathOf(locateOutput({ ...settings, timeOutput: false }), '', '');

export function activeRuns(): Run[] {
  try {
    return JSON.parse(process.env[RUNS_VARIABLE] ?? '[]').filter(
      (run: Run) => run.location.folder && /^[\w-]+$/.test(run.id),
    );
  } catch {
    return [];
  }
}

export function setActiveRuns(runs: readonly Run[]): void {
  if (runs.length > 0) process.env[RUNS_VARIABLE] = JSON.stringify(runs);
  else delete process.env[RUNS_VARIABLE];
}

/** The run whose first rank wrote the folder's profile.json. Our writer puts that at the head of the file. */
export function writtenRun(location: OutputLocation): string | undefined {
  try {
    const file = openSync(pathOf(location, 'profile', '.json'), 'r');
    const head = Buffer.alloc(256);
    readSync(file, head);
    closeSync(file);
    return /"run":"([\w-]+)"/.exec(head.toString())?.[1];
  } catch {
    return undefined;
  }
}

/** The process ids of the run's ranks that have not finished, and are alive on this host. */
export function runningRanks({ id, location }: Run): number[] {
  const claims = rankFiles(location).filter(({ run, isClaim }) => isClaim && run === id);
  return claims.map(({ path }) => claimantOf(path)).flatMap(({ pid, state }) => (state === 'running' ? pid : []));
}

/**
 * The run of a forked or cluster process whose parent has no processor, and so could not tell it of one.
 *
 * Its siblings must reach the same id with no one to ask, so the id is the parent's pid and a generation. A generation
 * goes on if any of its ranks was alive after this process started. Otherwise this is a restart, as under
 * `node --watch`, and the next one begins.
 */
export function siblingRunId(key: string, location: OutputLocation): string | undefined {
  const used = sharedState('sibling runs', () => new Set<string>());
  if ((isMainThread && !process.send) || used.has(key)) return undefined;
  used.add(key);

  const family = `child-of-${isMainThread ? process.ppid : process.pid}-`;
  const usual = { run: writtenRun(location) ?? '', path: pathOf(location, 'profile', '.json'), isClaim: false };
  const files = [...rankFiles(location), usual].filter(({ run }) => run.startsWith(family));
  const latest = Math.max(0, ...files.map(({ run }) => Number(run.slice(family.length)) || 0));
  const goesOn = files.some(({ run, path, isClaim }) => {
    if (run !== family + latest) return false;
    // A file that has gone since the listing was a claim, given up just now.
    if ((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY) >= CLOCK_ORIGIN_MS)
      return true;
    return isClaim && claimantOf(path).state !== 'dead';
  });
  return family + (goesOn ? latest : latest + 1);
}
