import { createRequire, register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { warn } from '#host/messages';

const PACKAGE = '@opentelemetry/auto-instrumentations-node';
/** They start the application, and their own requests are no part of it. */
const PACKAGE_MANAGER = /[\\/](npm|npx|pnpm|pnpx|yarn|corepack)(-cli)?(\.[cm]?js)?$/;

interface Instrumentation {
  getModuleDefinitions?(): { name: string }[];
}

function findFromApplication(): string | undefined {
  for (const place of [process.argv[1], 'index.js']) {
    try {
      return createRequire(resolve(place)).resolve(PACKAGE);
    } catch {
      // There is no script, as under --eval, or no working directory, or the package is not beside it.
    }
  }
  return undefined;
}

/** Turns on the application's own copy of the instrumentations. It starts no SDK, so no exporter or detector. */
export function instrument(): void {
  if (PACKAGE_MANAGER.test(process.argv[1] ?? '')) return;
  const entry = findFromApplication();
  if (!entry) {
    if (isMainThread)
      warn(`cannot instrument: ${PACKAGE} is not installed. Run: npm install @opentelemetry/api ${PACKAGE}`);
    return;
  }
  const { getNodeAutoInstrumentations }: { getNodeAutoInstrumentations(): Instrumentation[] } =
    createRequire(entry)(entry);
  const names = getNodeAutoInstrumentations().flatMap(
    (one) => one.getModuleDefinitions?.().map(({ name }) => name) ?? [],
  );
  // Without the hook, libraries that an ES module imports are not patched. A module that it wraps loses its live
  // bindings, so it gets only those that are instrumented, and never the application's own.
  const include = names.flatMap((name) => [name, new RegExp(`/node_modules/${name.replace(/\W/g, '\\$&')}/`)]);
  register('@opentelemetry/instrumentation/hook.mjs', pathToFileURL(entry), { data: { include } });
}
