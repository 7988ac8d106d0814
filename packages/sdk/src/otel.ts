import { type LabelledSpan, messageOf } from '#core';

// The little of OpenTelemetry that we touch, by shape. So the main entry imports none of its packages, and works with
// SDK 1.30, 2 and 3 and with whichever copy of the API the application has.

export type HrTime = readonly [seconds: number, nanoseconds: number];

interface SpanContextLike {
  readonly traceId: string;
  readonly spanId: string;
  readonly isRemote?: boolean;
}

export interface ContextLike {
  getValue(key: symbol): unknown;
}

/** A span of the SDK, as a span processor gets it. */
export interface SpanLike extends LabelledSpan {
  readonly startTime: HrTime;
  readonly duration: HrTime;
  readonly status: { readonly code: number; readonly message?: string };
  spanContext(): SpanContextLike;
}

/** Fields that differ between the SDK's versions, or are private to it. Each has a fallback. */
export interface SpanInternals extends SpanLike {
  /** SDK 2 and 3. */
  readonly parentSpanContext?: SpanContextLike;
  /** SDK 1. */
  readonly parentSpanId?: string;
  readonly links?: readonly { readonly context: SpanContextLike }[];
  /** SDK 2 and 3. */
  readonly instrumentationScope?: { readonly name: string; readonly version?: string };
  readonly _performanceStartTime?: number;
  readonly _startTimeProvided?: boolean;
}

/** The private parts of the SDK's provider, which differ by version. There is no public way to add a processor after SDK 1. */
export interface ProviderInternals {
  readonly _activeSpanProcessor?: { _spanProcessors?: object[] };
  readonly _registeredSpanProcessors?: object[];
  readonly _tracerOptions?: { readonly sampler?: object };
  readonly _config?: { readonly sampler?: object };
  addSpanProcessor?(processor: object): void;
}

export interface ContextManagerLike {
  active(): ContextLike;
  with(context: ContextLike, ...call: unknown[]): unknown;
}

interface ApiGlobals {
  readonly diag?: { error(message: string, ...details: unknown[]): void };
  readonly context?: ContextManagerLike;
}

export const ERROR_STATUS = 2;
const SPAN_KEY = Symbol.for('OpenTelemetry Context Key SPAN');
export const API_KEY = Symbol.for('opentelemetry.js.api.1');

/** What the application has registered with the API, through any copy of it. */
export function apiGlobals(): ApiGlobals | undefined {
  return (globalThis as { [API_KEY]?: ApiGlobals })[API_KEY];
}

/** Gives a function that counts each error which must not reach the application, and logs the first through the API. */
export function errorReporter(what: string, count: () => void): (error: unknown) => void {
  let hasLogged = false;
  return (error) => {
    try {
      count();
      if (hasLogged) return;
      hasLogged = true;
      apiGlobals()?.diag?.error(`otel-timemory: ${what}; more are only counted: ${messageOf(error)}`, error);
    } catch {
      // The application's logger threw, or the stack is full.
    }
  };
}

export function spanIn(context: ContextLike | undefined): object | undefined {
  const span = context?.getValue(SPAN_KEY);
  return typeof span === 'object' && span !== null ? span : undefined;
}

export function activeSpan(): object | undefined {
  return spanIn(apiGlobals()?.context?.active());
}
