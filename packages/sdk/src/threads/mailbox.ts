import { BroadcastChannel, threadId } from 'node:worker_threads';
import type { ComponentInfo } from '#core';
import { hasOwnChannel } from './presence.ts';

/** The number rises with any change to the messages, the header or the log, so that two versions do not meet. */
export const channelName = (thread?: number): string => `otel-timemory.1 ${thread ?? 'shared'}`;

/** One processor's log in one worker. */
export interface LogAddress {
  readonly thread: number;
  readonly log: number;
}

export type Message =
  /** Sent at the first span. `outputKey` pairs it with the main thread's processor for the same folder; `allKeys` are the worker's. */
  | ({
      readonly type: 'log';
      readonly outputKey: string;
      readonly allKeys: string[];
      readonly header: SharedArrayBuffer;
    } & LogAddress)
  /** From here on, the generations of this parity are in this buffer. */
  | ({ readonly type: 'segment'; readonly parity: number; readonly buffer: SharedArrayBuffer } & LogAddress)
  | ({ readonly type: 'component'; readonly component: ComponentInfo } & LogAddress)
  /** A worker has started another, under the span with this digest, or 0. */
  | { readonly type: 'birth'; readonly thread: number; readonly parent: number; readonly spanKey: number }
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

/** Where the main thread has read to. */
export interface Cursor {
  readonly generation: number;
  readonly position: number;
}

const pack = ({ generation, position }: Cursor): bigint => (BigInt(generation) << 32n) | BigInt(position);

/**
 * The words that a worker and the main thread share besides the log.
 *
 * The cursor is the only one that both write, by compare-and-swap: the main thread to take entries that it has copied,
 * and the worker to replace the untaken ones with their compaction in the next generation. Whoever loses starts over.
 * So each span is taken exactly once, and neither side ever waits for the other, or holds a lock when it is killed.
 */
export class Header {
  readonly buffer: SharedArrayBuffer;
  private readonly cursorWord: BigInt64Array;
  private readonly wanted: Int32Array;
  /** The start of the last root with no parent; the number of forgotten open spans, and the sum of their starts. */
  readonly figures: Float64Array;

  constructor(buffer = new SharedArrayBuffer(40)) {
    this.buffer = buffer;
    this.cursorWord = new BigInt64Array(buffer, 0, 1);
    this.wanted = new Int32Array(buffer, 8, 1);
    this.figures = new Float64Array(buffer, 16, 3);
  }

  get cursor(): Cursor {
    const word = Atomics.load(this.cursorWord, 0);
    return { generation: Number(word >> 32n), position: Number(word & 0xffff_ffffn) };
  }

  move(from: Cursor, to: Cursor): boolean {
    return Atomics.compareExchange(this.cursorWord, 0, pack(from), pack(to)) === pack(from);
  }

  /** The log names a parent in another thread, which must be looked up while that thread remembers it. */
  askToBeRead(): void {
    Atomics.store(this.wanted, 0, 1);
  }

  takeRequest(): boolean {
    return Atomics.exchange(this.wanted, 0, 0) === 1;
  }
}

export const LAST_ROOT_MS = 0;
export const LEAKED_SPANS = 1;
export const LEAKED_START_SUM_MS = 2;
