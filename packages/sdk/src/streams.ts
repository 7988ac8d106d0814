import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ServerResponse } from 'node:http';
import { STREAM_TYPE } from '#core/details';
import type { SpanInternals } from './otel.ts';
import type { LiveSpan } from './recorder/live-span.ts';
import { createStamp } from './recorder/stamp.ts';

const CHANNEL = 'http.server.request.start';
const STREAM_HEADER = new RegExp(`\\ncontent-type:.*(?:${STREAM_TYPE.source})`, 'i');

/** `getHeader` does not know the headers that were given to `writeHead` alone, so the head is read as it was sent. */
type Response = ServerResponse & { _header?: string | null };

/** Marks the server spans whose response is a stream, such as server-sent events, which no attribute says by default. */
export class Streams {
  private readonly responses = createStamp<Response | undefined>();
  private announced: ServerResponse | undefined;
  private readonly onRequest = (message: unknown): void => {
    this.announced = (message as { response: ServerResponse }).response;
  };

  constructor() {
    subscribe(CHANNEL, this.onRequest);
  }

  /** Node announces a request just before the instrumentation starts its span. */
  start(server: SpanInternals): void {
    if (this.announced) this.responses.set(server, this.announced);
    this.announced = undefined;
  }

  mark(span: LiveSpan, server: SpanInternals): void {
    if (STREAM_HEADER.test(this.responses.get(server)?._header ?? '')) span.addFacts({ isStream: true });
  }

  end(span: LiveSpan, server: SpanInternals): void {
    this.mark(span, server);
    // An exporter may keep the span for a long time.
    if (this.responses.get(server)) this.responses.set(server, undefined);
  }

  stop(): void {
    unsubscribe(CHANNEL, this.onRequest);
  }
}
