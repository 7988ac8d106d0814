// An instrumented HTTP service that loads itself on loopback. At exit it says why its requests were slow.
// REQUESTS and CLIENTS set the load. SLOW_QUERY_MS=5 and N_PLUS_ONE=1 plant regressions, to try `otel-timemory compare` on.
const { TimemorySpanProcessor } = require('otel-timemory');
const { instrument } = require('./tracing.js');

// Before express and http are loaded, so that they are patched.
instrument([new TimemorySpanProcessor()]);

const { load, MIX_WITH_PROBLEMS } = require('./load.js');
const { listen } = require('./service.js');

listen().then(async ({ url, close }) => {
  await load(url, Number(process.env.REQUESTS ?? 800), Number(process.env.CLIENTS ?? 4), MIX_WITH_PROBLEMS);
  close();
});
