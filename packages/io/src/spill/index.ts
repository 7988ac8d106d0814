import { InputError, plural } from '#core';
import { SpanTable } from '#core/assembler';
import { ROW_WORDS, TRACE_ID } from '#core/rows';
import { EXTRAS, FACTS, OPERATION, RowReader, RowWriter } from '#formats/rows';
import { type Extent, SpillFile } from './spill-file.ts';

export { SpillError } from './spill-file.ts';

/** What the rows in memory may weigh. The table's slack and the work of sorting it come on top. */
const MAX_BYTES = 64e6;
/** Charged to each row: its numbers, and its three references. */
const ROW_BYTES = 4 * ROW_WORDS + 24;
const PARTITION_BITS = 7;
/** A partition's rows go to the file in runs of this size. */
const RUN_BYTES = 1 << 17;
/** The kind of every entry in a run. */
const ROW = 1;
/** A partition that is too large is split again, this many times. Only a single huge trace outlasts that. */
const MAX_ROUNDS = 3;
/** A trace is held whole, at about 200 bytes per span. */
const MAX_TRACE_SPANS = 5e6;

interface Partition {
  readonly runs: Extent[];
  /** The rows that are not in a run yet. */
  writer: RowWriter;
}

/**
 * Gathers any number of spans, and gives them back in tables that each hold whole traces. What does not fit in memory
 * goes to a temporary file, partitioned by a hash of the trace id. The spans of a trace keep their order.
 */
export class TraceSorter {
  /** Append a row to it, then call `added`. */
  readonly table: SpanTable;
  private readonly maxBytes: number;
  private readonly round: number;
  private readonly partitions: (Partition | undefined)[] = new Array(1 << PARTITION_BITS).fill(undefined);
  private file: SpillFile | undefined;
  private bytes = 0;
  private anonymousRows = 0;

  constructor(maxBytes = MAX_BYTES, round = 0, table = new SpanTable()) {
    this.maxBytes = maxBytes;
    this.round = round;
    this.table = table;
  }

  added(): void {
    const { table } = this;
    if (this.file) {
      this.spill(0, this.file);
      table.clear();
    } else if (this.round < MAX_ROUNDS) {
      this.bytes += ROW_BYTES + table.textBytes(table.length - 1);
      if (this.bytes > this.maxBytes) this.startFile();
    } else if (table.length > MAX_TRACE_SPANS) {
      throw new InputError(
        `trace ${table.hexId(table.length - 1, TRACE_ID)} has over ${plural(MAX_TRACE_SPANS, 'span')}, the limit for one ` +
          'trace. Leave it out, or profile its program with TimemorySpanProcessor',
      );
    }
  }

  /** Each table is valid until the next is asked for. Call it once, after the last `added`. */
  *tables(): Generator<SpanTable> {
    const { table, file } = this;
    if (!file) {
      yield table;
      return;
    }
    const filled = this.partitions.splice(0).flatMap((partition) => {
      return partition
        ? [[...partition.runs, file.append(partition.writer.words.subarray(0, partition.writer.length))]]
        : [];
    });
    for (const runs of filled) {
      table.clear();
      const part = new TraceSorter(this.maxBytes, filled.length === 1 ? MAX_ROUNDS : this.round + 1, table);
      try {
        for (const run of runs) part.addRun(new RowReader(file.read(run), run.length / 4));
        yield* part.tables();
      } finally {
        part.close();
      }
    }
  }

  /** Gives back the disk space. */
  close(): void {
    this.file?.close();
    this.file = undefined;
  }

  private addRun(reader: RowReader): void {
    const { table } = this;
    const { words } = reader;
    while (reader.next()) {
      const { at } = reader;
      const value = <T>(position: number): T => reader.value(words[at + position]);
      table.set(table.length, words, at, ROW_WORDS, value(OPERATION), value(FACTS), value(EXTRAS));
      this.added();
    }
  }

  /** From now on, each row goes to its partition as it comes. */
  private startFile(): void {
    const { table } = this;
    this.file = new SpillFile();
    for (let row = 0; row < table.length; row++) this.spill(row, this.file);
    table.clear();
  }

  /** Each round has another hash, and so another split. */
  private spill(row: number, file: SpillFile): void {
    const { table, partitions } = this;
    const index = table.isAnonymous(row)
      ? this.anonymousRows++ % partitions.length
      : table.traceHash(row, this.round + 1) >>> (32 - PARTITION_BITS);
    partitions[index] ??= { runs: [], writer: new RowWriter(new ArrayBuffer(RUN_BYTES)) };
    this.write(row, partitions[index], file);
  }

  private write(row: number, partition: Partition, file: SpillFile): void {
    const { table } = this;
    const { writer } = partition;
    const { words, length } = writer;
    const at = writer.row(ROW, 0, writer.share(table.operations[row]), table.facts[row], table.extras[row]);
    for (let i = 0; i < OPERATION; i++) words[at + i] = table.word(row, i);
    if (!writer.isOverfull) return;
    partition.runs.push(file.append(words.subarray(0, length)));
    partition.writer = new RowWriter(length > 0 ? words.buffer : new ArrayBuffer(4 * writer.length));
    this.write(row, partition, file);
  }
}
