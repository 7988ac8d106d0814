import { CallProfile, CallTree, mergeCallProfiles, messageOf, ProfileMerger, zeroCounts } from '#core';
import { profileJson } from '#formats/profile';
import { watchExit } from '#host/exit';
import { replaceFiles } from '#host/files';
import { warn } from '#host/messages';
import { CLOCK_ORIGIN_MS, clearTimeout, clockMs, Slicer, setTimeout } from '#host/runtime';
import type { Settings } from '#settings';
import { finishOutput, writeOutput } from '../exports/index.ts';
import { claimRank, discardOtherRuns, joinRanks, type Rank, rankFiles, rankPath } from '../ranks/index.ts';
import { type Aggregate, type Aggregator, absorbInSteps } from './aggregator.ts';
import { type Period, WindowWriter } from './window-writer.ts';

/** Keeps a period from being empty, so that the profiles of two periods are never taken for each other. */
const LEAST_PERIOD_MS = 0.001;

const isEmpty = ({ tree }: CallProfile): boolean => tree.nodes.length === 1;

/**
 * The life of a live profile: its rank, its time windows, and its output at a flush, at shutdown and at exit.
 * The processor, the exporter and the receiver differ only in the aggregator that they give it.
 */
export class Publisher {
  /** For a profile that nobody asked for yet: if it is still empty at the end, nothing is written or printed. */
  needsSpans = false;
  /** After `finish`, it settles when the last listener has gone. */
  released: Promise<void> | undefined;
  private readonly settings: Settings;
  private readonly aggregator: Aggregator;
  private readonly rank: Rank;
  private readonly slicer = new Slicer((error) => warn(messageOf(error)));
  private readonly windows: WindowWriter | undefined;
  private readonly stopWatching: (() => Promise<void>) | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** The closed windows since `startMs`, merged. */
  private earlier: Aggregate | undefined;
  private startMs = CLOCK_ORIGIN_MS + clockMs();
  private windowStartMs = this.startMs;
  private succeeded: boolean | undefined;

  constructor(settings: Settings, aggregator: Aggregator) {
    this.settings = settings;
    this.aggregator = aggregator;
    this.rank = claimRank(settings);
    if (!settings.enabled) return;
    this.stopWatching = watchExit({
      handleSignals: settings.handleSignals && settings.autoOutput,
      save: () => settings.autoOutput && this.save(),
      finish: () => this.finish(),
    });
    if (settings.flushSignal) process.on(settings.flushSignal, this.save);
    if (settings.window && settings.fileOutput) {
      this.windows = new WindowWriter(this.rank.run.location, settings.window, settings.keep, (period) =>
        this.profileOf(period),
      );
      this.scheduleWindow(settings.window);
    }
  }

  /** The output folder and prefix that it writes under. */
  get outputKey(): string {
    return this.rank.run.key;
  }

  /** Everything that this process has recorded since it began or was reset, across windows. */
  snapshot(): CallProfile {
    this.slicer.drain();
    let aggregate = this.aggregator.peek();
    if (this.earlier) {
      const whole = { ...this.earlier, tree: this.earlier.tree.clone(), counts: { ...this.earlier.counts } };
      Array.from(absorbInSteps(whole, aggregate));
      aggregate = whole;
    }
    return this.profileOf({ aggregate, startMs: this.startMs, endMs: this.nowMs() });
  }

  /** Forgets the finished spans. With windows, they are first written as a short one. */
  reset(): void {
    this.slicer.drain();
    const window = this.takeWindow(true);
    if (this.windows && this.succeeded === undefined) this.slicer.add(this.windows.writeInSteps(window));
    this.slicer.drain();
    this.earlier = undefined;
    this.startMs = window.endMs;
  }

  /** Writes the files and prints nothing. Throws if it cannot. Does nothing after `finish`. */
  flush(): void {
    if (!this.settings.enabled || this.succeeded !== undefined) return;
    if (this.needsSpans && isEmpty(this.snapshot())) return;
    if (this.rank.leads) writeOutput(this.joined().profile, this.settings, this.rank.run.location);
    else this.writeRank();
  }

  /** Writes and prints, once, and lets go of the process. Never throws; returns whether the files were written. */
  finish(): boolean {
    if (this.succeeded !== undefined) return this.succeeded;
    this.succeeded = false;
    clearTimeout(this.timer);
    const { settings, rank } = this;
    try {
      const writes = settings.enabled && settings.autoOutput && !(this.needsSpans && isEmpty(this.snapshot()));
      this.succeeded = !writes || this.writeLast();
      rank.release();
      if (rank.leads && this.succeeded && writes && settings.fileOutput) {
        discardOtherRuns(rank.run.location, rank.run.id);
      }
    } catch (error) {
      // A rank keeps its claim, so that the run names it as missing.
      warn(messageOf(error));
    }
    // Last, so that a second signal cannot kill the process in the middle of the writing.
    this.released = this.stopWatching?.();
    if (settings.flushSignal) process.off(settings.flushSignal, this.save);
    return this.succeeded;
  }

  private readonly save = (): void => {
    try {
      this.flush();
    } catch (error) {
      warn(messageOf(error));
    }
  };

  private writeLast(): boolean {
    this.slicer.drain();
    if (this.windows) {
      const window = { aggregate: this.aggregator.peek(), startMs: this.windowStartMs, endMs: this.nowMs() };
      this.slicer.add(this.windows.writeInSteps(window, true));
    }
    if (this.rank.leads) {
      const { profile, notes } = this.joined();
      return finishOutput(profile, this.settings, this.rank.run.location, notes);
    }
    this.writeRank();
    return true;
  }

  /** A process that made no span, such as npm on the way to a program, is no rank. */
  private writeRank(): void {
    const { run, number } = this.rank;
    const profile = this.snapshot();
    if (isEmpty(profile) && !this.hasRankFile()) this.rank.markIdle();
    else replaceFiles([[rankPath(run.location, run.id, number, 'json'), profileJson(profile)]]);
  }

  private hasRankFile(): boolean {
    const { run, number } = this.rank;
    return rankFiles(run.location).some((file) => file.run === run.id && file.rank === number && !file.isClaim);
  }

  /** This rank's profile, with those of the ranks that have finished. */
  private joined(): { profile: CallProfile; notes: string[] } {
    const profile = this.snapshot();
    const { run, number } = this.rank;
    try {
      if (!rankFiles(run.location).some((file) => file.run === run.id && file.rank !== number))
        return { profile, notes: [] };
    } catch (error) {
      return { profile, notes: [messageOf(error)] };
    }
    const merger = new ProfileMerger();
    merger.add(profile);
    const notes = joinRanks(merger, run.location, run.id, { held: new Set([number]), strict: false });
    return { profile: merger.finish(), notes };
  }

  /** Windows end at multiples of their length, so that those of all ranks and machines line up. */
  private scheduleWindow(windowMs: number, dueMs = (Math.floor(this.nowMs() / windowMs) + 1) * windowMs): void {
    this.timer = setTimeout(
      () => {
        if (this.nowMs() < dueMs) return this.scheduleWindow(windowMs, dueMs);
        this.scheduleWindow(windowMs);
        this.slicer.add(this.closeInSteps());
      },
      Math.ceil(dueMs - this.nowMs()),
    ).unref();
  }

  private *closeInSteps(): Generator<void> {
    const window = this.takeWindow(false);
    this.earlier ??= { tree: new CallTree(this.settings.maxNodes), counts: zeroCounts(), components: [], threads: 0 };
    yield* absorbInSteps(this.earlier, window.aggregate);
    if (this.windows) yield* this.windows.writeInSteps(window);
  }

  private takeWindow(everything: boolean): Period {
    const window = { aggregate: this.aggregator.take(everything), startMs: this.windowStartMs, endMs: this.nowMs() };
    this.windowStartMs = window.endMs;
    return window;
  }

  private nowMs(): number {
    return Math.max(CLOCK_ORIGIN_MS + clockMs(), this.windowStartMs + LEAST_PERIOD_MS);
  }

  private profileOf({ aggregate, startMs, endMs }: Period): CallProfile {
    const { tree, counts, components, threads } = aggregate;
    const { rules, byThread } = this.aggregator;
    const { run, number: rank } = this.rank;
    const byRank = this.settings.collapseProcesses === false;
    tree.sortByFirstSeen();
    const sources = [{ run: run.id, rank, start: startMs, end: endMs, threads }];
    const profile = new CallProfile({
      tree,
      counts,
      components,
      sources,
      rules,
      byThread,
      byRank: byRank && rank === 0,
    });
    return byRank && rank > 0 ? mergeCallProfiles([profile], { byRank }) : profile;
  }
}
