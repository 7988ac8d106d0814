// An instrumented HTTP service that loads itself on loopback. At exit it prints where the time went.
// REQUESTS sets the load. SLOW_QUERY_MS=5 and N_PLUS_ONE=1 plant regressions, to try `otel-timemory compare` on.
const { TimemorySpanProcessor } = require('otel-timemory');
const { instrument } = require('./tracing.js');

// Before express and http are loaded, so that they are patched.
instrument([new TimemorySpanProcessor()]);

const { load } = require('./load.js');
const { listen } = require('./service.js');

listen().then(async ({ url, close }) => {
  await load(url, Number(process.env.REQUESTS ?? 400));
  close();
});
