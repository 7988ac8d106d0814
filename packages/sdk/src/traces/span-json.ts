// A live span as OTLP JSON. The SDK's own serializer would give its whole-millisecond starts and its whole resource.
import { textOf } from '#core';
import { NOTE_NAME, SAVED_FACTS_ATTRIBUTE, UNFINISHED_ATTRIBUTE } from '#core/assembler';
import { digest, type Facts, framesOf, placeOf, type SourceKey } from '#core/details';
import { PLACEHOLDER } from '#core/engine';
import type { CpuUse } from '#core/functions';
import { hexOf } from '#core/rows';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import type { HrTime, SpanInternals } from '../otel.ts';
import { GIVEN, type LiveSpan, type Note } from '../recorder/live-span.ts';

type Attributes = Readonly<Record<string, unknown>> | undefined;

/** What a saved span has beyond what a profile needs. */
export interface FullSpan extends SpanInternals {
  readonly events?: readonly { name: string; time: HrTime; attributes?: Attributes }[];
  readonly links?: readonly { context: { traceId: string; spanId: string }; attributes?: Attributes }[];
  /** The name of `instrumentationScope` in SDK 1. */
  readonly instrumentationLibrary?: FullSpan['instrumentationScope'];
  spanContext(): { traceId: string; spanId: string; traceFlags?: number; traceState?: { serialize(): string } };
}

/** Bits of OTLP's `flags`. */
const KNOWS_IF_REMOTE = 0x100;
const IS_REMOTE = 0x200;
const ORIGIN_SECONDS = Math.floor(CLOCK_ORIGIN_MS / 1000);
const ORIGIN_NS = (CLOCK_ORIGIN_MS - 1000 * ORIGIN_SECONDS) * 1e6;

function anyValue(value: unknown): object {
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value !== 'number') return {};
  if (Number.isSafeInteger(value)) return { intValue: value };
  return { doubleValue: Number.isFinite(value) ? value : String(value) };
}

export const keyValues = (attributes: Attributes = {}): object[] =>
  Object.keys(attributes).map((key) => ({ key, value: anyValue(attributes[key]) }));

/** Nanoseconds since 1970, in decimal, since a double cannot hold them. Zero, which is no time, for a bad one. */
function timeText(seconds: number, nanoseconds: number): string {
  const whole = Math.round(nanoseconds);
  const carried = Math.floor(whole / 1e9);
  if (!Number.isSafeInteger(seconds + carried) || seconds + carried < 0) return '0';
  return `${seconds + carried}${String(whole - carried * 1e9).padStart(9, '0')}`;
}

/** The start that the recorder has: its place on the axis of its trace, counted from its outermost local ancestor. */
function startOf(span: LiveSpan): HrTime {
  let top = span;
  while (top.parent && !(top.parent.flags & PLACEHOLDER)) top = top.parent;
  const [seconds, ns] = top.flags & GIVEN ? top.startTime : [ORIGIN_SECONDS, Math.round(ORIGIN_NS + top.clockMs * 1e6)];
  return [seconds, ns + span.start - top.start];
}

/** Readers take the callers from the stack, which has V8's form. */
function codeAttributes(key: SourceKey | undefined): Attributes {
  const frames = key === undefined ? [] : framesOf(key);
  if (frames.length === 0) return undefined;
  const lines = frames.map(
    (frame) => `    at ${frame.function ? `${frame.function} (${placeOf(frame)})` : placeOf(frame)}`,
  );
  return {
    'code.file.path': frames[0].file,
    'code.line.number': frames[0].line,
    ...(frames[0].function && { 'code.function.name': frames[0].function }),
    ...(frames.length > 1 && { 'code.stacktrace': lines.join('\n') }),
  };
}

const randomWord = (): number => Math.floor(Math.random() * 2 ** 32);
/** A digest of few values could be guessed from. With this, it only tells whether two calls of one thread had the same. */
const SALT = randomWord();

function savedFacts({ values, isStream, weight, isLent, isCrowded, waits, loop }: Facts = {}): Attributes {
  const salted = values === undefined ? undefined : digest(String(values), SALT);
  const json = JSON.stringify({ values: salted, isStream, weight, isLent, isCrowded, waits, loop });
  return json === '{}' ? undefined : { [SAVED_FACTS_ATTRIBUTE]: json };
}

/** Undefined for samples, which are not saved. */
export function noteJson(span: LiveSpan, note: Note): string | undefined {
  if ('cpu' in note && note.cpu.size > 0) return undefined;
  const loopOf = ({ holds, held, stalled, behind }: CpuUse): Facts => ({ loop: { holds, held, stalled, behind } });
  const time = timeText(...startOf(span));
  return JSON.stringify({
    traceId: span.trace.id,
    spanId: hexOf(randomWord(), randomWord()),
    parentSpanId: span.id,
    name: NOTE_NAME,
    kind: 1,
    startTimeUnixNano: time,
    endTimeUnixNano: time,
    attributes: keyValues(savedFacts('cpu' in note ? loopOf(note.cpu) : note.facts)),
  });
}

/** `soFarNs` is given for a span that has not ended. */
export function spanJson(source: FullSpan, span: LiveSpan, soFarNs?: number): string {
  const { traceId, spanId, traceFlags = 0, traceState } = source.spanContext();
  const { parentSpanContext: parent, events, links, status } = source;
  const [seconds, ns] = startOf(span);
  const attributes = keyValues({
    ...codeAttributes(span.addedFacts?.source),
    ...savedFacts(span.addedFacts),
    ...source.attributes,
  });
  if (soFarNs !== undefined) attributes.push(...keyValues({ [UNFINISHED_ATTRIBUTE]: true }));
  return JSON.stringify({
    traceId,
    spanId,
    traceState: traceState?.serialize() || undefined,
    parentSpanId: parent?.spanId ?? source.parentSpanId,
    flags: traceFlags | (parent ? KNOWS_IF_REMOTE : 0) | (parent?.isRemote ? IS_REMOTE : 0),
    name: typeof source.name === 'object' ? '' : textOf(source.name),
    kind: source.kind + 1,
    startTimeUnixNano: timeText(seconds, ns),
    endTimeUnixNano: timeText(seconds, ns + (soFarNs ?? span.duration)),
    attributes,
    events: events?.length
      ? events.map(({ name, time, attributes }) => ({
          timeUnixNano: timeText(...time),
          name,
          attributes: keyValues(attributes),
        }))
      : undefined,
    links: links?.length
      ? links.map(({ context, attributes }) => ({
          traceId: context.traceId,
          spanId: context.spanId,
          attributes: keyValues(attributes),
        }))
      : undefined,
    status: status.code ? { code: status.code, message: status.message } : undefined,
  });
}
