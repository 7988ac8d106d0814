import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { discard } from '#host/files';
import type { Settings } from '#settings';
import { locateOutput } from '../location/index.ts';
import { IDLE_MARK, ownClaim } from './claimant.ts';
import { rankFiles, rankPath, ranksFolder } from './folder.ts';
import { findLauncher, type Launcher } from './launcher.ts';
import {
  activeRuns,
  newRunId,
  type Run,
  runIdOfJob,
  runKeyOf,
  setActiveRuns,
  siblingRunId,
  writtenRun,
} from './run.ts';

/** A place in a run. */
export interface Rank {
  readonly run: Run;
  readonly number: number;
  /** This rank writes the usual files and the summary. The others write one profile under `ranks/`. */
  readonly leads: boolean;
  /** Says that it has made no span, so that nobody misses it if a signal ends it, as one does npm. */
  markIdle(): void;
  /** Says that the rank has finished. */
  release(): void;
}

function tryToClaim({ id, location, supervised }: Run, rank: number): boolean {
  const claim = rankPath(location, id, rank, 'pid');
  try {
    mkdirSync(ranksFolder(location), { recursive: true });
    writeFileSync(claim, ownClaim(), { flag: 'wx' });
  } catch (error) {
    // Any other failure, such as a read-only folder, is reported when the profile is written.
    const { code, syscall } = error as NodeJS.ErrnoException;
    return code !== 'EEXIST' || syscall !== 'open';
  }
  // A finished rank has given up its claim, but wrote its profile first.
  const taken =
    rank === 0 && !supervised ? writtenRun(location) === id : existsSync(rankPath(location, id, rank, 'json'));
  if (taken) discard(claim);
  return !taken;
}

function claimNumber(run: Run, launcher: Launcher | undefined, lowest: number): number {
  const wanted = launcher?.rank ?? lowest;
  if (wanted >= lowest && tryToClaim(run, wanted)) return wanted;
  const last = rankFiles(run.location).findLast((file) => file.run === run.id)?.rank ?? 0;
  let rank = Math.max(last + 1, launcher?.size ?? 0);
  while (!tryToClaim(run, rank)) rank++;
  return rank;
}

/**
 * Joins the run that an ancestor, a launcher or a sibling has going in the same output folder, or else starts one.
 * A process on its own touches no file here.
 */
export function claimRank(settings: Settings): Rank {
  const key = runKeyOf(settings);
  const location = locateOutput(settings);
  if (!settings.enabled || !settings.fileOutput) {
    return {
      run: { id: newRunId(), key, location, supervised: false },
      number: 0,
      leads: true,
      markIdle() {},
      release() {},
    };
  }
  const launcher = findLauncher(process.env);
  const inherited = activeRuns().find((run) => run.key === key);
  const sharedId = inherited?.id ?? (launcher ? runIdOfJob(launcher.job) : siblingRunId(key, location));
  const run = inherited ?? { id: sharedId ?? newRunId(), key, location, supervised: false };
  const number = sharedId ? claimNumber(run, launcher, inherited && !inherited.supervised ? 1 : 0) : 0;
  if (!inherited) setActiveRuns([...activeRuns(), run]);
  return {
    run,
    number,
    leads: number === 0 && !run.supervised,
    markIdle() {
      const claim = rankPath(run.location, run.id, number, 'pid');
      if (existsSync(claim)) appendFileSync(claim, IDLE_MARK);
    },
    release() {
      if (sharedId) discard(rankPath(run.location, run.id, number, 'pid'));
      if (!inherited) setActiveRuns(activeRuns().filter((other) => other.key !== key));
    },
  };
}
