// node --expose-gc service.js soak|stall FOLDER: a long-running service with windows and metrics.
const { readdirSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { setImmediate: turn, setTimeout: sleep } = require('node:timers/promises');
const { once } = require('node:events');
const { isMainThread, Worker, workerData } = require('node:worker_threads');
const { ROOT_CONTEXT, trace } = require('@opentelemetry/api');
const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');
const { TimemoryMetricProducer } = require('otel-timemory/metrics');
const { expectCount, liveMb, sumOver } = require('./heap.js');

const [mode, outputPath] = isMainThread ? process.argv.slice(2) : [];
const processor = new TimemorySpanProcessor({ outputPath, window: '1s', keep: 5, autoOutput: false });
const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');

/** Ten spans a request. */
function serve(route, requests) {
  for (let i = 0; i < requests; i++) {
    const root = tracer.startSpan('GET');
    for (let step = 0; step < 9; step++)
      tracer.startSpan(`step ${step}`, undefined, trace.setSpan(ROOT_CONTEXT, root)).end();
    root.updateName(route(i)).end();
  }
}

const diskMb = () =>
  readdirSync(join(outputPath, 'windows')).reduce(
    (sum, name) => sum + statSync(join(outputPath, 'windows', name)).size / 1e6,
    0,
  );

/** Each round is a million spans, a fifth of them in a new worker, under names that never come back. */
async function soak(rounds = 50) {
  const producer = new TimemoryMetricProducer(processor);
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    const exited = once(new Worker(__filename, { workerData: round }), 'exit');
    for (let batch = 0; batch < 800; batch++) {
      serve((i) => `GET /${round}/${batch >> 4}/${i % 10}`, 100);
      await turn();
    }
    await exited;
    await producer.collect();
    samples.push({ heapMb: liveMb(), diskMb: diskMb() });
  }
  expectCount(
    'spans',
    sumOver(processor.snapshot(), ({ laps }) => laps),
    rounds * 1e6,
  );
  const peak = (from, to, key) => Math.max(...samples.slice(from, to).map((sample) => sample[key]));
  return {
    earlyMb: peak(5, 15, 'heapMb'),
    lateMb: peak(-10, undefined, 'heapMb'),
    diskMb: peak(0, undefined, 'diskMb'),
    rssMb: process.resourceUsage().maxRSS / 1000,
  };
}

/** The longest turn of the event loop while each of several full windows is closed and written. */
async function stall() {
  new TimemoryMetricProducer(processor);
  const stalls = [];
  for (let window = 0; window < 9; window++) {
    await sleep(1010 - (Date.now() % 1000));
    serve((i) => `GET /${i % 1000}`, 5000);
    let longest = 0;
    await sleep(980 - (Date.now() % 1000));
    for (let last = performance.now(), until = last + 800; last < until; ) {
      await turn();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    stalls.push(longest);
  }
  expectCount('paths', [...processor.snapshot().nodes()].length, 10_000);
  return stalls;
}

if (isMainThread) ({ soak, stall })[mode]().then((result) => console.log(JSON.stringify(result)));
else serve((i) => `task ${workerData}/${i % 50}`, 20_000);
