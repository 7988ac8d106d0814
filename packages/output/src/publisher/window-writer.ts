import { type CallProfile, messageOf } from '#core';
import { warn } from '#host/messages';
import type { OutputLocation } from '../location/index.ts';
import { pruneWindowsInSteps, writeWindowInSteps } from '../windows/index.ts';
import { type Aggregate, absorbInSteps } from './aggregator.ts';

export interface Period {
  readonly aggregate: Aggregate;
  readonly startMs: number;
  endMs: number;
}

/** Writes closed windows. One that cannot be written joins the next, so a full disk costs resolution but no counts. */
export class WindowWriter {
  private readonly location: OutputLocation;
  private readonly windowMs: number;
  private readonly keep: number;
  private readonly profileOf: (period: Period) => CallProfile;
  private unwritten: Period | undefined;

  constructor(location: OutputLocation, windowMs: number, keep: number, profileOf: (period: Period) => CallProfile) {
    this.location = location;
    this.windowMs = windowMs;
    this.keep = keep;
    this.profileOf = profileOf;
  }

  /**
   * Takes over the window. Never throws. Run each call's steps to their end before the next call's.
   * A failure of the last is left to the run's own files to report, since they hold its spans too.
   */
  *writeInSteps(window: Period, isLast = false): Generator<void> {
    const failedBefore = this.unwritten !== undefined;
    if (this.unwritten) {
      yield* absorbInSteps(this.unwritten.aggregate, window.aggregate);
      this.unwritten.endMs = window.endMs;
    }
    this.unwritten ??= window;
    try {
      const profile = this.profileOf(this.unwritten);
      yield* writeWindowInSteps(profile, this.location);
      this.unwritten = undefined;
      yield* pruneWindowsInSteps(this.location, this.windowMs, this.keep);
    } catch (error) {
      if (!failedBefore && !isLast)
        warn(`${messageOf(error)}. The counts are kept, and go into the next window that is written`);
    }
  }
}
