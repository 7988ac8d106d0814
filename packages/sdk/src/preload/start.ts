import { isMainThread, parentPort } from 'node:worker_threads';
import { sharedState } from '#host/runtime';
import { TimemorySpanProcessor } from '../span-processor.ts';

function preload(): void {
  const processor = new TimemorySpanProcessor({}, 'preload');
  if (!processor.settings.enabled) return;
  // Loaded only now, so that a preload which is switched off costs no SDK.
  const { profiler }: typeof import('./profiler.ts') = require('./profiler.js');
  const { watchChildren }: typeof import('./children.ts') = require('./children.js');
  profiler().add(processor);
  watchChildren();
  if (!processor.settings.instrument) return;
  const { instrument }: typeof import('./instrument.ts') = require('./instrument.js');
  instrument();
}

// --require also runs in the thread of the module loader's hooks, which has no parent port.
if (isMainThread || parentPort) sharedState('preloaded', preload);
