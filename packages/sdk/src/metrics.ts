import { emptyResource, type Resource } from '@opentelemetry/resources';
import { formatPath } from '#core';
import { Graph } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs, Slicer } from '#host/runtime';
import { liveProcessors } from './live-processors.ts';
import { EarlyReports } from './metrics/early-reports.ts';
import { BOUNDS_S, PathSeries, Totals } from './metrics/path-series.ts';
import type { TimemorySpanProcessor } from './span-processor.ts';

export interface TimemoryMetricProducerOptions {
  /** Paths that get a series of their own, first come first served. The rest add up in `(other)`. Default: 1,000. */
  maxSeries?: number;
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
const CUMULATIVE = 1;
/** What has finished under a span that has been open this long is counted under the present names. */
const OVERDUE_MS = 60_000;

function now(): Time {
  const ms = CLOCK_ORIGIN_MS + clockMs();
  return [Math.floor(ms / 1000), Math.floor((ms % 1000) * 1e6)];
}

/**
 * Gives a processor's call paths as cumulative metrics. Put it in the `metricProducers` of one metric reader, in the
 * main thread. No value ever falls, whatever happens to the profile.
 */
export class TimemoryMetricProducer {
  readonly #processor: TimemorySpanProcessor;
  readonly #series: PathSeries;
  readonly #slicer = new Slicer((error) => this.#processor.recorder.fail(error));
  readonly #earlyReports = new EarlyReports();
  readonly #reported = new Set<string>();
  readonly #startTime = now();

  constructor(processor: TimemorySpanProcessor, { maxSeries = 1000 }: TimemoryMetricProducerOptions = {}) {
    if (!processor?.recorder)
      throw new TypeError('otel-timemory: TimemoryMetricProducer needs a TimemorySpanProcessor');
    if (!Number.isInteger(maxSeries) || maxSeries < 1) {
      throw new TypeError('otel-timemory: option maxSeries: expected a whole number of at least 1');
    }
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
    const totals = this.#totals();
    const endTime = now();
    const metric = <Value>(
      name: string,
      unit: string,
      description: string,
      read: (totals: Totals) => Value,
    ): Metric<Value> => ({
      descriptor: { name: `timemory.path.${name}`, description, unit, valueType: unit === 's' ? DOUBLE : INT },
      aggregationTemporality: CUMULATIVE,
      dataPointType: name === 'duration' ? HISTOGRAM : SUM,
      isMonotonic: true,
      dataPoints: totals.map(([path, of]) => ({
        startTime: this.#startTime,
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

  /** A new series starts at 0, or `rate()` would miss its first calls. After shutdown there may be no next time. */
  #totals(): [string, Totals][] {
    const stopped = !liveProcessors.has(this.#processor);
    const { recorder } = this.#processor;
    const nowMs = clockMs();
    const mode = { previewAtMs: nowMs, finalBeforeMs: stopped ? Number.POSITIVE_INFINITY : nowMs - OVERDUE_MS };
    const unsettled = new Graph(Number.POSITIVE_INFINITY, { details: false, by: recorder.graph.settings.by });
    recorder.refresh();
    recorder.preview(unsettled, mode);
    this.#slicer.drain();
    this.#earlyReports.update(recorder, this.#series, mode);
    return Array.from(this.#series.totalsWith([recorder.graph.tree, unsettled.tree]), ([path, totals]) => {
      const isNew = !this.#reported.has(path);
      this.#reported.add(path);
      return [path, isNew && !stopped ? new Totals() : totals];
    });
  }
}
