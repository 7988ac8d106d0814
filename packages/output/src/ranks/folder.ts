// The names under ranks/. A name only says where to look: nothing is removed until its content has been checked.
// Until the `run` command has come to its end, each file of its run has the quiet form of its name.
import { basename, dirname, join } from 'node:path';
import { groupsByKey } from '#core';
import { namesIn } from '#host/files';
import { IDENTITY_PATTERN } from '#host/identity';
import { type OutputLocation, plainName, quietName } from '../location/index.ts';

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
  /** `<run>.<digest>.advice`: a sentence for the summary of `run`. */
  readonly advice: string[];
  /** Some profile has a quiet name. */
  isQuiet: boolean;
}

/** What the names of a run's files follow from. */
interface Place {
  readonly id: string;
  readonly location: OutputLocation;
  readonly supervised: boolean;
}

const RANK_FILE = /^(\d{1,9})\.(json|pid)(?:\.(\d{1,9}))?$/;
const FOLD_FILE = /^folded-(\d{1,9})-(\d{1,9})-(\d{1,9})\.json$/;
const ADVICE_FILE = /^[\da-f]{16}\.advice$/;
const OWNER_FILE = new RegExp(`^${IDENTITY_PATTERN}\\.owner$`);

export const ranksFolder = ({ folder, prefix }: OutputLocation): string => join(folder, `${prefix}ranks`);

function pathIn({ id, location, supervised }: Place, ending: string): string {
  return join(ranksFolder(location), supervised ? quietName(`${id}.${ending}`) : `${id}.${ending}`);
}

export const rankPath = (run: Place, rank: number, extension: 'json' | 'pid'): string =>
  pathIn(run, `${rank}.${extension}`);

export function stagedPath({ path, stagedFor }: RankFile, fold: number): string {
  const plain = plainName(basename(path));
  const staged = `${stagedFor > 0 ? plain.replace(/\.\d+$/, '') : plain}.${fold}`;
  return join(dirname(path), plain === basename(path) ? staged : quietName(staged));
}

export const foldPath = (run: Place, { number, lastRank, died }: Omit<Fold, 'path'>): string =>
  pathIn(run, `folded-${number}-${lastRank}-${died}.json`);

export const ownerPath = (run: Place, owner: string): string => pathIn(run, `${owner}.owner`);

export const advicePath = (run: Place, digest: string): string => pathIn(run, `${digest}.advice`);

interface Entry {
  readonly path: string;
  /** What follows the run in its plain name. */
  readonly ending: string;
}

function runFilesOf(entries: readonly Entry[]): RunFiles {
  const [fold, ...older] = entries
    .flatMap(({ path, ending }) => {
      const [number, lastRank, died] = FOLD_FILE.exec(ending)?.slice(1).map(Number) ?? [];
      return number ? { path, number, lastRank, died } : [];
    })
    .sort((a, b) => b.number - a.number);
  const leftovers = older.map(({ path }) => path);
  const files: RunFiles = { profiles: [], claims: [], fold, leftovers, owners: [], advice: [], isQuiet: false };
  for (const { path, ending } of entries) {
    const [, rank, extension, staged = 0] = RANK_FILE.exec(ending) ?? [];
    const stagedFor = Number(staged);
    if (OWNER_FILE.test(ending)) files.owners.push(path);
    else if (ADVICE_FILE.test(ending)) files.advice.push(path);
    else if (stagedFor === fold?.number) leftovers.push(path);
    else if (rank) (extension === 'pid' ? files.claims : files.profiles).push({ path, rank: Number(rank), stagedFor });
  }
  for (const list of [files.profiles, files.claims]) list.sort((a, b) => a.rank - b.rank);
  files.isQuiet = profilePathsOf(files).some((path) => basename(path).startsWith('.'));
  return files;
}

/** By run. Throws an InputError if the folder is there and cannot be read. */
export function filesOfRuns(location: OutputLocation): Map<string, RunFiles> {
  const folder = ranksFolder(location);
  const all = namesIn(folder).flatMap((name) => {
    const [, run, ending] = /^([\w-]+)\.(.+)$/.exec(plainName(name)) ?? [];
    return run ? { run, path: join(folder, name), ending } : [];
  });
  const byRun = groupsByKey(all, ({ run }) => run);
  return new Map(Array.from(byRun, ([run, entries]) => [run, runFilesOf(entries)]));
}

export const filesOfRun = (location: OutputLocation, run: string): RunFiles =>
  filesOfRuns(location).get(run) ?? runFilesOf([]);

/** The files that hold the run's spans. */
export const profilePathsOf = ({ profiles, fold }: RunFiles): string[] =>
  [...profiles, ...(fold ? [fold] : [])].map(({ path }) => path);

export const markerPathsOf = ({ claims, owners }: RunFiles): string[] => [...owners, ...claims.map(({ path }) => path)];
