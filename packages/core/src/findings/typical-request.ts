// The kept trace whose figures are nearest to those of a finding's sentence, and where in it the finding lies.
import { timeAfterRoot } from '../kept-traces.ts';
import { bandOf } from '../latency.ts';
import { maxBy, sumOf } from '../lists.ts';
import {
  criticalStretchesOf,
  lengthOf,
  type Stretch,
  stretchOf,
  type TraceLine,
  traceLinesOf,
} from '../views/trace-lines.ts';
import type { Subject } from './calls.ts';
import { type Example, examplesOf } from './examples.ts';
import type { TypicalRequest } from './finding.ts';
import { replay } from './replay.ts';
import type { Draft } from './rule.ts';
import type { Unit } from './unit.ts';

/** The spans of a trace that the draft is about. Of an error, those in which it began. */
function linesOf({ trace }: Example, draft: Draft): TraceLine[] {
  const isOf = ({ span, below }: TraceLine, { node, key }: Subject): boolean =>
    below.length === node.level - 1 &&
    (node.level === 1 || span.label === node.label) &&
    (key === undefined || span.detail === key || (key[0] === 'e' && Boolean(span.error)));
  const subjects = draft.others?.length ? draft.others : [draft];
  return traceLinesOf(trace).filter((line) => subjects.some((subject) => isOf(line, subject)));
}

function stretchesOf(
  line: TraceLine,
  { trace }: Example,
  { isOwnTime, amountIn, view, key, reason }: Draft,
): Stretch[] {
  if (reason)
    return (line.span.waits ?? []).flatMap((wait) =>
      wait.reason === reason ? [[wait.from, wait.until] as const] : [],
    );
  const [start, end] = stretchOf(line.span);
  if (amountIn === timeAfterRoot) return [[Math.min(end, Math.max(start, trace.spans[0].duration)), end]];
  const isOfOwnTime = isOwnTime || amountIn || view === 'functions' || (view === 'tail' && key === undefined);
  return isOfOwnTime ? criticalStretchesOf(line) : [[start, end]];
}

/** The slowest trace is often slow for some other reason, and the most usual one may be healthy. So neither will do. */
export function typicalRequestOf(unit: Unit, draft: Draft): TypicalRequest | undefined {
  const { node, cost, gain, fix, count, amountIn, slowBands: [from, to] = [0, Infinity] } = draft;
  const { requests, total } = draft.concerned ?? unit;
  const candidates = (node.site.by ? examplesOf(node) : unit.examples).flatMap((example) => {
    const { trace, top } = example;
    const [root] = trace.spans;
    const lines = linesOf(example, draft);
    if (draft.trace !== undefined) return draft.trace === trace.id ? { example, lines, distance: 0 } : [];
    const amount = sumOf(lines, ({ span }) => amountIn?.(span, root) ?? 1);
    // For its length, a trace must have half as much of the problem as the route has.
    const least = amountIn ? (top.span.duration * cost) / unit.total / 2 : 0;
    if (!(amount > least) || bandOf(root.duration) < from || bandOf(root.duration) > to) return [];
    const usual = amountIn ? cost / requests : (count ?? amount);
    const off = (value: number, wanted: number): number => Math.abs(Math.log(value / wanted)) || 0;
    const lacksHolder = draft.holder && trace.holder?.spans[0].label !== draft.holder.root.at(-1);
    const isOdd = root.error !== undefined || lacksHolder || (fix && replay(example, fix).removed === 0);
    return {
      example,
      lines,
      distance: off(top.span.duration, total / requests) + off(amount, usual) + (isOdd ? 10 : 0),
    };
  });
  const best = maxBy(candidates, ({ distance }) => -distance);
  if (!best) return undefined;
  const { example, lines } = best;
  const { trace, top } = example;
  const marks = lines.map((line) => ({ span: line.index, stretches: stretchesOf(line, example, draft) }));
  if (gain === undefined || !Number.isFinite(top.end)) return { trace, marks };
  // With no fix to replay, or with spans missing, it gains the same share of the time at stake as the route does.
  const isStandstill = draft.reason || (draft.isOwnTime && amountIn);
  const [own, all] = isStandstill
    ? [lengthOf(marks.flatMap(({ stretches }) => stretches)), cost]
    : [top.span.duration, total];
  const saved =
    fix && trace.omitted === 0 ? replay(example, fix).saved : Math.min(top.span.duration, (own * gain) / all);
  return { trace, marks, prediction: [top.start, top.end - saved, top.end] };
}
