import { setTimeout as sleep } from 'node:timers/promises';
import { type CallProfile, InputError } from '#core';
import { type Freshness, type ProfilePage, profilePage, type Update } from '#formats/html';
import { warnOnce } from '#host/messages';
import { loadInputs } from '#io/inputs';
import { acceptedIds } from '#output';
import type { Settings } from '#settings';
import { type InputStamp, isRereadable, outputFoldersOf, stampOf } from './input-stamp.ts';
import { Periods } from './periods.ts';

/** One for each choice of time that some tab has open. */
const MAX_KEPT_PAGES = 4;
const RETRY_MS = 500;
const EARLIER_RUN = "The program that is running has written no span yet. These figures are an earlier run's.";

export interface LiveOptions {
  readonly settings: Settings;
  readonly focus: readonly string[] | undefined;
  /** What is shown until the reader chooses a time. */
  readUnderFlags(onWarning: (message: string) => void): Promise<CallProfile>;
}

/** The last attempt to read the inputs, for one choice of time. */
interface Reading {
  readonly stamp: InputStamp;
  /** Large inputs that keep changing are read at most half of the time. */
  readonly restsUntilMs: number;
  readonly fault?: string;
  /** From the last attempt that worked. */
  readonly last?: { readonly version: string; readonly writtenMs: number | undefined; readonly page: ProfilePage };
}

/** The page of some inputs. They are read again when a browser asks and they have changed, and at no other time. */
export class LivePages {
  private readonly inputs: readonly string[];
  private readonly options: LiveOptions;
  private readonly isFixed: boolean;
  private readonly periods: Periods;
  /** By the choice of time, the least recently used first. */
  private readonly readings = new Map<string, Reading>();
  /** One reading at a time bounds the memory. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(inputs: readonly string[], options: LiveOptions) {
    this.inputs = inputs;
    this.options = options;
    this.isFixed = !inputs.every(isRereadable);
    this.periods = new Periods(options.settings);
  }

  /**
   * Throws an InputError if the inputs cannot be read. Later faults go to the page. It waits for a program that is
   * running, and has yet to write its first spans.
   */
  async start(): Promise<void> {
    for (;;) {
      const { fault, stamp } = await this.current('');
      if (fault === undefined) return;
      if (stamp.run !== 'running') throw new InputError(fault);
      warnOnce('the program is running, and there is nothing to show yet; waiting for its spans');
      await sleep(RETRY_MS);
    }
  }

  /** The page for a browser that has none yet. */
  async whole(): Promise<ProfilePage> {
    const { page, ...freshness } = await this.update('', null);
    // `start` has read one, and the page of no chosen time is never given up.
    const held = page as ProfilePage;
    return { ...held, freshness };
  }

  /** `time` is `START-END` in milliseconds since 1970. Any other text chooses nothing. */
  async update(time: string, heldVersion: string | null): Promise<Update> {
    const { fault, last, stamp } = await this.current(/^\d{1,15}-\d{1,15}$/.test(time) && !this.isFixed ? time : '');
    const ageMs = last?.writtenMs === undefined ? undefined : Math.max(0, Date.now() - last.writtenMs);
    const freshness: Freshness = { version: last?.version ?? heldVersion ?? '', ageMs, run: stamp.run, fault };
    return { ...freshness, page: freshness.version === heldVersion ? undefined : last?.page };
  }

  private current(time: string): Promise<Reading> {
    const turn = this.queue.then(async () => {
      const held = this.readings.get(time);
      const isResting = held && (this.isFixed || performance.now() < held.restsUntilMs);
      const reading = isResting ? held : await this.reread(time, held);
      this.readings.delete(time);
      this.readings.set(time, reading);
      const chosen = [...this.readings.keys()].filter((key) => key !== '');
      if (chosen.length > MAX_KEPT_PAGES) this.readings.delete(chosen[0]);
      return reading;
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async reread(time: string, held: Reading | undefined): Promise<Reading> {
    const startMs = performance.now();
    let stamp: InputStamp = { digest: '' };
    let { last } = held ?? {};
    let fault: string | undefined;
    try {
      if (!this.isFixed) stamp = stampOf(this.inputs);
      if (stamp.digest === held?.stamp.digest) return held;
      last = { version: `${stamp.digest}.${time}`, writtenMs: stamp.writtenMs, page: await this.read(time, stamp) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
    const nowMs = performance.now();
    return { stamp, last, fault, restsUntilMs: nowMs + (nowMs - startMs) };
  }

  private async read(time: string, { run, writtenMs }: InputStamp): Promise<ProfilePage> {
    const { settings, focus } = this.options;
    const [sinceMs, untilMs] = time.split('-').map(Number);
    const warnings = run && writtenMs === undefined ? [EARLIER_RUN] : [];
    const onWarning = (warning: string): void => {
      warnOnce(warning);
      warnings.push(warning);
    };
    const profile = await (time === ''
      ? this.options.readUnderFlags(onWarning)
      : loadInputs(this.inputs, settings, { sinceMs, untilMs }, onWarning));
    const page = profilePage(profile, { traceUrl: settings.traceUrl, focus, accepted: acceptedIds(settings) });
    const periods = this.isFixed ? [] : await this.periods.of(outputFoldersOf(this.inputs));
    return { ...page, notes: [...warnings, ...page.notes], periods };
  }
}
