import { formatQuantity, type Measure, plural } from '#core';
import { svg } from '../dom.ts';

const [WIDTH, TOP, BASE, HEIGHT] = [320, 24, 96, 114];
const BINS = 32;
const MARKED = [50, 90, 99];
const MARK_WIDTH = 26;

/** The calls' distribution, with its percentiles marked. Undefined where it is not known, or all calls are equal. */
export function histogram(measure: Measure, unit: string): SVGElement | undefined {
  const buckets = measure.histogram();
  const { min, max, count } = measure.total;
  if (buckets.length === 0 || !(max > min)) return undefined;
  const low = buckets.find(([value]) => value > 0)?.[0] ?? 0;
  const isLog = min >= 0 && low > 0 && max / low > 10;
  const start = isLog ? min || low : min;
  const placeOf = (value: number): number =>
    Math.max(0, isLog ? Math.log(value / start) / Math.log(max / start) : (value - start) / (max - start));
  const textAt = (place: number): string =>
    formatQuantity(isLog ? start * (max / start) ** place : start + place * (max - start), unit);
  // Bins narrower than the sketch's buckets of 2% would show gaps that the calls do not have.
  const resolved = Math.floor((max - min) / Math.max(max, -min) / 0.02);
  const bins = new Array<number>(isLog ? BINS : Math.max(1, Math.min(BINS, resolved))).fill(0);
  for (const [value, calls] of buckets)
    bins[Math.min(bins.length - 1, Math.floor(placeOf(value) * bins.length))] += calls;

  const tallest = Math.max(...bins);
  const step = WIDTH / bins.length;
  const bars = bins.map((calls, i) => {
    const height = Math.max(2, (calls / tallest) * (BASE - TOP - 4));
    const title = `${plural(calls, 'call')}, ${textAt(i / bins.length)} to ${textAt((i + 1) / bins.length)}`;
    return (
      calls > 0 && svg('rect', { x: i * step, y: BASE - height, width: step - 1, height }, svg('title', {}, title))
    );
  });
  // From the right, so that labels of close percentiles move aside and stay in order.
  let free = WIDTH - MARK_WIDTH / 2;
  const marks = MARKED.toReversed().flatMap((percent, i) => {
    const x = Math.min(WIDTH - 1, Math.max(1, placeOf(measure.percentile(percent) ?? min) * WIDTH));
    const at = Math.max(Math.min(x, free), (MARKED.length - i - 0.5) * MARK_WIDTH);
    free = at - MARK_WIDTH;
    return [
      svg('path', { class: 'mark', d: `M${at} ${TOP - 10}L${x} ${TOP}V${BASE}` }),
      svg('text', { x: at, y: TOP - 14, 'text-anchor': 'middle' }, `p${percent}`),
    ];
  });
  const range = [formatQuantity(min, unit), formatQuantity(max, unit)];
  const label = `Histogram of ${plural(count, 'call')}, from ${range.join(' to ')}`;
  return svg(
    'svg',
    { class: 'histogram', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...bars,
    ...marks,
    svg('line', { x1: 0, x2: WIDTH, y1: BASE, y2: BASE }),
    svg('text', { x: 0, y: HEIGHT - 4 }, range[0]),
    svg('text', { x: WIDTH / 2, y: HEIGHT - 4, 'text-anchor': 'middle' }, textAt(0.5), isLog && ' (log scale)'),
    svg('text', { x: WIDTH, y: HEIGHT - 4, 'text-anchor': 'end' }, range[1]),
  );
}
