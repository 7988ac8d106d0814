import { type Frame, INDEXED, keyOf, TRACKED } from './frame.ts';

/** How far back this thread looks for an ended parent that it knows only by id. A remote parent scans them all. */
export const RECENT_FRAMES = 128;
/** The same for another thread's parent, which may have ended while the task stood in a queue. */
export const RECENT_FRAMES_FOR_WORKERS = 16_384;

/**
 * The open frames in order of start, and the last ones to end, found by span id.
 * Most spans reach their parent through the context, so ids are only digested and indexed when someone asks.
 */
export class OpenFrames {
  oldest: Frame | undefined = undefined;
  newest: Frame | undefined = undefined;
  size = 0;
  private readonly byKey = new Map<number, Frame>();
  private recent: (Frame | undefined)[] = new Array(RECENT_FRAMES).fill(undefined);
  private recentKeys = new Float64Array(RECENT_FRAMES);
  private nextSlot = 0;
  private unkeyed = 0;

  add(frame: Frame): void {
    frame.flags |= TRACKED;
    frame.older = this.newest;
    if (this.newest) this.newest.newer = frame;
    else this.oldest = frame;
    this.newest = frame;
    this.size++;
  }

  remove(frame: Frame): void {
    const { older, newer } = frame;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    if (frame.flags & INDEXED) this.byKey.delete(keyOf(frame));
    frame.flags &= ~(TRACKED | INDEXED);
    frame.older = undefined;
    frame.newer = undefined;
    this.size--;
  }

  /** Keeps a frame that is no longer here findable for a while. */
  remember(frame: Frame): void {
    this.recent[this.nextSlot] = frame;
    this.nextSlot = (this.nextSlot + 1) & (this.recent.length - 1);
    if (this.unkeyed < this.recent.length) this.unkeyed++;
  }

  rememberForWorkers(): void {
    if (this.recent.length === RECENT_FRAMES_FOR_WORKERS) return;
    const frames = [...this.recent.slice(this.nextSlot), ...this.recent.slice(0, this.nextSlot)];
    this.recent = new Array(RECENT_FRAMES_FOR_WORKERS).fill(undefined);
    this.recentKeys = new Float64Array(RECENT_FRAMES_FOR_WORKERS);
    this.nextSlot = 0;
    this.unkeyed = 0;
    for (const frame of frames) if (frame) this.remember(frame);
  }

  /** Among the open frames, then among the last `reach` to end. */
  find(key: number, reach: number): Frame | undefined {
    for (let frame = this.newest; frame && !(frame.flags & INDEXED); frame = frame.older) {
      frame.flags |= INDEXED;
      this.byKey.set(keyOf(frame), frame);
    }
    return this.byKey.get(key) ?? this.findRecent(key, Math.min(reach, this.recent.length));
  }

  *[Symbol.iterator](): Generator<Frame> {
    for (let frame = this.oldest; frame; frame = frame.newer) yield frame;
  }

  private findRecent(key: number, reach: number): Frame | undefined {
    const { recent, recentKeys, nextSlot } = this;
    const mask = recent.length - 1;
    for (let age = 1; age <= this.unkeyed; age++) {
      const frame = recent[(nextSlot - age) & mask];
      if (frame) recentKeys[(nextSlot - age) & mask] = keyOf(frame);
    }
    this.unkeyed = 0;
    for (let age = 1; age <= reach; age++) {
      if (recentKeys[(nextSlot - age) & mask] === key) return recent[(nextSlot - age) & mask];
    }
    return undefined;
  }
}
