import { threadId } from 'node:worker_threads';
import type { ComponentInfo, CountName } from '#core';
import { CLOCK_ORIGIN_MS, sharedState } from '#host/runtime';
import { liveProcessors } from '../live-processors.ts';
import { REMOTE } from '../recorder/flags.ts';
import type { Frame } from '../recorder/frame.ts';
import type { Outbox, Recorder } from '../recorder/recorder.ts';
import type { Target } from '../recorder/target.ts';
import { writeCheckpoint } from './checkpoint.ts';
import { Compaction } from './compaction.ts';
import { FIRST_SLOT } from './entries.ts';
import { LiveStretch } from './live-stretch.ts';
import { LogWriter } from './log-writer.ts';
import {
  type Cursor,
  Header,
  LAST_ROOT_MS,
  LEAKED_SPANS,
  LEAKED_START_SUM_MS,
  type LogAddress,
  sendToMain,
} from './mailbox.ts';
import { warnIfNobodyListens } from './presence.ts';

/** A short-lived worker gets by with the first size. A busy one grows to the second, and further only for a big graph. */
const FIRST_BYTES = 1 << 15;
const USUAL_BYTES = 1 << 20;
/** A checkpoint may fill this share of a segment, which keeps its cost a span constant. */
const MAX_FILL = 1 / 4;
/** A segment is replaced between two spans' events once it has less room than this. */
const SPARE_SLOTS = 256;

/**
 * A worker's side of the way to the main thread: a log in shared memory, which outlives the worker however it ends.
 * There is no flush and no timer. When a segment is full, the worker starts the other one with a checkpoint of what the
 * main thread has not taken, so memory is bounded even if the main thread never reads.
 */
export class WorkerOutbox implements Outbox {
  private readonly address: LogAddress = { thread: threadId, log: sharedState('logs', () => ({ made: 0 })).made++ };
  private readonly header = new Header();
  private readonly outputKey: string;
  private readonly recorder: Recorder;
  private readonly buffers: SharedArrayBuffer[] = [];
  private readonly live: LiveStretch;
  /** What the main thread had not taken when the live stretch began. */
  private base: Compaction | undefined;
  private writer: LogWriter | undefined;
  private lastOrder = 0;

  constructor(outputKey: string, recorder: Recorder) {
    this.outputKey = outputKey;
    this.recorder = recorder;
    this.live = new LiveStretch(recorder.ledger);
  }

  start(frame: Frame): void {
    if (!frame.parent && !frame.parentKey) this.header.figures[LAST_ROOT_MS] = CLOCK_ORIGIN_MS + frame.clockMs;
    this.lastOrder = frame.order;
    let writer = this.writer ?? this.open();
    for (writer.start(frame); !writer.publish(); writer.start(frame)) writer = this.makeRoomMidway(writer);
    if (frame.parentKey) this.header.askToBeRead();
    if (writer.room < SPARE_SLOTS) this.makeRoom(writer);
  }

  end(frame: Frame, wasLeaked: boolean): void {
    if (wasLeaked || frame.flags & REMOTE) this.live.diverge();
    if (wasLeaked) {
      // The log has forgotten it, so it starts afresh there.
      this.tallyLeak(frame, -1);
      this.append((log) => log.start(frame));
    }
    let writer = this.writer ?? this.open();
    for (writer.end(frame); !writer.publish(); writer.end(frame)) writer = this.makeRoomMidway(writer);
    this.live.place(frame);
    if (writer.room < SPARE_SLOTS) this.makeRoom(this.writer ?? writer);
  }

  leak(frame: Frame): void {
    this.live.diverge();
    this.append((log) => log.forget(frame));
    this.tallyLeak(frame, 1);
  }

  count(name: CountName, by: number): void {
    this.append((log) => log.count(name, by));
  }

  declare(component: ComponentInfo): void {
    if (this.writer) sendToMain({ type: 'component', component, ...this.address });
  }

  beforeReading(): void {
    this.live.diverge();
  }

  copyHistoryTo(target: Target, forget: boolean): void {
    this.live.copyHistoryTo(target, forget);
  }

  /** `start` and `end` repeat this loop, to spare every span a closure. */
  private append(write: (writer: LogWriter) => void): void {
    let writer = this.writer ?? this.open();
    for (write(writer); !writer.publish(); write(writer)) writer = this.makeRoomMidway(writer);
  }

  private tallyLeak(frame: Frame, change: 1 | -1): void {
    this.header.figures[LEAKED_SPANS] += change;
    this.header.figures[LEAKED_START_SUM_MS] += change * (CLOCK_ORIGIN_MS + frame.clockMs);
  }

  private open(): LogWriter {
    warnIfNobodyListens();
    this.header.move(this.header.cursor, { generation: 0, position: FIRST_SLOT });
    const allKeys = Array.from(liveProcessors, ({ outputKey }) => outputKey);
    sendToMain({ type: 'log', outputKey: this.outputKey, allKeys, header: this.header.buffer, ...this.address });
    this.writer = this.segment(0, FIRST_BYTES);
    for (const component of this.recorder.components.list) this.declare(component);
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

  /** Between events, when the ledger and the log agree. */
  private makeRoom(full: LogWriter): void {
    const { cursor } = this.header;
    if (this.live.matchesLog && cursor.position === FIRST_SLOT) {
      const write = (writer: LogWriter): void => {
        if (this.base) writeCheckpoint(writer, this.base);
        writeCheckpoint(writer, this.live.checkpoint());
      };
      if (this.tryToReplace(full, cursor, write)) return;
    }
    this.base = this.compact(full);
    this.live.restart(this.lastOrder);
  }

  /** An event did not fit, and the ledger is ahead of the log by it. */
  private makeRoomMidway(full: LogWriter): LogWriter {
    this.live.diverge();
    this.compact(full);
    return this.writer ?? full;
  }

  /** Replaces the segment by replaying what the main thread has not taken of it. */
  private compact(full: LogWriter): Compaction {
    for (;;) {
      const { cursor } = this.header;
      const untaken = full.slots.subarray(cursor.position, full.published);
      const compaction = new Compaction(untaken, full.strings, this.recorder.ledger.placer.graph.tree.maxNodes);
      if (this.tryToReplace(full, cursor, (writer) => writeCheckpoint(writer, compaction))) return compaction;
    }
  }

  /** Fails if the main thread has taken entries since `cursor` was read. */
  private tryToReplace(full: LogWriter, cursor: Cursor, write: (writer: LogWriter) => void): boolean {
    const generation = cursor.generation + 1;
    const { byteLength } = full.slots;
    let writer = this.segment(generation, Math.max(byteLength, Math.min(USUAL_BYTES, 4 * byteLength)));
    write(writer);
    const neededBytes = (8 * (writer.position + full.position - full.published)) / MAX_FILL;
    if (neededBytes > writer.slots.byteLength) {
      writer = this.segment(generation, 2 ** Math.ceil(Math.log2(neededBytes)));
      write(writer);
    }
    writer.publish();
    if (!this.header.move(cursor, { generation, position: FIRST_SLOT })) return false;
    this.writer = writer;
    return true;
  }
}
