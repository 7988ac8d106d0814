// The names under ranks/. A name only says where to look: nothing is removed until its content has been checked.
import { join } from 'node:path';
import { namesIn } from '#host/files';
import { IDENTITY_PATTERN } from '#host/identity';
import type { OutputLocation } from '../location/index.ts';

/** `<run>.<rank>.json` is a rank's profile. `<run>.<rank>.pid` is its claim, which it removes when it has finished. */
export interface RankFile {
  readonly path: string;
  readonly rank: number;
  /** The fold that is taking it in, which is then the end of its name; otherwise 0. */
  readonly stagedFor: number;
}

/** `<run>.folded-<number>-<last rank>-<died>.json`: finished ranks as one profile. Each holds the one before it. */
export interface Fold {
  readonly path: string;
  readonly number: number;
  /** No rank up to this number may be claimed again. */
  readonly lastRank: number;
  /** How many of its ranks died before their last write. */
  readonly died: number;
}

/** One run's files at one moment. */
export interface RunFiles {
  /** By rank. */
  readonly profiles: RankFile[];
  readonly claims: RankFile[];
  fold: Fold | undefined;
  /** What the fold has taken in, and a killed process has failed to remove. */
  readonly leftovers: string[];
  /** `<run>.<identity>.owner`: the process that started the run has not finished. */
  readonly owners: string[];
}

const RANK_FILE = /^(\d{1,9})\.(json|pid)(?:\.(\d{1,9}))?$/;
const FOLD_FILE = /^folded-(\d{1,9})-(\d{1,9})-(\d{1,9})\.json$/;
const OWNER_FILE = new RegExp(`^${IDENTITY_PATTERN}\\.owner$`);

export const ranksFolder = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}ranks`);

export const rankPath = (location: OutputLocation, run: string, rank: number, extension: 'json' | 'pid'): string =>
  join(ranksFolder(location), `${run}.${rank}.${extension}`);

export const stagedPath = ({ path, stagedFor }: RankFile, fold: number): string =>
  `${stagedFor > 0 ? path.replace(/\.\d+$/, '') : path}.${fold}`;

export const foldPath = (
  location: OutputLocation,
  run: string,
  { number, lastRank, died }: Omit<Fold, 'path'>,
): string => join(ranksFolder(location), `${run}.folded-${number}-${lastRank}-${died}.json`);

export const ownerPath = (location: OutputLocation, run: string, owner: string): string =>
  join(ranksFolder(location), `${run}.${owner}.owner`);

function runFilesOf(folder: string, run: string, endings: readonly string[]): RunFiles {
  const files: RunFiles = { profiles: [], claims: [], fold: undefined, leftovers: [], owners: [] };
  const pathOf = (ending: string): string => join(folder, `${run}.${ending}`);
  const [newest, ...older] = endings
    .flatMap((ending) => {
      const [number, lastRank, died] = FOLD_FILE.exec(ending)?.slice(1).map(Number) ?? [];
      return number ? { path: pathOf(ending), number, lastRank, died } : [];
    })
    .sort((a, b) => b.number - a.number);
  files.fold = newest;
  files.leftovers.push(...older.map(({ path }) => path));
  for (const ending of endings) {
    const path = pathOf(ending);
    const [, rank, extension, staged = 0] = RANK_FILE.exec(ending) ?? [];
    const stagedFor = Number(staged);
    if (OWNER_FILE.test(ending)) files.owners.push(path);
    else if (stagedFor === files.fold?.number) files.leftovers.push(path);
    else if (rank) (extension === 'pid' ? files.claims : files.profiles).push({ path, rank: Number(rank), stagedFor });
  }
  for (const list of [files.profiles, files.claims]) list.sort((a, b) => a.rank - b.rank);
  return files;
}

/** By run. Throws an InputError if the folder is there and cannot be read. */
export function filesOfRuns(location: OutputLocation): Map<string, RunFiles> {
  const folder = ranksFolder(location);
  const endingsByRun = new Map<string, string[]>();
  for (const name of namesIn(folder)) {
    const [, run, ending] = /^([\w-]+)\.(.+)$/.exec(name) ?? [];
    if (!run) continue;
    if (!endingsByRun.has(run)) endingsByRun.set(run, []);
    endingsByRun.get(run)?.push(ending);
  }
  return new Map(Array.from(endingsByRun, ([run, endings]) => [run, runFilesOf(folder, run, endings)]));
}

export const filesOfRun = (location: OutputLocation, run: string): RunFiles =>
  filesOfRuns(location).get(run) ?? runFilesOf('', run, []);

/** The files that hold the run's spans. */
export const profilePathsOf = ({ profiles, fold }: RunFiles): string[] =>
  [...profiles, ...(fold ? [fold] : [])].map(({ path }) => path);

export const markerPathsOf = ({ claims, owners }: RunFiles): string[] => [...owners, ...claims.map(({ path }) => path)];
