import { statSync } from 'node:fs';
import { type CallProfile, InputError } from '#core';
import { type Freshness, type PageOfProfile, type PageUpdate, profilePage } from '#formats/html';
import { warnOnce } from '#host/messages';
import { loadInputs } from '#io/inputs';
import { isOutputFolder } from '#output';
import type { Settings } from '#settings';
import { type InputStamp, isRereadable, stampOf } from './input-stamp.ts';
import { Periods } from './periods.ts';

/** One for each choice of time that some tab has open. */
const MAX_KEPT_PAGES = 4;

export interface LiveOptions {
  readonly settings: Settings;
  readonly focus: readonly string[] | undefined;
  /** What is shown until the reader chooses a time. */
  readUnderFlags(onWarning: (message: string) => void): Promise<CallProfile>;
}

/** The last attempt to read the inputs, for one choice of time. */
interface Reading {
  readonly digest: string;
  /** Large inputs that keep changing are read at most half of the time. */
  readonly restsUntilMs: number;
  readonly fault?: string;
  /** From the last attempt that worked. */
  readonly last?: { readonly version: string; readonly writtenMs: number | undefined; readonly page: PageOfProfile };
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

  /** Throws an InputError if the inputs cannot be read. Later faults go to the page. */
  async start(): Promise<void> {
    const { fault } = await this.current('');
    if (fault !== undefined) throw new InputError(fault);
  }

  /** The page for a browser that has none yet. */
  async whole(): Promise<PageOfProfile> {
    const { page, ...freshness } = await this.update('', null);
    // `start` has read one, and the page of no chosen time is never given up.
    const held = page as PageOfProfile;
    return { ...held, freshness };
  }

  /** `time` is `START-END` in milliseconds since 1970. Any other text chooses nothing. */
  async update(time: string, heldVersion: string | null): Promise<PageUpdate> {
    const { fault, last } = await this.current(/^\d{1,15}-\d{1,15}$/.test(time) && !this.isFixed ? time : '');
    const ageMs = last?.writtenMs === undefined ? undefined : Math.max(0, Date.now() - last.writtenMs);
    const freshness: Freshness = { version: last?.version ?? heldVersion ?? '', ageMs, isRunning: false, fault };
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
    const outcome = (digest: string, found: Pick<Reading, 'fault' | 'last'>): Reading => ({
      digest,
      restsUntilMs: 2 * performance.now() - startMs,
      ...found,
    });
    let stamp: InputStamp = { digest: '', writtenMs: undefined };
    try {
      if (!this.isFixed) stamp = stampOf(this.inputs);
      if (stamp.digest === held?.digest) return held;
      const page = await this.read(time);
      return outcome(stamp.digest, { last: { version: `${stamp.digest}.${time}`, writtenMs: stamp.writtenMs, page } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return outcome(stamp.digest, { fault: error.message, last: held?.last });
    }
  }

  private get outputFolders(): string[] {
    return this.inputs.filter(
      (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() && isOutputFolder(path),
    );
  }

  private async read(time: string): Promise<PageOfProfile> {
    const { settings, focus } = this.options;
    const [sinceMs, untilMs] = time.split('-').map(Number);
    const warnings: string[] = [];
    const onWarning = (warning: string): void => {
      warnOnce(warning);
      warnings.push(warning);
    };
    const profile = await (time === ''
      ? this.options.readUnderFlags(onWarning)
      : loadInputs(this.inputs, settings, { sinceMs, untilMs }, onWarning));
    const page = profilePage(profile, { traceUrl: settings.traceUrl, focus });
    const periods = this.isFixed ? [] : await this.periods.of(this.outputFolders);
    return { ...page, notes: [...warnings, ...page.notes], periods };
  }
}
