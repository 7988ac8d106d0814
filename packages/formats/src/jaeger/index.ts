import { Flag, PARENT_ID, SPAN_ID, SpanRecord, type SpanSink, TRACE_ID } from '#core/assembler';
import {
  EXCEPTION,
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

const isTrace = (value: unknown): boolean =>
  isObject(value) &&
  Array.isArray(value.spans) &&
  ('traceID' in value || 'processes' in value || (isObject(value.spans[0]) && 'spanID' in value.spans[0]));

/** The traces of the query API's `{ data }`, or a bare trace, or a list of them. */
function tracesIn(document: unknown): readonly unknown[] {
  const data = isObject(document) && 'data' in document ? document.data : document;
  return Array.isArray(data) ? data : [data];
}

export function isJaegerDocument(document: unknown): boolean {
  const traces = tracesIn(document);
  const isEmptyAnswer = isObject(document) && 'data' in document && 'total' in document && traces[0] == null;
  return isEmptyAnswer || isTrace(traces[0]);
}

/** Reads what Jaeger's UI downloads and its query API returns. Throws an InputError that names the field. */
export function readJaeger(document: unknown, sink: SpanSink): void {
  const record = new SpanRecord();
  const traces = tracesIn(document).filter((trace) => trace !== null);
  eachObject(traces, 'data', (trace) => {
    const processes = objectField(trace.processes, 'processes');
    const resources = new Map<unknown, SpanRecord['resource']>();
    eachObject(trace.spans, 'spans', (span) => {
      const process = span.process ?? processes[textField(span.processID, 'processID')];
      record.clear();
      record.resource = resources.get(process) ?? resourceOf(isObject(process) ? process : {});
      resources.set(process, record.resource);
      const traceId = textField(span.traceID ?? trace.traceID, 'traceID');
      record.setId(TRACE_ID, traceId);
      record.setId(SPAN_ID, textField(span.spanID, 'spanID'));
      setReferences(record, span, traceId);
      record.name = textField(span.operationName, 'operationName');
      record.setMicroseconds(
        microsecondsField(span.startTime, 'startTime'),
        microsecondsField(span.duration, 'duration'),
      );
      const tags = tagsOf(span);
      record.attributes = tags;
      record.flags |= flagsOfTraceState(tags['w3c.tracestate']);
      record.kind = kindOfName(textField(tags['span.kind'], 'the tag span.kind'));
      if (isTrue(tags.error) || tags['otel.status_code'] === 'ERROR') {
        record.flags |= Flag.error;
        record.exceptionType = exceptionTypeOf(span);
        record.statusMessage = tags['otel.status_description'];
      }
      sink.add(record);
    });
  });
}

function resourceOf(process: JsonObject): SpanRecord['resource'] {
  return { attributes: { ...tagsOf(process), 'service.name': textField(process.serviceName, 'serviceName') } };
}

function tagsOf(owner: JsonObject): JsonObject {
  const tags: Record<string, unknown> = {};
  eachObject(owner.tags, 'tags', ({ key, type, value }) => {
    const isNumber = type === 'int64' || type === 'float64';
    const quoted = isNumber && typeof value === 'string' && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER;
    if (typeof value !== 'object') tags[textField(key, 'key')] = quoted ? Number(value) : value;
  });
  return tags;
}

/** A log is an OpenTelemetry event, or OpenTracing's record of an error. */
function exceptionTypeOf(span: JsonObject): string {
  let type = '';
  for (const log of objectsIn(span.logs)) {
    const fields = Object.fromEntries(objectsIn(log.fields).map(({ key, value }) => [textOrNothing(key), value]));
    const named = typeOfException(fields) || textOrNothing(fields['error.kind']);
    if (named !== '' || fields.event === EXCEPTION) type = named;
  }
  return type;
}

const plainId = (id: string): string => id.toLowerCase().replace(/^0+/, '');

/**
 * The parent is the first CHILD_OF reference within the trace, else the first of any type, else the field that older
 * versions wrote. The other references are links.
 */
function setReferences(record: SpanRecord, span: JsonObject, traceId: string): void {
  const references: { trace: string; id: string; isChildOf: boolean }[] = [];
  eachObject(span.references, 'references', ({ traceID, spanID, refType }) => {
    const trace = textField(traceID, 'traceID') || traceId;
    references.push({ trace, id: textField(spanID, 'spanID'), isChildOf: refType === 'CHILD_OF' });
  });
  const within = references.filter(({ trace }) => trace === traceId || plainId(trace) === plainId(traceId));
  const parent = within.find(({ isChildOf }) => isChildOf) ?? within.at(0);
  record.setId(PARENT_ID, parent?.id ?? textField(span.parentSpanID, 'parentSpanID'));
  for (const link of references) if (link !== parent) record.addLink(link.trace, link.id);
}
