import { isMainThread, threadId } from 'node:worker_threads';
import type { Recorder } from '../recorder/recorder.ts';
import { Hub } from './hub.ts';
import { Journal } from './journal.ts';
import { sendToMain } from './mailbox.ts';
import { watchSpawns } from './spawns.ts';
import { WorkerInbox } from './worker-inbox.ts';

/** Joins a recorder to the other threads of the process, until the returned function is called. */
export function connectThreads(recorder: Recorder, outputKey: string): () => void {
  if (isMainThread) {
    const hub = Hub.get();
    const inbox = new WorkerInbox(hub, outputKey, recorder);
    hub.add(inbox);
    return () => {
      inbox.stop();
      hub.remove(inbox);
    };
  }
  recorder.journal = new Journal(outputKey, recorder);
  return watchSpawns(
    {
      birth(thread, span) {
        const spawner = span && recorder.frameOf(span);
        const spanKey = spawner && { traceId: spawner.trace.id, spanId: spawner.id };
        sendToMain({ type: 'birth', thread, parent: threadId, spanKey });
      },
      exit: (thread) => sendToMain({ type: 'exit', thread }),
    },
    (error) => recorder.fail(error),
  );
}
