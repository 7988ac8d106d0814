// The messages from workers to the main thread. Spans go another way, through shared memory.
import { BroadcastChannel, getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import type { Link } from '#core/rows';
import { warnOnce } from '#host/messages';
import { sharedState } from '#host/runtime';
import { pauseSwitch } from '../recorder/recorder.ts';

/**
 * Begins the name of all that threads share. A process may have two versions of this package, as when `run` preloads
 * one and the application has another. Neither can read the other's logs, so each has channels and a hub of its own.
 */
export const OWN_NAME = `otel-timemory ${require('../../../../package.json').version}`;
const SLOTS = 1024;

export const channelName = (thread?: number): string => `${OWN_NAME} ${thread ?? 'shared'}`;

/** One processor's log in one worker, at its first span. It is sent again with each new buffer, and to have tasks read. */
export interface LogMessage {
  readonly type: 'log';
  readonly thread: number;
  readonly log: number;
  /** Pairs it with the main thread's processor for the same folder. `allKeys` are those of the worker's processors. */
  readonly outputKey: string;
  readonly allKeys: string[];
  readonly header: SharedArrayBuffer;
  readonly segments: SharedArrayBuffer[];
}

export type Message =
  | LogMessage
  /** A worker has started another, under this span if any. */
  | { readonly type: 'birth'; readonly thread: number; readonly parent: number; readonly spawner?: Link }
  | { readonly type: 'exit'; readonly thread: number };

/** By thread id modulo its length: the id, if the main thread listens on a channel of that thread's own. */
const listenedTo = (): Int32Array | undefined => getEnvironmentData(OWN_NAME) as Int32Array | undefined;

/** Workers inherit environment data, so one that finds none was started before the main thread had a processor. */
export function announcePresence(): Int32Array {
  pauseSwitch();
  if (!listenedTo()) setEnvironmentData(OWN_NAME, new Int32Array(new SharedArrayBuffer(4 * SLOTS)));
  return listenedTo() as Int32Array;
}

export function announceChannel(thread: number): void {
  Atomics.store(announcePresence(), thread % SLOTS, thread);
}

/**
 * The channel is closed at once, but goes on receiving until the worker's event loop turns, which an idle pool worker's
 * never does. On a shared channel it would keep other workers' buffers alive. So that one is only for the workers that
 * the main thread did not see start. The choice is made once, so that a worker's messages stay in order.
 */
export function sendToMain(message: Message): void {
  const table = listenedTo();
  const hasOwn = sharedState(`${OWN_NAME} channel`, () => table && Atomics.load(table, threadId % SLOTS) === threadId);
  const channel = new BroadcastChannel(channelName(hasOwn ? threadId : undefined));
  channel.postMessage(message);
  channel.close();
  if (table || message.type !== 'log') return;
  warnOnce(
    `the main thread had no TimemorySpanProcessor of this version when worker ${threadId} started, so the worker's spans may be in no profile. ` +
      'Construct one there first, import otel-timemory/regions there, or preload otel-timemory/register',
  );
}
