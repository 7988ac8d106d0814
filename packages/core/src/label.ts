/** What a label function may read. A live span is passed as it is; one from a file is given this shape. */
export interface LabelledSpan {
  readonly name: string;
  /** As in the JavaScript API's `SpanKind`: 0 internal, 1 server, 2 client, 3 producer, 4 consumer. */
  readonly kind: number;
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly resource: { readonly attributes: Readonly<Record<string, unknown>> };
}

/** A template such as `{service}: {name}`, or a function. */
export type LabelSetting = string | ((span: LabelledSpan) => string);

export interface Labeller {
  /** For `Rules.label`. */
  readonly description: string;
  /** The span attributes that `label` reads, so that readers can skip the rest. Undefined: any. */
  readonly attributes: readonly string[] | undefined;
  /** Throws only if the user's function does. Pass the result through `boundLabel`. */
  label(span: LabelledSpan): string;
}

export const MAX_LABEL_LENGTH = 1024;
const CLIENT = 2;
const KIND_NAMES = ['internal', 'server', 'client', 'producer', 'consumer'];
const HTTP_METHODS = new Set('GET HEAD POST PUT DELETE CONNECT OPTIONS TRACE PATCH QUERY HTTP'.split(' '));
const PLACEHOLDER = /\{([^{}]+)\}/;

/** JavaScript callers can name a span with a number, or with nothing. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : String(value ?? '');
}

/** The SDK logs an error if `attributes` is read while its detectors are still at work. */
interface PendingResource {
  readonly asyncAttributesPending?: boolean;
  getRawAttributes?(): [string, unknown][];
}

export function serviceOf({ resource }: { readonly resource: LabelledSpan['resource'] & PendingResource }): string {
  const service = textOf(
    resource.asyncAttributesPending && resource.getRawAttributes
      ? resource.getRawAttributes().find(([key, value]) => key === 'service.name' && typeof value === 'string')?.[1]
      : resource.attributes['service.name'],
  );
  // The SDK's default ends in the path of the executable, which is part of the command line and may name the user.
  return service.startsWith('unknown_service:') ? 'unknown_service' : service;
}

/** Cuts a label that is over the limit. The caller counts it, in `cutLabels`, when the result differs. */
export function boundLabel(label: string): string {
  if (label.length <= MAX_LABEL_LENGTH) return label;
  return detached(`${label.slice(0, MAX_LABEL_LENGTH - 1).toWellFormed()}…`);
}

/** A copy to keep. In V8 a slice, such as a name cut from a query, keeps the whole of its source alive. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** A copy to keep as a key. V8 has one such copy of each text, which a literal shares, so a look-up compares no characters. */
export function interned(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}

function defaultLabel(span: LabelledSpan): string {
  const name = textOf(span.name);
  return span.kind === CLIENT ? clientLabel(name, span) : name;
}

function clientLabel(name: string, span: LabelledSpan): string {
  if (!HTTP_METHODS.has(name)) return name;
  const address = span.attributes['server.address'] ?? span.attributes['net.peer.name'];
  return typeof address === 'string' && address !== '' ? `${name} ${address}` : name;
}

const FIELDS = new Map<string, (span: LabelledSpan) => string>([
  ['name', (span) => textOf(span.name)],
  ['service', serviceOf],
  ['kind', (span) => KIND_NAMES[span.kind] ?? ''],
]);

function templateLabeller(template: string): Labeller {
  // Literal text is at the even positions, and placeholders at the odd ones.
  const pieces = template.split(PLACEHOLDER);
  const keys = pieces.filter((_, i) => i % 2 === 1);
  if (keys.length === 0 || /[{}]/.test(pieces.filter((_, i) => i % 2 === 0).join(''))) {
    throw new RangeError('expected a template with placeholders in matching braces, such as "{service}: {name}"');
  }
  const readers = keys.map(
    (key) =>
      FIELDS.get(key) ??
      ((span: LabelledSpan) => (Object.hasOwn(span.attributes, key) ? textOf(span.attributes[key]) : '')),
  );
  const fill = (span: LabelledSpan): string => {
    let label = pieces[0];
    let incomplete = false;
    for (let i = 0; i < readers.length; i++) {
      const value = readers[i](span);
      incomplete ||= value === '' && !FIELDS.has(keys[i]);
      label += value + pieces[2 * i + 2];
    }
    return incomplete ? label.trim() : label;
  };
  return {
    description: template,
    attributes: keys.filter((key) => !FIELDS.has(key)),
    label: template === '{name}' ? readers[0] : fill,
  };
}

/** Throws a RangeError for a malformed template. A missing attribute is empty, and spaces left at the ends go. */
export function createLabeller(setting: LabelSetting | undefined): Labeller {
  if (typeof setting === 'string') return templateLabeller(setting);
  if (setting)
    return { description: 'function', attributes: undefined, label: (span) => textOf(setting(span) ?? span.name) };
  return { description: 'default', attributes: ['server.address', 'net.peer.name'], label: defaultLabel };
}
