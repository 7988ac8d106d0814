import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, messageOf } from '#core';
import { servedHtml } from '#formats/html';
import { causeOf } from '#host/files';
import { warn } from '#host/messages';
import type { LivePages } from './live-pages.ts';

const LOOPBACK = '127.0.0.1';
/**
 * A web site can point a name of its own at 127.0.0.1, and then read what a browser fetches from here under that name.
 * Any port will do, since a tunnel changes it.
 */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

type Reply = readonly [status: number, type: string, body: string];
const refusal = (status: number, text: string): Reply => [status, 'text/plain', `${text}\n`];

/** Every user of the machine can reach the port, so each route begins with this. */
const SECRET_PATH = Buffer.from(`/${randomBytes(24).toString('hex')}/`);

function hasSecret(url: string): boolean {
  const start = Buffer.from(url).subarray(0, SECRET_PATH.length);
  return start.length === SECRET_PATH.length && timingSafeEqual(start, SECRET_PATH);
}

/** No part of a request ever names a file. */
async function replyTo({ headers, method, url = '' }: IncomingMessage, pages: LivePages): Promise<Reply> {
  if (!OWN_HOST.test(headers.host ?? '')) return refusal(403, `Open this page as ${LOOPBACK} or localhost.`);
  if (method !== 'GET' && method !== 'HEAD') return refusal(405, 'Only GET is answered.');
  if (!hasSecret(url)) return refusal(403, 'Open the whole address that otel-timemory serve has printed.');
  const [route, search] = url.slice(SECRET_PATH.length).split('?');
  if (route === '') return [200, 'text/html', servedHtml(await pages.whole())];
  const query = new URLSearchParams(search);
  if (route === 'comparison') return [200, 'text/html', await pages.comparison(query.get('run') ?? '')];
  if (route !== 'data') return refusal(404, 'There is no such page.');
  return [200, 'application/json', JSON.stringify(await pages.update(query.get('time') ?? '', query.get('have')))];
}

/** Returns the page's URL. Throws an InputError if the port cannot be had. */
export async function listen(pages: LivePages, port: number): Promise<string> {
  const server = createServer(async (request, response) => {
    const [status, type, body] = await replyTo(request, pages).catch((error: unknown) => {
      if (error instanceof InputError) return refusal(404, error.message);
      warn(`this is a bug; please report it: ${messageOf(error)}`);
      return refusal(500, 'The page could not be made.');
    });
    response.writeHead(status, { ...HEADERS, allow: 'GET, HEAD', 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new InputError(`cannot listen on port ${port}: ${causeOf(error)}. Choose another --port, or leave it out`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${SECRET_PATH}`;
}
