import { formatCount, formatQuantity } from '#core';
import { formatRate, percentileOf, perRootCall, type Row, shareOf, type View } from '#core/views';
import { type Content, figures, html } from '../dom.ts';
import { formatFactor, type Item, nameOf, overflowOf, sizeOfAll } from '../model.ts';
import { histogram } from './histogram.ts';

/** Says by how much the children outgrow the item, if they do. */
export function overflowNote(item: Item<Row>, { component }: View): string | undefined {
  const factor = overflowOf(item);
  if (factor === undefined) return undefined;
  const sum = formatQuantity(sizeOfAll(item.children), component.unit);
  const cause = component.unit === 'ns' ? 'They overlap or outlive it' : 'They overlap, outlive it or cancel out';
  return `Its children add up to ${sum}, ${formatFactor(factor)} its total. ${cause}, and are drawn narrower to fit.`;
}

function traceLink(id: string, template: string | undefined): HTMLElement {
  const href = template?.replaceAll('{traceId}', encodeURIComponent(id.toWellFormed()));
  const text = html('code', {}, nameOf(id));
  return href && /^https?:/.test(href) ? html('a', { href, target: '_blank', rel: 'noopener noreferrer' }, text) : text;
}

export function profileDetail(item: Item<Row>, view: View, traceUrl: string | undefined): Content[] {
  const row = item.data;
  const { measure, calls, errors, rootCalls } = row;
  const { unit, kind } = view.component;
  const amount = (value: number | undefined): string => formatQuantity(value, unit);
  const percent = (fraction: number): HTMLElement | false =>
    Number.isFinite(fraction) && html('small', {}, ` ${formatQuantity(100 * fraction, '%')}`);
  const note = overflowNote(item, view);
  const lacksPercentiles = measure !== undefined && measure.total.count > 0 && measure.percentile(50) === undefined;
  return [
    figures([
      ['Calls', formatCount(calls)],
      ['Total', amount(row.total)],
      ['Self', html('span', {}, amount(row.self), percent(shareOf(view, row)))],
      rootCalls > 0 && ['Calls per root', formatRate(perRootCall(row, calls))],
      rootCalls > 0 && kind !== 'ratio' && ['Total per root', amount(perRootCall(row, row.total))],
      [
        'Errors',
        html('span', { class: errors > 0 ? 'bad' : '' }, formatCount(errors), errors > 0 && percent(errors / calls)),
      ],
      row.unfinished > 0 && ['Still open', formatCount(row.unfinished)],
    ]),
    measure && histogram(measure, unit),
    figures([
      ...[50, 90, 99].map((rank) => [`p${rank}`, amount(percentileOf(row, rank))] as const),
      ['Min', amount(measure?.total.min)],
      ['Mean', amount(measure?.total.count ? measure.total.mean : undefined)],
      ['Max', amount(measure?.total.max)],
    ]),
    lacksPercentiles && html('p', { class: 'quiet' }, 'The input has no distribution for this path.'),
    measure?.slowest !== undefined &&
      figures([[unit === 'ns' ? 'Slowest trace' : 'Largest trace', traceLink(measure.slowest, traceUrl)]]),
    row.services.length > 0 && figures([['Service', row.services.map(nameOf).join(', ')]]),
    note !== undefined && html('p', { class: 'note' }, note),
  ];
}
