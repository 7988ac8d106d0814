import type { Reading } from '#settings';
import type { Meter } from './meters.ts';

/** The components of one span. */
export interface MeterSet {
  /** The meters that read a counter, and the rest. */
  readonly counters: readonly Meter[];
  readonly others: readonly Meter[];
  readonly busy: boolean;
}

/** What the components have measured of one span so far. */
export class Tab {
  readonly set: MeterSet;
  /** The nearest ancestor's, when last looked at. */
  parent: Tab | undefined;
  open = true;

  /** Each counter at the start, and when the present stretch with open descendants began; its change in such stretches. */
  from: Reading[] = [];
  coveredFrom: Reading[] = [];
  covered: Reading[] = [];
  openBelow = 0;
  coveredFromMs = 0;
  coveredMs = 0;

  busyMs = 0;
  selfBusyMs = 0;
  /** The callback in which the span started. */
  callback = 0;
  /** The parent's own busy time at that moment. */
  parentSelfBusyMs = 0;

  constructor(set: MeterSet, parent: Tab | undefined) {
    this.set = set;
    this.parent = parent;
  }

  /** The nearest ancestor that is still open. */
  get holder(): Tab | undefined {
    while (this.parent && !this.parent.open) this.parent = this.parent.parent;
    return this.parent;
  }
}
