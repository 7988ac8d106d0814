import { threadId } from 'node:worker_threads';
import { COUNT_NAMES, type ComponentInfo, type CountName } from '#core';
import { Graph } from '#core/engine';
import { CLOCK_ORIGIN_MS, clockMs, sharedState } from '#host/runtime';
import { liveProcessors } from '../live-processors.ts';
import type { LiveSpan, LiveTrace } from '../recorder/live-span.ts';
import type { Recorder } from '../recorder/recorder.ts';
import { isForeign } from '../recorder/settler.ts';
import { ADOPT, CLOSE_WINDOW, COUNT, CPU, RELIEVE } from './entries.ts';
import { EntryWriter } from './entry-writer.ts';
import { Header, lengthOf, READ, SEGMENTS, sealOf, segmentOf, UNSEALED, wordOf } from './header.ts';
import { type LogAddress, sendToMain } from './mailbox.ts';
import { warnIfNobodyListens } from './presence.ts';
import { Untaken } from './untaken.ts';

/** A short-lived worker gets by with the first size. A busy one grows to the second, and further only for a big graph. */
const FIRST_BYTES = 1 << 15;
const USUAL_BYTES = 1 << 21;
/** A checkpoint may fill this share of a segment, which keeps its cost per span constant. */
const MAX_FILL = 1 / 4;

/**
 * A worker's way to the main thread: a journal in shared memory, which outlives the worker however it ends.
 *
 * The worker records and settles as the main thread does, but first writes down each call to its ledger. A segment
 * starts with a checkpoint of the ledger and the graph, so the main thread can rebuild both at any moment. There is no
 * flush and no timer, and memory is bounded even if the main thread never reads.
 */
export class Journal {
  private readonly address: LogAddress = { thread: threadId, log: sharedState('logs', () => ({ made: 0 })).made++ };
  private readonly header = new Header();
  private readonly outputKey: string;
  private readonly recorder: Recorder;
  private readonly buffers: SharedArrayBuffer[] = [];
  private readonly untaken: Untaken;
  /** What has left the recorder since the last reset, for the worker's own snapshots. */
  private readonly history: Graph;
  private writer: EntryWriter | undefined;
  /** The header's word, as this thread last wrote it. */
  private word = 0;
  /** The segment that the main thread sealed last, and may still be reading. */
  private sealed = -1;

  constructor(outputKey: string, recorder: Recorder) {
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.history = new Graph(recorder.graph.tree.maxNodes);
    this.untaken = new Untaken(recorder.ledger.settler, recorder.graph);
  }

  start(span: LiveSpan): void {
    // A worker that is killed leaves its open spans with the labels that the journal has.
    this.recorder.describe(span);
    if (!span.parent) this.header.lastRootMs = CLOCK_ORIGIN_MS + span.clockMs;
    do (this.writer ?? this.open()).start(span);
    while (!this.publish());
    if (span.parent && isForeign(span.parent)) this.header.askToBeRead();
  }

  end(span: LiveSpan): void {
    do (this.writer ?? this.open()).end(span);
    while (!this.publish());
  }

  adopt(placeholder: LiveSpan, parent: LiveSpan): void {
    this.append((writer) => writer.putAll(ADOPT, writer.spanNumber(placeholder), writer.spanNumber(parent)));
  }

  addCpu(carrier: LiveSpan): void {
    this.append((writer) => writer.putAll(CPU, writer.spanNumber(carrier)));
  }

  relieve(trace: LiveTrace): void {
    this.append((writer) => writer.putAll(RELIEVE, writer.traceNumber(trace)));
  }

  count(name: CountName): void {
    this.append((writer) => writer.putAll(COUNT, COUNT_NAMES.indexOf(name)));
  }

  declare(component: ComponentInfo): void {
    if (this.writer) sendToMain({ type: 'component', component, ...this.address });
  }

  /** Takes finished spans whose parent is not in this thread. In the worker's own view they are orphans. */
  add(spans: LiveSpan[]): void {
    this.recorder.ledger.settler.settle(spans, this.history, { previewAtMs: clockMs() });
    this.untaken.addBranch(spans);
  }

  addHistory(copy: Graph): void {
    copy.absorb(this.history);
  }

  /** Empties the worker's own view of finished spans. The main thread still gets them. */
  takeHistory(): Graph {
    for (let windows = 0; windows < 2 && this.writer; windows++) {
      this.append((writer) => writer.put(CLOSE_WINDOW));
      this.recorder.ledger.closeWindow();
    }
    const graph = this.recorder.graph.take();
    this.history.absorb(graph);
    this.untaken.graph.absorb(graph);
    return this.history.take();
  }

  /** `start` and `end` repeat this loop, to spare every span a closure. */
  private append(write: (writer: EntryWriter) => void): void {
    do write(this.writer ?? this.open());
    while (!this.publish());
  }

  /** False if the entry did not fit, or came after a seal. It must then be written again, into the new segment. */
  private publish(): boolean {
    const { position, slots } = this.writer as EntryWriter;
    const word = wordOf(segmentOf(this.word), position);
    if (position <= slots.length && this.header.replace(this.word, word)) {
      this.word = word;
      return true;
    }
    const entryBytes = 8 * (position - lengthOf(this.word));
    const grownBytes = Math.max(Math.min(USUAL_BYTES, 4 * slots.byteLength), 2 * entryBytes);
    this.startSegment(position > slots.length ? grownBytes : 0);
    return false;
  }

  private open(): EntryWriter {
    warnIfNobodyListens();
    const allKeys = Array.from(liveProcessors, ({ outputKey }) => outputKey);
    sendToMain({ type: 'log', outputKey: this.outputKey, allKeys, header: this.header.buffer, ...this.address });
    this.startSegment(0);
    for (const component of this.recorder.components.list) this.declare(component);
    return this.writer as EntryWriter;
  }

  private startSegment(leastBytes: number): void {
    let windowsClosed = 0;
    for (;;) {
      const { word } = this.header;
      const isSealed = sealOf(word) !== UNSEALED;
      // The main thread has done the same to its copy of the ledger, and has taken what came of it.
      for (; windowsClosed < sealOf(word) - READ; windowsClosed++) this.recorder.ledger.closeWindow();
      if (isSealed) {
        this.history.absorb(this.recorder.graph.take());
        this.untaken.clear();
        this.sealed = segmentOf(word);
      }
      let segment = (segmentOf(word) + 1) % SEGMENTS;
      if (segment === this.sealed) segment = (segment + 1) % SEGMENTS;
      this.word = wordOf(segment, this.writeCheckpoint(segment, leastBytes));
      if (this.header.replace(word, this.word)) return;
    }
  }

  /** Gives its length. */
  private writeCheckpoint(segment: number, leastBytes: number): number {
    for (let bytes = Math.max(FIRST_BYTES, this.writer?.slots.byteLength ?? 0, leastBytes); ; ) {
      if (!(this.buffers[segment]?.byteLength >= bytes)) {
        this.buffers[segment] = new SharedArrayBuffer(bytes);
        sendToMain({ type: 'segment', segment, buffer: this.buffers[segment], ...this.address });
      }
      this.writer = new EntryWriter(this.buffers[segment], this.writer?.nextNumber ?? 0, this.recorder.ledger);
      this.writer.checkpoint();
      this.writer.graph(this.recorder.graph);
      this.untaken.writeTo(this.writer);
      const neededBytes = (8 * this.writer.position) / MAX_FILL;
      if (neededBytes <= bytes) return this.writer.position;
      bytes = 2 ** Math.ceil(Math.log2(neededBytes));
    }
  }
}
