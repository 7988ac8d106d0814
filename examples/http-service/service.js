const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { SpanKind, SpanStatusCode, trace } = require('@opentelemetry/api');
const express = require('express');

const tracer = trace.getTracer('shop');
const slowQueryMs = Number(process.env.SLOW_QUERY_MS ?? 0);

/** Stands in for a database driver's instrumentation. */
async function query(name, sql, ms, fails = false) {
  const attributes = { 'db.system.name': 'postgresql', 'db.query.text': sql };
  const span = tracer.startSpan(name, { kind: SpanKind.CLIENT, attributes });
  await sleep(ms);
  if (fails) span.setStatus({ code: SpanStatusCode.ERROR }).setAttribute('error.type', 'unique_violation');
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
    await query('SELECT users', 'select * from users where id = $1', 2 + slowQueryMs);
    response.json({ id: request.params.id });
  });

  app.get('/orders', async (_request, response) => {
    await query('SELECT orders', 'select * from orders where user_id = $1', 4);
    for (let i = 0; i < (process.env.N_PLUS_ONE ? 5 : 1); i++) {
      await query('SELECT items', 'select * from items where order_id = $1', 1);
    }
    response.json([]);
  });

  app.post('/checkout/:cart', async (request, response) => {
    const [stock] = await Promise.all([
      fetch(`${url}/stock`).then((reply) => reply.json()),
      query('SELECT prices', 'select * from prices', 3),
    ]);
    const paid = await query(
      'INSERT payments',
      'insert into payments values ($1)',
      8,
      request.params.cart.endsWith('99'),
    );
    response.status(paid ? 200 : 500).json({ stock });
  });

  // The next three routes each have an everyday problem, for the summary to find.
  app.get('/catalog', async (_request, response) => {
    await query('SELECT products', 'select * from products limit 12', 2);
    for (let id = 0; id < 12; id++) await query('SELECT reviews', `select * from reviews where product_id = ${id}`, 2);
    response.json([]);
  });

  app.get('/dashboard', async (_request, response) => {
    await query('SELECT sales', 'select sum(total) from sales', 12);
    await query('SELECT visits', 'select count(*) from visits', 10);
    await query('SELECT alerts', 'select * from alerts', 10);
    response.json({});
  });

  app.get('/products/:id', async (request, response) => {
    await query('SELECT cache', 'select page from cache where key = $1', 1);
    const isCached = Math.floor(request.params.id / 8) % 20 !== 19;
    if (!isCached) await query('SELECT offers', 'select * from offers order by price', 400);
    response.json({});
  });

  app.get('/stock', (_request, response) => response.json(12));

  return { url, close: () => server.close().closeAllConnections() };
}

module.exports = { listen };
