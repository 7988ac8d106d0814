import type { View } from '#core/views';
import { framesOf, rising, stacksOf } from '../stacks/index.ts';

/**
 * The format has no quoting. A semicolon would split the frame, and flamegraph.pl would read a number after its last
 * space as a second amount.
 */
function frameText(name: string): string {
  return name.replaceAll(';', '\\u003b').replace(/\s(?=\d+(\.\d*)?\s*$)/, '_');
}

/** `root;child amount`, a line per path, for flamegraph.pl and its kin. Nanoseconds and bytes are whole numbers. */
export function* foldedStacks(view: View, warn: (message: string) => void): Generator<string> {
  const { names, stacks } = stacksOf(view);
  const texts = names.map(frameText);
  const maximumFractionDigits = /^(ns|bytes)$/.test(view.component.unit) ? 0 : 9;
  const plain = new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits });
  for (const stack of rising(stacks, warn)) {
    const frames = framesOf(stack).map((frame) => texts[frame]);
    yield `${frames.join(';')} ${plain.format(stack.amount)}\n`;
  }
}
