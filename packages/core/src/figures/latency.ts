import { KIND, OTHER_THREAD } from '../engine/flags.ts';
import { Bands } from '../latency.ts';
import { storeSums } from '../stored.ts';
import type { Figure } from './figure.ts';

/** Those that readers are shown. */
export const LATENCY_FIGURES = ['critical', 'backgroundCalls', 'afterRoot', 'selfBefore', 'selfAfter'] as const;
const SUMS = ['calls', ...LATENCY_FIGURES] as const;
export type LatencyFigures<T> = Record<(typeof LATENCY_FIGURES)[number], T>;

export function latencyFigures<T>(read: (name: keyof LatencyFigures<T>) => T): LatencyFigures<T> {
  const figures = {} as LatencyFigures<T>;
  for (const name of LATENCY_FIGURES) figures[name] = read(name);
  return figures;
}

/** What takes a whole trace to work out for a path. Times are in nanoseconds. */
export class Latency {
  /** The finished spans that the figures are of. Fewer than the path's, where some came from an input without them. */
  calls = 0;
  /** The part of their roots' durations that these spans alone account for. */
  critical = 0;
  /** Spans that nothing waited for. */
  backgroundCalls = 0;
  /** The part of each span that lay after its root's end. */
  afterRoot = 0;
  /** The self time before each span's first descendant, and after its last. A span with none adds to neither. */
  selfBefore = 0;
  selfAfter = 0;
  /** A bit for each kind of span that the path has had, by the numbers of the API's `SpanKind`. */
  kinds = 0;
  bands = new Bands();

  addCritical(band: number, calls: number, criticalNs: number): void {
    this.calls += calls;
    this.critical += criticalNs;
    if (band >= 0) this.bands.add(band, calls, criticalNs);
  }
}

/** Read it through `CallNode.knownLatency`. */
export const latency: Figure<Latency, undefined, LatencyFigures<number | undefined>> = {
  none: undefined,
  adder({ trace, coverage, waiters, criticalPath: { times }, bands }) {
    const { flags, starts, durations, ends } = trace;
    const { covered, first, last } = coverage;
    const { roots, ends: correctedEnds, isBackground } = waiters;
    return ({ nodes, unfinished }) => {
      for (let row = 0; row < trace.count; row++) {
        const node = nodes[row];
        if (!node) continue;
        node.latency ??= new Latency();
        const own = node.latency;
        own.addCritical(bands[row], 1, Math.max(0, times[row]));
        own.kinds |= 1 << (flags[row] & KIND);
        if (covered[row] > 0) {
          own.selfBefore += first[row] - starts[row];
          own.selfAfter += Math.max(0, ends[row] - last[row]);
        }
        if (isBackground(row)) own.backgroundCalls++;
        const afterRoot = correctedEnds[row] - correctedEnds[roots[row]];
        if (afterRoot > 0 && !(flags[row] & OTHER_THREAD)) own.afterRoot += Math.min(afterRoot, durations[row]);
      }
      if (unfinished.size === 0) return;
      for (const [row, node] of unfinished) {
        // An earlier piece gave it some of a root's time, and that root has ended, and must add up.
        if (!(bands[row] >= 0 && times[row] > 0)) continue;
        node.latency ??= new Latency();
        node.latency.addCritical(bands[row], 0, times[row]);
      }
    };
  },
  merge(own = new Latency(), other) {
    for (const name of SUMS) own[name] += other[name];
    own.kinds |= other.kinds;
    own.bands.merge(other.bands);
    return own;
  },
  underRoot(own, { band, isInOtherThread }) {
    if (isInOtherThread) Object.assign(own, { critical: 0, backgroundCalls: 0, afterRoot: 0, bands: new Bands() });
    if (band >= 0) own.bands.complete(band, own.calls, own.critical);
    return own;
  },
  store: (own) => ({ ...storeSums(own, SUMS), kinds: own.kinds, bands: own.bands.store() }),
  restore(stored) {
    const own = new Latency();
    stored.addSumsTo(own, SUMS);
    own.kinds = stored.optional('kinds')?.whole() ?? 0;
    own.bands = Bands.restore(stored.optional('bands'));
    return own;
  },
  show: ({ knownLatency }) => latencyFigures((name) => knownLatency?.[name]),
};
