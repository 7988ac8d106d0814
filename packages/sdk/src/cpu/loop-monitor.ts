import { type IntervalHistogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { CpuUse } from '#core/functions';
import type { ThreadWatch, WatchHost } from './watch.ts';

/** Twenty wake-ups per second. A stall is seen as shorter than it was, by up to this much. */
const TICK_MS = 50;
/** A tick that is this late counts as a stall. */
const LATE_MS = 40;

/** Node's histogram has no way to count values, but it has their percentiles. */
function countFrom(histogram: IntervalHistogram, leastNs: number): number {
  let [below, notBelow] = [0, histogram.count];
  while (notBelow - below > 1) {
    const rank = Math.floor((below + notBelow) / 2);
    if (histogram.percentile((100 * rank) / histogram.count) < leastNs) below = rank;
    else notBelow = rank;
  }
  return histogram.count - below;
}

/** Notices that the event loop stalled, with Node's own monitor, which runs no JavaScript and keeps no process alive. */
export class LoopMonitor implements ThreadWatch {
  private readonly host: WatchHost;
  private histogram: IntervalHistogram | undefined;

  constructor(host: WatchHost) {
    this.host = host;
  }

  started(): void {
    try {
      this.histogram = monitorEventLoopDelay({ resolution: TICK_MS });
      this.histogram.enable();
    } catch {
      // Other runtimes may lack the monitor, and their spans are still to be recorded.
    }
  }

  flush(): void {
    const { histogram } = this;
    const leastNs = (TICK_MS + LATE_MS) * 1e6;
    if (!histogram || !(histogram.max >= leastNs)) return;
    const use = new CpuUse();
    use.holds = countFrom(histogram, leastNs);
    use.longestHold = histogram.max - TICK_MS * 1e6;
    histogram.reset();
    this.host.addCpu(undefined, use);
  }

  stop(): void {
    this.histogram?.disable();
  }
}
