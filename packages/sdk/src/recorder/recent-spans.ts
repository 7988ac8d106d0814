import type { LiveSpan } from './live-span.ts';

/** A task may stand in a pool's queue while this many other spans end. */
const MAX_SPANS = 16_384;

/** The last spans to be settled, for children that know their parent by id alone. They are indexed at first need. */
export class RecentSpans {
  private readonly ring: LiveSpan[] = [];
  private readonly byId = new Map<string, LiveSpan>();
  /** How many spans were ever added, and indexed. */
  private added = 0;
  private indexed = 0;

  add(spans: readonly LiveSpan[]): void {
    const { ring, byId } = this;
    for (const span of spans) {
      const at = this.added % MAX_SPANS;
      if (this.added - MAX_SPANS < this.indexed && ring[at] && byId.get(ring[at].id) === ring[at]) {
        byId.delete(ring[at].id);
      }
      ring[at] = span;
      this.added++;
    }
  }

  find(traceId: string, spanId: string): LiveSpan | undefined {
    for (this.indexed = Math.max(this.indexed, this.added - MAX_SPANS); this.indexed < this.added; this.indexed++) {
      const span = this.ring[this.indexed % MAX_SPANS];
      this.byId.set(span.id, span);
    }
    const span = this.added > 0 ? this.byId.get(spanId) : undefined;
    return span?.trace.id === traceId ? span : undefined;
  }
}
