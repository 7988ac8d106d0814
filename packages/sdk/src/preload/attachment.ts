import { messageOf } from '#core';
import { warn } from '#io/messages';
import type { ContextLike, SpanLike } from '../otel.ts';
import type { TimemorySpanProcessor } from '../span-processor.ts';

/** The private parts of the SDK's provider. There is no public way to add a processor after SDK 1. */
interface ProviderInternals {
  readonly _activeSpanProcessor?: { _spanProcessors?: object[] };
  readonly _registeredSpanProcessors?: object[];
  addSpanProcessor?(processor: object): void;
}

/**
 * Our processors, as a guest in one provider. The provider's shutdown does not end them, since the application may set
 * up another, and a failed write is not the application's to handle.
 */
export class Attachment {
  private readonly processors: readonly TimemorySpanProcessor[];
  /** The output of the provider's own processors. Ours stand back from those, or each span would count twice. */
  private readonly taken: ReadonlySet<unknown>;

  /** `processors` is live: the list may change later. */
  constructor(processors: readonly TimemorySpanProcessor[], present: readonly object[] = []) {
    this.processors = processors;
    this.taken = new Set(present.map((processor) => (processor as Partial<TimemorySpanProcessor>).outputKey));
  }

  onStart(span: SpanLike, context: ContextLike): void {
    for (const processor of this.processors) {
      if (this.taken.size === 0 || !this.taken.has(processor.outputKey)) processor.onStart(span, context);
    }
  }

  onEnd(span: SpanLike): void {
    for (const processor of this.processors) processor.onEnd(span);
  }

  async forceFlush(): Promise<void> {
    for (const processor of this.processors) await processor.forceFlush().catch((error) => warn(messageOf(error)));
  }

  async shutdown(): Promise<void> {}
}

/** Adds the processors to the application's provider, beside its own. */
export function attach(provider: ProviderInternals, processors: readonly TimemorySpanProcessor[]): void {
  const fanOut = provider._activeSpanProcessor;
  const present = fanOut?._spanProcessors ?? provider._registeredSpanProcessors ?? [];
  if (present.some((processor) => processor instanceof Attachment)) return;
  const attachment = new Attachment(processors, present);
  // A new list, because the old one is the application's own array.
  if (fanOut?._spanProcessors) fanOut._spanProcessors = [...present, attachment];
  else if (provider.addSpanProcessor) provider.addSpanProcessor(attachment);
  else warn("the application's tracer provider is not the OpenTelemetry SDK's, so its spans cannot be profiled");
}
