// What a fix would gain: it is applied to real traces, and their spans are laid out again.
//
// Spans do not say what each one needed before it could start. So each is taken to need all that had ended by then
// within the span that waits for it, and to start as long after the last of those as it did. That errs towards a small
// gain, since a span that only happened to end earlier holds the others back.

import { sumOf } from '../lists.ts';
import type { Subject } from './calls.ts';
import { type Example, isStepOf, type Step, slackOf } from './examples.ts';
import { totalOf } from './nodes.ts';

/** What a fix takes out of a span: of its own duration, and of the idle time before it. Undefined if nothing. */
export type Fix = (step: Step, idle: number, example: Example) => { duration: number; lead: number } | undefined;

export interface Replayed {
  /** How much sooner the request ends. */
  readonly saved: number;
  /** How much time the fix took out, which is more where that lay beside other work. */
  readonly removed: number;
}

/** `excessOf` shortens a span that the fix leaves alone. */
export function replay(example: Example, fix: Fix, excessOf?: (step: Step) => number): Replayed {
  let removed = 0;
  /** Several spans may wait for one batch, which is laid out once. */
  const durations = new Map<Step, number>();
  /** The new duration of a span. */
  function layOut({ start, end, awaited }: Step): number {
    const ends: number[] = [];
    /** How long after the last of its predecessors something came, and when those now end. */
    const after = (time: number, hasEnded: (step: Step) => boolean): { idle: number; ready: number } => {
      let [was, ready] = [start, start];
      for (const [i, newEnd] of ends.entries()) {
        if (hasEnded(awaited[i])) [was, ready] = [Math.max(was, awaited[i].end), Math.max(ready, newEnd)];
      }
      return { idle: time - was, ready };
    };
    for (const step of awaited) {
      const { idle, ready } = after(step.start, (other) => other.end - step.start <= slackOf(other));
      const cut = fix(step, idle, example);
      removed += cut && !durations.has(step) ? cut.duration + cut.lead : 0;
      const duration =
        durations.get(step) ?? (cut ? step.span.duration - cut.duration : layOut(step) - (excessOf?.(step) ?? 0));
      durations.set(step, duration);
      ends.push(ready + idle - (cut?.lead ?? 0) + duration);
    }
    const { idle, ready } = after(end, () => true);
    return Math.max(0, ready + idle - start);
  }
  const saved = example.top.span.duration - layOut(example.top);
  return { saved: Math.max(0, saved) || 0, removed };
}

/** A fix that does away with the spans of these calls. */
export const removing =
  (calls: readonly Subject[]): Fix =>
  (step) =>
    calls.some((call) => isStepOf(step, call)) ? { duration: step.span.duration, lead: 0 } : undefined;

/**
 * An example is the slowest of its band, such as a cold first request. A call that was slower in it than usual, and that
 * nothing waited for, would hold the fix back in that one request only.
 */
function excessIn({ top, weight }: Example, { span, node, awaited }: Step): number {
  const isAside = span.detail !== undefined && !span.waited && awaited.length === 0;
  const all = isAside ? node?.details?.list().find(({ key }) => key === span.detail) : undefined;
  if (!all || !top.node) return 0;
  const slowness = Math.max(1, top.span.duration / (totalOf(top.node) / top.node.laps));
  return Math.max(0, span.duration - (slowness * all.total) / all.calls) * (1 - 1 / weight) || 0;
}

/**
 * The share of the time that a fix takes out by which requests end sooner. The examples are too few to give the amount,
 * so multiply this by the exact time from all spans. Undefined if no example has what the fix takes out.
 */
export function savedShareOf(examples: readonly Example[], fix: Fix): number | undefined {
  const results = examples.map((example) => ({
    ...replay(example, fix, (step) => excessIn(example, step)),
    weight: example.weight,
  }));
  const removed = sumOf(results, (result) => result.weight * result.removed);
  return removed > 0 ? Math.min(1, sumOf(results, ({ weight, saved }) => weight * saved) / removed) : undefined;
}
