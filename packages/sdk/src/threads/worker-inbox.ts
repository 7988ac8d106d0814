import type { Graph } from '#core/engine';
import { clearInterval, setInterval, setTimeout } from '#host/runtime';
import type { LiveSpan } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import type { Preview } from '../recorder/settler.ts';
import { findSpan } from '../recorder/trace-list.ts';
import { Branches } from './branches.ts';
import type { Hub, HubClient } from './hub.ts';
import type { SpanKey } from './mailbox.ts';
import { Mirror } from './mirror.ts';

/** Parents by id are looked up this often, well before they are forgotten. */
const POLL_MS = 250;
const POLL_SPANS = 2048;
/** A busy worker is read sooner, so that no one reading holds the event loop for long. */
const BUSY_POLL_MS = 10;

/** Brings the spans of a processor's workers into its graph: at a worker's exit, for output, and to place tasks. */
export class WorkerInbox implements HubClient {
  readonly outputKey: string;
  readonly recorder: Recorder;
  readonly branches: Branches;
  /** How many of the workers have recorded. */
  threads = 0;
  private readonly hub: Hub;
  /** In order of thread. A worker's id is higher than its parent's, so its spawner is read before it. */
  private mirrors: Mirror[] = [];
  /** By live worker: the span that started it. */
  private readonly spawners = new Map<number, (SpanKey & { readonly span?: LiveSpan }) | undefined>();
  private timer: NodeJS.Timeout | undefined;
  private soon: NodeJS.Timeout | undefined;
  private spansToPoll = POLL_SPANS;

  constructor(hub: Hub, outputKey: string, recorder: Recorder) {
    this.hub = hub;
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.branches = new Branches(recorder, (traceId, spanId) => this.find(traceId, spanId));
  }

  get hasWorkers(): boolean {
    return this.mirrors.length > 0 || (this.timer !== undefined && this.hasNewMirrors());
  }

  birth(thread: number, spawner: object | undefined): void {
    const span = typeof spawner === 'object' ? this.recorder.frameOf(spawner) : undefined;
    const key = typeof spawner === 'object' && 'spanId' in spawner ? (spawner as SpanKey) : undefined;
    this.spawners.set(thread, span ? { traceId: span.trace.id, spanId: span.id, span } : key);
    this.recorder.inbox = this;
    this.recorder.recent.widenForWorkers();
    this.timer ??= setInterval(() => this.poll(), POLL_MS).unref();
  }

  adopt(thread: number, header: SharedArrayBuffer): Mirror {
    const mirror = new Mirror(thread, header, this.recorder, this.branches);
    if (!this.spawners.has(thread)) this.birth(thread, undefined);
    const spawner = this.spawners.get(thread);
    if (spawner) mirror.setBookmark(spawner.traceId, spawner.spanId, spawner.span);
    if (!this.mirrors.some((other) => other.thread === thread)) this.threads++;
    this.mirrors = [...this.mirrors, mirror].sort((a, b) => a.thread - b.thread);
    return mirror;
  }

  exit(thread: number): void {
    const gone = this.mirrors.filter((mirror) => mirror.thread === thread);
    const isNested = this.spawners.get(thread) !== undefined && !this.spawners.get(thread)?.span;
    this.read(isNested ? this.mirrors : gone, false);
    for (const mirror of gone) mirror.close();
    this.branches.settle();
    this.mirrors = this.mirrors.filter((mirror) => mirror.thread !== thread);
    this.spawners.delete(thread);
    if (this.spawners.size > 0) return;
    this.collect();
    this.stop();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** A span of this thread has ended. */
  tick(): void {
    if (--this.spansToPoll === 0) this.poll();
  }

  /** Brings in all that the workers have settled. The second round finds the parents of what the first one brings. */
  collect(): void {
    this.readAll(false);
    if (!this.branches.isEmpty) this.readAll(false);
  }

  closeWindow(): void {
    this.readAll(true);
    if (!this.branches.isEmpty) this.readAll(false);
  }

  /** Adds to a copy of the graph what is not in the graph. */
  preview(copy: Graph, mode: Preview): void {
    for (const mirror of this.mirrors) mirror.preview(copy, mode);
    this.branches.preview(copy, mode);
  }

  private hasNewMirrors(): boolean {
    this.hub.receive();
    return this.mirrors.length > 0;
  }

  private find(traceId: string, spanId: string): LiveSpan | undefined {
    for (const { ledger } of this.mirrors) {
      const trace = ledger.traces.find(traceId);
      const span = trace && findSpan(trace, spanId);
      if (span) return span;
    }
    return (
      this.recorder.find(traceId, spanId) ??
      this.mirrors.reduce<LiveSpan | undefined>(
        (span, mirror) => span ?? mirror.earlierParent(traceId, spanId),
        undefined,
      )
    );
  }

  private readAll(closesWindow: boolean): void {
    this.hub.receive();
    this.branches.beginRound(closesWindow);
    this.read(this.mirrors, closesWindow);
    this.branches.settle();
    for (const mirror of this.mirrors) mirror.linkParents();
    for (const trace of this.recorder.ledger.traces.toArray()) this.branches.linkAll(trace);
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

  private hurry(): void {
    this.soon = this.soon?.refresh() ?? setTimeout(() => this.poll(), BUSY_POLL_MS).unref();
  }

  /** Workers that need no parent from elsewhere are left to aggregate by themselves. */
  private poll(): void {
    this.spansToPoll = POLL_SPANS;
    if (!this.timer) return;
    try {
      this.hub.receive();
      const asked = this.mirrors.filter(({ header }) => header.takeRequest());
      if (asked.length > 0 || !this.branches.isEmpty) this.readAll(false);
      if (asked.some(({ isBusy }) => isBusy)) this.hurry();
      this.hub.settleExits();
    } catch (error) {
      this.recorder.fail(error);
    }
  }
}
