// One instance of a service: node instance.js METRICS_PORT OUTPUT_FOLDER. It serves REQUESTS, then idles until stopped.
const { PrometheusExporter } = require('@opentelemetry/exporter-prometheus');
const { MeterProvider } = require('@opentelemetry/sdk-metrics');
const { TimemorySpanProcessor } = require('otel-timemory');
const { TimemoryMetricProducer } = require('otel-timemory/metrics');
const { instrument } = require('../http-service/tracing.js');

const [port = '9464', outputPath = `timemory-${port}-output`] = process.argv.slice(2);

const timemory = new TimemorySpanProcessor({ outputPath, window: process.env.WINDOW ?? '1m' });
const exporter = new PrometheusExporter({
  host: '127.0.0.1',
  port: Number(port),
  metricProducers: [new TimemoryMetricProducer(timemory)],
});
new MeterProvider({ readers: [exporter] });
// Prometheus's own requests are no part of the service.
instrument([timemory], { ignoreIncomingRequestHook: ({ url }) => url === '/metrics' });

const { load } = require('../http-service/load.js');
const { listen } = require('../http-service/service.js');

listen().then(async ({ url }) => {
  await load(url, Number(process.env.REQUESTS ?? 20_000));
  console.log('served');
});
