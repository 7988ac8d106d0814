// Forked as shop.js VARIANT: the example's service. It answers each message with its CPU time, memory and our stalls.
const { TimemorySpanProcessor } = require('otel-timemory');

const variant = process.argv[2];
const stalls = [];
const threadCpuMs = () => Object.values(process.threadCpuUsage?.() ?? {}).reduce((sum, us) => sum + us / 1e3, 0);

/** Times the callback in which the processor reads the samples. */
function withStalls(processors) {
  const { reading } = processors[0].recorder.watch;
  const { callback } = reading;
  reading.callback = () => {
    const [from, cpuFrom] = [performance.now(), threadCpuMs()];
    callback();
    if (stalls.length < 10_000) stalls.push({ ms: performance.now() - from, cpuMs: threadCpuMs() - cpuFrom });
  };
  return processors;
}

const ours = (options) => [new TimemorySpanProcessor({ autoOutput: false, ...options })];
const PROCESSORS = {
  sdk: () => [],
  default: ours,
  unsourced: () => ours({ sources: false }),
  busy: () => ours({ components: ['wall_clock', 'busy_clock'] }),
  cpu: () => withStalls(ours({ cpu: true })),
  /** Watching is charged a thirtieth of its cost, so that two minutes have as much of it as an hour. */
  hurried() {
    const processors = ours();
    const budget = Object.getPrototypeOf(processors[0].recorder.observer.sources.budget);
    const { charge } = budget;
    budget.charge = function (costMs, nowMs) {
      charge.call(this, costMs / 30, nowMs);
    };
    return processors;
  },
  otlp() {
    const { OTLPTraceExporter } = require('@opentelemetry/exporter-trace-otlp-proto');
    const { BatchSpanProcessor } = require('@opentelemetry/sdk-trace-base');
    return [new BatchSpanProcessor(new OTLPTraceExporter({ url: process.argv[3] }))];
  },
};
require('../../../examples/http-service/tracing.js').instrument(PROCESSORS[variant]());
require('../../../examples/http-service/service.js')
  .listen()
  .then(({ url }) => process.send(url));

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  process.send({ cpuSeconds: (user + system) / 1e6, memory: process.memoryUsage(), stalls: stalls.splice(0) });
});
