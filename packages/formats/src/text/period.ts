import { type CallProfile, formatDuration } from '#core';

/** The stretches in which some process recorded, in order and apart, in milliseconds since 1970. */
function stretchesOf({ sources }: CallProfile): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];
  if (sources.some(({ start }) => start === 0)) return stretches;
  for (const { start, end } of sources.toSorted((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }
  return stretches;
}

/** How long the profile was recorded for, without the pauses between merged runs. 0 if an input does not tell. */
export function recordedSecondsOf(profile: CallProfile): number {
  return stretchesOf(profile).reduce((sum, { start, end }) => sum + end - start, 0) / 1e3;
}

/** `Recorded for 59.8 s, from 2026-03-01 10:00:00 to 10:01:00 UTC.`, if the inputs tell. */
export function periodOf(profile: CallProfile): string[] {
  const stretches = stretchesOf(profile);
  // Where a date is out of range, `toJSON` gives null and `toISOString` would throw.
  const [from, to] = [stretches[0]?.start, stretches.at(-1)?.end].map((ms) =>
    new Date(ms ?? Number.NaN).toJSON()?.replace(/T(.*)\..*/, ' $1'),
  );
  if (!from || !to) return [];
  const length = formatDuration(recordedSecondsOf(profile) * 1e9);
  return [`Recorded for ${length}, from ${from} to ${to.replace(from.replace(/ .*/, ' '), '')} UTC.`];
}
