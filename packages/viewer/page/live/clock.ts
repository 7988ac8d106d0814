const HALF_DAY_MS = 43_200_000;

/** Gives the time of day in UTC, with the date if the times to be told lie far apart. */
export function clockFor(fromMs: number, untilMs: number): (ms: number) => string {
  const start = untilMs - fromMs > HALF_DAY_MS ? 0 : 11;
  return (ms) => new Date(ms).toJSON()?.slice(start, 19).replace('T', ' ') ?? '-';
}
