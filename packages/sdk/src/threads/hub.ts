import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { warn } from '#host/messages';
import { sharedState } from '#host/runtime';
import type { Recorder } from '../recorder/recorder.ts';
import { channelName, type Message } from './mailbox.ts';
import type { Mirror } from './mirror.ts';
import { announceChannel, announcePresence } from './presence.ts';
import { watchSpawns } from './spawns.ts';

export interface HubClient {
  readonly outputKey: string;
  readonly recorder: Recorder;
  /** The spawner is a span of this thread, or the ids of another's. */
  birth(thread: number, spawner: object | undefined): void;
  adopt(thread: number, header: SharedArrayBuffer): Mirror;
  exit(thread: number): void;
}

interface Worker {
  parent?: number;
  /** For one that this thread started. The application may remove our exit listener along with its own. */
  handle?: WeakRef<{ readonly threadId: number }>;
  readonly logs: Map<number, { readonly client: HubClient; readonly mirror: Mirror }>;
}

/** The main thread's one end of the channel. It knows which workers live, and hands each log to one processor. */
export class Hub {
  private readonly clients = new Set<HubClient>();
  private readonly workers = new Map<number, Worker>();
  private readonly exited: number[] = [];
  /** By thread, with the shared one under undefined. */
  private readonly channels = new Map<number | undefined, BroadcastChannel>();
  private hasAbandonedWorkers = false;
  private stopWatching: (() => void) | undefined;

  static get(): Hub {
    return sharedState('hub', () => new Hub());
  }

  add(client: HubClient): void {
    this.clients.add(client);
    if (this.channels.size > 0) return;
    if (this.hasAbandonedWorkers)
      warn('workers that were recording when the last processor shut down are not in the new profile');
    announcePresence();
    this.listen(undefined);
    this.stopWatching = watchSpawns(
      {
        birth: (thread, span, worker) => {
          this.listen(thread);
          announceChannel(thread);
          this.workerOf(thread).handle = new WeakRef(worker);
          this.birth(thread, 0, span);
        },
        exit: (thread) => this.guarded(() => this.exited.push(thread)),
      },
      (error) => this.fail(error),
    );
  }

  remove(client: HubClient): void {
    if (!this.clients.delete(client) || this.clients.size > 0) return;
    this.stopWatching?.();
    for (const channel of this.channels.values()) channel.close();
    this.channels.clear();
    this.hasAbandonedWorkers = [...this.workers.values()].some(({ logs }) => logs.size > 0);
    this.workers.clear();
  }

  /** Handles the messages that have been sent. It reads no log, so it may be called while one is being read. */
  receive(): void {
    for (const channel of this.channels.values()) {
      const port = channel as unknown as MessagePort;
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) this.handle(next.message);
    }
  }

  /** Reads the logs of the workers that have exited, and lets go of them. */
  settleExits(): void {
    for (const [thread, { handle }] of this.workers)
      if (handle && (handle.deref()?.threadId ?? -1) < 0) this.exited.push(thread);
    if (this.exited.length > 0) this.receive();
    for (let thread = this.exited.pop(); thread !== undefined; thread = this.exited.pop()) this.bury(thread);
  }

  /**
   * Both the listener and `receive` are needed: a message is dropped if the loop turns with no listener, and the
   * listener never runs if the loop does not turn.
   */
  private listen(thread: number | undefined): void {
    const channel = new BroadcastChannel(channelName(thread));
    channel.onmessage = (event) => this.guarded(() => this.handle((event as { data: Message }).data));
    channel.unref();
    this.channels.set(thread, channel);
  }

  /**
   * A log goes to the newest processor with its output, so the application's own comes before the preload's. One with
   * no counterpart here goes to the first processor, unless the worker's spans come by another log.
   */
  private clientFor(outputKey: string, allKeys: readonly string[]): HubClient | undefined {
    const clients = [...this.clients];
    const matching = (key: string): HubClient | undefined => clients.findLast((client) => client.outputKey === key);
    const client =
      matching(outputKey) ?? (allKeys[0] === outputKey && !allKeys.some(matching) ? clients[0] : undefined);
    if (!client)
      sharedState('warned of an extra log', () =>
        warn("a worker's second processor has no counterpart in the main thread, and is left out"),
      );
    return client;
  }

  private handle(message: Message): void {
    const { thread } = message;
    if (message.type === 'exit') {
      this.exited.push(thread);
    } else if (message.type === 'birth') {
      this.birth(thread, message.parent, message.spanKey);
    } else if (message.type === 'log') {
      const client = this.clientFor(message.outputKey, message.allKeys);
      if (client) this.workerOf(thread).logs.set(message.log, { client, mirror: client.adopt(thread, message.header) });
    } else {
      const log = this.workers.get(thread)?.logs.get(message.log);
      if (log && message.type === 'segment') log.mirror.buffers[message.segment] = message.buffer;
      else if (message.type === 'component') log?.client.recorder.components.declare(message.component);
    }
  }

  private workerOf(thread: number): Worker {
    const worker = this.workers.get(thread) ?? { logs: new Map() };
    this.workers.set(thread, worker);
    return worker;
  }

  private birth(thread: number, parent: number, spawner: object | undefined): void {
    this.workerOf(thread).parent = parent;
    for (const client of this.clients) client.birth(thread, spawner);
  }

  /** A worker's end is its descendants' too, and a terminated one cannot report theirs. */
  private bury(thread: number): void {
    if (!this.workers.has(thread)) return;
    for (const [child, { parent }] of this.workers) if (parent === thread) this.bury(child);
    for (const client of this.clients) client.exit(thread);
    this.workers.delete(thread);
    this.channels.get(thread)?.close();
    this.channels.delete(thread);
  }

  private guarded(step: () => void): void {
    try {
      step();
      this.settleExits();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    for (const { recorder } of this.clients) recorder.fail(error);
  }
}
