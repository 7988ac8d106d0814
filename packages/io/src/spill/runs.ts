import type { Operation, SpanTable } from '#core/assembler';

const PARTITION_BITS = 7;
export const PARTITIONS = 1 << PARTITION_BITS;

/** Some rows of one partition, as bytes: each row with the index of its operation, then the operations as JSON. */
export interface EncodedRun {
  readonly partition: number;
  readonly rows: number;
  readonly pieces: readonly Uint8Array[];
}

/** Splits a table by a hash of the trace id. Each seed gives another split. Rows keep their order. */
export function* encodeRuns(table: SpanTable, seed: number): Generator<EncodedRun> {
  const { encoded, bounds, operations } = scatter(table, seed);
  const width = table.wordCount + 1;
  const texts = operations.map((operation) => JSON.stringify(operation));
  const indexInRun = new Int32Array(operations.length);
  const lastUsedBy = new Int32Array(operations.length).fill(-1);
  for (let partition = 0; partition < PARTITIONS; partition++) {
    const words = encoded.subarray(bounds[partition] * width, bounds[partition + 1] * width);
    if (words.length === 0) continue;
    const used: string[] = [];
    for (let at = width - 1; at < words.length; at += width) {
      const index = words[at];
      if (lastUsedBy[index] !== partition) indexInRun[index] = used.push(texts[index]) - 1;
      lastUsedBy[index] = partition;
      words[at] = indexInRun[index];
    }
    const pieces = [new Uint8Array(words.buffer, words.byteOffset, words.byteLength), Buffer.from(`[${used.join()}]`)];
    yield { partition, rows: words.length / width, pieces };
  }
}

/** Reads the table from start to end, since fetching each partition's rows would miss the cache at every one. */
function scatter(table: SpanTable, seed: number): { encoded: Int32Array; bounds: Int32Array; operations: Operation[] } {
  const { words, wordCount, length } = table;
  const partitionOfRow = new Uint8Array(length);
  const bounds = new Int32Array(PARTITIONS + 1);
  for (let row = 0; row < length; row++) {
    const partition = table.isAnonymous(row) ? row % PARTITIONS : table.traceHash(row, seed) >>> (32 - PARTITION_BITS);
    partitionOfRow[row] = partition;
    bounds[partition + 1]++;
  }
  for (let partition = 1; partition <= PARTITIONS; partition++) bounds[partition] += bounds[partition - 1];

  const next = bounds.slice();
  const encoded = new Int32Array(length * (wordCount + 1));
  const indexes = new Map<Operation, number>();
  for (let row = 0; row < length; row++) {
    const at = next[partitionOfRow[row]]++ * (wordCount + 1);
    for (let word = 0; word < wordCount; word++) encoded[at + word] = words[row * wordCount + word];
    const operation = table.operations[row];
    const index = indexes.get(operation) ?? indexes.size;
    if (index === indexes.size) indexes.set(operation, index);
    encoded[at + wordCount] = index;
  }
  return { encoded, bounds, operations: [...indexes.keys()] };
}

/** Appends a run's rows to the table, calling `added` after each. The bytes must be aligned to four. */
export function decodeRun(bytes: Buffer, rows: number, table: SpanTable, added: () => void): void {
  const width = table.wordCount + 1;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, rows * width);
  const operations: Operation[] = JSON.parse(bytes.toString('utf8', words.byteLength));
  for (let at = 0; at < words.length; at += width) {
    table.copyRow(table.length, words, at, operations[words[at + width - 1]]);
    added();
  }
}
