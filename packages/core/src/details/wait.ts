import type { Stored } from '../stored.ts';
import type { DetailKey } from './key.ts';
import type { SourceKey } from './source.ts';

/** Why a request stood still, with the letter that is stored for it. */
export const REASONS = {
  /** For a connection. */
  pool: 'c',
  /** For a row or a table of a database. */
  lock: 'l',
  /** For its turn at a limiter or a mutex. */
  queue: 'q',
  /** For work that another request began. */
  shared: 's',
  timer: 'd',
  /** For one of libuv's threads. */
  threadpool: 'h',
  /** For news from a later request, as a long poll does. That is meant. */
  event: 'n',
  /** Only its line is known. */
  unknown: 'g',
} as const;

export type Reason = keyof typeof REASONS;

/** A request that had what another waited for, and what it did for most of that time. */
export interface Holding {
  /** The labels down to the span in which it did that. The first `depth` of them lead to the request. */
  readonly path: readonly string[];
  readonly depth: number;
  readonly doing: 'call' | 'timer' | 'other';
  readonly call?: DetailKey;
  readonly source?: SourceKey;
  /** Of a lock: the statement that took it. */
  readonly takenAt?: SourceKey;
  readonly isInTransaction?: boolean;
}

/** A span of a holder's request, for a waterfall. */
interface HolderSpan {
  readonly label: string;
  readonly depth: number;
  readonly start: number;
  readonly duration: number;
}

/** One request of a holder, on the clock of the request that waited. */
export interface HolderTrace {
  readonly spans: readonly HolderSpan[];
  readonly held: readonly [from: number, until: number];
}

/** A stretch of a span in which its request stood still. Times are in nanoseconds from the span's start. */
export interface Wait {
  readonly reason: Reason;
  readonly from: number;
  readonly until: number;
  /** How many waits it stands for, if not one. */
  readonly weight?: number;
  /** The line that awaited. */
  readonly source?: SourceKey;
  /** The package that ended the wait. It is only for the wording. */
  readonly library?: string;
  /** Only the timing of finished spans shows it. */
  readonly isInferred?: boolean;
  /** Each with its share of the blame. What is left of 1 is nobody's, as far as is known. */
  readonly holders?: readonly (readonly [Holding, share: number])[];
  readonly holderTrace?: HolderTrace;
}

/** The same request on a clock that reads `ns` more. */
export const shifted = ({ spans, held: [from, until] }: HolderTrace, ns: number): HolderTrace => ({
  spans: spans.map((span) => ({ ...span, start: span.start + ns })),
  held: [from + ns, until + ns],
});

export const restoreStretch = (stored: Stored): [number, number] =>
  stored.numbers('two times', ({ length }) => length === 2) as [number, number];

export function restoreHolderTrace(stored: Stored): HolderTrace {
  const spans = stored.at('spans').list((span) => ({
    label: span.at('label').text(),
    depth: Math.min(1, span.at('depth').whole()),
    start: span.at('start').number(),
    duration: span.at('duration').amount(),
  }));
  if (spans.length === 0) stored.fail('a request with a span');
  return { spans, held: restoreStretch(stored.at('held')) };
}

export function restoreHolding(stored: Stored): Holding {
  const path = stored.at('path').list((label) => label.text());
  if (path.length === 0) stored.fail('a path with a label');
  const doing = stored.at('doing').value;
  return {
    path,
    depth: Math.min(path.length, stored.at('depth').whole() || 1),
    doing: doing === 'call' || doing === 'timer' ? doing : 'other',
    call: stored.optional('call')?.text(),
    source: stored.optional('source')?.text(),
    takenAt: stored.optional('takenAt')?.text(),
    isInTransaction: stored.optional('isInTransaction')?.flag(),
  };
}

/** A reason that a later version has added is taken as unknown. */
export function restoreWait(stored: Stored): Wait {
  const reason = stored.at('reason').text();
  const [from, until] = [stored.at('from').number(), stored.at('until').number()];
  const holderTrace = stored.optional('holderTrace');
  return {
    reason: Object.hasOwn(REASONS, reason) ? (reason as Reason) : 'unknown',
    from,
    until: Math.max(from, until),
    weight: stored.optional('weight')?.amount(),
    source: stored.optional('source')?.text(),
    library: stored.optional('library')?.text(),
    holders: stored.optional('holders')?.list((pair) => [restoreHolding(pair.at(0)), Math.min(1, pair.at(1).amount())]),
    holderTrace: holderTrace && restoreHolderTrace(holderTrace),
  };
}
