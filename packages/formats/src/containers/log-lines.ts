import { stripVTControlCharacters } from 'node:util';
import { InputError } from '#core';
import { syntaxError, UnknownContentError, unknownContent } from './json-faults.ts';

/** Text that was passed over: whole lines, or what stood before a document on its lines. */
export interface Skipped {
  readonly line: number;
  readonly lines: number;
  /** Empty for what is known to be no part of a wanted document. */
  readonly text: string;
  /** Why it could not be read. It is slow, so it is worked out only for a message. */
  explain(): InputError;
}

export interface TextVisitor {
  /** False for a document of no known kind. An InputError that it throws is given the line. */
  json(document: unknown, text: string): boolean;
  skipped(part: Skipped): void;
}

/** The most characters that are held of indented documents whose lines come one by one. */
export const MAX_LOGGED_DOCUMENT = 1 << 25;
const MAX_WRITERS = 1024;

/** What `docker compose logs` and `kubectl logs` put before every line: the name of its writer, a time, or both. */
const PREFIX = /^(?:([\w.-]+) +\|(?: |$)|\[(pod\/\S+)\] )?(?:\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)(?: |$))?/;
/** The first line of an indented document, or a line from the middle of one whose start is lost. */
const GOES_ON = /[{[]$|^[{[].*,$|^\s*"[^"]*" ?: .*[^}\]]$/s;

/** One thing that a program printed: a line, or a line with the indented ones after it. */
interface Entry {
  readonly line: number;
  readonly lines: string[];
  readonly hasPrefix: boolean;
  /** Past the limit. It has been reported, and its other lines are dropped. */
  isCut?: boolean;
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Finds the documents among the lines of a log. A logger may put anything before a document and puts nothing after it,
 * so each is looked for from the end of its entry. That also finds one that was appended to half a line.
 */
export class LogLines {
  private readonly visitor: TextVisitor;
  /** The unfinished entry of each writer, since the lines of several containers interleave. */
  private readonly open = new Map<string, Entry>();
  private held = 0;

  constructor(visitor: TextVisitor) {
    this.visitor = visitor;
  }

  /** Whether the next line must be given to `add` as it is, whatever it starts with. */
  get awaitsIndentedLine(): boolean {
    return this.open.size > 0 && this.open.has('');
  }

  add(text: string, line: number): void {
    const plain = (text.includes('\x1b') ? stripVTControlCharacters(text) : text).trimEnd();
    const [prefix = '', service, pod] = PREFIX.exec(plain) ?? [];
    const [writer, body] = [service ?? pod ?? '', plain.slice(prefix.length)];
    const unfinished = this.open.get(writer);
    if (unfinished && /^([ \t}\]]|$)/.test(body)) {
      this.extend(unfinished, body);
      if (/^[}\]]/.test(body)) this.close(writer);
      return;
    }
    const entry = { line, lines: [], hasPrefix: prefix !== '' };
    const goesOn = GOES_ON.test(body);
    // A plain line in the middle of an indented document is another thread's, and does not end it.
    if (goesOn || /[}\]]$/.test(body)) this.close(writer);
    if (goesOn) {
      if (this.open.size === MAX_WRITERS) this.end();
      this.open.set(writer, entry);
      this.extend(entry, body);
    } else if (plain !== '') {
      this.read({ ...entry, lines: [body] });
    }
  }

  end(): void {
    for (const writer of this.open.keys()) this.close(writer);
  }

  passOverNuls(line: number): void {
    this.visitor.skipped({ line, lines: 1, text: '', explain: () => unknownContent('') });
  }

  /** A document that the visitor does not know is reported as skipped. */
  deliver(document: unknown, text: string, line: number, lines: number): void {
    if (this.offer(document, text, line)) return;
    const explain = (): InputError =>
      new UnknownContentError(`line ${line}: this JSON is neither a trace nor a profile`);
    this.visitor.skipped({ line, lines, text: '', explain });
  }

  private offer(document: unknown, text: string, line: number): boolean {
    try {
      return this.visitor.json(document, text);
    } catch (error) {
      if (error instanceof InputError) error.message = `line ${line}: ${error.message}`;
      throw error;
    }
  }

  private extend(entry: Entry, body: string): void {
    if (entry.isCut) return;
    entry.lines.push(body);
    this.held += body.length + 1;
    if (this.held <= MAX_LOGGED_DOCUMENT) return;
    this.release(entry);
    entry.isCut = true;
  }

  private close(writer: string): void {
    const entry = this.open.get(writer);
    this.open.delete(writer);
    if (entry && !entry.isCut) this.release(entry);
  }

  private release(entry: Entry): void {
    for (const body of entry.lines) this.held -= body.length + 1;
    this.read(entry);
    entry.lines.length = 0;
  }

  private read({ line, lines: bodies, hasPrefix }: Entry): void {
    const [whole, lines] = [bodies.join('\n').trimEnd(), bodies.length];
    const start = startOfLastDocument(whole);
    const document = start < 0 ? undefined : parseJson(whole.slice(start));
    const text = document === undefined ? whole : whole.slice(0, start);
    if (document !== undefined && text === '' && !hasPrefix) {
      this.deliver(document, whole, line, lines);
      return;
    }
    const isRead = document !== undefined && this.offer(document, whole.slice(start), line);
    const explain = (): InputError => {
      if (isRead) return new InputError(`line ${line}: it is cut short, and the next is joined to it`);
      const first = whole.search(/\{\s*("|$)|^\{|^\[\s*([[{"]|$)/);
      const isBroken = first >= 0 && (document === undefined || first < start);
      return isBroken ? syntaxError(line, whole.slice(first)) : unknownContent(whole);
    };
    this.visitor.skipped({ line, lines, text, explain });
  }
}

/** Where the bracket is that the text's last character closes. -1 if there is none, or it opens only a part. */
function startOfLastDocument(text: string): number {
  let depth = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    const character = text[at];
    if (character === '}' || character === ']') depth++;
    else if (depth === 0) break;
    else if (character === '"') at = openingQuote(text, at);
    else if ((character === '{' || character === '[') && --depth === 0) {
      return isPart(text, at) ? -1 : at;
    }
  }
  return -1;
}

/** An item or a member's value, at which the line was cut. But what starts as the line does is the writer's next line. */
function isPart(text: string, at: number): boolean {
  const opening = text.slice(0, text.indexOf(':') + 1);
  return /([,[]|":)$/.test(text.slice(Math.max(0, at - 2), at)) && !(opening && text.startsWith(opening, at));
}

/** Inside a string every quote has a backslash before it, and the one that opens it has none. */
function openingQuote(text: string, closing: number): number {
  let at = closing;
  do at = at > 0 ? text.lastIndexOf('"', at - 1) : -1;
  while (at > 0 && text[at - 1] === '\\');
  return at;
}
