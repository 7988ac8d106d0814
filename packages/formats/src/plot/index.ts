import { formatCount, formatQuantity, plural } from '#core';
import { xmlText } from '../cdash/index.ts';
import { printable, truncate, widthOf } from '../terminal/index.ts';
import { type Graph, metricOf, type Row, rowsOf } from '../timemory/index.ts';

const MAX_BARS = 40;
const MAX_LABEL_COLUMNS = 56;
const MAX_INDENT = 12;
/** In pixels. Labels are set in a monospace font, so that their width is known without measuring it. */
const COLUMN = 7.3;
const ROW = 20;
const MARGIN = 16;
const TOP = 76;
const BARS = 260;
const PANEL = BARS + 170;

const STYLE =
  'text{font:12px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2933;white-space:pre}' +
  '.title{font-size:14px;font-weight:bold}.note{fill:#52606d}.grid{stroke:#d9dee3}.band{fill:#f5f7fa}' +
  '.light{fill:#a9c8e8}.dark{fill:#2f6fad}.error{stroke:#1f2933;fill:none}';

const at = (pixels: number): string => String(Math.round(pixels * 10) / 10);
const text = (x: number, y: number, content: string, attributes = ''): string =>
  `<text x="${at(x)}" y="${at(y)}"${attributes}>${xmlText(content)}</text>`;
const middleOf = (index: number): number => TOP + (index + 0.5) * ROW;

/** The largest rows, each with its ancestors so that the indentation tells its path, in pre-order. */
function largestRows(rows: readonly Row[]): Row[] {
  const kept = new Set<Row>();
  for (const row of rows.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value))) {
    const missing: Row[] = [];
    for (let step: Row | undefined = row; step && !kept.has(step); step = step.parent) missing.push(step);
    for (const step of missing.reverse().slice(0, MAX_BARS - kept.size)) kept.add(step);
    if (kept.size === MAX_BARS) break;
  }
  return rows.filter((row) => kept.has(row));
}

function labelOf(graph: Graph, { label, depth, site }: Row): string {
  const rank = graph.ranks.length > 1 && depth === 0 ? `[rank ${site.rank}] ` : '';
  const thread = graph.byThread ? `[thread ${site.thread}] ` : '';
  return truncate('  '.repeat(Math.min(depth, MAX_INDENT)) + rank + thread + printable(label), MAX_LABEL_COLUMNS);
}

interface Bar {
  readonly value: number;
  /** The part to draw darker. */
  readonly inner?: number;
  readonly error?: readonly [low: number, high: number];
  readonly caption: string;
}

/** Round values from `low` to `high`, which lie on either side of zero. */
function ticksOf(low: number, high: number): number[] {
  const power = 10 ** Math.floor(Math.log10((high - low) / 3));
  const step = power * ([1, 2, 5].find((factor) => (high - low) / (power * factor) <= 4.5) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

function panel(left: number, heading: string, bars: readonly Bar[], unit: string): string[] {
  const ends = bars.flatMap(({ value, inner = 0, error = [] }) => [value, inner, ...error]).filter(Number.isFinite);
  const low = Math.min(0, ...ends);
  const high = Math.max(0, ...ends) || (low < 0 ? 0 : 1);
  const x = (value: number): number => left + (BARS * (value - low)) / (high - low);
  const bottom = TOP + bars.length * ROW;
  const rect = (value: number, y: number, shade: string): string =>
    `<rect class="${shade}" x="${at(x(Math.min(0, value)))}" y="${y - 6}" width="${at(Math.abs(x(value) - x(0)))}" height="12"/>`;
  const parts = [text(left, TOP - 10, heading, ' class="note"')];
  for (const tick of ticksOf(low, high)) {
    parts.push(`<path class="grid" d="M${at(x(tick))} ${TOP}V${bottom + 4}"/>`);
    parts.push(text(x(tick), bottom + 18, formatQuantity(tick, unit), ' class="note" text-anchor="middle"'));
  }
  for (const [index, { value, inner, error, caption }] of bars.entries()) {
    const y = middleOf(index);
    if (Number.isFinite(value)) parts.push(rect(value, y, 'light'));
    if (inner && Number.isFinite(inner)) parts.push(rect(inner, y, 'dark'));
    if (error) {
      const [from, to] = error.map((end) => at(x(end)));
      parts.push(`<path class="error" d="M${from} ${y - 4}v8m0 -4H${to}m0 -4v8"/>`);
    }
    parts.push(text(left + BARS + 8, y + 4, truncate(caption, 21)));
  }
  return parts;
}

function meanBar({ measure: { total } }: Row, unit: string): Bar {
  const { mean, count, min } = total;
  const deviation = Math.sqrt(total.variance);
  if (count === 0) return { value: 0, caption: '-' };
  if (count === 1 || !Number.isFinite(deviation)) return { value: mean, caption: formatQuantity(mean, unit) };
  // A skewed series can reach below zero by this measure, though no lap does.
  const low = min < 0 ? mean - deviation : Math.max(0, mean - deviation);
  const caption = `${formatQuantity(mean, unit)} ± ${formatQuantity(deviation, unit)}`;
  return { value: mean, error: [low, mean + deviation], caption };
}

/** `wall.svg`: the largest paths' totals, and beside them the mean of a lap with its standard deviation. */
export function barChart(graph: Graph): string {
  const { description, unit, kind } = graph.component;
  const all = rowsOf(graph);
  const rows = largestRows(all);
  const labels = rows.map((row) => labelOf(graph, row));
  const left = 2 * MARGIN + COLUMN * Math.max(12, ...labels.map(widthOf));
  const [width, height] = [Math.ceil(left + 2 * PANEL), TOP + rows.length * ROW + 36];
  const hasSelf = kind === 'interval' || kind === 'change';
  const totals = rows.map(({ value, measure }) => ({
    value,
    inner: hasSelf ? measure.selfValue : undefined,
    caption: `${formatQuantity(value, unit)}, ${plural(measure.total.count, 'lap')}`,
  }));
  const means = rows.map((row) => meanBar(row, unit));
  const title = truncate(printable(`${metricOf(graph.component)}: ${description}`), Math.floor(width / 8.6) - 4);
  const scope = rows.length < all.length ? `The ${rows.length} largest of ${formatCount(all.length)} paths` : '';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="otel-timemory" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${xmlText(title)}</title><style>${STYLE}</style><rect width="100%" height="100%" fill="#fff"/>`,
    text(MARGIN, 26, title, ' class="title"'),
    text(MARGIN, 44, scope, ' class="note"'),
    ...labels.map((label, index) => {
      const band = index % 2 === 0 ? `<rect class="band" y="${TOP + index * ROW}" width="100%" height="${ROW}"/>` : '';
      return band + text(MARGIN, middleOf(index) + 4, label);
    }),
    ...panel(left, hasSelf ? 'Total, with self in dark' : 'Total', totals, unit),
    ...panel(left + PANEL, 'Mean of a lap ± standard deviation', means, unit),
    '</svg>\n',
  ].join('\n');
}
