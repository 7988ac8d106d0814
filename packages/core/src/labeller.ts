import { NAME_ATTRIBUTES, shapeOfName } from './details/span-name.ts';
import { CLIENT, KIND_NAMES } from './engine/flags.ts';
import { type LabelledSpan, serviceOf, textOf } from './label.ts';
import { Memo } from './memo.ts';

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

const HTTP_METHODS = 'GET HEAD POST PUT DELETE CONNECT OPTIONS TRACE PATCH QUERY HTTP'.split(' ');
/** By method and address. A newly joined label would be hashed again for each span. */
const CLIENT_LABELS = new Map(HTTP_METHODS.map((method) => [method, new Memo((to) => `${method} ${to}`, 64)]));
const PLACEHOLDER = /\{([^{}]+)\}/;

/** The span's name, with no value of a request in it. */
export const nameOf = ({ name, attributes }: LabelledSpan): string => shapeOfName(textOf(name), attributes);

function defaultLabel(span: LabelledSpan): string {
  const name = nameOf(span);
  return span.kind === CLIENT ? clientLabel(name, span) : name;
}

function clientLabel(name: string, span: LabelledSpan): string {
  const labels = CLIENT_LABELS.get(name);
  if (!labels) return name;
  const address = span.attributes['server.address'] ?? span.attributes['net.peer.name'];
  return typeof address === 'string' && address !== '' ? labels.get(address) : name;
}

const FIELDS = new Map<string, (span: LabelledSpan) => string>([
  ['name', nameOf],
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
    attributes: [...keys.filter((key) => !FIELDS.has(key)), ...NAME_ATTRIBUTES],
    label: template === '{name}' ? readers[0] : fill,
  };
}

/** Throws a RangeError for a malformed template. A missing attribute is empty, and spaces left at the ends go. */
export function createLabeller(setting: LabelSetting | undefined): Labeller {
  if (typeof setting === 'string') return templateLabeller(setting);
  if (setting)
    return { description: 'function', attributes: undefined, label: (span) => textOf(setting(span) ?? nameOf(span)) };
  return {
    description: 'default',
    attributes: ['server.address', 'net.peer.name', ...NAME_ATTRIBUTES],
    label: defaultLabel,
  };
}
