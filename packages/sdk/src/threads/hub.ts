import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { sharedState } from '#io/runtime';
import type { Recorder } from '../recorder/recorder.ts';
import { CHANNEL_NAME, type Message } from './mailbox.ts';
import type { Mirror } from './mirror.ts';
import { announcePresence } from './presence.ts';
import { watchSpawns } from './spawns.ts';

export interface HubClient {
  readonly outputKey: string;
  readonly recorder: Recorder;
  /** The spawner is a span of this thread, or the digest of another's. */
  birth(thread: number, spawner: object | number | undefined): void;
  adopt(thread: number, header: SharedArrayBuffer): Mirror;
  exit(thread: number): void;
}

interface Worker {
  parent?: number;
  readonly logs: Map<number, { readonly client: HubClient; readonly mirror: Mirror }>;
}

/** The main thread's one end of the channel. It knows which workers live, and hands each log to one processor. */
export class Hub {
  private readonly clients = new Set<HubClient>();
  private readonly workers = new Map<number, Worker>();
  private readonly exited: number[] = [];
  private channel: BroadcastChannel | undefined;
  private stopWatching: (() => void) | undefined;

  static get(): Hub {
    return sharedState('hub', () => new Hub());
  }

  add(client: HubClient): void {
    this.clients.add(client);
    if (this.channel) return;
    announcePresence();
    // Both the listener and `receive` are needed: a message is dropped if the loop turns with no listener, and the
    // listener never runs if the loop does not turn.
    this.channel = new BroadcastChannel(CHANNEL_NAME);
    this.channel.onmessage = (event) => this.guarded(() => this.handle((event as { data: Message }).data));
    this.channel.unref();
    this.stopWatching = watchSpawns(
      {
        birth: (thread, span) => this.birth(thread, 0, span),
        exit: (thread) => this.guarded(() => this.exited.push(thread)),
      },
      (error) => this.fail(error),
    );
  }

  remove(client: HubClient): void {
    if (!this.clients.delete(client) || this.clients.size > 0) return;
    this.stopWatching?.();
    this.channel?.close();
    this.channel = undefined;
    this.workers.clear();
  }

  /** Handles the messages that have been sent. It reads no log, so it may be called while one is being read. */
  receive(): void {
    const port = this.channel as unknown as MessagePort | undefined;
    for (let next = port && receiveMessageOnPort(port); port && next; next = receiveMessageOnPort(port))
      this.handle(next.message);
  }

  /** Reads the logs of the workers that have exited, and lets go of them. */
  settleExits(): void {
    if (this.exited.length > 0) this.receive();
    for (let thread = this.exited.pop(); thread !== undefined; thread = this.exited.pop()) this.bury(thread);
  }

  private handle(message: Message): void {
    const { thread } = message;
    if (message.type === 'exit') {
      this.exited.push(thread);
    } else if (message.type === 'birth') {
      this.birth(thread, message.parent, message.spanKey || undefined);
    } else if (message.type === 'log') {
      const clients = [...this.clients];
      const client = clients.find(({ outputKey }) => outputKey === message.outputKey) ?? clients[0];
      this.workerOf(thread).logs.set(message.log, { client, mirror: client.adopt(thread, message.header) });
    } else {
      const log = this.workers.get(thread)?.logs.get(message.log);
      if (log && message.type === 'segment') log.mirror.buffers[message.parity] = message.buffer;
      else if (message.type === 'component') log?.client.recorder.components.declare(message.component);
    }
  }

  private workerOf(thread: number): Worker {
    const worker = this.workers.get(thread) ?? { logs: new Map() };
    this.workers.set(thread, worker);
    return worker;
  }

  private birth(thread: number, parent: number, spawner: object | number | undefined): void {
    this.workerOf(thread).parent = parent;
    for (const client of this.clients) client.birth(thread, spawner);
  }

  /** A worker's end is its descendants' too, and a terminated one cannot report theirs. */
  private bury(thread: number): void {
    for (const [child, { parent }] of this.workers) if (parent === thread) this.bury(child);
    for (const client of this.clients) client.exit(thread);
    this.workers.delete(thread);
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
