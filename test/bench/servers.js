// The example service under load. Its rate is in requests per second of its own CPU time: what one core would serve.
const { fork } = require('node:child_process');
const { once } = require('node:events');
const { Agent, request } = require('node:http');
const { join } = require('node:path');
const { median } = require('./harness.js');

const PATHS = ['/users/1', '/orders', '/users/2', '/stock'];
const REQUESTS_PER_TURN = 400;
// It closes an idle connection well before the server would, which could cut off a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** `args` are those of programs/shop.js, and the options those of `fork`. */
async function serve({ args, ...options }) {
  const child = fork(join(__dirname, 'programs/shop.js'), args, options);
  const [url] = await once(child, 'message');
  const get = async (path) => once((await once(request(url + path, { agent }).end(), 'response'))[0].resume(), 'end');
  return {
    async load(requests, clients = 50) {
      let sent = 0;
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

async function measureSet(variants, { turns = 30, warmUp = 6000, clients }) {
  const servers = [];
  for (const variant of variants) {
    const server = await serve(variant);
    await server.load(warmUp, clients);
    servers.push({ ...server, cpuSeconds: 0, stalls: [] });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const server of turn % 2 ? servers : servers.toReversed()) {
      const before = await server.read();
      await server.load(REQUESTS_PER_TURN, clients);
      const after = await server.read();
      server.cpuSeconds += after.cpuSeconds - before.cpuSeconds;
      server.stalls.push(...after.stalls);
    }
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  return servers.map(({ cpuSeconds, stalls }) => ({ rate: (turns * REQUESTS_PER_TURN) / cpuSeconds, stalls }));
}

/** The variants' servers take turns. Gives each one's median rate over the sets, its ratio to the first, and its stalls. */
async function serviceRates(variants, { sets, ...options }) {
  const results = [];
  for (let set = 0; set < sets; set++) results.push(await measureSet(variants, options));
  return variants.map((_, i) => ({
    rate: median(results.map((set) => set[i].rate)),
    ratio: median(results.map((set) => set[i].rate / set[0].rate)),
    stalls: results.flatMap((set) => set[i].stalls),
  }));
}

module.exports = { serve, serviceRates };
