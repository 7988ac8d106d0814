import { SERVER } from '#core/engine';
import { HAS_ASYNC_HOOKS } from '#host/runtime';
import type { Settings } from '#settings';
import type { SpanInternals } from './otel.ts';
import type { LiveSpan } from './recorder/live-span.ts';
import type { Recorder, SpanObserver } from './recorder/recorder.ts';
import { Sources } from './sources/index.ts';
import { Streams } from './streams.ts';
import { Waits } from './waits/index.ts';

/**
 * All that learns more of a processor's spans than their attributes say. Each is called by name, so that V8 can inline its
 * first test, which most spans do not pass.
 */
export class Observers implements SpanObserver {
  readonly sources: Sources | undefined;
  readonly waits: Waits | undefined;
  private readonly streams = new Streams();

  constructor(recorder: Recorder, { sources, cpu }: Settings) {
    this.sources = sources && HAS_ASYNC_HOOKS ? new Sources(recorder) : undefined;
    this.waits = this.sources && new Waits(recorder, this.sources, cpu);
  }

  start(span: LiveSpan, source: SpanInternals): void {
    if (source.kind === SERVER) this.streams.start(source);
    this.sources?.start(span, source);
    this.waits?.start(span, source);
  }

  end(span: LiveSpan, source: SpanInternals): void {
    this.sources?.end(span, source);
    this.waits?.end(span, source);
    if (source.kind === SERVER) this.streams.end(span, source);
  }

  linger(span: LiveSpan): void {
    if (span.source) this.streams.mark(span, span.source);
  }

  stop(): void {
    this.streams.stop();
    this.sources?.stop();
  }
}
