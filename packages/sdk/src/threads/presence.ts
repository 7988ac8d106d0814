import { getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import { warn } from '#host/messages';
import { sharedState } from '#host/runtime';

const KEY = 'otel-timemory: threads with a channel';
const SLOTS = 1024;

/** By thread id modulo its length: the id, if the main thread listens on a channel of that thread's own. */
const tableHere = (): Int32Array | undefined => getEnvironmentData(KEY) as Int32Array | undefined;

const PAUSE_KEY = 'otel-timemory: paused everywhere';

/** One word that all the threads of the process share, provided that the main thread made it before they started. */
export function pauseSwitch(): Int32Array {
  if (!getEnvironmentData(PAUSE_KEY)) setEnvironmentData(PAUSE_KEY, new Int32Array(new SharedArrayBuffer(4)));
  return getEnvironmentData(PAUSE_KEY) as Int32Array;
}

/** Workers inherit environment data, so one that finds none was started before the main thread had a processor. */
export function announcePresence(): void {
  pauseSwitch();
  if (!tableHere()) setEnvironmentData(KEY, new Int32Array(new SharedArrayBuffer(4 * SLOTS)));
}

export function announceChannel(thread: number): void {
  const table = tableHere();
  if (table) Atomics.store(table, thread % SLOTS, thread);
}

/** Decided once, so that a worker's messages stay in order. */
export function hasOwnChannel(): boolean {
  const table = tableHere();
  return sharedState(
    'has own channel',
    () => table !== undefined && Atomics.load(table, threadId % SLOTS) === threadId,
  );
}

/** Called at a worker's first span: by then the main thread must be listening, or the announcement is lost. */
export function warnIfNobodyListens(): void {
  if (tableHere()) return;
  sharedState('warned of no processor', () =>
    warn(
      `the main thread had no TimemorySpanProcessor when worker ${threadId} started, so the worker's spans may be in no profile. ` +
        'Construct one there first, import otel-timemory/regions there, or preload otel-timemory/register',
    ),
  );
}
