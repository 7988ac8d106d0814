// The time to load the package, and how true the self time of short live spans is.
const { trace, ROOT_CONTEXT } = require('@opentelemetry/api');
const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');
const { fresh, median, report } = require('./harness.js');

const LOAD = `const start = process.hrtime.bigint(); require(${JSON.stringify(require.resolve('otel-timemory'))});
  process.stdout.write(String(Number(process.hrtime.bigint() - start) / 1e6));`;
report('loading the package', median(Array.from({ length: 15 }, () => fresh(['-e', LOAD]))), 'ms', { atMost: 30 });

function spin(ms) {
  const start = performance.now();
  let now = start;
  while (now < start + ms) now = performance.now();
  return now - start;
}

const processor = new TimemorySpanProcessor({ autoOutput: false });
const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
let inChildren = 0;
let inRoots = 0;
for (let i = -2000; i < 3000; i++) {
  if (i === 0) {
    processor.reset();
    inChildren = 0;
    inRoots = 0;
  }
  const root = tracer.startSpan('root');
  const start = performance.now();
  for (let j = 0; j < 4; j++) {
    spin(0.1);
    const child = tracer.startSpan('child', undefined, trace.setSpan(ROOT_CONTEXT, root));
    inChildren += spin(0.1);
    child.end();
  }
  inRoots += performance.now() - start;
  root.end();
}
const [root] = processor.snapshot().nodes();
const errorPoints = 100 * Math.abs(root.self.sum / root.sum - (1 - inChildren / inRoots));
report('self share over 100 µs children: error against a stopwatch', errorPoints, 'points', { atMost: 3 });
