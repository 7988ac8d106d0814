import { InputError, plural } from '#core';
import { type SpanTable, textLengthOf } from '#core/assembler';
import { decodeRun, encodeRuns, PARTITIONS } from './runs.ts';
import { type Extent, SpillFile } from './spill-file.ts';

export { SpillError } from './spill-file.ts';

/** What the rows in memory may weigh. The table's slack and the work of sorting it come on top. */
const MAX_BYTES = 64e6;
/** Charged to each row, as if no two shared their text. */
const OPERATION_BYTES = 100;
/** A partition that is too large is split again, this many times. Only a single huge trace outlasts that. */
const MAX_ROUNDS = 3;
/** A trace is held whole, at about 200 bytes per span. */
const MAX_TRACE_SPANS = 5e6;

interface Run extends Extent {
  readonly rows: number;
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
  private readonly partitions: Run[][] = Array.from({ length: PARTITIONS }, () => []);
  private file: SpillFile | undefined;
  private bytes = 0;

  constructor(table: SpanTable, maxBytes = MAX_BYTES, round = 0) {
    this.table = table;
    this.maxBytes = maxBytes;
    this.round = round;
  }

  added(): void {
    const { table } = this;
    this.bytes += 4 * table.wordCount + OPERATION_BYTES + textLengthOf(table.operations[table.length - 1]);
    if (this.round < MAX_ROUNDS) {
      if (this.bytes > this.maxBytes) this.spill();
    } else if (table.length > MAX_TRACE_SPANS) {
      throw new InputError(
        `trace ${table.traceId(table.length - 1)} has over ${plural(MAX_TRACE_SPANS, 'span')}, the limit for one ` +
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
    this.spill();
    const filled = this.partitions.filter((runs) => runs.length > 0);
    for (const runs of filled) {
      table.clear();
      const part = new TraceSorter(table, this.maxBytes, filled.length === 1 ? MAX_ROUNDS : this.round + 1);
      try {
        for (const run of runs) decodeRun(file.read(run), run.rows, table, () => part.added());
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

  private spill(): void {
    const { table } = this;
    this.file ??= new SpillFile();
    for (const { partition, rows, pieces } of encodeRuns(table, this.round + 1)) {
      this.partitions[partition].push({ ...this.file.append(pieces), rows });
    }
    table.clear();
    this.bytes = 0;
  }
}
