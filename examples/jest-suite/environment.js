const { TestEnvironment } = require('jest-environment-node');
const { region } = require('otel-timemory/regions');

const API = Symbol.for('opentelemetry.js.api.1');

module.exports = class extends TestEnvironment {
  /** Jest gives each test file its own globals, so OpenTelemetry's registry must be handed in. */
  async setup() {
    await super.setup();
    const registry = Object.getOwnPropertyDescriptor(globalThis, API);
    if (registry) Object.defineProperty(this.global, API, registry);
  }

  /** Optional: it makes each test a root of the profile. Jest must itself call one that takes `done`, or is a generator. */
  handleTestEvent({ name, test }) {
    if (name !== 'test_start' || test.fn.length > 0 || test.fn.constructor.name === 'GeneratorFunction') return;
    const { fn } = test;
    test.fn = function () {
      return region(test.name, async () => fn.call(this));
    };
  }
};
