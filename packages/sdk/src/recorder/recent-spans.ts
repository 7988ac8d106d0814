import type { LiveSpan } from './live-span.ts';
import { findSpan, type SpanList } from './trace-list.ts';

/** Spans that were settled one batch after another. Each batch is of one trace. */
class Generation {
  readonly batches: (readonly LiveSpan[])[] = [];
  spans = 0;
  private readonly byTrace = new Map<string, SpanList>();
  private indexedBatches = 0;

  /** Batches are indexed at the first search, so a program that never searches pays nothing for it. */
  find(traceId: string, spanId: string): LiveSpan | undefined {
    for (; this.indexedBatches < this.batches.length; this.indexedBatches++) {
      const batch = this.batches[this.indexedBatches];
      const list = this.byTrace.get(batch[0].trace.id);
      if (list) for (const span of batch) list.spans.push(span);
      else this.byTrace.set(batch[0].trace.id, { spans: [...batch], byId: undefined, indexedSpans: 0 });
    }
    const list = this.byTrace.get(traceId);
    return list && findSpan(list, spanId);
  }
}

/** The last spans to be settled, for children that know their parent by id alone. */
export class RecentSpans {
  /** At least this many are kept, and at most twice as many. Each costs time in garbage collection. */
  size = 128;
  private newer = new Generation();
  private older = new Generation();

  add(spans: readonly LiveSpan[]): void {
    if (this.newer.spans >= this.size) [this.older, this.newer] = [this.newer, new Generation()];
    this.newer.batches.push(spans);
    this.newer.spans += spans.length;
  }

  find(traceId: string, spanId: string): LiveSpan | undefined {
    return this.newer.find(traceId, spanId) ?? this.older.find(traceId, spanId);
  }
}
