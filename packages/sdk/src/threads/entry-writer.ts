import type { CallTree } from '#core';
import { storeFigures } from '#core';
import type { Graph } from '#core/engine';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import type { Tally } from '../recorder/leaks.ts';
import type { Ledger } from '../recorder/ledger.ts';
import type { LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import { BRANCH, CHECKPOINT, EARLIER_SPAN, END, FACT_NAMES, GRAPH, NOBODY, START, TRACE } from './entries.ts';
import { SlotWriter } from './slots.ts';

const GUESSES = 1024;

/** What a checkpoint says of the ledger. */
export interface Lists {
  readonly traces: [trace: number, isOverdue: boolean, spans: number[]][];
  readonly held: number[];
  /** With their starts in milliseconds since 1970. */
  readonly leaks: [key: string, tally: Tally][];
}

/** Writes the entries of one segment. Whatever an entry refers to is described first, if the segment has not yet. */
export class EntryWriter extends SlotWriter {
  /** Numbers go on rising from segment to segment, so one from an earlier segment is known by being too low. */
  nextNumber: number;
  private readonly firstNumber: number;
  private readonly ledger: Ledger;
  /** The numbers of the last spans' labels, since a span mostly ends under the label that it started with. */
  private readonly labels = new Int32Array(GUESSES);

  constructor(buffer: SharedArrayBuffer, firstNumber: number, ledger: Ledger) {
    super(buffer);
    this.nextNumber = this.firstNumber = firstNumber;
    this.ledger = ledger;
  }

  start(span: LiveSpan): void {
    this.putSpan(START, span, span.parent ? this.spanNumber(span.parent) : NOBODY);
  }

  end(span: LiveSpan): void {
    const number = this.spanNumber(span);
    this.put(END);
    this.put(number);
    this.putDescription(span, this.labels[number & (GUESSES - 1)]);
    this.putOutcome(span);
  }

  /** An entry of nothing but numbers. */
  putAll(...values: number[]): void {
    for (const value of values) this.put(value);
  }

  branch(traceId: string, spanId: string, tree: CallTree): void {
    this.put(BRANCH);
    this.putText(traceId);
    this.putText(spanId);
    this.putTree(tree);
  }

  graph({ tree, counts }: Graph): void {
    this.put(GRAPH);
    this.putJson(counts);
    this.putTree(tree);
  }

  checkpoint(): void {
    const { traces, held, leaks } = this.ledger;
    const lists: Lists = {
      traces: traces
        .toArray()
        .map((trace) => [this.traceNumber(trace), trace.isOverdue, trace.spans.map((span) => this.spanNumber(span))]),
      held: held.map((trace) => this.traceNumber(trace)),
      leaks: Array.from(leaks.tallies, ([key, tally]) => [
        key,
        { ...tally, clockSumMs: tally.clockSumMs + tally.spans * CLOCK_ORIGIN_MS },
      ]),
    };
    this.put(CHECKPOINT);
    this.putJson(lists);
  }

  traceNumber(trace: LiveTrace): number {
    if (trace.number < this.firstNumber) {
      trace.number = this.nextNumber++;
      this.put(TRACE);
      this.putText(trace.id);
      this.put(trace.flags);
    }
    return trace.number - this.firstNumber;
  }

  spanNumber(span: LiveSpan): number {
    if (span.number < this.firstNumber) this.putEarlierSpans(span);
    return span.number - this.firstNumber;
  }

  private putEarlierSpans(last: LiveSpan): void {
    const chain: LiveSpan[] = [];
    for (let span: LiveSpan | undefined = last; span && span.number < this.firstNumber; span = span.parent) {
      chain.push(span);
    }
    for (const span of chain.reverse()) {
      const { parent, carry, subtree, cpu } = span;
      this.putSpan(EARLIER_SPAN, span, parent ? parent.number - this.firstNumber : NOBODY);
      this.putOutcome(span);
      this.put(Number(carry !== undefined || subtree !== undefined || cpu !== undefined));
      if (!carry && !subtree && !cpu) continue;
      this.putJson({ carry, ...storeFigures({ cpu }), leak: this.ledger.leaks.keys.get(span) });
      this.putTree(subtree);
    }
  }

  private putSpan(type: number, span: LiveSpan, parent: number): void {
    const trace = this.traceNumber(span.trace);
    const { slots, position: at } = this;
    span.number = this.nextNumber++;
    slots[at] = type;
    slots[at + 1] = trace;
    slots[at + 2] = parent;
    slots[at + 3] = span.order;
    slots[at + 4] = span.start;
    slots[at + 5] = CLOCK_ORIGIN_MS + span.clockMs;
    this.position = at + 6;
    this.putText(span.id);
    this.putName(span.service);
    this.labels[(span.number - this.firstNumber) & (GUESSES - 1)] = this.putDescription(span, 0);
  }

  private putDescription({ flags, label, site }: LiveSpan, guess: number): number {
    this.put(flags);
    this.put(site.call);
    return this.putName(label, guess);
  }

  private putOutcome({ duration, facts, values }: LiveSpan): void {
    this.put(duration);
    this.put(facts ? 1 : 0);
    if (facts) for (const name of FACT_NAMES) this.putName(facts[name]);
    this.put(values ? values.length : 0);
    if (!values) return;
    for (const { component, child, value, self, parts } of values) {
      this.putName(component);
      this.putName(child);
      this.putAll(value, self, Number(parts !== undefined), ...(parts ?? []));
    }
  }
}
