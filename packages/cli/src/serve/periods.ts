import { InputError } from '#core';
import type { Period } from '#formats/html';
import { loadInputs } from '#io/inputs';
import { windowsOfFolder } from '#output';
import type { Settings } from '#settings';

/** A longer time with no window, as between two runs, gets an empty period of its own. */
const LEAST_BREAK_MS = 1000;

/** Processes close their windows at nearly the same time, so those that mostly overlap are one period. */
function joined(windows: readonly Period[]): Period[] {
  const periods: Period[] = [];
  for (const next of windows.toSorted((a, b) => a.startMs - b.startMs)) {
    const last = periods.at(-1);
    if (last && next.startMs - last.endMs > LEAST_BREAK_MS) {
      periods.push({ startMs: last.endMs, endMs: next.startMs, requests: 0, totalNs: 0, errors: 0 });
    }
    if (!last || (next.startMs + next.endMs) / 2 >= last.endMs) {
      periods.push(next);
      continue;
    }
    periods[periods.length - 1] = {
      startMs: last.startMs,
      endMs: Math.max(last.endMs, next.endMs),
      requests: last.requests + next.requests,
      totalNs: last.totalNs + next.totalNs,
      errors: last.errors + next.errors,
    };
  }
  return periods;
}

/** The time axis of some output folders. A window's file never changes, so each is read once. */
export class Periods {
  private readonly settings: Settings;
  private byPath = new Map<string, Period>();

  constructor(settings: Settings) {
    this.settings = settings;
  }

  async of(folders: readonly string[]): Promise<Period[]> {
    const byPath = new Map<string, Period>();
    for (const { path, startMs, endMs } of folders.flatMap((folder) => windowsOfFolder(folder))) {
      const period = this.byPath.get(path) ?? (await this.read(path, startMs, endMs));
      if (period) byPath.set(path, period);
    }
    this.byPath = byPath;
    return joined([...byPath.values()]);
  }

  /** Undefined for a window that was pruned since the listing, or is damaged. Choosing the latter says so. */
  private async read(path: string, startMs: number, endMs: number): Promise<Period | undefined> {
    try {
      const { tree } = await loadInputs([path], this.settings, undefined, () => {});
      const period = { startMs, endMs, requests: 0, totalNs: 0, errors: 0 };
      for (const { laps, wall, errors } of tree.root.children?.values() ?? []) {
        period.requests += laps;
        period.totalNs += wall?.total.sum ?? 0;
        period.errors += errors;
      }
      return period;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
