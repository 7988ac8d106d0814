// otel-timemory run -- npx vitest run
export default { test: { setupFiles: ['./span-for-each-test.mjs'] } };
