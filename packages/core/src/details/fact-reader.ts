import { CLIENT, SERVER } from '../engine/flags.ts';
import { detached } from '../label.ts';
import { Memo } from '../memo.ts';
import { type Attributes, first } from './attributes.ts';
import { type FactSettings, type Facts, withFacts } from './facts.ts';
import { FAILURE_ATTRIBUTES, failureOf, isRefused } from './failure.ts';
import { CALL_KINDS } from './kinds.ts';
import { SOURCE_ATTRIBUTES, sourceOf } from './source.ts';
import { isStream, STREAM_ATTRIBUTES } from './stream.ts';
import { traitsOf } from './traits.ts';

const MAX_SEGMENT_LENGTH = 128;

/** Reads the facts of a span, live or from a file. */
export class FactReader {
  private readonly settings: FactSettings;
  private readonly calls = CALL_KINDS.map(({ isMadeBy, createReader }) => ({ isMadeBy, reader: createReader() }));
  private readonly byRoute = new Memo((route) => withFacts(undefined, { route }));

  constructor({ details, by }: FactSettings) {
    this.settings = { details, by };
  }

  /** The attributes that `read` looks at, on a server span or on any other. */
  attributes(ofServer: boolean): string[] {
    const { details, by } = this.settings;
    const ofKind = ofServer ? ['http.route', STREAM_ATTRIBUTES] : CALL_KINDS.map(({ attributes }) => attributes);
    return [by ?? [], details ? [FAILURE_ATTRIBUTES, SOURCE_ATTRIBUTES, ofKind] : []].flat(4);
  }

  /** `thrownType` is undefined for a span that did not fail, and otherwise from `thrownTypeOf`. */
  read(attributes: Attributes, kind: number, thrownType: string | undefined): Facts | undefined {
    if (thrownType === undefined && isEmpty(attributes)) return undefined;
    const { details, by } = this.settings;
    let facts = details ? this.ofKind(attributes, kind) : undefined;
    const traits = details && kind !== CLIENT ? traitsOf(attributes) : undefined;
    if (traits) facts = withFacts(facts, { traits });
    if (details && (attributes['code.file.path'] ?? attributes['code.filepath']) !== undefined) {
      facts = withFacts(facts, { source: sourceOf(attributes) });
    }
    if (details && thrownType !== undefined) facts = withFacts(facts, failureOf(attributes, thrownType));
    const segment = by === undefined ? '' : first(attributes, [by]);
    return segment === '' ? facts : withFacts(facts, { segment: boundSegment(segment) });
  }

  private ofKind(attributes: Attributes, kind: number): Facts | undefined {
    if (kind === SERVER) {
      const route = attributes['http.route'];
      const facts = typeof route === 'string' ? this.byRoute.get(route) : undefined;
      if (isRefused(attributes)) return withFacts(facts, { isRefused: true });
      return isStream(attributes) ? withFacts(facts, { isStream: true }) : facts;
    }
    for (const { isMadeBy, reader } of this.calls) if (isMadeBy(attributes, kind)) return reader.read(attributes);
    return undefined;
  }
}

function isEmpty(attributes: Attributes): boolean {
  for (const _ in attributes) return false;
  return true;
}

function boundSegment(text: string): string {
  return detached(text.length > MAX_SEGMENT_LENGTH ? `${text.slice(0, MAX_SEGMENT_LENGTH - 1).toWellFormed()}…` : text);
}
