import type { LiveSpan } from './live-span.ts';
import { MAX_SCANNED } from './trace-list.ts';

/** Keeping more spans alive costs every span, in garbage collection. */
const USUAL_SPANS = 128;
/** A task may stand in a pool's queue while this many other spans end. */
const SPANS_WITH_WORKERS = 16_384;
const MAX_SCANNED_BATCHES = 4;

/** Spans of one trace that were settled together. */
interface Batch {
  readonly spans: readonly LiveSpan[];
  isIndexed: boolean;
  newer: Batch | undefined;
}

/**
 * The last spans to be settled, for children that know their parent by id alone. A trace's id is indexed at the first
 * search, and its spans' ids only when that trace is searched and is large, so a parent in another process costs one look-up.
 */
export class RecentSpans {
  private maxSpans = USUAL_SPANS;
  private spans = 0;
  private oldest: Batch | undefined;
  private newest: Batch | undefined;
  /** The first batch that is not in `byTrace` yet. */
  private unlisted: Batch | undefined;
  /** Its lists hold the batches whose spans are not in `byId` yet, oldest first. */
  private readonly byTrace = new Map<string, Batch[]>();
  private readonly byId = new Map<string, LiveSpan>();

  widenForWorkers(): void {
    this.maxSpans = SPANS_WITH_WORKERS;
  }

  add(spans: readonly LiveSpan[]): void {
    const batch = { spans, isIndexed: false, newer: undefined };
    if (this.newest) this.newest.newer = batch;
    this.newest = batch;
    this.oldest ??= batch;
    this.unlisted ??= batch;
    this.spans += spans.length;
    while (this.spans - this.oldest.spans.length >= this.maxSpans) this.oldest = this.forget(this.oldest);
  }

  find(traceId: string, spanId: string): LiveSpan | undefined {
    const { byTrace, byId } = this;
    for (; this.unlisted; this.unlisted = this.unlisted.newer) {
      const { id } = this.unlisted.spans[0].trace;
      if (!byTrace.get(id)?.push(this.unlisted)) byTrace.set(id, [this.unlisted]);
    }
    const batches = byTrace.get(traceId);
    if (batches && batches.length <= MAX_SCANNED_BATCHES && batches.every(({ spans }) => spans.length <= MAX_SCANNED)) {
      for (const { spans } of batches) for (const span of spans) if (span.id === spanId) return span;
    } else if (batches) {
      for (const batch of batches) {
        batch.isIndexed = true;
        for (const span of batch.spans) byId.set(span.id, span);
      }
      byTrace.delete(traceId);
    }
    const span = byId.size > 0 ? byId.get(spanId) : undefined;
    return span?.trace.id === traceId ? span : undefined;
  }

  /** Gives the next batch. */
  private forget(batch: Batch): Batch {
    const { spans, newer } = batch;
    this.spans -= spans.length;
    // An old object that points to a young one would keep all the later ones alive.
    batch.newer = undefined;
    if (batch === this.unlisted) {
      this.unlisted = newer;
    } else if (batch.isIndexed) {
      for (const span of spans) if (this.byId.get(span.id) === span) this.byId.delete(span.id);
    } else {
      const { id } = spans[0].trace;
      this.byTrace.get(id)?.shift();
      if (this.byTrace.get(id)?.length === 0) this.byTrace.delete(id);
    }
    return newer as Batch;
  }
}
