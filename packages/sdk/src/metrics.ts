import { emptyResource, type Resource } from '@opentelemetry/resources';
import { formatPath } from '#core';
import { Graph } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs, Slicer } from '#host/runtime';
import { liveProcessors } from './live-processors.ts';
import { EarlyReports } from './metrics/early-reports.ts';
import { BOUNDS_S, PathSeries, Totals } from './metrics/path-series.ts';
import { previewAt } from './recorder/settle.ts';
import type { TimemorySpanProcessor } from './span-processor.ts';

export interface TimemoryMetricProducerOptions {
  /** Paths that get a series of their own, first come first served. The rest add up in `(other)`. Default: 1,000. */
  maxSeries?: number;
  /**
   * For a reader that pushes: the temporality that its exporter wants. A path's calls are then in its first export.
   * Unset is for a reader that is scraped, which first gets a 0.
   */
  push?: 'cumulative' | 'delta';
}

type Time = [seconds: number, nanoseconds: number];

/** The metrics SDK's `MetricData`, by shape, so that this package needs no copy of that SDK. */
interface Metric<Value> {
  descriptor: { name: string; description: string; unit: string; valueType: number };
  aggregationTemporality: number;
  dataPointType: number;
  isMonotonic: boolean;
  dataPoints: { startTime: Time; endTime: Time; attributes: Record<string, string>; value: Value }[];
}

interface Histogram {
  buckets: { boundaries: number[]; counts: number[] };
  count: number;
  sum: number;
}

interface Collection {
  resourceMetrics: {
    resource: Resource;
    scopeMetrics: { scope: { name: string }; metrics: (Metric<number> | Metric<Histogram>)[] }[];
  };
  errors: unknown[];
}

const [INT, DOUBLE] = [0, 1];
const [HISTOGRAM, SUM] = [0, 3];
const [DELTA, CUMULATIVE] = [0, 1];
/** What has finished under a span that has been open this long is counted under the present names. */
const OVERDUE_MS = 60_000;

function now(): Time {
  const ms = CLOCK_ORIGIN_MS + clockMs();
  return [Math.floor(ms / 1000), Math.floor((ms % 1000) * 1e6)];
}

/**
 * Gives a processor's call paths as metrics. Put it in the `metricProducers` of one metric reader, in the
 * main thread. No total ever falls, whatever happens to the profile.
 */
export class TimemoryMetricProducer {
  readonly #processor: TimemorySpanProcessor;
  readonly #series: PathSeries;
  readonly #slicer = new Slicer((error) => this.#processor.recorder.fail(error));
  readonly #earlyReports = new EarlyReports();
  readonly #push: TimemoryMetricProducerOptions['push'];
  /** The totals at the last collection. */
  #reported = new Map<string, Totals>();
  #startTime = now();

  constructor(processor: TimemorySpanProcessor, { maxSeries = 1000, push }: TimemoryMetricProducerOptions = {}) {
    if (!processor?.recorder)
      throw new TypeError('otel-timemory: TimemoryMetricProducer needs a TimemorySpanProcessor');
    if (!Number.isInteger(maxSeries) || maxSeries < 1) {
      throw new TypeError('otel-timemory: option maxSeries: expected a whole number of at least 1');
    }
    if (push !== undefined && push !== 'cumulative' && push !== 'delta') {
      throw new TypeError("otel-timemory: option push: expected 'cumulative' or 'delta'");
    }
    this.#push = push;
    this.#processor = processor;
    this.#series = new PathSeries(maxSeries);
    processor.recorder.takeListeners.add((tree) => {
      // The last graph may change once there is a newer one.
      this.#slicer.drain();
      this.#slicer.add(this.#series.retireInSteps(tree));
      this.#watchFolds();
    });
    this.#watchFolds();
  }

  /** A path that the cap folds into `(other)` must not take its calls out of its series. */
  #watchFolds(): void {
    const { tree } = this.#processor.recorder.graph;
    const { onFold } = tree;
    tree.onFold = (node, into) => {
      onFold?.(node, into);
      if (node.wall) this.#series.keep(formatPath(node.path), formatPath(into.path), node);
    };
  }

  async collect(): Promise<Collection> {
    const totals = this.#toReport(this.#totals());
    const [startTime, endTime] = [this.#startTime, now()];
    if (this.#push === 'delta') this.#startTime = endTime;
    const metric = <Value>(
      name: string,
      unit: string,
      description: string,
      read: (totals: Totals) => Value,
    ): Metric<Value> => ({
      descriptor: { name: `timemory.path.${name}`, description, unit, valueType: unit === 's' ? DOUBLE : INT },
      aggregationTemporality: this.#push === 'delta' ? DELTA : CUMULATIVE,
      dataPointType: name === 'duration' ? HISTOGRAM : SUM,
      isMonotonic: true,
      dataPoints: totals.map(([path, of]) => ({
        startTime,
        endTime,
        attributes: { 'timemory.path': path },
        value: read(of),
      })),
    });
    const metrics = [
      metric('calls', '{call}', 'Finished spans on the call path.', ({ calls }) => calls),
      metric('errors', '{call}', 'Those that ended with error status.', ({ errors }) => errors),
      metric('total_time', 's', 'Their time, descendants included.', ({ totalNs }) => totalNs / 1e9),
      metric('self_time', 's', 'Their time outside any descendant.', ({ selfNs }) => selfNs / 1e9),
      metric('duration', 's', 'Their durations.', ({ buckets, calls, totalNs }) => ({
        buckets: { boundaries: [...BOUNDS_S], counts: buckets },
        count: calls,
        sum: totalNs / 1e9,
      })),
    ];
    const scopeMetrics = totals.length > 0 ? [{ scope: { name: 'otel-timemory' }, metrics }] : [];
    return { resourceMetrics: { resource: emptyResource(), scopeMetrics }, errors: [] };
  }

  #toReport(totals: Map<string, Totals>): [string, Totals][] {
    const reported = this.#reported;
    this.#reported = new Map(totals);
    return [...totals].flatMap(([path, total]): [string, Totals][] => {
      const before = reported.get(path);
      if (this.#push === 'delta') {
        const change = total.since(before ?? new Totals());
        return change.calls > 0 || change.selfNs > 0 ? [[path, change]] : [];
      }
      // A scraped series starts at 0, or `rate()` would miss its first calls. After shutdown there may be no next time.
      const startsAtZero = !before && !this.#push && liveProcessors.has(this.#processor);
      return [[path, startsAtZero ? new Totals() : total]];
    });
  }

  #totals(): Map<string, Totals> {
    const stopped = !liveProcessors.has(this.#processor);
    const { recorder } = this.#processor;
    const nowMs = clockMs();
    const mode = previewAt(nowMs, stopped ? undefined : nowMs - OVERDUE_MS);
    const unsettled = new Graph(Number.POSITIVE_INFINITY, { details: false, by: recorder.graph.settings.by });
    recorder.refresh();
    recorder.preview(unsettled, mode);
    this.#slicer.drain();
    this.#earlyReports.update(recorder, this.#series, mode);
    return this.#series.totalsWith([recorder.graph.tree, unsettled.tree]);
  }
}
