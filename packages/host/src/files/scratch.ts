// Drafts and locks: hidden files that last for moments, unless their process is killed.
//
// Each name holds its maker's identity, a random part, and a checksum of both. So no two are alike, anyone can tell
// whether one is abandoned, and no file of the user's has such a name by chance, not even an empty one.
import { mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '#core';
import { digestOf, IDENTITY_PATTERN, livenessOf, ownIdentity, randomId } from '../identity/index.ts';
import { clockMs, sleepNow, timeOfDayMs } from '../runtime/index.ts';
import { namesIn, writtenMsOf } from './reading.ts';

type Kind = 'tmp' | 'lock';

const NAME = new RegExp(`^\\.timemory-((${IDENTITY_PATTERN})-[\\da-f]+)-([\\da-f]+)\\.(tmp|lock)$`);
/** Where the maker cannot be checked, a file is abandoned once it has not been written for this long. */
const PATIENCE_MS: Record<Kind, number> = { tmp: 3_600_000, lock: 60_000 };

/** Removes a file if it can. For clean-up, whose failure must not hide the outcome of the work. */
export const discard = (path: string): void => quietly(() => rmSync(path, { force: true }));

/** As `discard`, for a folder. One that is not empty stays. */
export const discardFolder = (path: string): void => quietly(() => rmdirSync(path));

export function scratchPathIn(folder: string, kind: Kind): string {
  const unique = `${ownIdentity()}-${randomId()}`;
  return join(folder, `.timemory-${unique}-${digestOf(unique)}.${kind}`);
}

/** Removes the drafts and locks that killed processes left in a folder. Returns the paths of the locks that are held. */
export function sweepDrafts(folder: string): string[] {
  const locks: string[] = [];
  for (const name of namesIn(folder)) {
    const path = join(folder, name);
    const [, unique, maker, checksum, kind] = NAME.exec(name) ?? [];
    if (!unique || checksum !== digestOf(unique)) continue;
    const state = livenessOf(maker);
    const ageMs = Math.abs(timeOfDayMs() - (writtenMsOf(path) ?? 0));
    if (state === 'dead' || (state === 'unknown' && ageMs > PATIENCE_MS[kind as Kind])) discard(path);
    else if (kind === 'lock') locks.push(path);
  }
  return locks;
}

/**
 * Takes a folder's lock, and returns its release; or undefined if others have held it for all of `waitMs`.
 * Each contender makes a file of its own, and has the lock if it then sees no other. So a dead holder's file can be
 * removed with no risk of removing its successor's.
 */
export function takeLock(folder: string, waitMs: number): (() => void) | undefined {
  const deadlineMs = clockMs() + waitMs;
  const path = scratchPathIn(folder, 'lock');
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(path, '', { flag: 'wx' });
    if (sweepDrafts(folder).every((lock) => lock === path)) return () => discard(path);
    discard(path);
    if (clockMs() >= deadlineMs) return undefined;
    // Contenders that back off for different times do not meet again.
    sleepNow(1 + Number.parseInt(randomId()[0], 16));
  }
}
