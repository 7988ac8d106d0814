import { PLACEHOLDER } from '#core/engine';
import type { LiveSpan } from '../recorder/live-span.ts';
import type { SliceLog } from './slice-log.ts';
import { SAMPLE_INTERVAL_MS, type Sample } from './v8-sampler.ts';

const MAX_POOLS = 5000;

/** The time of short slices that no sample has stood for yet, and the samples that are about to. */
interface Pool {
  ms: number;
  samples: number;
}

const nameOf = (span: LiveSpan): string => span.source?.name ?? span.label;

/** V8 says `(program)` of native code. Outside every slice, that may be the wait for the next event. */
const isRest = ({ stack: { callFrame } }: Sample, isInSlice: boolean): boolean =>
  callFrame.functionName === '(idle)' || (!isInSlice && callFrame.functionName === '(program)');

/**
 * Gives each sample its span, and the time that it stands for.
 *
 * Counting samples will not do: the sampler misses up to half of the bursts that are shorter than its interval. But the
 * slices are timed exactly. So a long slice's time is shared among its own samples. Short ones are pooled by the names
 * of their span and root, and a pool's time is shared among its samples, or waits for a later reading that has some.
 */
export class SampleWeigher {
  /** By the names of the root and of the span. */
  private readonly pools = new Map<string, Map<string, Pool>>();
  private readonly poolOfNoSpan: Pool = { ms: 0, samples: 0 };
  private poolCount = 0;

  /** The samples are in order of time, and so are the calls of `visit`. */
  weigh(
    samples: readonly Sample[],
    log: SliceLog,
    visit: (sample: Sample, span: LiveSpan | undefined, ms: number) => void,
  ): void {
    if (this.poolCount > MAX_POOLS) {
      this.pools.clear();
      this.poolCount = 0;
    }
    const spans: (LiveSpan | undefined)[] = new Array(samples.length);
    const pools: (Pool | undefined)[] = new Array(samples.length);
    for (let slice = 0, next = 0; slice < log.count; slice++) {
      while (next < samples.length && samples[next].atMs < log.fromMs[slice]) next++;
      const first = next;
      while (next < samples.length && samples[next].atMs < log.untilMs[slice]) next++;
      const span = log.spans[slice];
      if (next > first) spans.fill(span, first, next);
      if (next > first && log.lengthMs[slice] >= 2 * SAMPLE_INTERVAL_MS) {
        // On a busy machine samples come unevenly, so each stands for the time that is nearest to it.
        const scale = log.lengthMs[slice] / (log.untilMs[slice] - log.fromMs[slice]);
        for (let at = first, fromMs = log.fromMs[slice]; at < next; at++) {
          const untilMs = at + 1 < next ? (samples[at].atMs + samples[at + 1].atMs) / 2 : log.untilMs[slice];
          pools[at] = { ms: scale * (untilMs - fromMs), samples: 1 };
          fromMs = untilMs;
        }
      } else {
        const pool = this.poolOf(span);
        pool.ms += log.lengthMs[slice];
        pool.samples += next - first;
        if (next > first) pools.fill(pool, first, next);
      }
    }
    for (const [at, sample] of samples.entries()) {
      const pool = pools[at];
      const ms = pool ? pool.ms / pool.samples-- : SAMPLE_INTERVAL_MS;
      if (pool) pool.ms -= ms;
      if (!isRest(sample, pool !== undefined)) visit(sample, spans[at], ms);
    }
  }

  private poolOf(span: LiveSpan | undefined): Pool {
    if (!span) return this.poolOfNoSpan;
    let root = span;
    while (root.parent && !(root.parent.flags & PLACEHOLDER)) root = root.parent;
    let byName = this.pools.get(nameOf(root));
    if (!byName) {
      byName = new Map();
      this.pools.set(nameOf(root), byName);
    }
    let pool = byName.get(nameOf(span));
    if (!pool) {
      pool = { ms: 0, samples: 0 };
      byName.set(nameOf(span), pool);
      this.poolCount++;
    }
    return pool;
  }
}
