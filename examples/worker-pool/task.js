// Each thread constructs its own processor. There is no port to pass and no flush to call.
require('../offline.js');
const { pbkdf2Sync, randomBytes } = require('node:crypto');
const { gzipSync } = require('node:zlib');
const { context, propagation, trace } = require('@opentelemetry/api');
const { NodeTracerProvider } = require('@opentelemetry/sdk-trace-node');
const { TimemorySpanProcessor } = require('otel-timemory');

new NodeTracerProvider({ spanProcessors: [new TimemorySpanProcessor()] }).register();
const tracer = trace.getTracer('task');

const JOBS = {
  hash: () => pbkdf2Sync('password', 'salt', 1000, 32, 'sha256').length,
  compress: () => gzipSync(randomBytes(20_000)).length,
};

module.exports = ({ job, carrier }) =>
  tracer.startActiveSpan('task', {}, propagation.extract(context.active(), carrier), (task) => {
    const span = tracer.startSpan(job);
    const result = JOBS[job]();
    span.end();
    task.end();
    return result;
  });
