const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { SpanStatusCode, trace } = require('@opentelemetry/api');
const express = require('express');

const tracer = trace.getTracer('shop');
const slowQueryMs = Number(process.env.SLOW_QUERY_MS ?? 0);

/** Stands in for a database driver's instrumentation. */
async function query(name, ms, fails = false) {
  const span = tracer.startSpan(name);
  await sleep(ms);
  if (fails) span.setStatus({ code: SpanStatusCode.ERROR });
  span.end();
  return !fails;
}

/** Starts the service on loopback. */
async function listen(port = 0) {
  const app = express();
  const server = app.listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  app.get('/users/:id', async (request, response) => {
    await query('SELECT users', 2 + slowQueryMs);
    response.json({ id: request.params.id });
  });

  app.get('/orders', async (_request, response) => {
    await query('SELECT orders', 4);
    for (let i = 0; i < (process.env.N_PLUS_ONE ? 5 : 1); i++) await query('SELECT items', 1);
    response.json([]);
  });

  app.post('/checkout/:cart', async (request, response) => {
    const [stock] = await Promise.all([fetch(`${url}/stock`).then((reply) => reply.json()), query('SELECT prices', 3)]);
    const paid = await query('INSERT payments', 8, request.params.cart.endsWith('99'));
    response.status(paid ? 200 : 500).json({ stock });
  });

  app.get('/stock', (_request, response) => response.json(12));

  return { url, close: () => server.close().closeAllConnections() };
}

module.exports = { listen };
