// Forked as spans.js PROCESSOR SHAPE. For each message it plays that many trees, and answers with its CPU time so far.
const { once } = require('node:events');
const { isMainThread, parentPort, Worker, workerData } = require('node:worker_threads');
const { context, ROOT_CONTEXT, trace } = require('@opentelemetry/api');
const { AsyncLocalStorageContextManager } = require('@opentelemetry/context-async-hooks');
const { BasicTracerProvider, BatchSpanProcessor } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');

const [name, shape] = isMainThread ? process.argv.slice(2) : workerData;
const SPANS_A_TREE = 16;
const NAMES = Array.from({ length: 50 }, (_, i) => `operation ${i}`);
const ROUTES = Array.from({ length: 5 }, (_, i) => `GET /route/${i}`);
const idle = { onStart() {}, onEnd() {}, forceFlush: async () => {}, shutdown: async () => {} };

const PROCESSORS = {
  noop: () => idle,
  timemory: () => new TimemorySpanProcessor({ autoOutput: false }),
  otlp() {
    const { ProtobufTraceSerializer } = require('@opentelemetry/otlp-transformer');
    const send = (spans, done) => done({ code: ProtobufTraceSerializer.serializeRequest(spans).length > 0 ? 0 : 1 });
    return new BatchSpanProcessor({ export: send, shutdown: async () => {} });
  },
  histogram() {
    const { MeterProvider, MetricReader } = require('@opentelemetry/sdk-metrics');
    const histogram = new MeterProvider({ readers: [new (class extends MetricReader {})()] })
      .getMeter('bench')
      .createHistogram('duration');
    return {
      ...idle,
      onEnd: ({ duration, name }) => histogram.record(duration[0] * 1e3 + duration[1] / 1e6, { name }),
    };
  },
};

/** A root renamed at its end, three children, and below each two children with one child each. */
function* tree(tracer, index) {
  const id = (0x1000000000000 + index).toString(16).padStart(16, '0');
  const remote = shape.endsWith('remote')
    ? trace.setSpanContext(ROOT_CONTEXT, { traceId: id + id, spanId: id, traceFlags: 1, isRemote: true })
    : ROOT_CONTEXT;
  const route = index % ROUTES.length;
  const root = tracer.startSpan('GET', undefined, remote);
  const underRoot = trace.setSpan(ROOT_CONTEXT, root);
  for (let i = 0; i < 3; i++) {
    const child = tracer.startSpan(NAMES[10 * route + i], undefined, underRoot);
    const underChild = trace.setSpan(underRoot, child);
    for (let j = 0; j < 2; j++) {
      const grandchild = tracer.startSpan(NAMES[10 * route + 3 + j], undefined, underChild);
      tracer.startSpan(NAMES[10 * route + 5 + i], undefined, trace.setSpan(underChild, grandchild)).end();
      grandchild.end();
    }
    yield;
    child.end();
  }
  root.updateName(ROUTES[route]).end();
}

async function playInTurns(tracer, trees) {
  const running = new Array(shape === 'concurrent' ? 50 : 1).fill(undefined);
  let started = 0;
  for (let finished = 0, turn = 0; finished < trees; turn++) {
    const slot = turn % running.length;
    if (!running[slot] && started < trees) running[slot] = tree(tracer, started++);
    if (running[slot]?.next().done) {
      running[slot] = undefined;
      // A service's event loop turns, and the batch processor needs that to export.
      if (++finished % 16 === 0) await new Promise(setImmediate);
    }
  }
}

/** The same number of spans through the context manager, each with four awaits. */
async function playAsync(tracer, trees) {
  const span = (label, body) =>
    tracer.startActiveSpan(label, async (active) => {
      for (let i = 0; i < 4; i++) await undefined;
      await body?.();
      active.end();
    });
  for (let index = 0; index < trees; index++) {
    await span(ROUTES[index % ROUTES.length], async () => {
      for (let i = 0; i < 5; i++) await span(NAMES[i], () => span(NAMES[5 + i], () => span(NAMES[10 + i])));
    });
  }
}

const processor = PROCESSORS[name]();
const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
if (shape === 'async') context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
const worker = isMainThread && shape.startsWith('worker') && new Worker(__filename, { workerData: [name, shape] });

function play(trees) {
  if (!worker) return (shape === 'async' ? playAsync : playInTurns)(tracer, trees);
  worker.postMessage(trees);
  return once(worker, 'message');
}

let spans = 0;
parentPort?.on('message', (trees) => play(trees).then(() => parentPort.postMessage('done')));
if (isMainThread) {
  process.on('message', async (trees) => {
    await play(trees);
    spans += trees * SPANS_A_TREE;
    const { user, system } = process.cpuUsage();
    process.send({ spans, cpuNs: (user + system) * 1000 });
  });
  process.on('disconnect', () => {
    const laps = processor.snapshot
      ? [...processor.snapshot().nodes()].reduce((sum, node) => sum + node.laps, 0)
      : spans;
    if (laps !== spans) throw new Error(`counted ${laps} of ${spans} spans`);
    process.exit();
  });
}
