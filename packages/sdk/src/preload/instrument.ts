import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { messageOf } from '#core';
import { warn } from '#host/messages';
import { sharedState } from '#host/runtime';
import { advise } from '#output';
import { BUNDLE_CURE, isBundle } from '../diagnosis.ts';
import { noteBoundValues } from './bound-values.ts';
import { instrumentFastify } from './fastify.ts';
import { noteGraphQlErrors } from './graphql-errors.ts';
import { hookImports } from './imports.ts';
import { instrumentJest } from './jest.ts';
import { type Instrumentation, Patcher } from './patching.ts';
import { findFromApplication, isJest, isLauncher, isNextServer, mainScript } from './program.ts';

const PACKAGE = '@opentelemetry/auto-instrumentations-node';

export const INSTALL_CURE = `${PACKAGE} is not installed. Run: npm install @opentelemetry/api ${PACKAGE}`;

interface Instrumented {
  readonly patcher: Patcher;
  turnOff(): void;
}

/**
 * Turns on the application's own copy of the instrumentations. It starts no SDK, so no exporter or detector.
 * Returns what turns them off again.
 */
export function instrument(): (() => void) | undefined {
  if (isLauncher()) return undefined;
  let cure = INSTALL_CURE;
  try {
    const instrumented = instrumentations();
    if (instrumented && isBundle(mainScript())) advise('empty', BUNDLE_CURE);
    if (instrumented) return instrumented.turnOff;
  } catch (error) {
    cure = `${PACKAGE} could not be started: ${messageOf(error).split('\n')[0]}. Check that @opentelemetry/api has a version that it supports.`;
  }
  if (isMainThread) warn(`cannot instrument: ${cure}`);
  advise('empty', cure);
  return undefined;
}

/** The thread's instrumentations, turned on at first use. Undefined if they are not installed. Throws if they fail to start. */
export function instrumentations(): Instrumented | undefined {
  return sharedState('instrumentations', () => {
    const entry = findFromApplication(PACKAGE);
    return entry === undefined ? undefined : turnOn(entry);
  });
}

function turnOn(entry: string): Instrumented {
  const { getNodeAutoInstrumentations }: { getNodeAutoInstrumentations(config: object): Instrumentation[] } =
    createRequire(entry)(entry);
  // Next.js gives its own server span the route only if that is the root.
  const config = isNextServer() && {
    '@opentelemetry/instrumentation-http': { disableIncomingRequestInstrumentation: true },
  };
  const all = getNodeAutoInstrumentations({
    ...config,
    '@opentelemetry/instrumentation-pg': { requestHook: noteBoundValues },
    '@opentelemetry/instrumentation-graphql': { responseHook: noteGraphQlErrors },
  });
  hookImports(
    entry,
    all.flatMap((one) => one.getModuleDefinitions?.().map(({ name }) => name) ?? []),
  );
  let isOn = true;
  subscribe('fastify.initialization', (message) => isOn && instrumentFastify(message));
  const patcher = new Patcher(all);
  if (isJest()) instrumentJest(patcher);
  const turnOff = (): void => {
    isOn = false;
    for (const one of all) one.disable();
  };
  return { patcher, turnOff };
}
