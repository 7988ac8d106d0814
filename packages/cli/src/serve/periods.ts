import { groupBy, InputError, sumOf } from '#core';
import { shortRevision } from '#core/compare';
import { stuckOf } from '#core/findings';
import type { Period } from '#formats/html';
import { loadInputs } from '#io/inputs';
import { windowsOfFolder } from '#output';
import type { Settings } from '#settings';

/** A longer time with no window, as between two runs, gets an empty period of its own. */
const LEAST_BREAK_MS = 1000;
const NOTHING = { requests: 0, totalNs: 0, errors: 0, stuck: 0 };
const SUMS = Object.keys(NOTHING) as (keyof typeof NOTHING)[];

const byStart = (a: Period, b: Period): number => a.startMs - b.startMs;

/** Processes close their windows at nearly the same time, so those of one run that mostly overlap are one period. */
function joined(windows: readonly Period[]): Period[] {
  const periods: Period[] = [];
  for (const next of windows) {
    const last = periods.at(-1);
    if (last && next.startMs - last.endMs > LEAST_BREAK_MS) {
      periods.push({ startMs: last.endMs, endMs: next.startMs, ...NOTHING });
    }
    if (!last || last.run !== next.run || (next.startMs + next.endMs) / 2 >= last.endMs) {
      periods.push(next);
      continue;
    }
    const sums = Object.fromEntries(SUMS.map((name) => [name, last[name] + next[name]]));
    periods[periods.length - 1] = { ...last, endMs: Math.max(last.endMs, next.endMs), ...sums };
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

  /** One folder's runs follow one another, also where they overlapped. Several folders are added up, and name no run. */
  async of(folders: readonly string[]): Promise<Period[]> {
    const byPath = new Map<string, Period>();
    for (const { path, startMs, endMs } of folders.flatMap((folder) => windowsOfFolder(folder))) {
      const period = this.byPath.get(path) ?? (await this.read(path, startMs, endMs));
      if (period) byPath.set(path, period);
    }
    this.byPath = byPath;
    const windows = [...byPath.values()].sort(byStart);
    if (folders.length > 1) return joined(windows.map((window) => ({ ...window, run: undefined })));
    return joined(groupBy(windows, ({ run }) => run).flat());
  }

  /** Undefined for a window that was pruned since the listing, or is damaged. Choosing the latter says so. */
  private async read(path: string, startMs: number, endMs: number): Promise<Period | undefined> {
    try {
      const profile = await loadInputs([path], this.settings, undefined, () => {});
      const [{ run, revision }] = profile.sources;
      const roots = [...(profile.tree.root.children?.values() ?? [])];
      return {
        ...{ startMs, endMs, run, revision: revision && shortRevision(revision) },
        requests: sumOf(roots, ({ laps }) => laps),
        totalNs: sumOf(roots, ({ wall }) => wall?.total.sum ?? 0),
        errors: sumOf(roots, ({ errors }) => errors),
        stuck: sumOf(stuckOf(profile), ({ requests }) => requests),
      };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
