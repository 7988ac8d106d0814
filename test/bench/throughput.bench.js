// What the processor costs the example service, beside what exporting its spans does.
const { once } = require('node:events');
const { createServer } = require('node:http');
const { report, roundsOr } = require('./harness.js');
const { serviceRates } = require('./servers.js');

const VARIANTS = { sdk: 'the SDK alone', default: 'with TimemorySpanProcessor', otlp: 'with batch OTLP export' };

async function main() {
  const sink = createServer((incoming, response) => incoming.resume().on('end', () => response.end()));
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const collector = `http://127.0.0.1:${sink.address().port}/v1/traces`;
  const variants = Object.keys(VARIANTS).map((name) => ({ args: [name, collector] }));
  const results = await serviceRates(variants, { sets: roundsOr(9) });
  for (const [i, what] of Object.values(VARIANTS).entries()) {
    report(what, results[i].rate, 'req/s');
    if (i > 0) report('  to the SDK alone', results[i].ratio, 'x');
  }
  sink.close().closeAllConnections();
}

main();
