// The kinds of row that a waterfall has. Each is a name, a figure, and a track with bars on it.
import { formatDuration, type KeptTrace, printable } from '#core';
import { framesOf, placeOf, valueOfKey } from '#core/details';
import type { TypicalRequest } from '#core/findings';
import {
  criticalStretchesOf,
  nameOfFold,
  ownTimeOf,
  type Stretch,
  stretchOf,
  type TraceLine,
  waitsTextOf,
} from '#core/views';
import { type Content, html, label, styled } from '../dom.ts';
import { colorOf, nameOf } from '../model.ts';
import { hueOf } from '../service-hues.ts';

export interface RowContent {
  readonly name: readonly Content[];
  readonly figure: string;
  readonly bars: readonly Content[];
  readonly title?: string;
}

const bar = (className: string, [from, until]: Stretch, text?: string): HTMLElement =>
  styled(html('i', { class: className }, text), { '--at': from, '--until': until });

export function spanRow(line: TraceLine, marked: readonly Stretch[], dark: boolean): RowContent {
  const { label: name, service, start, duration, critical, detail, source, error } = line.span;
  const whole = start !== undefined && bar('span', stretchOf(line.span));
  if (whole) whole.style.background = colorOf({ hue: hueOf(service), strength: 0.7 }, dark);
  const shape = detail && valueOfKey(detail) !== name && printable(valueOfKey(detail));
  const failure = error !== undefined && printable(error || 'failed');
  const waits = waitsTextOf(line.span);
  const timing = `${start === undefined ? 'no start' : `at ${formatDuration(start)}`}, ${formatDuration(critical)} critical`;
  const place = printable(
    framesOf(source ?? '')
      .map(placeOf)
      .join(', from '),
  );
  return {
    name: [
      label(nameOf(name)),
      failure && html('b', { class: 'bad' }, failure),
      waits && html('small', { class: 'warn' }, waits),
      shape && html('small', {}, shape),
    ],
    figure: formatDuration(duration),
    bars: [
      whole,
      ...marked.map((stretch) => bar('marked', stretch)),
      ...criticalStretchesOf(line).map((stretch) => bar('critical', stretch)),
    ],
    title: [nameOf(name), shape, place, printable(service), failure, waits, timing].filter(Boolean).join('\n'),
  };
}

export function foldRow(lines: readonly TraceLine[]): RowContent {
  const name = printable(nameOfFold(lines));
  const stretches = lines.flatMap(({ span }) => (span.start === undefined ? [] : [stretchOf(span)]));
  return {
    name: [html('small', {}, `▸ ${name}`)],
    figure: formatDuration(ownTimeOf(lines)),
    bars: stretches.map((stretch) => bar('span faint', stretch)),
    title: `${name}\nThey take next to no time of their own, which is the figure. Choose the row to see them.`,
  };
}

/** The request that held this one up, and its longest calls. */
export function holderRows({ spans, held }: NonNullable<KeptTrace['holder']>): RowContent[] {
  return spans.map(({ label: name, depth, start, duration }) => ({
    name: [depth === 0 && html('b', {}, 'Held by'), label(nameOf(name))],
    figure: formatDuration(duration),
    bars: [
      bar('span', [start, start + duration]),
      depth === 0 && bar('held', held, `holds for ${formatDuration(held[1] - held[0])}`),
    ],
    title: `${nameOf(name)}\nAnother request, on the clock of this one`,
  }));
}

export function predictionRow(
  [start, predicted, end]: NonNullable<TypicalRequest['prediction']>,
  name: string,
): RowContent {
  return {
    name: [html('b', {}, name)],
    figure: formatDuration(predicted - start),
    bars: [bar('span', [start, predicted]), bar('saved', [predicted, end], `saves ${formatDuration(end - predicted)}`)],
  };
}
