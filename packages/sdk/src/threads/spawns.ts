import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Worker } from 'node:worker_threads';
import { activeSpan } from '../otel.ts';

export interface SpawnListener {
  /** Called inside `new Worker`, with the span that is active there. */
  birth(thread: number, span: object | undefined, worker: Worker): void;
  exit(thread: number): void;
}

/** Watches the workers that this thread starts, until the returned function is called. */
export function watchSpawns(listener: SpawnListener, onError: (error: unknown) => void): () => void {
  const guarded = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      onError(error);
    }
  };
  const onSpawn = (message: unknown): void =>
    guarded(() => {
      const { worker } = message as { worker: Worker };
      // It reads -1 after the exit.
      const { threadId } = worker;
      listener.birth(threadId, activeSpan(), worker);
      worker.prependOnceListener('exit', () => guarded(() => listener.exit(threadId)));
    });
  subscribe('worker_threads', onSpawn);
  return () => unsubscribe('worker_threads', onSpawn);
}
