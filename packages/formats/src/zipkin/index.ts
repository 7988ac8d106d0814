import { InputError } from '#core';
import { Flag, PARENT_ID, SPAN_ID, SpanRecord, type SpanSink, TRACE_ID } from '#core/assembler';
import {
  eachObject,
  isObject,
  isTrue,
  type JsonObject,
  kindOfName,
  microsecondsField,
  objectField,
  objectsIn,
  textField,
  textOrNothing,
} from '../trace-json/index.ts';

/** A list of spans, the query API's list of such lists, or one span. */
const recordsIn = (document: unknown): unknown[] => (Array.isArray(document) ? document.flat() : [document]);

export function isZipkinDocument(document: unknown): boolean {
  const [first] = recordsIn(document);
  if (!isObject(first)) return false;
  return 'localEndpoint' in first || ('traceId' in first && ('id' in first || 'timestamp' in first));
}

/** Reads Zipkin's v2 JSON. The assembler joins fragments and shared ids. Throws an InputError that names the field. */
export function readZipkin(document: unknown, sink: SpanSink): void {
  const record = new SpanRecord();
  eachObject(recordsIn(document), 'spans', (span) => {
    if ('binaryAnnotations' in span) {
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
    const tags = objectField(span.tags, 'tags');
    record.attributes = attributesOf(tags, sink.wanted.ofServer);
    record.flags |=
      Flag.zipkin |
      (isTrue(span.shared) ? Flag.zipkinShared : 0) |
      (durationUs ? 0 : Flag.zipkinFragment) |
      (tags.error !== undefined || tags['otel.status_code'] === 'ERROR' ? Flag.error : 0);
    if (record.flags & Flag.error) record.exceptionType = exceptionTypeOf(span);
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
  return /[{,] ?"exception\.type": ?"([^"]*)"/.exec(event)?.[1].replaceAll('\\\\', '\\') ?? '';
}

/** Zipkin's tags are all text. One that reads back as the same text is given as the number that it was. */
function attributesOf(tags: JsonObject, wanted: ReadonlySet<string> | undefined): JsonObject {
  const attributes: Record<string, unknown> = {};
  for (const key of wanted ?? Object.keys(tags)) {
    const value = tags[key];
    if (value === undefined || typeof value === 'object') continue;
    const isNumber = typeof value === 'string' && String(Number(value)) === value.replace(/\.0$/, '');
    attributes[key] = isNumber ? Number(value) : value;
  }
  return attributes;
}
