import { CLIENT, SERVER } from '../engine/flags.ts';
import { detached } from '../label.ts';
import { Memo } from '../memo.ts';
import { type Attributes, first } from './attributes.ts';
import { DATABASE_ATTRIBUTES, DatabaseCalls } from './database-calls.ts';
import type { FactSettings, Facts } from './facts.ts';
import { FAILURE_ATTRIBUTES, failureOf } from './failure.ts';
import { REMOTE_ATTRIBUTES, RemoteCalls } from './remote-calls.ts';
import { SOURCE_ATTRIBUTES, sourceOf } from './source.ts';
import { isStream, STREAM_ATTRIBUTES } from './stream.ts';
import { traitsOf } from './traits.ts';

const MAX_SEGMENT_LENGTH = 128;

/** Reads the facts of a span, live or from a file. */
export class FactReader {
  private readonly settings: FactSettings;
  private readonly databaseCalls = new DatabaseCalls();
  private readonly remoteCalls = new RemoteCalls();
  private readonly byRoute = new Memo((route): Facts => ({ route }));

  constructor({ details, by }: FactSettings) {
    this.settings = { details, by };
  }

  /** The attributes that `read` looks at, on a server span or on any other. */
  attributes(ofServer: boolean): string[] {
    const { details, by } = this.settings;
    const ofKind = ofServer ? ['http.route', STREAM_ATTRIBUTES] : [DATABASE_ATTRIBUTES, REMOTE_ATTRIBUTES];
    return [by ?? [], details ? [FAILURE_ATTRIBUTES, SOURCE_ATTRIBUTES, ofKind] : []].flat(4);
  }

  /** `thrownType` is undefined for a span that did not fail, and otherwise from `thrownTypeOf`. */
  read(attributes: Attributes, kind: number, thrownType: string | undefined): Facts | undefined {
    const { details, by } = this.settings;
    let facts = details ? this.ofKind(attributes, kind) : undefined;
    const traits = details && kind !== CLIENT ? traitsOf(attributes) : undefined;
    if (traits) facts = { ...facts, traits };
    if (details && (attributes['code.file.path'] ?? attributes['code.filepath']) !== undefined) {
      facts = { ...facts, source: sourceOf(attributes) };
    }
    if (details && thrownType !== undefined) facts = { ...facts, ...failureOf(attributes, thrownType) };
    const segment = by === undefined ? '' : first(attributes, [by]);
    return segment === '' ? facts : { ...facts, segment: boundSegment(segment) };
  }

  private ofKind(attributes: Attributes, kind: number): Facts | undefined {
    if (kind === SERVER) {
      const route = attributes['http.route'];
      const facts = typeof route === 'string' ? this.byRoute.get(route) : undefined;
      return isStream(attributes) ? { ...facts, isStream: true } : facts;
    }
    // Most spans leave here, and reading a fixed name is several times as fast as going through a list.
    const query = attributes['db.query.text'] ?? attributes['db.statement'];
    if (kind !== CLIENT && query === undefined) return undefined;
    const system = attributes['db.system.name'] ?? attributes['db.system'] ?? attributes['db.type'];
    const text = query ?? attributes['sql.query'];
    if (system === undefined && text === undefined) return this.remoteCalls.read(attributes);
    return this.databaseCalls.read(
      attributes,
      typeof system === 'string' ? system : '',
      typeof text === 'string' ? text : '',
    );
  }
}

function boundSegment(text: string): string {
  return detached(text.length > MAX_SEGMENT_LENGTH ? `${text.slice(0, MAX_SEGMENT_LENGTH - 1).toWellFormed()}…` : text);
}
