import type { CpuUse } from '#core/functions';
import type { Ledger } from '../recorder/ledger.ts';
import type { LiveSpan } from '../recorder/live-span.ts';

export interface WatchHost {
  readonly ledger: Ledger;
  /** The record that the span's children go under. */
  frameOf(source: object): LiveSpan | undefined;
  /** Adds figures to a span's path, whether or not that is final yet. Without a span, they are of no path. */
  addCpu(span: LiveSpan | undefined, use: CpuUse): void;
  fail(error: unknown): void;
}

/** Watches what a thread does beside its spans. */
export interface ThreadWatch {
  /** The first span is about to start. */
  started(): void;
  ended?(span: LiveSpan): void;
  /** Gives the host all that has been seen so far. Never throws. */
  flush(): void;
  stop(): void;
}
