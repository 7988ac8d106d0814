import { formatPath } from '#core';
import type { Change, History } from '#core/history';
import { metricRecord } from '../comparison/wording.ts';
import { cell } from '../csv/index.ts';
import { jsonWithLists } from '../json/index.ts';
import { changeText, dateOf, headlineOf } from './wording.ts';

export { historyHtml } from './html.ts';
export { historyMarkdown, historyText } from './text.ts';
export { headlineOf, warningsOf } from './wording.ts';

/** One object. Amounts are in raw units, changes are fractions, and what is unknown or infinite is null. */
export function historyJson(history: History): string {
  const { metric, threshold, points, warnings } = history;
  const place = (point: number): object => ({
    revision: points[point].revision ?? null,
    previousRevision: points[point - 1].revision ?? null,
    point,
    run: points[point].runs[0],
  });
  const changeRecord = (step: Change): object => {
    const { track, kind, point, before, after, change, interval = null, isGradual } = step;
    return {
      path: formatPath(track.path),
      kind,
      ...place(point),
      before,
      after,
      change,
      interval,
      gradual: isGradual,
      text: changeText(history, step),
    };
  };
  const head = {
    summary: headlineOf(history),
    metric: { ...metricRecord(metric), critical: !!metric.isCritical },
    threshold,
    warnings,
  };
  return jsonWithLists(head, {
    changes: history.changes.map(changeRecord),
    machineChanges: history.machineChanges.map(({ point, change }) => ({ ...place(point), change })),
    leftOut: history.leftOut,
    points: points.map((point) => {
      const { revision = null, node = null, cpu = null, runs } = point;
      return { revision, time: dateOf(point) ?? null, runs, node, cpu };
    }),
  });
}

/** A line for each path and each point that has the path's root. */
export function* historyCsv({ points, tracks, metric }: History): Generator<string> {
  yield 'path,point,revision,time,run,runs,self,total,calls,unit\n';
  const places = points.map((point, i) =>
    [i, point.revision, dateOf(point), point.runs[0], point.runs.length].map(cell).join(),
  );
  const unit = cell(metric.component.unit);
  for (const track of tracks) {
    const path = cell(formatPath(track.path));
    const [self, total, calls] = (['self', 'total', 'calls'] as const).map(track.valuesOf);
    for (const [i, place] of places.entries()) {
      if (!Number.isNaN(calls[i]))
        yield `${path},${place},${cell(self[i])},${cell(total[i])},${cell(calls[i])},${unit}\n`;
    }
  }
}
