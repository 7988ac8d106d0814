// What `run` costs a busy server beyond the preload: its live writes, and --save-traces.
// The servers take turns of a hundred requests, so that drift in the machine's speed falls on all alike. The live writes
// cost the same per second however busy a server is, so their share of the time is what a saturated one would lose.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, readdirSync, rmSync, statSync } = require('node:fs');
const { Agent, get } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { text } = require('node:stream/consumers');
const { report } = require('./harness.js');

const CLI = join(__dirname, '../../dist/cli/src/main.js');
const PRELOAD = ['--require', require.resolve('otel-timemory/register')];
const RUN = (...flags) => [CLI, 'run', ...flags, '--', process.execPath];
const agent = new Agent({ keepAlive: true });

async function start(words, routes) {
  const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));
  const env = { ...process.env, TIMEMORY_OUTPUT_PATH: folder, TIMEMORY_COUT_OUTPUT: 'OFF' };
  const program = [join(__dirname, 'programs/served.js'), String(routes)];
  const child = spawn(process.execPath, [...words, ...program], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const port = Number((await once(child.stdout, 'data'))[0]);
  const ask = async (path) => text((await once(get({ host: '127.0.0.1', port, path, agent }), 'response'))[0]);
  const stop = async () => {
    await once(child.kill() && child, 'exit');
    rmSync(folder, { recursive: true });
  };
  return { folder, ask, cost: async () => JSON.parse(await ask('/cost')), stop };
}

async function load(servers, seconds) {
  for (const until = performance.now() + 1000 * seconds; performance.now() < until; ) {
    for (const { ask } of servers) for (let i = 0; i < 100; i++) await ask('/');
  }
}

async function throughput() {
  const variants = [PRELOAD, PRELOAD, RUN(), RUN('--save-traces', '--max-traces', '2000')];
  const servers = await Promise.all(variants.map((words) => start(words, 20)));
  const costs = () => Promise.all(servers.map(({ cost }) => cost()));
  await load(servers, 10);
  const before = await costs();
  const startMs = performance.now();
  await load(servers, 30);
  const after = await costs();
  const requestsPerUs = (after[0].requests - before[0].requests) / (1000 * (performance.now() - startMs));
  const [plain, again, live, saving] = after.map(
    ({ cpuUs, requests }, i) => (cpuUs - before[i].cpuUs) / (requests - before[i].requests),
  );
  const traces = join(servers[3].folder, 'traces');
  const { size } = statSync(join(traces, readdirSync(traces)[0]));
  for (const { stop } of servers) await stop();
  report('CPU time per request of ten spans, on 200 paths, with the preload', plain, 'µs');
  report('  the same again, which shows the noise', again / plain, 'x');
  report('  under run, with its live writes', live / plain, 'x');
  report('  the share of a core that each server used, with the preload', 100 * plain * requestsPerUs, '%');
  report('  the share of a core that the live writes added', 100 * (live - plain) * requestsPerUs, '%', { atMost: 2 });
  report('  with --save-traces', saving / plain, 'x');
  report('saving a span', (saving - live) / 10, 'µs');
  report('  on disk', size / after[3].requests / 10, 'bytes');
}

async function stall() {
  const server = await start(RUN(), 1000);
  await load([server], 4);
  await server.ask('/watch');
  await load([server], 12);
  report('the longest stall under run, with 10,000 paths', (await server.cost()).stallMs, 'ms');
  await server.stop();
}

throughput().then(stall);
