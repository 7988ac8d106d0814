import { type Bands, bandStartNs, formatDuration, plural } from '#core';
import { type RequestGroup, type RequestGroups, requestGroupsOf } from '#core/views';
import type { Go } from '../model.ts';
import { type Range, rangeChart } from '../range-chart.ts';

const startOf = (band: number): string => formatDuration(bandStartNs(band));

/** `8 requests of 380 ms to 537 ms`. */
export function groupText({ from, to, calls }: RequestGroup): string {
  return `${plural(calls, 'request')} of ${startOf(from)} to ${startOf(to + 1)}`;
}

/** The bands that the URL names as `FIRST-LAST` or `FIRST-`, if the root has requests there. */
export function bandsIn(range: string, bands: Bands | undefined): Range | undefined {
  const [, from, to] = /^(\d+)-(\d*)$/.exec(range) ?? [];
  if (from === undefined || !bands) return undefined;
  const chosen = [Math.max(Number(from), bands.first), Math.min(Number(to || Infinity), bands.end - 1)] as const;
  return bands.sum(...chosen).calls > 0 ? chosen : undefined;
}

/** A root's requests by their latency. Choosing some compares them with the typical ones. `shown`: those compared now. */
export function latencyChart(root: string, bands: Bands, shown: RequestGroups | undefined, go: Go): HTMLElement {
  const { typical } = shown ?? requestGroupsOf(bands) ?? {};
  const first = Math.max(0, bands.first - 1);
  const groups = Array.from({ length: bands.end + 1 - first }, (_, i) => {
    const band = first + i;
    return { from: band, to: band, calls: bands.sum(band, band).calls };
  });
  const most = Math.max(...groups.map(({ calls }) => calls));
  return rangeChart({
    // The chart of a root's details hands the focus on to that of the tail view.
    id: 'latency',
    title: 'Requests by latency',
    bars: groups.map((group) => ({
      // The square root, since the slow requests are few.
      height: Math.sqrt(group.calls / most),
      title: groupText(group),
      tone: typical && group.from >= typical.from && group.to <= typical.to ? 'typical' : undefined,
    })),
    ticks: [0, 0.5, 1].map((part) => startOf(first + part * groups.length)),
    chosen: shown && [shown.slow.from - first, shown.slow.to - first],
    choose([from, to]) {
      if (bands.sum(first + from, first + to).calls === 0) return;
      go({ view: 'tail', root, range: `${first + from}-${first + to}`, trace: '', point: '', path: '', zoom: '' });
    },
  });
}
