// A preload that makes one route of any HTTP server slower by a share of its own time, by holding back its responses.
// SLOWER_ROUTE is the start of the route's URLs, and SLOWER_BY the share: 0.1 is 10%.
const { subscribe } = require('node:diagnostics_channel');

const { SLOWER_ROUTE, SLOWER_BY } = process.env;
/** Timers count in whole milliseconds, so what one request is spared, or waits too long, carries over to the next. */
let owedMs = 0;

subscribe('http.server.request.start', ({ request, response }) => {
  if (!SLOWER_ROUTE || !request.url.startsWith(SLOWER_ROUTE)) return;
  const startMs = performance.now();
  const { end } = response;
  response.end = (...args) => {
    const readyMs = performance.now();
    owedMs += Number(SLOWER_BY) * (readyMs - startMs);
    const waitMs = Math.floor(owedMs);
    if (waitMs < 1) return end.apply(response, args);
    owedMs -= waitMs;
    setTimeout(() => {
      owedMs -= performance.now() - readyMs - waitMs;
      end.apply(response, args);
    }, waitMs);
    return response;
  };
});
