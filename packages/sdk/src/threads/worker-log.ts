import { threadId } from 'node:worker_threads';
import { CallTree, type ComponentInfo, type CountName } from '#core';
import { Graph, OPEN } from '#core/engine';
import { RowReader } from '#formats/rows';
import { CLOCK_ORIGIN_MS, sharedState } from '#host/runtime';
import { liveProcessors } from '../live-processors.ts';
import type { LedgerChanges } from '../recorder/ledger.ts';
import { isForeign, type LiveSpan, type LiveTrace } from '../recorder/live-span.ts';
import type { Outbox, Recorder } from '../recorder/recorder.ts';
import { settle } from '../recorder/settle.ts';
import { sendToMain } from './channel.ts';
import { Header, lengthOf, READ, sealOf, segmentOf, UNSEALED, wordOf } from './header.ts';
import { type Branch, CLOSE_WINDOW, COMPONENT, COUNT, END, LET_GO, LogWriter, replay } from './log-format.ts';

/** A short-lived worker gets by with the first size. A busy one grows to the second, and further only for a big graph. */
const FIRST_BYTES = 1 << 15;
const USUAL_BYTES = 1 << 22;
/** A checkpoint may fill this share of a segment, which keeps its cost per span constant. */
const MAX_FILL = 1 / 8;
/**
 * Rows are the cheapest way to keep tasks, whose parents only the main thread can find. So it is called after about 4,000
 * spans, and a segment has room for 130,000 in case it is busy. Pages that are never written take no memory.
 */
const CALL_AT_WORDS = 1 << 17;
const TASK_BYTES = 1 << 24;
/** Past that, tasks are added up by parent, in up to this many nodes. The rest are orphans. */
const MAX_BRANCH_NODES = 10_000;

/**
 * A worker's way to the main thread: a log in shared memory, which outlives the worker however it ends.
 *
 * The worker records and settles as a lone thread does, but first appends each change of its ledger to the log. When a
 * segment is full, the next starts with a checkpoint, in which a tree stands for the rows that were settled. So there is
 * no flush and no timer, and memory is bounded even if the main thread never reads.
 */
export class WorkerLog implements LedgerChanges, Outbox {
  readonly taken: Graph;
  private readonly number = sharedState('logs', () => ({ made: 0 })).made++;
  private readonly header = new Header();
  private readonly outputKey: string;
  private readonly recorder: Recorder;
  private readonly segments: SharedArrayBuffer[] = [];
  /** It has no room, so the first entry starts a segment. */
  private writer = new LogWriter(new SharedArrayBuffer(0));
  /** The header's word, as this thread last wrote it. */
  private word = 0;
  /** The segment that the main thread sealed last, and may still be reading. */
  private sealed = -1;
  private bytes = FIRST_BYTES;
  /** Whether the recorder's graph is just what the main thread has yet to get. Tasks and a reset make it otherwise. */
  private isGraphExact = true;
  /** Since the last seal: whether a task has been settled here, as an orphan, and whether the main thread was called. */
  private hasTasks = false;
  private hasCalled = false;

  constructor(outputKey: string, recorder: Recorder) {
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.taken = new Graph(recorder.graph.tree.maxNodes, recorder.graph.settings);
  }

  add(span: LiveSpan): void {
    if (span.parent === undefined && span.flags & OPEN) this.header.lastRootMs = CLOCK_ORIGIN_MS + span.clockMs;
    do this.writer.add(span);
    while (!this.publish());
    if (span.parent !== undefined && isForeign(span.parent)) this.header.askToBeRead();
  }

  end(span: LiveSpan): void {
    do this.writer.outcome(END, span);
    while (!this.publish());
  }

  letGo(span: LiveSpan): void {
    this.append((writer) => writer.outcome(LET_GO, span));
  }

  settle(trace: LiveTrace): void {
    this.append((writer) => writer.settle(trace));
    this.hasTasks ||= trace.hasPlaceholders;
    this.isGraphExact &&= !this.hasTasks;
    if (this.isGraphExact || this.hasCalled || this.writer.length < CALL_AT_WORDS) return;
    this.hasCalled = true;
    this.header.askToBeRead();
    this.callMain();
  }

  closeWindow(): void {
    if (this.segments.length === 0) return;
    this.append((writer) => writer.entry(CLOSE_WINDOW, 0));
    this.isGraphExact = false;
  }

  adopted(placeholder: LiveSpan): void {
    this.append((writer) => writer.describe(placeholder));
  }

  count(name: CountName): void {
    this.append((writer) => writer.entry(COUNT, writer.share(name)));
  }

  declare(component: ComponentInfo): void {
    if (this.segments.length > 0) this.append((writer) => writer.entry(COMPONENT, writer.value(component)));
  }

  /** `add` and `end` repeat this loop, to spare every span a closure. */
  private append(write: (writer: LogWriter) => void): void {
    do write(this.writer);
    while (!this.publish());
  }

  /** False if the entry did not fit, or came after a seal. It must then be written again, into the new segment. */
  private publish(): boolean {
    const { length, isOverfull } = this.writer;
    const word = wordOf(segmentOf(this.word), length);
    if (!isOverfull && this.header.replace(this.word, word)) {
      this.word = word;
      return true;
    }
    if (isOverfull) {
      const entryBytes = 4 * (length - lengthOf(this.word));
      this.bytes = Math.max(this.bytes, Math.min(USUAL_BYTES, 4 * this.bytes), 2 * entryBytes);
    }
    this.startSegment();
    return false;
  }

  private startSegment(): void {
    const { ledger, graph } = this.recorder;
    for (let windowsClosed = 0; ; ) {
      const { word } = this.header;
      const isSealed = sealOf(word) !== UNSEALED;
      if (isSealed) {
        // The main thread has closed these windows in its copy of the ledger, and has taken all that was settled.
        ledger.log = undefined;
        for (; windowsClosed < sealOf(word) - READ; windowsClosed++) ledger.closeWindow();
        ledger.log = this;
        this.sealed = segmentOf(word);
        // More tasks would only spoil an empty graph again.
        this.isGraphExact = !this.hasTasks;
        if (this.isGraphExact) this.taken.absorb(graph.take());
        this.hasTasks = this.hasCalled = false;
      }
      const segment = [0, 1, 2].find((free) => free !== this.sealed && free !== segmentOf(word)) as number;
      if (isSealed) this.writeCheckpoint(segment, new Graph(0));
      else if (this.isGraphExact) this.writeCheckpoint(segment, graph);
      else this.writeCheckpoint(segment, ...this.sumUp(word));
      this.word = wordOf(segment, this.writer.length);
      if (this.header.replace(word, this.word)) return;
    }
  }

  /** Reads a segment as the main thread would have, and adds up the spans under each parent in another thread. */
  private sumUp(word: number): [Graph, Branch[]] {
    const { byThread, graph: own } = this.recorder;
    const graph = new Graph(own.tree.maxNodes, own.settings);
    const byParent = new Map<string, Branch>();
    let nodes = 0;
    const add = (spans: LiveSpan[]): void => {
      const piece = settle(spans, graph, { kind: 'usual', awaitsOtherThreads: nodes < MAX_BRANCH_NODES }) ?? [];
      for (const placeholder of piece.filter(isForeign)) {
        const { subtree, trace, id } = placeholder;
        if (!subtree) continue;
        placeholder.subtree = undefined;
        const tree = byParent.get(trace.id + id)?.tree ?? new CallTree(subtree.maxNodes);
        byParent.set(trace.id + id, { parent: { traceId: trace.id, spanId: id }, tree });
        nodes -= tree.nodes.length;
        tree.addAll(subtree.nodes).trim();
        nodes += tree.nodes.length;
      }
    };
    const reader = new RowReader(this.segments[segmentOf(word)], lengthOf(word));
    replay(reader, { thread: threadId, byThread, graph, branches: { add } });
    return [graph, [...byParent.values()]];
  }

  private writeCheckpoint(segment: number, graph: Graph, branches: readonly Branch[] = []): void {
    const { segments, recorder } = this;
    const bytes = Math.max(this.bytes, this.isGraphExact ? 0 : TASK_BYTES);
    if (segments[segment]?.byteLength !== bytes) {
      segments[segment] = new SharedArrayBuffer(bytes);
      this.callMain();
    }
    const writer = new LogWriter(segments[segment], this.writer);
    this.writer = writer;
    writer.checkpoint(recorder.ledger, graph.counts, [graph, ...branches]);
    for (const component of recorder.components.list) writer.entry(COMPONENT, writer.value(component));
    const neededBytes = (4 * writer.length) / MAX_FILL;
    if (neededBytes <= bytes) return;
    this.bytes = 2 ** Math.ceil(Math.log2(neededBytes));
    this.writeCheckpoint(segment, graph, branches);
  }

  private callMain(): void {
    const { number: log, outputKey, header, segments } = this;
    const allKeys = Array.from(liveProcessors, (processor) => processor.outputKey);
    sendToMain({ type: 'log', thread: threadId, log, outputKey, allKeys, header: header.buffer, segments });
  }
}
