// node served.js ROUTES: a server that makes ten spans per request, and leaves their recording to a preload.
const { createServer } = require('node:http');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { SpanKind, trace } = require('@opentelemetry/api');

const routes = Number(process.argv[2]);
const tracer = trace.getTracer('bench');
const delays = monitorEventLoopDelay({ resolution: 2 });
let requests = 0;

function work() {
  const route = `/resource/${requests++ % routes}`;
  const attributes = { 'http.request.method': 'GET', 'http.route': route, 'url.path': route, 'url.scheme': 'http' };
  tracer.startActiveSpan(`GET ${route}`, { kind: SpanKind.SERVER, attributes }, (root) => {
    for (let step = 1; step < 10; step++) tracer.startSpan(`step ${step}`, { attributes: { step } }).end();
    root.end();
  });
}

for (let i = 0; i < 5000; i++) work();
const server = createServer(({ url }, response) => {
  if (url === '/') work();
  if (url === '/watch') delays.enable();
  const { user, system } = url === '/cost' ? process.cpuUsage() : {};
  response.end(url === '/cost' ? JSON.stringify({ cpuUs: user + system, requests, stallMs: delays.max / 1e6 }) : '');
}).listen(0, '127.0.0.1', () => console.log(server.address().port));
