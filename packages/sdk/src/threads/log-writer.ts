import {
  type CallNode,
  type CallTree,
  COUNT_NAMES,
  type CountName,
  type Measure,
  type RatioParts,
  type Statistics,
} from '#core';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import { SPAN_FLAGS, TRACKED } from '../recorder/flags.ts';
import { type Frame, keyOf, linkable } from '../recorder/frame.ts';
import {
  COUNT,
  END,
  FIRST_SLOT,
  FORGET,
  GRAPH,
  LAST_PATH,
  NO_PARENT,
  NO_STRING,
  PATH,
  START,
  STRING,
} from './entries.ts';

/** x86 shows a thread's stores to others in order, so it needs no barrier, which is a third of the log's cost. */
const STORES_STAY_IN_ORDER = process.arch === 'x64';

/**
 * Appends entries to one segment. Nothing is visible to a reader until `publish`, so a worker may be killed anywhere.
 * Writes past the end are lost harmlessly, as on any typed array; `publish` then refuses.
 */
export class LogWriter {
  readonly slots: Float64Array;
  /** By number. */
  readonly strings: string[] = [];
  position = FIRST_SLOT;
  published = FIRST_SLOT;
  private readonly units: Uint16Array;
  private readonly length: Int32Array;
  private readonly numbers = new Map<string, number>();
  private lastService: string | undefined;
  private lastServiceNumber = NO_STRING;
  private lastTrace: string | undefined;
  private lastTraceNumber = NO_STRING;

  constructor(buffer: SharedArrayBuffer) {
    this.slots = new Float64Array(buffer);
    this.units = new Uint16Array(buffer);
    this.length = new Int32Array(buffer, 0, 1);
    Atomics.store(this.length, 0, FIRST_SLOT);
  }

  get room(): number {
    return this.slots.length - this.position;
  }

  /** False if the segment has overflowed. It then takes no more. */
  publish(): boolean {
    if (this.position > this.slots.length) return false;
    this.published = this.position;
    if (STORES_STAY_IN_ORDER) this.length[0] = this.position;
    else Atomics.store(this.length, 0, this.position);
    return true;
  }

  start(frame: Frame): void {
    const parent = this.parentOf(frame);
    const at = this.describe(START, frame, 3);
    this.slots[at] = parent;
    this.slots[at + 1] = keyOf(frame);
    this.slots[at + 2] = CLOCK_ORIGIN_MS + frame.clockMs;
  }

  end(frame: Frame): void {
    const { slots } = this;
    const { traceId, values } = frame;
    if (traceId !== this.lastTrace) {
      // Not looked up: a trace id is rarely seen again once another has come between.
      this.lastTrace = traceId;
      this.lastTraceNumber = traceId === undefined ? NO_STRING : this.define(traceId);
    }
    if (values) for (const { component, child } of values) for (const text of [component, child]) this.numberOf(text);
    const at = this.describe(END, frame, 4);
    slots[at] = frame.duration;
    slots[at + 1] = frame.self;
    slots[at + 2] = this.lastTraceNumber;
    slots[at + 3] = values?.length ?? 0;
    if (!values) return;
    for (const { component, child, value, self, parts } of values) {
      this.put(this.numberOf(component), this.numberOf(child), value, self);
      this.putParts(parts);
    }
  }

  forget(frame: Frame): void {
    this.put(FORGET, frame.order);
  }

  count(name: CountName, by: number): void {
    this.put(COUNT, COUNT_NAMES.indexOf(name), by);
  }

  /** A tree that belongs under an open frame's order, under a negated digest, or under `NO_PARENT`. */
  graph(parent: number, tree: CallTree): void {
    const nodes = tree.nodes.slice(1);
    for (const node of nodes) this.defineStringsOf(node);
    this.put(GRAPH, parent, nodes.length);
    for (const node of nodes) this.putNode(node);
  }

  /** Writes the ended ancestors first, where there are any. */
  private parentOf(frame: Frame): number {
    if (frame.parentKey) return -frame.parentKey;
    const parent = linkable(frame.parent);
    if (!parent) return NO_PARENT;
    if (parent.flags & TRACKED) return parent.order;
    const above = this.parentOf(parent);
    this.slots[this.describe(PATH, parent, 1)] = above;
    return LAST_PATH;
  }

  /** Writes the type, the order and the description, and returns the position of `more` slots after them. */
  private describe(type: number, frame: Frame, more: number): number {
    if (frame.service !== this.lastService) {
      this.lastService = frame.service;
      this.lastServiceNumber = this.numberOf(frame.service);
    }
    // A span mostly ends under the label that it started with. The number may be another segment's, so it is checked.
    if (this.strings[frame.labelNumber] !== frame.label) frame.labelNumber = this.numberOf(frame.label);
    const { slots, position: at } = this;
    slots[at] = type;
    slots[at + 1] = frame.order;
    slots[at + 2] = frame.flags & SPAN_FLAGS;
    slots[at + 3] = frame.labelNumber;
    slots[at + 4] = this.lastServiceNumber;
    slots[at + 5] = frame.site.call;
    this.position = at + 6 + more;
    return at + 6;
  }

  private defineStringsOf(node: CallNode): void {
    for (const text of [node.label, ...node.services, node.wall?.slowest]) this.numberOf(text);
    for (const [component, { slowest }] of node.others ?? [])
      for (const text of [component, slowest]) this.numberOf(text);
  }

  private putNode({ parent, label, site, errors, orphans, firstSeen, services, wall, others }: CallNode): void {
    this.put(parent?.index ?? 0, this.numberOf(label), site.call, Number(site.flat), Number(site.folded));
    this.put(errors, orphans, firstSeen, services.length, ...services.map((service) => this.numberOf(service)));
    this.put((wall ? 1 : 0) + (others?.size ?? 0));
    if (wall) this.putMeasure(undefined, wall);
    for (const [component, measure] of others ?? []) this.putMeasure(component, measure);
  }

  private putMeasure(component: string | undefined, { total, self, slowest, parts, sketch }: Measure): void {
    const pairs = sketch?.pairs ?? [];
    this.put(this.numberOf(component), this.numberOf(slowest));
    this.putStatistics(total);
    this.putStatistics(self);
    this.putParts(parts);
    this.put(pairs.length);
    if (this.position + pairs.length <= this.slots.length) this.slots.set(pairs, this.position);
    this.position += pairs.length;
  }

  private putStatistics({ count, sum, min, max, m2 }: Statistics): void {
    this.put(count, sum, min, max, m2);
  }

  private putParts(parts: RatioParts | undefined): void {
    this.put(parts?.length ?? 0, ...(parts ?? []));
  }

  private put(...values: number[]): void {
    for (const value of values) this.slots[this.position++] = value;
  }

  /** Writes an entry for a new string, so it may only meet one between entries. */
  private numberOf(text: string | undefined): number {
    if (text === undefined) return NO_STRING;
    let number = this.numbers.get(text);
    if (number === undefined) {
      number = this.define(text);
      this.numbers.set(text, number);
    }
    return number;
  }

  private define(text: string): number {
    const { slots, units, position: at } = this;
    slots[at] = STRING;
    slots[at + 1] = text.length;
    for (let i = 0; i < text.length; i++) units[4 * (at + 2) + i] = text.charCodeAt(i);
    this.position = at + 2 + ((text.length + 3) >> 2);
    return this.strings.push(text) - 1;
  }
}
