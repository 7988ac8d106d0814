import { threadId } from 'node:worker_threads';
import type { ComponentInfo, CountName } from '#core';
import { CLOCK_ORIGIN_MS, sharedState } from '#io/runtime';
import type { Frame } from '../recorder/frame.ts';
import type { Outbox } from '../recorder/recorder.ts';
import { Compaction } from './compaction.ts';
import { FIRST_SLOT } from './entries.ts';
import { LogWriter } from './log-writer.ts';
import { Header, LAST_ROOT_MS, LEAKED_SPANS, LEAKED_START_SUM_MS, type LogAddress, sendToMain } from './mailbox.ts';
import { warnIfNobodyListens } from './presence.ts';

/** A short-lived worker gets by with the first size. A busy one grows to the second, and further only for a big graph. */
const FIRST_BYTES = 1 << 15;
const USUAL_BYTES = 1 << 20;
/** A compaction may fill this share of a segment, which keeps its cost a span constant. */
const MAX_FILL = 1 / 3;

/**
 * A worker's side of the way to the main thread: a log in shared memory, which outlives the worker however it ends.
 * There is no flush and no timer. When a segment is full, the worker aggregates what the main thread has not taken
 * into the other one, so memory is bounded even if the main thread never reads.
 */
export class WorkerOutbox implements Outbox {
  private readonly address: LogAddress = { thread: threadId, log: sharedState('logs', () => ({ made: 0 })).made++ };
  private readonly header = new Header();
  private readonly outputKey: string;
  private readonly maxNodes: number;
  private readonly buffers: SharedArrayBuffer[] = [];
  private readonly undeclared: ComponentInfo[];
  private writer: LogWriter | undefined;

  constructor(outputKey: string, maxNodes: number, components: readonly ComponentInfo[]) {
    this.outputKey = outputKey;
    this.maxNodes = maxNodes;
    this.undeclared = [...components];
  }

  start(frame: Frame): void {
    if (!frame.parent && !frame.parentKey) this.header.figures[LAST_ROOT_MS] = CLOCK_ORIGIN_MS + frame.clockMs;
    let writer = this.writer ?? this.open();
    for (writer.start(frame); !writer.publish(); writer.start(frame)) writer = this.makeRoom(writer);
    if (frame.parentKey) this.header.askToBeRead();
  }

  end(frame: Frame, wasLeaked: boolean): void {
    if (wasLeaked) {
      // The log has forgotten it, so it starts afresh there.
      this.tallyLeak(frame, -1);
      this.append((log) => log.start(frame));
    }
    let writer = this.writer ?? this.open();
    for (writer.end(frame); !writer.publish(); writer.end(frame)) writer = this.makeRoom(writer);
  }

  leak(frame: Frame): void {
    this.append((log) => log.forget(frame));
    this.tallyLeak(frame, 1);
  }

  count(name: CountName, by: number): void {
    this.append((log) => log.count(name, by));
  }

  declare(component: ComponentInfo): void {
    if (this.writer) sendToMain({ type: 'component', component, ...this.address });
    else this.undeclared.push(component);
  }

  /** `start` and `end` repeat this loop, to spare every span a closure. */
  private append(write: (writer: LogWriter) => void): void {
    let writer = this.writer ?? this.open();
    for (write(writer); !writer.publish(); write(writer)) writer = this.makeRoom(writer);
  }

  private tallyLeak(frame: Frame, change: 1 | -1): void {
    this.header.figures[LEAKED_SPANS] += change;
    this.header.figures[LEAKED_START_SUM_MS] += change * (CLOCK_ORIGIN_MS + frame.clockMs);
  }

  private open(): LogWriter {
    warnIfNobodyListens();
    this.header.move(this.header.cursor, { generation: 0, position: FIRST_SLOT });
    sendToMain({ type: 'log', outputKey: this.outputKey, header: this.header.buffer, ...this.address });
    this.writer = this.segment(0, FIRST_BYTES);
    for (const component of this.undeclared.splice(0)) this.declare(component);
    return this.writer;
  }

  /** An empty segment for a generation that the main thread cannot be reading. */
  private segment(generation: number, bytes: number): LogWriter {
    const parity = generation & 1;
    if (this.buffers[parity]?.byteLength >= bytes) return new LogWriter(this.buffers[parity]);
    const buffer = new SharedArrayBuffer(bytes);
    const writer = new LogWriter(buffer);
    this.buffers[parity] = buffer;
    sendToMain({ type: 'segment', parity, buffer, ...this.address });
    return writer;
  }

  private makeRoom(full: LogWriter): LogWriter {
    const refusedSlots = full.position - full.published;
    let bytes = Math.max(full.slots.byteLength, Math.min(USUAL_BYTES, 4 * full.slots.byteLength));
    for (;;) {
      const { cursor } = this.header;
      const generation = cursor.generation + 1;
      const compaction = new Compaction(
        full.slots.subarray(cursor.position, full.published),
        full.strings,
        this.maxNodes,
      );
      let writer = this.segment(generation, bytes);
      compaction.writeTo(writer);
      const neededBytes = (8 * (writer.position + refusedSlots)) / MAX_FILL;
      if (neededBytes > writer.slots.byteLength) {
        bytes = 2 ** Math.ceil(Math.log2(neededBytes));
        writer = this.segment(generation, bytes);
        compaction.writeTo(writer);
      }
      writer.publish();
      if (this.header.move(cursor, { generation, position: FIRST_SLOT })) {
        this.writer = writer;
        return writer;
      }
    }
  }
}
