// A database does not say that a statement waited for a lock. But then it ends just as another request's transaction
// does, which had locked something in the same table before the statement began.
import type { Wait } from '../details/wait.ts';
import { maxBy } from '../lists.ts';
import { type Hold, sourceOfCall, waitIn } from './holders.ts';
import { END_OF_TRANSACTION, type Lease, type TimedSpan } from './request.ts';

const LEAST_MS = 20;
/** How long after the end of a commit the statement that it lets go on may end, and how much earlier starts may seem. */
const AFTER_MS = 10;
const BEFORE_MS = 1.5;
/** On a busy machine it may be later, by this share of the statement's time. */
const AFTER_SHARE = 0.12;
/** The most that may be the odds of one such coincidence. The rule for findings asks for several. */
const MAX_CHANCE = 0.2;
const LEAST_COVERED = 0.7;

const NAME = String.raw`((?:[\w$]+|"[^"]+"|\x60[^\x60]+\x60|\[[^\]]+\])(?:\.(?:[\w$]+|"[^"]+"|\x60[^\x60]+\x60|\[[^\]]+\]))*)`;
const WRITE = new RegExp(
  `^s(?:update(?: only)?|delete from|(?:insert|replace|merge) into|lock table|truncate table) ${NAME}`,
  'i',
);
const LOCKING_READ = /\b(?:for (?:no key )?update|for (?:key )?share|lock in share mode)\b/i;
const FROM = new RegExp(` from ${NAME}`, 'i');

/** The table that a statement locks something in, without its schema and quotes. */
function tableOf({ facts }: TimedSpan): string | undefined {
  const statement = facts?.detail ?? '';
  if (/pg_advisory_xact_lock/i.test(statement)) return '(advisory)';
  const name = (WRITE.exec(statement) ?? (LOCKING_READ.test(statement) ? FROM.exec(statement) : null))?.[1];
  return name?.replace(/^.*\.|["`[\]]/g, '').toLowerCase();
}

export const mayWaitForLock = (call: TimedSpan): boolean =>
  call.until - call.from >= LEAST_MS && tableOf(call) !== undefined;

interface Lock extends Hold {
  readonly takenBy: TimedSpan;
  readonly commit: TimedSpan;
}

/** A transaction has a lock from the end of the statement that takes it, which may itself have waited. */
function lockOf({ request, calls, isTransaction }: Lease, table: string | undefined): Lock[] {
  const commit = calls.findLast(({ facts }) => END_OF_TRANSACTION.test(facts?.detail ?? ''));
  const takenBy = isTransaction && commit && calls.find((call) => tableOf(call) === table);
  return takenBy ? [{ request, from: takenBy.until, until: commit.from, takenBy, commit }] : [];
}

/**
 * For a call that `mayWaitForLock`, given the leases of other requests around its time. Gives the holds too, from the
 * last back. Undefined unless they account for the call, beyond chance.
 */
export function lockWaitOf(
  call: TimedSpan,
  leases: readonly Lease[],
  origin = call.from,
): { wait: Wait; holds: Hold[] } | undefined {
  const table = tableOf(call);
  const locks = leases.flatMap((lease) => lockOf(lease, table));
  const holds: Lock[] = [];
  const duration = call.until - call.from;
  const afterMs = Math.max(AFTER_MS, AFTER_SHARE * duration);
  let until = call.until;
  // Each waiter has the lock in turn, so the holders form a chain.
  while (until > call.from + AFTER_MS) {
    const time = until;
    const lets = ({ commit, from }: Lock): boolean =>
      from < time - BEFORE_MS && time >= commit.from - BEFORE_MS && time <= commit.until + afterMs;
    const lock = maxBy(locks.filter(lets), ({ from }) => -from);
    if (!lock) break;
    holds.push(lock);
    until = lock.from;
    if (lock.takenBy.until - lock.takenBy.from < AFTER_MS) break;
  }
  if (holds.length === 0 || call.until - until < LEAST_COVERED * duration) return undefined;
  // The more transactions ended meanwhile to no effect, the less it says that one ended with the call.
  const others = locks.filter(
    (lock) => !holds.includes(lock) && lock.from < call.from && lock.until > call.from && lock.until < call.until,
  );
  const windowMs = BEFORE_MS + Math.max(AFTER_MS, call.until - holds[0].commit.until);
  if (((others.length + 0.5) * windowMs) / duration > MAX_CHANCE) return undefined;
  const stretch = { from: call.from, until: Math.min(call.until, holds[0].commit.until) };
  return { wait: { reason: 'lock', source: sourceOfCall(call), ...waitIn(origin, stretch, holds) }, holds };
}
