import type { Attributes, SpanRecord, SpanSink } from '#core/assembler';
import * as assembler from '#core/assembler';
import {
  badField,
  EXCEPTION,
  EXCEPTION_KEYS,
  eachObject,
  flagsOfTraceState,
  isObject,
  type JsonObject,
  kindOfName,
  objectField,
  objectsIn,
  textField,
  textOrNothing,
  typeOfException,
} from '../trace-json/index.ts';
import { flagsOfSpanFlags, Instant, integerOf, kindOfNumber, MAX_VALUE_DEPTH, STATUS_ERROR } from './fields.ts';

// Read once here, because in CommonJS each use of a re-exported name calls a getter.
const { Flag, NO_ATTRIBUTES, PARENT_ID, CLIENT, SERVER, SPAN_ID, TRACE_ID } = assembler;

const RESOURCE_LISTS = ['resourceSpans', 'resource_spans', 'batches'];
const SCOPE_LISTS = ['scopeSpans', 'scope_spans', 'instrumentationLibrarySpans', 'instrumentation_library_spans'];
/** For each other signal, the lists that lead down to its records. */
const OTHER_SIGNALS = [
  ['resourceLogs', 'scopeLogs', 'logRecords'],
  ['resource_logs', 'scope_logs', 'log_records'],
  ['resourceMetrics', 'scopeMetrics', 'metrics'],
  ['resource_metrics', 'scope_metrics', 'metrics'],
  ['resourceProfiles', 'scopeProfiles', 'profiles'],
];
const TOP_LEVEL_LISTS = [...RESOURCE_LISTS, ...OTHER_SIGNALS.map(([list]) => list)];
/** It cannot match inside a string, where a quote has a backslash before it. */
const BARE_64_BITS = /((?:ano|nt_?[vV]alue)"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;
const A_TIME = 'a whole number of nanoseconds since 1970';

/** Tempo's v2 API wraps the request in `trace`, and Jaeger's v3 API in `result`. Java's logging-otlp has no request. */
function requestIn(document: JsonObject): JsonObject {
  if (document.resourceSpans) return document;
  const inner = document.trace ?? document.result;
  if (isObject(inner)) return inner;
  if (SCOPE_LISTS.some((list) => list in document)) return { resourceSpans: [document] };
  const signal = OTHER_SIGNALS.find(([, scopes]) => scopes in document);
  return signal ? { [signal[0]]: [document] } : document;
}

/** One request, or a list of them. */
const requestsIn = (document: unknown): unknown[] => (Array.isArray(document) ? document : [document]);

export function isOtlpDocument(document: unknown): boolean {
  const [first] = requestsIn(document);
  if (!isObject(first)) return false;
  const request = requestIn(first);
  return TOP_LEVEL_LISTS.some((list) => (list === 'batches' ? isTempoList(request.batches) : list in request));
}

/** `batches` is a word that an application's log may use too. */
function isTempoList(batches: unknown): boolean {
  if (!Array.isArray(batches)) return false;
  return batches.length === 0 || objectsIn(batches).some((batch) => SCOPE_LISTS.some((list) => list in batch));
}

/**
 * Reads OTLP requests, in the specification's JSON or as other protobuf libraries write it. `document` is what
 * `JSON.parse` made of `text`. Throws an InputError that names the field.
 */
export function readOtlpJson(document: unknown, text: string, sink: SpanSink): void {
  // Bare times have been rounded, so they get quotes and are parsed again. A lossless parser takes five times as long.
  const exact = requestsIn(document).some(hasBareTime) ? JSON.parse(text.replace(BARE_64_BITS, '$1"$2"')) : document;
  for (const request of requestsIn(exact)) readRequest(requestIn(objectField(request, 'the request')), sink);
}

function itemsOf(owner: unknown, list: string): readonly unknown[] {
  const items = isObject(owner) ? owner[list] : undefined;
  return Array.isArray(items) ? items : [];
}

function hasBareTime(document: unknown): boolean {
  const request = isObject(document) ? requestIn(document) : undefined;
  const groups = RESOURCE_LISTS.flatMap((list) => itemsOf(request, list));
  const scopes = groups.flatMap((group) => SCOPE_LISTS.flatMap((list) => itemsOf(group, list)));
  return scopes.some((scope) =>
    itemsOf(scope, 'spans').some(
      (span) => isObject(span) && (typeof startOf(span) === 'number' || typeof endOf(span) === 'number'),
    ),
  );
}

const startOf = (span: JsonObject): unknown => span.startTimeUnixNano ?? span.start_time_unix_nano;
const endOf = (span: JsonObject): unknown => span.endTimeUnixNano ?? span.end_time_unix_nano;

function readRequest(request: JsonObject, sink: SpanSink): void {
  const record = new assembler.SpanRecord();
  const time = new Instant();
  const serverKeys = filterFor(sink.wanted.ofServer);
  const otherKeys = filterFor(sink.wanted.ofOthers);
  const { isOwn } = sink.wanted;
  const orOwn =
    (isWanted: (key: string) => boolean) =>
    (key: string): boolean =>
      isWanted(key) || isOwn?.(key) === true;
  const [ofServer, ofInternal] = [orOwn(serverKeys), orOwn(otherKeys)];
  const readSpan = (span: JsonObject): void => {
    fillRecord(record, span, time);
    record.attributes = attributesOf(
      span.attributes,
      record.kind === CLIENT ? otherKeys : record.kind === SERVER ? ofServer : ofInternal,
    );
    sink.add(record);
  };
  for (const resourceList of RESOURCE_LISTS) {
    eachObject(request[resourceList], resourceList, (group) => {
      record.resource = { attributes: attributesOf(objectField(group.resource, 'resource').attributes, anyKey) };
      for (const scopeList of SCOPE_LISTS) {
        eachObject(group[scopeList], scopeList, (scope) => eachObject(scope.spans, 'spans', readSpan));
      }
    });
  }
  for (const lists of OTHER_SIGNALS) {
    if (lists[0] in request) sink.passOver(Math.max(1, countRecords(request, lists)));
  }
}

function countRecords(owner: unknown, [list, ...deeper]: readonly string[]): number {
  if (list === undefined) return 1;
  return itemsOf(owner, list).reduce((sum: number, item) => sum + countRecords(item, deeper), 0);
}

function fillRecord(record: SpanRecord, span: JsonObject, time: Instant): void {
  record.clear();
  record.setId(TRACE_ID, textField(span.traceId ?? span.trace_id, 'traceId'));
  record.setId(SPAN_ID, textField(span.spanId ?? span.span_id, 'spanId'));
  record.setId(PARENT_ID, textField(span.parentSpanId ?? span.parent_span_id, 'parentSpanId'));
  record.name = textField(span.name, 'name');
  const kind = span.kind;
  record.kind = typeof kind === 'number' ? kindOfNumber(kind) : kindOfText(textField(kind, 'kind'));

  readTime(time, startOf(span), 'startTimeUnixNano');
  record.startMs = time.ms;
  record.startNs = time.ns;
  readTime(time, endOf(span), 'endTimeUnixNano');
  record.setEnd(time.ms, time.ns);

  const { code, message } = objectField(span.status, 'status');
  const failed = code === STATUS_ERROR || (typeof code === 'string' && /^(2|(status_code_)?error)$/i.test(code));
  if (failed) {
    record.flags |= Flag.error;
    record.exceptionType = exceptionTypeOf(span);
    record.statusMessage = message;
  }
  if ((span.links as unknown[] | undefined)?.length) {
    for (const link of objectsIn(span.links)) {
      record.addLink(textOrNothing(link.traceId ?? link.trace_id), textOrNothing(link.spanId ?? link.span_id));
    }
  }
  if (typeof span.flags === 'number') record.flags |= flagsOfSpanFlags(span.flags);
  const state = span.traceState ?? span.trace_state;
  if (state) record.flags |= flagsOfTraceState(state);
}

function exceptionTypeOf(span: JsonObject): string {
  const event = objectsIn(span.events).findLast(({ name }) => name === EXCEPTION);
  return typeOfException(attributesOf(objectsIn(event?.attributes), (key) => EXCEPTION_KEYS.includes(key)));
}

function kindOfText(text: string): number {
  return kindOfName(text) || kindOfNumber(Number(text));
}

function readTime(time: Instant, value: unknown, field: string): void {
  if (typeof value === 'string') {
    if (!readDecimal(time, value)) badField(field, value, A_TIME);
  } else if (value == null) {
    time.set(0, 0);
  } else if (typeof value === 'number' && Number.isInteger(value)) {
    if (!readDecimal(time, BigInt(value).toString())) badField(field, value, A_TIME);
  } else if (isObject(value) && typeof value.low === 'number' && typeof value.high === 'number') {
    time.setHalves(value.high >>> 0, value.low >>> 0);
  } else {
    badField(field, value, A_TIME);
  }
}

function readDecimal(time: Instant, digits: string): boolean {
  if (digits.length > 20) return false;
  let ms = 0;
  let ns = 0;
  for (let i = 0, split = digits.length - 6; i < digits.length; i++) {
    const digit = digits.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return false;
    if (i < split) ms = ms * 10 + digit;
    else ns = (ns * 10 + digit) | 0;
  }
  time.set(ms, ns);
  return true;
}

const anyKey = (): boolean => true;

/** A key's length rules most out, without the hashing that a look-up in the set needs. */
function filterFor(keys: ReadonlySet<string> | undefined): (key: string) => boolean {
  if (!keys) return anyKey;
  let lengths = 0;
  for (const key of keys) lengths |= 1 << key.length;
  return (key) => (lengths & (1 << key.length)) !== 0 && keys.has(key);
}

function attributesOf(list: unknown, isWanted: (key: string) => boolean): Attributes {
  if (list == null) return NO_ATTRIBUTES;
  if (!Array.isArray(list)) return badField('attributes', list, 'a list');
  let attributes: Record<string, unknown> | undefined;
  for (let i = 0; i < list.length; i++) {
    const { key, value } = isObject(list[i]) ? list[i] : badField(`attributes[${i}]`, list[i], 'an object');
    if (typeof key !== 'string' || !isWanted(key) || key === '__proto__') continue;
    attributes ??= {};
    attributes[key] = plainValue(value, 0);
  }
  return attributes ?? NO_ATTRIBUTES;
}

/** Maps and bytes are left out, as the JavaScript API has neither. */
function plainValue(value: unknown, depth: number): unknown {
  if (!isObject(value)) return undefined;
  const plain = value.stringValue ?? value.string_value ?? value.boolValue ?? value.bool_value;
  if (plain != null) return typeof plain === 'object' ? undefined : plain;
  const double = value.doubleValue ?? value.double_value;
  if (typeof double === 'number' || typeof double === 'string') return Number(double);
  const integer = value.intValue ?? value.int_value;
  if (typeof integer === 'number') return integer;
  if (typeof integer === 'string') return integerOf(integer);
  if (isObject(integer) && typeof integer.low === 'number' && typeof integer.high === 'number') {
    return (integer.high | 0) * 2 ** 32 + (integer.low >>> 0);
  }
  const array = value.arrayValue ?? value.array_value;
  if (!isObject(array) || depth === MAX_VALUE_DEPTH) return undefined;
  return Array.isArray(array.values) ? array.values.map((item) => plainValue(item, depth + 1)) : [];
}
