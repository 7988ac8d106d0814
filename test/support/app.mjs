import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BIN, node, ROOT, scratch, start } from './processes.mjs';
import { byPath } from './profiles.mjs';
import { timemory } from './tracing.mjs';

/** The start of a script that traces by the global API, and leaves the set-up to a preload. */
export const TRACER = `
const api = require('@opentelemetry/api');
const tracer = api.trace.getTracer('app');
const lap = (name, body) => tracer.startActiveSpan(name, (span) => { try { return body?.(span); } finally { span.end(); } });
`;

/** The start of a script that builds its own provider, with a processor of these options. */
export const setUp = (options = {}) => `
const { TimemorySpanProcessor } = require('otel-timemory');
const processor = new TimemorySpanProcessor(${JSON.stringify(options)});
const provider = new (require('@opentelemetry/sdk-trace-node').NodeTracerProvider)({ spanProcessors: [processor] });
provider.register();
${TRACER}`;

/**
 * A user's application in a scratch folder, with this package and the packages of `packagesFrom` installed.
 * `laps` reads an output folder as `{ path: laps }`.
 */
export function app(files, packagesFrom = ROOT) {
  const folder = scratch();
  const path = (...names) => join(folder, ...names);
  mkdirSync(path('node_modules'));
  symlinkSync(ROOT, path('node_modules/otel-timemory'));
  for (const name of readdirSync(join(packagesFrom, 'node_modules')).filter((entry) => !entry.startsWith('.'))) {
    symlinkSync(join(packagesFrom, 'node_modules', name), path('node_modules', name));
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
  const profile = (output = 'timemory-output') => timemory.readProfile(path(output));
  return {
    path,
    profile,
    laps: async (output, pick) => byPath(await profile(output), pick),
    node: (args, options) => node([args].flat(), { cwd: folder, ...options }),
    cli: (args, options) => node([BIN, ...args], { cwd: folder, ...options }),
    start: (args, options) => start(process.execPath, [args].flat(), { cwd: folder, ...options }),
  };
}
