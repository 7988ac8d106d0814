// Compares the calls within one trace. Stored shapes hide too much to say whether two calls are the same, so that is
// decided here, from the digests of the whole calls, and only the outcome is kept.
import type { Effect, Facts } from '../details/facts.ts';
import { DIFFERENT, DUPLICATE, MEANT, REPEATED, RETRY, type RepeatKind } from '../details/repeat-kinds.ts';
import { framesOf } from '../details/source.ts';
import { groupBy, maxBy } from '../lists.ts';
import { CONSUMER, DROPPED, ERROR, HIDDEN, KIND, OPEN, PATH_ONLY, SERVER, UNFINISHED } from './flags.ts';
import { MILLISECOND, NONE, type Trace } from './trace.ts';

/** A call that is not the first of its group. */
export interface Repeat {
  readonly kind: RepeatKind;
  /** The row of its caller and, if its group may go on in a later piece of the trace, what that is known by. */
  readonly caller: number;
  readonly loop: string | undefined;
  /** The calls of its group, with the first. */
  readonly size: number;
  /** Of those, the ones that have its source. */
  readonly sizeAtSource: number;
  readonly isSecond: boolean;
  /** The time before its start that would go with it. */
  readonly lead: number;
}

interface Call extends Pick<Facts, 'detail' | 'identity' | 'values' | 'effect' | 'pipelines' | 'source'> {
  readonly row: number;
  readonly start: number;
  readonly end: number;
  readonly hasFailed: boolean;
  /** Since the end of the call before it, and how many writes have come before it. */
  idle: number;
  writes: number;
}

const NO_CALL = HIDDEN | DROPPED | OPEN | UNFINISHED | PATH_ONLY;
/** Most traces repeat nothing. In one with so few calls, looking at each pair shows that sooner than grouping them. */
const MAX_SCANNED = 24;
/** A wait this long before the same call comes again is a pause on purpose: before a retry, or before the next poll. */
const RETRY_PAUSE = 5 * MILLISECOND;
const POLL_PAUSE = 20 * MILLISECOND;
/** More failed calls in a row, with no pause and no values to tell by, are a loop whose calls fail. */
const MAX_QUICK_TRIES = 6;
/** With this share of a group's calls, one value is the duplicate, and the others are beside the point. */
const MOSTLY = 0.75;

/** What goes with a call besides its own time: the pause before a retry, or as much again for preparing any other. */
export const leadOf = (kind: RepeatKind, idle: number, duration: number): number =>
  Math.max(0, kind === RETRY ? idle : Math.min(idle, duration)) || 0;

/** By row. A call is compared with the others of its caller: the nearest call or entry to a service above it, or the root. */
export function findRepeats(trace: Trace, rowsWithFacts: readonly number[]): Map<number, Repeat> | undefined {
  if (rowsWithFacts.length <= MAX_SCANNED && !hasDetailTwice(trace, rowsWithFacts)) return undefined;
  const { count, spans, flags, keptParents } = trace;
  const callers: number[] = [];
  const isCall = (row: number): boolean => spans[row].facts?.detail !== undefined && !(flags[row] & NO_CALL);
  const byCaller = new Map<number, number[]>();
  for (let row = 0; row < count; row++) {
    const parent = keptParents[row];
    const kind = parent === NONE ? 0 : flags[parent] & KIND;
    const isCaller = parent === NONE || keptParents[parent] === NONE || kind === SERVER || kind === CONSUMER;
    callers[row] = isCaller || isCall(parent) ? parent : callers[parent];
    if (parent !== NONE && isCall(row) && !byCaller.get(callers[row])?.push(row)) byCaller.set(callers[row], [row]);
  }
  const repeats = new Map<number, Repeat>();
  for (const [caller, rows] of byCaller) {
    if (rows.length < 2) continue;
    const calls = rows.map((row) => callOf(trace, row, byCaller.get(row)));
    compare(calls, markerFor(trace, caller, repeats));
  }
  return repeats;
}

/** An ORM's span and its driver's, right below it, do not count. */
function hasDetailTwice({ spans, keptParents }: Trace, rows: readonly number[]): boolean {
  for (let i = 1; i < rows.length; i++) {
    const detail = spans[rows[i]].facts?.detail;
    for (let earlier = 0; detail !== undefined && earlier < i; earlier++) {
      if (spans[rows[earlier]].facts?.detail === detail && rows[earlier] !== keptParents[rows[i]]) return true;
    }
  }
  return false;
}

/** A call around a single other one, as an ORM's is around its driver's, knows what either of them knows. */
function callOf({ spans, flags, starts, ends }: Trace, row: number, inside: readonly number[] | undefined): Call {
  const own = spans[row].facts as Facts;
  const inner = (inside?.length === 1 && spans[inside[0]].facts) || own;
  const isKnownBy = inner !== own && inner.identity !== undefined;
  return {
    row,
    start: starts[row],
    end: ends[row],
    hasFailed: (flags[row] & ERROR) !== 0,
    detail: own.detail,
    identity: isKnownBy ? Math.imul(own.identity ?? 0, 31) ^ (inner.identity ?? 0) : own.identity,
    values: own.values ?? inner.values,
    effect: inner.effect === 'step' || (isKnownBy && own.identity === undefined) ? inner.effect : own.effect,
    pipelines: own.pipelines,
    source: own.source ?? inner.source,
    idle: 0,
    writes: 0,
  };
}

const has = (calls: readonly Call[], effect: Effect): boolean => calls.some((call) => call.effect === effect);

type Mark = (kind: RepeatKind, group: readonly Call[]) => void;

/** A loop that an earlier piece of the trace began goes on, so its first call here is a repeat too. */
function markerFor({ spans, flags }: Trace, caller: number, repeats: Map<number, Repeat>): Mark {
  const carried = spans[caller].carry?.loops;
  const isLong = carried !== undefined || (flags[caller] & OPEN) !== 0;
  return (kind, group) => {
    if (group.length < 2) return;
    const { identity, values } = group[0];
    const mayGoOn = isLong && (kind === REPEATED || kind === DUPLICATE);
    const loop = mayGoOn ? `${kind} ${identity} ${kind === DUPLICATE ? values : ''}` : undefined;
    const earlier = (loop && carried?.[loop]) || 0;
    const size = earlier + group.length;
    const sizes = group.some(({ source }) => source) ? sizesBySource(group) : undefined;
    for (let i = earlier > 0 ? 0 : 1; i < group.length; i++) {
      const { row, start, end, idle, source } = group[i];
      const sizeAtSource = sizes?.get(source) ?? 0;
      const lead = leadOf(kind, idle, end - start);
      repeats.set(row, { kind, caller, loop, size, sizeAtSource, isSecond: earlier + i === 1, lead });
    }
  };
}

function compare(calls: Call[], mark: Mark): void {
  if (calls.some((call, i) => i > 0 && !(call.start > calls[i - 1].start))) {
    calls.sort((a, b) => a.start - b.start || a.end - b.end);
  }
  for (let i = 1, { end } = calls[0]; i < calls.length; end = Math.max(end, calls[i++].end)) {
    calls[i].idle = calls[i].start - end;
    calls[i].writes = calls[i - 1].writes + +(calls[i - 1].effect === 'write');
  }
  for (const alike of groupBy(calls, ({ detail }) => detail)) {
    if (alike.length < 2 || alike[0].effect === 'control') continue;
    const groups = groupBy(alike, (call) => call.identity ?? call);
    const firsts = groups.map((same) => same[0]);
    if (firsts.length > 1) mark(has(alike, 'step') || has(alike, 'page') ? MEANT : DIFFERENT, firsts);
    for (const same of groups) if (same.length > 1) compareSame(withoutRetries(same, mark), mark);
  }
}

/**
 * A loop's first turn may have outer frames that the later ones lack: those of callers that returned its promise, and
 * are gone after the first await. So the first call goes with the second if their innermost frames are equal.
 * Calls that were made before the request was watched have no source, and go with any.
 */
function sizesBySource([first, ...later]: readonly Call[]): Map<string | undefined, number> {
  const innermost = ({ source }: Call): string | undefined => source && JSON.stringify(framesOf(source)[0]);
  const isLikeSecond = first.source === later[0].source || innermost(first) === innermost(later[0]);
  const sources = [isLikeSecond ? later[0] : first, ...later].map(({ source }) => source);
  const unknown = sources.filter((source) => source === undefined).length;
  const sizes = new Map<string | undefined, number>();
  for (const source of sources) if (source) sizes.set(source, 1 + (sizes.get(source) ?? unknown));
  return sizes;
}

/** Marks the later tries of each call that failed, and gives the first tries. */
function withoutRetries(same: Call[], mark: Mark): Call[] {
  if (!same.some(({ hasFailed }) => hasFailed)) return same;
  const isOneCall = same.length <= MAX_QUICK_TRIES && same.slice(0, -1).every(({ hasFailed }) => hasFailed);
  const latest = new Map<number | undefined, Call[]>();
  const all: Call[][] = [];
  for (const call of same) {
    const tries = latest.get(call.values);
    const last = tries?.at(-1);
    const pause = last?.hasFailed ? call.start - last.end : Number.NaN;
    // A start may be rounded down to a whole millisecond.
    const isInTurn = last && call.start > last.start && pause > -MILLISECOND;
    if (tries && isInTurn && (call.values !== undefined || isOneCall || call.idle >= RETRY_PAUSE)) tries.push(call);
    else latest.set(call.values, all[all.push([call]) - 1]);
  }
  for (const tries of all) mark(RETRY, tries);
  return all.map(([first]) => first);
}

function compareSame(same: Call[], mark: Mark): void {
  const known = same.filter(({ values, effect }) => values !== undefined && effect === 'read');
  const byValues = known.length < MOSTLY * same.length ? [] : groupBy(known, ({ values }) => values);
  const equal = maxBy(byValues, ({ length }) => length) ?? [];
  const isPaused = ({ idle, start, end }: Call): boolean => idle >= Math.max(POLL_PAUSE, end - start);
  const isOfOneList = (): boolean => new Set(same.map(({ values }) => values)).size < MOSTLY * same.length;
  if (has(same, 'step') || (has(same, 'page') && isOfOneList()) || isPipeline(same)) mark(MEANT, same);
  else if (equal.length < MOSTLY * same.length) mark(REPEATED, same);
  else if (equal.slice(1).every(isPaused)) mark(MEANT, equal);
  // After a write, the answer may be another.
  else for (const run of groupBy(equal, ({ writes }) => writes)) mark(DUPLICATE, run);
}

function isPipeline(same: readonly Call[]): boolean {
  if (!same[0].pipelines) return false;
  let [total, last] = [0, same[0].end];
  for (const { start, end } of same) [total, last] = [total + end - start, Math.max(last, end)];
  return total >= 1.5 * (last - same[0].start);
}
