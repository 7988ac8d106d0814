import { createRequire } from 'node:module';
import { onTestFinished } from 'vitest';

const require = createRequire(import.meta.url);
export const api = require('@opentelemetry/api');
export const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
/** The built package, as a user gets it. */
export const timemory = require('otel-timemory');

/** A time, in nanoseconds from an arbitrary recent second. */
export const at = (ns) => [1_790_000_000 + Math.floor(ns / 1e9), ((ns % 1e9) + 1e9) % 1e9];
export const under = (parent) => (parent ? api.trace.setSpan(api.ROOT_CONTEXT, parent) : api.ROOT_CONTEXT);

/**
 * A real provider with a processor that lasts as long as the test, and by default writes nothing.
 * `open` starts a span, at a given time or live; `lap` also ends it.
 */
export function traced(options = {}) {
  const processor = new timemory.TimemorySpanProcessor({ autoOutput: false, ...options });
  onTestFinished(() => processor.shutdown());
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('test');
  const open = (name, parent, start, more) =>
    tracer.startSpan(name, { startTime: start === undefined ? undefined : at(start), ...more }, under(parent));
  const lap = (name, parent, start, end, more) => {
    const span = open(name, parent, start, more);
    span.end(end === undefined ? undefined : at(end));
    return span;
  };
  return { processor, tracer, open, lap };
}
