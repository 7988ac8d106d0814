const { context } = require('@opentelemetry/api');
const { suppressTracing } = require('@opentelemetry/core');

const MIX = [
  (i) => ['GET', `/users/${i}`],
  () => ['GET', '/orders'],
  (i) => ['GET', `/users/${i}`],
  (i) => ['POST', `/checkout/${i}`],
];

const MIX_WITH_PROBLEMS = [
  ...MIX,
  () => ['GET', '/catalog'],
  (i) => ['GET', `/products/${i}`],
  () => ['GET', '/dashboard'],
  (i) => ['GET', `/products/${i}`],
];

/** Plays the service's users. Their own requests are not traced, so that the routes are the roots of the profile. */
async function load(url, requests, clients = 4, mix = MIX) {
  let sent = 0;
  async function client() {
    while (sent < requests) {
      const [method, path] = mix[sent % mix.length](sent++);
      await (await fetch(url + path, { method })).arrayBuffer();
    }
  }
  await context.with(suppressTracing(context.active()), () => Promise.all(Array.from({ length: clients }, client)));
}

module.exports = { load, MIX_WITH_PROBLEMS };
