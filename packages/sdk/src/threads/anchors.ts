import { clockMs } from '#host/runtime';
import { ANCHOR, HOLDS, OPEN, ORPHAN, SELF_KNOWN } from '../recorder/flags.ts';
import { createFrame, FOLD_DEPTH, type Frame } from '../recorder/frame.ts';
import type { Ledger } from '../recorder/ledger.ts';

/**
 * Finds parents across threads, by span id. A parent that is not in the ledger may be in a log that has not been read
 * yet, so its children wait on an anchor: an open frame with no label, which gets its own parent later.
 */
export class Anchors {
  private readonly ledger: Ledger;
  private pending = new Map<number, Frame>();

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  get waiting(): boolean {
    return this.pending.size > 0;
  }

  /** The frame with this digest, or an anchor for it. */
  parentFor(key: number): Frame {
    const found = this.find(key);
    return found ?? this.anchorFor(key);
  }

  anchorFor(key: number): Frame {
    const anchor = this.pending.get(key) ?? this.open(undefined);
    this.pending.set(key, anchor);
    return anchor;
  }

  /** Past the fold depth it gives the ancestor there, so that work passed back and forth forms no endless chain. */
  find(key: number): Frame | undefined {
    const chain: Frame[] = [];
    for (let frame = this.ledger.open.find(key); frame; frame = frame.parent) chain.push(frame);
    return chain[Math.max(0, chain.length - FOLD_DEPTH)];
  }

  /** An anchor that stands under `parent` for the time being. */
  open(parent: Frame | undefined): Frame {
    const anchor = createFrame(parent, 0, ANCHOR | OPEN | HOLDS | SELF_KNOWN);
    anchor.clockMs = clockMs();
    this.ledger.start(anchor);
    return anchor;
  }

  settle(anchor: Frame, parent: Frame | undefined): void {
    anchor.parent = parent;
    this.ledger.close(anchor);
    this.ledger.place(anchor);
  }

  /**
   * Runs `collect`, which reads every log, and settles the anchors that were there before it: a parent starts before
   * its child, so if it is not in the ledger by then, it is remote or forgotten.
   */
  settleAfter(collect: () => void): void {
    const due = this.pending;
    this.pending = new Map();
    collect();
    for (const [key, anchor] of due) {
      let parent = this.find(key);
      // Ids that repeat, as a test's generator may give, must not make a span its own ancestor.
      for (let above = parent; above; above = above.parent) if (above === anchor) parent = undefined;
      if (!parent) anchor.flags |= ORPHAN;
      this.settle(anchor, parent);
    }
  }
}
