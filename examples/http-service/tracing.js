require('../offline.js');
const { registerInstrumentations } = require('@opentelemetry/instrumentation');
const { ExpressInstrumentation } = require('@opentelemetry/instrumentation-express');
const { HttpInstrumentation } = require('@opentelemetry/instrumentation-http');
const { UndiciInstrumentation } = require('@opentelemetry/instrumentation-undici');
const { resourceFromAttributes } = require('@opentelemetry/resources');
const { NodeTracerProvider } = require('@opentelemetry/sdk-trace-node');

/** An ordinary OpenTelemetry set-up. Nothing in it is particular to otel-timemory. */
function instrument(spanProcessors, httpOptions = {}) {
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'shop' }),
    spanProcessors,
  });
  provider.register();
  registerInstrumentations({
    instrumentations: [new HttpInstrumentation(httpOptions), new ExpressInstrumentation(), new UndiciInstrumentation()],
  });
  return provider;
}

module.exports = { instrument };
