import type { Attributes } from './attributes.ts';

export const STREAM_ATTRIBUTES = [
  'http.response.header.content-type',
  'http.request.header.accept',
  'http.response.status_code',
  'url.query',
  'http.target',
];

/** The media types of a response that is sent bit by bit, for as long as there is news. */
export const STREAM_TYPE = /event-stream|ndjson|jsonl|json-seq|stream\+json|x-mixed-replace/i;
const LONG_POLL =
  /(?:^|[?&])(?:(?:wait|watch|follow|long_?poll)=(?!0|false|&|$)|transport=polling|feed=(?:longpoll|continuous))/i;
const SWITCHING_PROTOCOLS = 101;

/** Whether a server's span shows that its response stays open on purpose. */
export function isStream(attributes: Attributes): boolean {
  const type = attributes['http.response.header.content-type'] ?? attributes['http.request.header.accept'];
  const query = attributes['url.query'] ?? attributes['http.target'];
  return (
    (type !== undefined && STREAM_TYPE.test(String(type))) ||
    (typeof query === 'string' && LONG_POLL.test(query)) ||
    attributes['http.response.status_code'] === SWITCHING_PROTOCOLS
  );
}
