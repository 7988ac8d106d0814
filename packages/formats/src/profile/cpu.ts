// The stored form of a path's functions and holds.
import type * as Valibot from 'valibot';
import { CpuUse, createFrame, HOLD_SUMS, MAX_STACK_DEPTH, type Stack } from '#core/functions';

export function cpuSchema(v: typeof Valibot) {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
  const sum = v.optional(amount);
  return v.pipe(
    v.object({
      holds: v.optional(whole),
      held: sum,
      longestHold: sum,
      stalled: sum,
      behind: sum,
      /** Name, file and line. */
      frames: v.array(v.tuple([v.string(), v.string(), whole])),
      /** In pre-order: depth, frame, self, folded and held. The first has depth 0, and no frame. */
      stacks: v.array(v.tuple([v.pipe(whole, v.maxValue(MAX_STACK_DEPTH)), whole, amount, amount, amount])),
    }),
    v.check(
      ({ frames, stacks }) =>
        stacks.every(([depth, frame], i) =>
          i === 0 ? depth === 0 : depth > 0 && depth <= stacks[i - 1][0] + 1 && frame < frames.length,
        ),
      'expected stacks in pre-order, each with a frame from the list',
    ),
  );
}

export type StoredCpu = Valibot.InferOutput<ReturnType<typeof cpuSchema>>;

export function storeCpu(use: CpuUse | undefined): StoredCpu | undefined {
  if (!use) return undefined;
  const sums = Object.fromEntries(HOLD_SUMS.map((name) => [name, use[name] || undefined]));
  const stored: StoredCpu = { ...sums, longestHold: use.longestHold || undefined, frames: [], stacks: [] };
  const positions = new Map<string, number>();
  const visit = ({ frame, self, folded, held, callees }: Stack, depth: number): void => {
    if (depth > 0 && !positions.has(frame.key)) {
      positions.set(frame.key, stored.frames.push([frame.name, frame.file, frame.line]) - 1);
    }
    stored.stacks.push([depth, positions.get(frame.key) ?? 0, self, folded, held]);
    for (const callee of callees?.values() ?? []) visit(callee, depth + 1);
  };
  visit(use.stacks, 0);
  return stored;
}

export function restoreCpu(stored: StoredCpu | undefined): CpuUse | undefined {
  if (!stored) return undefined;
  const use = new CpuUse();
  for (const name of HOLD_SUMS) use[name] = stored[name] ?? 0;
  use.longestHold = stored.longestHold ?? 0;
  const frames = stored.frames.map((parts) => createFrame(...parts));
  const open = [use.stacks];
  for (const [depth, frame, self, folded, held] of stored.stacks) {
    if (depth > 0) open[depth] = use.calleeOf(open[depth - 1], frames[frame]);
    open[depth].self += self;
    open[depth].folded += folded;
    open[depth].held += held;
  }
  return use;
}
