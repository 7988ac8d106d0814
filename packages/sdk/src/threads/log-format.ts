// What a segment of a worker's log holds: a checkpoint, and then the changes to the worker's ledger, as encoded rows.
//
// Spans and traces are numbered in the order in which the segment first has them. Live ids need not be unique, so in
// the place of its parent's id a row has its parent's number and its trace's.
import {
  addCounts,
  type CallTree,
  type ComponentInfo,
  type CountName,
  type Counts,
  restoreFigures,
  restoreTree,
  Stored,
  storeFigures,
  storeNode,
} from '#core';
import { type Carry, FLAT, ORPHAN, PLACEHOLDER } from '#core/engine';
import {
  DURATION_NS,
  type Extras,
  FLAGS,
  hexId,
  type Link,
  type Operation,
  PARENT_ID,
  SPAN_ID,
  START_MS,
  START_NS,
  setHexId,
  TRACE_ID,
} from '#core/rows';
import { ENCODED_WORDS, EXTRAS, FACTS, OPERATION, type RowReader, RowWriter } from '#formats/rows';
import { CLOCK_ORIGIN_MS } from '#host/runtime';
import type { Tally } from '../recorder/leaks.ts';
import { Ledger, type LedgerHost } from '../recorder/ledger.ts';
import { createCarrier, createPlaceholder, LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import { siteFor } from '../recorder/span-describer.ts';

/** The kinds of entry. A whole row describes a span, or replaces its description. Its `order` follows it. */
const ROW = 1;
/** These two are the end of a row, from its duration on. They, and the next three, stand for the ledger's methods. */
export const END = 2;
export const LET_GO = 3;
const ADD = 4;
const SETTLE = 5;
export const CLOSE_WINDOW = 6;
/** The number of these is that of a value: a count's name, a `ComponentInfo` and a `Checkpoint`. */
export const COUNT = 7;
export const COMPONENT = 8;
const CHECKPOINT = 9;

const PARENT = PARENT_ID;
const TRACE = PARENT_ID + 1;
const ORDER = ENCODED_WORDS / 2;
const NOBODY = -1;

/** Settled spans, with the ids of their parent if that is not in the worker. */
export interface Branch<Tree = CallTree> {
  readonly parent?: Link;
  readonly tree: Tree;
}

interface StoredTree {
  readonly root: { readonly cpu?: unknown };
  readonly nodes: { readonly firstSeen: number | null }[];
}

interface Checkpoint {
  /** The worker's `CLOCK_ORIGIN_MS`. */
  readonly originMs: number;
  readonly counts: Counts;
  readonly branches: Branch<StoredTree>[];
  readonly tallies: [key: string, tally: Tally][];
}

interface LiveExtras extends Extras {
  readonly call?: number;
  /** Only a whole row has the rest. */
  readonly carry?: Carry;
  readonly tally?: string;
  readonly subtree?: StoredTree;
  readonly figures?: unknown;
}

function storeTree(tree: CallTree): StoredTree {
  const nodes = tree.walk().map((node) => Object.assign(storeNode(node), { firstSeen: node.firstSeen }));
  return { root: storeNode(tree.root), nodes };
}

function treeOf({ root, nodes }: StoredTree, maxNodes: number): CallTree {
  const tree = restoreTree(nodes, maxNodes, root.cpu);
  for (const [i, { firstSeen }] of nodes.entries()) if (firstSeen !== null) tree.nodes[i + 1].firstSeen = firstSeen;
  return tree;
}

function extrasOf({ values, links, site: { call } }: LiveSpan): LiveExtras | undefined {
  return values === undefined && links === undefined && call === 0 ? undefined : { values, links, call };
}

function allExtrasOf(span: LiveSpan): LiveExtras | undefined {
  const { carry, tally, subtree, cpu } = span;
  if (carry === undefined && tally === undefined && subtree === undefined && cpu === undefined) return extrasOf(span);
  return { ...extrasOf(span), carry, tally, subtree: subtree && storeTree(subtree), figures: storeFigures({ cpu }) };
}

/** Writes one segment. Whatever an entry refers to is described first, if the segment has not yet. */
export class LogWriter extends RowWriter {
  /** Spans keep their numbers, so these go on rising from segment to segment: a lower one is of an earlier segment. */
  private readonly firstNumber: number;
  private nextNumber: number;
  /** The values of the present service's operations, by label. */
  private readonly operations = new Map<string, number>();
  private service = '';

  constructor(buffer: SharedArrayBuffer, last?: LogWriter) {
    super(buffer);
    this.nextNumber = this.firstNumber = last?.nextNumber ?? 0;
  }

  /** The state that the later entries start from. */
  checkpoint({ traces, leaks }: Ledger, counts: Counts, settled: readonly Branch[]): void {
    const branches = settled.map(({ parent, tree }) => ({ parent, tree: storeTree(tree) }));
    const checkpoint: Checkpoint = { originMs: CLOCK_ORIGIN_MS, counts, branches, tallies: [...leaks.tallies] };
    this.entry(CHECKPOINT, this.value(checkpoint));
    for (const { spans } of traces.toArray()) for (const span of spans) this.add(span);
  }

  add(span: LiveSpan): void {
    this.entry(ADD, this.numberOf(span));
  }

  outcome(kind: typeof END | typeof LET_GO, span: LiveSpan): void {
    const number = this.numberOf(span);
    const at = this.row(kind, number, this.operationOf(span), span.facts, extrasOf(span), 2 * DURATION_NS);
    this.doubles[(at >> 1) + DURATION_NS] = span.duration;
    this.words[at + FLAGS] = span.flags;
  }

  settle({ spans }: LiveTrace): void {
    if (spans.length > 0) this.entry(SETTLE, this.numberOf(spans[0]));
  }

  describe(span: LiveSpan): void {
    const { trace, parent } = span;
    const { words, doubles, firstNumber } = this;
    const parentNumber = parent === undefined ? NOBODY : this.numberOf(parent);
    if (span.number < firstNumber) span.number = this.nextNumber++;
    const operation = this.operationOf(span);
    const at = this.row(ROW, span.number - firstNumber, operation, span.facts, allExtrasOf(span), 0, 2 * ORDER + 2);
    if (trace.number < firstNumber) {
      trace.number = this.nextNumber++;
      if (!setHexId(words, at, TRACE_ID, trace.id)) words.fill(0, at + TRACE_ID, at + SPAN_ID);
    }
    if (!setHexId(words, at, SPAN_ID, span.id)) words.fill(0, at + SPAN_ID, at + PARENT_ID);
    words[at + PARENT] = parentNumber;
    words[at + TRACE] = trace.number - firstNumber;
    words[at + FLAGS] = span.flags;
    doubles[(at >> 1) + START_MS] = span.clockMs;
    doubles[(at >> 1) + START_NS] = span.start;
    doubles[(at >> 1) + DURATION_NS] = span.duration;
    doubles[(at >> 1) + ORDER] = span.order;
  }

  private numberOf(span: LiveSpan): number {
    if (span.number < this.firstNumber) {
      if (span.parent !== undefined && span.parent.number < this.firstNumber) this.describeAncestors(span);
      this.describe(span);
    }
    return span.number - this.firstNumber;
  }

  /** From the top down, since a chain can be too long for recursion. */
  private describeAncestors({ parent }: LiveSpan): void {
    const chain: LiveSpan[] = [];
    for (let above = parent; above && above.number < this.firstNumber; above = above.parent) chain.push(above);
    for (const above of chain.reverse()) this.describe(above);
  }

  private operationOf({ label, service, flags }: LiveSpan): number {
    if (service !== this.service && !(flags & PLACEHOLDER)) {
      this.operations.clear();
      this.service = service;
    }
    let value = this.operations.get(label);
    if (value === undefined) {
      value = this.value({ label, service: this.service } satisfies Operation);
      this.operations.set(label, value);
    }
    return value;
  }
}

export interface ReplayHost extends LedgerHost {
  readonly thread: number;
  readonly byThread: boolean;
  readonly branches: NonNullable<LedgerHost['branches']>;
  /** What the worker's spans with no parent go under. */
  readonly bookmark?: LiveSpan;
  declare?(component: ComponentInfo): void;
}

/** V8 would store a small integer that was read from a Float64Array as an object of its own. */
const unboxed = (value: number): number => ((value | 0) === value ? value | 0 : value);

/** Gives the host all that the worker had settled by the end of a segment, and returns a copy of the worker's ledger. */
export function replay(reader: RowReader, host: ReplayHost): Ledger {
  const { words, doubles } = reader;
  const { thread, byThread, graph, bookmark } = host;
  const { maxNodes } = graph.tree;
  const ledger = new Ledger(host);
  const origin = { site: siteFor(thread, byThread, 0, 0), service: '', thread };
  const [spans, traces]: [LiveSpan[], LiveTrace[]] = [[], []];
  /** From the worker's monotonic clock to this thread's. */
  let clockShiftMs = 0;

  function readOutcome(span: LiveSpan, at: number): LiveExtras | undefined {
    const extras = reader.value<LiveExtras | undefined>(words[at + EXTRAS]);
    const { label, service } = reader.value<Operation>(words[at + OPERATION]);
    span.label = label;
    span.service = service;
    span.flags = words[at + FLAGS];
    span.duration = unboxed(doubles[(at >> 1) + DURATION_NS]);
    span.facts = reader.value(words[at + FACTS]);
    span.values = extras?.values;
    span.links = extras?.links;
    span.site =
      extras?.call || span.flags & FLAT ? siteFor(thread, byThread, span.flags, extras?.call ?? 0) : origin.site;
    return extras;
  }

  function readRow(number: number, at: number): void {
    const trace = traces[words[at + TRACE]] ?? new LiveTrace(hexId(words, at, TRACE_ID));
    const parent = words[at + PARENT] === NOBODY ? undefined : spans[words[at + PARENT]];
    const span =
      spans[number] ?? new LiveSpan(trace, parent, hexId(words, at, SPAN_ID), doubles[(at >> 1) + ORDER], origin);
    spans[number] = span;
    traces[words[at + TRACE]] = trace;
    const extras = readOutcome(span, at);
    span.start = unboxed(doubles[(at >> 1) + START_NS]);
    span.clockMs = doubles[(at >> 1) + START_MS] + clockShiftMs;
    span.parent = span.flags & PLACEHOLDER ? parent : (parent ?? bookmark);
    if (span.flags & PLACEHOLDER) trace.hasPlaceholders = true;
    if (!extras?.figures) return;
    const { carry, tally, subtree, figures } = extras;
    const { cpu } = restoreFigures(new Stored(figures, 'span'));
    Object.assign(span, { carry, tally, cpu, subtree: subtree && treeOf(subtree, maxNodes) });
  }

  function readCheckpoint({ originMs, counts, branches, tallies }: Checkpoint): void {
    clockShiftMs = originMs - CLOCK_ORIGIN_MS;
    addCounts(graph.counts, counts);
    for (const [key, tally] of tallies) {
      ledger.leaks.tallies.set(key, { ...tally, clockSumMs: tally.clockSumMs + tally.spans * clockShiftMs });
    }
    for (const { parent, tree } of branches) {
      const above = parent ? createPlaceholder(new LiveTrace(parent.traceId), parent.spanId, ORPHAN) : bookmark;
      const carrier = createCarrier(above, treeOf(tree, maxNodes));
      if (parent) host.branches.add([carrier]);
      else ledger.settleBranch([carrier]);
    }
  }

  while (reader.next()) {
    const { kind, number, at } = reader;
    if (kind === END || kind === LET_GO) readOutcome(spans[number], at - 2 * DURATION_NS);
    if (kind === ROW) readRow(number, at);
    else if (kind === ADD) ledger.add(spans[number]);
    else if (kind === END) ledger.end(spans[number]);
    else if (kind === LET_GO) ledger.letGo(spans[number]);
    else if (kind === SETTLE) ledger.settle(spans[number].trace);
    else if (kind === CLOSE_WINDOW) ledger.closeWindow();
    else if (kind === COUNT) graph.counts[reader.value<CountName>(number)]++;
    else if (kind === COMPONENT) host.declare?.(reader.value(number));
    else readCheckpoint(reader.value(number));
  }
  return ledger;
}
