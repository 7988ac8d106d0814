import { subscribe } from 'node:diagnostics_channel';
import { isMainThread } from 'node:worker_threads';
import type { Profile } from '#core';
import { sharedState } from '#host/runtime';
import { type Aggregate, activeRuns, advise, occasionOf, Publisher } from '#output';
import { resolveSettings, type Settings, type TimemoryOptions } from '#settings';
import { whyEmpty, whyFlat, whySilent } from './diagnosis.ts';
import { liveProcessors } from './live-processors.ts';
import { Observers } from './observers.ts';
import type { ContextLike, SpanLike } from './otel.ts';
import { peekInSteps } from './peek-in-steps.ts';
import { silentDriverNoteAtEnd } from './preload/silent-drivers.ts';
import { Recorder } from './recorder/recorder.ts';
import { OWN_NAME } from './threads/channel.ts';
import { connectThreads } from './threads/connect.ts';
import type { TraceSaver } from './traces/saver.ts';

/** The preload's publisher, whose place in the run the application's own processor takes, if it is of this version. */
const preloaded = sharedState(`${OWN_NAME} preloaded publisher`, (): { publisher?: Publisher } => ({}));

/**
 * Turns spans into a call graph with statistics. At shutdown or exit it writes the files and prints a summary.
 * In a worker thread it writes and prints nothing: its spans are part of the main thread's profile.
 */
export class TimemorySpanProcessor {
  /** @internal */
  readonly settings: Settings;
  /** @internal */
  readonly recorder: Recorder;
  /** @internal */
  readonly outputKey: string;
  readonly #observers: Observers | undefined;
  readonly #publisher: Publisher;
  readonly #disconnect: (() => void) | undefined;
  readonly #saver: TraceSaver | undefined;
  #hasHadSpan = false;
  /** How often what it holds has changed. Workers' spans are not counted. */
  #changes = 0;
  /** The second in which the last span began. It tells that time has passed, with no reading of a clock. */
  #second = 0;

  /** Throws a TypeError for a bad option. A bad `TIMEMORY_*` variable only warns. */
  constructor(options?: TimemoryOptions);
  /** @internal */
  constructor(options: TimemoryOptions, role: 'preload');
  constructor(options?: TimemoryOptions, role?: 'preload') {
    this.settings = resolveSettings(options);
    this.recorder = new Recorder(this.settings);
    this.#publisher = new Publisher(
      isMainThread ? this.settings : { ...this.settings, enabled: false },
      this.recorder,
      {
        asleep: role === 'preload',
        predecessor: preloaded.publisher,
        isLocal: true,
        live: {
          // A request that hangs changes nothing but its age.
          version: () =>
            this.recorder.branches || this.recorder.openRequests().length > 0 ? Number.NaN : this.#changes,
          peek: () => peekInSteps(this.recorder),
        },
        beforeEnd: (aggregate, isLast) => this.#beforeEnd(aggregate, isLast, role === 'preload'),
      },
    );
    this.outputKey = this.#publisher.outputKey;
    if (!this.settings.enabled) return;
    this.#disconnect = connectThreads(this.recorder, this.outputKey);
    liveProcessors.add(this);
    if (this.settings.details) this.recorder.observer = this.#observers = new Observers(this.recorder, this.settings);
    const run = activeRuns().find(({ key }) => key === this.outputKey);
    if (run?.maxTraceBytes) {
      const { TraceSaver }: typeof import('./traces/saver.ts') = require('./traces/saver.js');
      this.#saver = new TraceSaver(run, this.recorder, this.settings.revision);
    }
    if (role !== 'preload') return;
    preloaded.publisher = this.#publisher;
    subscribe('worker_threads', () => this.#publisher.wake(false));
  }

  /** @internal A processor that writes and prints nothing unless it gets a span. */
  static onStandby(): TimemorySpanProcessor {
    const processor = new TimemorySpanProcessor();
    processor.#publisher.needsSpans = true;
    return processor;
  }

  onStart(span: SpanLike, parentContext?: ContextLike): void {
    try {
      if (!this.#hasHadSpan) this.#noteFirst(span);
      this.#changes++;
      this.recorder.start(span, parentContext);
    } catch (error) {
      this.recorder.fail(error);
    }
  }

  onEnd(span: SpanLike): void {
    try {
      this.#changes++;
      (this.#saver ?? this.recorder).end(span);
      if (span.startTime[0] === this.#second) return;
      this.#second = span.startTime[0];
      this.#publisher.catchUp(this.recorder.graph.tree.nodes.length);
    } catch (error) {
      this.recorder.fail(error);
    }
  }

  /** Everything so far, in this thread and its workers. Spans that are still open are in it as unfinished. */
  snapshot(): Profile {
    return this.#publisher.snapshot();
  }

  /** Forgets the spans that have finished. Open ones are recorded whole when they end. */
  reset(): void {
    this.#changes++;
    this.#publisher.reset();
  }

  /** Spans that start in this thread are not recorded until `resume`. Those that are open already still are. */
  pause(): void {
    if (this.recorder.state === 'recording') this.recorder.state = 'paused';
  }

  resume(): void {
    if (this.recorder.state === 'paused') this.recorder.state = 'recording';
  }

  /** Writes the files and prints nothing. Rejects if it cannot write. */
  async forceFlush(): Promise<void> {
    this.#saver?.flush();
    this.#publisher.flush();
  }

  /** @internal */
  flushWithinShare(): void {
    this.#saver?.flush();
    this.#publisher.flushWithinShare();
  }

  /** Writes the files and prints the summary, once, and stops recording. Reports a failure without rejecting. */
  async shutdown(): Promise<void> {
    this.#observers?.waits?.stop();
    this.#publisher.finish();
    this.#saver?.finish();
    this.#disconnect?.();
    liveProcessors.delete(this);
    this.recorder.stop();
    this.#observers?.stop();
    await this.#publisher.released;
  }

  #beforeEnd(aggregate: Aggregate, isLast: boolean, isPreloaded: boolean): void {
    if (isLast) this.#saver?.finish();
    else this.#saver?.flush();
    const silent = isLast && this.settings.instrument ? silentDriverNoteAtEnd(aggregate) : undefined;
    if (silent) advise('always', silent);
    const occasion = occasionOf(aggregate);
    if (occasion === 'flat') advise(occasion, whyFlat(isPreloaded && this.settings.instrument));
    if (occasion !== 'empty') return;
    const cause = whySilent() ?? (isPreloaded ? undefined : whyEmpty(this));
    if (cause) advise(occasion, cause);
  }

  #noteFirst({ resource }: SpanLike): void {
    this.#hasHadSpan = true;
    this.#publisher.resource = resource;
    this.#publisher.wake(true);
  }
}
