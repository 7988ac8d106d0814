// Forked as cpu.js VARIANT: the example's service. It answers each message with its CPU time, memory and our stalls.
const timers = require('node:timers');

const stalls = [];
const threadCpuMs = () => Object.values(process.threadCpuUsage?.() ?? {}).reduce((sum, us) => sum + us / 1e3, 0);
// The processor takes its timers at load, and reads the samples in the only one that it sets here.
const { setTimeout } = timers;
timers.setTimeout = (callback, ms) =>
  setTimeout(() => {
    const [from, cpuFrom] = [performance.now(), threadCpuMs()];
    callback();
    if (stalls.length < 10_000) stalls.push({ ms: performance.now() - from, cpuMs: threadCpuMs() - cpuFrom });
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
  process.send({ cpuSeconds: (user + system) / 1e6, memory: process.memoryUsage(), stalls: stalls.splice(0) });
});
