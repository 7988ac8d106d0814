import { CLIENT, SERVER } from '../engine/flags.ts';
import { detached, type LabelledSpan } from '../label.ts';
import { type DetailKey, STATEMENT, TEMPLATE_TARGET, URL_TARGET } from './key.ts';
import { dialectOf, MAX_STATEMENT_READ, shapeOfSql } from './sql.ts';
import { peerOf, shapeOfPath, splitUrl, TargetWords } from './target.ts';

/** What is kept of a span's attributes. Plain data, shared by the spans that are alike, and never changed. */
export interface Facts {
  /** Its statement or its target. */
  readonly detail?: DetailKey;
  /** These two are set only on a span that failed. */
  readonly errorType?: string;
  readonly statusCode?: string;
  /** Its value of the `by` attribute. */
  readonly segment?: string;
}

export interface FactSettings {
  readonly details: boolean;
  readonly by: string | undefined;
}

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
  /** By the text that they were made from. `context` is whatever else they depend on. */
  private readonly byText = new Map<string, { context: string; facts: Facts | undefined }>();
  private readonly byDetail = new Map<DetailKey, Facts>();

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
    let facts = details && kind !== SERVER ? this.ofCall(attributes, kind) : undefined;
    if (details && exceptionType !== undefined) {
      const errorType = asName(first(attributes, [ERROR_TYPE])) ?? asName(exceptionType);
      facts = { ...facts, errorType, statusCode: asName(first(attributes, STATUS)) };
    }
    const segment = by === undefined ? undefined : segmentOf(attributes[by]);
    return segment === undefined ? facts : { ...facts, segment };
  }

  private ofCall(attributes: Attributes, kind: number): Facts | undefined {
    // Most spans leave here, and reading a fixed name is several times as fast as going through a list.
    const query = attributes['db.query.text'] ?? attributes['db.statement'];
    if (kind !== CLIENT && query === undefined) return undefined;
    const system = first(attributes, SYSTEM);
    const text = typeof query === 'string' ? query : first(attributes, QUERY);
    if (system === '' && text === '') return this.ofTarget(attributes);
    const sql = text === '' ? undefined : this.remembered(text, system, this.ofSql);
    return sql ?? this.ofOperation(attributes, system, text);
  }

  private readonly ofSql = (text: string, system: string): Facts | undefined => {
    const dialect = dialectOf(system.toLowerCase());
    const shape = dialect || system === '' || system === 'sql' ? shapeOfSql(text, dialect) : undefined;
    return shape === undefined ? undefined : this.interned(STATEMENT + shape);
  };

  private ofOperation(attributes: Attributes, system: string, text: string): Facts | undefined {
    const command = /^(?:redis|valkey|memcached)$/.test(system) ? /^[a-z][a-z._]{1,23}(?= |$)/i.exec(text)?.[0] : '';
    const operation = first(attributes, OPERATION).split(' ', 1)[0] || command || '';
    if (!NAME.test(operation)) return undefined;
    const collection = first(attributes, COLLECTION);
    return this.interned(STATEMENT + operation + (NAME.test(collection) ? ` ${collection}` : ''));
  }

  private ofTarget(attributes: Attributes): Facts | undefined {
    const url = first(attributes, URL) || first(attributes, PATH);
    const template = first(attributes, ['url.template']) || rpcPathOf(attributes);
    const host = first(attributes, HOST);
    const port = first(attributes, PORT);
    if (template === '') return url + host === '' ? undefined : this.remembered(url, `${host} ${port}`, this.ofUrl);
    const given = splitUrl(/^\/|:\/\//.test(template) ? template : `/${template}`);
    const peer = splitUrl(url).peer || peerOf(host, port) || given.peer;
    return this.interned(TEMPLATE_TARGET + peer + given.path.slice(0, MAX_TEMPLATE_LENGTH).toWellFormed());
  }

  private readonly ofUrl = (url: string, hostAndPort: string): Facts | undefined => {
    const { peer, path } = splitUrl(url);
    const [host, port] = hostAndPort.split(' ');
    const target = this.words.generalise((peer || peerOf(host, port)) + shapeOfPath(path));
    return target === '' ? undefined : this.interned(URL_TARGET + target);
  };

  private remembered(text: string, context: string, make: FactReader['ofUrl']): Facts | undefined {
    if (text.length > MAX_STATEMENT_READ) return make(text, context);
    const known = this.byText.get(text);
    if (known?.context === context) return known.facts;
    const facts = make(text, context);
    if (this.byText.size === MAX_REMEMBERED) this.byText.clear();
    this.byText.set(detached(text), { context, facts });
    return facts;
  }

  /** Equal details then share one string, whose hash is worked out once. */
  private interned(detail: DetailKey): Facts {
    let facts = this.byDetail.get(detail);
    if (!facts) {
      const kept = detached(detail);
      facts = { detail: kept };
      if (this.byDetail.size === MAX_REMEMBERED) this.byDetail.clear();
      this.byDetail.set(kept, facts);
    }
    return facts;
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
