import { InputError, textOrNothing } from '#core';
import { Flag } from '#core/assembler';
import { thrownTypeOf } from '#core/details';
import { KIND_NAMES } from '#core/engine';

/** Checks for the fields of parsed JSON. They are plain functions, since a schema library costs more than the parse. */
export type JsonObject = Readonly<Record<string, unknown>>;

/** OpenTelemetry's names for the event that records an exception, and for its attributes. */
export const EXCEPTION = 'exception';
export const EXCEPTION_KEYS = ['exception.type', 'exception.message'];

/** From the attributes of that event. Only an error's code is taken from the message. */
export function typeOfException(attributes: JsonObject): string {
  const [type, message] = EXCEPTION_KEYS.map((key) => attributes[key]);
  return thrownTypeOf(textOrNothing(type), message);
}

/** A threshold in OpenTelemetry's entry, or the older power of two. At 0, either means that every trace is kept. */
const SAMPLED = /(?:^|,)\s*ot=(?:[^,]*;)?(?:th|p):0*[1-9a-f]/;

/** The flag for a W3C `tracestate`, as text. */
export const flagsOfTraceState = (state: unknown): number =>
  typeof state === 'string' && state !== '' && SAMPLED.test(state) ? Flag.sampled : 0;

const NO_ITEMS: readonly unknown[] = [];
const NO_FIELDS: JsonObject = {};
const MAX_MICROSECONDS = 2 ** 64;

/** A value of the wrong type. Its path grows as it passes up through the lists that hold it. */
class FieldError extends InputError {
  private path: string;
  private readonly fault: string;

  constructor(path: string, fault: string) {
    super(`${path} ${fault}`);
    this.path = path;
    this.fault = fault;
  }

  under(outer: string): this {
    this.path = this.path === '' || this.path.startsWith('[') ? outer + this.path : `${outer}.${this.path}`;
    this.message = `${this.path} ${this.fault}`;
    return this;
  }
}

export function badField(field: string, value: unknown, expected: string): never {
  const shown = Array.isArray(value) ? 'a list' : isObject(value) ? 'an object' : String(JSON.stringify(value));
  throw new FieldError(field, `is ${shown.length > 40 ? `${shown.slice(0, 40)}…` : shown}, not ${expected}`);
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Here and below, a field that is null or missing has its type's empty value. */
export function objectField(value: unknown, field: string): JsonObject {
  return isObject(value) ? value : value == null ? NO_FIELDS : badField(field, value, 'an object');
}

export function textField(value: unknown, field: string): string {
  if (typeof value === 'string') return value;
  return value == null ? '' : typeof value === 'number' ? String(value) : badField(field, value, 'text');
}

/** Undefined if it is missing. Some writers quote their numbers. */
export function microsecondsField(value: unknown, field: string): number | undefined {
  if (value == null) return undefined;
  const number = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  const valid = typeof number === 'number' && Math.abs(number) <= MAX_MICROSECONDS;
  return valid ? number : badField(field, value, 'a number of microseconds');
}

/** Visits a list of objects, and puts the field and the index into the path of any fault inside. */
export function eachObject(value: unknown, field: string, visit: (item: JsonObject) => void): void {
  const items = Array.isArray(value) ? value : value == null ? NO_ITEMS : badField(field, value, 'a list');
  for (let i = 0; i < items.length; i++) {
    const item: unknown = items[i];
    try {
      visit(isObject(item) ? item : badField('', item, 'an object'));
    } catch (error) {
      throw error instanceof FieldError ? error.under(`${field}[${i}]`) : error;
    }
  }
}

/** The objects of a list that a profile can do without, so that a fault in it is no reason to refuse the span. */
export const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

export { textOrNothing };

/** `LabelledSpan.kind` from `server`, `SERVER` or `SPAN_KIND_SERVER`. Any other name is internal. */
export function kindOfName(name: string): number {
  return Math.max(0, KIND_NAMES.indexOf(name.toLowerCase().replace('span_kind_', '')));
}

export const isTrue = (value: unknown): boolean => value === true || value === 'true';
