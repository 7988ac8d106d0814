import { isMainThread } from 'node:worker_threads';
import { OPEN, PLACEHOLDER } from '#core/engine';
import { CpuUse, createFrame } from '#core/functions';
import { clockMs, Timer } from '#host/runtime';
import { threadSlicer } from '../components/busy-clock.ts';
import { FOLD_DEPTH, type LiveSpan, type LiveTrace } from '../recorder/live-span.ts';
import { type HoldsHost, HoldWatch } from './holds.ts';
import { SampleWeigher } from './sample-weigher.ts';
import { type SampleClient, sharedSampler } from './shared-sampler.ts';
import { SliceLog } from './slice-log.ts';
import type { Sample } from './v8-sampler.ts';
import type { ThreadWatch, WatchHost } from './watch.ts';

/** A worker may be ended as soon as it has answered, and its pool may never let its timers run. */
const WORKER_PERIOD_MS = 20;
/** Where a span starts early, the rest of a program's start would otherwise fill the list of functions. */
const LOADING = [createFrame('(loading modules)')];

/** Files V8's samples under the spans that were active, and finds who held the event loop. */
export class CpuProfiler implements ThreadWatch, SampleClient, HoldsHost {
  readonly log = new SliceLog();
  readonly hearsOfNoSpan = true;
  private readonly host: WatchHost;
  private readonly foldsFrames: boolean;
  private readonly slicer = threadSlicer();
  private readonly sampler = sharedSampler();
  private readonly weigher = new SampleWeigher();
  private readonly holds = new HoldWatch(this);
  /** The two halves of a flush take about as long, and the loop turns between them. */
  private readonly reading: Timer = new Timer(() => {
    this.read();
    this.handing.start(1);
  });
  private readonly handing = new Timer(() => {
    this.handOver();
    this.reading.start(this.sampler.periodMs);
  });
  /** What has not been given to the host yet. */
  private readonly uses = new Map<LiveSpan | undefined, CpuUse>();
  /** Before the first span the program is only loading, or is a tool such as npm, and the samples are thrown away. */
  private sinceMs = Number.POSITIVE_INFINITY;
  private readMs = 0;

  /** Starts the sampler at once, since that takes tens of milliseconds, which no span should be charged with. */
  constructor(host: WatchHost, foldsFrames: boolean) {
    this.host = host;
    this.foldsFrames = foldsFrames;
    this.sampler.add(this);
    this.reading.start(this.sampler.periodMs);
    if (!isMainThread) process.on('exit', this.flush);
  }

  started(): void {
    this.sinceMs = this.readMs = clockMs();
    this.slicer.add(this);
    this.sampler.tellOfFailure();
  }

  /** A long job may never let the timer run. */
  ended({ trace }: LiveSpan): void {
    const unreadMs = this.log.count > 0 ? this.log.untilMs[this.log.count - 1] - this.readMs : 0;
    if (
      trace.open === 0
        ? unreadMs > (isMainThread ? 2 * this.sampler.periodMs : WORKER_PERIOD_MS)
        : this.uses.size > 1000
    )
      this.flush();
  }

  readonly flush = (): void => {
    this.read();
    this.handOver();
  };

  stop(): void {
    this.reading.stop();
    this.handing.stop();
    process.off('exit', this.flush);
    this.sampler.remove(this);
    this.slicer.remove(this);
  }

  /** As with `busy_clock`, a slice is the nearest open span's. It is called from async hooks, where a throw is fatal. */
  charge(source: object, ms: number, untilMs: number): void {
    try {
      let span = this.host.frameOf(source);
      for (let steps = 0; span && !(span.flags & OPEN) && steps <= FOLD_DEPTH; steps++) span = span.parent;
      if (span && (span.flags & (OPEN | PLACEHOLDER)) !== OPEN) span = undefined;
      if (this.log.isFull) return;
      this.log.add(span, untilMs - ms, untilMs);
      this.holds.add(span, untilMs - ms, untilMs);
      if (this.log.isFull) this.sampler.deliver();
    } catch (error) {
      this.host.fail(error);
    }
  }

  receive(all: readonly Sample[]): void {
    if (!Number.isFinite(this.sinceMs)) return;
    const { log, holds } = this;
    this.slicer.cut();
    holds.close();
    // Two profiles overlap for a moment, and both have the samples of that moment.
    const samples = all.filter(({ atMs }) => atMs > this.sinceMs);
    this.sinceMs = samples.at(-1)?.atMs ?? this.sinceMs;
    let next = 0;
    try {
      this.weigher.weigh(samples, log, ({ stack, atMs }, span, ms) => {
        const reading = this.sampler.reader.readingOf(stack, this.foldsFrames);
        while (holds.ended[next]?.untilMs <= atMs) next++;
        const hold = holds.ended[next]?.fromMs <= atMs ? holds.ended[next] : undefined;
        // A program that is still loading holds up no request, and neither does a worker that waits for a task.
        const isStart = !span && reading?.hasLoader;
        if (hold && (isStart || (!span && !reading && !isMainThread))) hold.isExcused = true;
        if (!reading) return;
        const frames = isStart && reading.isLoading ? LOADING : reading.frames;
        this.useOf(span).addSample(frames, Math.round(ms * 1e6), hold?.isExcused === false);
      });
    } finally {
      holds.report();
      log.clear();
      this.readMs = clockMs();
      this.slicer.discard();
    }
  }

  traces(): readonly LiveTrace[] {
    return this.host.ledger.traces.toArray();
  }

  useOf(span: LiveSpan | undefined): CpuUse {
    let use = this.uses.get(span);
    if (!use) {
      use = new CpuUse();
      this.uses.set(span, use);
    }
    return use;
  }

  private read(): void {
    try {
      this.sampler.deliver();
    } catch (error) {
      this.host.fail(error);
    }
  }

  private handOver(): void {
    try {
      for (const [span, use] of this.uses) this.host.addCpu(span, use);
    } catch (error) {
      this.host.fail(error);
    }
    this.uses.clear();
  }
}
