import type { CallTree } from '#core';
import { clearInterval, setInterval } from '#host/runtime';
import type { Frame } from '../recorder/frame.ts';
import type { Inbox, Recorder } from '../recorder/recorder.ts';
import { Anchors } from './anchors.ts';
import type { Hub, HubClient } from './hub.ts';
import { Mirror } from './mirror.ts';

/** Parents by id are looked up this often, well before the ledger forgets them. */
const POLL_MS = 250;
const POLL_SPANS = 2048;

/** Brings the logs of a processor's workers into its ledger: at a worker's exit, for output, and to place tasks. */
export class WorkerInbox implements Inbox, HubClient {
  readonly outputKey: string;
  readonly recorder: Recorder;
  threads = 0;
  private readonly hub: Hub;
  private readonly anchors: Anchors;
  /** In order of arrival. */
  private readonly mirrors = new Set<Mirror>();
  /** By live worker: the span that started it, or its digest if that span is another worker's. */
  private readonly spawners = new Map<number, Frame | number | undefined>();
  private timer: NodeJS.Timeout | undefined;
  private spansToPoll = POLL_SPANS;
  private collecting = false;

  constructor(hub: Hub, outputKey: string, recorder: Recorder) {
    this.hub = hub;
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.anchors = new Anchors(recorder.ledger);
  }

  birth(thread: number, spawner: object | number | undefined): void {
    this.spawners.set(thread, typeof spawner === 'object' ? this.recorder.frameOf(spawner) : spawner);
    this.wake();
  }

  adopt(thread: number, header: SharedArrayBuffer): Mirror {
    const mirror = new Mirror(thread, header, this.recorder, this.anchors);
    if (![...this.mirrors].some((other) => other.thread === thread)) this.threads++;
    this.mirrors.add(mirror);
    if (!this.spawners.has(thread)) this.birth(thread, undefined);
    return mirror;
  }

  exit(thread: number): void {
    const gone = [...this.mirrors].filter((mirror) => mirror.thread === thread);
    if (typeof this.spawners.get(thread) === 'number') this.collect();
    else this.read(gone);
    for (const mirror of gone) {
      mirror.close();
      this.mirrors.delete(mirror);
    }
    this.spawners.delete(thread);
    if (this.spawners.size > 0) return;
    this.collect();
    this.stop();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  anchorFor(key: number): Frame | undefined {
    if (!this.timer) return undefined;
    if (this.mirrors.size === 0) this.hub.receive();
    return this.mirrors.size > 0 ? this.anchors.anchorFor(key) : undefined;
  }

  tick(): void {
    if (--this.spansToPoll === 0) this.poll();
  }

  collect(): void {
    if (this.collecting) return;
    this.hub.receive();
    // The second round settles the anchors that the first one makes.
    for (let round = 0; round === 0 || (round === 1 && this.anchors.waiting); round++) {
      this.anchors.settleAfter(() => this.read([...this.mirrors].sort((a, b) => a.thread - b.thread)));
    }
  }

  copyTo(tree: CallTree): void {
    for (const mirror of this.mirrors) mirror.copyLeaksTo(tree);
  }

  /** A worker's id is higher than its parent's, so in order of id its spawner has been read before it. */
  private read(mirrors: readonly Mirror[]): void {
    this.collecting = true;
    try {
      for (const mirror of mirrors) {
        const spawner = this.spawners.get(mirror.thread);
        if (spawner !== undefined) mirror.spawner = typeof spawner === 'number' ? this.anchors.find(spawner) : spawner;
        if (this.spawners.has(mirror.thread)) this.spawners.set(mirror.thread, undefined);
        mirror.collect(() => this.hub.receive());
      }
    } catch (error) {
      this.recorder.fail(error);
    }
    this.collecting = false;
  }

  private wake(): void {
    this.recorder.inbox = this;
    this.recorder.ledger.open.rememberForWorkers();
    this.timer ??= setInterval(() => this.poll(), POLL_MS).unref();
  }

  /** Workers that need no parent from elsewhere are left to aggregate by themselves. */
  private poll(): void {
    this.spansToPoll = POLL_SPANS;
    if (!this.timer) return;
    try {
      this.hub.receive();
      const asked = [...this.mirrors].filter(({ header }) => header.takeRequest());
      if (asked.length > 0 || this.anchors.waiting) this.collect();
      this.hub.settleExits();
    } catch (error) {
      this.recorder.fail(error);
    }
  }
}
