// `merge` over profiles of 1,000 paths each: time against the first release and against their number, and memory.
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { fresh, interleave, report, roundsOr } = require('./harness.js');
const { builtRelease } = require('./releases.js');

const USAGE = "data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))";

/** Each build merges the profiles that it writes itself for the same spans. Gives the step that merges so many. */
async function prepare(build, folder) {
  const load = createRequire(join(build, 'package.json'));
  const processor = new (load('otel-timemory').TimemorySpanProcessor)({ outputPath: folder, autoOutput: false });
  const { BasicTracerProvider } = load('@opentelemetry/sdk-trace-base');
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('bench');
  for (let i = 0; i < 10_000; i++) tracer.startSpan(`path ${i % 1000}`).end();
  await processor.forceFlush();
  await processor.shutdown();
  const text = readFileSync(join(folder, 'profile.json'), 'utf8');
  const inputs = Array.from({ length: 1000 }, (_, i) => join(folder, `${i}.json`));
  for (const [i, path] of inputs.entries()) writeFileSync(path, text.replace('"rank":0', `"rank":${i}`));

  return (count) => {
    // The small heap is the check that it holds one input at a time: all 1,000 would take over a gigabyte.
    const node = ['--max-old-space-size=96', '--import', USAGE, join(build, 'dist/cli/src/main.js')];
    const merge = ['merge', ...inputs.slice(0, count), '--no-cout-output', '-o', join(folder, 'out')];
    const { userCPUTime, systemCPUTime, maxRSS } = fresh([...node, ...merge]);
    const { laps } = JSON.parse(readFileSync(join(folder, 'out/profile.json'), 'utf8')).nodes[0].wall;
    if (laps !== 10 * count) throw new Error(`merged ${laps} laps`);
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, rssMb: maxRSS / 1000 };
  };
}

async function main(folder) {
  const merges = {
    first: await prepare(builtRelease('afb99e0'), join(folder, 'first')),
    ours: await prepare(join(__dirname, '../..'), join(folder, 'ours')),
  };
  let rssMb;
  const measure = (name) => {
    const usage = merges[name](1000);
    if (name === 'ours') rssMb = usage.rssMb;
    return usage.seconds;
  };
  const { ours } = interleave(['first', 'ours'], measure, roundsOr(3));
  report('1,000 profiles of 1,000 paths', ours.value, 's CPU');
  report('  to the first release', ours.ratio, 'x', { atMost: 1.5 });
  report('  to 100 of them', ours.value / merges.ours(100).seconds, 'x', { atMost: 12 });
  report('  peak RSS, with the heap held to 96 MB', rssMb, 'MB');
}

const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
main(folder).finally(() => rmSync(folder, { recursive: true }));
