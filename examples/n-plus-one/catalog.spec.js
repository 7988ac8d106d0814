// Run it with: node --test examples/n-plus-one/catalog.spec.js
const { record, assertNoFindings, assertCalls } = require('otel-timemory/testing');

const assert = require('node:assert');
const { once } = require('node:events');
const { createServer } = require('node:http');
const { test } = require('node:test');
const { oneByOne, allAtOnce } = require('./catalog.js');

/** A service of prices, and a shop that gets them in this way. Gives the shop's URL. */
async function startShop(t, listProducts) {
  const listen = async (answer) => {
    const server = createServer(async (request, response) => response.end(JSON.stringify(await answer(request))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close());
    return `http://127.0.0.1:${server.address().port}`;
  };
  const prices = await listen(({ url }) => (url.includes('?') ? [5, 5, 5] : 5));
  return listen(() => listProducts(prices, [1, 2, 3]));
}

test('a call for each of three products is an N+1', async (t) => {
  const shop = await startShop(t, oneByOne);
  const profile = await record(async () => (await fetch(shop)).json());
  assert.throws(() => assertNoFindings(profile), /GET calls .* 3 times per request.*catalog\.js:6/s);
});

test('one call for all of them is none', async (t) => {
  const shop = await startShop(t, allAtOnce);
  const profile = await record(async () => (await fetch(shop)).json());
  assertNoFindings(profile);
  assertCalls(profile, { statements: 0, requests: 1 });
});
