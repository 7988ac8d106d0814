import { InputError } from '#core';
import type { WindowFile } from './files.ts';

/** A choice among a folder's time windows, in milliseconds. */
export interface WindowSelection {
  /** Counted back from the end of the newest window, so that it also works on the folder of a stopped service. */
  readonly lastMs?: number;
  readonly sinceMs?: number;
  readonly untilMs?: number;
  /** Only the windows of these runs. */
  readonly runs?: readonly string[];
}

/** The share of a window, or of a shorter selection, that the two must have in common. */
const SLIVER = 0.05;

/** The files are in the order of their writing. Throws an InputError if none is chosen. */
export function selectWindows(files: readonly WindowFile[], selection: WindowSelection, folder: string): WindowFile[] {
  const newest = files.at(-1);
  if (!newest) throw new InputError(`${folder} has no time windows; record with the "window" setting`);
  const { lastMs, sinceMs = 0, untilMs = Number.POSITIVE_INFINITY, runs } = selection;
  // A window that begins after the newest has ended was written while the clock was ahead, so it is not recent.
  const asksForRecent = lastMs !== undefined || (sinceMs > 0 && selection.untilMs === undefined);
  const candidates = asksForRecent ? files.filter(({ startMs }) => startMs <= newest.endMs) : files;
  const lastEndMs = candidates.reduce((latest, { endMs }) => Math.max(latest, endMs), 0);
  const fromMs = Math.max(sinceMs, lastEndMs - (lastMs ?? lastEndMs));
  // Windows close a little late, so a sliver does not count: 5m of 1m windows is five, not six.
  const chosen = candidates.filter(({ startMs, endMs, run }) => {
    const overlapMs = Math.min(endMs, untilMs) - Math.max(startMs, fromMs);
    return (
      (runs?.includes(run) ?? true) &&
      fromMs <= untilMs &&
      overlapMs >= SLIVER * Math.min(endMs - startMs, Math.min(untilMs, lastEndMs) - fromMs) &&
      endMs >= fromMs
    );
  });
  if (chosen.length > 0) return chosen;
  const firstStartMs = candidates.reduce((earliest, { startMs }) => Math.min(earliest, startMs), lastEndMs);
  const [from, to] = [firstStartMs, lastEndMs].map((ms) => new Date(ms).toISOString());
  throw new InputError(`${folder} has no window in that time; its windows run from ${from} to ${to}`);
}
