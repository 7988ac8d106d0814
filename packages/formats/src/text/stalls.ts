import { type CallProfile, formatDuration, plural } from '#core';
import { hasFunctions } from '#core/functions';

/** A program's first request often loads code for a while, so a few short stalls are no news. */
const MANY_STALLS = 3;
const LONG_STALL_NS = 100e6;

/** What the next step is, for a profile that has functions or would gain from them. */
export function cpuHintOf(profile: CallProfile, folder: string | undefined): string[] {
  if (hasFunctions(profile)) return folder ? [`Functions: otel-timemory report ${folder} --view functions`] : [];
  const { holds = 0, longestHold = 0 } = profile.tree.root.cpu ?? {};
  if (holds < MANY_STALLS && longestHold < LONG_STALL_NS) return [];
  const longest = formatDuration(longestHold);
  const howLong = holds > 1 ? `${plural(holds, 'time')}, once for at least ${longest}` : `for at least ${longest}`;
  return [`The event loop stalled ${howLong}. Run with --cpu, or the option cpu, to see why.`];
}
