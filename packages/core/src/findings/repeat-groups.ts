import type { CallNode } from '../call-node.ts';
import { keyAbout, partsOfKey } from '../details/key.ts';
import { MAX_GROUP_SIZE, type RepeatKind } from '../details/repeat-kinds.ts';
import { Detail } from '../details/table.ts';
import { leadOf } from '../engine/repeats.ts';
import { groupBy, maxBy, sumOf } from '../lists.ts';
import type { Call, Subject } from './calls.ts';
import type { Example, Step } from './examples.ts';
import { CONNECTING, childrenOf, totalOf } from './nodes.ts';
import { type Fix, savedShareOf } from './replay.ts';
import { concernedOf, type Draft } from './rule.ts';
import { framesIn, sourceRowsFor } from './sources.ts';
import type { Unit } from './unit.ts';

/** The repeats of one kind of one call, under all the paths of a unit that make it. */
export interface RepeatGroup extends Required<Subject> {
  readonly kind: RepeatKind;
  readonly calls: readonly Call[];
  /** How many times the call was repeated so, and how many calls that was on average. */
  readonly groups: number;
  readonly count: number;
  /** The time of the later calls, with what goes with each. */
  readonly spare: number;
  /** Of all its calls: their time, and how long the unit waited for them. */
  readonly total: number;
  readonly waited: number;
}

/** Those in groups of at least this size. */
export function repeatGroupsOf(unit: Unit, kind: RepeatKind, leastSize: number): RepeatGroup[] {
  const rows = unit.nodes.flatMap((node) => (node.repeats?.list() ?? []).map((row) => ({ node, row })));
  const ofKind = rows.filter(({ row }) => row.key[0] === kind && !row.isOther);
  return groupBy(ofKind, ({ row }) => row.key).flatMap((same) => {
    const all = new Detail(same[0].row.key);
    for (const { row } of same) all.merge(row);
    let smaller = 0;
    for (let size = 2; size < Math.min(leastSize, MAX_GROUP_SIZE); size++) {
      smaller += all.bands.sum(size, size).calls / (size - 1);
    }
    const { calls: later, criticalNs: spare } = all.bands.sum(leastSize);
    const groups = Math.max(1, Math.round(all.requests - smaller));
    const key = partsOfKey(all.key).call;
    const { node } = maxBy(same, ({ row }) => row.total) as (typeof same)[0];
    const depth = unit.calls.find((call) => call.node === node)?.caller.level;
    const calls = unit.calls.filter((call) => call.key === key && call.caller.level === depth);
    if (later === 0 || calls.length === 0) return [];
    // Its calls outside these groups may be of another length, so the first of each group is taken to be like the later.
    const ownTotal = (all.total * (spare / all.bands.sum(2).criticalNs || 0) * (later + groups)) / later;
    const hasOthers = later + groups < sumOf(calls, (call) => call.calls);
    const share = hasOthers ? Math.min(1, ownTotal / sumOf(calls, (call) => call.total) || 0) : 1;
    const [total, waited] = [share * sumOf(calls, (call) => call.total), share * sumOf(calls, (call) => call.waited)];
    return { kind, node, key, calls, groups, count: 1 + later / groups, spare, total, waited };
  });
}

/** How many of a call's spans came after another of their shape in one of these ways. */
export function repeatsOf({ node, key }: Subject, ...kinds: RepeatKind[]): number {
  const keys = kinds.map((kind) => keyAbout(kind, '', key));
  return sumOf(node.repeats?.list() ?? [], (row) => (keys.includes(row.key) ? row.calls : 0));
}

export const isOf = ({ span }: Step, { kind, key }: RepeatGroup): boolean =>
  span.repeat === kind && span.detail === key;

/** The spans in which these calls wait for a pool's connection, and the share of those spans that is theirs. */
function connectingOf(parts: readonly RepeatGroup[]): { nodes: CallNode[]; share: number } {
  const parents = new Set(parts.flatMap(({ calls }) => calls.map(({ node }) => node.parent as CallNode)));
  const nodes = [...parents].flatMap(childrenOf).filter(({ label, details }) => !details && CONNECTING.test(label));
  const [calls, spans] = [sumOf(parts, ({ count, groups }) => count * groups), sumOf(nodes, ({ laps }) => laps)];
  // Fewer are the connections that a pool opens now and then.
  const isPerCall = spans >= parts[0].count * parts[0].groups * 0.5;
  return isPerCall ? { nodes, share: Math.min(1, calls / spans) } : { nodes: [], share: 0 };
}

/** The draft of a finding whose fix leaves the first call of each group. */
export function draftOf(unit: Unit, parts: readonly RepeatGroup[]): Draft & Required<Pick<Draft, 'count' | 'gain'>> {
  const main = maxBy(parts, ({ waited }) => waited) as RepeatGroup;
  const { kind, node, key, count, groups } = main;
  const isLater = (step: Step): boolean => parts.some((part) => isOf(step, part));
  const connecting = connectingOf(parts);
  const connectsForLater = ({ node, span, end }: Step, { steps }: Example): boolean =>
    connecting.nodes.includes(node as CallNode) &&
    steps.some((next) => next.span.parent === span.parent && Math.abs(next.start - end) <= 1e6 && isLater(next));
  // In a trace that lacks some of its spans, those would pass for idle time.
  const fix: Fix = (step, idle, example) => {
    const { duration } = step.span;
    return isLater(step) || connectsForLater(step, example)
      ? { duration, lead: example.trace.omitted > 0 ? 0 : leadOf(kind, idle, duration) }
      : undefined;
  };
  const [spare, total, waited] = (['spare', 'total', 'waited'] as const).map((name) =>
    sumOf(parts, (part) => part[name]),
  );
  const laterShare = connecting.share * (1 - 1 / count);
  const queued = laterShare * sumOf(connecting.nodes, (each) => unit.waitedFor(each));
  const share = savedShareOf(unit.wholeExamples, fix);
  // With no whole trace, all that the unit waited for goes but for one call, and as much of what goes with the calls.
  const waitedShare = Math.max(0, (count * waited - total) / ((count - 1) * total)) || 0;
  const saved =
    share === undefined
      ? waited + queued - total / count + waitedShare * (spare - total * (1 - 1 / count))
      : share * (spare + laterShare * sumOf(connecting.nodes, totalOf));
  const gain = Math.max(0, Math.min(saved, unit.total - waited / count));
  const isPerRequest = main.calls[0].caller === unit.root;
  return {
    node,
    key,
    count,
    // With what goes with each call, such as an ORM's work on its rows.
    cost: Math.min(unit.total, Math.max(waited, gain + waited / count)),
    gain,
    fix,
    concerned: isPerRequest ? concernedOf(unit, groups, gain) : undefined,
    others: parts.flatMap((part) => part.calls),
    sources: framesIn([main, ...parts].flatMap(({ calls }) => sourceRowsFor(calls, kind))[0]),
    view: 'trace',
  };
}
