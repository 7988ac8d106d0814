import type { CountName } from '#core';
import { clockMs } from '#host/runtime';
import { Cover } from './cover.ts';
import { ANCHOR, HOLDS, MIRROR, NAME_FIXED, OPEN, OTHER_THREAD, TRACKED } from './flags.ts';
import { type Frame, linkable } from './frame.ts';
import { Leaks } from './leaks.ts';
import { OpenFrames } from './open-frames.ts';
import { Placer } from './placer.ts';
import { Target } from './target.ts';

const MAX_OPEN_SPANS = 20_000;
/** Finished spans, and aggregated paths, that may wait for open ancestors. It grows with `maxNodes`. */
const MIN_WAITING_BUDGET = 60_000;

export interface LedgerHost {
  /** Brings an open frame's label and flags up to date. */
  describe(frame: Frame): void;
  count(name: CountName): void;
  /** The frame has passed the limit, and is no longer tracked. */
  leaked(frame: Frame): void;
}

/**
 * The frames of a thread, and of the workers that it mirrors, from start to place in the graph, in bounded memory.
 * Over either limit it lets go of the oldest open frame: what finished below it goes under its present name.
 */
export class Ledger {
  readonly open = new OpenFrames();
  readonly cover: Cover;
  readonly placer: Placer;
  private readonly host: LedgerHost;
  private readonly leaks: Leaks;
  private readonly budget: number;

  constructor(maxNodes: number, host: LedgerHost) {
    this.host = host;
    this.cover = new Cover({
      describe: (frame) => host.describe(frame),
      approximate: () => host.count('approximateSelf'),
    });
    this.placer = new Placer(maxNodes, this.cover);
    this.leaks = new Leaks(maxNodes);
    this.budget = Math.max(MIN_WAITING_BUDGET, 3 * maxNodes);
  }

  /** The frame is `OPEN | HOLDS`, and has its start. */
  start(frame: Frame): void {
    if (this.open.size >= MAX_OPEN_SPANS) {
      this.leakOldest();
      frame.parent = linkable(frame.parent);
    }
    this.open.add(frame);
    if (!(frame.flags & OTHER_THREAD)) this.cover.start(frame);
  }

  /** The frame has its duration and final label. It goes to `place` next. */
  close(frame: Frame): void {
    const wasLeaked = !(frame.flags & TRACKED);
    if (wasLeaked) this.leaks.remove(frame);
    else this.open.remove(frame);
    if (!(frame.flags & ANCHOR)) this.open.remember(frame);
    frame.flags &= ~OPEN;
    frame.span = undefined;
    if (!(frame.flags & OTHER_THREAD)) this.cover.end(frame, wasLeaked);
  }

  place(frame: Frame): void {
    this.placer.end(frame);
    if (this.placer.weight <= this.budget) return;
    this.placer.releaseRoots();
    while (this.placer.weight > this.budget && this.open.oldest) this.leakOldest();
  }

  /** A copy of the graph, with the waiting and the open spans under their present names. */
  peek(): Target {
    this.placer.releaseRoots();
    const copy = new Target(this.placer.graph.tree.clone(), { ...this.placer.graph.counts });
    const nowMs = clockMs();
    for (const frame of this.open) this.host.describe(frame);
    for (const frame of this.open) {
      const soFarNs = Math.max(0, Math.round((nowMs - frame.clockMs) * 1e6));
      const self = frame.flags & MIRROR ? Math.max(0, soFarNs - frame.self) : this.cover.selfTime(frame, soFarNs);
      copy.addUnfinished(frame, soFarNs, self);
      this.placer.copy(frame, copy);
    }
    this.leaks.copyTo(copy.tree, nowMs);
    return copy;
  }

  /**
   * Brings the graph up to date with every span whose path is final, and, under the present names, with those that
   * have finished below a root that was opened before `openedBeforeMs`.
   */
  settle(openedBeforeMs: number): void {
    this.placer.releaseRoots();
    const overdue = new Set<Frame>();
    for (const frame of this.open) {
      let above = frame.parent;
      while (above && !(above.flags & HOLDS)) above = above.parent;
      if (above ? overdue.has(above) : frame.clockMs < openedBeforeMs) {
        overdue.add(frame);
        this.host.describe(frame);
        if (frame.firstWaiting || frame.box) this.placer.flush(frame);
      }
    }
    this.placer.forgetNodes();
  }

  private leakOldest(): void {
    const frame = this.open.oldest;
    if (!frame) return;
    this.host.describe(frame);
    if (frame.firstWaiting || frame.box || frame.firstActive) frame.flags |= NAME_FIXED;
    this.open.remove(frame);
    frame.flags &= ~HOLDS;
    frame.span = undefined;
    if (!(frame.flags & OTHER_THREAD)) this.cover.leak(frame);
    this.placer.flush(frame);
    if (frame.flags & ANCHOR) return;
    this.open.remember(frame);
    this.leaks.add(frame);
    this.host.leaked(frame);
  }
}
