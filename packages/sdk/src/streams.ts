import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ServerResponse } from 'node:http';
import { STREAM_TYPE } from '#core/details';
import type { LiveSpan } from './recorder/live-span.ts';

const CHANNEL = 'http.server.request.start';

/** `getHeader` does not know the headers that were given to `writeHead` alone, so the head is read as it was sent. */
function isStream(response: ServerResponse & { _header?: string | null }): boolean {
  return STREAM_TYPE.test(/^content-type:.*/im.exec(response._header ?? '')?.[0] ?? '');
}

/** Marks the server spans whose response is a stream, such as server-sent events, which no attribute says by default. */
export class Streams {
  private readonly responses = new WeakMap<LiveSpan, ServerResponse>();
  private announced: ServerResponse | undefined;
  private readonly onRequest = (message: unknown): void => {
    this.announced = (message as { response: ServerResponse }).response;
  };

  constructor() {
    subscribe(CHANNEL, this.onRequest);
  }

  /** Node announces a request just before the instrumentation starts its span. */
  start(server: LiveSpan): void {
    if (this.announced) this.responses.set(server, this.announced);
    this.announced = undefined;
  }

  mark(server: LiveSpan): void {
    const response = this.responses.get(server);
    if (response && isStream(response)) server.addFacts({ isStream: true });
  }

  end(server: LiveSpan): void {
    this.mark(server);
    // The response leads back to the span, and would keep both until the next full collection.
    this.responses.delete(server);
  }

  stop(): void {
    unsubscribe(CHANNEL, this.onRequest);
  }
}
