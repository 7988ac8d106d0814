import { formatDuration, type KeptSpan, type KeptTrace, plural, printable } from '#core';
import { valueOfKey } from '#core/details';
import { html, label } from '../dom.ts';
import { colorOf, nameOf } from '../model.ts';
import { PLAIN_HUE } from './service-hues.ts';

type Stretch = readonly [from: number, until: number];

export interface WaterfallOptions {
  /** The labels below the root of the path whose spans are marked. */
  readonly marked: readonly string[];
  readonly hues: ReadonlyMap<string, number>;
  readonly dark: boolean;
  choose(below: readonly string[]): void;
}

interface Line {
  readonly span: KeptSpan;
  /** The labels below the root. */
  readonly below: readonly string[];
  readonly children: Line[];
}

/** Each span under its parent, and siblings in the order of their starts. */
function linesOf({ spans }: KeptTrace): Line[] {
  const lines: Line[] = [];
  for (const span of spans) {
    const parent = lines[span.parent];
    const line = { span, below: parent ? [...parent.below, span.label] : [], children: [] };
    parent?.children.push(line);
    lines.push(line);
  }
  const from = (line: Line): Line[] => [
    line,
    ...line.children.sort((a, b) => (a.span.start ?? 0) - (b.span.start ?? 0)).flatMap(from),
  ];
  return from(lines[0]);
}

const isAt = ({ below }: Line, labels: readonly string[]): boolean =>
  below.length === labels.length && below.every((name, i) => name === labels[i]);

export function hasSpanAt(trace: KeptTrace, below: readonly string[]): boolean {
  return linesOf(trace).some((line) => isAt(line, below));
}

/** Where the root waited for this span, and for none below it. */
function criticalStretches({ span: { waited }, children }: Line): Stretch[] {
  if (!waited) return [];
  const passedOn = children.flatMap(({ span }) => (span.waited ? [span.waited] : [])).sort(([a], [b]) => a - b);
  const edges = [waited[0], ...passedOn.flat(), waited[1]];
  return edges.flatMap((from, i): Stretch[] => (i % 2 === 0 && edges[i + 1] > from ? [[from, edges[i + 1]]] : []));
}

/** One request on a time axis, with its critical path drawn through the bars. */
export function waterfall(trace: KeptTrace, { marked, hues, dark, choose }: WaterfallOptions): HTMLElement {
  const lines = linesOf(trace);
  const first = Math.min(...trace.spans.map(({ start = 0 }) => start));
  const extent = Math.max(1, ...trace.spans.map(({ start = 0, duration }) => start + duration - first));
  const placed = (className: string, [from, until]: Stretch): HTMLElement => {
    const element = html('i', { class: className });
    element.style.left = `${(100 * (from - first)) / extent}%`;
    element.style.width = `${(100 * (until - from)) / extent}%`;
    return element;
  };
  const rowOf = (line: Line, i: number): HTMLElement => {
    const { label: name, service, start, duration, critical, detail, error } = line.span;
    const bar = start !== undefined && placed('span', [start, start + duration]);
    if (bar) bar.style.background = colorOf({ hue: hues.get(service) ?? PLAIN_HUE, strength: 0.7 }, dark);
    const shape = detail && valueOfKey(detail) !== name && printable(valueOfKey(detail));
    const failure = error !== undefined && printable(error || 'failed');
    const timing = `${start === undefined ? 'no start' : `at ${formatDuration(start)}`}, ${formatDuration(critical)} critical`;
    const title = [nameOf(name), shape, printable(service), failure, timing].filter(Boolean).join('\n');
    const row = html(
      'button',
      { type: 'button', id: `span-${i}`, class: 'line', title, 'aria-current': isAt(line, marked) || undefined },
      html(
        'span',
        { class: 'what' },
        label(nameOf(name)),
        failure && html('b', { class: 'bad' }, failure),
        shape && html('small', {}, shape),
      ),
      html('span', { class: 'figure' }, formatDuration(duration)),
      html('span', { class: 'track' }, bar, ...criticalStretches(line).map((stretch) => placed('critical', stretch))),
    );
    row.style.setProperty('--level', String(line.below.length));
    row.addEventListener('click', () => choose(line.below));
    return row;
  };
  const ticks = [0, 0.5, 1].map((part) => html('span', {}, formatDuration(first + part * extent)));
  const element = html(
    'div',
    { class: 'waterfall', id: 'waterfall' },
    html(
      'div',
      { class: 'line axis' },
      html('span', {}, 'Line: the critical path'),
      html('span'),
      html('span', { class: 'ticks' }, ...ticks),
    ),
    ...lines.map(rowOf),
    trace.omitted > 0 && html('p', { class: 'quiet' }, `${plural(trace.omitted, 'more span')} of this trace not kept.`),
  );
  element.style.setProperty('--levels', String(Math.max(...lines.map(({ below }) => below.length + 1))));
  return element;
}
