import type { Reader } from 'protobufjs/minimal.js';
import { InputError } from '#core';
import { Flag, PARENT_ID, SPAN_ID, SpanRecord, type SpanSink, TRACE_ID } from '#core/assembler';
import { flagsOfSpanFlags, Instant, integerOf, kindOfNumber, MAX_VALUE_DEPTH, STATUS_ERROR } from './fields.ts';
import { StringCache } from './string-cache.ts';

const VARINT = 0;
const FIXED64 = 1;
const BYTES = 2;
const FIXED32 = 5;

// The tags of opentelemetry/proto/trace/v1/trace.proto and common/v1/common.proto: the field's number, then its type.
const REQUEST_RESOURCE_SPANS = (1 << 3) | BYTES;
const GROUP_RESOURCE = (1 << 3) | BYTES;
const GROUP_SCOPE_SPANS = (2 << 3) | BYTES;
const GROUP_LIBRARY_SPANS = (1000 << 3) | BYTES;
const RESOURCE_ATTRIBUTE = (1 << 3) | BYTES;
const SCOPE_SPAN = (2 << 3) | BYTES;
const SPAN_TRACE_ID = (1 << 3) | BYTES;
const SPAN_SPAN_ID = (2 << 3) | BYTES;
const SPAN_PARENT_ID = (4 << 3) | BYTES;
const SPAN_NAME = (5 << 3) | BYTES;
const SPAN_KIND = (6 << 3) | VARINT;
const SPAN_START = (7 << 3) | FIXED64;
const SPAN_END = (8 << 3) | FIXED64;
const SPAN_ATTRIBUTE = (9 << 3) | BYTES;
const SPAN_STATUS = (15 << 3) | BYTES;
const SPAN_FLAGS = (16 << 3) | FIXED32;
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

class WireError extends Error {}

/**
 * Reads `ExportTraceServiceRequest` messages field by field, and skips what no profile needs. Building the messages by
 * reflection takes seven times as long.
 */
export class OtlpProtobufReader {
  private readonly sink: SpanSink;
  private readonly record = new SpanRecord();
  private readonly start = new Instant();
  private readonly end = new Instant();
  private readonly strings = new StringCache();
  /** The wanted attribute keys in UTF-8, by their length. Undefined: all are wanted. */
  private readonly wantedKeys: (readonly [Buffer, string])[][] | undefined;
  private bytes: Buffer = Buffer.alloc(0);
  private reader = readerOf(this.bytes);

  constructor(sink: SpanSink) {
    this.sink = sink;
    if (!sink.attributes) return;
    this.wantedKeys = [];
    for (const key of sink.attributes) {
      const encoded = Buffer.from(key);
      this.wantedKeys[encoded.length] = [...(this.wantedKeys[encoded.length] ?? []), [encoded, key]];
    }
  }

  /** Throws an InputError that names the byte, counted from `offset`. The spans before that have reached the sink. */
  read(request: Buffer, offset = 0): void {
    this.bytes = request;
    this.reader = readerOf(request);
    const { reader } = this;
    try {
      while (reader.pos < request.length) {
        const tag = reader.uint32();
        if (tag === REQUEST_RESOURCE_SPANS) this.readGroup(this.endOfField(request.length));
        else this.skip(tag, request.length);
      }
    } catch (error) {
      // protobufjs throws plain errors and range errors. Anything else, such as a full disk, is no fault of the input.
      const isOurs = error instanceof WireError;
      if (!(error instanceof Error) || !(isOurs || /^(index out of range|invalid varint)/.test(error.message))) {
        throw error;
      }
      const cause = isOurs ? error.message : 'a number is malformed, or runs past the end';
      throw new InputError(`byte ${offset + Math.min(reader.pos, request.length)}: not valid OTLP protobuf: ${cause}`);
    }
  }

  /** Reads a field's length, and gives the position after its content. */
  private endOfField(limit: number): number {
    const length = this.reader.uint32();
    const end = this.reader.pos + length;
    if (end > limit) throw new WireError(`a field of ${length} bytes runs past the end of its message`);
    return end;
  }

  /** Steps over `length` bytes, and gives the position of the first. */
  private fixed(length: number, limit: number): number {
    const at = this.reader.pos;
    if (at + length > limit) throw new WireError('a number runs past the end of its message');
    this.reader.pos = at + length;
    return at;
  }

  private skip(tag: number, limit: number): void {
    const type = tag & 7;
    if (tag < 8) throw new WireError('a field has the number 0');
    if (type === BYTES) this.reader.pos = this.endOfField(limit);
    else if (type === VARINT) this.reader.uint32();
    else if (type === FIXED64 || type === FIXED32) this.fixed(type === FIXED64 ? 8 : 4, limit);
    else throw new WireError(`field ${tag >>> 3} has the unknown type ${type}`);
    this.fixed(0, limit);
  }

  private text(limit: number): string {
    const end = this.endOfField(limit);
    const from = this.reader.pos;
    this.reader.pos = end;
    return this.strings.decode(this.bytes, from, end);
  }

  /** In two passes, because the resource may come after its spans. */
  private readGroup(end: number): void {
    const { reader } = this;
    const start = reader.pos;
    const attributes: Record<string, unknown> = {};
    while (reader.pos < end) {
      const tag = reader.uint32();
      if (tag === GROUP_RESOURCE) this.readResource(this.endOfField(end), attributes);
      else this.skip(tag, end);
    }
    this.record.resource = { attributes };
    for (reader.pos = start; reader.pos < end; ) {
      const tag = reader.uint32();
      if (tag === GROUP_SCOPE_SPANS || tag === GROUP_LIBRARY_SPANS) this.readScope(this.endOfField(end));
      else this.skip(tag, end);
    }
  }

  private readResource(end: number, attributes: Record<string, unknown>): void {
    while (this.reader.pos < end) {
      const tag = this.reader.uint32();
      if (tag === RESOURCE_ATTRIBUTE) this.readPair(this.endOfField(end), attributes);
      else this.skip(tag, end);
    }
  }

  private readScope(end: number): void {
    while (this.reader.pos < end) {
      const tag = this.reader.uint32();
      if (tag !== SCOPE_SPAN) this.skip(tag, end);
      else if (this.readSpan(this.endOfField(end))) this.sink.add(this.record);
      else this.sink.passOver(1);
    }
  }

  /** Returns false for a log record or a metric. */
  private readSpan(end: number): boolean {
    const { reader, record, bytes } = this;
    let attributes: Record<string, unknown> | undefined;
    let hasMetricName = false;
    let hasSpanField = false;
    record.clear();
    this.start.set(0, 0);
    this.end.set(0, 0);
    while (reader.pos < end) {
      const tag = reader.uint32();
      switch (tag) {
        case SPAN_ATTRIBUTE: {
          const pairEnd = this.endOfField(end);
          if (this.mayBeWanted(pairEnd)) attributes = this.readPair(pairEnd, attributes ?? {});
          else reader.pos = pairEnd;
          break;
        }
        case SPAN_TRACE_ID:
        case SPAN_SPAN_ID:
        case SPAN_PARENT_ID: {
          const idEnd = this.endOfField(end);
          const field = tag === SPAN_TRACE_ID ? TRACE_ID : tag === SPAN_SPAN_ID ? SPAN_ID : PARENT_ID;
          record.setIdBytes(field, bytes, reader.pos, idEnd);
          if (field === TRACE_ID && !hasSpanField) hasMetricName = this.looksLikeMetric(idEnd, end);
          reader.pos = hasMetricName ? end : idEnd;
          break;
        }
        case SPAN_NAME:
          record.name = this.text(end);
          break;
        case SPAN_KIND:
          record.kind = kindOfNumber(reader.uint32());
          break;
        case SPAN_START:
        case SPAN_END: {
          const at = this.fixed(8, end);
          const time = tag === SPAN_END ? this.end : this.start;
          time.setHalves(uint32At(bytes, at + 4), uint32At(bytes, at));
          hasSpanField = true;
          break;
        }
        case SPAN_STATUS:
          this.readStatus(this.endOfField(end));
          break;
        case SPAN_FLAGS:
          record.flags |= flagsOfSpanFlags(uint32At(bytes, this.fixed(4, end)));
          break;
        default:
          if ((SPAN_TYPES[tag >>> 3] ?? tag & 7) === (tag & 7) || tag < 8) {
            this.skip(tag, end);
          } else if (OTHER_SIGNAL_TAGS.has(tag) && !hasSpanField && record.ids[SPAN_ID + 1] === 0) {
            reader.pos = end;
            return false;
          } else {
            throw new WireError(`field ${tag >>> 3} of a span has the wrong type`);
          }
      }
    }
    this.fixed(0, end);
    record.startMs = this.start.ms;
    record.startNs = this.start.ns;
    record.setEnd(this.end.ms, this.end.ns);
    if (attributes) record.attributes = attributes;
    return !hasMetricName;
  }

  /** A metric has its name where a span has its trace id. If that is text, the lack of a span's times decides. */
  private looksLikeMetric(idEnd: number, end: number): boolean {
    const { reader, bytes } = this;
    const start = reader.pos;
    for (let at = start; at < idEnd; at++) if (bytes[at] < 0x20 || bytes[at] > 0x7e) return false;
    for (reader.pos = idEnd; reader.pos < end; ) {
      const tag = reader.uint32();
      if (tag === SPAN_START || tag === SPAN_END || tag === SPAN_KIND) return false;
      this.skip(tag, end);
    }
    return idEnd > start;
  }

  private readStatus(end: number): void {
    while (this.reader.pos < end) {
      const tag = this.reader.uint32();
      if (tag !== STATUS_CODE) this.skip(tag, end);
      else if (this.reader.uint32() === STATUS_ERROR) this.record.flags |= Flag.error;
    }
  }

  /** Rules out most attributes by their key's bytes, where the key comes first, as every known writer puts it. */
  private mayBeWanted(end: number): boolean {
    const { bytes, wantedKeys } = this;
    const at = this.reader.pos + 2;
    if (!wantedKeys || at > end || bytes[at - 2] !== PAIR_KEY || bytes[at - 1] > 127) return true;
    const length = bytes[at - 1];
    const candidates = length < wantedKeys.length ? wantedKeys[length] : undefined;
    if (!candidates) return false;
    for (let i = 0; i < candidates.length; i++) {
      const key = candidates[i][0];
      let same = 0;
      while (same < length && key[same] === bytes[at + same]) same++;
      if (same === length) return true;
    }
    return false;
  }

  private readPair(end: number, attributes: Record<string, unknown>): Record<string, unknown> {
    let key = '';
    let value: unknown;
    while (this.reader.pos < end) {
      const tag = this.reader.uint32();
      if (tag === PAIR_KEY) key = this.text(end);
      else if (tag === PAIR_VALUE) value = this.readValue(this.endOfField(end), 0);
      else this.skip(tag, end);
    }
    if (key !== '__proto__') attributes[key] = value;
    return attributes;
  }

  /** Maps and bytes are left out, as the JavaScript API has neither. */
  private readValue(end: number, depth: number): unknown {
    const { reader } = this;
    let value: unknown;
    while (reader.pos < end) {
      const tag = reader.uint32();
      if (tag === VALUE_STRING) value = this.text(end);
      else if (tag === VALUE_BOOL) value = reader.bool();
      else if (tag === VALUE_INT) value = integerOf(reader.int64().toString());
      else if (tag === VALUE_DOUBLE) value = this.bytes.readDoubleLE(this.fixed(8, end));
      else if (tag === VALUE_ARRAY && depth < MAX_VALUE_DEPTH) value = this.readArray(this.endOfField(end), depth + 1);
      else this.skip(tag, end);
    }
    this.fixed(0, end);
    return value;
  }

  private readArray(end: number, depth: number): unknown[] {
    const values: unknown[] = [];
    while (this.reader.pos < end) {
      const tag = this.reader.uint32();
      if (tag === ARRAY_VALUE) values.push(this.readValue(this.endOfField(end), depth));
      else this.skip(tag, end);
    }
    return values;
  }
}

function readerOf(bytes: Buffer): Reader {
  // Loaded at first use, since most commands read no protobuf.
  const protobuf: typeof import('protobufjs/minimal.js') = require('protobufjs/minimal.js');
  return new protobuf.Reader(bytes);
}

function uint32At(bytes: Buffer, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}
