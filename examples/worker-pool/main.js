// A service that hands work to a piscina pool. Each task shows under the route that asked for it.
const { TimemorySpanProcessor } = require('otel-timemory');
const { instrument } = require('../http-service/tracing.js');

instrument([new TimemorySpanProcessor()]);

const { context, propagation } = require('@opentelemetry/api');
const express = require('express');
const { Piscina } = require('piscina');
const { load } = require('../http-service/load.js');

const pool = new Piscina({ filename: require.resolve('./task.js'), maxThreads: 3 });

/** A pool's workers serve every request, so each task carries its parent, as W3C trace context. */
function run(job) {
  const carrier = {};
  propagation.inject(context.active(), carrier);
  return pool.run({ job, carrier });
}

const app = express();
app.get('/hash', async (_request, response) => response.json(await run('hash')));
app.get('/compress', async (_request, response) => response.json(await run('compress')));

const server = app.listen(0, '127.0.0.1', async () => {
  const requests = [() => ['GET', '/hash'], () => ['GET', '/compress']];
  await load(`http://127.0.0.1:${server.address().port}`, 600, 30, requests);
  server.close().closeAllConnections();
  await pool.destroy();
});
