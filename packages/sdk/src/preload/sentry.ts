// Sentry's tracer provider takes no span processors. Its client tells of each span, and this passes them on. It only
// reads, so what Sentry reports stays as it was.
import { CLIENT, KIND_NAMES, SERVER } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import { samplerOf } from '../diagnosis.ts';
import { ERROR_STATUS, type HrTime, type SpanInternals, type SpanLike } from '../otel.ts';

/** A start that is further from the present was given by the application. */
const JUST_NOW_MS = 2;

/** Its fields are the same in Sentry 10 and 11, where the methods that give them are not. Times are in seconds. */
interface SentrySpan {
  readonly _name: string;
  readonly _attributes: Readonly<Record<string, unknown>>;
  readonly _parentSpanId?: string;
  readonly _startTime: number;
  readonly _endTime?: number;
  readonly _status?: { readonly code: number; readonly message?: string };
  isRecording(): boolean;
  spanContext(): { traceId: string; spanId: string };
}

interface SentryClient {
  getOptions(): { tracesSampleRate?: number };
  on(event: 'spanStart' | 'afterSpanEnd', listener: (span: SentrySpan) => void): void;
}

interface Scope {
  getClient(): SentryClient | undefined;
}

interface Listener {
  onStart(span: SpanLike): void;
  onEnd(span: SpanLike): void;
}

const hrTimeOf = (seconds: number): HrTime => [Math.floor(seconds), Math.round((seconds % 1) * 1e6) * 1e3];

/** Sentry names a server's span after the request's path, and may put the route there only in what it sends. */
function routedName(name: string, attributes: SpanLike['attributes']): string {
  if (attributes['sentry.op'] !== 'http.server') return name;
  const [, method, path] = /^([A-Z]+) (\/.*)/.exec(name) ?? [];
  const target = String(attributes['url.path'] ?? attributes['http.target']).split('?')[0];
  if (path !== target || attributes['sentry.source'] === 'route') return name;
  return `${method} ${attributes['http.route'] ?? ''}`.trim();
}

const routedSpans = new WeakMap<SpanLike, SpanLike>();

/** For the SDK's provider under Sentry: a server's span with its route for a name. Each span has one such view. */
export function withRoute(span: SpanLike): SpanLike {
  if (span.kind !== SERVER) return span;
  const view: SpanLike =
    routedSpans.get(span) ?? Object.create(span, { name: { get: () => routedName(span.name, span.attributes) } });
  routedSpans.set(span, view);
  return view;
}

/** One of Sentry's spans, in the shape of the SDK's. */
class SpanView implements SpanInternals {
  readonly resource: SpanLike['resource'];
  readonly startTime: HrTime;
  readonly _startTimeProvided: boolean;
  readonly _performanceStartTime: number;
  private readonly span: SentrySpan;

  constructor(span: SentrySpan, resource: SpanLike['resource']) {
    this.span = span;
    this.resource = resource;
    this.startTime = hrTimeOf(span._startTime);
    const [startMs, nowMs] = [1000 * span._startTime - CLOCK_ORIGIN_MS, clockMs()];
    this._startTimeProvided = Math.abs(nowMs - startMs) > JUST_NOW_MS;
    this._performanceStartTime = this._startTimeProvided ? nowMs : startMs;
  }

  get name(): string {
    return routedName(this.span._name, this.attributes);
  }

  get attributes(): SentrySpan['_attributes'] {
    return this.span._attributes;
  }

  get kind(): number {
    const { 'sentry.kind': kind, 'otel.kind': oldKind, 'sentry.op': operation } = this.attributes;
    const named = KIND_NAMES.indexOf(String(kind ?? oldKind).toLowerCase());
    if (named >= 0) return named;
    return operation === 'http.server' ? SERVER : /^(http\.client|db)\b/.test(String(operation)) ? CLIENT : 0;
  }

  get parentSpanId(): string | undefined {
    return this.span._parentSpanId;
  }

  get duration(): HrTime {
    const { _startTime: start, _endTime: end = start } = this.span;
    return hrTimeOf(Math.max(0, end - start));
  }

  /** Sentry calls a server's 4xx an error, where OpenTelemetry does not. */
  get status(): { code: number; message?: string } {
    const { _status: status = { code: 0 }, _attributes: attributes } = this.span;
    const isClientsFault = this.kind === SERVER && Number(attributes['http.response.status_code']) < 500;
    return status.code === ERROR_STATUS && isClientsFault ? { code: 0 } : status;
  }

  spanContext(): { traceId: string; spanId: string } {
    return this.span.spanContext();
  }
}

function currentClient(): SentryClient | undefined {
  const carriers = Reflect.get(globalThis, '__SENTRY__');
  const carrier: { acs?: { getCurrentScope(): Scope }; defaultCurrentScope?: Scope } = carriers?.[carriers.version];
  return (carrier?.acs?.getCurrentScope() ?? carrier?.defaultCurrentScope)?.getClient();
}

const isSentrysOwn = (provider: object): boolean => provider.constructor?.name === 'SentryTracerProvider';

/** Its own provider, or the SDK's with its sampler. */
export const hasSentryTracing = (provider: object): boolean =>
  isSentrysOwn(provider) || String(samplerOf(provider)) === 'SentrySampler';

export const sentrySamplesAll = (): boolean => currentClient()?.getOptions().tracesSampleRate === 1;

/** Passes the spans of Sentry's own provider to the listener. Returns false if the provider is another. */
export function followSentry(provider: object, listener: Listener, resource: SpanLike['resource']): boolean {
  const client = isSentrysOwn(provider) ? currentClient() : undefined;
  if (!client) return false;
  const views = new WeakMap<SentrySpan, SpanView>();
  client.on('spanStart', (span) => {
    if (!span.isRecording()) return;
    const view = new SpanView(span, resource);
    views.set(span, view);
    listener.onStart(view);
  });
  // By now Sentry has given the span its final name and status.
  client.on('afterSpanEnd', (span) => {
    const view = views.get(span);
    if (view) listener.onEnd(view);
  });
  return true;
}
