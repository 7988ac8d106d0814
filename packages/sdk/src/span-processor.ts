import { subscribe } from 'node:diagnostics_channel';
import { isMainThread } from 'node:worker_threads';
import type { Profile } from '#core';
import { sharedState } from '#host/runtime';
import { Publisher } from '#output';
import { resolveSettings, type Settings, type TimemoryOptions } from '#settings';
import { liveProcessors } from './live-processors.ts';
import type { ContextLike, SpanLike } from './otel.ts';
import { Recorder } from './recorder/recorder.ts';
import { connectThreads } from './threads/connect.ts';

/** The preload's publisher, whose place in the run the application's own processor takes. */
const preloaded = sharedState('preloaded publisher', (): { publisher?: Publisher } => ({}));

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
  readonly #publisher: Publisher;
  readonly #disconnect: (() => void) | undefined;
  #recording: boolean;
  #hasHadSpan = false;

  /** Throws a TypeError for a bad option. A bad `TIMEMORY_*` variable only warns. */
  constructor(options?: TimemoryOptions);
  /** @internal */
  constructor(options: TimemoryOptions, role: 'preload');
  constructor(options?: TimemoryOptions, role?: 'preload') {
    this.settings = resolveSettings(options);
    this.recorder = new Recorder(this.settings);
    this.#recording = this.settings.enabled;
    this.#publisher = new Publisher(
      isMainThread ? this.settings : { ...this.settings, enabled: false },
      this.recorder,
      {
        asleep: role === 'preload',
        predecessor: preloaded.publisher,
        isLocal: true,
      },
    );
    this.outputKey = this.#publisher.outputKey;
    if (!this.#recording) return;
    this.#disconnect = connectThreads(this.recorder, this.outputKey);
    liveProcessors.add(this);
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
      if (this.#recording) this.recorder.start(span, parentContext);
    } catch (error) {
      this.recorder.fail(error);
    }
  }

  onEnd(span: SpanLike): void {
    try {
      if (this.#recording) this.recorder.end(span);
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
    this.#publisher.reset();
  }

  /** Spans that start in this thread are not recorded until `resume`. Those that are open already still are. */
  pause(): void {
    this.recorder.paused = true;
  }

  resume(): void {
    this.recorder.paused = false;
  }

  /** Writes the files and prints nothing. Rejects if it cannot write. */
  async forceFlush(): Promise<void> {
    this.#publisher.flush();
  }

  /** Writes the files and prints the summary, once, and stops recording. Reports a failure without rejecting. */
  async shutdown(): Promise<void> {
    this.#publisher.finish();
    this.#recording = false;
    this.#disconnect?.();
    liveProcessors.delete(this);
    this.recorder.components.stop();
    this.recorder.watch?.stop();
    await this.#publisher.released;
  }

  #noteFirst({ resource }: SpanLike): void {
    this.#hasHadSpan = true;
    this.#publisher.resource = resource;
    this.#publisher.wake(true);
  }
}
