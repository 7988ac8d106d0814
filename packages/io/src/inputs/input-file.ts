import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { isatty } from 'node:tty';
import { type CallProfile, InputError } from '#core';
import type { SpanSink } from '#core/assembler';
import { isConsoleDocument, readConsole } from '#formats/console';
import {
  MAX_MESSAGE_BYTES,
  readMessages,
  refuseHugeDocument,
  TruncationError,
  UnknownContentError,
} from '#formats/containers';
import { isJaegerDocument, readJaeger } from '#formats/jaeger';
import { isOtlpDocument, OtlpProtobufReader, readOtlpJson } from '#formats/otlp';
import { isProfileDocument, profileFromDocument } from '#formats/profile';
import { isTimemoryDocument, profileFromTimemory } from '#formats/timemory-reader';
import { isZipkinDocument, readZipkin } from '#formats/zipkin';
import { causeOf } from '#host/files';
import { SpillError } from '../spill/index.ts';
import { SkippedText } from './skipped-text.ts';

const STANDARD_INPUT = '-';
export const WHAT_WE_READ =
  "Inputs are OTLP traces (protobuf, JSON or JSON Lines), Jaeger JSON, Zipkin v2 JSON, Next.js's traces, spans that " +
  "an SDK prints as JSON, our profiles and timemory's JSON, plain or under gzip or zstd";

const CHUNK_BYTES = 1 << 20;

export const nameOfInput = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

export function refuseSecondRead(paths: readonly string[]): void {
  if (paths.indexOf(STANDARD_INPUT) === paths.lastIndexOf(STANDARD_INPUT)) return;
  throw new InputError('standard input can be read only once; give "-" once');
}

/** Where the content of an input goes. */
export interface Destination {
  readonly spans: SpanSink;
  profile(profile: CallProfile): void;
  /** Takes timemory's documents in place of `profile`. They name no run, so `run` is a hash of the content. */
  timemory?(document: unknown, run: string): void;
  /** Bytes of the input as it is stored. */
  readonly progress?: (bytesRead: number) => void;
}

/** A fault that is not in a trace's text, and so needs no line and has its own advice. */
class ProfileFault extends Error {}

/** What reading one input came to. Messages name the input. */
export interface Reading {
  readonly foreignLines: number;
  readonly damagedLines: number;
  readonly warnings: readonly string[];
  /** Set if it had content, and none that could be read. `isUnknown`: it does not seem to be meant as an input. */
  readonly refusal?: { readonly message: string; readonly isUnknown: boolean };
}

/**
 * Reads a file, or standard input, whatever its format. Lines that cannot be read, and an end that is cut short, are
 * passed over. Any other fault throws an InputError that names the input.
 */
export async function readInput(path: string, destination: Destination): Promise<Reading> {
  const name = nameOfInput(path);
  const skipped = new SkippedText();
  let protobuf: OtlpProtobufReader | undefined;
  let messages = 0;
  let stop: InputError | undefined;
  try {
    if ((inspect(path).size ?? 0) > MAX_MESSAGE_BYTES) await refuseHugeDocument(chunksOf(path));
    await readMessages(chunksOf(path, destination.progress), {
      json(document, text) {
        // An empty request is written as {}.
        if (!readDocument(document, text, destination)) return Object.keys(Object(document)).length === 0;
        skipped.moveOn();
        messages++;
        return true;
      },
      protobuf(request, offset) {
        protobuf ??= new OtlpProtobufReader(destination.spans);
        protobuf.read(request, offset);
        messages++;
      },
      skipped: (part) => skipped.add(part),
    });
  } catch (error) {
    if (error instanceof ProfileFault) throw new InputError(`${name}: ${error.message}`);
    if (!(error instanceof InputError) || error instanceof SpillError || error.cause) throw error;
    const isEnd = error instanceof TruncationError || error instanceof UnknownContentError;
    if (!isEnd) throw new InputError(`${name}: ${error.message}${adviceFor(error)}`);
    stop = error;
  }
  stop = skipped.finish() ?? stop;
  const { foreignLines, damagedLines } = skipped;
  const fault = messages === 0 ? skipped.refusal(stop) : undefined;
  if (fault) {
    const isUnknown = fault instanceof UnknownContentError;
    const refusal = { message: `${name}: ${fault.message}${adviceFor(fault)}`, isUnknown };
    return { foreignLines: 0, damagedLines, warnings: [], refusal };
  }
  const warnings = [...skipped.warnings, ...(stop ? [`${stop.message}; the rest is used`] : [])];
  // The last spans of a file are the ones that ended last, so a cut end tends to lose the slowest.
  return {
    foreignLines,
    damagedLines: damagedLines + (stop ? 1 : 0),
    warnings: warnings.map((warning) => `${name}: ${warning}`),
  };
}

function adviceFor(error: InputError): string {
  if (error instanceof UnknownContentError) return `. ${WHAT_WE_READ}`;
  if (error instanceof TruncationError) return ', and nothing whole comes before it. Copy or export the file again';
  const hasAdvice = /\. [A-Z]/.test(error.message);
  return hasAdvice ? '' : '. Mend or remove that part, or export the file again';
}

/** False if it is of no format that we know. */
function readDocument(document: unknown, text: string, destination: Destination): boolean {
  if (isOtlpDocument(document)) {
    readOtlpJson(document, text, destination.spans);
  } else if (isJaegerDocument(document)) {
    readJaeger(document, destination.spans);
  } else if (isZipkinDocument(document)) {
    readZipkin(document, destination.spans);
  } else if (isConsoleDocument(document)) {
    readConsole(document, destination.spans);
  } else if (isProfileDocument(document)) {
    withoutPlace(() => destination.profile(profileFromDocument(document)));
  } else if (isTimemoryDocument(document)) {
    const run = createHash('sha256').update(text.replace(/\s+/g, '')).digest('hex').slice(0, 16);
    const { timemory, profile } = destination;
    withoutPlace(() => (timemory ? timemory(document, run) : profile(profileFromTimemory(document, run))));
  } else {
    return false;
  }
  return true;
}

function withoutPlace(step: () => void): void {
  try {
    step();
  } catch (error) {
    throw error instanceof InputError ? new ProfileFault(error.message) : error;
  }
}

async function* chunksOf(path: string, progress?: Destination['progress']): AsyncGenerator<Buffer> {
  if (path === STANDARD_INPUT && isatty(0)) throw new InputError('it is a terminal. Pipe a file in, or name one');
  const stream = path === STANDARD_INPUT ? process.stdin : fileChunks(path);
  let bytesRead = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      bytesRead += chunk.length;
      progress?.(bytesRead);
      yield chunk;
    }
  } catch (error) {
    throw new InputError(`cannot read ${nameOfInput(path)}: ${causeOf(error)}`, { cause: error });
  }
}

/** Each chunk overwrites the last. A read stream's fresh buffers cost a tenth of the whole job in page faults. */
async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer)) {
      yield buffer.subarray(0, read.bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** What a path is, before it is read. `size` is set for a regular file, which alone can be read twice. */
export function inspect(path: string): { readonly isFolder: boolean; readonly size?: number } {
  if (path === STANDARD_INPUT) return { isFolder: false };
  try {
    const stats = statSync(path);
    return { isFolder: stats.isDirectory(), size: stats.isFile() ? stats.size : undefined };
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`, { cause: error });
  }
}
