import { type CallProfile, messageOf } from '#core';
import { warn } from '#host/messages';
import { CLOCK_ORIGIN_MS, clockMs, Timer, timeOfDayMs } from '#host/runtime';
import { announce, type Run } from '../ranks/run.ts';
import { pruneWindowsInSteps, writeWindowInSteps } from '../windows/files.ts';
import { type Aggregate, absorbInSteps, isBlank } from './aggregator.ts';

/** Times are on `steadyMs`. */
export interface Period {
  readonly aggregate: Aggregate;
  readonly startMs: number;
  endMs: number;
}

/** Milliseconds since 1970, as if the clock had not been set since the start. So one rank's periods never overlap. */
export const steadyMs = (): number => CLOCK_ORIGIN_MS + clockMs();

/** A smaller difference between the two clocks may only be the time between their readings. */
const LEAST_STEP_MS = 250;

/** Times and writes windows. One that cannot be written joins the next, so a full disk costs resolution but no counts. */
export class WindowWriter {
  private readonly run: Run;
  private readonly windowMs: number;
  private readonly keep: number;
  private readonly profileOf: (period: Period) => CallProfile;
  private timer: Timer | undefined;
  private unwritten: Period | undefined;
  private hasHadSpans = false;
  private isFailing = false;
  private offsetMs = 0;

  constructor(run: Run, windowMs: number, keep: number, profileOf: (period: Period) => CallProfile) {
    this.run = run;
    this.windowMs = windowMs;
    this.keep = keep;
    this.profileOf = profileOf;
  }

  get hasUnwritten(): boolean {
    return this.unwritten !== undefined;
  }

  /** Calls back at each multiple of the length, by the time of day, so that the windows of all machines line up. */
  start(onDue: () => void): void {
    const { windowMs } = this;
    const offsetMs = this.offsetToTimeOfDayMs();
    const dueMs = (Math.floor((steadyMs() + offsetMs) / windowMs) + 1) * windowMs - offsetMs;
    this.timer = new Timer(() => {
      this.start(onDue);
      onDue();
    }).start(dueMs - steadyMs());
  }

  stop(): void {
    this.timer?.stop();
  }

  /** Takes over a stretch, and makes it part of the next window. Run each call's steps to their end before the next. */
  *holdInSteps(stretch: Period): Generator<void> {
    this.hasHadSpans ||= !isBlank(stretch.aggregate);
    if (!this.hasHadSpans) return;
    if (this.unwritten) {
      yield* absorbInSteps(this.unwritten.aggregate, stretch.aggregate);
      this.unwritten.endMs = stretch.endMs;
    }
    this.unwritten ??= stretch;
  }

  /**
   * As `holdInSteps`, and writes the window. There is none before the first span. Never throws.
   * A failure of the last is left to the run's own files to report, since they hold its spans too.
   */
  *writeInSteps(stretch: Period, isLast = false): Generator<void> {
    yield* this.holdInSteps(stretch);
    if (!this.unwritten) return;
    try {
      yield* writeWindowInSteps(this.profileOf(this.unwritten), this.run.location, this.offsetToTimeOfDayMs());
      this.unwritten = undefined;
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing && !isLast) {
        warn(`${messageOf(error)}. The counts are kept, and go into the next window that is written`);
      }
      this.isFailing = true;
      return;
    }
    try {
      yield* pruneWindowsInSteps(this.run, this.windowMs, this.keep);
      if (!isLast) announce(this.run);
    } catch {
      // The window is safe, and the next one tries again.
    }
  }

  /** It changes when the clock is set, and when the machine wakes from sleep. */
  private offsetToTimeOfDayMs(): number {
    const offsetMs = timeOfDayMs() - steadyMs();
    if (Math.abs(offsetMs - this.offsetMs) >= LEAST_STEP_MS) this.offsetMs = offsetMs;
    return this.offsetMs;
  }
}
