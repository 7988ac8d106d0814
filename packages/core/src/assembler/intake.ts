import { type ComponentInfo, TRIP_COUNT, WALL, WALL_CLOCK } from '../component.ts';
import {
  boundLabel,
  createLabeller,
  type LabelledSpan,
  type Labeller,
  type LabelSetting,
  serviceOf,
} from '../label.ts';
import type { Rules } from '../profile.ts';
import { type RewriteRules, Rewriter } from '../rewrite.ts';
import { hashText } from './hash.ts';
import { type Attributes, Flag, NO_ATTRIBUTES, SERVER, type SpanRecord, type WantedAttributes } from './span-record.ts';
import { type Operation, type OwnLap, SpanTable, VALUES } from './span-table.ts';

export interface IntakeSettings extends RewriteRules {
  readonly label: LabelSetting | undefined;
  readonly flatProfile: boolean;
  readonly timelineProfile: boolean;
}

const SCOPE = 'timemory.scope';
const ROUTE = 'http.route';
const METHOD = 'http.request.method';
const OLD_METHOD = 'http.method';
const SCOPE_FLAGS = new Map<unknown, number>([
  ['tree', 0],
  ['flat', Flag.flat],
  ['timeline', Flag.timeline],
  ['flat_timeline', Flag.flat | Flag.timeline],
]);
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
  /** The `attribute:` components, in the order of a table's values. */
  readonly values: readonly { readonly id: string; readonly key: string }[];
  readonly rules: Rules;
  private readonly given: ComponentInfo[];
  private readonly labeller: Labeller;
  private readonly rewriter: Rewriter | undefined;
  private readonly scopeFlags: number;
  private readonly byService = new Map<string, Map<string, Operation>>();
  private remembered = 0;
  private resource: LabelledSpan['resource'] | undefined;
  private service = '';
  private operations = new Map<string, Operation>();

  /** Of `chosen`, only those that pass `comesFromSpans` are measured. */
  constructor(settings: IntakeSettings, chosen: readonly ComponentInfo[]) {
    this.labeller = createLabeller(settings.label);
    this.rewriter = Rewriter.of(settings);
    this.scopeFlags = (settings.flatProfile ? Flag.flat : 0) | (settings.timelineProfile ? Flag.timeline : 0);
    this.rules = { label: this.labeller.description, selfTime: 'all', rewrite: this.rewriter?.description ?? '' };

    this.given = chosen.filter(comesFromSpans);
    this.values = chosen.flatMap((info) => {
      const key = attributeOf(info);
      return key === undefined ? [] : { id: info.id, key };
    });
    const forLabels = this.labeller.attributes;
    const ofOthers = forLabels && new Set([SCOPE, ...forLabels, ...this.values.map(({ key }) => key)]);
    this.wanted = { ofOthers, ofServer: ofOthers && new Set([...ofOthers, ROUTE, METHOD, OLD_METHOD]) };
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

  newTable(): SpanTable {
    return new SpanTable(this.values.length);
  }

  /** Labels and attributes are read from `span`. Throws only if reading it does. */
  append(table: SpanTable, record: SpanRecord, span: LabelledSpan = record, laps?: readonly OwnLap[]): void {
    const { attributes } = span;
    const shared = this.operationOf(record, span);
    const flags = attributes === NO_ATTRIBUTES ? this.scopeFlags : this.flagsOf(attributes, record.kind);
    const row = table.append(record, laps?.length ? { ...shared, laps } : shared, record.flags | record.kind | flags);
    for (let i = 0; i < this.values.length; i++) {
      const value = attributes[this.values[i].key];
      table.setDouble(row, VALUES + i, typeof value === 'number' && Math.abs(value) < 2 ** 64 ? value : Number.NaN);
    }
  }

  private flagsOf(attributes: Attributes, kind: number): number {
    const scope = attributes[SCOPE];
    const flags = scope === undefined ? this.scopeFlags : (SCOPE_FLAGS.get(scope) ?? this.scopeFlags);
    if (kind !== SERVER || (attributes[METHOD] ?? attributes[OLD_METHOD]) === undefined) return flags;
    return flags | Flag.httpServer | (attributes[ROUTE] === undefined ? 0 : Flag.routed);
  }

  private operationOf({ name, endpoint }: SpanRecord, span: LabelledSpan): Operation {
    if (span.resource !== this.resource) this.enter(span.resource);
    const label = this.labeller.label(span);
    // A plain key is the name. Every other key starts with NUL, and so does not clash with one.
    const plain = label === name && endpoint === '' && name.charCodeAt(0) !== 0;
    const key = plain ? name : `\0${label.length} ${name.length} ${label}${name}${endpoint}`;
    let operation = this.operations.get(key);
    if (!operation) {
      operation = this.describe(label, name, endpoint);
      if (key.length <= MAX_REMEMBERED_LENGTH) this.operations.set(key, operation);
      if (++this.remembered === MAX_REMEMBERED) {
        this.remembered = 0;
        this.byService.clear();
        this.resource = undefined;
      }
    }
    return operation;
  }

  private enter(resource: LabelledSpan['resource']): void {
    this.service = boundLabel(serviceOf({ resource }));
    this.operations = this.byService.get(this.service) ?? new Map();
    this.byService.set(this.service, this.operations);
    this.resource = resource;
  }

  private describe(original: string, name: string, endpoint: string): Operation {
    const { service } = this;
    const short = boundLabel(original);
    const rewritten = this.rewriter?.apply(short);
    const whole = rewritten?.label ?? short;
    const label = boundLabel(whole);
    return {
      label,
      action: rewritten?.action ?? 'keep',
      cutLabel: short !== original || label !== whole,
      service,
      endpoint: boundLabel(endpoint),
      unnamed: name === '',
      hashHigh: hashText(hashText(1, service), name),
      hashLow: hashText(hashText(2, service), name),
    };
  }
}
