import { CallProfile, CallTree, mergeCallProfiles, messageOf, zeroCounts } from '#core';
import { type ExitClient, isUnguarded, watchExit } from '#host/exit';
import { attempt, warn } from '#host/messages';
import { atOnce, clockMs, Slicer } from '#host/runtime';
import type { Settings } from '#settings';
import { finishOutput, writeOutputInSteps } from '../exports/index.ts';
import { writeProfileFile } from '../ownership/index.ts';
import { adviceFor, lastResortAdvice } from '../ranks/advice.ts';
import { foldIfCrowded } from '../ranks/fold.ts';
import { filesOfRun, profilePathsOf } from '../ranks/folder.ts';
import { joinRanks } from '../ranks/join.ts';
import { Rank } from '../ranks/rank.ts';
import { runKeyOf } from '../ranks/run.ts';
import { sweepRuns } from '../ranks/sweep.ts';
import { type Aggregate, type Aggregator, absorbInSteps, copyOf, hasPaths } from './aggregator.ts';
import { LiveWriter } from './live-writer.ts';
import { machine, type Resource, revisionOf } from './provenance.ts';
import { type Period, steadyMs, WindowWriter } from './window-writer.ts';

/** Keeps a period from being empty, so that the profiles of two periods are never taken for each other. */
const LEAST_PERIOD_MS = 0.001;

/** A quick shutdown is over by then, and its exit writes everything anyway. */
const EXPORTS_DELAY_MS = 100;
const FLUSH_SHARE = 0.02;
/** A skipped flush is made up when its turn comes, or once the host has not asked for this long. */
const QUIET_MS = 1000;
const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

interface LiveSource {
  /** A number that differs once there is something new to write. NaN if that cannot be told. */
  version(): number;
  /** As an aggregator's `peek`, but in steps. */
  peek(): Generator<void, Aggregate>;
}

export interface PublisherOptions {
  /**
   * The process did not ask for it, and may never make a span. Until `wake`, it is not missed if it is killed. Unless
   * it leads its run it also listens for no signal, so that a signal ends it as it would without us.
   */
  readonly asleep?: boolean;
  /** One of this process that is asleep. If it has the same output, this one takes its place in the run. */
  readonly predecessor?: Publisher;
  /** The spans are this process's own, so its Node version and CPU are recorded. */
  readonly isLocal?: boolean;
  /** With this, a process under `run` also writes its file every few seconds, and so does a job that never yields. */
  readonly live?: LiveSource;
  /** Called before each write that may be the process's last, and with `isLast` if it is. */
  readonly beforeEnd?: (aggregate: Aggregate, isLast: boolean) => void;
}

/**
 * The life of a live profile: its rank, its time windows, and its output at a flush, at shutdown and at exit.
 * The processor, the exporter and the receiver differ only in the aggregator that they give it.
 */
export class Publisher {
  /** For a profile that nobody asked for yet: if it is still empty at the end, nothing is written or printed. */
  needsSpans = false;
  /** That of the first span, which may name the revision. */
  resource: Resource | undefined;
  /** After `finish`, it settles when the last listener has gone. */
  released: Promise<void> | undefined;
  private readonly settings: Settings;
  private readonly aggregator: Aggregator;
  private readonly rank: Rank;
  private readonly options: PublisherOptions;
  private readonly slicer = new Slicer((error) => warn(messageOf(error)));
  private readonly windows: WindowWriter | undefined;
  private readonly live: LiveWriter | undefined;
  private readonly exitClient: ExitClient = {
    signals: [],
    isBusy: false,
    handles: (signal) => this.rank.handles(signal),
    save: () => this.settings.autoOutput && attempt(() => this.saveQuickly()),
    finish: () => this.finish(),
  };
  private stopWatching: (() => Promise<void>) | undefined;
  private writtenVersion = 0;
  /** A write was asked for, and has been skipped or done only in part. */
  private isOwed = false;
  private nextFlushMs = 0;
  /** The closed windows since `startMs`, merged. */
  private earlier: Aggregate | undefined;
  /** Everything, once it has been taken for the last write. */
  private last: Period | undefined;
  private startMs = steadyMs();
  private windowStartMs = this.startMs;
  private succeeded: boolean | undefined;

  /** Never throws: whatever is wrong with the folder is reported at the first write. */
  constructor(settings: Settings, aggregator: Aggregator, options: PublisherOptions = {}) {
    const { asleep = false, predecessor } = options;
    this.options = options;
    this.settings = settings;
    this.aggregator = aggregator;
    this.rank = predecessor?.lendRank(settings) ?? Rank.claim(settings, asleep);
    if (!settings.enabled) return;
    this.listen(!asleep || this.rank.leads);
    const { flushSignal, window, keep, fileOutput } = settings;
    if (flushSignal) attempt(() => process.on(flushSignal, this.onFlushSignal));
    if (fileOutput) this.live = new LiveWriter(this.slicer, () => this.writeLive());
    if (window && fileOutput) {
      this.windows = new WindowWriter(this.rank.run, window, keep, (period) => this.profileOf(period));
      this.windows.start(() => this.slicer.add(this.closeInSteps()));
    }
  }

  /** The output folder and prefix that it writes under. */
  get outputKey(): string {
    return this.rank.run.key;
  }

  /** Says that it has a span or, if `isCertain` is false, that one may come unannounced, as a worker's does. */
  wake(isCertain: boolean): void {
    if (!this.settings.enabled || this.succeeded !== undefined) return;
    this.exitClient.isBusy = true;
    this.listen(true);
    if (isCertain || this.rank.heldNumber !== undefined) this.rank.setBusy(true);
  }

  /** Call it now and then from the application's own work, which may never let a timer run. Never throws. */
  catchUp(paths: number): void {
    this.live?.catchUp(paths, isUnguarded());
  }

  /** Everything that this process has recorded since it began or was reset, across windows. */
  snapshot(): CallProfile {
    return this.profileOf(this.soFar());
  }

  /** Forgets the finished spans. With windows, they still go into the present one. */
  reset(): void {
    this.drain();
    const stretch = this.takeStretch(true);
    if (this.windows && this.succeeded === undefined) atOnce(this.windows.holdInSteps(stretch));
    this.earlier = this.last = undefined;
    this.startMs = stretch.endMs;
  }

  /** Writes the files and prints nothing. Throws if it cannot. Does nothing after `finish`. */
  flush(): void {
    const own = this.prepareWrite();
    if (own) atOnce(this.writeInSteps(own));
  }

  /** As `flush`, for a host that may call it after every request. One that is skipped is made up in the background. */
  flushWithinShare(): void {
    const startMs = clockMs();
    if (startMs < this.nextFlushMs) {
      this.isOwed = true;
      this.live?.wait(Math.min(this.nextFlushMs - startMs, QUIET_MS));
      return;
    }
    attempt(() => this.flush());
    this.nextFlushMs = startMs + (clockMs() - startMs) / FLUSH_SHARE;
  }

  /** Writes and prints, once, and lets go of the process. Never throws; returns whether the files were written. */
  finish(): boolean {
    if (this.succeeded !== undefined) return this.succeeded;
    const { settings, rank } = this;
    this.windows?.stop();
    this.live?.stop();
    const succeeded = attempt(() => this.writeLast()) ?? false;
    this.succeeded = succeeded;
    rank.release();
    // Last, so that a second signal cannot kill the process in the middle of the writing.
    this.released = this.stopWatching?.();
    if (settings.flushSignal) process.off(settings.flushSignal, this.onFlushSignal);
    return succeeded;
  }

  private listen(forSignals: boolean): void {
    // nodemon restarts a program with SIGUSR2. Outside `run`, the files would make it restart the program again.
    const signals = this.rank.run.supervised ? [...ENDING_SIGNALS, 'SIGUSR2' as const] : ENDING_SIGNALS;
    this.exitClient.signals = forSignals && this.settings.handleSignals && this.settings.autoOutput ? signals : [];
    attempt(() => {
      this.stopWatching = watchExit(this.exitClient);
    });
  }

  private lendRank(settings: Settings): Rank | undefined {
    const isFree = this.succeeded === undefined && this.rank.heldNumber !== undefined && this.settings.fileOutput;
    const isWanted = settings.enabled && settings.fileOutput && runKeyOf(settings) === this.outputKey;
    return isFree && isWanted && !hasPaths(this.soFar().aggregate) ? this.rank.lend() : undefined;
  }

  private readonly onFlushSignal = (): void => void attempt(() => this.flush());

  /** What there is to write, for use at once; undefined if nothing should be. */
  private prepareWrite(): Period | undefined {
    if (!this.settings.enabled || this.succeeded !== undefined) return undefined;
    const own = this.soFar();
    return this.needsSpans && !hasPaths(own.aggregate) ? undefined : own;
  }

  /** The application's handler of a signal is waiting, so this writes one file. Readers find the ranks by themselves. */
  private saveQuickly(): void {
    const own = this.settings.fileOutput ? this.prepareWrite() : undefined;
    if (!own) return;
    this.options.beforeEnd?.(own.aggregate, false);
    if (this.rank.leads) {
      writeProfileFile(this.profileOf(own), this.rank.run.location);
      this.isOwed = true;
      this.live?.wait(EXPORTS_DELAY_MS);
    } else {
      atOnce(this.writeRank(own));
      if (!hasPaths(own.aggregate)) this.rank.setBusy(false);
    }
  }

  private writeLast(): boolean {
    const { settings, rank, windows } = this;
    this.slicer.drain();
    if (!settings.enabled || !(settings.autoOutput || windows?.hasUnwritten)) return true;
    // Nothing is recorded after this, so only the open spans need be copied, and a full heap has room for the write.
    const stretch = this.takeStretch(false);
    atOnce(absorbInSteps(stretch.aggregate, this.aggregator.peek()));
    const own = this.sinceStart(this.earlier, stretch.aggregate);
    this.last = own;
    if (windows) atOnce(windows.writeInSteps({ ...stretch, endMs: own.endMs }, true));
    if (!settings.autoOutput || (this.needsSpans && !hasPaths(own.aggregate))) return true;
    this.options.beforeEnd?.(own.aggregate, true);
    if (!rank.leads) return this.leaveRank(own);
    const { profile, notes } = this.joined(own);
    const advice = adviceFor(
      profile,
      this.options.asleep ? lastResortAdvice(settings, 'set TIMEMORY_INSTRUMENT=ON') : undefined,
    );
    const isWritten = finishOutput(profile, settings, rank.run.location, { notes, advice });
    if (isWritten && settings.fileOutput) sweepRuns(rank.run.location, rank.run.id);
    return isWritten;
  }

  private writeRank(own: Period): Generator<void> {
    return this.rank.writeInSteps(hasPaths(own.aggregate), () => this.profileOf(own));
  }

  private leaveRank(own: Period): boolean {
    try {
      atOnce(this.writeRank(own));
      return true;
    } catch (error) {
      warn(messageOf(error));
      this.rank.reportFailure(error);
      // Nobody else has its figures to show.
      finishOutput(this.profileOf(own), { ...this.settings, fileOutput: false }, this.rank.run.location);
      return false;
    }
  }

  /** This rank's profile, with those of the ranks that have finished. A rank with no span is none. */
  private joined(own: Period): { profile: CallProfile; notes: string[] } {
    const { run } = this.rank;
    const alone = (...notes: string[]) => ({ profile: this.profileOf(own), notes });
    if (!this.settings.fileOutput) return alone();
    try {
      foldIfCrowded(run);
      const files = filesOfRun(run.location, run.id);
      if (profilePathsOf(files).length + files.claims.length === 0) return alone();
      const { profile, notes } = joinRanks(run.location, run.id, {
        base: hasPaths(own.aggregate) ? this.profileOf(own) : undefined,
        self: this.rank.heldNumber ?? -1,
        byRank: this.settings.collapseProcesses === false,
        byThread: this.aggregator.byThread,
        strict: false,
      });
      if (profile.sources.length === 0) return alone(...notes);
      // A later fold may take in ranks that profile.json holds. Readers then need this one's share by itself.
      attempt(() => atOnce(this.writeRank(own)));
      return { profile, notes };
    } catch (error) {
      return alone(messageOf(error));
    }
  }

  private *writeInSteps(own: Period): Generator<void> {
    if (this.rank.leads) yield* writeOutputInSteps(this.joined(own).profile, this.settings, this.rank.run.location);
    else yield* this.writeRank(own);
    this.isOwed = false;
  }

  /** It writes what is owed, and what is new under `run` or in a job that a signal would end before we heard of it. */
  private *writeLive(): Generator<void> {
    const { live } = this.options;
    const version = live?.version() ?? Number.NaN;
    const isWanted = live && this.settings.autoOutput && (this.rank.run.supervised || isUnguarded());
    if (!this.isOwed && !(isWanted && this.exitClient.isBusy && version !== this.writtenVersion)) return;
    const aggregate = live ? yield* live.peek() : this.aggregator.peek();
    if (this.earlier) yield* absorbInSteps(aggregate, this.earlier);
    yield* this.writeInSteps(this.sinceStart(undefined, aggregate));
    this.writtenVersion = version;
  }

  /** Completes the windows that are being written. A live write is given up, since it would only be waited for. */
  private drain(): void {
    this.live?.cancel();
    this.slicer.drain();
  }

  private soFar(): Period {
    this.drain();
    if (this.last) return { ...this.last, aggregate: copyOf(this.last.aggregate) };
    return this.sinceStart(this.earlier && copyOf(this.earlier), this.aggregator.peek());
  }

  /** It takes over both. */
  private sinceStart(earlier: Aggregate | undefined, later: Aggregate): Period {
    if (earlier) atOnce(absorbInSteps(earlier, later));
    return { aggregate: earlier ?? later, startMs: this.startMs, endMs: this.nowMs() };
  }

  private *closeInSteps(): Generator<void> {
    const stretch = this.takeStretch(false);
    this.earlier ??= { tree: new CallTree(this.settings.maxNodes), counts: zeroCounts(), components: [], threads: 0 };
    yield* absorbInSteps(this.earlier, stretch.aggregate);
    if (this.windows) yield* this.windows.writeInSteps(stretch);
  }

  private takeStretch(everything: boolean): Period {
    const stretch = { aggregate: this.aggregator.take(everything), startMs: this.windowStartMs, endMs: this.nowMs() };
    this.windowStartMs = stretch.endMs;
    return stretch;
  }

  private nowMs(): number {
    return Math.max(steadyMs(), this.windowStartMs + LEAST_PERIOD_MS);
  }

  private profileOf({ aggregate, startMs, endMs }: Period): CallProfile {
    const { tree, counts, components, threads } = aggregate;
    const { rules, byThread } = this.aggregator;
    const { run, number: rank } = this.rank;
    const byRank = this.settings.collapseProcesses === false;
    tree.sortByFirstSeen();
    const revision = revisionOf(this.settings.revision, this.resource);
    const open = this.aggregator.openRequests?.() ?? [];
    const facts = { ...(this.options.isLocal && machine()), ...(open.length > 0 && { open }) };
    const sources = [{ run: run.id, rank, start: startMs, end: endMs, threads, revision, ...facts }];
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
