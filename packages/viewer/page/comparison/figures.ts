import { formatChange as formatFraction, formatQuantity, printable } from '#core';
import { formatRate } from '#core/views';
import type { Difference, Standing } from '../../src/page-data.ts';
import { type Content, figures, html } from '../dom.ts';

export const deltaOf = ({ base, head }: Difference): number => (head ?? 0) - (base ?? 0);

export const toneOf = (standing: Standing | undefined): string | undefined =>
  standing === 'regression' ? 'bad' : standing === 'improvement' ? 'good' : undefined;

export function formatAmount({ name, unit }: Difference, value: number | undefined): string {
  return name === 'calls' ? formatRate(value ?? Number.NaN) : formatQuantity(value, unit);
}

function formatDelta(figure: Difference): string {
  return ['−', '', '+'][Math.sign(deltaOf(figure)) + 1] + formatAmount(figure, Math.abs(deltaOf(figure)));
}

/** In percent or, where there is no base to take a percentage of, as an amount. */
export function formatChange(figure: Difference): string {
  return figure.change === undefined ? formatDelta(figure) : formatFraction(figure.change, 'column');
}

/** `1 → 8`, or one amount where the two read alike. */
export function formatSides(figure: Difference): string {
  const [base, head] = [figure.base, figure.head].map((value) => formatAmount(figure, value ?? 0));
  return base === head ? head : `${base} → ${head}`;
}

export function describeFigure(figure: Difference): Content[] {
  const { title, base, head, change, interval, standing, verdict } = figure;
  const toned = (text: string): HTMLElement => html('span', { class: toneOf(standing) }, text);
  return [
    html('h3', {}, printable(title)),
    figures([
      ['Base', formatAmount(figure, base)],
      ['Head', formatAmount(figure, head)],
      ['Difference', formatDelta(figure)],
      change !== undefined && ['Change', toned(formatFraction(change, 'column'))],
      interval !== undefined && ['Interval', interval.map((end) => formatFraction(end, 'column')).join(' to ')],
      ['Verdict', toned(verdict)],
    ]),
  ];
}
