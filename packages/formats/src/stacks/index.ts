import { InputError, plural } from '#core';
import type { Frame } from '#core/functions';
import { placeChange, type Row, type View } from '#core/views';
import { printable } from '../terminal/index.ts';

/** A call path with its own amount, which is how profilers' formats hold a tree. */
export interface Stack {
  readonly row: Row;
  readonly caller: Stack | undefined;
  /** What it adds to its caller's frames, as positions in `Stacks.names`. */
  readonly ownFrames: readonly number[];
  /** The row's self or, in the critical view, its critical time, and that of the rows below it that the view leaves out. */
  readonly amount: number;
}

export interface Stacks {
  /** Distinct, printable and never empty. */
  readonly names: readonly string[];
  /** By position in `names`, for those that are functions. */
  readonly functions: ReadonlyMap<number, Frame>;
  readonly stacks: readonly Stack[];
}

/** Positions in `Stacks.names`, from the root down. */
export function framesOf(stack: Stack): number[] {
  const frames = stack.caller ? framesOf(stack.caller) : [];
  frames.push(...stack.ownFrames);
  return frames;
}

/** What the amounts are of. */
export function amountNameOf({ kind, component }: View): string {
  return kind === 'critical' ? 'critical' : printable(component.id);
}

/** The lines of a tree view. Throws an InputError for a ratio, since the readers of these formats add amounts up. */
export function stacksOf(view: View): Stacks {
  const { component, lines } = view;
  if (component.kind === 'ratio') {
    throw new InputError(`${component.id} is a ratio, and stacks must add up; choose another component or format`);
  }
  const positions = new Map<string, number>();
  const functions = new Map<number, Frame>();
  const frameOf = (row: Row): number => {
    const place = placeChange(view, row).join(', ');
    const name = (printable(row.label) || '(no name)') + (place && ` [${place}]`);
    if (!positions.has(name)) {
      if (row.frame) functions.set(positions.size, row.frame);
      positions.set(name, positions.size);
    }
    return positions.get(name) ?? 0;
  };
  const shown = new Set(lines.map(({ row }) => row));
  const amountOf = (row: Row): number =>
    row.children.reduce(
      (sum, child) => (shown.has(child) ? sum : sum + amountOf(child)),
      view.kind === 'critical' ? row.heat : row.self,
    );
  const open: Stack[] = [];
  const stacks = lines.map(({ row, indent, skipped }) => {
    open[indent] = { row, caller: open[indent - 1], ownFrames: [...skipped, row].map(frameOf), amount: amountOf(row) };
    return open[indent];
  });
  return { names: [...positions.keys()], functions, stacks };
}

/** The stacks that have a width in a flame graph. `warn` hears of the ones that fell, which cannot be drawn. */
export function rising(stacks: readonly Stack[], warn: (message: string) => void): Stack[] {
  const fallen = stacks.filter(({ amount }) => amount < 0).length;
  if (fallen > 0) warn(`${plural(fallen, 'path')} with a negative amount left out; --format pprof keeps them`);
  return stacks.filter(({ amount }) => amount > 0);
}
