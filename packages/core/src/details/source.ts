import { type Attributes, first } from './attributes.ts';

/** One frame of the application's code. */
export interface SourceFrame {
  /** Relative, with `/`. */
  readonly file: string;
  readonly line: number | null;
  readonly function: string | null;
}

/** Where a span was started, as one string that can be stored and compared. Part of the profile format. */
export type SourceKey = string;

export const MAX_FRAMES = 3;
const MAX_TEXT_LENGTH = 256;

const FILE = ['code.file.path', 'code.filepath'];
const LINE = ['code.line.number', 'code.lineno'];
const FUNCTION = ['code.function.name', 'code.function'];
const STACK = 'code.stacktrace';
export const SOURCE_ATTRIBUTES = [FILE, LINE, FUNCTION, STACK].flat();

/** Innermost first. */
export function sourceKey(frames: readonly SourceFrame[]): SourceKey {
  const cut = (text: string): string => text.slice(-MAX_TEXT_LENGTH).toWellFormed();
  return JSON.stringify(frames.slice(0, MAX_FRAMES).map((at) => [cut(at.file), at.line ?? 0, cut(at.function ?? '')]));
}

/** Empty for text that `sourceKey` did not make. */
export function framesOf(key: SourceKey): SourceFrame[] {
  try {
    const stored: [string, number, string][] = JSON.parse(key);
    return stored.map(([file, line, name]) => ({
      file: String(file),
      line: Number.isInteger(line) && line > 0 ? line : null,
      function: name ? String(name) : null,
    }));
  } catch {
    return [];
  }
}

/** `repos/reviews.js:14`, as a terminal opens it. */
export const placeOf = ({ file, line }: SourceFrame): string => (line === null ? file : `${file}:${line}`);

/** A file's path with no drive, root or home folder. The folder that the program ran in is not known here. */
export function withoutHome(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^file:\/*/, '/')
    .replace(/^(?:\/|[a-z]:|\.\.\/)(?:.*\/)?(?:(?:home|users)\/[^/]+|root)\/|^\/(?:(?:home|users)\/[^/]+|root)\//i, '')
    .replace(/^\/?(?:[a-z]:)?\/+|^\//i, '');
}

/** From the `code.*` attributes of a span of any language. A stack in V8's form that starts there gives the callers. */
export function sourceOf(attributes: Attributes): SourceKey | undefined {
  const file = first(attributes, FILE);
  if (file === '') return undefined;
  const frame = (path: string, line: string, name = ''): SourceFrame => ({
    file: withoutHome(path),
    line: Number(line) || null,
    function: name || null,
  });
  const line = first(attributes, LINE);
  const stack = [
    ...first(attributes, [STACK])
      .slice(0, 2048)
      .matchAll(/^\s*at (?:(.+?) \()?(.+?):(\d+)(?::\d+)?\)?$/gm),
  ];
  const callers = stack[0]?.[2] === file && stack[0][3] === line ? stack.slice(1) : [];
  return sourceKey([
    frame(file, line, first(attributes, FUNCTION)),
    ...callers.map((at) => frame(at[2], at[3], at[1])),
  ]);
}
