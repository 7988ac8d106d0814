import { InputError } from '#core';
import { CLIENT, Flag, PARENT_ID, SERVER, SPAN_ID, SpanRecord, type SpanSink, TRACE_ID } from '#core/assembler';
import {
  eachObject,
  flagsOfTraceState,
  isObject,
  isTrue,
  type JsonObject,
  kindOfName,
  microsecondsField,
  objectField,
  objectsIn,
  textField,
  textOrNothing,
  typeOfException,
} from '../trace-json/index.ts';

const PEER_TAGS = ['server.address', 'net.peer.name', 'http.host', 'peer.hostname'];

/** A list of spans, the query API's list of such lists, or one span. */
const recordsIn = (document: unknown): unknown[] => (Array.isArray(document) ? document.flat() : [document]);

const V2_FIELDS =
  'traceId id parentId name kind timestamp duration debug shared localEndpoint remoteEndpoint annotations tags';
/** Next.js writes `.next/trace` in Zipkin's shape, with the time of day as one more field. */
const FIELDS = new Set([...V2_FIELDS.split(' '), 'startTime']);

const isV1 = (span: JsonObject): boolean =>
  'binaryAnnotations' in span ||
  (Array.isArray(span.annotations) &&
    span.annotations.some((annotation) => isObject(annotation) && 'endpoint' in annotation));

/** Log lines and other formats have `traceId` and `id` too. A span has a field that only Zipkin has, or no others. */
function isSpan(record: unknown): boolean {
  if (!isObject(record)) return false;
  const hasNoOthers = (): boolean => Object.keys(record).every((key) => FIELDS.has(key));
  if (!('traceId' in record && 'id' in record)) return isObject(record.localEndpoint) && hasNoOthers();
  if (isObject(record.localEndpoint) || isObject(record.remoteEndpoint) || isV1(record)) return true;
  if (/^(CLIENT|SERVER|PRODUCER|CONSUMER)$/.test(textOrNothing(record.kind))) return true;
  const isTimed = 'duration' in record || 'annotations' in record || ('name' in record && 'timestamp' in record);
  return isTimed && hasNoOthers();
}

export const isZipkinDocument = (document: unknown): boolean => recordsIn(document).some(isSpan);

/**
 * Reads Zipkin's v2 JSON, and Next.js's traces. The assembler joins fragments and shared ids. Throws an InputError that
 * names the field.
 */
export function readZipkin(document: unknown, sink: SpanSink): void {
  const record = new SpanRecord();
  eachObject(recordsIn(document), 'spans', (span) => {
    if (isV1(span)) {
      throw new InputError("this is Zipkin's v1 JSON, and only v2 is read. Fetch the trace from /api/v2/trace/ID");
    }
    record.clear();
    record.setId(TRACE_ID, textField(span.traceId, 'traceId'));
    record.setId(SPAN_ID, textField(span.id, 'id'));
    record.setId(PARENT_ID, textField(span.parentId, 'parentId'));
    record.name = textField(span.name, 'name');
    record.kind = kindOfName(textField(span.kind, 'kind'));

    const endpoint = objectField(span.localEndpoint, 'localEndpoint');
    const [service, ...address] = ['serviceName', 'ipv4', 'ipv6', 'port'].map((key) =>
      textField(endpoint[key], `localEndpoint.${key}`),
    );
    if (record.resource.attributes['service.name'] !== service) {
      record.resource = { attributes: { 'service.name': service } };
    }
    record.endpoint = `${address.join(' ')} ${service}`;

    // In Zipkin's model a time of 0 means that there is none. But exporters also round a very short span down to it.
    const durationUs = microsecondsField(span.duration, 'duration');
    record.setMicroseconds(microsecondsField(span.timestamp, 'timestamp') || undefined, durationUs);
    // Next.js counts its timestamps from the start of the machine.
    if (span.startTime !== undefined) record.flags &= ~Flag.startNear1970;
    const tags = objectField(span.tags, 'tags');
    const { ofServer, ofOthers, isOwn } = sink.wanted;
    const wanted = record.kind === SERVER ? ofServer : ofOthers;
    const attributes = attributesOf(tags, (key) => !wanted || wanted.has(key) || isOwn?.(key) === true);
    if (record.kind === CLIENT) addPeer(attributes, span.remoteEndpoint);
    record.attributes = attributes;
    record.flags |=
      Flag.zipkin |
      flagsOfTraceState(tags['w3c.tracestate']) |
      (isTrue(span.shared) ? Flag.zipkinShared : 0) |
      (durationUs ? 0 : Flag.zipkinFragment) |
      (tags.error !== undefined || tags['otel.status_code'] === 'ERROR' ? Flag.error : 0);
    if (record.flags & Flag.error) record.exceptionType = exceptionTypeOf(span);
    record.statusMessage = tags.error;
    sink.add(record);
  });
}

/**
 * Exporters write an event as its name and then its attributes, each with its own punctuation, and not always as valid
 * JSON. JavaScript's writes only the name.
 */
function exceptionTypeOf(span: JsonObject): string {
  const events = objectsIn(span.annotations).map(({ value }) => textOrNothing(value));
  const event = events.findLast((text) => /^\{?"?exception"?([:|]|$)/.test(text)) ?? '';
  const pairs = event.matchAll(/[{,] ?"(exception\.\w+)": ?"([^"]*)"/g);
  return typeOfException(
    Object.fromEntries(Array.from(pairs, ([, key, text]) => [key, text.replaceAll('\\\\', '\\')])),
  );
}

/** Zipkin names a call's peer beside the tags. It goes under the keys that details read last, and labels not at all. */
function addPeer(attributes: Record<string, unknown>, endpoint: unknown): void {
  if (!isObject(endpoint) || PEER_TAGS.some((key) => key in attributes)) return;
  const address = [endpoint.serviceName, endpoint.ipv4, endpoint.ipv6].map(textOrNothing).find((text) => text !== '');
  if (address === undefined) return;
  attributes['peer.hostname'] = address;
  if (typeof endpoint.port === 'number' && endpoint.port > 0) attributes['peer.port'] ??= endpoint.port;
}

/** Zipkin's tags are all text. One that reads back as the same text is given as the number that it was. */
function attributesOf(tags: JsonObject, isWanted: (key: string) => boolean): Record<string, unknown> {
  const attributes: Record<string, unknown> = {};
  for (const key of Object.keys(tags)) {
    const value = tags[key];
    if (typeof value === 'object' || key === '__proto__' || !isWanted(key)) continue;
    const isNumber = typeof value === 'string' && String(Number(value)) === value.replace(/\.0$/, '');
    attributes[key] = isNumber ? Number(value) : value;
  }
  return attributes;
}
