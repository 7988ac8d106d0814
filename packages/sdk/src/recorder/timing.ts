import { CLOCK_ORIGIN_MS, clockMs } from '#host/runtime';
import type { HrTime, SpanInternals } from '../otel.ts';
import { GIVEN, OTHER_THREAD } from './flags.ts';
import type { Frame } from './frame.ts';

/** `Date.now()` and the monotonic clock agree this closely unless the system's time was set, or it slept. */
const CLOCKS_AGREE_MS = 2;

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
 * Sets the frame's start. Returns false if the span's was no number, and the present was used.
 *
 * The SDK stamps a live span with `Date.now()`, a whole millisecond, which makes short siblings overlap. So live starts
 * come from the monotonic clock, and given ones are used as given. Both are kept relative to the root, since a double
 * cannot hold the nanoseconds since 1970.
 */
export function setStart(frame: Frame, span: SpanInternals): boolean {
  const { startTime } = span;
  const parent = frame.parent && !(frame.parent.flags & OTHER_THREAD) ? frame.parent : undefined;
  const nowMs = span._performanceStartTime ?? clockMs();
  const given = span._startTimeProvided ?? Math.abs(onClock(startTime, nowMs) - nowMs) > CLOCKS_AGREE_MS;
  const valid = !given || Number.isFinite(startTime[0] + startTime[1]);
  if (given && valid) {
    frame.flags |= GIVEN;
    frame.clockMs = onClock(startTime, nowMs);
    frame.start = parent ? parent.start + Math.round(nanosecondsBetween(parent.startTime, startTime)) : 0;
  } else {
    frame.clockMs = nowMs;
    frame.start = parent ? parent.start + Math.round((nowMs - parent.clockMs) * 1e6) : 0;
  }
  frame.startTime = valid ? startTime : [0, Date.now() * 1e6];
  return valid;
}

/** Sets the frame's duration. Returns false if the span's was no number, or absurd, and 0 was used. */
export function setDuration(frame: Frame, { duration }: SpanInternals): boolean {
  const nanoseconds = duration[0] * 1e9 + duration[1];
  const valid = nanoseconds >= 0 && nanoseconds < 2 ** 64;
  frame.duration = valid ? Math.round(nanoseconds) : 0;
  return valid;
}
