// What only a live run can see goes with the spans that `run --save-traces` keeps, as JSON in one attribute.
import { definedFacts, type Facts } from '../details/facts.ts';
import { restoreWait } from '../details/wait.ts';
import { CpuUse, HOLD_SUMS } from '../functions/cpu-use.ts';
import { Stored } from '../stored.ts';

export const SAVED_FACTS_ATTRIBUTE = 'timemory.seen';
/** What is learnt after a span has been saved follows as a child of this name, which takes no time and is no call. */
export const NOTE_NAME = 'timemory.note';

/** Undefined unless the attribute is as we write it. */
export function savedFactsOf(attribute: unknown): Facts | undefined {
  try {
    const stored = new Stored(JSON.parse(attribute as string), SAVED_FACTS_ATTRIBUTE);
    const loop = stored.optional('loop');
    return definedFacts({
      values: stored.optional('values')?.number(),
      isStream: stored.optional('isStream')?.flag(),
      weight: stored.optional('weight')?.amount(),
      isLent: stored.optional('isLent')?.flag(),
      isCrowded: stored.optional('isCrowded')?.flag(),
      waits: stored.optional('waits')?.list(restoreWait),
      loop: loop && Object.fromEntries(HOLD_SUMS.map((name) => [name, loop.optional(name)?.amount() ?? 0])),
    });
  } catch {
    return undefined;
  }
}

export const cpuOf = ({ loop }: Facts): CpuUse | undefined =>
  loop && Object.assign(new CpuUse(), loop, { longestHold: loop.held });
