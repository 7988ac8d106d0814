import { capStacks, MAX_STACKS } from '../functions/cap.ts';
import { CpuUse, HOLD_SUMS, MAX_STACK_DEPTH, type Stack } from '../functions/cpu-use.ts';
import { createFrame } from '../functions/frame.ts';
import { storeSums } from '../stored.ts';
import type { Figure } from './figure.ts';

const STORED_SUMS = [...HOLD_SUMS, 'longestHold'] as const;

/**
 * The sampled functions and the holds of a path, which the sampler adds through `CallTree.addFigures`. The tree's root
 * has those of the time in no span.
 */
export const cpu: Figure<CpuUse> = {
  none: undefined,
  merge(own = new CpuUse(), other) {
    own.merge(other);
    return own;
  },
  cap: { limit: MAX_STACKS, size: ({ size }) => size, shrink: ({ nodes }) => capStacks(nodes) },
  store(use) {
    const frames: [name: string, file: string, line: number, isDependency?: 1][] = [];
    /** In pre-order. The first has depth 0, and no frame. */
    const stacks: [depth: number, frame: number, self: number, folded: number, held: number][] = [];
    const positions = new Map<string, number>();
    const visit = ({ frame, self, folded, held, callees }: Stack, depth: number): void => {
      if (depth > 0 && !positions.has(frame.key)) {
        const { name, file, line, isDependency } = frame;
        positions.set(frame.key, frames.push(isDependency ? [name, file, line, 1] : [name, file, line]) - 1);
      }
      stacks.push([depth, positions.get(frame.key) ?? 0, self, folded, held]);
      for (const callee of callees?.values() ?? []) visit(callee, depth + 1);
    };
    visit(use.stacks, 0);
    return { ...storeSums(use, STORED_SUMS), frames, stacks };
  },
  restore(stored) {
    const use = new CpuUse();
    stored.addSumsTo(use, STORED_SUMS);
    const frames = stored
      .at('frames')
      .list((at) => createFrame(at.at(0).text(), at.at(1).text(), at.at(2).whole(), at.at(3).value === 1));
    const callers: Stack[] = [];
    stored.at('stacks').list((item, position) => {
      const [depth, frame] = [item.at(0).whole(), frames[item.at(1).whole()]];
      const isPlaced = position === 0 ? depth === 0 : frame && callers[depth - 1] && depth <= MAX_STACK_DEPTH;
      if (!isPlaced) item.fail('stacks in pre-order, each with a frame from the list');
      const stack = depth === 0 ? use.stacks : use.calleeOf(callers[depth - 1], frame);
      callers.splice(depth, callers.length, stack);
      stack.self += item.at(2).amount();
      stack.folded += item.at(3).amount();
      stack.held += item.at(4).amount();
    });
    return use;
  },
};
