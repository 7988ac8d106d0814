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

const TOKEN = new RegExp(
  [
    /(?<blank>\s+|--(?:[ \t][^\n]*|[^\n'"`$]*(?![^\n]))|\/\*(?:(?!\/\*)[\s\S])*?\*\/)/,
    // Oracle's own quoting, triple quotes, and comments that were not closed or that some dialects do not know.
    /(?<doubt>n?q'|'{3}[^']|"{3}[^"]|\/\*|--|\/\/)/,
    // A backslash before a quote ends the string in some dialects and not in others, so it does not match.
    /(?<string>(?:[enxbr]|u&|_\w+)?'(?:[^'\\]|\\[^']|'')*'(?![\p{L}\p{N}_'])|\$(?<tag>[\p{L}_][\p{L}\p{N}_]*|)\$[\s\S]*?\$\k<tag>\$)/u,
    /(?<quoted>"(?:[^"\\]|\\[^"]|"")*"(?![\p{L}\p{N}_"]))/u,
    /(?<value>[\da-f]{8}-[\da-f-]*|(?:\d|\.\d)(?:e[+-]|[\w.])*|(?:true|false)\b|[$?]\d+|(?<![:\w]):\w+|@p?\d+\b|%s|%\(\w+\)s)/,
    /(?<name>`[^`]*`|[\p{L}_][\p{L}\p{N}_$]*)/u,
    /[^'"`$\\]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iuy',
);

const QUERY = /^\(* ?(?:select|insert|update|delete|with|merge|replace|upsert|call|values)\b/i;
/** Other statements may hold a value as a bare word, as `SET ROLE alice` does, so only these first words are kept. */
const COMMAND =
  /^(?:exec(?:ute)? [\w.[\]]+|(?:create|alter|drop) (?:table|index|view)|start transaction|begin|commit|rollback|savepoint|release|set|show|use|create|alter|drop|truncate|grant|revoke|lock|copy|explain|analyze|vacuum|listen|notify|pragma|declare|fetch|prepare|refresh)\b/i;
const BEFORE_TABLE = /(?:\b(?:from|into|update|join) |\.)$/i;

/** Without a dialect, only what is plainly SQL is read. Undefined for text that is no statement. */
export function shapeOfSql(statement: string, dialect: Dialect | undefined): string | undefined {
  const shape = withoutValues(statement.slice(0, MAX_STATEMENT_READ), dialect ?? {}, statement.length);
  if (!dialect && !/^(?:select .*\bfrom|insert into|update \S+ set|delete from|with .* as) /i.test(shape)) {
    return /^(?:begin|commit|rollback)\b/i.exec(shape)?.[0];
  }
  if (!QUERY.test(shape)) return COMMAND.exec(shape)?.[0];
  const short = collapseLists(shape);
  if (short.length <= HEAD_LENGTH + TAIL_LENGTH + 3) return short;
  return `${short.slice(0, HEAD_LENGTH)} ${CUT} ${short.slice(-TAIL_LENGTH)}`.toWellFormed();
}

function withoutValues(text: string, dialect: Dialect, fullLength: number): string {
  let shape = '';
  let last = ' ';
  /** The length of the shape up to and with its first string. */
  let certain = Number.POSITIVE_INFINITY;
  const cut = (length = shape.length): string => `${shape.slice(0, length).trimEnd()} ${CUT}`;
  for (let at = 0; at < text.length; ) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    // A quote with no partner may mean that an earlier one was misread, and that words since then were a string's.
    if (!match) return fullLength > text.length ? cut() : cut(certain);
    const { blank, doubt, string, quoted, value } = match.groups as Record<string, string | undefined>;
    let token = match[0];
    at += token.length;
    if (doubt || (token === '#' && !dialect.hash)) return cut();
    if (token === '#' && dialect.hash === 'comment') {
      at = `${text}\n`.indexOf('\n', at);
      token = ' ';
    } else if (blank) {
      token = ' ';
    } else if (string || (quoted && !dialect.quotesNames && text[at] !== '.' && !BEFORE_TABLE.test(shape.slice(-8)))) {
      token = '?';
      certain = Math.min(certain, shape.length + 1);
    } else if (value) {
      token = '?';
    }
    if (token !== ' ' || last !== ' ') shape += token;
    last = token;
  }
  return fullLength > text.length ? cut() : shape.replace(/[ ;]{1,3}$/, '');
}

/** So that statements which differ only in how many values they list, or in a sign, have one shape. */
function collapseLists(shape: string): string {
  return shape
    .replace(/([=<>(,[] ?)[-+]\?/g, '$1?')
    .replace(/(\([^()]*\))(?: ?, ?\1)+/g, '$1')
    .replace(/(\bin ?\(|\[) ?(\?(?:::\w+)?)(?: ?, ?\2)* ?/gi, '$1$2');
}
