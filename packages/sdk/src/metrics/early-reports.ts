import { type CallTree, formatPath } from '#core';
import { FLAT, Graph, HIDDEN } from '#core/engine';
import { isAwaited, type LiveSpan } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { type Preview, settle } from '../recorder/settle.ts';
import { type PathSeries, pathsOf } from './path-series.ts';

/** What a scrape has seen of one trace, below spans that had been open for long and may yet be renamed. */
interface Report {
  /** Those spans with their paths of that time, innermost first. */
  readonly spans: readonly [span: LiveSpan, prefix: string][];
  readonly tree: CallTree;
}

function prefixOf(span: LiveSpan): string {
  const labels: string[] = [];
  for (let above: LiveSpan | undefined = span; above; above = above.parent) {
    if (!(above.flags & (HIDDEN | FLAT))) labels.push(above.label);
  }
  return labels.length > 0 ? `${formatPath(labels.reverse())} > ` : '';
}

/** Keeps a call from being reported twice, under the label that its ancestor had at a scrape and under the final one. */
export class EarlyReports {
  private reports: Report[] = [];

  /** Call it at each scrape, before the totals are read. */
  update(recorder: Recorder, series: PathSeries, mode: Preview): void {
    for (const { spans, tree } of this.reports) {
      if (spans.every(([span, prefix]) => prefixOf(span) === prefix)) continue;
      for (const [path, node] of pathsOf(tree)) {
        const above = spans.find(([, prefix]) => path.startsWith(prefix));
        if (above) series.keep(path, prefixOf(above[0]) + path.slice(above[1].length), node);
      }
    }
    this.reports = recorder.ledger.traces.toArray().flatMap(({ spans }) => {
      const overdue = spans.filter((span) => isAwaited(span) && span.clockMs <= mode.finalBeforeMs);
      if (overdue.length === 0) return [];
      const graph = new Graph(Number.POSITIVE_INFINITY, { details: false, by: recorder.graph.settings.by });
      settle(spans, graph, mode);
      return { spans: overdue.reverse().map((span): [LiveSpan, string] => [span, prefixOf(span)]), tree: graph.tree };
    });
  }
}
