import { isAscii } from 'node:buffer';
import { getHeapStatistics } from 'node:v8';
import { formatQuantity, InputError, messageOf } from '#core';
import { MAX_MESSAGE_BYTES, TruncationError } from './byte-stream.ts';
import { heapBytesOfJson, MAX_BYTES_PER_BYTE } from './json-memory.ts';

/** The bytes are none of the containers that we know. The message says what they seem to be. */
export class UnknownContentError extends InputError {}

/** For the start of an input that was decoded as UTF-8: the cause, if it has the two bytes that mark UTF-16 instead. */
export function encodingFault(start: string): string | undefined {
  return /^\ufffd\ufffd[^\0]?\0/.test(start) ? 'it is UTF-16 text, which must be saved as UTF-8' : undefined;
}

export function unknownContent(start: string): UnknownContentError {
  const text = /^[ -~]{3,24}/.exec(start)?.[0];
  const shown = text ? `, and starts with ${JSON.stringify(text)}` : '';
  return new UnknownContentError(encodingFault(start) ?? `it is neither JSON nor OTLP protobuf${shown}`);
}

/** What is wrong with text that is known not to be JSON. A TruncationError if it is one line that only lacks its end. */
export function syntaxError(firstLine: number, text: string): InputError {
  const { cause, position, isAtEnd } = faultIn(text);
  // The line of the last thing that was read well, since what cannot follow it may be the next line's sound start.
  const line = firstLine + countNewlines(text.slice(0, isAtEnd ? undefined : (position ?? 0)).trimEnd());
  if (isAtEnd && line === firstLine) return new TruncationError(`line ${line}: the line is cut short`);
  if (isAtEnd) {
    return new InputError(`line ${firstLine}: the JSON document that starts here never ends; it stops at line ${line}`);
  }
  const place = line > firstLine ? `line ${line}, in the document that starts at line ${firstLine}` : `line ${line}`;
  const isVague = position === undefined && text.includes('\n');
  return new InputError(`${place}: not valid JSON${isVague ? ', here or further on' : ''}: ${cause}`);
}

interface Fault {
  readonly cause: string;
  /** V8 does not always give one. */
  readonly position: number | undefined;
  /** The text is the beginning of a valid document. */
  readonly isAtEnd: boolean;
}

/** What is wrong with text that is known not to be JSON. */
function faultIn(text: string): Fault {
  let message = '';
  try {
    JSON.parse(text);
  } catch (error) {
    message = messageOf(error);
  }
  const [, cause, digits] = /^(.*?)(?:(?: in JSON)? at position (\d+)[^"]*)?$/s.exec(message) ?? [];
  const position = digits === undefined ? positionOfQuote(message, text) : Number(digits);
  const isAtEnd = position === undefined ? cause.startsWith('Unexpected end') : position >= text.length;
  return { cause: cause.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' '), position, isAtEnd };
}

/** For an unexpected token V8 gives no position, but quotes ten characters on each side. */
function positionOfQuote(message: string, text: string): number | undefined {
  const [, token, dots, quote] = /^Unexpected token '(.)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? [];
  const at = quote === undefined ? -1 : text.indexOf(quote);
  return at < 0 ? undefined : at + (dots ? 10 : quote.indexOf(token));
}

function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

const HOW_TO_SPLIT =
  'Split it into JSON Lines, which may be of any size, with jq -c and the filter ' +
  "'.resourceSpans[] | {resourceSpans: [.]}' for OTLP, '.data[]' for Jaeger or '.[]' for Zipkin";

export function tooLarge(line: number): InputError {
  const limit = formatQuantity(MAX_MESSAGE_BYTES, 'bytes');
  return new InputError(`line ${line}: one JSON document is over the limit of ${limit}. ${HOW_TO_SPLIT}`);
}

const HEAP_BYTES = getHeapStatistics().heap_size_limit;
/** The limit includes V8's young generation, of up to 192 MB, and the spans need room beside the document. */
const ROOM_BYTES = 0.8 * Math.max(HEAP_BYTES - 200e6, HEAP_BYTES / 3);

/** Throws an InputError if parsing the first `length` bytes would fill the heap. */
export function requireRoom(line: number, bytes: Buffer, length: number): void {
  if (length * MAX_BYTES_PER_BYTE < ROOM_BYTES) return;
  const json = bytes.subarray(0, length);
  const needed = heapBytesOfJson(json, isAscii(json) ? 1 : 2);
  if (needed < ROOM_BYTES) return;
  throw new InputError(
    `line ${line}: one JSON document of ${formatQuantity(length, 'bytes')} does not fit in Node's heap. ` +
      `${HOW_TO_SPLIT}. Or set NODE_OPTIONS=--max-old-space-size=${256 * Math.ceil(needed / 0.8 / 256e6 + 1)}`,
  );
}
