// What a fix would gain: it is applied to real traces, and their spans are laid out again.
//
// Spans do not say what each one needed before it could start. So each is taken to need all that had ended by then
// within the span that waits for it, and to start as long after the last of those as it did. That errs towards a small
// gain, since a span that only happened to end earlier holds the others back.
import { sumOf } from '../lists.ts';
import { type Example, type Step, slackOf } from './examples.ts';

/** What a fix takes out of a span: of its own duration, and of the idle time before it. Undefined if nothing. */
export type Fix = (step: Step, idle: number, example: Example) => { duration: number; lead: number } | undefined;

export interface Replayed {
  /** How much sooner the request ends. */
  readonly saved: number;
  /** How much time the fix took out, which is more where that lay beside other work. */
  readonly removed: number;
}

export function replay(example: Example, fix: Fix): Replayed {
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
      const duration = durations.get(step) ?? (cut ? step.span.duration - cut.duration : layOut(step));
      durations.set(step, duration);
      ends.push(ready + idle - (cut?.lead ?? 0) + duration);
    }
    const { idle, ready } = after(end, () => true);
    return Math.max(0, ready + idle - start);
  }
  const saved = example.top.span.duration - layOut(example.top);
  return { saved: Math.max(0, saved) || 0, removed };
}

/** A fix that does away with these spans. */
export const removing =
  (isRemoved: (step: Step) => boolean): Fix =>
  (step) =>
    isRemoved(step) ? { duration: step.span.duration, lead: 0 } : undefined;

/**
 * The share of the time that a fix takes out by which requests end sooner. The examples are too few to give the amount,
 * so multiply this by the exact time from all spans. Undefined if no example has what the fix takes out.
 */
export function savedShareOf(examples: readonly Example[], fix: Fix): number | undefined {
  const results = examples.map((example) => ({ ...replay(example, fix), weight: example.weight }));
  const removed = sumOf(results, (result) => result.weight * result.removed);
  return removed > 0 ? Math.min(1, sumOf(results, ({ weight, saved }) => weight * saved) / removed) : undefined;
}
