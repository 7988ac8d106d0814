import { createColors } from 'picocolors';
import { formatDuration, type KeptSpan, type KeptTrace, plural } from '#core';
import { framesOf, kindOfKey, valueOfKey } from '#core/details';
import { type ChosenTrace, placeText } from '#core/findings';
import { inertJson } from '../json/index.ts';
import { type TerminalOptions, wrapAll } from '../table/index.ts';
import { padEnd, padStart, printable, truncate, widthOf } from '../terminal/index.ts';

const FIGURE_WIDTH = 9;
const MAX_INDENT = 16;
const OWN = '█';
const WAITING = '▒';
const BESIDE = '░';
const LEGEND = `${OWN} on the critical path   ${WAITING} waiting for a span below   ${BESIDE} not waited for`;

const idOf = ({ id }: KeptTrace): string => (id === undefined ? 'with no id' : printable(id));

interface Row {
  readonly span: KeptSpan;
  readonly depth: number;
  readonly parent: KeptSpan | undefined;
}

/** In pre-order, siblings by their starts. */
function rowsOf({ spans }: KeptTrace): Row[] {
  const below = (parent: number, depth: number): Row[] =>
    [...spans.entries()]
      .filter(([, span]) => span.parent === parent)
      .sort(([, a], [, b]) => (a.start ?? 0) - (b.start ?? 0))
      .flatMap(([i, span]) => [{ span, depth, parent: spans[parent] }, ...below(i, depth + 1)]);
  return below(-1, 0);
}

/** A function that draws a span on an axis of this many cells, which covers the whole trace. */
function barsOf(rows: readonly Row[], cells: number): (row: Row) => string {
  const from = Math.min(...rows.map(({ span }) => span.start ?? 0));
  const until = Math.max(from + 1, ...rows.map(({ span }) => (span.start ?? 0) + span.duration));
  const cellNs = (until - from) / cells;
  // On the critical path, each instant is the deepest span's that is waited for then.
  const ownerAt = (ns: number): Row | undefined =>
    rows.findLast(({ span: { waited } }) => waited && waited[0] <= ns && ns < waited[1]);
  const middleOf = (cell: number): number => from + (cell + 0.5) * cellNs;
  const owners = Array.from({ length: cells }, (_, cell) => ownerAt(middleOf(cell)));
  return (row) => {
    const { start, duration, waited, critical } = row.span;
    if (start === undefined) return '';
    const first = Math.min(cells - 1, Math.round((start - from) / cellNs));
    const end = Math.round((start + duration - from) / cellNs);
    if (end <= first) return ' '.repeat(first) + (critical > duration / 2 ? OWN : waited ? WAITING : BESIDE);
    const markAt = (cell: number): string =>
      owners[cell] === row
        ? OWN
        : waited && waited[0] <= middleOf(cell) && middleOf(cell) < waited[1]
          ? WAITING
          : BESIDE;
    return Array.from({ length: end }, (_, cell) => (cell < first ? ' ' : markAt(cell))).join('');
  };
}

function nameOf({ span, depth, parent }: Row): string {
  const service = parent && span.service !== parent.service && span.service !== '' ? `[${span.service}] ` : '';
  const failure = span.error === undefined ? '' : span.error === '' ? '✗ ' : `✗ ${span.error}: `;
  return ' '.repeat(Math.min(depth, MAX_INDENT)) + printable(failure + service + span.label);
}

/** One kept trace for a terminal, with its critical path marked, and then the other traces that its root keeps. */
export function waterfallText({ trace, siblings }: ChosenTrace, { columns, color }: TerminalOptions): string {
  const colors = createColors(color);
  const rows = rowsOf(trace);
  const room = Math.max(30, columns - 2 * FIGURE_WIDTH - 2);
  const nameWidth = Math.min(Math.floor(0.55 * room), Math.max(4, ...rows.map((row) => widthOf(nameOf(row)))));
  const barOf = barsOf(rows, room - nameWidth);
  const line = (name: string, duration: string, critical: string, bar: string): string =>
    `${padEnd(truncate(name, nameWidth), nameWidth)}${padStart(duration, FIGURE_WIDTH)}${padStart(critical, FIGURE_WIDTH)}  ${bar}`.trimEnd();
  const [root] = trace.spans;
  const lines = [
    ...wrapAll([`${printable(root.label)}, ${formatDuration(root.duration)}, trace ${idOf(trace)}`], columns).map(
      colors.bold,
    ),
    colors.dim(line('span', 'time', 'critical', '')),
  ];
  for (const row of rows) {
    const { span, depth, parent } = row;
    const text = line(
      nameOf(row),
      formatDuration(span.duration),
      span.critical > 0 ? formatDuration(span.critical) : '',
      barOf(row),
    );
    lines.push(span.error === undefined ? text : colors.red(text));
    const indent = ' '.repeat(Math.min(depth, MAX_INDENT) + 2);
    const detail = span.detail === parent?.detail ? '' : valueOfKey(span.detail ?? '');
    const place = span.source === parent?.source ? '' : placeText(framesOf(span.source ?? ''));
    for (const each of [detail, place].filter(Boolean))
      lines.push(colors.dim(truncate(indent + printable(each), columns)));
  }
  lines.push(...wrapAll([LEGEND], columns).map(colors.dim));
  if (trace.omitted > 0) {
    lines.push(
      ...wrapAll([`This trace is kept in part: ${plural(trace.omitted, 'span')} left out.`], columns).map(
        colors.yellow,
      ),
    );
  }
  if (siblings.length > 1) lines.push('', 'The slowest trace of each band, for --trace ID:');
  for (const { trace: other, requests } of siblings.length > 1 ? siblings : []) {
    const [{ duration, error }] = other.spans;
    const band = `${plural(requests, 'request')}${error === undefined ? '' : ', failed'}`;
    lines.push(`${padStart(formatDuration(duration), FIGURE_WIDTH)}  ${idOf(other)}  ${band}`);
  }
  return `${lines.join('\n')}\n`;
}

/** The spans in the order of the waterfall. Times are in nanoseconds from the root's start. */
export function waterfallJson({ trace, siblings }: ChosenTrace): string {
  const spans = rowsOf(trace).map(
    ({ span: { label, service, start, duration, critical, detail, source, error }, depth }) => ({
      label,
      depth,
      service,
      start: start ?? null,
      duration,
      critical,
      detail: detail === undefined ? null : { kind: kindOfKey(detail), value: valueOfKey(detail) },
      sources: source === undefined ? null : framesOf(source),
      failed: error !== undefined,
      error: error || null,
    }),
  );
  const kept = siblings.map(({ trace: { id, spans }, requests }) => ({
    traceId: id ?? null,
    duration: spans[0].duration,
    failed: spans[0].error !== undefined,
    requests,
  }));
  return `${inertJson({ view: 'trace', traceId: trace.id ?? null, omitted: trace.omitted, spans, kept })}\n`;
}
