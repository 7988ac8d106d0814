import { InputError } from '#core';
import { compareRuns } from '#core/compare';
import { blankPage, htmlSideBySide, type ProfilePage, profilePage, type Update } from '#formats/html';
import { warn, warnOnce } from '#host/messages';
import { loadInputs } from '#io/inputs';
import { acceptedIds, type WindowSelection } from '#output';
import type { Settings } from '#settings';
import { USUAL_CRITERIA } from '../judging.ts';
import { type InputStamp, isRereadable, isVacant, outputFoldersOf, stampOf } from './input-stamp.ts';
import { Periods } from './periods.ts';
import { FolderRuns, withinOneRun } from './runs.ts';

/** One for each choice of time that some tab has open. */
const MAX_KEPT_PAGES = 4;
const TIME = /^(\d{1,15})-(\d{1,15})(?:-([\w-]{1,100}))?$/;
const EARLIER_RUN = "A newer run is going, and has written nothing to show yet. These figures are an earlier run's.";

export interface LiveOptions {
  readonly settings: Settings;
  readonly focus: readonly string[] | undefined;
  /** What is shown until the reader chooses a time. */
  readonly windows: WindowSelection | undefined;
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
  /** These are of use only where the one input is an output folder. */
  private readonly runs: FolderRuns;
  private hasHadData = false;
  /** By the choice of time, the least recently used first. */
  private readonly readings = new Map<string, Reading>();
  /** One reading at a time bounds the memory. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(inputs: readonly string[], options: LiveOptions) {
    this.inputs = inputs;
    this.options = options;
    this.isFixed = !inputs.every(isRereadable);
    this.periods = new Periods(options.settings);
    this.runs = new FolderRuns(inputs[0], options.settings);
  }

  /** Throws an InputError if the inputs cannot be read, unless a run may yet write them. Later faults go to the page. */
  async start(): Promise<void> {
    const { fault } = await this.current('');
    if (fault !== undefined) throw new InputError(fault);
    if (!this.hasHadData) warn(`${this.inputs.join(', ')} has nothing to show yet; waiting for a run to write there`);
  }

  /** The page for a browser that has none yet. */
  async whole(): Promise<ProfilePage> {
    const { page, ...freshness } = await this.update('', null);
    // `start` has read one, and the page of no chosen time is never given up.
    return { ...(page as ProfilePage), freshness };
  }

  /** `time` is as in `Live`. Any other text chooses nothing. */
  async update(time: string, heldVersion: string | null): Promise<Update> {
    const { fault, last } = await this.current(TIME.test(time) && !this.isFixed ? time : '');
    const ageMs = last?.writtenMs === undefined ? undefined : Math.max(0, Date.now() - last.writtenMs);
    const version = last?.version ?? heldVersion ?? '';
    return { version, ageMs, fault, page: version === heldVersion ? undefined : last?.page };
  }

  /** The page that compares a run with the one before it. Throws an InputError if there is none. */
  async comparison(run: string): Promise<string> {
    const { last } = await this.current('');
    const pair = await this.inTurn(() => this.runs.pairOf(run, last?.page.live?.periods ?? []));
    const [base, head] = pair.map((profile, i) => [{ name: i === 0 ? 'the run before' : 'this run', profile }]);
    const comparison = compareRuns(base, head, { ...USUAL_CRITERIA, accepted: acceptedIds(this.options.settings) });
    return htmlSideBySide(comparison);
  }

  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(step);
    this.queue = turn.catch(() => {});
    return turn;
  }

  private current(time: string): Promise<Reading> {
    return this.inTurn(async () => {
      const held = this.readings.get(time);
      const isResting = held && (this.isFixed || performance.now() < held.restsUntilMs);
      const reading = isResting ? held : await this.reread(time, held);
      this.readings.delete(time);
      this.readings.set(time, reading);
      const chosen = [...this.readings.keys()].filter((key) => key !== '');
      if (chosen.length > MAX_KEPT_PAGES) this.readings.delete(chosen[0]);
      return reading;
    });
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

  /** A chosen time that has no data gets a blank page, as does a folder that a run is yet to write to. */
  private async read(time: string, stamp: InputStamp): Promise<ProfilePage> {
    const { inputs, options } = this;
    const { settings, focus } = options;
    const folders = this.isFixed ? [] : outputFoldersOf(inputs);
    const live = { time, periods: await this.periods.of(folders), project: process.cwd() };
    const [, since, until, wanted] = TIME.exec(time) ?? [];
    const warnings: string[] = [];
    const onWarning = (warning: string): void => {
      warnOnce(warning);
      warnings.push(warning);
    };
    const asked = since ? { sinceMs: Number(since), untilMs: Number(until) } : options.windows;
    try {
      const profile = await loadInputs(inputs, settings, withinOneRun(folders, asked, wanted), onWarning);
      const runs = inputs.length === 1 && folders.length === 1 ? this.runs : undefined;
      if (time === '') await runs?.follow(profile);
      const run = runs?.describe(profile, live.periods, stamp.run === 'cut short');
      if (time === '' && stamp.run === 'running' && run && run.state !== 'running') warnings.unshift(EARLIER_RUN);
      const isGoing = run ? run.state === 'running' : stamp.run === 'running';
      const page = profilePage(profile, { ...settings, focus, accepted: acceptedIds(settings), isGoing });
      this.hasHadData = true;
      return { ...page, notes: [...warnings, ...page.notes], live: { ...live, run } };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (time !== '') return { ...blankPage(`Nothing to show for the chosen time: ${error.message}`), live };
      if (this.hasHadData || !(stamp.run === 'running' || inputs.some(isVacant))) throw error;
      return { ...blankPage(`Waiting for a run to write to ${inputs.join(', ')}`), live };
    }
  }
}
