import { type CallProfile, messageOf, quietly } from '#core';
import { profileJsonPieces } from '#formats/profile';
import { causeOf, discard, replaceInSteps } from '#host/files';
import { pidOf, randomId } from '#host/identity';
import { sharedState } from '#host/runtime';
import type { Settings } from '#settings';
import { locateOutput, requireFolder } from '../location/index.ts';
import { writtenRun } from '../ownership/index.ts';
import { foldIfCrowded } from './fold.ts';
import { filesOfRun, type RunFiles, rankPath } from './folder.ts';
import { type Family, launchedFamily, siblingFamily } from './launcher.ts';
import { addWord, BUSY, createMarker, FAILED, HANDLES, IDLE, keepFresh } from './marker.ts';
import { activeRuns, announce, type Run, runKeyOf, setActiveRuns, startRun } from './run.ts';

/**
 * How a rank tells `run` that it could not write, when it cannot say so in the folder. Any other process that has the
 * pid ignores this signal.
 */
export const FAILURE_SIGNAL = 'SIGURG';

const lastRankOf = ({ profiles, claims, fold }: RunFiles): number =>
  Math.max(profiles.at(-1)?.rank ?? 0, claims.at(-1)?.rank ?? 0, fold?.lastRank ?? 0);

/** A place in a run: a number, and under `ranks/` the claim to it and the profile. Only its writes throw. */
export class Rank {
  readonly run: Run;
  /** This rank writes the usual files and the summary. The others write one profile under `ranks/`. */
  readonly leads: boolean;
  /** Its number, without claiming one. Unset after `lend`, until `number` is needed again. */
  heldNumber: number | undefined;
  /** Whether it has a file of its own. */
  private hasWritten = false;
  /** Set while it has a claim. */
  private stopTouching: (() => void) | undefined;
  private word: string;
  private readonly handled = new Set<string>();
  private leaveRun: (() => void) | undefined;

  private constructor(run: Run, isIdle: boolean, choose: (rank: Rank) => number, mayLead: boolean) {
    this.run = run;
    this.word = isIdle ? IDLE : BUSY;
    this.heldNumber = choose(this);
    this.leads = mayLead && this.heldNumber === 0;
  }

  /**
   * Joins the run that an ancestor, a launcher or a sibling has going in the same output folder, or else starts one.
   * A process on its own touches no file here.
   */
  static claim(settings: Settings, isIdle: boolean): Rank {
    const plan = { key: runKeyOf(settings), location: locateOutput(settings), supervised: false };
    if (!settings.enabled || !settings.fileOutput)
      return new Rank({ ...plan, id: randomId(), owner: '' }, isIdle, () => 0, true);
    const apart = settings.collapseProcesses === false;
    const launched = launchedFamily();
    const inherited = activeRuns().find(({ key }) => key === plan.key);
    if (inherited) {
      const choose = (rank: Rank): number => rank.claimNumber(inherited.supervised ? 0 : 1, launched?.place);
      return new Rank({ ...inherited, apart: inherited.apart || apart }, isIdle, choose, false);
    }

    // A process's later processors start afresh, and do not join its siblings again.
    const used = sharedState('sibling runs', () => new Set<string>());
    const family = launched ?? (used.has(plan.key) ? undefined : siblingFamily());
    used.add(plan.key);
    const { run, isShared, leave } = startRun({ ...plan, apart }, family);
    const rank = new Rank(run, isIdle, (made) => (isShared ? made.claimNumber(0, family?.place) : 0), true);
    setActiveRuns([...activeRuns(), run]);
    rank.leaveRun = () => {
      setActiveRuns(activeRuns().filter(({ key }) => key !== run.key));
      leave();
    };
    return rank;
  }

  get number(): number {
    this.heldNumber ??= this.claimNumber(launchedFamily()?.place?.size ?? 1, undefined);
    return this.heldNumber;
  }

  /** Gives its number to another recorder of this process. It must have no span yet. It goes on leading, if it did. */
  lend(): Rank {
    const { number } = this;
    this.stopTouching?.();
    this.stopTouching = this.heldNumber = undefined;
    const take = (heir: Rank): number => {
      heir.holdClaim(number, () => {
        if (!createMarker(this.pathOf(number, 'pid'))) addWord(this.pathOf(number, 'pid'), BUSY);
        return true;
      });
      return number;
    };
    return new Rank(this.run, false, take, false);
  }

  /** Says whether it has spans that would be missed if it were killed. */
  setBusy(isBusy: boolean): void {
    if (isBusy || this.heldNumber !== undefined) this.say(isBusy ? BUSY : IDLE);
  }

  /** Tells `run` that it need not end this process in the signal's stead. */
  handles(signal: string): void {
    if (!this.stopTouching || !this.run.supervised || this.handled.has(signal)) return;
    this.handled.add(signal);
    addWord(this.pathOf(this.number, 'pid'), HANDLES + signal);
  }

  /** Writes its own file, or throws. A process that made no span, such as npm on the way to a program, writes none. */
  *writeInSteps(hasSpans: boolean, profileOf: () => CallProfile): Generator<void> {
    if (!hasSpans && !this.hasWritten) return;
    requireFolder(this.run.location);
    yield* replaceInSteps(this.pathOf(this.number, 'json'), profileJsonPieces(profileOf()));
    this.hasWritten = true;
    if (hasSpans) this.setBusy(true);
  }

  /** Says that the rank has finished. One that could not write keeps its claim, so that the run names it. */
  release(): void {
    if (this.stopTouching && !this.word.startsWith(FAILED)) {
      discard(this.pathOf(this.number, 'pid'));
      foldIfCrowded(this.run);
    }
    this.stopTouching?.();
    this.leaveRun?.();
  }

  private pathOf(number: number, extension: 'json' | 'pid'): string {
    return rankPath(this.run, number, extension);
  }

  private say(word: string): void {
    const path = this.pathOf(this.number, 'pid');
    if (this.stopTouching && word !== this.word) addWord(path, word);
    this.word = word;
  }

  /** For its last write. An earlier one that failed may yet be made up. */
  reportFailure(error: unknown): void {
    const { cause }: Error = Object(error);
    this.say(FAILED + (cause ? causeOf(cause) : messageOf(error)));
    const { supervised, owner } = this.run;
    // It may be another user's, or the system may have no such signal.
    if (supervised) quietly(() => process.kill(pidOf(owner), FAILURE_SIGNAL));
  }

  /** Returns false if `create` does. A folder that cannot be used is reported when the profile is written. */
  private holdClaim(number: number, create: () => boolean): boolean {
    try {
      requireFolder(this.run.location);
      if (!create()) return false;
      this.stopTouching = keepFresh(() => this.pathOf(number, 'pid'));
      announce(this.run);
    } catch {}
    return true;
  }

  private tryToClaim(number: number): boolean {
    const { id, location, supervised } = this.run;
    const path = this.pathOf(number, 'pid');
    return this.holdClaim(number, () => {
      if (!createMarker(path, this.word)) return false;
      // A finished rank has given up its claim, but wrote its profile first.
      const { profiles, fold } = filesOfRun(location, id);
      const wasUsed =
        profiles.some(({ rank }) => rank === number) ||
        (number === 0 ? !supervised && writtenRun(location) === id : number <= (fold?.lastRank ?? 0));
      if (wasUsed) discard(path);
      return !wasUsed;
    });
  }

  private claimNumber(lowest: number, place: Family['place']): number {
    const wanted = place?.rank ?? lowest;
    if (wanted >= lowest && this.tryToClaim(wanted)) return wanted;
    const last = quietly(() => lastRankOf(filesOfRun(this.run.location, this.run.id))) ?? 0;
    let number = Math.max(place?.size ?? 1, last + 1);
    while (!this.tryToClaim(number)) number++;
    return number;
  }
}
