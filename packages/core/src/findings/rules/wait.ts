import type { CallNode } from '../../call-node.ts';
import { framesOf } from '../../details/source.ts';
import type { Holding, Reason } from '../../details/wait.ts';
import { sampledShareOf, type WaitRow, waitRowsOf } from '../../figures/waits.ts';
import { groupBy, maxBy, sumOf } from '../../lists.ts';
import { stillTimeOf } from '../../views/trace-lines.ts';
import type { Holder } from '../finding.ts';
import { childrenOf, FEW_REQUESTS, rootOf } from '../nodes.ts';
import { savedShareOf } from '../replay.ts';
import { concernedOf, type Draft, isWorthFixing, type Rule } from '../rule.ts';
import { sourcesFor } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { extentOf, nameOfCall, placeText, quotedCall, shortened, wouldTake } from '../wording.ts';

/** Of the blame for a wait: what one route must have to be named. */
const LEAST_BLAME = 0.6;
/** Of a statement's time: what locks must account for, since one slow statement may end with a commit by chance. */
const LEAST_LOCKED = 0.5;
/** A route that loses less to a cause, per request and of its time, is not listed among its victims. */
const LEAST_NS = 1e6;
const LEAST_SHARE = 0.05;

type Known = Exclude<Reason, 'unknown' | 'event'>;

interface Wait extends Draft {
  readonly reason: Known;
  readonly gain: number;
  readonly main: WaitRow;
  readonly holding: Holding | undefined;
  /** How many waits were seen. */
  readonly seen: number;
}

const routeOf = ({ path, depth }: Holding): string => path[depth - 1];
export const timeOfWaits = (rows: readonly WaitRow[]): number => sumOf(rows, ({ total }) => total);
const heaviest = <Key>(rows: readonly WaitRow[], keyOf: (row: WaitRow) => Key): WaitRow[] =>
  maxBy(groupBy(rows, keyOf), timeOfWaits) ?? [];

/** Of the waits that have a line, those at the line with most of their time. */
export function atMainLine(rows: readonly WaitRow[]): WaitRow[] {
  const placed = rows.filter(({ source }) => source);
  return heaviest(placed, ({ source }) => source);
}

/** The route with most of the blame, and what it did most. Of that, a row that has its line. */
function holdingOf(rows: readonly WaitRow[]): Holding | undefined {
  const ofRoute = heaviest(rows, ({ holding }) => holding && routeOf(holding));
  if (timeOfWaits(ofRoute) < LEAST_BLAME * timeOfWaits(rows)) return undefined;
  const same = heaviest(ofRoute, ({ holding }) => JSON.stringify([holding?.path, holding?.call]));
  return (maxBy(same, ({ holding, total }) => (holding?.source ? total : 0)) as WaitRow).holding;
}

/** A holder that was not watched has no line of its own, but other requests of its route may have. */
function holderOf(unit: Unit, { path, depth, call, doing, source, takenAt }: Holding): Holder {
  let node = (unit.segments[0] ?? rootOf(unit.root)).parent;
  for (const label of path) node = node && childrenOf(node).find(({ name }) => name === label);
  const known = takenAt ?? source ?? atMainLine(node && doing !== 'call' ? waitRowsOf(node) : [])[0]?.source;
  const sources = known ? framesOf(known) : node && doing === 'call' ? sourcesFor({ node, key: call }) : undefined;
  return { root: path.slice(0, depth), path, sources };
}

/** Only some requests of the sample have lines. The others' waits are taken to be where most of those like them are. */
function withLines(rows: readonly WaitRow[]): WaitRow[] {
  return rows.map((row) => {
    const isAlike = ({ reason, library, statement }: WaitRow): boolean =>
      reason === row.reason && statement === row.statement && library === (row.library ?? library);
    return { ...row, source: row.source ?? atMainLine(rows.filter(isAlike))[0]?.source };
  });
}

/** The waits at one line. They were seen in a sample of the requests, so they are scaled up, within the span's time. */
function waitAt(unit: Unit, node: CallNode, rows: readonly WaitRow[]): Wait | undefined {
  const [main] = heaviest(rows, ({ reason }) => reason);
  const { statement: key, source } = main;
  const reason = main.reason as Known;
  const call = unit.calls.find((each) => each.node === node && each.key === key);
  const share = sampledShareOf(node);
  const cost = Math.min(timeOfWaits(rows) / share, call?.waited ?? unit.criticalOf(node));
  if (reason === 'lock' && timeOfWaits(rows) / share < LEAST_LOCKED * (call?.total ?? 0)) return undefined;
  // While a request stands still in no call, nothing else of it runs. A call may have others beside it.
  const saved = savedShareOf(call ? unit.examples : [], ({ node: at, span }) => {
    const duration = at === node ? stillTimeOf(span) : 0;
    return duration > 0 ? { duration, lead: 0 } : undefined;
  });
  const most = saved === undefined ? cost : Math.min(cost, (saved * timeOfWaits(rows)) / share);
  // As far as connections are held only while a crowded event loop comes round, more of them just move the queue there.
  const gain = reason === 'pool' ? most * (1 - unit.setting.crowdedShare) : most;
  const holding = holdingOf(rows);
  const seen = sumOf(rows, (row) => row.seen);
  const sources = source ? framesOf(source) : undefined;
  return {
    ...{ node, key, reason, cost, gain, main, holding, seen, sources, isOwnTime: !unit.outgoing.has(node) },
    concerned: concernedOf(unit, sumOf(rows, ({ count }) => count) / share, gain),
    holder: holding && holderOf(unit, holding),
    isOfHolder: holding && routeOf(holding) === unit.route.name,
    name: `${reason} ${sources?.[0]?.file} ${sources?.[0]?.function}`,
    cause: holding && `${reason} ${routeOf(holding)}${reason === 'shared' ? ` ${holding.path.at(-1)}` : ''}`,
    view: 'trace',
    amountIn: stillTimeOf,
  };
}

/** One cause may hold a route up at several lines, as a pool does at each query. */
function joined(unit: Unit, same: readonly Wait[]): Wait {
  const main = maxBy(same, ({ gain }) => gain) as Wait;
  const [cost, gain, seen] = (['cost', 'gain', 'seen'] as const).map((name) => sumOf(same, (wait) => wait[name]));
  const requests = Math.max(...same.map(({ concerned }) => concerned?.requests ?? 0));
  return { ...main, cost, gain, seen, concerned: concernedOf(unit, requests, gain), others: same };
}

/** A timer and shared work are often meant, so they must take as much as a bottleneck must. */
function isStrong({ reason, gain, seen, concerned }: Wait, unit: Unit): boolean {
  const bar = reason === 'timer' || reason === 'shared' ? 'possible' : 'predicted';
  return (seen > 1.5 || unit.requests < FEW_REQUESTS) && isWorthFixing(unit, bar, gain, concerned);
}

const SELF_ADVICE = 'Its requests come faster than they are served: raise the limit, or hold it for less time.';

/** By reason: what is waited for, what the holder does, and what to try if nothing better is known. */
const WORDS: Readonly<Record<Known, readonly [awaited: string, holds: string, advice: string]>> = {
  pool: [
    'a connection',
    'holds the connections',
    'Hold the connections for less time, or give that work a pool of its own.',
  ],
  lock: ['a lock in the database', 'holds the lock', 'Make that transaction shorter, or take the lock later in it.'],
  queue: [
    'its turn at a limiter or a mutex',
    'has its turn before',
    'Raise the limit, or give that work a limiter of its own.',
  ],
  shared: [
    'work that another request began',
    'began it',
    'Serve the last value while a new one is fetched, or make that work faster.',
  ],
  timer: ['a timer', '', 'Wait for the event itself, or sleep for less time.'],
  threadpool: [
    "a thread of libuv's pool",
    'fills the threads',
    'Limit how many of those jobs run at once, or raise UV_THREADPOOL_SIZE.',
  ],
};

function activityOf({ path, doing, call }: Holding): string {
  if (doing !== 'call') return doing === 'timer' ? 'waits for a timer' : '';
  return `${call?.[0] === 's' ? 'runs' : 'waits for'} ${quotedCall(path[path.length - 1], call)}`;
}

function holderSentence({ reason, holding, holder, isOfHolder }: Wait): string {
  if (!holding) return '';
  const route = shortened(routeOf(holding));
  const holds = WORDS[reason][1];
  const who = !isOfHolder
    ? `${route} ${holds}`
    : reason === 'shared'
      ? `Another request of the same route ${holds}`
      : `It queues behind itself: another request of ${route} ${holds}`;
  const taken = holding.takenAt ? `, taken ${placeText(framesOf(holding.takenAt).slice(0, 1))}` : '';
  const place = placeText(holding.source ? framesOf(holding.source) : holding.takenAt ? [] : (holder?.sources ?? []));
  const activity = activityOf(holding);
  return ` ${who}${taken}${activity && `, ${reason === 'shared' ? 'and' : 'mostly while it'} ${activity}`}${place && `${activity ? '' : ','} ${place}`}.`;
}

/** A request stands still for a known reason. */
export const wait: Rule<Wait> = {
  title: 'Wait',
  replaces: ['gap', 'bottleneck', 'tail', 'series'],
  blamesTime: true,
  find(unit) {
    if (unit.staysOpen) return [];
    const all = unit.nodes.flatMap((node) => {
      const known = waitRowsOf(node).filter(({ reason }) => reason in WORDS);
      const byLine = groupBy(withLines(known), (row) => `${row.source} ${row.statement} ${row.reason === 'lock'}`);
      return byLine.flatMap((rows) => waitAt(unit, node, rows) ?? []);
    });
    const leastOfVictim = Math.max(LEAST_NS * unit.requests, LEAST_SHARE * unit.total);
    return groupBy(all, (each) => each.cause ?? each.name)
      .map((same) => joined(unit, same))
      .filter((each) => isStrong(each, unit) || (each.cause && each.gain >= leastOfVictim));
  },
  isStrong,
  tell(draft, unit) {
    const { reason, key, cost, main, holding, isOfHolder } = draft;
    const [awaited, , usual] = WORDS[reason];
    const { where, time } = extentOf(draft, unit, cost);
    const { library } = main;
    const what = `${awaited}${library ? ` (${shortened(library)})` : ''}${key ? `, within ${nameOfCall(unit, draft)}` : ''}`;
    const inferred = main.isInferred
      ? ' Only the timing shows this: it goes on just as a call of another request ends.'
      : '';
    const holdsOverCall = holding?.isInTransaction && holding.call?.[0] !== 's' && holding.doing !== 'other';
    return {
      claim: `waits for ${what}${where.startsWith('per') ? '' : `, ${where}`}: ${time}.${holderSentence(draft)}${inferred}`,
      outcome: `Ending that wait ${wouldTake(draft, unit)}`,
      advice: holdsOverCall
        ? `That transaction stays open over the ${holding.doing}. Move the ${holding.doing} out of the transaction.`
        : isOfHolder && (reason === 'pool' || reason === 'queue')
          ? SELF_ADVICE
          : holding || reason === 'timer' || reason === 'shared'
            ? usual
            : 'No one route is known to hold it for most of the time. Look at its size, and at the longest work that uses it.',
    };
  },
};
