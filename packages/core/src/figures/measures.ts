// The statistics of each component on a path.
import { UNFINISHED } from '../engine/flags.ts';
import { Measure, type RatioParts } from '../measure.ts';
import { siteOf } from '../site.ts';
import { Sketch } from '../sketch.ts';
import type { Statistics } from '../statistics.ts';
import type { Stored } from '../stored.ts';
import type { Figure } from './figure.ts';

/** In JSON, NaN becomes null, which the format reads as unknown. */
const storeStatistics = ({ sum, min, max, m2 }: Statistics): object => ({ sum, min, max, m2 });
const orUnknown = (stored: Stored): number => (stored.value === null ? Number.NaN : stored.number());

function restoreStatistics(statistics: Statistics, count: number, stored: Stored): void {
  const [min, max, m2] = [orUnknown(stored.at('min')), orUnknown(stored.at('max')), orUnknown(stored.at('m2'))];
  statistics.merge({ count, sum: stored.at('sum').number(), min, max, m2 });
}

const isSketch = (pairs: number[]): boolean =>
  pairs.length % 2 === 0 &&
  pairs.every((item, i) => Number.isInteger(item) && (i % 2 === 1 ? item > 0 : i === 0 || item > pairs[i - 2]));

export const measure = {
  none: undefined,
  merge(own = new Measure(), other) {
    own.merge(other);
    return own;
  },
  store: ({ total, self, sketch, slowest, parts }) => ({
    laps: total.count,
    total: storeStatistics(total),
    self: storeStatistics(self),
    sketch: sketch?.pairs,
    slowest,
    parts,
  }),
  restore(stored) {
    const restored = new Measure();
    const laps = stored.at('laps').whole();
    restoreStatistics(restored.total, laps, stored.at('total'));
    restoreStatistics(restored.self, laps, stored.at('self'));
    const pairs = stored.optional('sketch')?.numbers('pairs of a rising bucket key and a positive count', isSketch);
    restored.sketch = pairs && new Sketch(pairs);
    restored.slowest = stored.optional('slowest')?.text();
    restored.parts = stored.optional('parts')?.numbers('four sums', ({ length }) => length === 4) as RatioParts;
    return restored;
  },
} satisfies Figure<Measure>;

/** The wall time of finished spans. It stands apart from `others` because every span updates it. */
export const wall: Figure<Measure> = {
  ...measure,
  adder({ trace, coverage: { covered } }) {
    const { durations } = trace;
    return ({ nodes, ids }) => {
      for (let row = 0; row < trace.count; row++) {
        const node = nodes[row];
        if (!node) continue;
        const duration = durations[row];
        node.wall ??= new Measure();
        const traceId = duration >= node.wall.total.max ? ids.traceId() : undefined;
        node.wall.add(duration, Math.max(0, duration - covered[row]), traceId);
      }
    };
  },
};

/** The wall time so far of spans that were still open. */
export const unfinished: Figure<Measure, undefined, { unfinished: { laps: number; sum: number } }> = {
  ...measure,
  flags: UNFINISHED,
  adder:
    ({ trace: { durations }, coverage: { covered } }) =>
    ({ unfinished, ids }) => {
      for (const [row, node] of unfinished) {
        node.unfinished ??= new Measure();
        node.unfinished.add(durations[row], Math.max(0, durations[row] - covered[row]), ids.traceId());
      }
    },
  show: ({ unfinished }) => ({ unfinished: { laps: unfinished?.total.count ?? 0, sum: unfinished?.total.sum ?? 0 } }),
};

/** Every other component, by its id. */
export const others: Figure<Map<string, Measure>> = {
  none: undefined,
  adder:
    ({ trace }) =>
    ({ nodes, ids, tree, trees }) => {
      for (let row = 0; row < trace.count; row++) {
        const node = nodes[row];
        const span = trace.spans[row];
        if (!node || !span.values) continue;
        for (const { component, value, self, parts, child } of span.values) {
          const holder =
            child === undefined
              ? node
              : (trees[row] ?? tree).child(node, child, siteOf(span.site, { call: 0, flat: false }));
          if (span.order < holder.firstSeen) holder.firstSeen = span.order;
          const target = holder.measureToAdd(component);
          target.add(value, self, value >= target.total.max ? ids.traceId() : undefined);
          if (parts) target.addParts(parts);
        }
      }
    },
  merge(own = new Map(), other) {
    for (const [component, added] of other) own.set(component, measure.merge(own.get(component), added));
    return own;
  },
  store: (all) => Array.from(all, ([component, one]) => ({ component, ...measure.store(one) })),
  restore: (stored) => new Map(stored.list((item) => [item.at('component').text(), measure.restore(item)])),
};
