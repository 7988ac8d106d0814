import type { ContextManager, Span, Tracer, TracerProvider } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from '@opentelemetry/core';
import { detectResources, envDetector } from '@opentelemetry/resources';
import { BasicTracerProvider } from '@opentelemetry/sdk-trace-base';
import { sharedState } from '#host/runtime';
import type { TimemorySpanProcessor } from '../span-processor.ts';
import { type Slot, supplyDefaults } from './api-registry.ts';
import { Attachment, attach } from './attachment.ts';
import { type ProxyProvider, wakeEarlyTracers } from './early-tracers.ts';

/**
 * Profiles a thread with no help from its code. Until the application registers a provider, a context manager or a
 * propagator, it gets ours; when it registers a provider, our processors join that one.
 */
class Profiler {
  readonly processors: TimemorySpanProcessor[] = [];
  private readonly ownProvider = new BasicTracerProvider({
    resource: detectResources({ detectors: [envDetector] }),
    spanProcessors: [new Attachment(this.processors)],
  });
  private provider: TracerProvider = this.ownProvider;
  private readonly contextManager: ContextManager = new AsyncLocalStorageContextManager().enable();
  private readonly propagator = new CompositePropagator({
    propagators: [new W3CTraceContextPropagator(), new W3CBaggagePropagator()],
  });
  private readonly facade = {
    getTracer: (...identity: Parameters<TracerProvider['getTracer']>): Tracer => this.followingTracer(identity),
    getDelegate: (): TracerProvider => this.provider,
  };

  constructor() {
    wakeEarlyTracers(this.facade);
    supplyDefaults({
      valueOf: (slot) => this.defaultFor(slot),
      registered: (slot, value) => slot === 'trace' && this.follow(value as ProxyProvider),
    });
  }

  /** It takes the place of one with the same output, which keeps what it has as another rank. */
  add(processor: TimemorySpanProcessor): void {
    if (this.processors.includes(processor)) return;
    for (const other of this.processors) if (other.outputKey === processor.outputKey) other.pause();
    this.processors.push(processor);
  }

  private defaultFor(slot: Slot): unknown {
    if (slot === 'trace') return this.facade;
    if (slot === 'context') return this.contextManager;
    // An application with a provider and no propagator sends no headers, and must not start to.
    return this.provider === this.ownProvider ? this.propagator : undefined;
  }

  private follow(proxy: ProxyProvider): void {
    const join = (provider: TracerProvider): void => {
      this.provider = provider;
      attach(provider as object, this.processors);
    };
    if (proxy._delegate && proxy._delegate !== this.facade) join(proxy._delegate);
    const { setDelegate } = proxy;
    proxy.setDelegate = (provider) => {
      setDelegate.call(proxy, provider);
      join(provider);
    };
  }

  /** Libraries take their tracers at load, before the application has set up, so each span asks for the provider. */
  private followingTracer(identity: Parameters<TracerProvider['getTracer']>): Tracer {
    let provider: TracerProvider | undefined;
    let tracer: Tracer;
    const current = (): Tracer => {
      if (provider !== this.provider) {
        provider = this.provider;
        tracer = provider.getTracer(...identity);
      }
      return tracer;
    };
    return {
      startSpan: (name, options, context): Span => current().startSpan(name, options, context),
      startActiveSpan: (...call: unknown[]) => Reflect.apply(current().startActiveSpan, current(), call),
    };
  }
}

/** The thread's profiler, set up at first use. */
export function profiler(): Profiler {
  return sharedState('profiler', () => new Profiler());
}
