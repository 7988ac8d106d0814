// The shape of an SQL statement: its text without literals and comments.
//
// The libraries for this parse or format a statement, and throw or guess where it is cut or of another dialect. Here a
// wrong guess stores a user's value, so this reader knows only where literals lie, and stops at the first doubt.

/** No more of a statement is read, so a huge one costs no more than this. */
export const MAX_STATEMENT_READ = 4096;
/** Ends a shape whose statement went on. */
export const CUT = '…';
const HEAD_LENGTH = 240;
const TAIL_LENGTH = 140;

export interface Dialect {
  /** Text in double quotes is always a name, and never a string. */
  readonly quotesNames?: boolean;
  /** What `#` starts. Unset: it may be either. */
  readonly hash?: 'comment' | 'symbol';
}

const STANDARD: Dialect = { quotesNames: true, hash: 'symbol' };
const DIALECTS: [RegExp, Dialect][] = [
  [/postgres|cockroach|redshift|oracle|db2|h2|derby|hsqldb|trino|hana|cassandra/, STANDARD],
  [/mysql|mariadb|tidb/, { hash: 'comment' }],
  [/mssql|sql_server|sybase/, { hash: 'symbol' }],
  [/sqlite|other_sql|clickhouse|spanner|bigquery|snowflake|duckdb|firebird|hive|teradata|vertica/, {}],
];

/** By the value of `db.system.name`. Undefined for a store that is not known to speak SQL. */
export function dialectOf(system: string): Dialect | undefined {
  return DIALECTS.find(([pattern]) => pattern.test(system))?.[1];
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
  /(?<blank>\s+|--(?:[ \t][^\n]*|[^\n'"`$]*(?![^\n]))|\/\*(?:(?!\/\*)[\s\S])*?\*\/)/.source,
  // Oracle's own quoting, triple quotes, and comments that were not closed or that some dialects do not know.
  /(?<doubt>n?q'|'{3}[^']|"{3}[^"]|\/\*|--|\/\/)/.source,
  // A backslash before a quote ends the string in some dialects and not in others, so it does not match.
  String.raw`(?<string>(?:[enxbr]|u&|_\w+)?'(?:[^'\\]|\\[^']|'')*'(?![\p{L}\p{N}_'])|\$(?<tag>[\p{L}_][\p{L}\p{N}_]*|)\$[\s\S]*?\$\k<tag>\$)`,
  String.raw`(?<quoted>"(?:[^"\\]|\\[^"]|"")*"(?![\p{L}\p{N}_"]))`,
  /(?<value>[\da-f]{8}-[\da-f-]*|(?:\d|\.\d)(?:e[+-]|[\w.])*|(?:true|false)\b|[$?]\d+|(?<![:\w]):\w+|@p?\d+\b|%s|%\(\w+\)s)/
    .source,
  String.raw`\x60[^\x60]*\x60|[\p{L}_][\p{L}\p{N}_$]*|[^'"\x60$\\]`,
];
let tokenPattern: RegExp | undefined;

const QUERY = /^\(* ?(?:select|insert|update|delete|with|merge|replace|upsert|call|values)\b/i;
/** Other statements may hold a value as a bare word, as `SET ROLE alice` does, so only these first words are kept. */
const COMMAND =
  /^(?:exec(?:ute)? [\w.[\]]+|(?:create|alter|drop) (?:table|index|view)|start transaction|begin|commit|rollback|savepoint|release|set|show|use|create|alter|drop|truncate|grant|revoke|lock|copy|explain|analyze|vacuum|listen|notify|pragma|declare|fetch|prepare|refresh)\b/i;
const BEFORE_TABLE = /(?:\b(?:from|into|update|join) |\.)$/i;

/** Of what `withoutValues` gave. Without a dialect, only what is plainly SQL has a shape. */
export function shapeOfSql(shape: string, dialect: Dialect | undefined): string | undefined {
  if (!dialect && !/^(?:select .*\bfrom|insert into|update \S+ set|delete from|with .* as) /i.test(shape)) {
    return /^(?:begin|commit|rollback)\b/i.exec(shape)?.[0];
  }
  if (!QUERY.test(shape)) return COMMAND.exec(shape)?.[0];
  const short = collapseLists(shape.replace(/[ ;]{1,3}$/, ''));
  if (short.length <= HEAD_LENGTH + TAIL_LENGTH + 3) return short;
  return `${short.slice(0, HEAD_LENGTH)} ${CUT} ${short.slice(-TAIL_LENGTH)}`.toWellFormed();
}

/** The statement with `?` for each literal and parameter, without comments, and cut where it cannot be read. */
export function withoutValues(statement: string, dialect: Dialect = {}): string {
  const text = statement.slice(0, MAX_STATEMENT_READ);
  const plain = dialect.quotesNames ? PLAIN_TEXT_WITH_NAMES : PLAIN_TEXT;
  let shape = '';
  let endsInSpace = true;
  /** The length of the shape up to and with its first string. */
  let certain = Number.POSITIVE_INFINITY;
  for (let at = 0; at < text.length; ) {
    const plainEnd = endOf(plain, text, at);
    if (plainEnd > at) {
      shape += text.slice(endsInSpace && text[at] === ' ' ? at + 1 : at, plainEnd);
      endsInSpace = text[plainEnd - 1] === ' ';
      at = plainEnd;
      if (at === text.length) break;
    }
    const valueEnd = endOf(PLAIN_VALUE, text, at);
    const token =
      valueEnd > at
        ? { kind: text[at] === "'" ? 'string' : 'value', end: valueEnd }
        : tokenAt(text, at, dialect, shape);
    if (token.kind === 'doubt') return cut(shape);
    // A quote with no partner may mean that an earlier one was misread, and that words since then were a string's.
    if (token.kind === 'unclosed') return cut(statement.length > text.length ? shape : shape.slice(0, certain));
    if (token.kind === 'string') certain = Math.min(certain, shape.length + 1);
    if (token.kind === 'blank') shape += endsInSpace ? '' : ' ';
    else shape += token.kind === 'other' ? text.slice(at, token.end) : '?';
    endsInSpace = token.kind === 'blank';
    at = token.end;
  }
  return statement.length > text.length ? cut(shape) : shape;
}

const cut = (shape: string): string => `${shape.trimEnd()} ${CUT}`;

/** Where the sticky pattern's match at this position ends, or 0. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

type TokenKind = 'blank' | 'string' | 'value' | 'other' | 'doubt' | 'unclosed';

function tokenAt(text: string, at: number, dialect: Dialect, before: string): { kind: TokenKind; end: number } {
  if (text[at] === '#' && dialect.hash !== 'symbol') {
    return { kind: dialect.hash ? 'blank' : 'doubt', end: `${text}\n`.indexOf('\n', at) };
  }
  tokenPattern ??= new RegExp(TOKENS.join('|'), 'iuy');
  tokenPattern.lastIndex = at;
  const groups = tokenPattern.exec(text)?.groups;
  const end = tokenPattern.lastIndex;
  if (!groups) return { kind: 'unclosed', end };
  if (groups.quoted) {
    const isName = dialect.quotesNames || text[end] === '.' || BEFORE_TABLE.test(before.slice(-8));
    return { kind: isName ? 'other' : 'string', end };
  }
  return { kind: (['blank', 'doubt', 'string', 'value'] as const).find((kind) => groups[kind]) ?? 'other', end };
}

/** So that statements which differ only in how many values they list, or in a sign, have one shape. */
function collapseLists(shape: string): string {
  return shape
    .replace(/([=<>(,[] ?)[-+]\?/g, '$1?')
    .replace(/(\([^()]*\))(?: ?, ?\1)+/g, '$1')
    .replace(/(\bin ?\(|\[) ?(\?(?:::\w+)?)(?: ?, ?\2)* ?/gi, '$1$2');
}
