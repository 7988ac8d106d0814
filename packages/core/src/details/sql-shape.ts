// What a statement is, once `withoutValues` has taken out its literals: the text to store, and what it does.
import type { Effect } from './facts.ts';
import { CUT, type Dialect } from './sql-values.ts';

const HEAD_LENGTH = 240;
const TAIL_LENGTH = 140;

const QUERY =
  /^(?:if (?:not )?exists ?|begin (?:(?:unlogged |counter )?batch )?)?\(* ?(?:select|insert|update|delete|with|merge|replace|upsert|call|values)\b/i;
/** Other statements may hold a value as a bare word, as `SET ROLE alice` does, so only these first words are kept. */
const COMMAND =
  /^(?:exec(?:ute)? [\w.[\]]+|begin [\w.]+ ?\([?, ]*\)|begin \w+\.[\w.]+|(?:(?:create|alter|drop) (?:table|index|view)|start transaction|apply batch|begin|end|commit|rollback|savepoint|release|set|show|use|create|alter|drop|truncate|grant|revoke|lock|copy|explain|analyze|vacuum|listen|notify|pragma|declare|fetch|prepare|refresh)\b)/i;
/** Where bare values may follow in a query: T-SQL needs no semicolon before a command, and ClickHouse has inline rows. */
const BARE_VALUES_FOLLOW =
  / (?:create|alter|drop|grant|revoke|deny|exec|execute|use(?! (?:index|key)))(?= )| format (?<=^insert .*)\w+/i;
export const TRANSACTION_CONTROL =
  /^(?:begin|start transaction|commit|rollback|savepoint|release|(?:commit|abort)Transaction)$/i;

/** The whole shape, however long. Without a dialect, only what is plainly SQL has one. */
export function shapeOfSql(stripped: string, dialect: Dialect | undefined): string | undefined {
  if (!dialect && !/^(?:select .*\bfrom|insert into|update \S+ set|delete from|with .* as) /i.test(stripped)) {
    return /^(?:begin|commit|rollback)\b/i.exec(stripped)?.[0];
  }
  const shapes: string[] = [];
  for (const statement of stripped.split(';').map((each) => each.trim())) {
    const bare = QUERY.test(statement) ? BARE_VALUES_FOLLOW.exec(statement) : undefined;
    if (bare) return [...shapes, `${collapseLists(statement.slice(0, bare.index + bare[0].length))} ${CUT}`].join('; ');
    const shape = bare === null ? collapseLists(statement) : COMMAND.exec(statement)?.[0];
    if (shape !== undefined && shape !== shapes.at(-1)) shapes.push(shape);
  }
  return shapes.join('; ') || undefined;
}

/** So that statements which differ only in how many values they list, or in a sign, have one shape. */
function collapseLists(shape: string): string {
  const short = shape
    .replace(/([=<>(,[] ?)[-+]\?/g, '$1?')
    .replace(/(\([^()]*\))(?: ?, ?\1)+/g, '$1')
    .replace(/(\bin ?\(|\[) ?(\?(?:::\w+)?)(?: ?, ?\2)* ?/gi, '$1$2')
    .replace(/( (?:when|or|union) [^;]{1,160}?)\1+(?!\w)/gi, '$1');
  if (!/ or /i.test(short)) return short;
  return short.replace(/(?<=[ (])([\w."`[\]]{1,128} ?= ?\?|\([^()]{1,160}\)) or \1(?!\w)/gi, '$1');
}

/** Equal for the spellings of one statement that `shapeOfSql` leaves apart, as rows with and without a null are. */
export const essenceOf = (shape: string): string =>
  collapseLists(shape.replace(/([(,=] ?)(?:null|default)\b/gi, '$1?').replace(/\?(?: ?, ?\?)+/g, '?'));

/** A shape of a length to store. The columns of a query say the least about it, so they go first. */
export function abridged(shape: string): string {
  const most = HEAD_LENGTH + TAIL_LENGTH + 3;
  if (shape.length <= most) return shape;
  const from = /^select /i.test(shape) ? shape.search(/ from /i) + 1 : 0;
  const tail = from > HEAD_LENGTH / 4 ? Math.max(TAIL_LENGTH, shape.length - from) : TAIL_LENGTH;
  if (tail <= most - 3 - HEAD_LENGTH / 4) {
    return `${shape.slice(0, most - 3 - tail)} ${CUT} ${shape.slice(-tail)}`.toWellFormed();
  }
  return abridged(`${shape.slice(0, 7)}${CUT} ${shape.slice(from)}`);
}

/** What drivers and ORMs send by themselves on a new connection, or to test an old one. */
const SESSION_SET_UP = /^(?:set|use|pragma|show|select (?:\?|version\(\))(?: as \S+)?)$| from pg_(?:type|range)\b/i;
/** A query whose answer differs each time, or that is run for what it does. Looking back from a bracket spares most words. */
const VOLATILE =
  /\((?<=\b(?:nextval|random|rand|uuid\w*|newid|\w*sleep|\w*lock\w*|set_config|\w*notify|last_\w+) ?\()|\bfor update/i;
/** The next rows of a list: those past the last of its order, or past an offset where no key picks the list. */
const NEXT_PAGE =
  /(\w+)["`\]]? ?(?:> ?\?.* order by (?:\S+\.)?["`[]?\1\b(?!\S* desc)|< ?\?.* order by (?:\S+\.)?["`[]?\1\S* desc).* (?:limit|fetch) |^(?!.*(?:= ?| in ?\()\?).* (?:offset \?|limit \?, ?\?)/i;

export function effectOfSql(shape: string): Effect {
  if (TRANSACTION_CONTROL.test(shape) || SESSION_SET_UP.test(shape)) return 'control';
  const query = shape.replace(/^(?:(?:begin|start transaction|set); )+|; commit$/gi, '');
  if (/^fetch\b/i.test(query)) return 'step';
  const isRead = /^\(* ?(?:select|with)\b.* from /i.test(query) && !/\b(?:insert|update|delete) /i.test(query);
  if (!isRead || VOLATILE.test(query)) return 'write';
  const end = query.slice(-400);
  return / (?:limit|fetch|offset) /i.test(end) && NEXT_PAGE.test(end) ? 'step' : 'read';
}
