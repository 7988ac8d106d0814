// A folder may hold several runs of a program, of which a page shows one.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type CallProfile, InputError } from '#core';
import type { Period, ShownRun } from '#formats/html';
import { loadInputs } from '#io/inputs';
import { goingRunsOf, runAmongWindows, standsForWindows, type WindowSelection } from '#output';
import type { Settings } from '#settings';

/** The choice of windows, narrowed to one run of each folder. Undefined where the folders stand for one run as they are. */
export function withinOneRun(
  folders: readonly string[],
  asked: WindowSelection | undefined,
  wanted?: string,
): WindowSelection | undefined {
  if (!asked && !(folders.length > 0 && folders.every(standsForWindows))) return undefined;
  return { ...asked, runs: folders.map((folder) => runAmongWindows(folder, asked ?? {}, wanted)) };
}

const runOf = ({ sources }: CallProfile): string | undefined => sources[0]?.run;
const startOf = ({ sources }: CallProfile): number =>
  sources.reduce((least, { start }) => Math.min(least, start), Infinity);

function runBeforeIn(periods: readonly Period[], id: string): string | undefined {
  const runs = [...new Set(periods.flatMap(({ run }) => run ?? []))];
  return runs.includes(id) ? runs[runs.indexOf(id) - 1] : runs.at(-1);
}

/** The runs of one output folder. Without windows a run's files are replaced by the next one's, so it keeps the last two. */
export class FolderRuns {
  private readonly folder: string;
  private readonly settings: Settings;
  private latest: CallProfile | undefined;
  private before: CallProfile | undefined;

  constructor(folder: string, settings: Settings) {
    this.folder = folder;
    this.settings = settings;
  }

  /** Takes note of what the folder stands for now. */
  async follow(profile: CallProfile): Promise<void> {
    const { latest } = this;
    this.latest = profile;
    if (latest && runOf(latest) === runOf(profile)) return;
    // Until this run ends, profile.json has all of an earlier one.
    const file = join(this.folder, 'profile.json');
    const written = existsSync(file) ? await this.load(file).catch(() => undefined) : undefined;
    const isBefore = written && runOf(written) !== runOf(profile) && startOf(written) < startOf(profile);
    this.before =
      isBefore && (!latest || runOf(latest) === runOf(written) || startOf(latest) < startOf(written))
        ? written
        : latest;
  }

  /** `isCutShort` is about the folder's latest run. Undefined unless the profile is of one run. */
  describe(profile: CallProfile, periods: readonly Period[], isCutShort: boolean): ShownRun | undefined {
    const { sources } = profile;
    const id = runOf(profile);
    if (id === undefined || sources.some(({ run, start }) => run !== id || start === 0)) return undefined;
    const own = periods.filter(({ run }) => run === id);
    const isLatest = this.isLatest(id);
    return {
      id,
      startMs: Math.min(startOf(profile), own[0]?.startMs ?? Infinity),
      endMs: sources.reduce((most, { end }) => Math.max(most, end), own.at(-1)?.endMs ?? 0),
      state: goingRunsOf(this.folder).has(id) ? 'running' : isLatest && isCutShort ? 'cut short' : 'ended',
      hasRunBefore: (isLatest && this.before !== undefined) || runBeforeIn(periods, id) !== undefined,
    };
  }

  /** All that is left of the run before one, and of that one. Throws an InputError if either has gone. */
  async pairOf(id: string, periods: readonly Period[]): Promise<[before: CallProfile, run: CallProfile]> {
    const isLatest = this.isLatest(id);
    const earlier = runBeforeIn(periods, id);
    const windowsOf = (run: string): Promise<CallProfile> => this.load(this.folder, { runs: [run] });
    const before = earlier === undefined ? isLatest && this.before : await windowsOf(earlier);
    if (!before) throw new InputError(`${this.folder} has nothing left of the run before that one`);
    return [before, isLatest && this.latest ? this.latest : await windowsOf(id)];
  }

  private isLatest(id: string): boolean {
    return this.latest !== undefined && runOf(this.latest) === id;
  }

  private load(path: string, windows?: WindowSelection): Promise<CallProfile> {
    return loadInputs([path], this.settings, windows, () => {});
  }
}
