import { formatCount, formatQuantity, InputError, plural } from '#core';
import { ByteStream, type Chunks, MAX_MESSAGE_BYTES, TruncationError } from './byte-stream.ts';
import { gunzip, isGzip } from './gzip.ts';
import { firstMark, JsonDocuments } from './json-documents.ts';
import { encodingFault, unknownContent } from './json-faults.ts';
import { opensJson } from './json-scanner.ts';
import type { TextVisitor } from './log-lines.ts';
import { isZstd, unzstd } from './zstd.ts';

export { MAX_MESSAGE_BYTES, TruncationError } from './byte-stream.ts';
export { refuseHugeDocument } from './json-documents.ts';
export { encodingFault, UnknownContentError } from './json-faults.ts';
export { heapBytesOfJson } from './json-memory.ts';
export type { Skipped } from './log-lines.ts';

/** Takes the messages of a stream, in order. An InputError that it throws is given the place. */
export interface MessageVisitor extends TextVisitor {
  /** The bytes are lent for the call. `offset` is theirs in the stream, once that is decompressed. */
  protobuf(request: Buffer, offset: number): void;
}

const HEAD_BYTES = 4096;
const MAX_LAYERS = 3;
/** Field 1, of bytes: how every OTLP request starts. It is also a newline. */
const REQUEST_TAG = 0x0a;
const LONGEST_FIELD_HEADER = 6;
const PREFIX_BYTES = 4;
/** The control characters that logs have: NUL, bell, backspace, tab, newline, form feed, return and escape. */
const LOG_CONTROLS = new Set([0, 7, 8, 9, 10, 12, 13, 27]);

/**
 * Finds the messages in a stream by its content alone: JSON documents, alone or in a log, bare protobuf, or the frames of
 * the Collector's file exporter, under gzip or zstd or neither. Holds one message at a time. Throws an InputError that
 * names the place; if that is a TruncationError, all but the last message has been visited.
 */
export function readMessages(chunks: Chunks, visitor: MessageVisitor): Promise<void> {
  return readLayer(chunks, visitor, 0);
}

async function readLayer(chunks: Chunks, visitor: MessageVisitor, layer: number): Promise<void> {
  const stream = new ByteStream(chunks);
  try {
    await stream.fill(HEAD_BYTES);
    const head = stream.bytes.subarray(0, HEAD_BYTES);
    const decompress = layer < MAX_LAYERS ? decompressorFor(head) : undefined;
    if (decompress) await readLayer(decompress(stream.rest()), visitor, layer + 1);
    else if (isBareProtobuf(head)) await readBareProtobuf(stream, visitor);
    else if (layer < MAX_LAYERS && isFramed(head)) await readFrames(stream, visitor, layer);
    else if (isText(head)) await new JsonDocuments(stream, visitor).read();
    else throw unknownContent(head.toString());
    if (stream.truncation) throw stream.truncation;
  } finally {
    await stream.close();
  }
}

function decompressorFor(head: Buffer): ((compressed: Chunks) => Chunks) | undefined {
  return isGzip(head) ? gunzip : isZstd(head) ? unzstd : undefined;
}

const isBinary = (byte: number): boolean => byte < 0x20 && !LOG_CONTROLS.has(byte);

/** Text may start with a newline too, but protobuf's other tags are control characters that text does not have. */
function isBareProtobuf(head: Buffer): boolean {
  return head[0] === REQUEST_TAG && head.some(isBinary);
}

/** A log may have a stray control character. In random bytes, one in eleven is such. */
function isText(head: Buffer): boolean {
  if (opensJson(firstMark(head))) return true;
  return !encodingFault(head.toString('utf8', 0, 4)) && 32 * head.filter(isBinary).length <= head.length;
}

/** A length starts with a byte that text does not. NULs before text do too, but no second length follows them. */
function isFramed(head: Buffer): boolean {
  let at = 0;
  while (at + PREFIX_BYTES <= head.length && head.readUInt32BE(at) === 0) at += PREFIX_BYTES;
  const content = head.subarray(at + PREFIX_BYTES);
  if (content.length === 0 || head[at] >= 0x09) return false;
  if (opensJson(head[at + PREFIX_BYTES - 1]) && content[head.readUInt32BE(at)] >= 0x09) return false;
  return content[0] === REQUEST_TAG || opensJson(content[0]) || decompressorFor(content) !== undefined;
}

/** A frame is no log: it holds one request, and anything else in it is damage. */
const strictly = (visitor: MessageVisitor): MessageVisitor => ({
  ...visitor,
  skipped({ explain }) {
    throw explain();
  },
});

/** A damaged length can point past the end too. `holdsMore` tells whether the bytes are more than one message. */
async function fillMessage(
  stream: ByteStream,
  length: number,
  what: string,
  holdsMore: (bytes: Buffer) => boolean,
): Promise<void> {
  const place = `byte ${stream.offset}`;
  if (length > MAX_MESSAGE_BYTES) {
    const sizes = `${formatQuantity(length, 'bytes')}, over the limit of ${formatQuantity(MAX_MESSAGE_BYTES, 'bytes')}`;
    throw new InputError(
      `${place}: the ${what} claims ${sizes}. It is damaged, or must be exported in smaller batches`,
    );
  }
  if (await stream.fill(length)) return;
  if (holdsMore(stream.bytes)) throw new InputError(`${place}: the length of a ${what} is wrong`);
  const sizes = `${formatCount(stream.length)} of its ${plural(length, 'byte')}`;
  throw new TruncationError(`${place}: the last ${what} is cut short, at ${sizes}`);
}

/** For a field of bytes with a one-byte tag: where its content starts, and where it claims to end. */
function boundsOfField(bytes: Buffer, start: number): [from: number, to: number] {
  let at = start + 1;
  let length = 0;
  do length += ((bytes[at] ?? 0) & 0x7f) * 2 ** (7 * (at - start - 1));
  while (bytes[at++] > 0x7f && at - start < LONGEST_FIELD_HEADER);
  return [at, at + length];
}

/** A batch has one resource, which has the tag of a request's field too. So a second is the start of the next batch. */
function holdsSecondBatch(bytes: Buffer): boolean {
  let resources = 0;
  for (let [at] = boundsOfField(bytes, 0); at < bytes.length; [, at] = boundsOfField(bytes, at)) {
    if (bytes[at] === REQUEST_TAG && ++resources > 1) return true;
  }
  return false;
}

function endsWithWholeFrame(bytes: Buffer): boolean {
  for (let at = PREFIX_BYTES + 1; at + PREFIX_BYTES < bytes.length; at++) {
    const isAlike = bytes[at + PREFIX_BYTES] === bytes[PREFIX_BYTES];
    if (isAlike && at + PREFIX_BYTES + bytes.readUInt32BE(at) === bytes.length) return true;
  }
  return false;
}

/** Requests that are joined end to end are one request, so its top-level fields can be taken one at a time. */
async function readBareProtobuf(stream: ByteStream, visitor: MessageVisitor): Promise<void> {
  while (stream.length >= LONGEST_FIELD_HEADER || (await stream.fill(LONGEST_FIELD_HEADER)) || stream.length > 0) {
    const { bytes, offset } = stream;
    if (bytes[0] !== REQUEST_TAG) {
      const found = `0x${bytes.toString('hex', 0, 1)}`;
      throw new InputError(`byte ${offset}: not valid OTLP protobuf: expected a batch of spans, but found ${found}`);
    }
    const [, length] = boundsOfField(bytes, 0);
    if (stream.length < length) await fillMessage(stream, length, 'message', holdsSecondBatch);
    visitor.protobuf(stream.bytes.subarray(0, length), offset);
    stream.consume(length);
  }
}

/** Each frame is a 32-bit big-endian length, then a request in protobuf or JSON, which may be compressed by itself. */
async function readFrames(stream: ByteStream, visitor: MessageVisitor, layer: number): Promise<void> {
  while (await stream.fill(1)) {
    await fillMessage(stream, PREFIX_BYTES, 'frame', endsWithWholeFrame);
    const length = PREFIX_BYTES + stream.bytes.readUInt32BE(0);
    await fillMessage(stream, length, 'frame', endsWithWholeFrame);
    const content = stream.bytes.subarray(PREFIX_BYTES, length);
    if (content[0] === REQUEST_TAG) {
      visitor.protobuf(content, stream.offset + PREFIX_BYTES);
    } else if (content.length > 0) {
      await readLayer([content], strictly(visitor), layer + 1).catch((error: unknown) => {
        // The frame is all there, so whatever is wrong inside it is damage, even an early end.
        throw error instanceof InputError
          ? new InputError(`in the frame at byte ${stream.offset}: ${error.message}`)
          : error;
      });
    }
    stream.consume(length);
  }
}
