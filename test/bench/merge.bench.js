// `merge` over profiles of 1,000 paths each: time against their number, and memory.
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { BasicTracerProvider } = require('@opentelemetry/sdk-trace-base');
const { TimemorySpanProcessor } = require('otel-timemory');
const { fresh, report } = require('./harness.js');

const BIN = join(__dirname, '../../dist/cli/src/main.js');
const USAGE = "data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))";

async function main(folder) {
  const processor = new TimemorySpanProcessor({ outputPath: folder, autoOutput: false });
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
  for (let i = 0; i < 10_000; i++) tracer.startSpan(`path ${i % 1000}`).end();
  await processor.forceFlush();
  await processor.shutdown();
  const text = readFileSync(join(folder, 'profile.json'), 'utf8');
  const inputs = Array.from({ length: 1000 }, (_, i) => join(folder, `${i}.json`));
  for (const [i, path] of inputs.entries()) writeFileSync(path, text.replace('"rank":0', `"rank":${i}`));

  const [few, many] = [100, 1000].map((count) => {
    // The small heap is the check that it holds one input at a time: all 1,000 would take over a gigabyte.
    const args = [
      '--max-old-space-size=96',
      '--import',
      USAGE,
      BIN,
      'merge',
      ...inputs.slice(0, count),
      '--no-cout-output',
      '-o',
      join(folder, 'out'),
    ];
    const { userCPUTime, systemCPUTime, maxRSS } = fresh(args);
    const { laps } = JSON.parse(readFileSync(join(folder, 'out/profile.json'), 'utf8')).nodes[0].wall;
    if (laps !== 10 * count) throw new Error(`merged ${laps} laps`);
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, rssMb: maxRSS / 1000 };
  });
  report('1,000 profiles of 1,000 paths', many.seconds, 's CPU');
  report('  to 100 of them', many.seconds / few.seconds, 'x', { atMost: 12 });
  report('  peak RSS, with the heap held to 96 MB', many.rssMb, 'MB');
}

const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
main(folder).finally(() => rmSync(folder, { recursive: true }));
