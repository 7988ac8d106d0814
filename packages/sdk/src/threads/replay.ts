import { addCounts, COUNT_NAMES, restoreFigures, type Site, Stored } from '#core';
import { type Carry, FLAT, type Graph, ORPHAN, PLACEHOLDER } from '#core/engine';
import type { LapValue } from '#core/rows';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import { detachSubtree, type Ledger } from '../recorder/ledger.ts';
import { createPlaceholder, LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import { siteFor } from '../recorder/span-describer.ts';
import {
  ADOPT,
  BRANCH,
  CHECKPOINT,
  CLOSE_WINDOW,
  COUNT,
  CPU,
  EARLIER_SPAN,
  END,
  FACT_NAMES,
  GRAPH,
  NOBODY,
  RELIEVE,
  START,
  TRACE,
} from './entries.ts';
import type { Lists } from './entry-writer.ts';
import type { SlotReader } from './slots.ts';

/** Puts a worker's siblings after those of the main thread and of earlier workers, as timemory does. */
const ORDERS_PER_THREAD = 2 ** 36;

/** A small integer that is read from a Float64Array would otherwise be stored as an object of its own. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

export interface ReplayHost {
  readonly thread: number;
  readonly byThread: boolean;
  readonly graph: Graph;
  /** What the worker's spans with no parent go under. */
  readonly bookmark: LiveSpan | undefined;
  handOver(spans: LiveSpan[]): void;
}

/** Makes the calls that a segment of a worker's journal stands for, on an empty ledger, which becomes the worker's. */
export class Replay {
  private readonly reader: SlotReader;
  private readonly ledger: Ledger;
  private readonly host: ReplayHost;
  private readonly firstOrder: number;
  private readonly site: Site;
  /** By number. */
  private readonly described: (LiveTrace | LiveSpan)[] = [];

  constructor(reader: SlotReader, ledger: Ledger, host: ReplayHost) {
    this.reader = reader;
    this.ledger = ledger;
    this.host = host;
    this.firstOrder = host.thread * ORDERS_PER_THREAD;
    this.site = siteFor(host.thread, host.byThread, 0, 0);
  }

  run(): void {
    const { reader, ledger } = this;
    while (!reader.isDone) {
      const type = reader.next();
      if (type === START) ledger.add(this.readSpan());
      else if (type === END) ledger.end(this.readEnd());
      else if (type === TRACE)
        this.described.push(Object.assign(new LiveTrace(reader.nextText()), { flags: reader.next() }));
      else if (type === EARLIER_SPAN) this.readEarlierSpan();
      else if (type === COUNT) this.host.graph.counts[COUNT_NAMES[reader.next()]]++;
      else if (type === ADOPT) ledger.adopt(this.span(reader.next()), this.span(reader.next()));
      else if (type === CPU) ledger.addCpu(this.span(reader.next()));
      else if (type === RELIEVE) ledger.relieve(this.trace(reader.next()));
      else if (type === CLOSE_WINDOW) ledger.closeWindow();
      else if (type === CHECKPOINT) this.readCheckpoint();
      else if (type === GRAPH) this.readGraph();
      else if (type === BRANCH) this.readBranch();
      else throw new Error(`a worker's journal has an entry of the unknown type ${type}`);
    }
  }

  private span(number: number): LiveSpan {
    return this.described[number] as LiveSpan;
  }

  private trace(number: number): LiveTrace {
    return this.described[number] as LiveTrace;
  }

  private readSpan(): LiveSpan {
    const { reader, host } = this;
    const trace = this.trace(reader.next());
    const parent = reader.next();
    const order = this.firstOrder + reader.next();
    const start = reader.next();
    const clockMs = reader.next() - CLOCK_ORIGIN_MS;
    const span = new LiveSpan(trace, parent === NOBODY ? undefined : this.span(parent), reader.nextText(), order);
    span.start = unboxed(start);
    span.clockMs = clockMs;
    span.thread = host.thread;
    span.service = reader.nextName() ?? '';
    this.readDescription(span);
    if (!(span.flags & PLACEHOLDER)) span.parent ??= host.bookmark;
    this.described.push(span);
    return span;
  }

  private readEnd(): LiveSpan {
    const span = this.span(this.reader.next());
    this.readDescription(span);
    this.readOutcome(span);
    return span;
  }

  private readEarlierSpan(): void {
    const { reader } = this;
    const span = this.readSpan();
    this.readOutcome(span);
    if (reader.next() === 0) return;
    const { carry, cpu, leak } = reader.nextJson<{ carry?: Carry; cpu?: unknown; leak?: string }>();
    if (cpu) span.cpu = restoreFigures(new Stored({ cpu }, 'span')).cpu;
    // JSON has turned an infinite `first` into null.
    span.carry = carry && { ...carry, first: carry.first ?? Number.POSITIVE_INFINITY };
    if (leak !== undefined) this.ledger.leaks.keys.set(span, leak);
    span.subtree = this.readTree();
  }

  private readDescription(span: LiveSpan): void {
    const { reader, host } = this;
    span.flags = reader.next() | 0;
    const call = reader.next();
    span.site = call > 0 || span.flags & FLAT ? siteFor(host.thread, host.byThread, span.flags, call) : this.site;
    span.label = reader.nextName() ?? '';
  }

  private readOutcome(span: LiveSpan): void {
    span.duration = unboxed(this.reader.next());
    if (this.reader.next() !== 0) {
      const facts: Record<string, string | undefined> = {};
      for (const name of FACT_NAMES) facts[name] = this.reader.nextName();
      span.facts = facts;
    }
    const count = this.reader.next();
    if (count > 0) span.values = Array.from({ length: count }, () => this.readValue());
  }

  private readValue(): LapValue {
    const { reader } = this;
    const lap = {
      component: reader.nextName() ?? '',
      child: reader.nextName(),
      value: reader.next(),
      self: reader.next(),
    };
    return reader.next() ? { ...lap, parts: [reader.next(), reader.next(), reader.next(), reader.next()] } : lap;
  }

  private readTree(): LiveSpan['subtree'] {
    return this.reader.nextTree(this.host.graph.tree.maxNodes, this.firstOrder);
  }

  private readCheckpoint(): void {
    const { ledger } = this;
    const { traces, held, leaks } = this.reader.nextJson<Lists>();
    for (const [number, isOverdue, spans] of traces) {
      this.trace(number).isOverdue = isOverdue;
      for (const span of spans) ledger.list(this.span(span));
    }
    for (const number of held) ledger.held.push(Object.assign(this.trace(number), { isHeld: true }));
    for (const [key, tally] of leaks) {
      const clockSumMs = tally.clockSumMs - tally.spans * CLOCK_ORIGIN_MS;
      ledger.leaks.tallies.set(key, { ...tally, order: this.firstOrder + tally.order, clockSumMs });
    }
  }

  private readGraph(): void {
    const { ledger, host } = this;
    addCounts(host.graph.counts, this.reader.nextJson());
    const carrier = createPlaceholder(new LiveTrace(''), '', 0, host.bookmark);
    carrier.subtree = this.readTree();
    if (carrier.subtree) ledger.settleHandedOver([carrier]);
  }

  private readBranch(): void {
    const { reader } = this;
    const placeholder = createPlaceholder(new LiveTrace(reader.nextText()), reader.nextText(), ORPHAN);
    placeholder.subtree = this.readTree();
    this.host.handOver([detachSubtree(placeholder)]);
  }
}
