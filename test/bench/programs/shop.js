// Forked as shop.js PROCESSOR COLLECTOR_URL: the example's service. It answers each message with its CPU time so far.
const { instrument } = require('../../../examples/http-service/tracing.js');

const [name, collector] = process.argv.slice(2);
const PROCESSORS = {
  sdk: () => [],
  timemory: () => [new (require('otel-timemory').TimemorySpanProcessor)({ autoOutput: false })],
  otlp() {
    const { OTLPTraceExporter } = require('@opentelemetry/exporter-trace-otlp-proto');
    return [
      new (require('@opentelemetry/sdk-trace-base').BatchSpanProcessor)(new OTLPTraceExporter({ url: collector })),
    ];
  },
};
instrument(PROCESSORS[name]());

require('../../../examples/http-service/service.js')
  .listen()
  .then(({ url }) => process.send(url));
process.on('message', () => process.send(process.cpuUsage())).on('disconnect', () => process.exit());
