import { CLIENT } from '../engine/flags.ts';
import { interned, textOrNothing } from '../label.ts';
import { Memo } from '../memo.ts';
import { type Attributes, first, NAME, QUERY } from './attributes.ts';
import type { CallKind } from './call-kind.ts';
import { digest } from './digest.ts';
import { callFacts, type Effect, type Facts, withFacts } from './facts.ts';
import { STATEMENT } from './key.ts';
import { abridged, effectOfSql, essenceOf, shapeOfSql, TRANSACTION_CONTROL } from './sql-shape.ts';
import { CUT, type Dialect, dialectOf, MAX_READ_OF_SELECT, withoutValues } from './sql-values.ts';

const OPERATION = ['db.operation.name', 'db.operation'];
const COLLECTION = [
  'db.collection.name',
  'db.mongodb.collection',
  'db.sql.table',
  'db.cassandra.table',
  'aws.dynamodb.table_names',
];
const NAMESPACE = ['db.namespace', 'db.name'];

// Each call has these read, and reading a fixed name is several times as fast as going through a list.
const queryOf = (attributes: Attributes): unknown => attributes['db.query.text'] ?? attributes['db.statement'];
const systemOf = (attributes: Attributes): unknown =>
  attributes['db.system.name'] ?? attributes['db.system'] ?? attributes['db.type'];

/** Calls to databases, of any kind. */
export const statements: CallKind<'statement'> = {
  name: 'statement',
  letters: STATEMENT,
  attributes: ['db.system.name', 'db.system', 'db.type', QUERY, OPERATION, COLLECTION, NAMESPACE].flat(),
  isMadeBy(attributes, kind) {
    if (queryOf(attributes) != null) return true;
    return kind === CLIENT && (systemOf(attributes) ?? attributes['sql.query']) !== undefined;
  },
  createReader: () => new DatabaseCalls(),
};

const MAX_SYSTEMS = 8;
const KEY_VALUE_STORE = /^(?:redis|valkey|memcached)$/;
const READS =
  /^(?:[hm]{0,2}get\w*|batchget\w*|find|findone|aggregate|count\w*|distinct|query|search|exists|p?ttl|smembers|sismember|scard|llen|[lz](?:rev)?range\w*|zscore|zcard)$/i;
const STEPS = /^(?:getmore|[hsz]?scan|scroll|b[lrz]m?pop\w*|blmove|xread(?:group)?)$/i;

/** For a store that does not speak SQL. */
export function effectOfOperation(operation: string): Effect {
  if (TRANSACTION_CONTROL.test(operation) || /^(?:multi|exec|ping)$/i.test(operation)) return 'control';
  return STEPS.test(operation) ? 'step' : READS.test(operation) ? 'read' : 'write';
}

/** knex cuts a long statement, and marks that so. */
const isCutShort = (text: string): boolean => text.endsWith('..');

/** The facts of the statements of one kind of SQL database. */
class SqlReader {
  readonly dialect: Dialect | undefined;
  /** Statements that have come twice in a row for their shape. One with a new value each time would only churn it. */
  private readonly byText = new Memo((text) => this.ofText(text));
  private readonly byShape = new Memo((stripped) => ({ facts: this.ofShape(stripped), lastText: 0 }));

  constructor(system: string) {
    this.dialect = dialectOf(system.toLowerCase());
  }

  read(text: string): Facts | undefined {
    return (text.length <= MAX_READ_OF_SELECT && this.byText.known(text)) || this.ofText(text, true);
  }

  private ofText(text: string, mayRemember = false): Facts | undefined {
    const { text: stripped, hiddenNames, hasParameters } = withoutValues(text, this.dialect);
    const entry = this.byShape.get(stripped);
    const { facts } = entry;
    if (!facts || text.length > MAX_READ_OF_SELECT) return facts;
    const whole = digest(text);
    if (mayRemember && entry.lastText === whole) return this.byText.get(text);
    entry.lastText = whole;
    const identity = facts.identity === undefined || isCutShort(text) ? undefined : facts.identity ^ hiddenNames;
    const isPage = facts.effect === 'read' && /offset \?/i.test(stripped) && /\boffset\s+[1-9]/i.test(text);
    const values = hasParameters || identity === undefined ? undefined : whole;
    return callFacts(facts.detail, isPage ? 'step' : facts.effect, identity, values);
  }

  private ofShape(stripped: string): Facts | undefined {
    const shape = shapeOfSql(stripped, this.dialect);
    if (shape === undefined) return undefined;
    const identity = stripped.endsWith(CUT) ? undefined : digest(essenceOf(stripped === shape ? shape : stripped));
    return callFacts(interned(STATEMENT + abridged(shape)), effectOfSql(shape), identity);
  }
}

class DatabaseCalls {
  private readonly readers = new Memo((system) => new SqlReader(system), MAX_SYSTEMS);
  private readonly byOperation = new Memo((operation): Facts => {
    const effect = effectOfOperation(operation.split(' ', 1)[0]);
    return callFacts(interned(STATEMENT + operation), effect, digest(operation));
  });
  /** The last database that was called, which is most often the next too. */
  private readonly last = { host: undefined as unknown, port: undefined as unknown, name: undefined as unknown, id: 0 };

  read(attributes: Attributes): Facts | undefined {
    const system = textOrNothing(systemOf(attributes));
    const text = textOrNothing(queryOf(attributes) ?? attributes['sql.query']);
    const facts = this.ofCall(attributes, system, text);
    if (!facts || (system !== 'mongodb' && system !== 'mongoose')) return facts;
    // Mongoose's spans now have the driver's system, but no statement.
    return withFacts(facts, { layer: system === 'mongodb' && text !== '' ? 'driver' : 'mapper' });
  }

  private ofCall(attributes: Attributes, system: string, text: string): Facts | undefined {
    const reader = this.readers.get(system);
    const maySpeakSql = reader.dialect !== undefined || system === '' || system === 'sql';
    const facts = (maySpeakSql && reader.read(text)) || this.ofOperation(attributes, system, text, maySpeakSql);
    if (facts?.identity === undefined) return facts;
    // One statement to each of several shards is several calls.
    const { detail, values, effect, pipelines } = facts;
    return callFacts(detail, effect, facts.identity ^ this.databaseOf(attributes), values, pipelines);
  }

  private databaseOf(attributes: Attributes): number {
    const { last } = this;
    const host = attributes['server.address'] ?? attributes['net.peer.name'];
    const port = attributes['server.port'] ?? attributes['net.peer.port'];
    const name = attributes['db.namespace'] ?? attributes['db.name'];
    if (host !== last.host || port !== last.port || name !== last.name) {
      Object.assign(last, { host, port, name, id: digest(`${host} ${port} ${name}`) });
    }
    return last.id;
  }

  private ofOperation(attributes: Attributes, system: string, text: string, isSql: boolean): Facts | undefined {
    const hasKeys = KEY_VALUE_STORE.test(system);
    const command = hasKeys ? /^([a-z][a-z._]{1,23})(?: (\S+)|$)/i.exec(text) : null;
    // node-redis says `MULTI GET` of a GET within a transaction.
    const [, batch, named] = /^((?:multi|pipeline) )?(\S*)/i.exec(first(attributes, OPERATION)) as RegExpExecArray;
    const operation = named || command?.[1] || '';
    if (!NAME.test(operation)) return undefined;
    const given = first(attributes, COLLECTION) || (/dynamodb/.test(system) ? first(attributes, NAMESPACE) : '');
    // MongoDB's driver says `$cmd` of every command that it has no method for.
    const collection = NAME.test(given) && given !== '$cmd' ? ` ${given}` : '';
    const { detail, identity, effect } = this.byOperation.get(operation + collection);
    if (hasKeys) {
      const isWhole = command?.[2] !== undefined && text.length < 1024 && !/\?|other arguments/.test(text);
      const keyForm = digest(command?.[2]?.replace(/(?<=:)[^:]*$|[^:]*[\d@][^:]*|^[^:]*$/g, '') ?? '', identity);
      const values = isWhole ? digest(text) : undefined;
      return callFacts(detail, batch ? 'step' : effect, keyForm, values, true);
    }
    // With no statement or no collection, calls that have nothing in common would look alike.
    if (isSql || given === '$cmd') return callFacts(detail, effect);
    // Of a filter, the keys say which call it is.
    const keys = text.slice(0, MAX_READ_OF_SELECT).match(/"[^"\\]*"(?=\s*:)/g);
    return callFacts(detail, effect, digest([...new Set(keys)].join(), identity));
  }
}
