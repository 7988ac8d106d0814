import type { Reader } from 'protobufjs/minimal.js';
import { integerOf } from './fields.ts';
import { StringCache } from './string-cache.ts';

/** The types of protobuf's fields. A tag is `(number << 3) | type`. */
export const VARINT = 0;
export const FIXED64 = 1;
export const BYTES = 2;
export const FIXED32 = 5;

export class WireError extends Error {}

/** Loaded at first use, since most commands meet no protobuf. */
export function protobufjs(): typeof import('protobufjs/minimal.js') {
  return require('protobufjs/minimal.js');
}

/**
 * Steps through the fields of protobuf messages, without building them. After `next`, the field's content is the bytes
 * `from` to `to`, whatever its type, and lies within its message. So a field that nobody reads costs one addition.
 */
export class FieldCursor {
  bytes: Buffer = Buffer.alloc(0);
  view: DataView = new DataView(new ArrayBuffer(0));
  from = 0;
  to = 0;
  private readonly library = protobufjs();
  private reader: Reader = new this.library.Reader(this.bytes);
  private readonly strings = new StringCache();

  open(bytes: Buffer): void {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.reader = new this.library.Reader(bytes);
    this.from = this.to = 0;
  }

  /** Moves to the field that starts at `at`, in a message that stops at `end`, and gives its tag. */
  next(at: number, end: number): number {
    const { bytes } = this;
    const tag = bytes[at];
    // Nearly every field has a tag of one byte, then a length or a value of one byte, or else a time.
    if (tag > 7 && tag < 0x80 && at + 1 < end) {
      const type = tag & 7;
      const second = bytes[at + 1];
      const from = type === BYTES ? at + 2 : at + 1;
      const to = type === BYTES ? from + second : type === VARINT ? from + 1 : from + 8;
      if (to <= end && (type === FIXED64 || (type <= BYTES && second < 0x80))) {
        this.from = from;
        this.to = to;
        return tag;
      }
      // Most of the rest are spans and statements, with a length of two bytes, and ports and status codes.
      if ((type === BYTES || type === VARINT) && second >= 0x80 && bytes[at + 2] < 0x80) {
        const last = at + 3 + (type === BYTES ? (second & 0x7f) | (bytes[at + 2] << 7) : 0);
        if (last <= end) {
          this.from = type === BYTES ? at + 3 : at + 1;
          this.to = last;
          return tag;
        }
      }
    }
    return this.nextOfAnyKind(at, end);
  }

  text(): string {
    return this.strings.decode(this.bytes, this.view, this.from, this.to);
  }

  /** The low 32 bits of a varint. */
  uint32(): number {
    this.reader.pos = this.from;
    return this.reader.uint32();
  }

  /** A number, or its digits where a double would round it. */
  int64(): number | string {
    if (this.to - this.from <= 4) return this.uint32();
    this.reader.pos = this.from;
    return integerOf(this.reader.int64().toString());
  }

  private nextOfAnyKind(at: number, end: number): number {
    const { reader } = this;
    this.from = reader.pos = at;
    const tag = this.varint();
    const type = tag & 7;
    if (tag < 8) throw new WireError('a field has the number 0');
    let from = reader.pos;
    let length: number;
    if (type === BYTES) {
      length = this.varint();
      from = reader.pos;
    } else if (type === VARINT) {
      this.varint();
      length = reader.pos - from;
    } else if (type === FIXED64 || type === FIXED32) {
      length = type === FIXED64 ? 8 : 4;
    } else {
      throw new WireError(`field ${tag >>> 3} has the unknown type ${type}`);
    }
    if (from + length > end) throw new WireError(`field ${tag >>> 3} runs past the end of its message`);
    this.from = from;
    this.to = from + (length | 0);
    return tag;
  }

  private varint(): number {
    try {
      return this.reader.uint32();
    } catch {
      throw new WireError('a number is malformed, or runs past the end');
    }
  }
}
