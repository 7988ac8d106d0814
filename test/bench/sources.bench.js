// What finding lines costs, against `sources: false`. With SOAK=1 it watches the heap over an hour's requests instead.
const { report, roundsOr } = require('./harness.js');
const { serve, serviceRates } = require('./servers.js');
const { spanCosts } = require('./turns.js');

async function costs() {
  const variants = [{ args: ['unsourced'] }, { args: ['default'] }];
  // A process starts with savings, so its first requests may cost more.
  const [, early] = await serviceRates(variants, { sets: roundsOr(3) });
  report("the example service's throughput, to that without sources: early", early.ratio, 'x');
  const [, later] = await serviceRates(variants, { sets: roundsOr(3), warmUp: 30_000 });
  report('  after 30,000 requests', later.ratio, 'x', { atLeast: 0.97 });
  const [, without, usual] = await spanCosts([
    { processor: 'noop', shape: 'plain' },
    { processor: 'timemory', shape: 'plain', env: { TIMEMORY_SOURCES: 'OFF' } },
    { processor: 'timemory', shape: 'plain' },
  ]);
  report("what they add to an empty span, of a no-op processor's", usual.ratio - without.ratio, 'x', { atMost: 0.03 });
}

/** An hour at 100 requests per second, sent as fast as they are served. */
async function soak() {
  const server = await serve({ args: ['hurried'], execArgv: ['--expose-gc'] });
  const heapsMb = [];
  for (let minute = 0; minute < 60; minute++) {
    await server.load(6000);
    heapsMb.push((await server.read()).memory.heapUsed / 1e6);
  }
  await server.stop();
  const earlyMb = Math.max(...heapsMb.slice(10, 20));
  report('peak heap over requests 60,000 to 120,000', earlyMb, 'MB');
  report('  over the last 60,000 of 360,000, to that', Math.max(...heapsMb.slice(-10)) / earlyMb, 'x', {
    atMost: 1.05,
  });
}

(process.env.SOAK ? soak : costs)();
