import { TRIP_COUNT, WALL } from './component.ts';
import { type AnyFigures, FIGURE_LIST, type FigureValues, NO_FIGURES } from './figures/index.ts';
import { Latency } from './figures/latency.ts';
import { including } from './figures/places.ts';
import { Measure } from './measure.ts';
import type { Site } from './site.ts';

const NO_LATENCY = new Latency();

/** Gives its subclass a field for each figure. */
const WithFigures = class {
  constructor() {
    Object.assign(this, NO_FIGURES);
  }
} as new () => FigureValues;

/** One call path. Made by `CallTree` alone. A node may have no laps: it then only leads to nodes that do. */
export class CallNode extends WithFigures {
  /** The label of its spans. */
  readonly name: string;
  /** What a reader is shown: the name and, for a segment, its value, as in `GET /search [tenant.id=globex]`. */
  readonly label: string;
  readonly site: Site;
  readonly parent: CallNode | undefined;
  /** 0 for the unnamed root, 1 for root spans. */
  readonly level: number;
  /** The position in `CallTree.nodes`. */
  index: number;
  /** By an opaque key, in the order of siblings. */
  children: Map<string, CallNode> | undefined = undefined;
  /** The earliest start among the laps, on any scale, for `CallTree.sortByFirstSeen`. Not stored. */
  firstSeen = Number.POSITIVE_INFINITY;

  constructor(parent: CallNode | undefined, name: string, site: Site, index: number) {
    super();
    this.name = name;
    this.label = site.by ? `${name} [${site.by.attribute}=${site.by.value}]` : name;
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

  /** The node and all below it, in pre-order. */
  subtree(nodes: CallNode[] = []): CallNode[] {
    nodes.push(this);
    if (this.children) for (const child of this.children.values()) child.subtree(nodes);
    return nodes;
  }

  /** Undefined where the component has no lap on this path. */
  measure(component: string): Measure | undefined {
    if (component === WALL) return this.wall;
    return this.others?.get(component) ?? (component === TRIP_COUNT.id ? tripsOf(this.laps) : undefined);
  }

  /** The component's measure, made if it is missing. */
  measureToAdd(component: string): Measure {
    const measure = (component === WALL ? this.wall : this.others?.get(component)) ?? new Measure();
    if (component === WALL) this.wall = measure;
    else this.others = (this.others ?? new Map()).set(component, measure);
    return measure;
  }

  addService(service: string): void {
    if (this.services[0] !== service) this.services = including(this.services, service);
  }

  addThread(thread: number): void {
    if (this.threads[0] !== thread) this.threads = including(this.threads, thread);
  }

  /** The node's own figures, in a node of no tree. */
  copy(): CallNode {
    const copy = new CallNode(undefined, this.name, this.site, 0);
    copy.absorb(this);
    return copy;
  }

  /** Adds these figures, sharing no changing state with them. Gives how much they count towards a tree's caps. */
  absorb(other: Partial<FigureValues & { firstSeen: number }>): number {
    let size = 0;
    for (const [name, figure] of FIGURE_LIST) {
      const value = other[name];
      if (!value) continue;
      (this as AnyFigures)[name] = figure.merge(this[name], value);
      size += figure.cap?.size(value) ?? 0;
    }
    this.firstSeen = Math.min(this.firstSeen, other.firstSeen ?? this.firstSeen);
    return size;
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
