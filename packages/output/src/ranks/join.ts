import { type CallProfile, formatCount, type MergeOptions, messageOf, ProfileMerger } from '#core';
import { isOccupied, naming } from '#host/files';
import { type OutputLocation, shownPath } from '../location/index.ts';
import { profileHeadOf, readProfileFile } from '../ownership/index.ts';
import { filesOfRun, type RunFiles } from './folder.ts';
import { FAILED, IDLE, readMarker } from './marker.ts';

const MAX_NAMED = 5;
const MAX_ATTEMPTS = 20;

export interface JoinOptions extends MergeOptions {
  /** What to add the run's files to. It is used unless the files have all of it, and some of it is in a newer fold. */
  readonly base?: CallProfile;
  /** The caller's own rank, which is not missing whatever its files say. */
  readonly self?: number;
  /** A damaged file throws, and a running rank's last flush is used. Otherwise both are left out, with a note. */
  readonly strict: boolean;
}

export interface Joined {
  readonly profile: CallProfile;
  /** On the ranks that are missing or partial. */
  readonly notes: string[];
  /** Some rank that had spans has died, or could not write them. */
  readonly hasLosses: boolean;
  /** Some rank could not write. */
  readonly hasFailures: boolean;
  /** Some rank has not finished. */
  readonly hasRunning: boolean;
}

const processes = (count: number, adjective = ''): string =>
  `${formatCount(count)} ${adjective}${count === 1 ? 'process' : 'processes'}`;

/** The ranks of the run that `base` holds, and whether it has the present fold; undefined if it must not be used. */
function heldBy({ base, byRank, self }: JoinOptions, run: string, { profiles, fold }: RunFiles) {
  if (!base) return undefined;
  const sources = base.sources.filter((source) => source.run === run);
  const withFile = new Set(profiles.map(({ rank }) => rank));
  const foldEndMs = fold && profileHeadOf(fold.path)?.endMs;
  const isTheFold = ({ rank, end }: (typeof sources)[number]): boolean => end === foldEndMs && !withFile.has(rank);
  if (self === undefined) {
    const isOvertaken = sources.some((source) => source.rank > 0 && !withFile.has(source.rank) && !isTheFold(source));
    if (fold && isOvertaken) return undefined;
    // Ranks that were merged can only be told apart again from their own files.
    const isAllInFiles = base.sources.every((source) => source.run === run && withFile.has(source.rank));
    if (byRank && !base.byRank && isAllInFiles && sources.length > 1) return undefined;
  }
  return { ranks: new Set(sources.map(({ rank }) => rank)), hasFold: self === undefined && sources.some(isTheFold) };
}

function joinFiles(location: OutputLocation, run: string, files: RunFiles, options: JoinOptions): Joined {
  const { base, self, strict } = options;
  const merger = new ProfileMerger(options);
  const held = heldBy(options, run, files);
  if (base && held) merger.add(base);
  const isWanted = ({ rank }: { rank: number }): boolean => rank !== self && !held?.ranks.has(rank);

  const written = new Set(files.profiles.map(({ rank }) => rank));
  const running = new Set<number>();
  const losses: string[] = [];
  let hasFailures = false;
  for (const { path, rank } of files.claims.filter(isWanted)) {
    const marker = readMarker(path);
    if (!marker) continue;
    const { pid, state, word } = marker;
    const who = `Process ${rank} (pid ${pid})`;
    hasFailures ||= word.startsWith(FAILED);
    if (word.startsWith(FAILED)) losses.push(`${who} could not write its spans: ${word.slice(FAILED.length)}.`);
    else if (state !== 'dead') running.add(rank);
    else if (written.has(rank)) losses.push(`${who} died; its spans are here only up to its last write.`);
    else if (word !== IDLE) losses.push(`${who} died without writing; its spans are missing.`);
  }

  const add = (what: string, path: string): void => {
    try {
      const profile = readProfileFile(path);
      naming(path, () => merger.add(profile));
    } catch (error) {
      if (strict) throw error;
      losses.push(`${what} is left out: ${messageOf(error)}.`);
    }
  };
  for (const { path, rank } of files.profiles.filter(isWanted)) {
    // A joined profile cannot take a rank back out, so it must not hold a flush that the rank will replace.
    if (strict || !running.has(rank)) add(`Process ${rank}`, path);
  }
  if (files.fold && !held?.hasFold) add('The file of folded processes', files.fold.path);

  const notes = losses.slice(0, MAX_NAMED);
  const unnamed = losses.length - notes.length + (files.fold?.died ?? 0);
  if (unnamed > 0) notes.push(`${processes(unnamed, notes.length > 0 ? 'more ' : '')} died or could not be read.`);
  const hasLosses = notes.length > 0;
  if (running.size > 0 && !strict) {
    const command = `otel-timemory report ${shownPath(location.folder)}`;
    notes.push(`${processes(running.size)} still running, and left out here. To see them too: ${command}`);
  }
  return { profile: merger.finish(), notes, hasLosses, hasFailures, hasRunning: running.size > 0 };
}

/** Merges a run's rank files, holding one at a time. It starts again if a fold moves them meanwhile. */
export function joinRanks(location: OutputLocation, run: string, options: JoinOptions): Joined {
  for (let attempt = 1; ; attempt++) {
    const files = filesOfRun(location, run);
    const hasMoved = (): boolean =>
      attempt < MAX_ATTEMPTS &&
      (filesOfRun(location, run).fold?.path !== files.fold?.path ||
        files.profiles.some(({ path }) => !isOccupied(path)));
    try {
      const joined = joinFiles(location, run, files, options);
      if (!hasMoved()) return joined;
    } catch (error) {
      if (!hasMoved()) throw error;
    }
  }
}
