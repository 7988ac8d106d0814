import { liveProcessors } from '../live-processors.ts';
import type { ContextLike, ProviderInternals, SpanLike } from '../otel.ts';
import type { TimemorySpanProcessor } from '../span-processor.ts';

export type Guest = Pick<TimemorySpanProcessor, 'outputKey' | 'onStart' | 'onEnd' | 'flushWithinShare' | 'pause'>;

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

  /** The host does not know that we write files, and may flush after every request. */
  async forceFlush(): Promise<void> {
    for (const processor of this.processors) processor.flushWithinShare();
  }

  async shutdown(): Promise<void> {}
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
