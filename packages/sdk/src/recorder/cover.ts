import {
  ACTIVE,
  DROPPED,
  FLAT,
  LATE,
  OPEN,
  OTHER_THREAD,
  SELF_KNOWN,
  SUBTRACTED,
  TRACKED,
  TRANSPARENT,
} from './flags.ts';
import { FOLD_DEPTH, type Frame, linkable, Overflow } from './frame.ts';
import { insertInterval, lengthWithin } from './intervals.ts';

/** A frame keeps this many separate intervals. Past it, the earlier half is summed and can no longer be merged with. */
const MAX_INTERVALS = 1024;
/** Clock readings that are taken in order still differ by rounding. */
const ROUNDING_NS = 1000;

export interface CoverHost {
  /** Brings an open frame's label and flags up to date. */
  describe(frame: Frame): void;
  /** A frame's self time will be wrong by an unknown amount. */
  approximate(): void;
}

const localParent = ({ parent }: Frame): Frame | undefined =>
  parent && !(parent.flags & OTHER_THREAD) ? parent : undefined;

/**
 * Self time: a span's duration less the union of its descendants' intervals.
 *
 * Subtracting the children fails because they overlap, and a counter of open descendants fails because a span may be
 * given times in the past, or turn out at its end to be hidden. So a finished span hands its interval to its ancestors,
 * up to the first that is open or contains it, and an open span is found through the lists of active children.
 * The answer is worked out as late as possible, when the lap is placed, so spans may end in any order until then.
 */
export class Cover {
  private readonly host: CoverHost;

  constructor(host: CoverHost) {
    this.host = host;
  }

  start(frame: Frame): void {
    if (frame.parent && frame.parent.flags & SELF_KNOWN) frame.flags |= LATE;
    activate(frame);
  }

  /** The frame has its duration and final flags. */
  end(frame: Frame, wasLeaked: boolean): void {
    const { parent, start, intervals } = frame;
    const end = start + frame.duration;
    // Nearly every span: it contains its descendants, and its parent is open.
    if (
      parent &&
      (parent.flags & (OPEN | OTHER_THREAD | DROPPED)) === OPEN &&
      !(wasLeaked || frame.flags & (TRANSPARENT | DROPPED) || frame.firstActive || frame.depth > FOLD_DEPTH) &&
      (!intervals || (intervals[0] >= start && intervals[intervals.length - 1] <= end))
    ) {
      unlink(frame);
      if (end > start) this.insert(parent, start, end);
    } else {
      this.endInGeneral(frame, wasLeaked);
    }
  }

  private endInGeneral(frame: Frame, wasLeaked: boolean): void {
    if (wasLeaked) {
      countLeak(frame, -1);
      if (frame.firstActive) activate(frame);
    }
    if (frame.flags & SUBTRACTED && frame.flags & (TRANSPARENT | DROPPED)) this.host.approximate();
    if (frame.parent && !(frame.flags & DROPPED)) this.handUp(frame);
    if (frame.depth > FOLD_DEPTH) {
      this.settle(frame);
      liftChildren(frame);
    }
    deactivate(frame);
  }

  /** Lets go of an open frame. It covers its ancestors until it ends, if it ever does. */
  leak(frame: Frame): void {
    if (frame.depth > FOLD_DEPTH && frame.firstActive) {
      frame.overflow ??= new Overflow();
      frame.overflow.leakedSince = this.openSince(frame);
      frame.overflow.leaks++;
      liftChildren(frame);
    }
    unlink(frame);
    if (frame.parent) deactivate(frame.parent);
    countLeak(frame, 1);
  }

  /** Makes an ended frame's self time final. */
  settle(frame: Frame): number {
    if (!(frame.flags & SELF_KNOWN)) {
      const { start, duration, intervals } = frame;
      if (frame.firstActive || frame.overflow || frame.flags & FLAT)
        frame.self = this.selfTime(frame, duration, SUBTRACTED);
      else frame.self = intervals ? duration - lengthWithin(intervals, start, start + duration) : duration;
      frame.flags |= SELF_KNOWN;
      frame.intervals = undefined;
    }
    return frame.self;
  }

  /** As things stand, taking descendants that are still open to outlast the frame. Those get the flag `mark`. */
  selfTime(frame: Frame, duration: number, mark = 0): number {
    if (frame.flags & FLAT) return duration;
    const { start, overflow } = frame;
    let { intervals } = frame;
    let until = start + duration;
    if (frame.firstActive || overflow) {
      intervals = intervals ? [...intervals] : [];
      until = Math.max(start, Math.min(until, this.openSince(frame, intervals, mark)));
    }
    const covered = (intervals ? lengthWithin(intervals, start, until) : 0) + (overflow?.retiredNs ?? 0);
    return Math.max(0, until - start - covered);
  }

  /** The earliest start among open descendants. Adds to `intervals` those that open descendants have yet to hand up. */
  private openSince(frame: Frame, intervals?: number[], mark = 0): number {
    let since = frame.overflow?.leakedSince ?? Number.POSITIVE_INFINITY;
    const parents = [frame];
    for (let parent = parents.pop(); parent; parent = parents.pop()) {
      for (let child = parent.firstActive; child; child = child.nextActive) {
        if (child.flags & OPEN) this.host.describe(child);
        if (child.flags & DROPPED) continue;
        const covers = (child.flags & (OPEN | TRANSPARENT)) === OPEN;
        if (covers) {
          since = Math.min(since, child.start);
          child.flags |= mark;
        }
        if (intervals && child.intervals && child.flags & OPEN) {
          for (let i = 0; i < child.intervals.length; i += 2)
            insertInterval(intervals, child.intervals[i], child.intervals[i + 1]);
        }
        // Only a backdated span reaches out of one that covers, and among very deep frames the search would be quadratic.
        if (child.firstActive && !(covers && child.depth > FOLD_DEPTH)) parents.push(child);
      }
    }
    return since;
  }

  private handUp(frame: Frame): void {
    const { start, intervals, overflow } = frame;
    const end = start + frame.duration;
    const covers = !(frame.flags & TRANSPARENT);
    if (covers) this.coverAncestors(frame, start, end);
    if (intervals && !(covers && intervals[0] >= start && intervals[intervals.length - 1] <= end)) {
      for (let i = 0; i < intervals.length; i += 2) {
        if (!covers || intervals[i] < start || intervals[i + 1] > end)
          this.coverAncestors(frame, intervals[i], intervals[i + 1]);
      }
    }
    const parent = localParent(frame);
    if (!covers && parent && overflow?.retiredNs) {
      this.host.approximate();
      retire(parent, overflow.retiredNs, overflow.from, overflow.until);
    }
  }

  private coverAncestors(frame: Frame, start: number, end: number): void {
    if (end <= start) return;
    for (let above = localParent(frame); above && !(above.flags & DROPPED); above = localParent(above)) {
      if (above.flags & OPEN) {
        this.insert(above, start, end);
        return;
      }
      if (above.flags & TRANSPARENT) continue;
      const aboveEnd = above.start + above.duration;
      if (start < aboveEnd && end > above.start) {
        if (!(above.flags & SELF_KNOWN)) this.insert(above, start, end);
        else if (frame.flags & LATE ? start < aboveEnd - ROUNDING_NS : end < aboveEnd - ROUNDING_NS)
          this.host.approximate();
      }
      if (start >= above.start && end <= aboveEnd) return;
    }
  }

  private insert(frame: Frame, start: number, end: number): void {
    const { intervals, overflow } = frame;
    if (!intervals) {
      frame.intervals = [start, end];
      return;
    }
    if (overflow && start < overflow.until && end > overflow.from) this.host.approximate();
    insertInterval(intervals, start, end);
    if (intervals.length > 2 * MAX_INTERVALS) this.shorten(frame, intervals);
  }

  private shorten(frame: Frame, intervals: number[]): void {
    // What an open descendant spans must not be retired, or it would count again when that descendant ends.
    const since = this.openSince(frame);
    const last = intervals[intervals.length - 1];
    if (since < last) insertInterval(intervals, since, last);
    if (intervals.length <= MAX_INTERVALS) return;
    const retired = intervals.splice(0, MAX_INTERVALS);
    const end = frame.flags & OPEN ? Number.POSITIVE_INFINITY : frame.start + frame.duration;
    retire(frame, lengthWithin(retired, frame.start, end), retired[0], retired[retired.length - 1]);
  }
}

function retire(frame: Frame, lengthNs: number, from: number, until: number): void {
  frame.overflow ??= new Overflow();
  frame.overflow.retiredNs += lengthNs;
  frame.overflow.from = Math.min(frame.overflow.from, from);
  frame.overflow.until = Math.max(frame.overflow.until, until);
}

function countLeak(frame: Frame, change: 1 | -1): void {
  for (let above = localParent(frame); above; above = localParent(above)) {
    above.overflow ??= new Overflow();
    above.overflow.leaks += change;
    if (above.overflow.leaks <= 0) above.overflow.leakedSince = Number.POSITIVE_INFINITY;
    else if (change > 0) above.overflow.leakedSince = Math.min(above.overflow.leakedSince, frame.start);
  }
}

/** Links the frame into its parent's active list, and each ended ancestor that had left its own. */
function activate(frame: Frame): void {
  let child = frame;
  for (let parent = localParent(child); parent; parent = localParent(child)) {
    child.flags |= ACTIVE;
    child.nextActive = parent.firstActive;
    if (parent.firstActive) parent.firstActive.previousActive = child;
    parent.firstActive = child;
    if (parent.flags & (OPEN | ACTIVE)) return;
    child = parent;
  }
}

function unlink(frame: Frame): void {
  if (!(frame.flags & ACTIVE)) return;
  const { parent, previousActive, nextActive } = frame;
  if (previousActive) previousActive.nextActive = nextActive;
  else if (parent) parent.firstActive = nextActive;
  if (nextActive) nextActive.previousActive = previousActive;
  frame.flags &= ~ACTIVE;
  frame.previousActive = undefined;
  frame.nextActive = undefined;
}

function deactivate(frame: Frame): void {
  for (
    let idle: Frame | undefined = frame;
    idle && (idle.flags & (ACTIVE | TRACKED)) === ACTIVE && !idle.firstActive;
    idle = idle.parent
  ) {
    unlink(idle);
  }
}

/** Moves the active children of a frame below the fold depth up past it, so that a relay of spans forms no chain. */
function liftChildren(frame: Frame): void {
  for (let child = frame.firstActive; child; child = frame.firstActive) {
    unlink(child);
    child.parent = linkable(frame.parent);
    activate(child);
  }
}
