import { type Span, type Tracer, type TracerProvider, trace } from '@opentelemetry/api';
import { callSites } from '#host/runtime';

type Identity = Parameters<TracerProvider['getTracer']>;

interface Flushable extends TracerProvider {
  forceFlush(): Promise<void>;
  shutdown(): Promise<void>;
}

/** Libraries take their tracers at load, before the application has set up, so each span asks for the provider. */
function followingTracer(identity: Identity, currentProvider: () => TracerProvider): Tracer {
  let provider: TracerProvider | undefined;
  let tracer: Tracer;
  const current = (): Tracer => {
    if (provider !== currentProvider()) {
      provider = currentProvider();
      tracer = provider.getTracer(...identity);
    }
    return tracer;
  };
  return {
    startSpan: (name, options, context): Span => current().startSpan(name, options, context),
    startActiveSpan: (...call: unknown[]) => Reflect.apply(current().startActiveSpan, current(), call),
  };
}

const isNextAsking = (): boolean =>
  callSites(2, isNextAsking).some((site) => site.getFunctionName()?.includes('isOpenTelemetryEnabled'));

/**
 * What the API gives as the global provider until the application registers one. Its tracers record. But set-up code
 * often skips itself unless it finds the API's proxy with a `NoopTracerProvider` in it, so it has those two classes.
 * Next.js asks the same to learn whether to make spans at all, so it alone is shown the real provider.
 */
export function createFacade(own: Flushable, currentProvider: () => TracerProvider): TracerProvider {
  const proxy: { getDelegate(): TracerProvider } = Object.create(Object.getPrototypeOf(trace.getTracerProvider()));
  const getTracer = (...identity: Identity): Tracer => followingTracer(identity, currentProvider);
  const delegate: Flushable = Object.assign(Object.create(Object.getPrototypeOf(proxy.getDelegate())), {
    getTracer,
    forceFlush: () => own.forceFlush(),
    shutdown: () => own.shutdown(),
  });
  return Object.assign(proxy, { getTracer, getDelegate: () => (isNextAsking() ? currentProvider() : delegate) });
}
