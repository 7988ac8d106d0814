import { formatCount, formatDuration, plural } from '#core';
import type { Period } from '../../src/page-data.ts';
import { button, type Content, html } from '../dom.ts';
import { type Range, rangeChart } from '../range-chart.ts';

const DAY_MS = 86_400_000;

const meanOf = ({ requests, totalNs }: Period): number => (requests > 0 ? totalNs / requests : 0);

/** The periods whose middles lie in the URL's `START-END`. */
function rangeOf(periods: readonly Period[], time: string): Range | undefined {
  const [from, until] = time.split('-').map(Number);
  const isChosen = ({ startMs, endMs }: Period): boolean =>
    (startMs + endMs) / 2 >= from && (startMs + endMs) / 2 <= until;
  return periods.some(isChosen) ? [periods.findIndex(isChosen), periods.findLastIndex(isChosen)] : undefined;
}

/** A folder's windows, to choose among. `time` is as in the URL, and empty for all of them. */
export function timeAxis(periods: readonly Period[], time: string, choose: (time: string) => void): Content[] {
  const all = time !== '' && button({ id: 'all-time', class: 'link' }, () => choose(''), 'Clear the choice');
  if (periods.length === 0) return [all];
  const [first, last] = [periods[0], periods[periods.length - 1]];
  const hasDates = last.endMs - first.startMs > DAY_MS / 2;
  const timeOf = (ms: number): string =>
    new Date(ms)
      .toISOString()
      .slice(hasDates ? 0 : 11, 19)
      .replace('T', ' ');
  const chosen = rangeOf(periods, time);
  const most = periods.reduce((largest, period) => Math.max(largest, meanOf(period)), 1);
  const chart = rangeChart({
    id: 'time',
    title: 'Time windows',
    bars: periods.map((period) => {
      const { startMs, endMs, requests, errors } = period;
      const failed = errors > 0 ? `, ${formatCount(errors)} failed` : '';
      const title = `${timeOf(startMs)} to ${timeOf(endMs)}: ${plural(requests, 'request')}, mean ${formatDuration(meanOf(period))}${failed}`;
      return { height: meanOf(period) / most, title };
    }),
    ticks: [timeOf(first.startMs), `${timeOf(last.endMs)} UTC`],
    chosen,
    choose: ([from, to]) => choose(`${periods[from].startMs}-${periods[to].endMs}`),
  });
  const advice = chosen
    ? `Showing ${timeOf(periods[chosen[0]].startMs)} to ${timeOf(periods[chosen[1]].endMs)}.`
    : 'Drag to choose a time.';
  return [
    html('p', { class: 'quiet' }, `Mean latency per window, up to ${formatDuration(most)}. ${advice} `, all),
    chart,
  ];
}
