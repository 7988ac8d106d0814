import { rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { discard, namesIn } from '#host/files';
import type { OutputLocation } from '../location/index.ts';

/**
 * A file under `ranks/`. `<run>.<rank>.json` is a rank's profile. `<run>.<rank>.pid` holds a process id: its exclusive
 * creation claims the number, and it is removed when the rank has finished, so one that stays names a rank that died.
 */
export interface RankFile {
  readonly path: string;
  readonly run: string;
  readonly rank: number;
  readonly isClaim: boolean;
}

const RANK_FILE = /^([\w-]+)\.(\d+)\.(json|pid)$/;

export function ranksFolder({ folder, prefix }: OutputLocation): string {
  return join(folder, `${prefix}ranks`);
}

export function rankPath(location: OutputLocation, run: string, rank: number, extension: 'json' | 'pid'): string {
  return join(ranksFolder(location), `${run}.${rank}.${extension}`);
}

/** Of every run, by rank. */
export function rankFiles(location: OutputLocation): RankFile[] {
  const folder = ranksFolder(location);
  return namesIn(folder)
    .flatMap((name) => {
      const match = RANK_FILE.exec(name);
      return match
        ? { path: join(folder, name), run: match[1], rank: Number(match[2]), isClaim: match[3] === 'pid' }
        : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

/** Removes the rank files of other runs, and the folder if that empties it. */
export function discardOtherRuns(location: OutputLocation, run: string): void {
  for (const file of rankFiles(location)) if (file.run !== run) discard(file.path);
  try {
    rmdirSync(ranksFolder(location));
  } catch {
    // It holds ranks, or was never made.
  }
}
