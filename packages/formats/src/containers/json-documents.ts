import { formatQuantity, InputError, messageOf } from '#core';
import { type ByteStream, MAX_MESSAGE_BYTES, TruncationError } from './byte-stream.ts';

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
/** White space, and the bytes of a byte-order mark, which joined files have in the middle too. */
const BLANKS = new Set([0x20, 0x09, 0x0d, NEWLINE, 0xef, 0xbb, 0xbf]);
/** Further than this, the end of a line is not worth waiting for. */
const MAX_QUICK_LINE = 1 << 24;
const BARE_64_BIT_NUMBER = /((?:ano|nt_?[vV]alue)"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;

/**
 * `JSON.parse`, except that OTLP's times and integers keep every digit: where they are bare, they get quotes first.
 * The pattern cannot match inside a string, where a quote has a backslash. A lossless parser takes five times as long.
 */
export function parseJson(text: string): unknown {
  return JSON.parse(text.replace(BARE_64_BIT_NUMBER, '$1"$2"'));
}

/** The first byte that is not blank, if there is one. */
export function firstMark(bytes: Buffer): number | undefined {
  return bytes.find((byte) => !BLANKS.has(byte));
}

export const opensJson = (byte: number | undefined): boolean => byte === OPEN_OBJECT || byte === OPEN_LIST;

/** Finds where a document ends by counting its brackets, in as many steps as its bytes take to arrive. */
class Scanner {
  at = 0;
  newlines = 0;
  private depth = 0;
  private inString = false;
  private lastMark = 0;

  /** True at the closing bracket, and also at a place that no valid document has, so that `JSON.parse` can name it. */
  advance(bytes: Buffer): boolean {
    let { at, depth, inString, lastMark } = this;
    let done = false;
    while (at < bytes.length && !done) {
      const byte = bytes[at++];
      if (inString) {
        if (byte === QUOTE) inString = false;
        else if (byte === BACKSLASH) at++;
        else done = byte === NEWLINE;
      } else if (byte > 0x20) {
        if (byte === QUOTE) {
          inString = true;
        } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
          // A bracket straight after a value: the line before was broken off, and this is the next.
          done = depth++ > 0 && lastMark !== OPEN_LIST && lastMark !== 0x2c && lastMark !== 0x3a;
        } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
          done = --depth === 0;
        }
        lastMark = byte;
      } else if (byte === NEWLINE) {
        this.newlines++;
      }
    }
    Object.assign(this, { at, depth, inString, lastMark });
    return done;
  }

  get closed(): boolean {
    return this.depth === 0;
  }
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
      document = parseJson(text);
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
      document = parseJson(text);
    } catch (error) {
      throw this.syntaxError(text, error);
    }
    this.deliver(document, text);
    this.line += scanner.newlines;
  }

  private async failUnfinished(text: string): Promise<never> {
    const { line } = this;
    const lastLine = line + countNewlines(text.trimEnd());
    if (await this.findMark()) {
      throw new InputError(`line ${lastLine}: not valid JSON: the line ends inside a string`);
    }
    if (lastLine === line) throw new TruncationError(`line ${line}: the last line is cut short`);
    throw new InputError(`line ${line}: the JSON document that starts here never ends; it stops at line ${lastLine}`);
  }

  private syntaxError(text: string, error: unknown): InputError {
    const [, cause, position] = /^(.*?)(?:(?: in JSON)? at position (\d+).*)?$/s.exec(messageOf(error)) ?? [];
    // The fault is at the end of what was read well, which may be a line before the text that could not follow it.
    const before = position ? text.slice(0, Number(position)).trimEnd() : '';
    const line = this.line + countNewlines(before);
    const start = `the document that starts at line ${this.line}`;
    const place =
      !position && text.includes('\n') ? start : line > this.line ? `line ${line}, in ${start}` : `line ${line}`;
    return new InputError(`${place}: not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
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
