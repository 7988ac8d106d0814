import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ServerResponse } from 'node:http';
import { STREAM_TYPE } from '#core/details';
import { SERVER } from '#core/engine';
import type { LiveSpan } from './recorder/live-span.ts';
import type { SpanObserver } from './recorder/recorder.ts';

const CHANNEL = 'http.server.request.start';

/** `getHeader` does not know the headers that were given to `writeHead` alone, so the head is read as it was sent. */
function isStream(response: ServerResponse & { _header?: string | null }): boolean {
  return STREAM_TYPE.test(/^content-type:.*/im.exec(response._header ?? '')?.[0] ?? '');
}

/**
 * Marks the server spans whose response is a stream, such as server-sent events, which no attribute says by default.
 * Node announces a request just before the instrumentation starts its span. Returns what stops this.
 */
export function markStreams(observers: SpanObserver[]): () => void {
  const responses = new WeakMap<LiveSpan, ServerResponse>();
  let announced: ServerResponse | undefined;
  const mark: Required<SpanObserver>['end'] = (span, { kind }) => {
    const response = kind === SERVER && responses.get(span);
    if (response && isStream(response)) span.addFacts({ isStream: true });
  };
  const observer: SpanObserver = {
    start(span, { kind }) {
      if (kind !== SERVER || !announced) return;
      responses.set(span, announced);
      announced = undefined;
    },
    linger: mark,
    end(span, source) {
      mark(span, source);
      // The response leads back to the span, and would keep both until the next full collection.
      if (source.kind === SERVER) responses.delete(span);
    },
  };
  const onRequest = (message: unknown): void => {
    // Only now, so that the spans of a program that serves nothing cost no more.
    if (!observers.includes(observer)) observers.push(observer);
    announced = (message as { response: ServerResponse }).response;
  };
  subscribe(CHANNEL, onRequest);
  return () => unsubscribe(CHANNEL, onRequest);
}
