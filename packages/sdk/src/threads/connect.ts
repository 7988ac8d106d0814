import { isMainThread, threadId } from 'node:worker_threads';
import { keyOf } from '../recorder/frame.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { Hub } from './hub.ts';
import { sendToMain } from './mailbox.ts';
import { watchSpawns } from './spawns.ts';
import { WorkerInbox } from './worker-inbox.ts';
import { WorkerOutbox } from './worker-outbox.ts';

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
  recorder.outbox = new WorkerOutbox(outputKey, recorder);
  return watchSpawns(
    {
      birth(thread, span) {
        const frame = span && recorder.frameOf(span);
        sendToMain({ type: 'birth', thread, parent: threadId, spanKey: frame ? keyOf(frame) : 0 });
      },
      exit: (thread) => sendToMain({ type: 'exit', thread }),
    },
    (error) => recorder.fail(error),
  );
}
