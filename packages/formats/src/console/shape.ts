import { type Attributes, Flag, type SpanRecord } from '#core/assembler';
import {
  badField,
  EXCEPTION,
  isObject,
  type JsonObject,
  objectField,
  objectsIn,
  textOrNothing,
  typeOfException,
} from '../trace-json/index.ts';

/** How one SDK prints a span. */
export interface Shape {
  /** By fields that no other format has together, and no log line. */
  matches(span: JsonObject): boolean;
  /** The record is clear. */
  fill(record: SpanRecord, span: JsonObject): void;
}

const RFC_3339 = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:?\d\d)$/;

/** Whole milliseconds since 1970, and the nanoseconds past them. NaN for none, which Go prints as the year 1. */
function timeOf(value: unknown, field: string): [ms: number, ns: number] {
  if (value == null || value === '0001-01-01T00:00:00Z') return [Number.NaN, 0];
  const [, seconds, fraction = '', zone] = RFC_3339.exec(textOrNothing(value)) ?? [];
  const ms = seconds ? Date.parse(seconds + zone) : Number.NaN;
  if (Number.isNaN(ms)) badField(field, value, 'a time such as 2026-01-05T10:00:00.001Z');
  const ns = Number(fraction.padEnd(9, '0').slice(0, 9));
  return [ms + Math.floor(ns / 1e6), ns % 1e6];
}

export function setTimes(record: SpanRecord, span: JsonObject, startField: string, endField: string): void {
  [record.startMs, record.startNs] = timeOf(span[startField], startField);
  record.setEnd(...timeOf(span[endField], endField));
}

/** `contextKey` names the object in each link that has its ids. Python writes those after `0x`. */
export function addLinks(record: SpanRecord, links: unknown, contextKey: string, ...idKeys: [string, string]): void {
  for (const context of objectsIn(objectsIn(links).map((link) => link[contextKey]))) {
    const [traceId, spanId] = idKeys.map((key) => textOrNothing(context[key]).replace(/^0x/, ''));
    record.addLink(traceId, spanId);
  }
}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Maps are left out, and so are lists of anything but plain values, as the JavaScript API has neither. */
export function attributesOf(entries: [key: string, value: unknown][]): Attributes {
  return Object.fromEntries(
    entries.filter(([, value]) => (Array.isArray(value) ? value.every(isPlain) : isPlain(value))),
  );
}

/** For the SDKs that print attributes as one object, and events as a name with such attributes. */
export function setAttributes(record: SpanRecord, span: JsonObject, hasFailed: boolean): void {
  // Early releases of Python's SDK print a resource's attributes bare, or as text.
  const resource = isObject(span.resource) ? span.resource : {};
  const ofResource = isObject(resource.attributes) ? resource.attributes : resource;
  record.resource = { attributes: attributesOf(Object.entries(ofResource)) };
  record.attributes = attributesOf(Object.entries(objectField(span.attributes, 'attributes')));
  if (!hasFailed) return;
  record.flags |= Flag.error;
  const { message, description } = objectField(span.status, 'status');
  record.statusMessage = message ?? description;
  const attributes = objectsIn(span.events).findLast(({ name }) => name === EXCEPTION)?.attributes;
  if (isObject(attributes)) record.exceptionType = typeOfException(attributes);
}
