import { type ComponentInfo, TRIP_COUNT, WALL, WALL_CLOCK } from '../component.ts';
import { type FactSettings, withFacts } from '../details/facts.ts';
import { thrownTypeOf } from '../details/failure.ts';
import { isTrait } from '../details/traits.ts';
import { Describer, type DescriberSettings, SCOPE_ATTRIBUTE, SERVER_ATTRIBUTES } from '../engine/describer.ts';
import { HIDDEN, PATH_ONLY, UNFINISHED, WHOLE_MS } from '../engine/flags.ts';
import { boundLabel, type LabelledSpan, serviceOf } from '../label.ts';
import type { Rules } from '../profile.ts';
import { attributeLap, DURATION_NS, FLAGS, ID_WORDS, type LapValue, START_MS, START_NS } from '../rows/index.ts';
import { hashText } from './hash.ts';
import { NOTE_NAME, SAVED_FACTS_ATTRIBUTE, savedFactsOf } from './saved-facts.ts';
import { Flag, type SpanRecord, type WantedAttributes } from './span-record.ts';
import type { NamedOperation, SpanTable } from './span-table.ts';

/** `run --save-traces` sets it on a span that was still open at the end, and gives it its time so far. */
export const UNFINISHED_ATTRIBUTE = 'timemory.unfinished';
const MAX_REMEMBERED = 8192;
const MAX_REMEMBERED_LENGTH = 4096;

const attributeOf = ({ id }: ComponentInfo): string | undefined => /^attribute:(.+)/s.exec(id)?.[1];

/** Whether finished spans alone can give a built-in component. The others must be read while the span runs. */
export function comesFromSpans(info: ComponentInfo): boolean {
  return info.id === WALL || info.id === TRIP_COUNT.id || attributeOf(info) !== undefined;
}

/** Applies the user's settings to each span, and keeps what the assembler needs of it as a row of a table. */
export class Intake {
  readonly wanted: WantedAttributes;
  readonly rules: Rules;
  readonly factSettings: FactSettings;
  /** The `attribute:` components. */
  private readonly values: readonly { readonly id: string; readonly key: string }[];
  private readonly given: ComponentInfo[];
  private readonly describer: Describer;
  private readonly byService = new Map<string, Map<string, NamedOperation>>();
  private remembered = 0;
  private resource: LabelledSpan['resource'] | undefined;
  private service = '';
  private operations = new Map<string, NamedOperation>();

  /** Of `chosen`, only those that pass `comesFromSpans` are measured. */
  constructor(settings: DescriberSettings, chosen: readonly ComponentInfo[]) {
    this.describer = new Describer(settings);
    this.rules = this.describer.rules('all');
    this.factSettings = settings;

    this.given = chosen.filter(comesFromSpans);
    this.values = chosen.flatMap((info) => {
      const key = attributeOf(info);
      return key === undefined ? [] : { id: info.id, key };
    });
    const forLabels = this.describer.labeller.attributes;
    const ofAll = forLabels && [
      SCOPE_ATTRIBUTE,
      UNFINISHED_ATTRIBUTE,
      SAVED_FACTS_ATTRIBUTE,
      ...forLabels,
      ...this.values.map(({ key }) => key),
    ];
    this.wanted = {
      isOwn: settings.details ? isTrait : undefined,
      ofOthers: ofAll && new Set([...ofAll, ...this.describer.facts.attributes(false)]),
      ofServer: ofAll && new Set([...ofAll, ...this.describer.facts.attributes(true), ...SERVER_ATTRIBUTES]),
    };
  }

  /** Wall time is always there. It is listed if it was chosen, or if nothing that was chosen can be given. */
  get components(): ComponentInfo[] {
    const { given } = this;
    if (given.some(({ id }) => id === WALL)) return [...given];
    return [given.length === 0 ? WALL_CLOCK : { ...WALL_CLOCK, unlisted: true }, ...given];
  }

  /** Makes known, once, a component whose laps are passed to `append`. */
  declare(info: ComponentInfo): void {
    this.given.push(info);
  }

  /** Labels and attributes are read from `span`. Throws only if reading it does. */
  append(table: SpanTable, record: SpanRecord, span: LabelledSpan = record, laps?: readonly LapValue[]): void {
    const { attributes } = span;
    const thrownType = record.flags & Flag.error ? thrownTypeOf(record.exceptionType, record.statusMessage) : undefined;
    const read = this.describer.facts.read(attributes, record.kind, thrownType);
    const saved = attributes[SAVED_FACTS_ATTRIBUTE];
    const facts = saved !== undefined && this.factSettings.details ? withFacts(read, savedFactsOf(saved)) : read;
    const values = this.values.length > 0 ? [...this.valuesOf(attributes), ...(laps ?? [])] : laps;
    const extras = values?.length || record.links ? { values, links: record.links } : undefined;
    const flags =
      this.describer.flagsOf(attributes, record.kind) |
      (saved !== undefined && record.name === NOTE_NAME ? HIDDEN | PATH_ONLY : 0) |
      (record.startNs === 0 ? WHOLE_MS : 0) |
      (attributes[UNFINISHED_ATTRIBUTE] === true ? UNFINISHED : 0);
    const row = table.length;
    table.set(row, record.ids, 0, ID_WORDS, this.operationOf(record, span), facts, extras);
    table.setWord(row, FLAGS, record.flags | record.kind | flags);
    table.setDouble(row, START_MS, record.startMs);
    table.setDouble(row, START_NS, record.startNs);
    table.setDouble(row, DURATION_NS, record.durationNs);
  }

  private valuesOf(attributes: LabelledSpan['attributes']): LapValue[] {
    return this.values.flatMap(({ id, key }) => attributeLap(id, attributes[key]) ?? []);
  }

  private operationOf({ name, endpoint }: SpanRecord, span: LabelledSpan): NamedOperation {
    if (span.resource !== this.resource) this.enter(span.resource);
    const label = this.describer.labeller.label(span);
    // A plain key is the name. Every other key starts with NUL, and so does not clash with one.
    const plain = label === name && endpoint === '' && name.charCodeAt(0) !== 0;
    const key = plain ? name : `\0${label.length} ${name.length} ${label}${name}${endpoint}`;
    let operation = this.operations.get(key);
    if (!operation) {
      operation = this.describe(label, name, endpoint);
      if (key.length <= MAX_REMEMBERED_LENGTH) this.operations.set(key, operation);
      if (++this.remembered === MAX_REMEMBERED) this.forget();
    }
    return operation;
  }

  private forget(): void {
    this.remembered = 0;
    this.byService.clear();
    this.resource = undefined;
  }

  private enter(resource: LabelledSpan['resource']): void {
    this.service = boundLabel(serviceOf({ resource }));
    this.operations = this.byService.get(this.service) ?? new Map();
    this.byService.set(this.service, this.operations);
    this.resource = resource;
  }

  private describe(original: string, name: string, endpoint: string): NamedOperation {
    const { service } = this;
    const described = { label: '', flags: 0 };
    this.describer.applyRules(original, described);
    return {
      label: described.label,
      flags: described.flags,
      service,
      endpoint: boundLabel(endpoint),
      unnamed: name === '',
      hashHigh: hashText(hashText(1, service), name),
      hashLow: hashText(hashText(2, service), name),
    };
  }
}
