import { isMainThread } from 'node:worker_threads';
import type { Settings } from '#settings';
import { LoopMonitor } from './loop-monitor.ts';
import type { ThreadWatch, WatchHost } from './watch.ts';

/** With `cpu`, the functions and who holds the event loop. Without, only whether the main thread's loop stalls. */
export function createWatch({ enabled, cpu, foldFrames }: Settings, host: WatchHost): ThreadWatch | undefined {
  if (!enabled) return undefined;
  if (!cpu) return isMainThread ? new LoopMonitor(host) : undefined;
  const { CpuProfiler }: typeof import('./cpu-profiler.ts') = require('./cpu-profiler.js');
  return new CpuProfiler(host, foldFrames);
}
