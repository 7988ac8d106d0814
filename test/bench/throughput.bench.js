// The example service's requests per second of its own CPU time: what one core would serve. The variants take turns.
const { fork } = require('node:child_process');
const { once } = require('node:events');
const { Agent, createServer, request } = require('node:http');
const { join } = require('node:path');
const { median, report, roundsOr } = require('./harness.js');

const VARIANTS = { sdk: 'the SDK alone', timemory: 'with TimemorySpanProcessor', otlp: 'with batch OTLP export' };
const PATHS = ['/users/1', '/orders', '/users/2', '/stock'];
const [WARM_UP, TURNS, REQUESTS_A_TURN, CLIENTS] = [6000, 30, 400, 50];
const SETS = roundsOr(9);
const agent = new Agent({ keepAlive: true });

async function load(url, requests) {
  let sent = 0;
  const client = async () => {
    while (sent < requests)
      await once(
        (await once(request(url + PATHS[sent++ % PATHS.length], { agent }).end(), 'response'))[0].resume(),
        'end',
      );
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

async function cpuSeconds(child) {
  child.send('usage');
  const [{ user, system }] = await once(child, 'message');
  return (user + system) / 1e6;
}

async function measureSet(collector) {
  const servers = [];
  for (const name of Object.keys(VARIANTS)) {
    const child = fork(join(__dirname, 'programs/shop.js'), [name, collector]);
    const [url] = await once(child, 'message');
    await load(url, WARM_UP);
    servers.push({ child, url, before: await cpuSeconds(child) });
  }
  for (let turn = 0; turn < TURNS; turn++) for (const { url } of servers) await load(url, REQUESTS_A_TURN);
  const rates = await Promise.all(
    servers.map(async ({ child, before }) => (TURNS * REQUESTS_A_TURN) / ((await cpuSeconds(child)) - before)),
  );
  for (const { child } of servers) child.disconnect();
  return rates;
}

async function main() {
  const sink = createServer((incoming, response) => incoming.resume().on('end', () => response.end())).listen(
    0,
    '127.0.0.1',
  );
  await once(sink, 'listening');
  const sets = [];
  for (let set = 0; set < SETS; set++) sets.push(await measureSet(`http://127.0.0.1:${sink.address().port}/v1/traces`));
  for (const [i, what] of Object.values(VARIANTS).entries()) {
    report(what, median(sets.map((rates) => rates[i])), 'req/s');
    if (i > 0) report('  to the SDK alone', median(sets.map((rates) => rates[i] / rates[0])), 'x');
  }
  sink.close().closeAllConnections();
  agent.destroy();
}

main();
