import { InputError } from '#core';
import type { SpanSink } from '#core/assembler';
import * as assembler from '#core/assembler';
import { EXCEPTION, EXCEPTION_KEYS, flagsOfTraceState, typeOfException } from '../trace-json/index.ts';
import { flagsOfSpanFlags, Instant, kindOfNumber, MAX_VALUE_DEPTH, STATUS_ERROR } from './fields.ts';
import { BYTES, FIXED32, FIXED64, FieldCursor, VARINT, WireError } from './wire.ts';

// Read once here, because in CommonJS each use of a re-exported name calls a getter.
const { Flag, PARENT_ID, CLIENT, SERVER, SPAN_ID, SpanRecord, TRACE_ID } = assembler;

// The tags of opentelemetry/proto/trace/v1/trace.proto and common/v1/common.proto: the field's number, then its type.
const REQUEST_RESOURCE_SPANS = (1 << 3) | BYTES;
const GROUP_RESOURCE = (1 << 3) | BYTES;
const GROUP_SCOPE_SPANS = (2 << 3) | BYTES;
const GROUP_LIBRARY_SPANS = (1000 << 3) | BYTES;
const RESOURCE_ATTRIBUTE = (1 << 3) | BYTES;
const SCOPE_SPAN = (2 << 3) | BYTES;
const SPAN_TRACE_ID = (1 << 3) | BYTES;
const SPAN_SPAN_ID = (2 << 3) | BYTES;
const SPAN_TRACE_STATE = (3 << 3) | BYTES;
const SPAN_PARENT_ID = (4 << 3) | BYTES;
const SPAN_NAME = (5 << 3) | BYTES;
const SPAN_KIND = (6 << 3) | VARINT;
const SPAN_START = (7 << 3) | FIXED64;
const SPAN_END = (8 << 3) | FIXED64;
const SPAN_ATTRIBUTE = (9 << 3) | BYTES;
const SPAN_EVENT = (11 << 3) | BYTES;
const SPAN_LINK = (13 << 3) | BYTES;
const SPAN_STATUS = (15 << 3) | BYTES;
const SPAN_FLAGS = (16 << 3) | FIXED32;
const EVENT_NAME = (2 << 3) | BYTES;
const EVENT_ATTRIBUTE = (3 << 3) | BYTES;
const STATUS_MESSAGE = (2 << 3) | BYTES;
const STATUS_CODE = (3 << 3) | VARINT;
const PAIR_KEY = (1 << 3) | BYTES;
const PAIR_VALUE = (2 << 3) | BYTES;
const VALUE_STRING = (1 << 3) | BYTES;
const VALUE_BOOL = (2 << 3) | VARINT;
const VALUE_INT = (3 << 3) | VARINT;
const VALUE_DOUBLE = (4 << 3) | FIXED64;
const VALUE_ARRAY = (5 << 3) | BYTES;
const ARRAY_VALUE = (1 << 3) | BYTES;

/** Logs and metrics come in the same envelopes as spans. These tags are theirs, and no span's. */
const OTHER_SIGNAL_TAGS = new Set([
  (1 << 3) | FIXED64, // LogRecord.time_unix_nano
  (2 << 3) | VARINT, // LogRecord.severity_number
  (6 << 3) | BYTES, // LogRecord.attributes
  (8 << 3) | FIXED32, // LogRecord.flags
  (11 << 3) | FIXED64, // LogRecord.observed_time_unix_nano
  (7 << 3) | BYTES, // Metric.sum
]);
/** The type of each of a span's fields, by number. */
const SPAN_TYPES = [-1, 2, 2, 2, 2, 2, 0, 1, 1, 2, 0, 2, 0, 2, 0, 2, 5];

type Pairs = Record<string, unknown>;

/** Tells most keys apart by their length and their two ends. It is below `SIGNATURES` for keys of under 128 bytes. */
const signatureOf = (bytes: Buffer, from: number, length: number): number =>
  (length << 8) | ((31 * bytes[from] + bytes[from + length - 1]) & 0xff);
const SIGNATURES = 128 << 8;

/** By signature: 1 if a key like that is wanted. */
function filterFor(keys: ReadonlySet<string> | undefined): Uint8Array {
  const filter = new Uint8Array(SIGNATURES).fill(keys ? 0 : 1);
  for (const key of keys ?? []) {
    const encoded = Buffer.from(key);
    filter[signatureOf(encoded, 0, encoded.length)] = 1;
  }
  return filter;
}

/** Reads `ExportTraceServiceRequest` messages field by field, and skips what no profile needs. */
export class OtlpProtobufReader {
  private readonly sink: SpanSink;
  private readonly cursor = new FieldCursor();
  private readonly record = new SpanRecord();
  private readonly start = new Instant();
  private readonly end = new Instant();
  private readonly serverKeys: Uint8Array;
  private readonly otherKeys: Uint8Array;
  /** For attributes that come before the kind, or in a span that has none. */
  private readonly eitherKeys: Uint8Array;
  private readonly eventKeys = filterFor(new Set(EXCEPTION_KEYS));

  constructor(sink: SpanSink) {
    this.sink = sink;
    this.serverKeys = filterFor(sink.wanted.ofServer);
    this.otherKeys = filterFor(sink.wanted.ofOthers);
    this.eitherKeys = this.serverKeys.map((isWanted, signature) => isWanted | this.otherKeys[signature]);
  }

  /** Throws an InputError that names the byte, counted from `offset`. The spans before that have reached the sink. */
  read(request: Buffer, offset = 0): void {
    this.cursor.open(request);
    try {
      this.eachField(0, request.length, (tag, from, to) => {
        if (tag === REQUEST_RESOURCE_SPANS) this.readGroup(from, to);
      });
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      throw new InputError(`byte ${offset + this.cursor.from}: not valid OTLP protobuf: ${error.message}`);
    }
  }

  /** For the messages that are few. The others repeat this loop, to spare each span its closures. */
  private eachField(start: number, end: number, visit: (tag: number, from: number, to: number) => void): void {
    const { cursor } = this;
    for (let at = start; at < end; ) {
      const tag = cursor.next(at, end);
      at = cursor.to;
      visit(tag, cursor.from, at);
    }
  }

  /** In two passes, because the resource may come after its spans. */
  private readGroup(start: number, end: number): void {
    const attributes: Pairs = {};
    this.eachField(start, end, (tag, from, to) => {
      if (tag !== GROUP_RESOURCE) return;
      this.eachField(from, to, (inner, pairFrom, pairTo) => {
        if (inner === RESOURCE_ATTRIBUTE) this.readPair(pairFrom, pairTo, attributes);
      });
    });
    this.record.resource = { attributes };
    this.eachField(start, end, (tag, from, to) => {
      if (tag === GROUP_SCOPE_SPANS || tag === GROUP_LIBRARY_SPANS) this.readScope(from, to);
    });
  }

  private readScope(start: number, end: number): void {
    const { cursor, sink } = this;
    for (let at = start; at < end; ) {
      const tag = cursor.next(at, end);
      at = cursor.to;
      if (tag !== SCOPE_SPAN) continue;
      if (this.readSpan(cursor.from, at)) sink.add(this.record);
      else sink.passOver(1);
    }
  }

  /** Returns false for a log record or a metric. */
  private readSpan(start: number, end: number): boolean {
    const { cursor, record } = this;
    const { bytes, view } = cursor;
    let attributes: Pairs | undefined;
    let filter = this.eitherKeys;
    record.clear();
    this.start.set(0, 0);
    this.end.set(0, 0);
    for (let at = start; at < end; ) {
      const tag = cursor.next(at, end);
      const { from } = cursor;
      at = cursor.to;
      switch (tag) {
        case SPAN_ATTRIBUTE:
          if (!this.mayBeWanted(from, at, filter) && (record.kind === CLIENT || !this.isOwn(from, at))) break;
          attributes = this.readPair(from, at, attributes ?? {});
          break;
        case SPAN_TRACE_ID:
          if (this.isMetric(from, at, end)) return false;
          record.setIdBytes(TRACE_ID, view, from, at);
          break;
        case SPAN_SPAN_ID:
        case SPAN_PARENT_ID:
          record.setIdBytes(tag === SPAN_SPAN_ID ? SPAN_ID : PARENT_ID, view, from, at);
          break;
        case SPAN_TRACE_STATE:
          if (at > from) record.flags |= flagsOfTraceState(cursor.text());
          break;
        case SPAN_NAME:
          record.name = cursor.text();
          break;
        case SPAN_KIND:
          record.kind = kindOfNumber(bytes[from] < 0x80 ? bytes[from] : cursor.uint32());
          filter = record.kind === SERVER ? this.serverKeys : this.otherKeys;
          break;
        case SPAN_START:
        case SPAN_END:
          (tag === SPAN_END ? this.end : this.start).setHalves(
            view.getUint32(from + 4, true),
            view.getUint32(from, true),
          );
          break;
        case SPAN_LINK:
          this.readLink(from, at);
          break;
        case SPAN_STATUS:
          if (!this.isError(from, at)) break;
          record.flags |= Flag.error;
          record.statusMessage = this.readStatusMessage(from, at);
          break;
        case SPAN_FLAGS:
          record.flags |= flagsOfSpanFlags(view.getInt32(from, true));
          break;
        default:
          if (tag >>> 3 >= SPAN_TYPES.length || SPAN_TYPES[tag >>> 3] === (tag & 7)) break;
          if (OTHER_SIGNAL_TAGS.has(tag) && !record.hasValidIds) return false;
          throw new WireError(`field ${tag >>> 3} of a span has the wrong type`);
      }
    }
    record.startMs = this.start.ms;
    record.startNs = this.start.ns;
    record.setEnd(this.end.ms, this.end.ns);
    if (attributes) record.attributes = attributes;
    if (record.flags & Flag.error) record.exceptionType = this.readExceptionType(start, end);
    return true;
  }

  /** A link's ids have the tags of a span's. */
  private readLink(start: number, end: number): void {
    const ids = new Map<number, string>();
    this.eachField(start, end, (tag, from, to) => {
      if (tag === SPAN_TRACE_ID || tag === SPAN_SPAN_ID) ids.set(tag, this.cursor.bytes.toString('hex', from, to));
    });
    this.record.addLink(ids.get(SPAN_TRACE_ID) ?? '', ids.get(SPAN_SPAN_ID) ?? '');
  }

  /** A second pass over a failed span, because its status comes after its events. */
  private readExceptionType(start: number, end: number): string {
    let type = '';
    this.eachField(start, end, (tag, eventFrom, eventTo) => {
      if (tag !== SPAN_EVENT) return;
      const attributes: Pairs = {};
      let name = '';
      this.eachField(eventFrom, eventTo, (inner, from, to) => {
        if (inner === EVENT_NAME) name = this.cursor.text();
        if (inner === EVENT_ATTRIBUTE && this.mayBeWanted(from, to, this.eventKeys))
          this.readPair(from, to, attributes);
      });
      if (name === EXCEPTION) type = typeOfException(attributes);
    });
    return type;
  }

  /** A metric has its name where a span has its trace id. If that is text, the lack of a kind and times decides. */
  private isMetric(from: number, to: number, end: number): boolean {
    const { cursor } = this;
    for (let at = from; at < to; at++) if (cursor.bytes[at] < 0x20 || cursor.bytes[at] > 0x7e) return false;
    for (let at = to; at < end; at = cursor.to) {
      const tag = cursor.next(at, end);
      if (tag === SPAN_START || tag === SPAN_END || tag === SPAN_KIND) return false;
    }
    return to > from;
  }

  private readStatusMessage(start: number, end: number): string {
    let message = '';
    this.eachField(start, end, (tag) => {
      if (tag === STATUS_MESSAGE) message = this.cursor.text();
    });
    return message;
  }

  private isError(start: number, end: number): boolean {
    const { cursor } = this;
    for (let at = start; at < end; at = cursor.to) {
      if (cursor.next(at, end) === STATUS_CODE) return cursor.uint32() === STATUS_ERROR;
    }
    return false;
  }

  /** Rules out most attributes unread, where the key comes first, as every known writer puts it. */
  private mayBeWanted(start: number, end: number, filter: Uint8Array): boolean {
    const { bytes } = this.cursor;
    if (start + 2 > end || bytes[start] !== PAIR_KEY) return true;
    const length = bytes[start + 1];
    return length > 127 || start + 2 + length > end || filter[signatureOf(bytes, start + 2, length)] === 1;
  }

  /** For a pair that starts with its key. */
  private isOwn(start: number, end: number): boolean {
    this.cursor.next(start, end);
    return this.sink.wanted.isOwn?.(this.cursor.text()) === true;
  }

  private readPair(start: number, end: number, attributes: Pairs): Pairs {
    const { cursor } = this;
    let key = '';
    let value: unknown;
    for (let at = start; at < end; ) {
      const tag = cursor.next(at, end);
      at = cursor.to;
      if (tag === PAIR_KEY) key = cursor.text();
      else if (tag === PAIR_VALUE) value = this.readValue(cursor.from, at, 0);
    }
    if (key !== '__proto__') attributes[key] = value;
    return attributes;
  }

  /** Maps and bytes are left out, as the JavaScript API has neither. */
  private readValue(start: number, end: number, depth: number): unknown {
    const { cursor } = this;
    for (let at = start; at < end; at = cursor.to) {
      const tag = cursor.next(at, end);
      if (tag === VALUE_STRING) return cursor.text();
      if (tag === VALUE_BOOL) return cursor.uint32() !== 0;
      if (tag === VALUE_INT) return cursor.int64();
      if (tag === VALUE_DOUBLE) return cursor.view.getFloat64(cursor.from, true);
      if (tag === VALUE_ARRAY && depth < MAX_VALUE_DEPTH) return this.readArray(cursor.from, cursor.to, depth + 1);
    }
    return undefined;
  }

  private readArray(start: number, end: number, depth: number): unknown[] {
    const values: unknown[] = [];
    this.eachField(start, end, (tag, from, to) => {
      if (tag === ARRAY_VALUE) values.push(this.readValue(from, to, depth));
    });
    return values;
  }
}
