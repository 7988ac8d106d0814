// otel-timemory run -- npx jest
module.exports = { testEnvironment: './environment.js' };
