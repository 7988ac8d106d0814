import { subscribe } from 'node:diagnostics_channel';
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { messageOf } from '#core';
import { warn } from '#host/messages';
import { advise } from '#output';
import { BUNDLE_CURE, isBundle } from '../diagnosis.ts';
import { instrumentFastify } from './fastify.ts';
import { findFromApplication, isLauncher, isNextServer, mainScript } from './program.ts';

const PACKAGE = '@opentelemetry/auto-instrumentations-node';
const ESM_HOOK = '@opentelemetry/instrumentation/hook.mjs';
/** From this version, Node warns of `module.register()`. */
const FIRST_NODE_WITHOUT_REGISTER = 26;

interface Instrumentation {
  getModuleDefinitions?(): { name: string }[];
  disable(): void;
}

interface InThreadHooks {
  register(options: { include: (string | RegExp)[] }): void;
  supportsSyncHooks(): boolean;
}

/** Undefined if the application's instrumentations are too old to have them. */
function inThreadHooks(entry: string): InThreadHooks | undefined {
  try {
    return createRequire(createRequire(entry).resolve(ESM_HOOK))('import-in-the-middle/register-hooks.mjs');
  } catch {
    return undefined;
  }
}

/**
 * Without the hook, libraries that an ES module imports are not patched. A module that it wraps loses its live
 * bindings, so it gets only those that are instrumented, and never the application's own.
 */
function hookImports(entry: string, instrumentations: readonly Instrumentation[]): void {
  const names = instrumentations.flatMap((one) => one.getModuleDefinitions?.().map(({ name }) => name) ?? []);
  const include = names.flatMap((name) => [name, new RegExp(`/node_modules/${name.replace(/\W/g, '\\$&')}/`)]);
  const wouldWarn = Number.parseInt(process.versions.node, 10) >= FIRST_NODE_WITHOUT_REGISTER;
  const hooks = wouldWarn ? inThreadHooks(entry) : undefined;
  if (hooks?.supportsSyncHooks()) hooks.register({ include });
  else register(ESM_HOOK, pathToFileURL(entry), { data: { include } });
}

/**
 * Turns on the application's own copy of the instrumentations. It starts no SDK, so no exporter or detector.
 * Returns what turns them off again.
 */
export function instrument(): (() => void) | undefined {
  if (isLauncher()) return undefined;
  const entry = findFromApplication(PACKAGE);
  if (!entry) {
    const cure = `${PACKAGE} is not installed. Run: npm install @opentelemetry/api ${PACKAGE}`;
    if (isMainThread) warn(`cannot instrument: ${cure}`);
    advise('empty', cure);
    return undefined;
  }
  if (isBundle(mainScript())) advise('empty', BUNDLE_CURE);
  try {
    return turnOn(entry);
  } catch (error) {
    const cure = `${PACKAGE} could not be started: ${messageOf(error).split('\n')[0]}. Check that @opentelemetry/api has a version that it supports.`;
    if (isMainThread) warn(`cannot instrument: ${cure}`);
    advise('empty', cure);
    return undefined;
  }
}

function turnOn(entry: string): () => void {
  const { getNodeAutoInstrumentations }: { getNodeAutoInstrumentations(config: object): Instrumentation[] } =
    createRequire(entry)(entry);
  // Next.js gives its own server span the route only if that is the root.
  const config = isNextServer() && {
    '@opentelemetry/instrumentation-http': { disableIncomingRequestInstrumentation: true },
  };
  const instrumentations = getNodeAutoInstrumentations(config || {});
  hookImports(entry, instrumentations);
  let isOn = true;
  subscribe('fastify.initialization', (message) => isOn && instrumentFastify(message));
  return () => {
    isOn = false;
    for (const one of instrumentations) one.disable();
  };
}
