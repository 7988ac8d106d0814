// What `cpu` costs the example service, in requests per second of its CPU time, the sampler's thread included.
// With SOAK_MINUTES=10 it watches the service's memory for that long instead.
const { fork } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, rmSync } = require('node:fs');
const { Agent, request } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { median, report, roundsOr } = require('./harness.js');

const VARIANTS = { off: 'cpu off', busy: 'busy_clock alone', cpu: 'cpu on', prof: 'cpu off, under node --cpu-prof' };
const PATHS = ['/users/1', '/orders', '/users/2', '/stock'];
const [WARM_UP, TURNS, REQUESTS_PER_TURN, CLIENTS] = [2500, 12, 400, 200];
// It closes an idle connection well before the server would, which could cut off a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });
const folder = mkdtempSync(join(tmpdir(), 'otel-timemory-bench-'));

async function serve(variant, execArgv = []) {
  const child = fork(join(__dirname, 'programs/cpu.js'), [variant], { execArgv, cwd: folder });
  const [url] = await once(child, 'message');
  return {
    async load(requests, clients = CLIENTS) {
      let sent = 0;
      const get = async (path) =>
        once((await once(request(url + path, { agent }).end(), 'response'))[0].resume(), 'end');
      const client = async () => {
        while (sent < requests) await get(PATHS[sent++ % PATHS.length]);
      };
      await Promise.all(Array.from({ length: clients }, client));
    },
    async read() {
      child.send('read');
      return (await once(child, 'message'))[0];
    },
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}

async function measureSet(stalls) {
  const servers = [];
  for (const variant of Object.keys(VARIANTS)) {
    const server = await serve(variant, variant === 'prof' ? ['--cpu-prof'] : []);
    await server.load(WARM_UP);
    servers.push({ ...server, variant, cpuSeconds: 0 });
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const server of servers) {
      const before = await server.read();
      await server.load(REQUESTS_PER_TURN);
      const after = await server.read();
      server.cpuSeconds += after.cpuSeconds - before.cpuSeconds;
      if (server.variant === 'cpu') stalls.push(...after.stalls);
    }
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  return servers.map(({ cpuSeconds }) => (TURNS * REQUESTS_PER_TURN) / cpuSeconds);
}

async function throughput() {
  const [sets, stalls] = [[], []];
  for (let set = 0; set < roundsOr(3); set++) sets.push(await measureSet(stalls));
  for (const [i, [variant, what]] of Object.entries(VARIANTS).entries()) {
    report(what, median(sets.map((rates) => rates[i])), 'req/s');
    const target = variant === 'cpu' ? { atLeast: 0.8 } : {};
    if (i > 0) report('  to cpu off', median(sets.map((rates) => rates[i] / rates[0])), 'x', target);
  }
  const stallsMs = stalls.map(({ ms }) => ms).sort((a, b) => a - b);
  report('stall while the samples are read: median', median(stallsMs), 'ms');
  report('  p95', stallsMs[Math.floor(0.95 * stallsMs.length)], 'ms', { atMost: 10 });
  report(`  the worst of ${stallsMs.length}`, stallsMs.at(-1), 'ms');
  if (process.threadCpuUsage)
    report("  the worst in the thread's CPU time", Math.max(...stalls.map(({ cpuMs }) => cpuMs)), 'ms');
}

async function soak(minutes) {
  const server = await serve('cpu', ['--expose-gc']);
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
  agent.destroy();
  rmSync(folder, { recursive: true });
});
