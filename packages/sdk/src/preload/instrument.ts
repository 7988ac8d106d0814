import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { messageOf } from '#core';
import { warn } from '#host/messages';
import { advise } from '#output';
import { BUNDLE_CURE, isBundle } from '../diagnosis.ts';
import { noteBoundValues } from './bound-values.ts';
import { instrumentFastify } from './fastify.ts';
import { hookImports } from './imports.ts';
import { findFromApplication, isLauncher, isNextServer, mainScript } from './program.ts';

const PACKAGE = '@opentelemetry/auto-instrumentations-node';

interface Instrumentation {
  getModuleDefinitions?(): { name: string }[];
  disable(): void;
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
  const instrumentations = getNodeAutoInstrumentations({
    ...config,
    '@opentelemetry/instrumentation-pg': { requestHook: noteBoundValues },
  });
  hookImports(
    entry,
    instrumentations.flatMap((one) => one.getModuleDefinitions?.().map(({ name }) => name) ?? []),
  );
  let isOn = true;
  subscribe('fastify.initialization', (message) => isOn && instrumentFastify(message));
  return () => {
    isOn = false;
    for (const one of instrumentations) one.disable();
  };
}
