// The preload: node --import otel-timemory/register app.js, or --require. It is set up by TIMEMORY_* variables.
import { isMainThread, parentPort } from 'node:worker_threads';
import { messageOf } from '#core';
import { warn } from '#host/messages';
import { sharedState } from '#host/runtime';
import { instrument } from './preload/instrument.ts';
import { TimemorySpanProcessor } from './span-processor.ts';

function preload(): void {
  const processor = new TimemorySpanProcessor();
  if (!processor.settings.enabled) return;
  // Loaded only now, so that a preload which is switched off costs no SDK.
  const { profiler }: typeof import('./preload/profiler.ts') = require('./preload/profiler.js');
  profiler().add(processor);
  if (processor.settings.instrument) instrument();
}

// --require also runs in the thread of the module loader's hooks, which has no parent port.
if (isMainThread || parentPort) {
  try {
    sharedState('preloaded', preload);
  } catch (error) {
    warn(`cannot start profiling, and the program goes on without: ${messageOf(error)}`);
  }
}
