import type { Writer } from 'protobufjs/minimal.js';
import { BYTES, protobufjs, VARINT } from './wire.ts';

const FIELD_1_VARINT = (1 << 3) | VARINT;
const FIELD_1_BYTES = (1 << 3) | BYTES;
const FIELD_2_BYTES = (2 << 3) | BYTES;

function encode(write: (writer: Writer) => Writer): Uint8Array {
  return write(protobufjs().Writer.create()).finish();
}

/** An `ExportTraceServiceResponse`. It has a `partial_success` only if spans were rejected. */
export function successBody(asJson: boolean, rejectedSpans: number, errorMessage: string): string | Uint8Array {
  if (rejectedSpans === 0) return asJson ? '{}' : '';
  if (asJson) return JSON.stringify({ partialSuccess: { rejectedSpans: String(rejectedSpans), errorMessage } });
  const partialSuccess = encode((writer) =>
    writer.uint32(FIELD_1_VARINT).uint32(rejectedSpans).uint32(FIELD_2_BYTES).string(errorMessage),
  );
  return encode((writer) => writer.uint32(FIELD_1_BYTES).bytes(partialSuccess));
}

/** A `google.rpc.Status`, without the code, which OTLP does not use. */
export function failureBody(asJson: boolean, message: string): string | Uint8Array {
  return asJson ? JSON.stringify({ message }) : encode((writer) => writer.uint32(FIELD_2_BYTES).string(message));
}
