import { createHash } from 'node:crypto';
import { InputError, messageOf } from '#core';
import { type SpanRecord, type SpanSink, SpanTable } from '#core/assembler';
import { OtlpProtobufReader, readOtlpJson } from '#formats/otlp';
import type { Arrivals } from '../arrivals/index.ts';
import { checkJson, checkProtobuf, RequestBudget } from './budget.ts';

/** Exporters give up on a batch within a minute or so, and this is a minute of 500 requests per second. */
const MAX_REMEMBERED = 30_000;

interface Outcome {
  readonly accepted: number;
  readonly rejected: number;
}

/** Decodes the bodies of export requests, and adds the spans of each: all of them or none, and only once. */
export class Batches implements SpanSink {
  readonly wanted: SpanSink['wanted'];
  /** That of the first span. */
  resource: SpanRecord['resource'] | undefined;
  private readonly arrivals: Arrivals;
  private readonly protobuf: OtlpProtobufReader;
  /** By a digest of the body, in two generations. The assembler finds repeats too, but only in a pending trace. */
  private recent = new Map<string, Outcome>();
  private older = new Map<string, Outcome>();
  private table = new SpanTable();
  private budget = new RequestBudget();
  private rejected = 0;
  private passedOver = 0;

  constructor(arrivals: Arrivals) {
    this.arrivals = arrivals;
    this.wanted = arrivals.intake.wanted;
    this.protobuf = new OtlpProtobufReader(this);
  }

  /**
   * Returns how many spans were rejected for their ids. Having added nothing, it throws an InputError for bad data,
   * and `TooCostly` for more than it can hold.
   */
  receive(body: Buffer, isJson: boolean): number {
    const digest = createHash('sha256').update(body).digest('base64');
    const earlier = this.recent.get(digest) ?? this.older.get(digest);
    if (earlier) {
      this.arrivals.count('duplicates', earlier.accepted);
      return earlier.rejected;
    }
    const table = this.decode(body, isJson);
    this.arrivals.add(table);
    this.arrivals.count('otherSignals', this.passedOver);

    if (this.recent.size === MAX_REMEMBERED) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(digest, { accepted: table.length, rejected: this.rejected });
    return this.rejected;
  }

  add(span: SpanRecord): void {
    if (span.hasValidIds) {
      this.resource ??= span.resource;
      this.arrivals.intake.append(this.table, span);
      this.budget.chargeForLastRow(this.table);
    } else {
      this.rejected++;
    }
  }

  passOver(records: number): void {
    this.passedOver += records;
  }

  private decode(body: Buffer, isJson: boolean): SpanTable {
    const { table } = this;
    this.rejected = this.passedOver = 0;
    try {
      (isJson ? checkJson : checkProtobuf)(body, this.budget);
      if (isJson) readJson(body, this);
      else this.protobuf.read(body);
      return table;
    } finally {
      this.table = new SpanTable();
      this.budget = new RequestBudget();
    }
  }
}

function readJson(body: Buffer, sink: SpanSink): void {
  const text = new TextDecoder().decode(body) || '{}';
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new InputError(`not valid JSON: ${messageOf(error)}`);
  }
  if (Array.isArray(document)) throw new InputError('the request is a list, not an object');
  readOtlpJson(document, text, sink);
}
