import {
  CallTree,
  COUNT_NAMES,
  type CountName,
  PLAIN_SITE,
  type RatioParts,
  type Site,
  Sketch,
  siteOf,
  WALL,
} from '#core';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import { FLAT, HOLDS, MIRROR, NO_LAP, OPEN, ORPHAN, SELF_KNOWN, SPAN_FLAGS } from '../recorder/flags.ts';
import { createFrame, type Frame, type LapValue, linkable } from '../recorder/frame.ts';
import { COUNT, END, FORGET, GRAPH, LAST_PATH, NO_PARENT, PATH, START, STRING } from './entries.ts';

/** What a log is replayed into: the main thread's ledger, or the worker's own compaction. */
export interface Replay {
  /** The frame for `NO_PARENT`, or for the digest of an unknown span id. */
  outside(parentKey: number): Frame | undefined;
  /** The frame for an order whose START came before the replayed stretch. */
  earlier(order: number): Frame;
  start(frame: Frame): void;
  /** The frame has its duration and self time, or `NO_LAP` if it was forgotten. */
  end(frame: Frame): void;
  graph(parent: Frame | undefined, tree: CallTree): void;
  count(name: CountName, by: number): void;
}

/** How the frames of one thread are told from others'. The worker's own replay leaves them as they are. */
export interface Origin {
  readonly thread: number;
  readonly byThread: boolean;
  /** Added to each order. */
  readonly firstOrder: number;
}

/** Turns a log's entries back into frames. It remembers the open ones from one stretch of entries to the next. */
export class LogReader {
  /** By order in the log, oldest first. While one is open, its `self` is the time of its finished children. */
  readonly open = new Map<number, Frame>();
  private readonly replay: Replay;
  private readonly origin: Origin;
  private readonly site: Site;
  private slots: Float64Array = new Float64Array(0);
  private strings: string[] = [];
  private position = 0;
  private lastPath: Frame | undefined;

  constructor(replay: Replay, origin: Origin) {
    this.replay = replay;
    this.origin = origin;
    this.site = siteOf(PLAIN_SITE, { thread: origin.byThread ? origin.thread : 0 });
  }

  /** `strings` are the segment's so far. New ones are added to it, unless it is `complete`, as the writer's is. */
  read(slots: Float64Array, strings: string[], complete: boolean): void {
    this.slots = slots;
    this.strings = strings;
    this.position = 0;
    while (this.position < slots.length) {
      const type = this.next();
      if (type === START) this.readStart();
      else if (type === END) this.readEnd();
      else if (type === STRING) this.readString(complete);
      else if (type === PATH) this.lastPath = this.readFrame(NO_LAP);
      else if (type === COUNT) this.replay.count(COUNT_NAMES[this.next()], this.next());
      else if (type === GRAPH) this.readGraph();
      else if (type === FORGET) this.finish(this.next(), NO_LAP);
      else throw new Error(`a worker's log has an entry of the unknown type ${type}`);
    }
    this.slots = new Float64Array(0);
    this.lastPath = undefined;
  }

  private next(): number {
    return this.slots[this.position++];
  }

  private nextString(): string | undefined {
    const number = this.next();
    return number < 0 ? undefined : this.strings[number];
  }

  private readString(complete: boolean): void {
    const length = this.next();
    const { buffer, byteOffset } = this.slots;
    if (!complete)
      this.strings.push(Buffer.from(buffer, byteOffset + 8 * this.position, 2 * length).toString('utf16le'));
    this.position += (length + 3) >> 2;
  }

  private frameAt(order: number): Frame {
    let frame = this.open.get(order);
    if (!frame) {
      frame = this.replay.earlier(order);
      this.open.set(order, frame);
    }
    return frame;
  }

  private parentAt(reference: number): Frame | undefined {
    if (reference === LAST_PATH) return this.lastPath;
    return reference > NO_PARENT ? this.frameAt(reference) : this.replay.outside(Math.abs(reference));
  }

  /** Reads an order, a description and a parent. */
  private readFrame(flags: number): Frame {
    const order = this.next();
    const reference = this.slots[this.position + 4];
    const frame = createFrame(linkable(this.parentAt(reference)), this.origin.firstOrder + order, flags | MIRROR);
    if (reference < 0) frame.parentKey = -reference;
    frame.thread = this.origin.thread;
    this.readDescription(frame);
    this.position++;
    return frame;
  }

  private readDescription(frame: Frame): void {
    // Whether a parent that the worker did not know is missing is for the reader to find out.
    const flags = this.next() & ~ORPHAN;
    frame.flags = (frame.flags & ~(SPAN_FLAGS & ~NO_LAP)) | flags;
    frame.label = this.strings[this.next()];
    frame.service = this.strings[this.next()];
    frame.site = this.siteOf(this.next(), (flags & FLAT) !== 0, false);
  }

  private siteOf(call: number, flat: boolean, folded: boolean): Site {
    if (!(call || flat || folded)) return this.site;
    return siteOf(this.site, { call, flat, folded, thread: call ? this.origin.thread : undefined });
  }

  private readStart(): void {
    const order = this.slots[this.position];
    const frame = this.readFrame(OPEN | HOLDS);
    frame.id = this.next();
    frame.clockMs = this.next() - CLOCK_ORIGIN_MS;
    frame.self = 0;
    this.open.set(order, frame);
    this.replay.start(frame);
  }

  private readEnd(): void {
    const order = this.next();
    const frame = this.frameAt(order);
    this.readDescription(frame);
    frame.duration = this.next();
    frame.self = this.next();
    frame.traceId = this.nextString();
    const values = this.next();
    if (values > 0) frame.values = Array.from({ length: values }, () => this.readValue());
    if (frame.parent) addChildTime(frame.parent, frame.duration);
    this.finish(order, 0, frame);
  }

  private finish(order: number, flags: number, frame = this.frameAt(order)): void {
    frame.flags |= flags | SELF_KNOWN;
    frame.parent = linkable(frame.parent);
    this.open.delete(order);
    this.replay.end(frame);
  }

  private readValue(): LapValue {
    const component = this.strings[this.next()];
    return { component, child: this.nextString(), value: this.next(), self: this.next(), parts: this.readParts() };
  }

  private readParts(): RatioParts | undefined {
    return this.next() > 0 ? [this.next(), this.next(), this.next(), this.next()] : undefined;
  }

  private readGraph(): void {
    const parent = this.parentAt(this.next());
    const tree = new CallTree();
    for (let nodes = this.next(); nodes > 0; nodes--) {
      const above = tree.nodes[this.next()];
      const node = tree.child(
        above,
        this.strings[this.next()],
        this.siteOf(this.next(), this.next() > 0, this.next() > 0),
      );
      node.errors = this.next();
      node.orphans = this.next();
      node.firstSeen = this.origin.firstOrder + this.next();
      for (let services = this.next(); services > 0; services--) node.addService(this.strings[this.next()]);
      for (let measures = this.next(); measures > 0; measures--) {
        const measure = node.measureToAdd(this.nextString() ?? WALL);
        measure.slowest = this.nextString();
        for (const statistics of [measure.total, measure.self]) {
          statistics.merge({
            count: this.next(),
            sum: this.next(),
            min: this.next(),
            max: this.next(),
            m2: this.next(),
          });
        }
        measure.parts = this.readParts();
        const pairs: number[] = [];
        for (let length = this.next(); length > 0; length--) pairs.push(this.next());
        if (pairs.length > 0) measure.sketch = new Sketch(pairs);
        node.addThread(this.origin.thread);
      }
      if (parent && above === tree.root) addChildTime(parent, node.wall?.total.sum ?? 0);
    }
    this.replay.graph(parent, tree);
  }
}

function addChildTime(parent: Frame, durationNs: number): void {
  if ((parent.flags & (MIRROR | OPEN | SELF_KNOWN)) === (MIRROR | OPEN)) parent.self += durationNs;
}
