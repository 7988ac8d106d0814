import { CLIENT, SERVER } from '../engine/flags.ts';
import { detached, type LabelledSpan } from '../label.ts';
import { Memo } from '../memo.ts';
import type { FactSettings, Facts } from './facts.ts';
import { type DetailKey, STATEMENT, TEMPLATE_TARGET, URL_TARGET } from './key.ts';
import { SqlReader } from './sql-reader.ts';
import { peerOf, splitUrl, starredUrl, TargetWords, withoutQuery } from './target.ts';

type Attributes = LabelledSpan['attributes'];

// Each list has the stable name first, then older conventions', OpenTracing's and Zipkin's.
const SYSTEM = ['db.system.name', 'db.system', 'db.type'];
const QUERY = ['db.query.text', 'db.statement', 'sql.query'];
const OPERATION = ['db.operation.name', 'db.operation'];
const COLLECTION = ['db.collection.name', 'db.mongodb.collection', 'db.sql.table', 'db.cassandra.table'];
const URL = ['url.full', 'http.url'];
const PATH = ['url.path', 'http.target', 'http.path'];
const HOST = ['server.address', 'net.peer.name', 'http.host', 'peer.hostname', 'net.peer.ip'];
const PORT = ['server.port', 'net.peer.port', 'peer.port'];
const STATUS = ['http.response.status_code', 'http.status_code', 'rpc.grpc.status_code', 'db.response.status_code'];
const ERROR_TYPE = 'error.type';
const OF_CALLS = [
  SYSTEM,
  QUERY,
  OPERATION,
  COLLECTION,
  URL,
  PATH,
  HOST,
  PORT,
  'url.template',
  'rpc.service',
  'rpc.method',
];

/** The name of a type, an operation or a table. Some libraries put a message or a command in their place. */
const NAME = /^[^\s'"={}]{1,128}$/;
const MAX_SEGMENT_LENGTH = 128;
const MAX_TEMPLATE_LENGTH = 256;
const MAX_REMEMBERED = 1024;
const MAX_SYSTEMS = 8;

function first(attributes: Attributes, keys: readonly string[]): string {
  for (const key of keys) {
    const value = attributes[key];
    if (typeof value === 'number' || (typeof value === 'string' && value !== '')) return String(value);
  }
  return '';
}

const asName = (text: string): string | undefined => (NAME.test(text) ? detached(text) : undefined);

/** Reads the facts of a span, live or from a file. What it remembers of recent statements and URLs is bounded. */
export class FactReader {
  private readonly settings: FactSettings;
  private readonly words = new TargetWords();
  private readonly bySystem = new Memo(MAX_SYSTEMS, (system) => new SqlReader(system));
  /** By a starred URL, and before it the host and port where the URL has none. */
  private readonly byUrl = new Memo(MAX_REMEMBERED, (url) => this.ofUrl(url));
  /** Equal details share one string, whose hash is then worked out once. */
  private readonly byDetail = new Memo(MAX_REMEMBERED, (detail: DetailKey): Facts => ({ detail }));

  constructor({ details, by }: FactSettings) {
    this.settings = { details, by };
  }

  /** The attributes that `read` looks at, on a server span or on any other. */
  attributes(ofServer: boolean): string[] {
    const { details, by } = this.settings;
    return [by ?? [], details ? [ERROR_TYPE, STATUS, ofServer ? [] : OF_CALLS] : []].flat(3);
  }

  /** `exceptionType` is undefined for a span that did not fail, and empty for one that recorded no exception. */
  read(attributes: Attributes, kind: number, exceptionType: string | undefined): Facts | undefined {
    const { details, by } = this.settings;
    // Most spans leave here, and reading a fixed name is several times as fast as going through a list.
    const query = attributes['db.query.text'] ?? attributes['db.statement'];
    const isCall = details && (kind === CLIENT || (query !== undefined && kind !== SERVER));
    const facts = isCall ? this.ofCall(attributes, query) : undefined;
    return exceptionType === undefined && by === undefined ? facts : this.withOutcome(facts, attributes, exceptionType);
  }

  private withOutcome(ofCall: Facts | undefined, attributes: Attributes, exceptionType?: string): Facts | undefined {
    const { details, by } = this.settings;
    let facts = ofCall;
    if (details && exceptionType !== undefined) {
      const errorType = asName(first(attributes, [ERROR_TYPE])) ?? asName(exceptionType);
      facts = { ...facts, errorType, statusCode: asName(first(attributes, STATUS)) };
    }
    const segment = by === undefined ? undefined : segmentOf(attributes[by]);
    return segment === undefined ? facts : { ...facts, segment };
  }

  private ofCall(attributes: Attributes, query: unknown): Facts | undefined {
    const system = attributes['db.system.name'] ?? attributes['db.system'] ?? attributes['db.type'];
    const text = query ?? attributes['sql.query'];
    if (system === undefined && text === undefined) return this.ofTarget(attributes);
    const [name, statement] = [typeof system === 'string' ? system : '', typeof text === 'string' ? text : ''];
    return this.bySystem.get(name).read(statement) ?? this.ofOperation(attributes, name, statement);
  }

  private ofOperation(attributes: Attributes, system: string, text: string): Facts | undefined {
    const command = /^(?:redis|valkey|memcached)$/.test(system) ? /^[a-z][a-z._]{1,23}(?= |$)/i.exec(text)?.[0] : '';
    const operation = first(attributes, OPERATION).split(' ', 1)[0] || command || '';
    if (!NAME.test(operation)) return undefined;
    const collection = first(attributes, COLLECTION);
    return this.byDetail.get(STATEMENT + operation + (NAME.test(collection) ? ` ${collection}` : ''));
  }

  private ofTarget(attributes: Attributes): Facts | undefined {
    const given = attributes['url.full'] ?? attributes['http.url'];
    const url = withoutQuery(typeof given === 'string' ? given : first(attributes, PATH));
    const hasPeer = url !== '' && url[0] !== '/';
    const peer = hasPeer ? '' : peerOf(first(attributes, HOST), first(attributes, PORT));
    const template = attributes['url.template'] ?? (url === '' ? rpcPathOf(attributes) : '');
    if (typeof template !== 'string' || template === '') return this.byUrl.get(peer + starredUrl(url));
    const { path } = splitUrl(withoutQuery(/^\/|:\/\//.test(template) ? template : `/${template}`));
    return this.byDetail.get(
      TEMPLATE_TARGET + (peer || splitUrl(url).peer) + path.slice(0, MAX_TEMPLATE_LENGTH).toWellFormed(),
    );
  }

  private ofUrl(url: string): Facts | undefined {
    const { peer, path } = splitUrl(url);
    return peer + path === '' ? undefined : this.byDetail.get(URL_TARGET + this.words.generalise(peer + path));
  }
}

/** gRPC's own path. */
function rpcPathOf(attributes: Attributes): string {
  const method = first(attributes, ['rpc.method']);
  return method && [first(attributes, ['rpc.service']), method].filter(Boolean).join('/');
}

/** A captured header is a list of one value. */
function segmentOf(attribute: unknown): string | undefined {
  const value = Array.isArray(attribute) && attribute.length === 1 ? attribute[0] : attribute;
  if (value === '' || !['string', 'number', 'boolean'].includes(typeof value)) return undefined;
  const text = String(value);
  return detached(text.length > MAX_SEGMENT_LENGTH ? `${text.slice(0, MAX_SEGMENT_LENGTH - 1).toWellFormed()}…` : text);
}
