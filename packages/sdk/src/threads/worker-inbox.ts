import type { Graph } from '#core/engine';
import type { Link } from '#core/rows';
import { Timer } from '#host/runtime';
import type { Inbox, Recorder } from '../recorder/recorder.ts';
import type { Preview } from '../recorder/settle.ts';
import { Branches } from './branches.ts';
import type { LogMessage } from './channel.ts';
import type { Hub, HubClient, Spawner } from './hub.ts';
import { Mirror } from './mirror.ts';

/** A task may stand in a pool's queue while this many other spans end. */
const RECENT_SPANS = 16_384;
/** Parents by id are looked up this often, well before they are forgotten. */
const POLL_MS = 250;
const POLL_SPANS = 2048;

/** Brings the spans of a processor's workers into its graph: at a worker's exit, for output, and to place tasks. */
export class WorkerInbox implements HubClient, Inbox {
  readonly outputKey: string;
  readonly recorder: Recorder;
  threads = 0;
  private readonly hub: Hub;
  private readonly waiting: Branches;
  /** In order of thread. A worker's id is higher than its parent's, so its spawner is read before it. */
  private mirrors: Mirror[] = [];
  /** It runs while any worker lives. */
  private readonly timer = new Timer(() => this.hub.guarded(() => this.poll()));
  private spansToPoll = POLL_SPANS;

  constructor(hub: Hub, outputKey: string, recorder: Recorder) {
    this.hub = hub;
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.waiting = new Branches(recorder, () => this.mirrors.map(({ ledger }) => ledger));
  }

  get branches(): Branches | undefined {
    if (this.mirrors.length === 0 && this.timer.isPending) this.hub.receive();
    return this.mirrors.length > 0 ? this.waiting : undefined;
  }

  birth(): void {
    this.recorder.inbox = this;
    this.recorder.recent.size = this.waiting.recent.size = RECENT_SPANS;
    if (!this.timer.isPending) this.timer.start(POLL_MS);
  }

  open(log: LogMessage, { span, ids }: Spawner): Mirror {
    this.birth();
    const mirror = new Mirror(log, this.recorder, this.waiting);
    const spawner = span && this.recorder.frameOf(span);
    const link: Link | undefined = spawner ? { traceId: spawner.trace.id, spanId: spawner.id } : ids;
    if (link) mirror.setBookmark(link, spawner);
    if (!this.mirrors.some(({ thread }) => thread === log.thread)) this.threads++;
    this.mirrors = [...this.mirrors, mirror].sort((a, b) => a.thread - b.thread);
    return mirror;
  }

  exit(thread: number, { ids }: Spawner, isLast: boolean): void {
    const gone = this.mirrors.filter((mirror) => mirror.thread === thread);
    // A spawner that is known by its ids is in another worker's log.
    this.read(ids ? this.mirrors : gone, false);
    for (const mirror of gone) mirror.close();
    this.waiting.settle();
    this.mirrors = this.mirrors.filter((mirror) => mirror.thread !== thread);
    if (!isLast) return;
    this.collect(false);
    this.stop();
  }

  stop(): void {
    this.timer.stop();
  }

  spanEnded(): void {
    if (this.timer.isPending && --this.spansToPoll === 0) this.poll();
  }

  /** The second round finds the parents of what the first one brings. */
  collect(closesWindow: boolean): void {
    this.readAll(closesWindow);
    if (!this.waiting.isEmpty) this.readAll(false);
  }

  preview(copy: Graph, mode: Preview): void {
    for (const mirror of this.mirrors) mirror.preview(copy, mode);
    this.waiting.preview(copy, mode);
  }

  private readAll(closesWindow: boolean): void {
    this.hub.receive();
    this.waiting.beginRound(closesWindow);
    this.read(this.mirrors, closesWindow);
    this.waiting.settle();
    this.waiting.pinParents();
  }

  private read(mirrors: readonly Mirror[], closesWindow: boolean): void {
    for (const mirror of mirrors) {
      try {
        mirror.collect(closesWindow, () => this.hub.receive());
      } catch (error) {
        this.recorder.fail(error);
      }
    }
  }

  /** Workers that need no parent from elsewhere are left to aggregate by themselves. */
  poll(): void {
    this.spansToPoll = POLL_SPANS;
    this.timer.start(POLL_MS);
    this.hub.receive();
    const asking = this.mirrors.filter(({ header }) => header.takeRequest());
    if (asking.length > 0 || !this.waiting.isEmpty) this.readAll(false);
  }
}
