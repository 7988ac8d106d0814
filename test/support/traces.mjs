import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  Assembler,
  Flag,
  PARENT_ID,
  SPAN_ID,
  SpanRecord,
  SpanTable,
  TRACE_ID,
} from '../../packages/core/src/assembler/index.ts';
import { intakeFor } from '../../packages/io/src/arrivals/index.ts';
import { loadInputs } from '../../packages/io/src/inputs/index.ts';
import { resolveSettings } from '../../packages/settings/src/index.ts';
import { messageType } from './otlp-schema.js';
import { scratch } from './processes.mjs';

// A span here is { trace, id, parent, name, service, kind, start, end, attributes, error, events, links }, and any of it may be
// left out. An event is [name, attributes], and a link [trace, id].
// Ids are numbers, kinds are the API's, and times are nanoseconds after EPOCH_NS.

/** Far past 2⁵³, so that a reader which rounds is found out. */
const EPOCH_NS = 1_798_219_558_631_000_000n;
const KINDS = ['internal', 'server', 'client', 'producer', 'consumer'];

export const hexId = (id, digits = 16) => id?.toString(16).padStart(digits, '0');
const traceIdOf = ({ trace = 1 }) => hexId(trace, 32);
const nanoseconds = (time) => (time === undefined ? undefined : EPOCH_NS + BigInt(time));
const microseconds = (time) => Number(nanoseconds(time) / 1000n);

const capturePath = (name) => resolve(import.meta.dirname, '../data/otlp', `${name}.gz`);
export const captureBytes = (name) => gunzipSync(readFileSync(capturePath(name)));
export const settingsFor = (options = {}) => resolveSettings(options, {});

/** Writes each content to a file of its own, in a scratch folder: `0.in`, `1.in` and so on. Objects become JSON. */
export function filesOf(...contents) {
  const folder = scratch();
  return contents.map((content, i) => {
    const path = join(folder, `${i}.in`);
    writeFileSync(
      path,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
    return path;
  });
}

export const load = (contents, options) => loadInputs(filesOf(...contents), settingsFor(options));

export function appendSpans(intake, table, spans, added = () => {}) {
  const record = new SpanRecord();
  for (const span of spans) {
    record.clear();
    record.setId(TRACE_ID, traceIdOf(span));
    record.setId(SPAN_ID, hexId(span.id) ?? '');
    record.setId(PARENT_ID, hexId(span.parent) ?? '');
    Object.assign(record, { name: span.name ?? '', kind: span.kind ?? 0, attributes: span.attributes ?? {} });
    record.exceptionType = span.exceptionType ?? '';
    record.resource = { attributes: { 'service.name': span.service ?? 'app' } };
    record.flags |= (span.error ? Flag.error : 0) | (span.remote ? Flag.remoteParent : 0);
    if (span.start !== undefined) {
      record.startMs = Number(EPOCH_NS / 1_000_000n) + Math.floor(span.start / 1e6);
      record.startNs = span.start - Math.floor(span.start / 1e6) * 1e6;
      record.durationNs = Math.max(0, span.end - span.start);
    }
    intake.append(table, record);
    added();
  }
  return table;
}

/** Straight through the assembler, with no file. */
export function assemble(spans, options) {
  const settings = settingsFor(options);
  const intake = intakeFor(settings);
  const assembler = new Assembler(intake, settings.maxNodes);
  assembler.addTable(appendSpans(intake, new SpanTable(), spans));
  return assembler.take();
}

/** Traces of random shape, whose children may run before, across or after their parents. Times are whole µs. */
export function randomSpans(random, traces, maxSize = 12) {
  return Array.from({ length: traces }, (_, trace) =>
    Array.from({ length: 1 + random.int(maxSize) }, (_, i) => {
      const start = 1000 * random.int(200);
      const [name, service] = [random.pick(['a', 'b', 'c', 'd']), random.pick(['web', 'db'])];
      const parent = i === 0 ? undefined : 1 + random.int(i);
      const end = start + 1000 * (1 + random.int(random.pick([5, 30, 200])));
      return { trace: trace + 1, id: i + 1, parent, name, service, start, end, error: random() < 0.1 };
    }),
  ).flat();
}

export function shuffled(random, items) {
  return items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

function anyValue(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value === 'bigint' || Number.isInteger(value)) return { intValue: String(value) };
  return { [{ string: 'stringValue', number: 'doubleValue', boolean: 'boolValue' }[typeof value]]: value };
}

const keyValues = (attributes = {}) =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: anyValue(value) }));

/** A request in OTLP's JSON. */
export function otlp(spans, encodeId = (hex) => hex) {
  const resourceSpans = spans.map((span) => {
    const converted = {
      traceId: encodeId(traceIdOf(span)),
      spanId: encodeId(hexId(span.id)),
      parentSpanId: encodeId(hexId(span.parent)),
      name: span.name,
      kind: (span.kind ?? 0) + 1,
      startTimeUnixNano: nanoseconds(span.start)?.toString(),
      endTimeUnixNano: nanoseconds(span.end)?.toString(),
      attributes: keyValues(span.attributes),
      events: span.events?.map(([name, attributes]) => ({ name, attributes: keyValues(attributes) })),
      links: span.links?.map(([trace, id]) => ({ traceId: encodeId(hexId(trace, 32)), spanId: encodeId(hexId(id)) })),
      status: span.error ? { code: 2 } : {},
    };
    const resource = { attributes: keyValues({ 'service.name': span.service ?? 'app' }) };
    return { resource, scopeSpans: [{ scope: { name: 'test' }, spans: [converted] }] };
  });
  return { resourceSpans };
}

export const base64Id = (hex) => hex && Buffer.from(hex, 'hex').toString('base64');

export function encode(typeName, object) {
  const type = messageType(typeName);
  return Buffer.from(type.encode(type.fromObject(object)).finish());
}

export const protobuf = (spans) => encode('Request', otlp(spans, base64Id));
export const jsonLines = (spans) => spans.map((span) => `${JSON.stringify(otlp([span]))}\n`).join('');

/** As the Collector's file exporter writes messages. */
export function framed(messages) {
  return Buffer.concat(
    messages.flatMap((message) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(message));
      return [length, Buffer.from(message)];
    }),
  );
}

export function jaeger(spans) {
  const fields = (object) => Object.entries(object).map(([key, value]) => ({ key, value }));
  const data = spans.map((span) => {
    const tags = { ...span.attributes, 'span.kind': KINDS[span.kind ?? 0], error: span.error ?? false };
    const converted = {
      spanID: hexId(span.id),
      operationName: span.name,
      references: span.parent ? [{ refType: 'CHILD_OF', spanID: hexId(span.parent) }] : [],
      startTime: microseconds(span.start),
      duration: (span.end - span.start) / 1000,
      tags: fields(tags),
      logs: span.events?.map(([event, attributes]) => ({ fields: fields({ event, ...attributes }) })),
      processID: 'p1',
    };
    return { traceID: traceIdOf(span), spans: [converted], processes: { p1: { serviceName: span.service ?? 'app' } } };
  });
  return { data };
}

export function zipkin(spans) {
  return spans.map((span) => {
    const tags = Object.entries({ ...span.attributes, ...(span.error && { error: '' }) });
    return {
      traceId: traceIdOf(span),
      id: hexId(span.id),
      parentId: hexId(span.parent),
      name: span.name,
      kind: span.kind ? KINDS[span.kind].toUpperCase() : undefined,
      timestamp: span.start === undefined ? undefined : microseconds(span.start),
      duration: span.end === undefined ? undefined : (span.end - span.start) / 1000,
      localEndpoint: { serviceName: span.service ?? 'app' },
      tags: Object.fromEntries(tags.map(([key, value]) => [key, String(value)])),
      annotations: span.events?.map(([name, attributes]) => ({ value: `"${name}":${JSON.stringify(attributes)}` })),
      shared: span.shared,
    };
  });
}

const eventsOf = ({ events = [] }) => events.map(([name, attributes]) => ({ name, attributes }));
const resourceOf = (span) => ({ attributes: { 'service.name': span.service ?? 'app' } });

function isoTime(time, digits, offsetHours = 0) {
  const ns = nanoseconds(time) + BigInt(offsetHours * 3600e9);
  const seconds = new Date(Number(ns / 1_000_000n)).toISOString().slice(0, 20);
  return `${seconds}${String(ns).slice(-9).slice(0, digits)}${offsetHours ? `+0${offsetHours}:00` : 'Z'}`;
}

export const nodeConsole = (spans) =>
  spans.map((span) => ({
    resource: resourceOf(span),
    traceId: traceIdOf(span),
    parentSpanContext: span.parent && { spanId: hexId(span.parent) },
    name: span.name,
    id: hexId(span.id),
    kind: span.kind ?? 0,
    timestamp: microseconds(span.start),
    duration: (span.end - span.start) / 1000,
    attributes: span.attributes ?? {},
    status: { code: span.error ? 2 : 0 },
    events: eventsOf(span),
  }));

export const pythonConsole = (spans) =>
  spans.map((span) => ({
    name: span.name,
    context: { trace_id: `0x${traceIdOf(span)}`, span_id: `0x${hexId(span.id)}`, trace_state: '[]' },
    kind: `SpanKind.${KINDS[span.kind ?? 0].toUpperCase()}`,
    parent_id: span.parent ? `0x${hexId(span.parent)}` : null,
    start_time: isoTime(span.start, 6),
    end_time: span.end === undefined ? null : isoTime(span.end, 6),
    status: { status_code: span.error ? 'ERROR' : 'UNSET' },
    attributes: span.attributes ?? {},
    events: eventsOf(span),
    resource: resourceOf(span),
  }));

export function goStdout(spans) {
  const pairs = (attributes = {}) => Object.entries(attributes).map(([Key, Value]) => ({ Key, Value: { Value } }));
  return spans.map((span) => ({
    Name: span.name,
    SpanContext: { TraceID: traceIdOf(span), SpanID: hexId(span.id) },
    Parent: { SpanID: hexId(span.parent ?? 0) },
    SpanKind: (span.kind ?? 0) + 1,
    StartTime: isoTime(span.start, 9, 2),
    EndTime: span.end === undefined ? '0001-01-01T00:00:00Z' : isoTime(span.end, 9, 2),
    Attributes: pairs(span.attributes),
    Events: span.events?.map(([Name, attributes]) => ({ Name, Attributes: pairs(attributes) })) ?? null,
    Status: { Code: span.error ? 'Error' : 'Unset' },
    Resource: pairs(resourceOf(span).attributes),
  }));
}

/** Documents one after another, as a program prints them. */
export const printed = (documents, indent) =>
  documents.map((document) => `${JSON.stringify(document, null, indent)}\n`).join('');

/** Java's logging-otlp, through java.util.logging. */
export const javaLog = (spans) =>
  otlp(spans)
    .resourceSpans.map((group) => `Jan 05, 2026 10:00:00 AM LoggerJsonWriter write\nINFO: ${JSON.stringify(group)}\n`)
    .join('');
