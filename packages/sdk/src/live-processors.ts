import { sharedState } from '#host/runtime';
import type { Recorder } from './recorder/recorder.ts';

/** The processors of this thread that are recording, oldest first. */
export const liveProcessors = sharedState(
  'live processors',
  () => new Set<{ readonly recorder: Recorder; readonly outputKey: string }>(),
);
