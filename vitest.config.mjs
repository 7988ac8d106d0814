import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Given extra certificates, Node parses all of its own at each start, which triples its start-up. Only installs need them.
if (!process.env.TEST_INSTALL) delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.{ts,mjs}', 'test/**/*.test.mjs'],
    exclude: ['**/node_modules/**', 'test/fixtures/**'],
    // Many tests wait for timers and other processes, so no core need be left idle.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // OpenTelemetry's defaults probe cloud metadata addresses and export to a local port.
    env: {
      OTEL_NODE_RESOURCE_DETECTORS: 'none',
      OTEL_TRACES_EXPORTER: 'none',
      OTEL_METRICS_EXPORTER: 'none',
      OTEL_LOGS_EXPORTER: 'none',
    },
  },
});
