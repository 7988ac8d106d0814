import { messageOf, ProfileMerger, quietly } from '#core';
import type { Settings } from '#settings';
import { locateOutput, type OutputLocation, reveal, shownPath } from '../location/index.ts';
import { savedTraces, tracesFolder } from '../traces/index.ts';
import { adviceFor, lastResortAdvice, takeAdvice } from './advice.ts';
import { filesOfRun } from './folder.ts';
import { type Joined, joinRanks } from './join.ts';
import { launchedFamily } from './launcher.ts';
import { type Marker, readMarker } from './marker.ts';
import { FAILURE_SIGNAL } from './rank.ts';
import { activeRuns, RUNS_VARIABLE, type Run, runKeyOf, startRun } from './run.ts';
import { sweepRuns } from './sweep.ts';

/** A run as the `run` command sees it: every Node process below the command is a rank, and none of them leads. */
export class Supervision {
  readonly location: OutputLocation;
  private readonly settings: Settings;
  private readonly run: Run;
  private readonly leave: (keepsFolder: boolean) => void;
  private hasFailedRank = false;
  /** Processes are still to come, and making their folder again would wake a file watcher. */
  private isDetached = false;

  /** With `maxTraceBytes`, the processes also save their spans. */
  constructor(settings: Settings, maxTraceBytes?: number) {
    this.settings = settings;
    const location = locateOutput(settings);
    const { folder: outputPath, prefix: outputPrefix } = location;
    const key = runKeyOf({ ...settings, outputPath, outputPrefix, useOutputSuffix: false });
    const apart = settings.collapseProcesses === false;
    ({ run: this.run, leave: this.leave } = startRun(
      { key, location, supervised: true, apart, maxTraceBytes },
      launchedFamily(),
    ));
    this.location = this.run.location;
    process.on(FAILURE_SIGNAL, this.onFailure);
  }

  /** What the command's environment needs for its processes to join the run. */
  get variables(): Record<string, string> {
    return {
      [RUNS_VARIABLE]: JSON.stringify([this.run, ...activeRuns()]),
      TIMEMORY_OUTPUT_PATH: this.location.folder,
      TIMEMORY_OUTPUT_PREFIX: this.location.prefix,
      TIMEMORY_TIME_OUTPUT: 'OFF',
      TIMEMORY_USE_OUTPUT_SUFFIX: 'OFF',
      TIMEMORY_FILE_OUTPUT: 'ON',
      TIMEMORY_AUTO_OUTPUT: 'ON',
    };
  }

  /** The ranks that have not finished, and are alive on this host. */
  running(): Pick<Marker, 'pid' | 'handled'>[] {
    const claims = quietly(() => filesOfRun(this.location, this.run.id).claims) ?? [];
    return claims.flatMap(({ path }) => readMarker(path) ?? []).filter(({ state }) => state === 'running');
  }

  /**
   * `wasJoined` is whether any process took a place in the run. It is false after `close`.
   * `advice` is what the processes left for a profile like this one, and is given once. `ranWell` says that the command
   * succeeded or was stopped, so that an empty profile is not its failure's doing.
   */
  join(ranWell = false): Joined & { readonly wasJoined: boolean; readonly advice: string[] } {
    const { collapseProcesses } = this.settings;
    const byRank = collapseProcesses === undefined ? undefined : !collapseProcesses;
    let joined: Joined;
    let wasJoined = false;
    let advice: string[] = [];
    try {
      joined = joinRanks(this.location, this.run.id, { byRank, strict: false });
      wasJoined = filesOfRun(this.location, this.run.id).owners.length > 0;
      const entries = takeAdvice(this.run);
      this.isDetached = entries.some((entry) => entry.startsWith('detached '));
      if (this.isDetached) joined = { ...joined, hasRunning: true };
      const isWhole = ranWell && wasJoined && !joined.hasLosses && !joined.hasRunning && !this.hasFailedRank;
      advice = adviceFor(
        joined.profile,
        isWhole ? lastResortAdvice(this.settings, 'add --instrument') : undefined,
        entries,
      );
    } catch (error) {
      const profile = new ProfileMerger().finish();
      joined = { profile, notes: [messageOf(error)], hasLosses: true, hasFailures: true, hasRunning: false };
    }
    const { notes, hasLosses } = joined;
    if (this.hasFailedRank && !hasLosses) {
      notes.unshift(
        `A process could not write in ${shownPath(this.location.folder)}, as its own message says; its spans are missing.`,
      );
    }
    const hasFailures = joined.hasFailures || this.hasFailedRank;
    return { ...joined, hasLosses: hasLosses || hasFailures, hasFailures, wasJoined, advice };
  }

  /** The saved spans, and their folder as it should be shown. */
  traces(): { files: { path: string; size: number }[]; folder: string; maxBytes: number } {
    const { location, id, maxTraceBytes = 0 } = this.run;
    return { files: savedTraces(location, id), folder: shownPath(tracesFolder(location)), maxBytes: maxTraceBytes };
  }

  /**
   * Removes the files of earlier runs, and gives those of this run's finished processes their visible names. Call it
   * once this run's profile.json has replaced theirs.
   */
  settle(): void {
    const { location, id } = this.run;
    sweepRuns(location, id);
    const { profiles, claims, fold } = filesOfRun(location, id);
    const running = new Set(claims.flatMap(({ path, rank }) => (readMarker(path)?.state === 'dead' ? [] : rank)));
    for (const { path, rank } of profiles) if (!running.has(rank)) reveal(path);
    if (fold) reveal(fold.path);
    if (running.size === 0) for (const { path } of savedTraces(location, id)) reveal(path);
  }

  close(): void {
    process.off(FAILURE_SIGNAL, this.onFailure);
    this.leave(this.isDetached);
  }

  private readonly onFailure = (): void => {
    this.hasFailedRank = true;
  };
}
