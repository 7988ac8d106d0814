// Forked as spans.js PROCESSOR SHAPE. For each message it plays that many trees, and answers with its CPU time so far.
const { once } = require('node:events');
const { isMainThread, parentPort, Worker, workerData } = require('node:worker_threads');
const { context, ROOT_CONTEXT, SpanKind, trace } = require('@opentelemetry/api');
const { AsyncLocalStorageContextManager } = require('@opentelemetry/context-async-hooks');
const { BasicTracerProvider, BatchSpanProcessor } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');

const [name, shape] = isMainThread ? process.argv.slice(2) : workerData;
const SPANS_A_TREE = 16;
const NAMES = Array.from({ length: 50 }, (_, i) => `operation ${i}`);
const ROUTES = Array.from({ length: 5 }, (_, i) => `GET /route/${i}`);
const QUERIES = NAMES.map(
  (_, i) => `select "id", "name", "price" from "table_${i}" where "owner_id" = $1 order by "id" limit $2`,
);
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

let remoteParents = 0;

function remoteParent() {
  const id = (0x1000000000000 + remoteParents++).toString(16).padStart(16, '0');
  return trace.setSpanContext(ROOT_CONTEXT, { traceId: id + id, spanId: id, traceFlags: 1, isRemote: true });
}

/** A root renamed at its end, three children, and below each two children with one child each. */
function* tree(tracer, index) {
  const remote = shape.endsWith('remote') ? remoteParent() : ROOT_CONTEXT;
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

/**
 * A server span with a remote parent, and below its handler three steps of three queries and a request each, with the
 * attributes that the http and pg instrumentations set. Every URL has a new id, and one query in nine a new literal.
 */
function* request(tracer, index) {
  const route = index % ROUTES.length;
  const peer = { 'network.peer.address': '10.0.0.7', 'network.peer.port': 50530, 'network.protocol.version': '1.1' };
  const root = tracer.startSpan(
    'GET',
    {
      kind: SpanKind.SERVER,
      attributes: {
        'http.request.method': 'GET',
        'url.scheme': 'http',
        'url.path': `/route/${route}/${index}`,
        'server.address': 'shop.example.com',
        'server.port': 443,
        'client.address': '10.0.0.7',
        'user_agent.original': 'node',
      },
    },
    remoteParent(),
  );
  const underRoot = trace.setSpan(ROOT_CONTEXT, root);
  for (let i = 0; i < 3; i++) {
    const step = tracer.startSpan(NAMES[10 * route + i], undefined, underRoot);
    const underStep = trace.setSpan(underRoot, step);
    for (let j = 0; j < 3; j++) {
      const attributes = {
        'db.system.name': 'postgresql',
        'db.namespace': 'shop',
        'server.address': 'db',
        'server.port': 5432,
      };
      const query = tracer.startSpan('pg.query:SELECT shop', { kind: SpanKind.CLIENT, attributes }, underStep);
      query
        .setAttribute(
          'db.query.text',
          i + j === 0 ? QUERIES[route].replace('$1', remoteParents) : QUERIES[3 * route + j],
        )
        .end();
    }
    const path = `/v1/prices/${remoteParents * 3 + i}`;
    const attributes = {
      'http.request.method': 'GET',
      'url.full': `http://prices:8080${path}?currency=eur`,
      'server.address': 'prices',
      'server.port': 8080,
      'user_agent.original': 'node',
    };
    const call = tracer.startSpan('GET', { kind: SpanKind.CLIENT, attributes }, underStep);
    yield;
    call.setAttributes(peer).setAttribute('http.response.status_code', 200).end();
    step.end();
  }
  root.setAttributes(peer).setAttributes({ 'http.response.status_code': 200, 'http.route': `/route/${route}/:id` });
  root.updateName(ROUTES[route]).end();
}

async function playInTurns(tracer, trees) {
  const running = new Array(shape === 'concurrent' || shape === 'realistic' ? 50 : 1).fill(undefined);
  let started = 0;
  for (let finished = 0, turn = 0; finished < trees; turn++) {
    const slot = turn % running.length;
    if (!running[slot] && started < trees) running[slot] = (shape === 'realistic' ? request : tree)(tracer, started++);
    if (running[slot]?.next().done) {
      running[slot] = undefined;
      // A service's event loop turns, and the batch processor needs that to export.
      if (++finished % 16 === 0) await new Promise(setImmediate);
    }
  }
}

/** The same number of spans through the context manager, each with four awaits. */
async function playAsync(tracer, trees) {
  const setsRows = process.env.TIMEMORY_COMPONENTS?.includes('attribute:rows');
  const span = (label, body) =>
    tracer.startActiveSpan(label, async (active) => {
      for (let i = 0; i < 4; i++) await undefined;
      await body?.();
      if (setsRows) active.setAttribute('rows', 3);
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
for (let large = 0; shape === 'after-large' && large < 3; large++) {
  const root = tracer.startSpan('import');
  for (let i = 1; i < 3000; i++) tracer.startSpan('row', undefined, trace.setSpan(ROOT_CONTEXT, root)).end();
  root.end();
  spans += 3000;
}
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
    for (const id of processor.snapshot?.().components.map((component) => component.id) ?? []) {
      if (
        !processor
          .snapshot()
          .nodes(id)
          .some((node) => node.laps > 0)
      )
        throw new Error(`no span had a value of ${id}`);
    }
    process.exit();
  });
}
