import { createFrame, type Frame } from './frame.ts';

/** The deepest stack that V8 samples. */
export const MAX_STACK_DEPTH = 255;

/** A function with its callers, in the tree of one path's stacks. Times are in nanoseconds. */
export class Stack {
  readonly frame: Frame;
  /** The time with this function on top. */
  self = 0;
  /** The time of the callees that passed the cap. */
  folded = 0;
  /** The part of those two that lay within a hold. */
  held = 0;
  /** By their frames' keys. */
  callees: Map<string, Stack> | undefined = undefined;

  constructor(frame: Frame) {
    this.frame = frame;
  }
}

const NO_FRAME = createFrame('');

/** The sums of a `CpuUse`, which merge by addition and are stored under these names. */
export const HOLD_SUMS = ['holds', 'held', 'stalled', 'behind'] as const;

/**
 * What the spans of one call path did with their thread, apart from their descendants. Times are in nanoseconds.
 *
 * A hold is a stretch of 10 ms or more in which one request kept the event loop from turning.
 */
export class CpuUse {
  holds = 0;
  held = 0;
  longestHold = 0;
  /** How long other requests stood still during those holds, summed over the requests. */
  stalled = 0;
  /** How long requests stood still on this path, during the holds of others. Each request counts on one path. */
  behind = 0;
  /** The outermost functions are its callees. It is no function itself. */
  readonly stacks = new Stack(NO_FRAME);
  /** How many stacks lie below that one. */
  size = 0;

  /** Made if it is missing. */
  calleeOf(caller: Stack, frame: Frame): Stack {
    let callee = caller.callees?.get(frame.key);
    if (!callee) {
      callee = new Stack(frame);
      caller.callees ??= new Map();
      caller.callees.set(frame.key, callee);
      this.size++;
    }
    return callee;
  }

  /** The frames are in order from the outermost. */
  addSample(frames: readonly Frame[], ns: number, isHeld: boolean): void {
    let stack = this.stacks;
    for (const frame of frames) stack = this.calleeOf(stack, frame);
    stack.self += ns;
    if (isHeld) stack.held += ns;
  }

  addHold(ns: number): void {
    this.holds++;
    this.held += ns;
    this.longestHold = Math.max(this.longestHold, ns);
  }

  /** Shares nothing with the other but its frames, which never change. */
  merge(other: CpuUse): void {
    for (const name of HOLD_SUMS) this[name] += other[name];
    this.longestHold = Math.max(this.longestHold, other.longestHold);
    this.mergeStack(this.stacks, other.stacks);
  }

  private mergeStack(target: Stack, source: Stack): void {
    target.self += source.self;
    target.folded += source.folded;
    target.held += source.held;
    if (!source.callees) return;
    for (const callee of source.callees.values()) this.mergeStack(this.calleeOf(target, callee.frame), callee);
  }
}
