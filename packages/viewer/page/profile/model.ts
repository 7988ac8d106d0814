import { maxBy, plural } from '#core';
import { heaviestOf, type Row } from '#core/views';
import { html } from '../dom.ts';
import { GREY, type Model, nameOf, type Tint } from '../model.ts';
import { FUNCTION_HUE, PLAIN_HUE } from '../service-hues.ts';
import { ERRORS, SERVICE } from './columns.ts';
import { overflowNote, profileDetail } from './detail.ts';
import { isOwn, itemsOf, type Outline } from './items.ts';
import { panelsOf, type Surroundings } from './panels.ts';
import type { Reading } from './readings.ts';

const OPEN_SHARE = 0.02;
const KEY_STRENGTH = 0.7;

export function profileModel(
  outline: Outline,
  reading: Reading,
  revealed: readonly Row[],
  around: Surroundings,
): Model<Row> {
  const { view } = outline;
  const { roots, items } = itemsOf(outline, reading.size, revealed);
  const spans = items.filter(({ data }) => !data.frame);
  const hottest = maxBy(items, ({ data }) => data.heat)?.data.heat || 1;
  const whole = outline.roots.reduce((sum, { weight }) => sum + weight, 0);
  const present = new Set(spans.flatMap(({ data }) => data.services));
  const services = [...around.hues].filter(([name]) => present.has(name));
  const keys = [
    ...(spans.length < items.length ? [["the application's functions", FUNCTION_HUE] as const] : []),
    ...(services.length > 1 ? services : []),
  ];
  const byService = (row: Row): Tint =>
    row.frame && !isOwn(row)
      ? GREY
      : {
          hue: row.frame ? FUNCTION_HUE : (services.find(([name]) => row.services.includes(name))?.[1] ?? PLAIN_HUE),
          strength: Math.sqrt(row.heat / hottest),
        };
  const { opensOn = (row) => row.heat } = reading;
  return {
    roots,
    items,
    first: maxBy(view.kind === 'functions' ? items : spans, ({ data }) => opensOn(data)),
    isInverted: view.kind === 'bottom-up',
    columns: [
      ...reading.columns.map((column) =>
        column.key === reading.heat ? { ...column, bar: (row: Row) => row.heat / hottest } : column,
      ),
      ...(spans.some(({ data }) => data.errors > 0) ? [ERRORS] : []),
      ...(services.length > 1 ? [SERVICE] : []),
    ],
    sort: reading.sort,
    caption: reading.caption,
    legend: reading.colours?.legend ?? keys.map(([name, hue]) => [nameOf(name), { hue, strength: KEY_STRENGTH }]),
    startsOpen: ({ data, parent }) =>
      view.kind === 'tail' && !parent
        ? true
        : view.kind !== 'bottom-up' && (heaviestOf(data.children)?.weight ?? 0) > OPEN_SHARE * whole,
    tint: ({ data }) => (reading.colours?.tint ?? byService)(data),
    brief: ({ data }) => reading.brief(data),
    summary(item) {
      const errors = item.data.errors > 0 ? `, ${plural(item.data.errors, 'error')}` : '';
      return `${reading.summary(item.data)}${errors}. ${overflowNote(item, view) ?? ''}`;
    },
    detail: (item, go) => [
      ...(view.kind === 'tail'
        ? [html('p', {}, `${reading.summary(item.data)}.`), html('h3', {}, 'In all requests')]
        : []),
      ...profileDetail(item, view, around, go),
    ],
    panels: (selected, state, go) => panelsOf(outline, around, selected?.data, state, go),
  };
}
