// node --expose-gc workers.js tasks|short|bare COUNT: the main thread's memory after a fifth of the work, and at its end.
const { once } = require('node:events');
const { isMainThread, parentPort, Worker, workerData } = require('node:worker_threads');

const [mode, count] = isMainThread ? process.argv.slice(2) : [workerData];
const processor = mode !== 'bare' && new (require('otel-timemory').TimemorySpanProcessor)({ autoOutput: false });

/** Loading the SDK in each of 10,000 workers would take a quarter of an hour, so those hand over a span by hand. */
function finishPlainSpan() {
  const span = {
    name: 'job',
    kind: 0,
    attributes: {},
    resource: { attributes: {} },
    status: { code: 0 },
    duration: [0, 1000],
  };
  span.startTime = [Math.floor(Date.now() / 1000), 0];
  span.spanContext = () => ({ traceId: '1'.repeat(32), spanId: '2'.repeat(16) });
  processor.onStart(span);
  processor.onEnd(span);
}

function sdk() {
  const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
  return {
    ...require('@opentelemetry/api'),
    tracer: new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench'),
  };
}

function poolStep() {
  const { tracer } = sdk();
  const worker = new Worker(__filename, { workerData: mode });
  return async () => {
    const requests = Array.from({ length: 100 }, () => tracer.startSpan('GET'));
    worker.postMessage(requests.map((request) => request.spanContext()));
    await once(worker, 'message');
    for (const request of requests) request.updateName('GET /route').end();
    return requests.length;
  };
}

async function main() {
  const { expectCount, liveMb, sumOver } = require('./heap.js');
  const startTwo = async () =>
    (await Promise.all([0, 1].map(() => once(new Worker(__filename, { workerData: mode }), 'exit')))).length;
  const step = mode === 'tasks' ? poolStep() : startTwo;
  let earlyMb;
  let peakRssMb = 0;
  for (let done = 0; done < count; ) {
    done += await step();
    if (done >= count / 5) earlyMb ??= liveMb();
    peakRssMb = Math.max(peakRssMb, process.memoryUsage.rss() / 1e6);
  }
  const growthMb = liveMb() - earlyMb;
  const wanted = mode === 'tasks' ? 'GET /route,task' : 'job';
  if (processor)
    expectCount(
      wanted,
      sumOver(processor.snapshot(), ({ path, laps }) => (String(path) === wanted ? laps : 0)),
      Number(count),
    );
  console.log(JSON.stringify({ growthMb, peakRssMb }));
  process.exit();
}

if (isMainThread) {
  main();
} else if (mode === 'tasks') {
  const { tracer, trace, ROOT_CONTEXT } = sdk();
  parentPort.on('message', (parents) => {
    for (const parent of parents) tracer.startSpan('task', undefined, trace.setSpanContext(ROOT_CONTEXT, parent)).end();
    parentPort.postMessage('done');
  });
} else if (processor) {
  finishPlainSpan();
}
