import type { ContextManager, TracerProvider } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from '@opentelemetry/core';
import { detectResources, envDetector } from '@opentelemetry/resources';
import {
  AlwaysOnSampler,
  BasicTracerProvider,
  ParentBasedSampler,
  SamplingDecision,
} from '@opentelemetry/sdk-trace-base';
import { warn } from '#host/messages';
import { sharedState } from '#host/runtime';
import { advise } from '#output';
import { whySilent } from '../diagnosis.ts';
import { type Slot, supplyDefaults } from './api-registry.ts';
import { Attachment, attach, type Guest } from './attachment.ts';
import { type ProxyProvider, wakeEarlyTracers } from './early-tracers.ts';
import { createFacade } from './facade.ts';
import { followSentry, hasSentryTracing, sentrySamplesAll, withRoute } from './sentry.ts';

const SENTRY_CURE = "Sentry's sampler decides which spans exist. Give Sentry.init a tracesSampleRate of 1.";

/** The SDK's default drops a request that its caller did not sample. This records it, and passes the flag on as it came. */
function recordingSampler(): ParentBasedSampler {
  const recordOnly = { shouldSample: () => ({ decision: SamplingDecision.RECORD }) };
  return new ParentBasedSampler({
    root: new AlwaysOnSampler(),
    remoteParentNotSampled: recordOnly,
    localParentNotSampled: recordOnly,
  });
}

/**
 * Profiles a thread with no help from its code. Until the application registers a provider, a context manager or a
 * propagator, it gets ours; when it registers a provider, our processors join that one.
 */
class Profiler {
  readonly processors: Guest[] = [];
  private readonly resource = detectResources({ detectors: [envDetector] });
  private readonly ownProvider = new BasicTracerProvider({
    resource: this.resource,
    ...(!process.env.OTEL_TRACES_SAMPLER?.trim() && { sampler: recordingSampler() }),
    spanProcessors: [new Attachment(this.processors)],
  });
  private provider: TracerProvider = this.ownProvider;
  private readonly contextManager: ContextManager = new AsyncLocalStorageContextManager().enable();
  private readonly propagator = new CompositePropagator({
    propagators: [new W3CTraceContextPropagator(), new W3CBaggagePropagator()],
  });
  private readonly facade = createFacade(this.ownProvider, () => this.provider);
  /** Called when Sentry has set up tracing, with instrumentations of its own. */
  onSentry: (() => void) | undefined;

  constructor() {
    wakeEarlyTracers(this.facade);
    supplyDefaults({
      valueOf: (slot) => this.defaultFor(slot),
      registered: (slot, value) => slot === 'trace' && this.follow(value as ProxyProvider),
      cleared: () => {
        this.provider = this.ownProvider;
      },
    });
  }

  /** Whether the application has registered no provider of its own. */
  get isProviding(): boolean {
    return this.provider === this.ownProvider;
  }

  /** It takes the place of one with the same output, which keeps what it has as another rank. */
  add(processor: Guest): void {
    if (this.processors.includes(processor)) return;
    for (const other of this.processors) if (other.outputKey === processor.outputKey) other.pause();
    this.processors.push(processor);
  }

  private defaultFor(slot: Slot): unknown {
    if (slot === 'trace') return this.facade;
    if (slot === 'context') return this.contextManager;
    // An application with a provider and no propagator sends no headers, and must not start to.
    return this.isProviding ? this.propagator : undefined;
  }

  private follow(proxy: ProxyProvider): void {
    if (proxy._delegate && proxy._delegate !== this.facade) this.join(proxy._delegate);
    const { setDelegate } = proxy;
    proxy.setDelegate = (provider) => {
      setDelegate.call(proxy, provider);
      this.join(provider);
    };
  }

  private join(provider: TracerProvider): void {
    this.provider = provider;
    const isSentry = hasSentryTracing(provider);
    const isJoined =
      attach(provider as object, this.processors, isSentry ? withRoute : undefined) ||
      followSentry(provider, new Attachment(this.processors), this.resource);
    if (!isJoined) {
      const cause = `tracer provider, ${provider.constructor?.name}, is not the OpenTelemetry SDK's`;
      warn(`the application's ${cause}, so its spans cannot be profiled`);
      advise('empty', `The application's ${cause}. Have it export OTLP to otel-timemory collect.`);
    } else if (isSentry) {
      this.onSentry?.();
      if (!sentrySamplesAll()) advise('empty', SENTRY_CURE);
    }
    this.explainSilence();
  }

  /** Now, since a process with no span may be ended by a signal that it does not listen for. */
  explainSilence(): void {
    const cause = whySilent(this.provider);
    if (cause) advise('empty', cause);
  }
}

/** The thread's profiler, set up at first use. */
export function profiler(): Profiler {
  return sharedState('profiler', () => new Profiler());
}
