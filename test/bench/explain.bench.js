// `explain` on 10,000 paths, as a user runs it, and the cost of reading a huge statement.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { ROOT_CONTEXT, trace } = require('@opentelemetry/api');
const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');
const { interleave, report } = require('./harness.js');

const tracerOf = (processor) => new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
const at = (ms) => [1_790_000_000 + Math.floor(ms / 1e3), Math.round((ms % 1e3) * 1e6)];
const query = (text) => ({ kind: 2, attributes: { 'db.system.name': 'postgresql', 'db.query.text': text } });

/** 500 routes of 20 paths, each with a loop of queries and a slow tail. */
async function record(outputPath) {
  const processor = new TimemorySpanProcessor({ outputPath, coutOutput: false });
  const tracer = tracerOf(processor);
  for (let request = 0; request < 50; request++) {
    for (let route = 0; route < 500; route++) {
      const root = tracer.startSpan(`GET /route/${route}`, { startTime: at(0) });
      let now = 0;
      for (let i = 0; i < 28; i++) {
        const step = Math.min(i, 18);
        const options = { startTime: at(now), ...query(`select a from table_${step} where b = ${i}`) };
        now += 1 + (request % 7) / 10 + (step === 3 && request % 10 === 0 ? 400 : 0);
        tracer.startSpan(`query ${step}`, options, trace.setSpan(ROOT_CONTEXT, root)).end(at(now));
      }
      root.end(at(now));
    }
  }
  await processor.shutdown();
}

function statementCost(bytes) {
  const tracer = tracerOf(new TimemorySpanProcessor({ autoOutput: false }));
  // They take turns, since a statement that repeats is read only once.
  const texts = [1, 2].map((n) =>
    Buffer.from(`insert into t values ${`(${n}, 'abc'), `.repeat(bytes / 12)}(1, 'abc')`).toString(),
  );
  const start = performance.now();
  for (let i = 0; i < 1000; i++) tracer.startSpan('insert', query(texts[i % 2])).end();
  return performance.now() - start;
}

async function main() {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  try {
    await record(folder);
    const { explain } = interleave(['explain'], () => {
      const start = performance.now();
      const command = [join(__dirname, '../../dist/cli/src/main.js'), 'explain', folder, '-f', 'json'];
      const { findings } = JSON.parse(execFileSync(process.execPath, command, { maxBuffer: 1e8 }));
      if (findings.length !== 1000) throw new Error(`expected two findings per route, and got ${findings.length}`);
      return (performance.now() - start) / 1000;
    });
    report('explain on 10,000 paths, from start to exit', explain.value, 's', { atMost: 1 });
  } finally {
    rmSync(folder, { recursive: true });
  }
  const costs = interleave([5000, 1e6], statementCost);
  report('a span with a statement of 5 kB, all literals', costs[5000].value, 'µs');
  report('  with one of 1 MB, to that', costs[1e6].ratio, 'x', { atMost: 1.2 });
}

main();
