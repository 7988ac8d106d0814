import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Link } from '#core/rows';
import { warn, warnOnce } from '#host/messages';
import { sharedState } from '#host/runtime';
import type { Recorder } from '../recorder/recorder.ts';
import { announceChannel, announcePresence, channelName, type LogMessage, type Message, OWN_NAME } from './channel.ts';
import type { Mirror } from './mirror.ts';
import { watchSpawns } from './spawns.ts';

/** What was active at `new Worker`, if anything: a span of the main thread, or the ids of another thread's. */
export interface Spawner {
  readonly span?: object;
  readonly ids?: Link;
}

export interface HubClient {
  readonly outputKey: string;
  readonly recorder: Recorder;
  birth(): void;
  poll(): void;
  open(log: LogMessage, spawner: Spawner): Mirror;
  exit(thread: number, spawner: Spawner, isLast: boolean): void;
}

interface Worker extends Spawner {
  readonly parent?: number;
  /** For one that this thread started. The application may remove our exit listener along with its own. */
  readonly handle?: WeakRef<{ readonly threadId: number }>;
  /** By the number of the log. One that no processor wants has none. */
  readonly mirrors: Map<number, Mirror | undefined>;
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
    return sharedState(`${OWN_NAME} hub`, () => new Hub());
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
          this.birth(thread, { parent: 0, span, handle: new WeakRef(worker) });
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
    this.hasAbandonedWorkers = [...this.workers.values()].some(({ mirrors }) => mirrors.size > 0);
    this.workers.clear();
  }

  /** Handles the messages that have been sent. It reads no log, so it may be called while one is being read. */
  receive(): void {
    for (const channel of this.channels.values()) {
      const port = channel as unknown as MessagePort;
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) this.handle(next.message);
    }
  }

  /** Takes a step that must not throw into the application, and then lets go of the workers that have exited. */
  guarded(step: () => void): void {
    try {
      step();
      for (const [thread, { handle }] of this.workers) {
        if (handle && (handle.deref()?.threadId ?? -1) < 0) this.exited.push(thread);
      }
      if (this.exited.length > 0) this.receive();
      for (let thread = this.exited.pop(); thread !== undefined; thread = this.exited.pop()) this.bury(thread);
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * Both the listener and `receive` are needed: a message is dropped if the loop turns with no listener, and the
   * listener never runs if the loop does not turn.
   */
  private listen(thread: number | undefined): void {
    const channel = new BroadcastChannel(channelName(thread));
    channel.onmessage = (event) =>
      this.guarded(() => {
        this.handle((event as { data: Message }).data);
        if (this.workers.size > 0) for (const client of this.clients) client.poll();
      });
    channel.unref();
    this.channels.set(thread, channel);
  }

  /**
   * A log goes to the newest processor with its output, so the application's own comes before the preload's. One with
   * no counterpart here goes to the first processor, unless the worker's spans come by another log.
   */
  private clientFor({ outputKey, allKeys }: LogMessage): HubClient | undefined {
    const clients = [...this.clients];
    const matching = (key: string): HubClient | undefined => clients.findLast((client) => client.outputKey === key);
    const client =
      matching(outputKey) ?? (allKeys[0] === outputKey && !allKeys.some(matching) ? clients[0] : undefined);
    if (!client) warnOnce("a worker's second processor has no counterpart in the main thread, and is left out");
    return client;
  }

  private handle(message: Message): void {
    const { thread } = message;
    if (message.type === 'exit') {
      this.exited.push(thread);
    } else if (message.type === 'birth') {
      this.birth(thread, { parent: message.parent, ids: message.spawner });
    } else {
      const worker = this.workers.get(thread) ?? this.birth(thread, {});
      if (!worker.mirrors.has(message.log))
        worker.mirrors.set(message.log, this.clientFor(message)?.open(message, worker));
      const mirror = worker.mirrors.get(message.log);
      if (mirror) mirror.segments = message.segments;
    }
  }

  private birth(thread: number, known: Omit<Worker, 'mirrors'>): Worker {
    const worker = { mirrors: new Map(), ...this.workers.get(thread), ...known };
    this.workers.set(thread, worker);
    for (const client of this.clients) client.birth();
    return worker;
  }

  /** A worker's end is its descendants' too, and a terminated one cannot report theirs. */
  private bury(thread: number): void {
    const worker = this.workers.get(thread);
    if (!worker) return;
    for (const [child, { parent }] of this.workers) if (parent === thread) this.bury(child);
    for (const client of this.clients) client.exit(thread, worker, this.workers.size === 1);
    this.workers.delete(thread);
    this.channels.get(thread)?.close();
    this.channels.delete(thread);
  }

  private fail(error: unknown): void {
    for (const { recorder } of this.clients) recorder.fail(error);
  }
}
