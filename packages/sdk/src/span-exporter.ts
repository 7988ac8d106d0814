import { type LabelledSpan, type Profile, textOf } from '#core';
import type * as Assembly from '#core/assembler';
import { CONSUMER, SERVER } from '#core/engine';
import type { LapValue } from '#core/rows';
import { warn } from '#host/messages';
import type { Arrivals } from '#io/arrivals';
import { Publisher } from '#output';
import { resolveSettings, type Settings, type TimemoryOptions } from '#settings';
import { type Meter, ownMeter } from './components/meters.ts';
import { errorReporter, type SpanInternals, type SpanLike } from './otel.ts';
import { exceptionTypeOf } from './recorder/failure.ts';

/** The spans that may wait for the rest of their traces. */
const MAX_PENDING_SPANS = 100_000;
/** The values of the SDK's `ExportResultCode`. */
const SUCCESS = 0;
const FAILED = 1;

/**
 * Builds the profile from finished spans, for a set-up that takes only an exporter. It writes and prints as
 * `TimemorySpanProcessor` does. Prefer the processor: an exporter has only the SDK's whole-millisecond start times.
 */
export class TimemorySpanExporter {
  // Loaded here, so that programs which use only the processor do not pay for it.
  readonly #assembly: typeof Assembly = require('#core/assembler');
  readonly #record = new this.#assembly.SpanRecord();
  readonly #arrivals: Arrivals;
  readonly #batch = new this.#assembly.SpanTable();
  readonly #meters: readonly Meter[];
  readonly #publisher: Publisher;
  readonly #enabled: boolean;
  #isShutDown = false;
  readonly #fail = errorReporter('cannot export a span', () => this.#arrivals.count('failed'));

  /** Throws a TypeError for a bad option. A bad `TIMEMORY_*` variable only warns. */
  constructor(options?: TimemoryOptions) {
    const { Arrivals, componentWarning }: typeof import('#io/arrivals') = require('#io/arrivals');
    const settings = resolveSettings(options);
    this.#enabled = settings.enabled;
    this.#arrivals = new Arrivals({ ...settings, label: this.#guarded(settings.label) }, MAX_PENDING_SPANS);
    const { intake } = this.#arrivals;
    this.#meters = settings.components.flatMap((choice) =>
      'read' in choice && choice.kind !== 'change'
        ? ownMeter(choice, settings.addSecondary, (info) => intake.declare(info))
        : [],
    );
    const warning = componentWarning(settings.components);
    if (warning && settings.enabled) warn(warning);
    this.#publisher = new Publisher(settings, this.#arrivals, { isLocal: true });
  }

  /** Calls back before it returns. It fails only after `shutdown`; a span that cannot be read is counted. */
  export(spans: readonly SpanLike[], resultCallback: (result: { code: 0 | 1; error?: Error }) => void): void {
    if (this.#isShutDown) {
      resultCallback({ code: FAILED, error: new Error('TimemorySpanExporter has been shut down') });
      return;
    }
    try {
      if (this.#enabled) this.#add(spans);
    } catch (error) {
      this.#fail(error);
    }
    resultCallback({ code: SUCCESS });
  }

  /** Every span exported so far. One whose parent has not come yet is in it as an orphan. */
  snapshot(): Profile {
    return this.#publisher.snapshot();
  }

  /** Writes the files and prints nothing. Rejects if it cannot write. */
  async forceFlush(): Promise<void> {
    this.#publisher.flush();
  }

  /** Writes the files and prints the summary, once. Reports a failure without rejecting. */
  async shutdown(): Promise<void> {
    this.#isShutDown = true;
    this.#publisher.finish();
  }

  #add(spans: readonly SpanLike[]): void {
    this.#publisher.resource ??= spans[0]?.resource;
    this.#batch.clear();
    for (const span of spans) {
      try {
        const laps: LapValue[] = [];
        for (const meter of this.#meters) meter.finish(span, laps);
        this.#fillRecord(span);
        this.#arrivals.intake.append(this.#batch, this.#record, span, laps);
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#arrivals.add(this.#batch);
  }

  #fillRecord(span: SpanInternals): void {
    const { Flag, TRACE_ID, SPAN_ID, PARENT_ID } = this.#assembly;
    const record = this.#record;
    const { traceId, spanId } = span.spanContext();
    const parent: { spanId: string; isRemote?: boolean } | undefined = span.parentSpanContext;
    record.clear();
    record.setId(TRACE_ID, traceId);
    record.setId(SPAN_ID, spanId);
    record.setId(PARENT_ID, parent?.spanId ?? span.parentSpanId ?? '');
    for (const { context } of span.links ?? []) record.addLink(context.traceId, context.spanId);
    record.name = typeof span.name === 'object' ? '' : textOf(span.name);
    record.kind = span.kind > 0 && span.kind <= CONSUMER ? span.kind | 0 : 0;
    const exceptionType = exceptionTypeOf(span);
    if (exceptionType !== undefined) record.flags |= Flag.error;
    record.exceptionType = exceptionType ?? '';
    // SDK 1 does not say where a parent is, but that of a server or a consumer is nearly always elsewhere.
    if (parent ? parent.isRemote : span.kind === SERVER || span.kind === CONSUMER) {
      record.flags |= Flag.remoteParent;
    }

    const { startTime, duration } = span;
    const wholeMs = Math.floor(startTime[1] / 1e6);
    const startMs = startTime[0] * 1000 + wholeMs;
    const durationNs = duration[0] * 1e9 + duration[1];
    if (Number.isFinite(startMs) && Math.abs(durationNs) < 2 ** 64) {
      record.startMs = startMs;
      record.startNs = (startTime[1] - wholeMs * 1e6) | 0;
      record.setDuration(durationNs);
    } else {
      this.#arrivals.count('invalidTimes');
    }
  }

  /** Where the user's function throws, the span keeps its name. */
  #guarded(label: Settings['label']): Settings['label'] {
    if (typeof label !== 'function') return label;
    return (span: LabelledSpan) => {
      try {
        return textOf(label(span) ?? span.name);
      } catch (error) {
        this.#fail(error);
        return this.#record.name;
      }
    };
  }
}
