// A marker is a small file that stands for a process: a rank's claim, a run's owner, or a meeting point.
// Its first line is `otel-timemory <identity>`. Its last line, if there are more, is the process's latest word.
import { closeSync, constants, mkdirSync, openSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { quietly } from '#core';
import { codeOf, headOf, writtenMsOf } from '#host/files';
import { IDENTITY_PATTERN, type Liveness, livenessOf, ownIdentity, pidOf } from '#host/identity';
import { Timer, timeOfDayMs } from '#host/runtime';

/** The word of a rank that has made no span, so that nobody misses it if it is killed. */
export const IDLE = 'idle';
export const BUSY = 'busy';
/** Followed by the cause. */
export const FAILED = 'failed: ';
/** Followed by a signal that the process will act on. It is no state, so it never is the latest word. */
export const HANDLES = 'handles ';

const HEARTBEAT_MS = 60_000;
/** A process on another host, or a container that was killed, shows that it is gone only by its silence. */
const SILENCE_MS = 5 * HEARTBEAT_MS;
const FIRST_LINE = new RegExp(`^otel-timemory (${IDENTITY_PATTERN})$`);

export interface Marker {
  readonly pid: number;
  readonly state: Liveness;
  readonly word: string;
  readonly handled: readonly string[];
}

/** Undefined if the file has gone, is still empty, or is not ours. */
export function readMarker(path: string): Marker | undefined {
  const [first, ...words] = (headOf(path) ?? '').split('\n');
  const identity = FIRST_LINE.exec(first)?.[1];
  if (!identity) return undefined;
  const word = words.findLast((line) => !line.startsWith(HANDLES)) ?? '';
  const handled = words.flatMap((line) => (line.startsWith(HANDLES) ? line.slice(HANDLES.length) : []));
  return { pid: pidOf(identity), state: livenessOf(identity), word, handled };
}

/** A process that cannot be checked counts as alive until it has not touched its marker for `patienceMs`. */
export function isAlive(path: string, patienceMs = SILENCE_MS): boolean {
  const state = readMarker(path)?.state;
  if (state !== 'unknown') return state === 'running';
  return Math.abs(timeOfDayMs() - (writtenMsOf(path) ?? 0)) < patienceMs;
}

/** Returns false if the name is taken. Throws if the file cannot be made. */
export function createMarker(path: string, word?: string, identity = ownIdentity()): boolean {
  const text = `otel-timemory ${identity}${word ? `\n${word}` : ''}`;
  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).syscall === 'open') return false;
      // Another run's clean-up may remove the folder, while it is empty, between those two steps.
      if (codeOf(error) !== 'ENOENT' || attempt === 3) throw error;
    }
  }
}

/** Does not bring back a marker that has gone. Never throws: the rank is then named as one that died. */
export function addWord(path: string, word: string): void {
  const file = quietly(() => openSync(path, constants.O_WRONLY | constants.O_APPEND));
  if (file === undefined) return;
  quietly(() => writeFileSync(file, `\n${word.replaceAll('\n', ' ')}`));
  quietly(() => closeSync(file));
}

/** Touches a marker now and then, for the sake of other hosts, until the returned function is called. */
export function keepFresh(pathOf: () => string): () => void {
  const timer: Timer = new Timer(() => {
    timer.start(HEARTBEAT_MS);
    const nowSeconds = timeOfDayMs() / 1000;
    // There may be no marker yet.
    quietly(() => utimesSync(pathOf(), nowSeconds, nowSeconds));
  }).start(HEARTBEAT_MS);
  return () => timer.stop();
}
