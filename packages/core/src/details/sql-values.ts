// An SQL statement without its literals and comments.
//
// The libraries for this parse or format a statement, and throw or guess where it is cut or of another dialect. Here a
// wrong guess stores a user's value, so this reader knows only where literals lie, and stops at the first doubt.
import { digest } from './digest.ts';

/** No more of a statement is read, so a huge one costs no more than this. */
const MAX_READ = 4096;
/** An ORM's list of columns can be longer than that, and the table comes after it. */
export const MAX_READ_OF_SELECT = 32_768;
/** Ends a shape whose statement went on. */
export const CUT = '…';

export interface Dialect {
  /** Text in double quotes is always a name, and never a string. */
  readonly quotesNames?: boolean;
  /** What `#` starts. Unset: it may be either. */
  readonly hash?: 'comment' | 'symbol';
  /** A backslash before a quote keeps the string open. Unset: it may not. */
  readonly escapesQuotes?: boolean;
}

const STANDARD: Dialect = { quotesNames: true, hash: 'symbol' };
const DIALECTS: [RegExp, Dialect][] = [
  [/postgres|^pg|cockroach|redshift|oracle|db2|h2|derby|hsqldb|trino|hana|cassandra/, STANDARD],
  [/mysql|mariadb|tidb/, { hash: 'comment', escapesQuotes: true }],
  [/mssql|sql_server|sybase/, { hash: 'symbol' }],
  [/sql|clickhouse|spanner|bigquery|snowflake|duckdb|firebird|hive|teradata|vertica|cosmosdb|couchbase|informix/, {}],
];

/** By the value of `db.system.name`. Undefined for a store that is not known to speak SQL. */
export function dialectOf(system: string): Dialect | undefined {
  return system === 'sql' ? undefined : DIALECTS.find(([pattern]) => pattern.test(system))?.[1];
}

/**
 * A run of text that is plainly no value and needs no change: words, single spaces and common signs. Most of a statement
 * is, and one search passes over it several times as fast as `TOKENS` would.
 */
const plainText = (more: string): RegExp =>
  new RegExp(
    `(?:(?!true\\b|false\\b)[a-z_]\\w*(?=[ ,.()=;]|$)|[,()=*<>?]+(?!\\d)|\\.(?!\\d)|(?<=[\\w,()=*<>?"\`]) (?=\\w|[()=*<>?"\`'$])|\`\\w*\`${more})+`,
    'iy',
  );
const PLAIN_TEXT = plainText('');
const PLAIN_TEXT_WITH_NAMES = plainText('|"\\w+"(?![\\w"\\x80-\\uffff])');
const PLAIN_VALUE = /\$?\d+(?=[ ,)]|$)|'[\w .@-]+'(?=[ ,)]|$)/y;

/** Unicode classes take milliseconds to parse, so they are text until the first statement needs them. */
const TOKENS = [
  /(?<blank>\s+|--(?:[ \t][^\r\n]*|[^\r\n'"`$]*)(?=\r?\n|$)|\/\*(?:(?!\/\*)[\s\S])*?\*\/)/.source,
  // Oracle's own quoting, triple quotes, and comments that were not closed or whose end the dialects disagree on.
  /(?<doubt>n?q'|'{3}[^']|"{3}[^"]|\/\*|--|\/\/)/.source,
  // A backslash before a quote ends the string in some dialects and not in others, so it does not match.
  String.raw`(?<string>(?:[enxbr]|u&|_\w+)?'(?:[^'\\]|\\[^']|'')*'(?![\p{L}\p{N}_'])|\$(?<tag>[\p{L}_][\p{L}\p{N}_]*|)\$[\s\S]*?\$\k<tag>\$)`,
  String.raw`(?<quoted>"(?:[^"\\]|\\[^"]|"")*"(?![\p{L}\p{N}_"]))`,
  /(?<value>[\da-f]{8}-[\da-f-]*|(?:\d|\.\d)(?:e[+-]|[\w.])*|(?:true|false)\b)/.source,
  /(?<parameter>[$?]\d+|(?<![:\w]):\w+|@p?\d+\b|%s|%\(\w+\)s)/.source,
  String.raw`\x60[^\x60]*\x60|[\p{L}_][\p{L}\p{N}_$]*|[^'"\x60$\\]`,
];
let tokenPattern: RegExp | undefined;

const ESCAPED_STRING = /(?:[nb]|_\w+)?(['"])(?:(?!\1)[^\\]|\\[\s\S]|\1\1)*\1(?![\w'"\x80-\uffff])/iy;

export interface Stripped {
  /** With `?` for each literal and parameter, without comments, and cut where it cannot be read. */
  readonly text: string;
  /** A digest of the quoted words that were hidden in case they are strings, though they stand where names do. */
  readonly hiddenNames: number;
  /** Some of its values are not in the text: they are bound, or were hidden before the span was made. */
  readonly hasParameters: boolean;
}

export function withoutValues(statement: string, dialect: Dialect = {}): Stripped {
  const text = readPartOf(statement);
  const plain = dialect.quotesNames ? PLAIN_TEXT_WITH_NAMES : PLAIN_TEXT;
  let shape = '';
  let hiddenNames = 0;
  let hasParameters = false;
  let endsInSpace = true;
  /** The length of the shape up to and with its first string. */
  let certain = Number.POSITIVE_INFINITY;
  const cut = (read: string): Stripped => ({ text: `${read.trimEnd()} ${CUT}`, hiddenNames, hasParameters: true });
  for (let at = 0; at < text.length; ) {
    const plainEnd = endOf(plain, text, at);
    if (plainEnd > at) {
      shape += text.slice(endsInSpace && text[at] === ' ' ? at + 1 : at, plainEnd);
      endsInSpace = text[plainEnd - 1] === ' ';
      at = plainEnd;
      if (at === text.length) break;
    }
    const { kind, end } = tokenAt(text, at, dialect, shape);
    if (kind === 'doubt') return cut(shape);
    // A quote with no partner may mean that an earlier one was misread, and that words since then were a string's.
    if (kind === 'unclosed') return cut(statement.length > text.length ? shape : shape.slice(0, certain));
    if (kind === 'string') certain = Math.min(certain, shape.length + 1);
    if (kind === 'string' && text[at] === '"' && !BEFORE_VALUE.test(shape.slice(-64))) {
      hiddenNames = digest(text.slice(at, end), hiddenNames);
    }
    hasParameters ||= kind === 'parameter';
    if (kind === 'blank') shape += endsInSpace ? '' : ' ';
    else shape += kind === 'other' ? text.slice(at, end) : '?';
    endsInSpace = kind === 'blank';
    at = end;
  }
  if (statement.length > text.length) return cut(shape);
  return { text: shape, hiddenNames, hasParameters: hasParameters || /(?<!\w)\?|@[a-z]\w*(?=[ ,)]|$)/i.test(text) };
}

function readPartOf(statement: string): string {
  if (statement.length <= MAX_READ) return statement;
  const head = statement.slice(0, MAX_READ);
  const isWide = statement.length <= MAX_READ_OF_SELECT && /^\s*(?:select|with)\b/i.test(head);
  return isWide ? statement : head;
}

/** Where the sticky pattern's match at this position ends, or 0. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

const GROUPS = ['blank', 'doubt', 'string', 'value', 'parameter'] as const;
type TokenKind = (typeof GROUPS)[number] | 'other' | 'unclosed';

function tokenAt(text: string, at: number, dialect: Dialect, before: string): { kind: TokenKind; end: number } {
  const sign = text[at];
  const valueEnd = endOf(PLAIN_VALUE, text, at);
  if (valueEnd > at) return { kind: sign === "'" ? 'string' : sign === '$' ? 'parameter' : 'value', end: valueEnd };
  if (sign === '#' && dialect.hash !== 'symbol') {
    return { kind: dialect.hash ? 'blank' : 'doubt', end: `${text}\n`.indexOf('\n', at) };
  }
  const escapedEnd = dialect.escapesQuotes ? endOf(ESCAPED_STRING, text, at) : 0;
  if (escapedEnd > at && text.slice(at, escapedEnd).includes('\\')) return { kind: 'string', end: escapedEnd };
  tokenPattern ??= new RegExp(TOKENS.join('|'), 'iuy');
  tokenPattern.lastIndex = at;
  const groups = tokenPattern.exec(text)?.groups;
  const end = tokenPattern.lastIndex;
  if (!groups) return { kind: 'unclosed', end };
  if (groups.quoted) {
    return { kind: dialect.quotesNames || text[end] === '.' || endsBeforeTable(before) ? 'other' : 'string', end };
  }
  return { kind: GROUPS.find((kind) => groups[kind]) ?? 'other', end };
}

const BEFORE_VALUE = /(?:[=<>]|\blike|\b(?:in|values) ?\([?, ]*) ?$/i;

/** `FROM` is also a word of `TRIM`, `EXTRACT` and `IS DISTINCT FROM`, where a value follows it. */
function endsBeforeTable(shape: string): boolean {
  const word = /(?:\b(from|into|update|join) |\.)$/i.exec(shape.slice(-8));
  if (word?.[1]?.toLowerCase() !== 'from') return word !== null;
  let open = shape.length;
  for (let depth = 0; open >= 0 && depth >= 0; depth += +(shape[open] === ')') - +(shape[open] === '(')) open--;
  return /^ ?(?:select|delete|with|insert|update)\b/i.test(shape.slice(open + 1)) && !/distinct from $/i.test(shape);
}
