export const NEWLINE = 0x0a;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const COMMA = 0x2c;
const COLON = 0x3a;

export const opensJson = (byte: number | undefined): boolean => byte === OPEN_OBJECT || byte === OPEN_LIST;

/** Finds where a document ends by counting its brackets, in as many steps as its bytes take to arrive. */
export class Scanner {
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
          done = depth++ > 0 && lastMark !== OPEN_LIST && lastMark !== COMMA && lastMark !== COLON;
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
