// Profiles every span, and exports 1% of the traces.
require('../offline.js');
const { trace } = require('@opentelemetry/api');
const {
  BatchSpanProcessor,
  InMemorySpanExporter,
  NodeTracerProvider,
  ParentBasedSampler,
  SamplingDecision,
  TraceIdRatioBasedSampler,
} = require('@opentelemetry/sdk-trace-node');
const { TimemorySpanProcessor } = require('otel-timemory');

/** Records what the sampler would drop. Processors see such spans, and exporting ones pass them over. */
function alwaysRecord(sampler) {
  return {
    shouldSample(...span) {
      const result = sampler.shouldSample(...span);
      return result.decision === SamplingDecision.NOT_RECORD
        ? { ...result, decision: SamplingDecision.RECORD }
        : result;
    },
    toString: () => `AlwaysRecord{${sampler}}`,
  };
}

// Yours would be an OTLP exporter.
const exporter = new InMemorySpanExporter();
const provider = new NodeTracerProvider({
  sampler: alwaysRecord(new ParentBasedSampler({ root: new TraceIdRatioBasedSampler(0.01) })),
  spanProcessors: [new TimemorySpanProcessor(), new BatchSpanProcessor(exporter)],
});
provider.register();

const tracer = trace.getTracer('example');
for (let i = 0; i < 10_000; i++) {
  tracer.startActiveSpan('request', (request) => {
    tracer.startSpan('query').end();
    request.end();
  });
}
provider.forceFlush().then(() => console.log(`exported ${exporter.getFinishedSpans().length} of 20000 spans`));
