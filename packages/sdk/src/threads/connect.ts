import { isMainThread, threadId } from 'node:worker_threads';
import type { Recorder } from '../recorder/recorder.ts';
import { sendToMain } from './channel.ts';
import { Hub } from './hub.ts';
import { watchSpawns } from './spawns.ts';
import { WorkerInbox } from './worker-inbox.ts';
import { WorkerLog } from './worker-log.ts';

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
  recorder.outbox = recorder.ledger.log = new WorkerLog(outputKey, recorder);
  return watchSpawns(
    {
      birth(thread, span) {
        const frame = span && recorder.frameOf(span);
        const spawner = frame && { traceId: frame.trace.id, spanId: frame.id };
        sendToMain({ type: 'birth', thread, parent: threadId, spawner });
      },
      exit: (thread) => sendToMain({ type: 'exit', thread }),
    },
    (error) => recorder.fail(error),
  );
}
