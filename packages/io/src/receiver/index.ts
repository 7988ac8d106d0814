import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { formatQuantity, InputError, messageOf, plural } from '#core';
import { failureBody, successBody } from '#formats/otlp';
import { causeOf } from '#host/files';
import { warn } from '#host/messages';
import type { Arrivals } from '../arrivals/index.ts';
import { Batches } from './batches.ts';
import { TooCostly } from './budget.ts';
import { mistakeInBytes, mistakeInPath, TRACES_PATH } from './mistakes.ts';

export { WAITING_BYTES } from './budget.ts';

const JSON_TYPE = 'application/json';
const PROTOBUF_TYPE = 'application/x-protobuf';
const MAX_REQUEST_BYTES = 64e6;
/** For the bodies of all requests in progress. Past it, clients are asked to retry. */
const MAX_HELD_BYTES = 2 * MAX_REQUEST_BYTES;
/** Each costs buffers and headers, even while it sends no body. */
const MAX_CONNECTIONS = 4096;
const REQUEST_TIMEOUT_MS = 30_000;
/**
 * A batch that is sent just as its idle connection is closed gets a reset. Node's default of 5 s is exactly the SDKs'
 * delay between batches. This outlasts Go's own 90 s, and is no multiple of that delay.
 */
const KEEP_ALIVE_MS = 97_000;
/** A port scanner can try any number of paths. */
const MAX_PATHS_TOLD = 20;
const STATUS_OF_FAULT: Readonly<Record<string, number>> = { ERR_HTTP_REQUEST_TIMEOUT: 408, HPE_HEADER_OVERFLOW: 431 };
/** How long requests in progress get to finish at a stop. */
const GRACE_MS = 2000;
const INVALID_IDS = 'a span needs a trace id of 16 bytes and a span id of 8, neither all zeros';

class Refusal extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, message: string, headers = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

const tooLarge = (): Refusal =>
  new Refusal(413, `the request is over ${formatQuantity(MAX_REQUEST_BYTES, 'bytes')}; send smaller batches`);
const busy = (why: string): Refusal => new Refusal(503, `${why}; try again`, { 'retry-after': '1' });

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(error instanceof TooCostly ? 413 : error instanceof InputError ? 400 : 500, messageOf(error));
}

const headerOf = (value: string | undefined): string => (value ?? '').split(';')[0].trim().toLowerCase();

/** An OTLP/HTTP server for traces. Its memory is bounded whatever its clients send. */
export class Receiver {
  /** The requests whose spans were taken. */
  accepted = 0;
  /** The spans that those requests held and that were not. */
  rejectedSpans = 0;
  /** Called after each request whose spans were taken, with the first span's resource. */
  onSpans: (resource: Batches['resource']) => void = () => {};
  private readonly batches: Batches;
  private readonly server = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: REQUEST_TIMEOUT_MS / 6,
  });
  private readonly origins: readonly string[];
  private readonly warnedOf = new Set<number | string>();
  private readonly wrongPaths = new Set<string>();
  private heldBytes = 0;
  private stopping = false;

  /** Pages of these `origins`, or with `*` of any, may send from a browser. */
  constructor(arrivals: Arrivals, origins: readonly string[] = []) {
    this.origins = origins;
    this.batches = new Batches(arrivals);
    this.server.maxConnections = MAX_CONNECTIONS;
    this.server.on('request', (request, response) => this.serve(request, response, false));
    this.server.on('checkContinue', (request, response) => this.serve(request, response, true));
    this.server.on('clientError', (error, socket) => this.refuseConnection(error, socket));
  }

  /** Gives the URL to send to. Throws an InputError if the address cannot be had. */
  async listen(host: string, port: number): Promise<string> {
    try {
      await once(this.server.listen(port, host), 'listening');
    } catch (error) {
      throw new InputError(`cannot listen on ${host} port ${port}: ${causeOf(error)}. Choose another --host or --port`);
    }
    this.server.on('error', (error) => warn(`cannot take a connection: ${causeOf(error)}`));
    const { address, family, port: bound } = this.server.address() as AddressInfo;
    return `http://${family === 'IPv6' ? `[${address}]` : address}:${bound}${TRACES_PATH}`;
  }

  /** Takes no new request, and gives those in progress a moment. Each one that got its 200 has been added. */
  async stop(): Promise<void> {
    this.stopping = true;
    const timer = setTimeout(() => this.server.closeAllConnections(), GRACE_MS);
    await once(this.server.close(), 'close');
    clearTimeout(timer);
  }

  private async serve(request: IncomingMessage, response: ServerResponse, awaitsContinue: boolean): Promise<void> {
    const isJson = headerOf(request.headers['content-type']) === JSON_TYPE;
    const reply = (status: number, body: string | Uint8Array, headers = {}): void => {
      if (this.stopping) response.setHeader('connection', 'close');
      const content = { 'content-type': isJson ? JSON_TYPE : PROTOBUF_TYPE, 'content-length': Buffer.byteLength(body) };
      response.writeHead(status, { ...content, ...headers }).end(body);
    };
    try {
      if (this.answerBrowser(request, response)) return;
      const isGzip = this.admit(request);
      if (awaitsContinue) response.writeContinue();
      const body = await this.bodyOf(request);
      if (!body) return;
      const rejected = this.batches.receive(isGzip ? inflate(body) : body, isJson);
      this.accepted++;
      this.onSpans(this.batches.resource);
      this.rejectedSpans += rejected;
      if (rejected > 0) this.warnOnce(200, `rejected ${plural(rejected, 'span')} of a request: ${INVALID_IDS}`);
      reply(200, successBody(isJson, rejected, INVALID_IDS));
    } catch (error) {
      const { status, message, headers } = refusalFor(error);
      if (status === 404 && this.wrongPaths.size < MAX_PATHS_TOLD) this.wrongPaths.add(message);
      this.warnOnce(this.wrongPaths.has(message) ? message : status, `answered a request with ${status}: ${message}`);
      // The rest of the body is read and thrown away. Closing instead could lose the client this answer.
      request.resume();
      reply(status, failureBody(isJson, message), headers);
    }
  }

  /** A listener takes the place of Node's own answer to what is not HTTP, so this gives that answer too. */
  private refuseConnection(error: Error & { code?: string; rawPacket?: Buffer }, socket: Duplex): void {
    const mistake = mistakeInBytes(error.rawPacket);
    if (mistake) this.warnOnce(mistake, mistake);
    const status = STATUS_OF_FAULT[error.code ?? ''] ?? 400;
    if (socket.writable) socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    socket.destroy();
  }

  /** Adds the CORS headers for an allowed origin. Returns true if the request was a preflight, which needs no more. */
  private answerBrowser({ method, headers }: IncomingMessage, response: ServerResponse): boolean {
    const { origin } = headers;
    if (origin === undefined) return false;
    const isPreflight = method === 'OPTIONS';
    if (!this.origins.includes(origin) && !this.origins.includes('*')) {
      if (!isPreflight) return false;
      const shown = origin.slice(0, 100);
      throw new Refusal(403, `a browser asks to send from ${shown}. To let it, add --allow-origin ${shown}`);
    }
    // sendBeacon, which the web SDK uses, always sends credentials, and a browser then accepts no wildcard.
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-allow-credentials', 'true');
    response.setHeader('vary', 'origin');
    if (!isPreflight) return false;
    response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? 'content-type');
    response.writeHead(204, { 'access-control-allow-methods': 'POST', 'access-control-max-age': '600' }).end();
    return true;
  }

  /** Throws a Refusal if the headers alone decide. Returns whether the body is compressed. */
  private admit({ url = '', method, headers }: IncomingMessage): boolean {
    const [path] = url.split('?');
    if (path !== TRACES_PATH) throw new Refusal(404, mistakeInPath(path));
    if (method !== 'POST') throw new Refusal(405, 'traces are sent with POST', { allow: 'POST' });
    if (![JSON_TYPE, PROTOBUF_TYPE].includes(headerOf(headers['content-type']))) {
      throw new Refusal(415, `Content-Type must be ${PROTOBUF_TYPE} or ${JSON_TYPE}`);
    }
    const encoding = headerOf(headers['content-encoding']);
    if (!['', 'identity', 'gzip'].includes(encoding)) {
      throw new Refusal(415, 'Content-Encoding must be gzip, or absent', { 'accept-encoding': 'gzip' });
    }
    if (Number(headers['content-length']) > MAX_REQUEST_BYTES) throw tooLarge();
    if (this.stopping) throw busy('the receiver is stopping');
    return encoding === 'gzip';
  }

  /** Undefined if the client went away. A declared length is reserved at once, so that what is admitted can finish. */
  private async bodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
    let reserved = 0;
    const reserve = (bytes: number): void => {
      if (bytes <= reserved) return;
      if (bytes > MAX_REQUEST_BYTES) throw tooLarge();
      if (this.heldBytes + bytes - reserved > MAX_HELD_BYTES) throw busy('too much is being sent at once');
      this.heldBytes += bytes - reserved;
      reserved = bytes;
    };
    try {
      reserve(Number(request.headers['content-length'] ?? 0));
      // One buffer, not a list: a client chooses the size of its chunks, and each would cost a hundred bytes more.
      let body = Buffer.allocUnsafe(reserved);
      let length = 0;
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        const needed = length + chunk.length;
        if (needed > body.length) {
          reserve(Math.max(needed, Math.min(2 * body.length, MAX_REQUEST_BYTES)));
          body = Buffer.concat([body.subarray(0, length)], reserved);
        }
        length += chunk.copy(body, length);
      }
      return body.subarray(0, length);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return undefined;
    } finally {
      this.heldBytes -= reserved;
    }
  }

  private warnOnce(kind: number | string, message: string): void {
    if (!this.warnedOf.has(kind)) warn(`${message} (said once)`);
    this.warnedOf.add(kind);
  }
}

/** In one step, so that only one body is ever held in its inflated form. */
function inflate(body: Buffer): Buffer {
  try {
    return gunzipSync(body, { maxOutputLength: MAX_REQUEST_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw new Refusal(400, `not valid gzip: ${messageOf(error)}`);
  }
}
