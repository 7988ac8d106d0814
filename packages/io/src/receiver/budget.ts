// The memory that a request takes once decoded is reckoned from its shape, before it is spent.
import { getHeapStatistics } from 'node:v8';
import { formatQuantity } from '#core';
import type { SpanTable } from '#core/assembler';
import { heapBytesOfJson } from '#formats/containers';

const HEAP_BYTES = getHeapStatistics().heap_size_limit;
/** For the one request that is being decoded. */
const REQUEST_BYTES = Math.min(1e9, HEAP_BYTES / 2);
/** For the text of the spans that wait for the rest of their traces. */
export const WAITING_BYTES = Math.min(256e6, HEAP_BYTES / 8);

/** Attributes that are lists of lists. */
const PROTOBUF_BYTES_PER_BYTE = 48;
/** A row, and its trace's place among those that wait. */
const SPAN_BYTES = 400;

export class TooCostly extends Error {}

export class RequestBudget {
  private spent = 0;
  private readonly charged = new Set<object>();

  /** Throws `TooCostly` once the request would take more than its share. */
  charge(bytes: number): void {
    this.spent += bytes;
    if (this.spent <= REQUEST_BYTES) return;
    throw new TooCostly(
      `the request would take over ${formatQuantity(REQUEST_BYTES, 'bytes')} of memory to decode; send smaller batches`,
    );
  }

  /** Spans that are alike share their text. A label can be far longer than its span, if it repeats the resource's. */
  chargeForLastRow(table: SpanTable): void {
    const row = table.length - 1;
    this.charge(SPAN_BYTES);
    for (const value of [table.operations[row], table.facts[row], table.extras[row]]) {
      if (!value || this.charged.has(value)) continue;
      this.charged.add(value);
      this.charge(2 * JSON.stringify(value).length);
    }
  }
}

/** Charges for what `JSON.parse` will make of the body, twice: a reader parses again if it meets a bare 64-bit number. */
export function checkJson(body: Buffer, budget: RequestBudget): void {
  budget.charge(2 * heapBytesOfJson(body, 2));
}

/** The messages that hold other messages, by field number, down to the resources and the spans. */
type Nesting = ReadonlyMap<number, Nesting | 'resource' | 'span'>;
const SCOPE: Nesting = new Map([[2, 'span']]);
const GROUP: Nesting = new Map<number, Nesting | 'resource'>([
  [1, 'resource'],
  [2, SCOPE],
  [1000, SCOPE],
]);
const REQUEST: Nesting = new Map([[1, GROUP]]);
const LENGTH_DELIMITED = 2;

/** The reader holds the attributes of one resource and one span at a time, so this charges for the largest of each. */
export function checkProtobuf(body: Buffer, budget: RequestBudget): void {
  if (body.length * PROTOBUF_BYTES_PER_BYTE < REQUEST_BYTES / 4) {
    budget.charge(body.length * PROTOBUF_BYTES_PER_BYTE);
    return;
  }
  const { Reader }: typeof import('protobufjs/minimal.js') = require('protobufjs/minimal.js');
  const reader = Reader.create(body);
  const largest = { resource: 0, span: 0 };
  const walk = (nesting: Nesting, end: number): void => {
    // A group's resource may come in several parts.
    let resourceBytes = 0;
    while (reader.pos < end) {
      const tag = reader.uint32();
      const inner = (tag & 7) === LENGTH_DELIMITED ? nesting.get(tag >>> 3) : undefined;
      if (!inner) {
        reader.skipType(tag & 7);
        continue;
      }
      const length = reader.uint32();
      if (typeof inner !== 'string') {
        walk(inner, reader.pos + length);
        continue;
      }
      reader.skip(length);
      if (inner === 'resource') resourceBytes += length;
      largest[inner] = Math.max(largest[inner], inner === 'span' ? length : resourceBytes);
    }
  };
  try {
    walk(REQUEST, body.length);
  } catch {
    // It is not protobuf from here on. The reader stops at the same place, and says why.
  }
  budget.charge((largest.resource + largest.span) * PROTOBUF_BYTES_PER_BYTE);
}
