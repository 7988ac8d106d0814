import { formatCount, formatDuration, plural, printable } from '#core';
import type { Live, Period } from '../../src/page-data.ts';
import { button, type Content, html, styled } from '../dom.ts';
import { type Range, rangeChart } from '../range-chart.ts';
import { clockFor } from './clock.ts';

const meanOf = ({ requests, totalNs }: Period): number => (requests > 0 ? totalNs / requests : 0);

/** The periods that a page's figures are of, if a time is chosen: those of its run whose middles lie in that time. */
function rangeOf({ periods, time, run: shown }: Live): Range | undefined {
  const [from, until] = time.split('-').map(Number);
  const isChosen = ({ startMs, endMs, run }: Period): boolean =>
    (startMs + endMs) / 2 >= from && (startMs + endMs) / 2 <= until && (!shown || run === shown.id);
  return periods.some(isChosen) ? [periods.findIndex(isChosen), periods.findLastIndex(isChosen)] : undefined;
}

/** A choice that passes a restart is of the later run. */
function timeOfRange(periods: readonly Period[], [from, to]: Range): string {
  const within = periods.slice(from, to + 1);
  const run = within.findLast((period) => period.run)?.run;
  const own = within.filter((period) => period.run === run);
  return [own[0].startMs, own[own.length - 1].endMs, run].filter((part) => part !== undefined).join('-');
}

/** A button over the bars of each run, which chooses all of it. */
function runMarks(live: Live, timeOf: (ms: number) => string, choose: (time: string) => void): Content {
  const { periods } = live;
  const ids = [...new Set(periods.flatMap(({ run }) => run ?? []))];
  const marks = ids.map((id, i) => {
    const [first, last] = [periods.findIndex(({ run }) => run === id), periods.findLastIndex(({ run }) => run === id)];
    const { startMs, revision } = periods[first];
    const text = [revision && printable(revision), `${i > 0 ? 'restart' : 'run'} at ${timeOf(startMs)}`]
      .filter(Boolean)
      .join(', ');
    // The last run grows, so choosing it is to choose no time.
    const time = i === ids.length - 1 && id === live.run?.id ? '' : timeOfRange(periods, [first, last]);
    const attributes = { id: `run-${id}`, title: text, 'aria-pressed': id === live.run?.id };
    const mark = button(attributes, () => choose(time), text);
    return styled(mark, { 'grid-column': `${first + 1} / ${last + 2}` });
  });
  const element = html('div', { class: 'runs', role: 'group', 'aria-label': 'Runs' }, ...marks);
  return ids.length > 1 && styled(element, { '--periods': periods.length });
}

/** A folder's windows, to choose among. `wanted` is the time in the URL, whose figures may not have come yet. */
export function timeAxis(live: Live, wanted: string, choose: (time: string) => void): Content[] {
  const { periods } = live;
  const clear = { id: 'all-time', class: 'link', 'data-heir': 'time' };
  const all = wanted !== '' && button(clear, () => choose(''), 'Clear the choice');
  if (periods.length === 0) return [all];
  const [first, last] = [periods[0], periods[periods.length - 1]];
  const timeOf = clockFor(first.startMs, last.endMs);
  const chosen = rangeOf(live);
  const most = periods.reduce((largest, period) => Math.max(largest, meanOf(period)), 1);
  const chart = rangeChart({
    id: 'time',
    title: 'Time windows',
    bars: periods.map((period) => {
      const { startMs, endMs, requests, errors, stuck, run } = period;
      const counts = [
        plural(requests, 'request'),
        requests > 0 && `mean ${formatDuration(meanOf(period))}`,
        errors > 0 && `${formatCount(errors)} failed`,
        stuck > 0 && `${formatCount(stuck)} stuck`,
      ];
      return {
        // Requests that never end are in no mean, which would then look like a recovery.
        height: stuck > 0 ? 1 : meanOf(period) / most,
        tone: stuck > 0 ? 'stuck' : live.run && run !== live.run.id ? 'other' : undefined,
        title: `${timeOf(startMs)} to ${timeOf(endMs)}: ${counts.filter(Boolean).join(', ')}`,
      };
    }),
    ticks: [timeOf(first.startMs), `${timeOf(last.endMs)} UTC`],
    chosen,
    choose: (range) => choose(timeOfRange(periods, range)),
  });
  const shown = chosen && `Showing ${timeOf(periods[chosen[0]].startMs)} to ${timeOf(periods[chosen[1]].endMs)}.`;
  const advice =
    wanted !== live.time ? 'The figures of that choice have not come yet.' : (shown ?? 'Drag to choose a time.');
  const legend = periods.some(({ stuck }) => stuck > 0) ? ' Red: requests were stuck.' : '';
  return [
    html('p', { class: 'quiet' }, `Mean latency per window, up to ${formatDuration(most)}.${legend} ${advice} `, all),
    runMarks(live, timeOf, choose),
    chart,
  ];
}
