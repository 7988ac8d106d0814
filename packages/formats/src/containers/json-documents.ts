import { formatQuantity, InputError, messageOf } from '#core';
import { type ByteStream, MAX_MESSAGE_BYTES, TruncationError } from './byte-stream.ts';
import { NEWLINE, opensJson, Scanner } from './json-scanner.ts';

/** White space, and the bytes of a byte-order mark, which joined files have in the middle too. */
const BLANKS = new Set([0x20, 0x09, 0x0d, NEWLINE, 0xef, 0xbb, 0xbf]);
/** Further than this, the end of a line is not worth waiting for. */
const MAX_QUICK_LINE = 1 << 24;

/** The first byte that is not blank, if there is one. */
export function firstMark(bytes: Buffer): number | undefined {
  return bytes.find((byte) => !BLANKS.has(byte));
}

/** Reads JSON documents that follow one another: one alone, one a line, or any mixture. Holds one at a time. */
export class JsonDocuments {
  private readonly stream: ByteStream;
  private readonly visit: (document: unknown, text: string) => void;
  private line = 1;
  /** The last line that proved to be no whole document, and is not tried again. */
  private slowLine = 0;

  constructor(stream: ByteStream, visit: (document: unknown, text: string) => void) {
    this.stream = stream;
    this.visit = visit;
  }

  /** Throws an InputError that names the line; a TruncationError if only the last line is unfinished. */
  async read(): Promise<void> {
    const { stream } = this;
    while (this.skipBlanks() || (await this.findMark())) {
      if (!opensJson(stream.bytes[0])) {
        const found = JSON.stringify(stream.bytes.toString('utf8', 0, 20).split(/[\r\n]/)[0]);
        throw new InputError(`line ${this.line}: expected a JSON document, but found ${found}`);
      }
      if (this.line === this.slowLine || !(await this.readLine())) await this.readScanning();
    }
  }

  /** True if something follows the blanks. */
  private skipBlanks(): boolean {
    const { bytes } = this.stream;
    let at = 0;
    for (; at < bytes.length && BLANKS.has(bytes[at]); at++) if (bytes[at] === NEWLINE) this.line++;
    this.stream.consume(at);
    return at < bytes.length;
  }

  private async findMark(): Promise<boolean> {
    while (await this.stream.fill(1)) if (this.skipBlanks()) return true;
    return false;
  }

  /** The quick way, for a line that is one whole document. */
  private async readLine(): Promise<boolean> {
    const { stream } = this;
    let end = stream.bytes.indexOf(NEWLINE);
    for (let seen = stream.length; end < 0 && seen < MAX_QUICK_LINE; seen = stream.length) {
      end = (await stream.fill(seen + 1)) ? stream.bytes.indexOf(NEWLINE, seen) : seen;
    }
    this.slowLine = this.line;
    if (end < 0) return false;
    const text = stream.bytes.toString('utf8', 0, end);
    let document: unknown;
    try {
      document = JSON.parse(text);
    } catch {
      return false;
    }
    stream.consume(end);
    this.deliver(document, text);
    return true;
  }

  private async readScanning(): Promise<void> {
    const { stream } = this;
    const scanner = new Scanner();
    let done = scanner.advance(stream.bytes);
    while (!done && scanner.at <= MAX_MESSAGE_BYTES && (await stream.fill(stream.length + 1))) {
      done = scanner.advance(stream.bytes);
    }
    if (scanner.at > MAX_MESSAGE_BYTES) throw tooLarge(this.line);
    const text = stream.bytes.toString('utf8', 0, scanner.at);
    stream.consume(Math.min(scanner.at, stream.length));
    if (!done || (!scanner.closed && text.endsWith('\n'))) await this.failUnfinished(text);
    let document: unknown;
    try {
      document = JSON.parse(text);
    } catch {
      throw syntaxError(this.line, text, faultIn(text));
    }
    this.deliver(document, text);
    this.line += scanner.newlines;
  }

  private async failUnfinished(text: string): Promise<never> {
    const { line } = this;
    const kept = text.trimEnd();
    const isLast = !(await this.findMark());
    const fault = faultIn(kept);
    if (!isLast || !fault.isAtEnd) throw syntaxError(line, kept, fault);
    const lastLine = line + countNewlines(kept);
    if (lastLine === line) throw new TruncationError(`line ${line}: the last line is cut short`);
    throw new InputError(`line ${line}: the JSON document that starts here never ends; it stops at line ${lastLine}`);
  }

  private deliver(document: unknown, text: string): void {
    try {
      this.visit(document, text);
    } catch (error) {
      if (error instanceof InputError) error.message = `line ${this.line}: ${error.message}`;
      throw error;
    }
  }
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

function syntaxError(firstLine: number, text: string, { cause, position }: Fault): InputError {
  // The line of the last thing that was read well, since what cannot follow it may be the next line's sound start.
  const line = firstLine + countNewlines(text.slice(0, position ?? 0).trimEnd());
  const place = line > firstLine ? `line ${line}, in the document that starts at line ${firstLine}` : `line ${line}`;
  const isVague = position === undefined && text.includes('\n');
  return new InputError(`${place}: not valid JSON${isVague ? ', here or further on' : ''}: ${cause}`);
}

/**
 * Throws if the input starts with a JSON document that is over the limit. Reading finds that too, but only when it
 * holds so much. This holds nothing, and past the start of a long document looks only for a line that opens the next.
 */
export async function refuseHugeDocument(chunks: AsyncIterable<Buffer>): Promise<void> {
  const scanner = new Scanner();
  let seen = 0;
  let lastByte = 0;
  for await (const chunk of chunks) {
    if (seen === 0 && !opensJson(firstMark(chunk))) return;
    if (seen < MAX_QUICK_LINE) {
      if (scanner.advance(chunk)) return;
      scanner.at -= chunk.length;
    } else if ((lastByte === NEWLINE && opensJson(chunk[0])) || chunk.includes('\n{') || chunk.includes('\n[')) {
      return;
    }
    lastByte = chunk[chunk.length - 1];
    seen += chunk.length;
    if (seen > MAX_MESSAGE_BYTES) throw tooLarge(1);
  }
}

function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function tooLarge(line: number): InputError {
  return new InputError(
    `line ${line}: one JSON document is over the limit of ${formatQuantity(MAX_MESSAGE_BYTES, 'bytes')}. ` +
      'Split it into JSON Lines, which may be of any size, with jq -c and the filter ' +
      "'.resourceSpans[] | {resourceSpans: [.]}' for OTLP, '.data[]' for Jaeger or '.[]' for Zipkin",
  );
}
