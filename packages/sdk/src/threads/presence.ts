import { getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import { warn } from '#io/messages';
import { sharedState } from '#io/runtime';

const KEY = 'otel-timemory: the main thread has a processor';

/** Workers inherit environment data, so one that finds none was started before the main thread had a processor. */
export function announcePresence(): void {
  setEnvironmentData(KEY, true);
}

/** Called at a worker's first span: by then the main thread must be listening, or the announcement is lost. */
export function warnIfNobodyListens(): void {
  const state = sharedState('presence', () => ({ warned: false }));
  if (state.warned || getEnvironmentData(KEY)) return;
  state.warned = true;
  warn(
    `the main thread had no TimemorySpanProcessor when worker ${threadId} started, so the worker's spans may be in no profile. ` +
      'Construct one there first, or preload otel-timemory/register',
  );
}
