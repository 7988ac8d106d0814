import type { LabelledSpan } from '../label.ts';

export type Attributes = LabelledSpan['attributes'];

// Each list has the stable name first, then older conventions', OpenTracing's and Zipkin's.
export const QUERY = ['db.query.text', 'db.statement', 'sql.query'];
export const URL = ['url.full', 'http.url'];
export const PATH = ['url.path', 'http.target', 'http.path'];
export const HOST = ['server.address', 'net.peer.name', 'http.host', 'peer.hostname', 'net.peer.ip'];
export const PORT = ['server.port', 'net.peer.port', 'peer.port'];

/** The name of a type, an operation or a table. Some libraries put a message or a command in their place. */
export const NAME = /^[^\s'"={}]{1,128}$/;

/** The value of the first of these keys that has one, or empty. A list of one value, as a captured header is, counts. */
export function first(attributes: Attributes, keys: readonly string[]): string {
  for (const key of keys) {
    const given = attributes[key];
    if (given === undefined) continue;
    const value = Array.isArray(given) && given.length === 1 ? given[0] : given;
    if (typeof value === 'string' ? value !== '' : typeof value === 'number' || typeof value === 'boolean')
      return String(value);
  }
  return '';
}
