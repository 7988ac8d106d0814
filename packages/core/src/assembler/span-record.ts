import { ERROR, FIRST_FREE_BIT, NO_END } from '../engine/flags.ts';
import type { LabelledSpan } from '../label.ts';
import {
  hexId,
  ID_WORDS,
  type IdField,
  type Link,
  MAX_LINKS,
  SPAN_ID,
  setHexId,
  TRACE_ID,
  wordsOf,
} from '../rows/index.ts';
import { hashText } from './hash.ts';

/** The flags that readers set. A row has them beside the engine's. */
export const Flag = {
  error: ERROR,
  remoteParent: FIRST_FREE_BIT,
  /** An id does not have the length or the digits that OpenTelemetry prescribes. It still finds its relatives. */
  irregularId: FIRST_FREE_BIT << 1,
  /** The trace id is no number, so only a hash of it is kept. */
  hashedTraceId: FIRST_FREE_BIT << 2,
  zipkin: FIRST_FREE_BIT << 3,
  /** The server's half of a call whose two halves have one id. */
  zipkinShared: FIRST_FREE_BIT << 4,
  /** Has no duration, so it may be more data for another record. */
  zipkinFragment: FIRST_FREE_BIT << 5,
  /** This and the next two give a duration of 0, and exclude one another. A span with no start has no flag for that. */
  noEnd: NO_END,
  endBeforeStart: FIRST_FREE_BIT << 6,
  /** A negative duration that was stored without a sign, and so came out just under 2⁶⁴. */
  wrappedDuration: FIRST_FREE_BIT << 7,
  /** From a clock that was never set, or a time in the wrong unit. The times are kept as they are. */
  startNear1970: FIRST_FREE_BIT << 8,
  /** Its `tracestate` says that a sampler kept only some of the traces like it. */
  sampled: FIRST_FREE_BIT << 9,
} as const;

export type Attributes = LabelledSpan['attributes'];
export const NO_ATTRIBUTES: Attributes = {};

/** 292 years: the least that has the sign bit of 64. */
const WRAPPED_NS = 2 ** 63;
const YEAR_MS = 365 * 24 * 3600 * 1000;

/** Of a longer id in bytes, only the end is looked at. */
const MAX_ID_BYTES = 64;
const BASE64_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE64_OF_8_OR_16_BYTES = /^(?:[\w+/-]{11}=|[\w+/-]{22}==)$/;

function bytesOfBase64(text: string): Uint8Array {
  const digits = text.replaceAll('=', '').replaceAll('-', '+').replaceAll('_', '/');
  return Uint8Array.from({ length: (digits.length * 6) >> 3 }, (_, i) => {
    const at = Math.floor((i * 8) / 6);
    const pair = (BASE64_DIGITS.indexOf(digits[at]) << 6) | BASE64_DIGITS.indexOf(digits[at + 1]);
    return pair >> (4 - ((i * 8) % 6));
  });
}

/**
 * One finished span, on its way from a reader to a `SpanSink`. A reader fills the same record again for each span, and
 * ids are integers, because an object and three strings for each span would cost more than all the rest of the work.
 */
export class SpanRecord implements LabelledSpan {
  /** As in a row. */
  readonly ids = new Int32Array(ID_WORDS);
  name = '';
  kind = 0;
  attributes = NO_ATTRIBUTES;
  resource: LabelledSpan['resource'] = { attributes: NO_ATTRIBUTES };
  /** Tells apart the instances of a service, in formats whose ids are not unique. */
  endpoint = '';
  /** Whole milliseconds since 1970, or NaN for no start. A double cannot hold the nanoseconds too. */
  startMs = Number.NaN;
  /** Nanoseconds past `startMs`. */
  startNs = 0;
  /** Finite, and never negative. */
  durationNs = 0;
  flags = 0;
  /** For a span with error status, the type of the last exception that it recorded, if any. Never a message. */
  exceptionType = '';
  links: Link[] | undefined = undefined;
  /** For such a span too. Only an error's code is taken from it. */
  statusMessage: unknown;

  /** Begins the next span. The resource stays. */
  clear(): void {
    const { ids } = this;
    ids[0] = ids[1] = ids[2] = ids[3] = ids[4] = ids[5] = ids[6] = ids[7] = 0;
    this.name = '';
    this.kind = 0;
    this.attributes = NO_ATTRIBUTES;
    this.endpoint = '';
    this.startMs = Number.NaN;
    this.startNs = 0;
    this.durationNs = 0;
    this.flags = 0;
    this.exceptionType = '';
    this.links = undefined;
    this.statusMessage = undefined;
  }

  /** From hex or base64, without regard to case or leading zeros. Any other text stands for itself. */
  setId(field: IdField, text: string): void {
    if (text === '' || setHexId(this.ids, 0, field, text)) return;
    if (BASE64_OF_8_OR_16_BYTES.test(text)) {
      const bytes = bytesOfBase64(text);
      this.setIdBytes(field, new DataView(bytes.buffer), 0, bytes.length);
      return;
    }
    this.flags |= Flag.irregularId;
    const plain = text.toLowerCase().replace(/^0+/, '');
    if (setHexId(this.ids, 0, field, plain.padStart(8 * wordsOf(field), '0'))) return;
    for (let i = 0; i < wordsOf(field); i++) this.ids[field + i] = hashText(i + 1, plain);
    if (field === TRACE_ID) this.flags |= Flag.hashedTraceId;
  }

  setIdBytes(field: IdField, bytes: DataView, from: number, to: number): void {
    const words = wordsOf(field);
    if (to - from === 4 * words) {
      for (let i = 0; i < words; i++) this.ids[field + i] = bytes.getInt32(from + 4 * i);
    } else if (to > from) {
      let hex = '';
      for (let at = Math.max(from, to - MAX_ID_BYTES); at < to; at++)
        hex += bytes.getUint8(at).toString(16).padStart(2, '0');
      this.setId(field, hex);
    }
  }

  /** The ids are as `setId` takes them. A link that lacks one is left out. */
  addLink(traceId: string, spanId: string): void {
    if (traceId === '' || spanId === '' || this.links?.length === MAX_LINKS) return;
    linked.setId(TRACE_ID, traceId);
    linked.setId(SPAN_ID, spanId);
    this.links ??= [];
    this.links.push({ traceId: hexId(linked.ids, 0, TRACE_ID), spanId: hexId(linked.ids, 0, SPAN_ID) });
  }

  /** Whether it has a trace id and a span id, and no id that OpenTelemetry would call invalid. */
  get hasValidIds(): boolean {
    const { ids } = this;
    const inTrace = (ids[TRACE_ID] | ids[TRACE_ID + 1] | ids[TRACE_ID + 2] | ids[TRACE_ID + 3]) !== 0;
    return inTrace && (ids[SPAN_ID] | ids[SPAN_ID + 1]) !== 0 && !(this.flags & Flag.irregularId);
  }

  /** Call it once the start is set. NaN is no end. */
  setEnd(endMs: number, endNs: number): void {
    const hasOnlyEnd = Number.isNaN(this.startMs) && !Number.isNaN(endMs);
    this.setDuration(hasOnlyEnd ? 0 : (endMs - this.startMs) * 1e6 + (endNs - this.startNs));
  }

  /** Call it once the start is set. NaN is no end. A duration that cannot be right is flagged, and becomes 0. */
  setDuration(ns: number): void {
    if (this.startMs < YEAR_MS) this.flags |= Flag.startNear1970;
    if (ns >= 0 && ns < WRAPPED_NS) this.durationNs = ns;
    else this.flags |= ns < 0 ? Flag.endBeforeStart : ns > 0 ? Flag.wrappedDuration : Flag.noEnd;
  }

  /** A start that has wrapped round, as the zero of Go's clock does, is no start. */
  setMicroseconds(startUs: number | undefined, durationUs: number | undefined): void {
    if (startUs !== undefined && Math.abs(startUs) < WRAPPED_NS / 1000) {
      this.startMs = Math.floor(startUs / 1000);
      this.startNs = Math.round((startUs - this.startMs * 1000) * 1000);
    }
    this.setDuration(Math.round((durationUs ?? Number.NaN) * 1000));
  }
}

/** Reads the ids of a link by the same rules as a span's. */
const linked = new SpanRecord();

/** The keys of the attributes that matter, on a server span and on any other. Undefined: all. */
export interface WantedAttributes {
  readonly ofServer: ReadonlySet<string> | undefined;
  readonly ofOthers: ReadonlySet<string> | undefined;
  /** Whether a key is the application's own. Those matter too, on any span but a client's. */
  isOwn?(key: string): boolean;
}

/** What a reader of any trace format writes to. */
export interface SpanSink {
  /** A reader may leave out the other attributes. */
  readonly wanted: WantedAttributes;
  /** Keeps no hold on the record. */
  add(span: SpanRecord): void;
  /** Counts log records and metrics that were found among the spans. */
  passOver(records: number): void;
}
