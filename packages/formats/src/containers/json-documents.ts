import { type ByteStream, MAX_MESSAGE_BYTES } from './byte-stream.ts';
import { requireRoom, syntaxError, tooLarge } from './json-faults.ts';
import { NEWLINE, opensJson, Scanner } from './json-scanner.ts';
import { LogLines, MAX_LOGGED_DOCUMENT, parseJson, type TextVisitor } from './log-lines.ts';

/** White space, and the bytes of a byte-order mark, which joined files have in the middle too. */
const BLANKS = new Set([0x20, 0x09, 0x0d, NEWLINE, 0xef, 0xbb, 0xbf]);
/** Further than this, the end of a line is not worth waiting for. */
const MAX_QUICK_LINE = 1 << 24;
const MAX_WHOLE_BYTES = 1 << 23;
/** A scan that fails is made again from the next line. This many passes over the input are the most that may cost. */
const MAX_WASTED_PASSES = 4;

/** The first byte that is not blank, if there is one. */
export function firstMark(bytes: Buffer): number | undefined {
  return bytes.find((byte) => !BLANKS.has(byte));
}

/** A bracket before a letter, as in `[INFO]`, opens a log's line. */
const opensDocument = (bytes: Buffer): boolean =>
  opensJson(bytes[0]) && !((bytes[1] | 0x20) >= 0x61 && (bytes[1] | 0x20) <= 0x7a);

/**
 * Reads JSON documents that follow one another: one alone, one per line, or any mixture. Holds one at a time. A line on
 * which no sound document starts goes to `LogLines`, so that clean input pays nothing for the tolerance of the rest.
 */
export class JsonDocuments {
  private readonly stream: ByteStream;
  private readonly log: LogLines;
  private line = 1;
  /** The last line that proved to be no whole document, and is not tried again. */
  private slowLine = 0;
  private wastedBytes = 0;

  constructor(stream: ByteStream, visitor: TextVisitor) {
    this.stream = stream;
    this.log = new LogLines(visitor);
  }

  /** Throws an InputError that names the line, for input past a limit or a document that the visitor refuses. */
  async read(): Promise<void> {
    const { stream, log } = this;
    while (log.awaitsIndentedLine ? await stream.fill(1) : this.skipBlanks() || (await this.findMark())) {
      if (!log.awaitsIndentedLine && opensDocument(stream.bytes)) {
        if (
          (this.line !== this.slowLine && (await this.readLine())) ||
          (await this.readWhole()) ||
          (await this.readScanning())
        )
          continue;
      }
      const end = await this.endOfLine(MAX_MESSAGE_BYTES);
      if (end < 0 || end > MAX_MESSAGE_BYTES) throw tooLarge(this.line);
      requireRoom(this.line, stream.bytes, end);
      log.add(stream.bytes.toString('utf8', 0, end), this.line++);
      stream.consume(Math.min(end + 1, stream.length));
    }
    log.end();
  }

  /** True if something follows the blanks. A file that was emptied while its writer had it open starts with NULs. */
  private skipBlanks(): boolean {
    const { bytes } = this.stream;
    let at = 0;
    while (at < bytes.length) {
      if (bytes[at] === 0) {
        while (at < bytes.length && bytes[at] === 0) at++;
        this.log.passOverNuls(this.line);
      } else if (!BLANKS.has(bytes[at])) break;
      else if (bytes[at++] === NEWLINE) this.line++;
    }
    this.stream.consume(at);
    return at < bytes.length;
  }

  private async findMark(): Promise<boolean> {
    while (await this.stream.fill(1)) if (this.skipBlanks()) return true;
    return false;
  }

  /** The position of the next newline, or of the input's end. -1 if neither has come after `limit` bytes. */
  private async endOfLine(limit: number): Promise<number> {
    const { stream } = this;
    let end = stream.bytes.indexOf(NEWLINE);
    for (let seen = stream.length; end < 0 && seen < limit; seen = stream.length) {
      end = (await stream.fill(seen + 1)) ? stream.bytes.indexOf(NEWLINE, seen) : seen;
    }
    return end;
  }

  /** The quick way, for a line that is one whole document. */
  private async readLine(): Promise<boolean> {
    let end = this.stream.bytes.indexOf(NEWLINE);
    if (end < 0) end = await this.endOfLine(MAX_QUICK_LINE);
    this.slowLine = this.line;
    return end >= 0 && this.take(end, 0);
  }

  /** The quick way for a small file that is one document on many lines, such as a profile: it needs no scan. */
  private async readWhole(): Promise<boolean> {
    const { stream } = this;
    if (stream.offset > 0 || (await stream.fill(MAX_WHOLE_BYTES))) return false;
    const { bytes } = stream;
    const end = bytes.findLastIndex((byte) => !BLANKS.has(byte)) + 1;
    let newlines = 0;
    for (let at = bytes.indexOf(NEWLINE); at >= 0 && at < end; at = bytes.indexOf(NEWLINE, at + 1)) newlines++;
    return this.take(end, newlines);
  }

  private async readScanning(): Promise<boolean> {
    const { stream } = this;
    if (this.wastedBytes > MAX_WASTED_PASSES * (stream.offset + stream.length)) return false;
    const scanner = new Scanner();
    let done = scanner.advance(stream.bytes);
    while (!done && scanner.at <= MAX_MESSAGE_BYTES && (await stream.fill(stream.length + 1))) {
      done = scanner.advance(stream.bytes);
    }
    if (scanner.at > MAX_MESSAGE_BYTES) throw tooLarge(this.line);
    if (scanner.closed && this.take(scanner.at, scanner.newlines)) return true;
    // So long an indented document is the file itself, not an entry of a log.
    if (scanner.at > MAX_LOGGED_DOCUMENT && scanner.newlines > 2) {
      requireRoom(this.line, stream.bytes, scanner.at);
      throw syntaxError(this.line, stream.bytes.toString('utf8', 0, scanner.at));
    }
    this.wastedBytes += scanner.at;
    return false;
  }

  /** Consumes the next bytes if they are one document. */
  private take(length: number, newlines: number): boolean {
    requireRoom(this.line, this.stream.bytes, length);
    const text = this.stream.bytes.toString('utf8', 0, length);
    const document = parseJson(text);
    if (document === undefined) return false;
    this.stream.consume(length);
    this.log.deliver(document, text, this.line, newlines + 1);
    this.line += newlines;
    return true;
  }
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
