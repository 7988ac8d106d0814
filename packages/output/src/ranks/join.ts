import { type CallProfile, messageOf, type ProfileMerger, plural } from '#core';
import { profileFromJson } from '#formats/profile';
import { naming, readText } from '#host/files';
import type { OutputLocation } from '../location/index.ts';
import { claimantOf } from './claimant.ts';
import { rankFiles } from './folder.ts';

const MAX_NAMED = 5;

export function readProfileFile(path: string): CallProfile {
  const text = readText(path);
  return naming(path, () => profileFromJson(text));
}

export interface JoinOptions {
  /** Ranks that the merger holds already. */
  readonly held: ReadonlySet<number>;
  /** A damaged file throws, and a running rank's last flush is used. Otherwise both are left out, with a note. */
  readonly strict: boolean;
}

/** Adds a run's rank files to the merger, one at a time. Returns notes on the ranks that are missing or partial. */
export function joinRanks(
  merger: ProfileMerger,
  location: OutputLocation,
  run: string,
  { held, strict }: JoinOptions,
): string[] {
  const files = rankFiles(location).filter((file) => file.run === run && !held.has(file.rank));
  const written = new Set(files.filter(({ isClaim }) => !isClaim).map(({ rank }) => rank));
  const running = new Set<number>();
  const notes: string[] = [];
  for (const { path, rank } of files.filter(({ isClaim }) => isClaim)) {
    const { pid, state, wasIdle } = claimantOf(path);
    if (state !== 'dead') running.add(rank);
    else if (written.has(rank))
      notes.push(`Rank ${rank} (pid ${pid}) died; its spans are here only up to its last flush.`);
    else if (!wasIdle) notes.push(`Rank ${rank} (pid ${pid}) died without writing; its spans are missing.`);
  }
  for (const { path, rank, isClaim } of files) {
    // A joined profile cannot take a rank back out, so it must not hold a flush that the rank will replace.
    if (isClaim || (running.has(rank) && !strict)) continue;
    try {
      const profile = readProfileFile(path);
      naming(path, () => merger.add(profile));
    } catch (error) {
      if (strict) throw error;
      notes.push(`Rank ${rank} is left out: ${messageOf(error)}.`);
    }
  }
  if (notes.length > MAX_NAMED) {
    notes.splice(
      MAX_NAMED,
      notes.length,
      `${plural(notes.length - MAX_NAMED, 'more rank')} died or could not be read.`,
    );
  }
  if (running.size > 0) {
    notes.push(`${plural(running.size, 'rank')} still running. Join them later: otel-timemory merge DIR -o DIR`);
  }
  return notes;
}
