import { createColors } from 'picocolors';
import { formatDuration, type KeptTrace, plural } from '#core';
import { framesOf, kindOfKey, valueOfKey } from '#core/details';
import { type ChosenTrace, placeText } from '#core/findings';
import {
  extentOfStretches,
  nameOfFold,
  ownTimeOf,
  stretchOf,
  type TraceLine,
  type TraceRow,
  traceLinesOf,
  traceRowsOf,
  waitsTextOf,
} from '#core/views';
import { inertJson } from '../json/index.ts';
import { type TerminalOptions, terminalMarkup } from '../table/index.ts';
import { padEnd, padStart, printable, truncate, widthOf } from '../terminal/index.ts';

const FIGURE_WIDTH = 9;
const MAX_INDENT = 16;
/** The room that a folded row's name asks for. */
const FOLD_WIDTH = 24;
const OWN = '█';
const WAITING = '▒';
const BESIDE = '░';
const LEGEND = `${OWN} on the critical path   ${WAITING} waiting for a span below   ${BESIDE} not waited for`;

const FOLD_LEGEND = '… marks spans that take next to no time of their own, and gives that time. --all shows them.';

const idOf = ({ id }: KeptTrace): string => (id === undefined ? 'with no id' : printable(id));

/** A function that draws a span on an axis of this many cells, which covers the whole trace. */
function barsOf(rows: readonly TraceLine[], cells: number): (row: Pick<TraceLine, 'span'>) => string {
  const [from, until] = extentOfStretches(rows.map(({ span }) => stretchOf(span)));
  const cellNs = (until - from) / cells;
  const isWaitedIn = ({ span: { waited } }: Pick<TraceLine, 'span'>, cell: number): boolean => {
    const middle = from + (cell + 0.5) * cellNs;
    return waited !== undefined && waited[0] <= middle && middle < waited[1];
  };
  // On the critical path, each instant is the deepest span's that is waited for then.
  const owners = Array.from({ length: cells }, (_, cell) => rows.findLast((row) => isWaitedIn(row, cell)));
  return (row) => {
    const { start, duration, waited, critical } = row.span;
    if (start === undefined) return '';
    const first = Math.max(0, Math.min(cells - 1, Math.round((start - from) / cellNs)));
    const end = Math.min(cells, Math.round((start + duration - from) / cellNs));
    if (end <= first) return ' '.repeat(first) + (critical > duration / 2 ? OWN : waited ? WAITING : BESIDE);
    const markAt = (cell: number): string => (owners[cell] === row ? OWN : isWaitedIn(row, cell) ? WAITING : BESIDE);
    return Array.from({ length: end }, (_, cell) => (cell < first ? ' ' : markAt(cell))).join('');
  };
}

function nameOf({ lines, depth }: TraceRow): string {
  const [{ span, parent }] = lines;
  const service = parent && span.service !== parent.span.service && span.service !== '' ? `[${span.service}] ` : '';
  const failure = span.error === undefined ? '' : span.error === '' ? '✗ ' : `✗ ${span.error}: `;
  const name = lines.length > 1 ? `… ${nameOfFold(lines)}` : failure + service + span.label;
  return ' '.repeat(Math.min(depth, MAX_INDENT)) + printable(name);
}

/** One kept trace for a terminal, with its critical path marked, and then the other traces that its root keeps. `all` folds no spans. */
export function waterfallText(
  { trace, siblings }: ChosenTrace,
  { columns, color }: TerminalOptions,
  all = false,
): string {
  const colors = createColors(color);
  const markup = terminalMarkup({ columns, color });
  const spans = traceLinesOf(trace);
  const rows = traceRowsOf(spans, () => all);
  const room = Math.max(30, columns - 2 * FIGURE_WIDTH - 2);
  const nameWidth = Math.min(
    Math.floor(0.55 * room),
    Math.max(
      widthOf(`held by ${trace.holder?.spans[0].label ?? ''}`),
      ...rows.map((row) => (row.lines.length > 1 ? FOLD_WIDTH : widthOf(nameOf(row)))),
    ),
  );
  const barOf = barsOf(spans, room - nameWidth);
  const line = (name: string, duration: string, critical: string, bar: string): string =>
    `${padEnd(truncate(name, nameWidth), nameWidth)}${padStart(duration, FIGURE_WIDTH)}${padStart(critical, FIGURE_WIDTH)}  ${bar}`.trimEnd();
  const [root] = trace.spans;
  const lines = [
    ...markup.heading(`${root.label}, ${formatDuration(root.duration)}, trace ${idOf(trace)}`),
    colors.dim(line('span', 'time', 'critical', '')),
  ];
  for (const row of rows) {
    const { depth } = row;
    const [{ span, parent: above }] = row.lines;
    const parent = above?.span;
    if (row.lines.length > 1) {
      lines.push(colors.dim(line(nameOf(row), formatDuration(ownTimeOf(row.lines)), '', '')));
      continue;
    }
    const text = line(
      nameOf(row),
      formatDuration(span.duration),
      span.critical > 0 ? formatDuration(span.critical) : '',
      barOf(row.lines[0]),
    );
    lines.push(span.error === undefined ? text : colors.red(text));
    const indent = ' '.repeat(Math.min(depth, MAX_INDENT) + 2);
    const detail = span.detail === parent?.detail ? '' : valueOfKey(span.detail ?? '');
    const place = span.source === parent?.source ? '' : placeText(framesOf(span.source ?? ''));
    for (const each of [detail, place, waitsTextOf(span)].filter(Boolean))
      lines.push(colors.dim(truncate(indent + printable(each), columns)));
  }
  for (const { label, depth, start, duration } of trace.holder?.spans ?? []) {
    const name = printable(depth === 0 ? `held by ${label}` : ` ${label}`);
    const span = { parent: -1, label, service: '', start, duration, critical: 0 };
    lines.push(colors.yellow(line(name, formatDuration(duration), '', barOf({ span }))));
  }
  lines.push(...markup.text([LEGEND, ...(rows.length < spans.length ? [FOLD_LEGEND] : [])], 'dim'));
  if (trace.omitted > 0) {
    lines.push(...markup.text([`This trace is kept in part: ${plural(trace.omitted, 'span')} left out.`], 'yellow'));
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
  const spans = traceLinesOf(trace).map(
    ({ span: { label, service, start, duration, critical, detail, source, waits, error }, below }) => ({
      label,
      depth: below.length,
      service,
      start: start ?? null,
      duration,
      critical,
      detail: detail === undefined ? null : { kind: kindOfKey(detail), value: valueOfKey(detail) },
      sources: source === undefined ? null : framesOf(source),
      failed: error !== undefined,
      error: error || null,
      waits: waits?.map(({ reason, from, until }) => ({ reason, from, until })) ?? null,
    }),
  );
  const kept = siblings.map(({ trace: { id, spans }, requests }) => ({
    traceId: id ?? null,
    duration: spans[0].duration,
    failed: spans[0].error !== undefined,
    requests,
  }));
  return `${inertJson({ view: 'trace', traceId: trace.id ?? null, omitted: trace.omitted, spans, holder: trace.holder ?? null, kept })}\n`;
}
