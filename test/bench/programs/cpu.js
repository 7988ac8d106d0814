// Forked as cpu.js VARIANT: the example's service. It answers each message with its CPU time, memory and our stalls.
const timers = require('node:timers');

const stallsMs = [];
// The processor takes its timers at load, and reads the samples in the only one that it sets here.
const { setTimeout } = timers;
timers.setTimeout = (callback, ms) =>
  setTimeout(() => {
    const from = performance.now();
    callback();
    if (stallsMs.length < 10_000) stallsMs.push(performance.now() - from);
  }, ms);
const { TimemorySpanProcessor } = require('otel-timemory');
timers.setTimeout = setTimeout;

const OPTIONS = { busy: { components: ['wall_clock', 'busy_clock'] }, cpu: { cpu: true } };
const processor = new TimemorySpanProcessor({ autoOutput: false, ...OPTIONS[process.argv[2]] });
require('../../../examples/http-service/tracing.js').instrument([processor]);
require('../../../examples/http-service/service.js')
  .listen()
  .then(({ url }) => process.send(url));

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  process.send({ cpuSeconds: (user + system) / 1e6, memory: process.memoryUsage(), stallsMs: stallsMs.splice(0) });
});
