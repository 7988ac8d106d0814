import type { CallNode } from '../../call-node.ts';
import { SERVER } from '../../engine/flags.ts';
import type { CpuUse } from '../../functions/cpu-use.ts';
import { heldIn, type MainFunction } from '../../functions/main-function.ts';
import { formatDuration } from '../../quantity.ts';
import type { Subject } from '../calls.ts';
import type { Term } from '../finding.ts';
import { hasKind, totalOf } from '../nodes.ts';
import type { Draft, Rule } from '../rule.ts';
import { framesOfFunction, isCode, nameOfFunction } from '../samples.ts';
import { sourcesBeside } from '../sources.ts';
import type { Unit } from '../unit.ts';
import { frequency, nameOfCall, nameOfSpan, times } from '../wording.ts';
import { mainPlaceOf } from './gap.ts';

const LEAST_MEAN_HOLD_NS = 25e6;
const LEAST_HELD_NS = 100e6;
const LEAST_STALLED_NS = 30e6;
/** Fewer holds must be the rule for their path. Otherwise they may be a first call's loading of code, or bad luck. */
const MANY_HOLDS = 3;
/** Holds that are shorter than `LEAST_HELD_NS` must come in this share of their path's calls, since those may be bad luck too. */
const LEAST_SHARE_OF_CALLS = 0.2;
/** With no samples to show that they have one cause, the holds must be this much of their path's time. */
const LEAST_SHARE_OF_TIME = 0.25;

interface Blocking extends Draft {
  readonly cpu: CpuUse;
  /** Undefined without `cpu`. Then the hold is placed by the call before it, if there is one. */
  readonly main: MainFunction | undefined;
  readonly previous?: Subject;
}

function holdsOf(unit: Unit, node: CallNode, servesRequests: boolean): Blocking[] {
  const { cpu } = node;
  // Several spans of a request may share a path, as middleware with no name does, and only one of them hold the loop.
  const laps = Math.min(node.laps, unit.requests);
  if (!cpu || cpu.held < Math.max(LEAST_HELD_NS, LEAST_MEAN_HOLD_NS * cpu.holds)) return [];
  // A server that is tried with one request at a time has no victims yet. A script that holds its loop never has any.
  const hasVictims = cpu.stalled >= LEAST_STALLED_NS;
  if (!hasVictims && !(servesRequests && cpu.holds >= Math.max(MANY_HOLDS, laps / 2))) return [];
  if (cpu.holds < MANY_HOLDS && !(laps > 0 && cpu.holds >= laps / 2)) return [];
  if (cpu.held < LEAST_HELD_NS * cpu.holds && cpu.holds < LEAST_SHARE_OF_CALLS * laps) return [];
  const cost = cpu.held + cpu.stalled;
  const draft = { node, cost, gain: laps > 0 ? cpu.held : undefined, worth: cost, cpu };
  // A thread that the system has put off also seems to hold the loop, but in a different function or span each time.
  if (cpu.size === 0) {
    if (cpu.holds < MANY_HOLDS || cpu.held < LEAST_SHARE_OF_TIME * (totalOf(node) - cpu.behind)) return [];
    const { previous, next } = mainPlaceOf(unit, node) ?? {};
    const place = sourcesBeside({ after: previous, before: next });
    return [{ ...draft, ...place, main: undefined, previous, view: 'trace', amountIn: ({ critical }) => critical }];
  }
  const main = heldIn(cpu);
  return main && isCode(main) ? [{ ...draft, main, sources: framesOfFunction(main), view: 'functions' }] : [];
}

function whereOf({ node, main, previous }: Blocking, unit: Unit): string {
  if (main) return `, in ${nameOfFunction(main)}`;
  if (previous) return `, after ${nameOfCall(unit, previous)}`;
  return node === unit.route ? '' : `, in ${nameOfSpan(unit, node)}`;
}

function adviceOf({ main }: Blocking): string {
  if (!main) return 'It computes there, or calls something synchronous. --cpu gives the function.';
  if (/Sync$/.test(main.frame.name)) return 'Use the asynchronous form of that function.';
  return 'Move that work to a worker thread, or break it up with setImmediate.';
}

/** A route keeps the event loop from turning, again and again in one place, while other requests wait. */
export const blocking: Rule<Blocking> = {
  title: 'Blocking',
  replaces: ['bottleneck', 'gap'],
  find(unit) {
    const { route, nodes } = unit;
    // A pool's worker is there to be held.
    const isOnServer = ({ threads }: CallNode): boolean =>
      hasKind(route, SERVER) && threads.some((thread) => route.threads.includes(thread));
    return nodes.flatMap((node) => holdsOf(unit, node, isOnServer(node)));
  },
  tell(draft, unit) {
    const { holds, held, stalled } = draft.cpu;
    const howLong =
      holds > 1 ? `${frequency(holds)}, for ${formatDuration(held / holds)} on average` : `for ${formatDuration(held)}`;
    const harm =
      stalled >= LEAST_STALLED_NS
        ? `Other requests stood still for up to ${formatDuration(stalled)} in all.`
        : 'Any other request would have to wait.';
    const terms: Term[] = [
      ['Holds', times(holds)],
      ['Each, on average', formatDuration(held / holds)],
    ];
    if (stalled >= LEAST_STALLED_NS) terms.push(['Others stood still, in all', formatDuration(stalled)]);
    return { claim: `holds the event loop ${howLong}${whereOf(draft, unit)}. ${harm}`, terms, advice: adviceOf(draft) };
  },
};
