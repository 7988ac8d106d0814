import type { SourceFrame } from '../details/source.ts';
import type { Bands } from '../latency.ts';
import { sumOf } from '../lists.ts';
import type { Subject } from './calls.ts';
import type { Step } from './examples.ts';
import type { Evidence, Particulars, Sentences } from './finding.ts';
import { FEW_REQUESTS, latencyOf, rootOf } from './nodes.ts';
import type { Fix } from './replay.ts';
import type { Unit } from './unit.ts';

/** What a rule has found in one unit: numbers and references, and no text. Times are in nanoseconds over all requests. */
export interface Draft extends Subject, Particulars {
  readonly cost: number;
  /** By how much the fix would shorten the unit's time. Unset where it is not about latency. */
  readonly gain?: number;
  /** The fix that the gain was replayed with, if one was. */
  readonly fix?: Fix;
  /** What it is ranked by, if not by its gain. */
  readonly worth?: number;
  /** Where only some requests have the problem: how many, and their time. */
  readonly concerned?: { readonly requests: number; readonly total: number };
  /** What tells it from others of its kind in the unit, in every run. By default its call, or else its label. */
  readonly name?: string;
  /** Drafts of one kind with the same cause are one finding, over all their routes. */
  readonly cause?: string;
  /** The unit is the cause itself. The finding is then told of another that the cause slows, if there is one. */
  readonly isOfHolder?: boolean;
  /** By default, those of its call. */
  readonly sources?: readonly SourceFrame[];
  /** Its `sources` are not its own, but those of the call that it lies before or after. */
  readonly side?: 'before' | 'after';
  /** The further calls that it accounts for. */
  readonly others?: readonly Subject[];
  /** Its time lies in its path's own spans, so samples can say what filled it. */
  readonly isOwnTime?: boolean;
  readonly view: Evidence['view'];
  /** For the trace view. Unset: the kept trace that is most typical of the finding. */
  readonly trace?: string;
  /** How much of `cost` a kept span of its path shows. Unset: each shows as much. */
  readonly amountIn?: (span: Step['span'], root: Step['span']) => number;
  readonly slowBands?: Evidence['slowBands'];
}

export interface RuleOptions {
  /** If set, a repeat of this many calls is a finding however little time it takes. */
  readonly leastCalls?: number;
}

/** One kind of finding. `D` adds the numbers that its sentences need. */
export interface Rule<D extends Draft = Draft> {
  readonly title: string;
  /** The kinds that it takes the place of, where it accounts for half of the same time. */
  readonly replaces?: readonly string[];
  /** It blames the time that something took, which a busy event loop may be the cause of. */
  readonly blamesTime?: boolean;
  /** It takes the time of calls for that of their servers. */
  readonly blamesServer?: boolean;
  /** It blames a unit for making a call, so it is wrong about calls that were other requests'. */
  readonly blamesCaller?: boolean;
  /** Leaves out what is not worth fixing, by `isWorthFixing`. A draft with a `cause` is left in, and judged by `isStrong`. */
  find(unit: Unit, options: RuleOptions): D[];
  isStrong?(draft: D, unit: Unit): boolean;
  /** The claim follows the unit's name. The usual terms are those of `extentOf` its cost, and of `wouldTake`. */
  tell(draft: D, unit: Unit): Pick<Sentences, 'claim' | 'advice'> & Partial<Pick<Sentences, 'outcome' | 'terms'>>;
}

/** What a gain must be, per request that has the problem and as a share of its time. */
const BARS = {
  /** The fix is known, and so is what it brings. */
  predicted: { ns: 1e6, share: 0.1 },
  /** The gain is only the most that is possible, and every route has some longest part. */
  possible: { ns: 10e6, share: 0.35 },
  /** Not even the cause is known, and every route computes a little. */
  unexplained: { ns: 10e6, share: 0.5 },
};
/** In a few requests, a short call may be the longest by chance. */
const POSSIBLE_NS_OF_FEW = 50e6;
/** Of all the unit's time, so that one request in thousands makes no finding. */
const LEAST_SHARE_OF_ALL = 0.02;

/** The one test of whether a gain is worth a finding. */
export function isWorthFixing(
  unit: Unit,
  bar: keyof typeof BARS,
  gain: number,
  { requests, total }: NonNullable<Draft['concerned']> = unit,
): boolean {
  const leastNs = bar !== 'predicted' && requests < FEW_REQUESTS ? POSSIBLE_NS_OF_FEW : BARS[bar].ns;
  const isByChance = unit.requests >= FEW_REQUESTS && requests < 2;
  const least = Math.max(leastNs * requests, BARS[bar].share * total, LEAST_SHARE_OF_ALL * unit.total);
  return !isByChance && gain >= unit.setting.barShare * least;
}

/** Whether half of this time lies in the one slowest request of many, as that of warming up does. */
export function isOfOneRequest({ root, requests }: Unit, times: readonly Bands[], ns: number): boolean {
  const { bands } = latencyOf(rootOf(root));
  const last = bands.end - 1;
  const inLast = sumOf(times, (each) => each.sum(last).criticalNs);
  return requests >= FEW_REQUESTS && bands.sum(last).calls === 1 && inLast >= ns / 2;
}

/** The requests that have a problem, from how many they are and what it costs them beyond the others. */
export function concernedOf(unit: Unit, count: number, extraNs: number): NonNullable<Draft['concerned']> {
  const requests = Math.min(count, unit.requests);
  return { requests, total: extraNs + (Math.max(0, unit.total - extraNs) * requests) / unit.requests };
}
