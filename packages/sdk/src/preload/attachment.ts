import { messageOf } from '#core';
import { warn } from '#host/messages';
import { clockMs, Timer } from '#host/runtime';
import { liveProcessors } from '../live-processors.ts';
import type { ContextLike, SpanLike } from '../otel.ts';
import type { TimemorySpanProcessor } from '../span-processor.ts';

/** A host may flush after every request, not knowing that we write files. They get at most this share of its time. */
const FLUSH_SHARE = 0.02;
/** A flush that was skipped is made up when its turn comes, or once the host has been quiet for this many flushes' time. */
const QUIET_FLUSHES = 10;
const LEAST_QUIET_MS = 1000;

/** The private parts of the SDK's provider. There is no public way to add a processor after SDK 1. */
interface ProviderInternals {
  readonly _activeSpanProcessor?: { _spanProcessors?: object[] };
  readonly _registeredSpanProcessors?: object[];
  addSpanProcessor?(processor: object): void;
}

export type Guest = Pick<TimemorySpanProcessor, 'outputKey' | 'onStart' | 'onEnd' | 'forceFlush' | 'pause'>;

/** What our processors get in place of a span. It must give the same object each time. */
type View = (span: SpanLike) => SpanLike;

/** tsx tries to reach its own parent process at every start, which is no part of the application. */
const isTsxPipe = ({ attributes }: SpanLike): boolean =>
  /[\\/]tsx-[^\\/]*[\\/]\d+\.pipe$/.test(String(attributes['server.address'] ?? attributes['net.peer.name']));

/**
 * Our processors, as a guest in one provider. The provider's shutdown does not end them, since the application may set
 * up another, and a failed write is not the application's to handle.
 */
export class Attachment {
  private readonly processors: readonly Guest[];
  /** The output of the provider's own processors. Ours stand back from those, or each span would count twice. */
  private readonly taken: Set<unknown>;
  private readonly viewOf: View | undefined;
  private nextFlushMs = 0;
  private quietMs = LEAST_QUIET_MS;
  private readonly makeUp = new Timer(() => this.flush());

  /** `processors` is live: the list may change later. */
  constructor(processors: readonly Guest[], present: readonly object[] = [], viewOf?: View) {
    this.viewOf = viewOf;
    this.processors = processors;
    this.taken = new Set(present.map((processor) => (processor as Partial<Guest>).outputKey));
  }

  onStart(span: SpanLike, context?: ContextLike): void {
    if (span.name === 'ipc.connect' && isTsxPipe(span)) return;
    // One of the provider's own may be wrapped in a filter, and so only shows by having seen the span.
    for (const live of liveProcessors) if (live.recorder.frameOf(span)) this.taken.add(live.outputKey);
    const seen = this.viewOf?.(span) ?? span;
    for (const processor of this.processors) {
      if (this.taken.size === 0 || !this.taken.has(processor.outputKey)) processor.onStart(seen, context);
    }
  }

  onEnd(span: SpanLike): void {
    const seen = this.viewOf?.(span) ?? span;
    for (const processor of this.processors) processor.onEnd(seen);
  }

  async forceFlush(): Promise<void> {
    this.makeUp.stop();
    const waitMs = this.nextFlushMs - clockMs();
    if (waitMs <= 0) return this.flush();
    this.makeUp.start(Math.min(waitMs, this.quietMs));
  }

  async shutdown(): Promise<void> {}

  private async flush(): Promise<void> {
    const startMs = clockMs();
    const flushes = this.processors.map((processor) => processor.forceFlush().catch((error) => warn(messageOf(error))));
    const costMs = clockMs() - startMs;
    this.nextFlushMs = startMs + costMs / FLUSH_SHARE;
    this.quietMs = Math.max(LEAST_QUIET_MS, QUIET_FLUSHES * costMs);
    await Promise.all(flushes);
  }
}

/** Adds the processors to the application's provider, beside its own. Returns false if it takes none. */
export function attach(provider: ProviderInternals, processors: readonly Guest[], viewOf?: View): boolean {
  const fanOut = provider._activeSpanProcessor;
  const present = fanOut?._spanProcessors ?? provider._registeredSpanProcessors ?? [];
  if (present.some((processor) => processor instanceof Attachment)) return true;
  const attachment = new Attachment(processors, present, viewOf);
  // A new list, because the old one is the application's own array.
  if (fanOut?._spanProcessors) fanOut._spanProcessors = [...present, attachment];
  else if (provider.addSpanProcessor) provider.addSpanProcessor(attachment);
  else return false;
  return true;
}
