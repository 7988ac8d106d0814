import { TRIP_COUNT, WALL } from './component.ts';
import { DetailTable } from './details/table.ts';
import { CpuUse } from './functions/cpu-use.ts';
import { KeptTraces } from './kept-traces.ts';
import { Bands, Latency } from './latency.ts';
import { Measure } from './measure.ts';

/** What sets a node apart from a sibling with the same label. */
export interface Site {
  /** 0 where ranks are merged. */
  readonly rank: number;
  /** 0 where threads are merged. */
  readonly thread: number;
  /** Timeline scope: the number of the call among its thread's, from 1. Otherwise 0. */
  readonly call: number;
  /** Flat scope: the node sits at the top level wherever its spans ran. */
  readonly flat: boolean;
  /** The node is an `(other)`, holding spans that passed a cap. */
  readonly folded: boolean;
}

export const PLAIN_SITE: Site = { rank: 0, thread: 0, call: 0, flat: false, folded: false };

/** By value, for a site made by another copy of this module. */
export function isPlain({ rank, thread, call, flat, folded }: Site): boolean {
  return !(rank || thread || call || flat || folded);
}

/** Returns `PLAIN_SITE` itself where it applies, since lookups take their fast path by identity. */
export function siteOf(base: Site, changes: Partial<Site>): Site {
  const { rank = base.rank, thread = base.thread, call = base.call, flat = base.flat, folded = base.folded } = changes;
  const site = { rank, thread, call, flat, folded };
  return isPlain(site) ? PLAIN_SITE : site;
}

/** A node lists at most this many services and threads: the first in sorted order. */
const MAX_LISTED = 64;
const NONE: readonly never[] = [];
const NO_LATENCY = new Latency();

function including<T extends string | number>(sorted: readonly T[], item: T): readonly T[] {
  if (sorted.includes(item) || (sorted.length === MAX_LISTED && item > sorted[MAX_LISTED - 1])) return sorted;
  return [...sorted, item].sort((a, b) => (a < b ? -1 : 1)).slice(0, MAX_LISTED);
}

/** One call path. Made by `CallTree` alone. A node may have no laps: it then only leads to nodes that do. */
export class CallNode {
  readonly label: string;
  readonly site: Site;
  readonly parent: CallNode | undefined;
  /** 0 for the unnamed root, 1 for root spans. */
  readonly level: number;
  /** The position in `CallTree.nodes`. */
  index: number;
  /** By an opaque key, in the order of siblings. */
  children: Map<string, CallNode> | undefined = undefined;
  /** Finished laps. It stands apart from `others` because every span updates it. */
  wall: Measure | undefined = undefined;
  others: Map<string, Measure> | undefined = undefined;
  /** The wall time so far of spans that were still open. */
  unfinished: Measure | undefined = undefined;
  /** Read it through `knownLatency`. */
  latency: Latency | undefined = undefined;
  details: DetailTable | undefined = undefined;
  /** Only a root has these. */
  kept: KeptTraces | undefined = undefined;
  /** With `cpu`: functions and holds. The tree's root has those of the time in no span. */
  cpu: CpuUse | undefined = undefined;
  errors = 0;
  /** Laps that came with no end, and so with no time. */
  noEnd = 0;
  /** Laps whose parent was never seen. */
  orphans = 0;
  /** Sorted. Never changed in place, so nodes may share these lists. */
  services: readonly string[] = NONE;
  threads: readonly number[] = NONE;
  /** The earliest start among the laps, on any scale, for `CallTree.sortByFirstSeen`. Not stored. */
  firstSeen = Number.POSITIVE_INFINITY;

  constructor(parent: CallNode | undefined, label: string, site: Site, index: number) {
    this.label = label;
    this.site = site;
    this.parent = parent;
    this.level = parent ? parent.level + 1 : 0;
    this.index = index;
  }

  /** Finished spans. */
  get laps(): number {
    return this.wall?.total.count ?? 0;
  }

  /** Undefined if any lap came from an input that lacks these figures, such as a timemory file. */
  get knownLatency(): Latency | undefined {
    return (this.latency?.calls ?? 0) === this.laps ? (this.latency ?? NO_LATENCY) : undefined;
  }

  /** The labels from the top down. */
  get path(): string[] {
    const path: string[] = [];
    for (let node: CallNode = this; node.parent; node = node.parent) path.push(node.label);
    return path.reverse();
  }

  /** Undefined where the component has no lap on this path. */
  measure(component: string): Measure | undefined {
    if (component === WALL) return this.wall;
    return this.others?.get(component) ?? (component === TRIP_COUNT.id ? tripsOf(this.laps) : undefined);
  }

  /** The component's measure, made if it is missing. */
  measureToAdd(component: string): Measure {
    if (component === WALL) {
      this.wall ??= new Measure();
      return this.wall;
    }
    this.others ??= new Map();
    let measure = this.others.get(component);
    if (!measure) {
      measure = new Measure();
      this.others.set(component, measure);
    }
    return measure;
  }

  addService(service: string): void {
    if (this.services[0] !== service) this.services = including(this.services, service);
  }

  addThread(thread: number): void {
    if (this.threads[0] !== thread) this.threads = including(this.threads, thread);
  }

  addCpu(use: CpuUse | undefined): void {
    if (!use) return;
    this.cpu ??= new CpuUse();
    this.cpu.merge(use);
  }

  /** The node's own figures, in a node of no tree. */
  copy(): CallNode {
    const copy = new CallNode(undefined, this.label, this.site, 0);
    copy.absorb(this);
    return copy;
  }

  /** For spans that were settled as trees of their own, and have turned out to run under a span of another thread. */
  forgetRoots(): void {
    this.kept = undefined;
    for (const detail of this.details?.list() ?? []) {
      Object.assign(detail, { critical: 0, waited: 0, bands: new Bands() }, detail.kind === 'error' && { requests: 0 });
    }
    if (!this.latency) return;
    const { calls, selfBefore, selfAfter, kinds } = this.latency;
    this.latency = Object.assign(new Latency(), { calls, selfBefore, selfAfter, kinds });
  }

  /** For spans that were settled before their root had ended, in this band. */
  completeBands(band: number): void {
    this.latency?.bands.complete(band, this.latency.calls, this.latency.critical);
    for (const { kind, bands, calls, waited } of this.details?.list() ?? []) {
      if (kind !== 'error') bands.complete(band, calls, waited);
    }
  }

  /** Adds the other's own figures, not its children's, sharing no changing state with it. */
  absorb(other: CallNode): void {
    if (other.wall) this.measureToAdd(WALL).merge(other.wall);
    if (other.others) for (const [component, measure] of other.others) this.measureToAdd(component).merge(measure);
    if (other.unfinished) {
      this.unfinished ??= new Measure();
      this.unfinished.merge(other.unfinished);
    }
    if (other.latency) {
      this.latency ??= new Latency();
      this.latency.merge(other.latency);
    }
    if (other.details) {
      this.details ??= new DetailTable();
      this.details.merge(other.details);
    }
    if (other.kept) {
      this.kept ??= new KeptTraces();
      this.kept.merge(other.kept);
    }
    this.addCpu(other.cpu);
    this.errors += other.errors;
    this.noEnd += other.noEnd;
    this.orphans += other.orphans;
    if (this.services.length === 0) this.services = other.services;
    else for (const service of other.services) this.addService(service);
    if (this.threads.length === 0) this.threads = other.threads;
    else for (const thread of other.threads) this.addThread(thread);
    if (other.firstSeen < this.firstSeen) this.firstSeen = other.firstSeen;
  }
}

function tripsOf(laps: number): Measure | undefined {
  if (laps === 0) return undefined;
  const measure = new Measure();
  const ones = { count: laps, sum: laps, min: 1, max: 1, m2: 0 };
  measure.total.merge(ones);
  measure.self.merge(ones);
  return measure;
}
