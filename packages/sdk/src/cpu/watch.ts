import { isMainThread } from 'node:worker_threads';
import type { CpuUse } from '#core/functions';
import type { Settings } from '#settings';
import type { Ledger } from '../recorder/ledger.ts';
import type { LiveSpan } from '../recorder/live-span.ts';
import { LoopMonitor } from './loop-monitor.ts';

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

/** With `cpu`, the functions and who holds the event loop. Without, only whether the main thread's loop stalls. */
export function createWatch({ enabled, cpu, foldFrames }: Settings, host: WatchHost): ThreadWatch | undefined {
  if (!enabled) return undefined;
  if (!cpu) return isMainThread ? new LoopMonitor(host) : undefined;
  const { CpuProfiler }: typeof import('./cpu-profiler.ts') = require('./cpu-profiler.js');
  return new CpuProfiler(host, foldFrames);
}
