import { PLACEHOLDER, WHOLE_MS } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import type { HrTime, SpanInternals } from '../otel.ts';
import { GIVEN, type LiveSpan } from './live-span.ts';

/** `Date.now()` and the monotonic clock agree this closely unless the system's time was set, or it slept. */
const CLOCKS_AGREE_MS = 2;

/** `Math.round` has a branch that no processor can predict. */
const rounded = (value: number): number => Math.floor(value + 0.5);
const nanosecondsBetween = (from: HrTime, to: HrTime): number => (to[0] - from[0]) * 1e9 + (to[1] - from[1]);

/** Where a time since 1970 lies on the monotonic clock, which reads `nowMs`. */
function onClock(time: HrTime, nowMs: number): number {
  const originMs = Date.now() - nowMs;
  return (
    time[0] * 1e3 -
    (Math.abs(originMs - CLOCK_ORIGIN_MS) < CLOCKS_AGREE_MS ? CLOCK_ORIGIN_MS : originMs) +
    time[1] / 1e6
  );
}

/**
 * Sets the span's start. Returns false if the SDK's was no number, and the present was used.
 *
 * The SDK stamps a live span with `Date.now()`, a whole millisecond, which makes short siblings overlap. So live starts
 * come from the monotonic clock, and given ones are used as given. Both are kept relative to the trace's first span,
 * since a double cannot hold the nanoseconds since 1970.
 */
export function setStart(span: LiveSpan, source: SpanInternals): boolean {
  const { parent } = span;
  const base = parent !== undefined && !(parent.flags & PLACEHOLDER) ? parent : span.trace.spans.at(0);
  const nowMs = source._performanceStartTime ?? clockMs();
  span.clockMs = nowMs;
  span.start = base === undefined ? 0 : base.start + rounded((nowMs - base.clockMs) * 1e6);
  return source._startTimeProvided === false || moveToGivenStart(span, source, base);
}

function moveToGivenStart(span: LiveSpan, source: SpanInternals, base: LiveSpan | undefined): boolean {
  const { startTime, clockMs: nowMs } = span;
  const startMs = onClock(startTime, nowMs);
  if (!(source._startTimeProvided ?? Math.abs(startMs - nowMs) > CLOCKS_AGREE_MS)) return true;
  if (!Number.isFinite(startMs)) {
    span.startTime = [0, Date.now() * 1e6];
    return false;
  }
  span.flags |= GIVEN | (startTime[1] % 1e6 === 0 ? WHOLE_MS : 0);
  span.clockMs = startMs;
  span.start = base ? base.start + rounded(nanosecondsBetween(base.startTime, startTime)) : 0;
  return true;
}

/** Sets the span's duration. Returns false if the SDK's was no number, or absurd, and 0 was used. */
export function setDuration(span: LiveSpan, { duration }: SpanInternals): boolean {
  const nanoseconds = duration[0] * 1e9 + duration[1];
  const valid = nanoseconds >= 0 && nanoseconds < 2 ** 64;
  span.duration = valid ? Math.round(nanoseconds) : 0;
  return valid;
}

/** How long an open span has lasted when the monotonic clock reads `nowMs`. */
export function timeSoFar(span: LiveSpan, nowMs: number): number {
  return Math.max(0, Math.round((nowMs - span.clockMs) * 1e6));
}
