// What `cpu` costs the example service, in requests per second of its CPU time, the sampler's thread included.
// With SOAK_MINUTES=10 it watches the service's memory for that long instead.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { median, report, roundsOr } = require('./harness.js');
const { serve, serviceRates } = require('./servers.js');

const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
const VARIANTS = [
  { what: 'cpu off', args: ['default'] },
  { what: 'busy_clock alone', args: ['busy'] },
  { what: 'cpu on', args: ['cpu'], target: { atLeast: 0.8 } },
  { what: 'cpu off, under node --cpu-prof', args: ['default'], execArgv: ['--cpu-prof'], cwd: folder },
];

async function throughput() {
  const results = await serviceRates(VARIANTS, { sets: roundsOr(3), turns: 12, clients: 200 });
  for (const [i, { what, target }] of VARIANTS.entries()) {
    report(what, results[i].rate, 'req/s');
    if (i > 0) report('  to cpu off', results[i].ratio, 'x', target);
  }
  const stalls = results.flatMap((result) => result.stalls);
  const stallsMs = stalls.map(({ ms }) => ms).sort((a, b) => a - b);
  report('stall while the samples are read: median', median(stallsMs), 'ms');
  report('  p95', stallsMs[Math.floor(0.95 * stallsMs.length)], 'ms', { atMost: 10 });
  report(`  the worst of ${stallsMs.length}`, stallsMs.at(-1), 'ms');
  if (process.threadCpuUsage)
    report("  the worst in the thread's CPU time", Math.max(...stalls.map(({ cpuMs }) => cpuMs)), 'ms');
}

async function soak(minutes) {
  const server = await serve({ args: ['cpu'], execArgv: ['--expose-gc'] });
  const readings = [];
  for (let tenth = 0; tenth < 10; tenth++) {
    for (const end = Date.now() + 6000 * minutes; Date.now() < end; ) await server.load(200, 5);
    readings.push((await server.read()).memory);
  }
  await server.stop();
  for (const name of ['heapUsed', 'rss']) {
    const megabytes = readings.map((memory) => memory[name] / 1e6);
    console.log(`${name} after each tenth, in MB: ${megabytes.map((value) => value.toFixed(1)).join(' ')}`);
    report('  the last three to the third to fifth', median(megabytes.slice(7)) / median(megabytes.slice(2, 5)), 'x', {
      atMost: 1.1,
    });
  }
}

(process.env.SOAK_MINUTES ? soak(Number(process.env.SOAK_MINUTES)) : throughput()).finally(() => {
  rmSync(folder, { recursive: true });
});
