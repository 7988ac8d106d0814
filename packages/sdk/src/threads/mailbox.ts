import { BroadcastChannel, threadId } from 'node:worker_threads';
import type { ComponentInfo } from '#core';
import { hasOwnChannel } from './presence.ts';

/** The number rises with any change to the messages, the header or the journal, so that two versions do not meet. */
export const channelName = (thread?: number): string => `otel-timemory.2 ${thread ?? 'shared'}`;

/** One processor's journal in one worker. */
export interface LogAddress {
  readonly thread: number;
  readonly log: number;
}

/** Names a span to another thread. */
export interface SpanKey {
  readonly traceId: string;
  readonly spanId: string;
}

export type Message =
  /** Sent at the first span. `outputKey` pairs it with the main thread's processor for the same folder; `allKeys` are the worker's. */
  | ({
      readonly type: 'log';
      readonly outputKey: string;
      readonly allKeys: string[];
      readonly header: SharedArrayBuffer;
    } & LogAddress)
  /** From here on, the header means this buffer by this number. */
  | ({ readonly type: 'segment'; readonly segment: number; readonly buffer: SharedArrayBuffer } & LogAddress)
  | ({ readonly type: 'component'; readonly component: ComponentInfo } & LogAddress)
  /** A worker has started another, under this span if any. */
  | { readonly type: 'birth'; readonly thread: number; readonly parent: number; readonly spanKey?: SpanKey }
  | { readonly type: 'exit'; readonly thread: number };

/**
 * The channel is closed at once, but goes on receiving until the worker's event loop turns, which an idle pool worker's
 * never does. On a shared channel it would keep other workers' buffers alive. So that one is only for the workers that
 * the main thread did not see start.
 */
export function sendToMain(message: Message): void {
  const channel = new BroadcastChannel(channelName(hasOwnChannel() ? threadId : undefined));
  channel.postMessage(message);
  channel.close();
}
