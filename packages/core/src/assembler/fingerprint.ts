import type { Source } from '../profile.ts';
import { DURATION_NS, hexOf, ID_WORDS, SPAN_ID, START_MS, START_NS } from '../rows/index.ts';
import { mix } from './hash.ts';
import type { LinkedTrace } from './linked-trace.ts';
import type { SpanTable } from './span-table.ts';

/** Names a set of spans by a sum of their hashes, so that neither order, format nor settings change the name. */
export class Fingerprint {
  private spans = 0;
  private high = 0;
  private low = 0;
  private startMs = Number.POSITIVE_INFINITY;
  private endMs = Number.NEGATIVE_INFINITY;

  add(table: SpanTable, trace: LinkedTrace): void {
    const traceHigh = table.traceHash(trace.rows[0], 1);
    const traceLow = table.traceHash(trace.rows[0], 2);
    for (let span = 0; span < trace.count; span++) {
      const row = trace.rows[span];
      const startMs = table.double(row, START_MS);
      const startNs = table.double(row, START_NS) | 0;
      const durationNs = table.double(row, DURATION_NS);
      let high = mix(mix(traceHigh, table.operations[row].hashHigh), startMs | 0);
      let low = mix(mix(traceLow, table.operations[row].hashLow), startMs | 0);
      high = mix(mix(mix(high, startNs), durationNs | 0), (startMs / 2 ** 32) | 0);
      low = mix(mix(mix(low, startNs), durationNs | 0), (durationNs / 2 ** 32) | 0);
      for (let i = SPAN_ID; i < ID_WORDS; i++) {
        high = mix(high, table.word(row, i));
        low = mix(low, table.word(row, i));
      }
      this.high = (this.high + high) | 0;
      this.low = (this.low + low) | 0;
      const endMs = startMs + Math.ceil((startNs + durationNs) / 1e6);
      if (startMs < this.startMs) this.startMs = startMs;
      if (endMs > this.endMs) this.endMs = endMs;
    }
    this.spans += trace.count;
  }

  source(): Source {
    const timed = this.startMs <= this.endMs;
    return {
      run: `spans-${this.spans}-${hexOf(this.high, this.low)}`,
      rank: 0,
      start: timed ? this.startMs : 0,
      end: timed ? this.endMs : 0,
      threads: 1,
    };
  }
}
