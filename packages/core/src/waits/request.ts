// A request as the search for waits sees it, live or from a file. Times are in milliseconds, on one clock for all.
import type { Facts } from '../details/facts.ts';
import { STATEMENT } from '../details/key.ts';
import type { SourceKey } from '../details/source.ts';
import { CLIENT, PRODUCER } from '../engine/flags.ts';

export interface Stretch {
  readonly from: number;
  readonly until: number;
}

export const lengthOf = ({ from, until }: Stretch): number => until - from;

export const longestFirst = <T extends Stretch>(all: readonly T[]): T[] =>
  all.toSorted((a, b) => lengthOf(b) - lengthOf(a));

export const overlapOf = (a: Stretch, b: Stretch): number =>
  Math.max(0, Math.min(a.until, b.until) - Math.max(a.from, b.from));

/** A span that is still open lasts until now. */
export interface TimedSpan extends Stretch {
  readonly label: string;
  readonly parent: TimedSpan | undefined;
  readonly kind: number;
  /** False if a rule leaves it out. */
  readonly isShown: boolean;
  readonly facts: Facts | undefined;
  /** For a call: a number for the socket that its answer came on, if that was seen. */
  readonly connection?: number;
}

/** The calls for which a request needs a connection or a turn without a break: one call, or a whole transaction. */
export interface Lease extends Stretch {
  readonly request: TimedRequest;
  readonly calls: readonly TimedSpan[];
  readonly isOfDatabase: boolean;
  readonly isTransaction: boolean;
  /** Equal for the leases that one piece of code takes. It is final once the request has its final label. */
  readonly key: string;
}

/** A request's own wait, as far as it tells what a holder was doing. */
export interface Pause extends Stretch {
  readonly isTimer: boolean;
  readonly source: SourceKey | undefined;
}

const BEGIN = /^s(?:begin|start transaction)\b[^;]*;?$/i;
export const END_OF_TRANSACTION = /^s(?:commit|end|rollback(?! to))\b/i;
/** A span covers a stretch if it misses no more than this, or a twentieth, at either end. Starts may be rounded. */
const SLACK_MS = 1.5;

/** Some instrumentations give the wait for a connection or a batch a client span, though it calls nobody. */
export const isPoolSpan = ({ label }: { readonly label: string }): boolean => /pool\W*(?:connect|acquire)/i.test(label);
const isBareCall = (span: TimedSpan): boolean =>
  (span.kind === CLIENT || span.kind === PRODUCER) && !isPoolSpan(span) && !/^dataloader\./.test(span.label);

/** Commands that share a round trip, as Redis's do, need no connection to themselves. */
const needsConnection = ({ facts }: TimedSpan): boolean => facts?.detail?.[0] === STATEMENT && !facts.pipelines;

export class TimedRequest {
  /** Its server or consumer span, or else its root. */
  readonly top: TimedSpan;
  /** In order of start, the top first. */
  readonly spans: readonly TimedSpan[];
  /** False while its top is open, and may be renamed. */
  readonly isNamed: boolean;
  readonly pauses: readonly Pause[];
  /** Of an ORM's span and its driver's, the inner. In order of start. */
  readonly calls: readonly TimedSpan[];
  readonly leases: readonly Lease[];

  constructor(spans: readonly TimedSpan[], isNamed = true, pauses: readonly Pause[] = []) {
    this.top = spans[0];
    this.spans = spans;
    this.isNamed = isNamed;
    this.pauses = pauses;
    const outer = new Set<TimedSpan>();
    for (const { facts, parent } of spans) {
      for (let above = facts?.detail && parent; above && !outer.has(above); above = above.parent) outer.add(above);
    }
    const isCall = (span: TimedSpan): boolean =>
      span.facts?.detail !== undefined || (isBareCall(span) && span.parent?.facts?.detail === undefined);
    this.calls = spans.filter((span) => !outer.has(span) && isCall(span)).sort((a, b) => a.from - b.from);
    this.leases = this.findLeases();
  }

  /** Of the spans that are shown and last throughout: a pool's that ends with the stretch, or else the last to start. */
  spanOver({ from, until }: Stretch): TimedSpan {
    const slackMs = Math.max(SLACK_MS, (until - from) / 20);
    const covers = (span: TimedSpan): boolean => span.from <= from + slackMs && span.until >= until - slackMs;
    const over = this.spans.filter((span) => span.isShown && covers(span));
    return over.findLast((span) => isPoolSpan(span) && span.until <= until + slackMs) ?? over.at(-1) ?? this.top;
  }

  /** Whether none of its calls was on its way for more than a tenth of the stretch. */
  isIdle(stretch: Stretch): boolean {
    return this.calls.every((call) => overlapOf(call, stretch) <= (stretch.until - stretch.from) / 10);
  }

  private findLeases(): Lease[] {
    const connects = this.spans.filter(isPoolSpan);
    const connectOf = (call: TimedSpan): TimedSpan | undefined =>
      needsConnection(call) ? connects.findLast(({ until }) => until <= call.from + SLACK_MS) : undefined;
    const groups: TimedSpan[][] = [];
    /** The last group of statements. */
    let last: TimedSpan[] | undefined;
    for (const call of this.calls) {
      const isSameClient =
        call.connection !== undefined &&
        call.connection === last?.[0].connection &&
        connectOf(call) !== undefined &&
        connectOf(call) === connectOf(last[0]);
      if (last && needsConnection(call) && (isUnended(last) || isSameClient)) last.push(call);
      else groups.push([call]);
      if (needsConnection(call) && groups.at(-1)?.[0] === call) last = groups.at(-1);
    }
    const taken = new Set<TimedSpan | undefined>([undefined]);
    return groups.map((calls) => {
      const connect = connectOf(calls[0]);
      const from = connect && !taken.has(connect) ? connect.until : calls[0].from;
      taken.add(connect);
      const { label, facts } = calls.find((call) => call.facts?.effect !== 'control') ?? calls[0];
      return {
        request: this,
        from,
        until: Math.max(isUnended(calls) ? this.top.until : from, calls[calls.length - 1].until),
        calls,
        isOfDatabase: needsConnection(calls[0]),
        isTransaction: calls.some(begins),
        key: `${this.top.label}\n${label}\n${facts?.detail}`,
      };
    });
  }
}

const begins = ({ facts }: TimedSpan): boolean => BEGIN.test(facts?.detail ?? '');

/** Whether a transaction is open after these statements. */
function isUnended(calls: readonly TimedSpan[]): boolean {
  const last = calls.findLast((call) => begins(call) || END_OF_TRANSACTION.test(call.facts?.detail ?? ''));
  return last !== undefined && begins(last);
}
