import { INDEXED, TRACKED } from './flags.ts';
import { type Frame, keyOf } from './frame.ts';

/** How many ended frames can be found by id. Keeping more alive costs every span, in garbage collection. */
const RECENT_FRAMES = 128;
/** The same once there are workers, whose tasks' parents may have ended while the tasks stood in a queue. */
export const RECENT_FRAMES_FOR_WORKERS = 16_384;

/** A ring of frames, with a chained hash index that is brought up to date at each search. */
class RecentFrames {
  readonly frames: (Frame | undefined)[];
  /** How many were ever added, and indexed. The index holds these numbers, from 1, so stale links end a chain. */
  private added = 0;
  private indexed = 0;
  private readonly heads: Float64Array;
  private readonly links: Float64Array;

  /** The size is a power of two. */
  constructor(size: number) {
    this.frames = new Array(size).fill(undefined);
    this.heads = new Float64Array(size);
    this.links = new Float64Array(size);
  }

  add(frame: Frame): void {
    this.frames[++this.added & (this.frames.length - 1)] = frame;
  }

  find(key: number): Frame | undefined {
    const { frames, heads, links, added } = this;
    const mask = frames.length - 1;
    const forgotten = Math.max(0, added - frames.length);
    for (let number = Math.max(this.indexed, forgotten) + 1; number <= added; number++) {
      const bucket = keyOf(frames[number & mask] as Frame) & mask;
      links[number & mask] = heads[bucket];
      heads[bucket] = number;
    }
    this.indexed = added;
    for (let number = heads[key & mask]; number > forgotten; number = links[number & mask]) {
      if (frames[number & mask]?.id === key) return frames[number & mask];
    }
    return undefined;
  }
}

/**
 * The open frames in order of start, and the last ones to end, found by span id.
 * Most spans reach their parent through the context, so ids are only digested and indexed when someone asks.
 */
export class OpenFrames {
  oldest: Frame | undefined = undefined;
  newest: Frame | undefined = undefined;
  size = 0;
  private readonly byKey = new Map<number, Frame>();
  private recent = new RecentFrames(RECENT_FRAMES);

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
    this.recent.add(frame);
  }

  rememberForWorkers(): void {
    const { frames } = this.recent;
    if (frames.length === RECENT_FRAMES_FOR_WORKERS) return;
    this.recent = new RecentFrames(RECENT_FRAMES_FOR_WORKERS);
    for (const frame of frames) if (frame) this.recent.add(frame);
  }

  /** Among the open frames, then among the last to end. */
  find(key: number): Frame | undefined {
    for (let frame = this.newest; frame && !(frame.flags & INDEXED); frame = frame.older) {
      frame.flags |= INDEXED;
      this.byKey.set(keyOf(frame), frame);
    }
    return this.byKey.get(key) ?? this.recent.find(key);
  }

  *[Symbol.iterator](): Generator<Frame> {
    for (let frame = this.oldest; frame; frame = frame.newer) yield frame;
  }
}
