import { type Context, createContext, Script } from 'node:vm';
import { formatQuantity, InputError, messageOf } from '#core';
import { ByteStream, type Chunks, TruncationError } from './byte-stream.ts';

// zlib has zstd only from Node 22.15, so fzstd decodes it. But fzstd trusts its input: it makes a window of any size,
// ignores the checksum, and loops for ever on some damaged tables. So the frames of RFC 8878 are walked here, and it
// is given one block at a time, under a time limit.

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const RUN_BLOCK = 1;
const MAX_BLOCK_BYTES = 1 << 17;
/** The zstd program's own limit, unless it is given --long. */
const MAX_WINDOW_BYTES = 1 << 27;
/** A sound block takes milliseconds. */
const BLOCK_TIMEOUT_MS = 3000;

const isSkippable = (magic: number): boolean => magic >>> 4 === 0x184d2a5;

export function isZstd(head: Buffer): boolean {
  return head.length >= 4 && (head.readUInt32LE(0) === MAGIC || isSkippable(head.readUInt32LE(0)));
}

type Hashes = Awaited<ReturnType<typeof import('xxhash-wasm').default>>;
let hashes: Promise<Hashes> | undefined;
let watchdog: { script: Script; context: Context } | undefined;

/** `vm` is here only for its timeout, the one way to stop code that does not return. */
function withTimeLimit(step: () => void): void {
  watchdog ??= { script: new Script('step()'), context: createContext() };
  watchdog.context.step = step;
  watchdog.script.runInContext(watchdog.context, { timeout: BLOCK_TIMEOUT_MS });
}

function damaged(offset: number, cause: string): InputError {
  return new InputError(`near byte ${offset}: the zstd data is damaged (${cause})`);
}

/** The next bytes, which stay valid until the next read. */
async function peek(stream: ByteStream, count: number): Promise<Buffer> {
  if (await stream.fill(count)) return stream.bytes.subarray(0, count);
  throw new TruncationError(`byte ${stream.offset}: the zstd data is cut short`);
}

async function take(stream: ByteStream, count: number): Promise<Buffer> {
  const copy = Buffer.from(await peek(stream, count));
  stream.consume(count);
  return copy;
}

export async function* unzstd(compressed: Chunks): AsyncGenerator<Uint8Array> {
  const stream = new ByteStream(compressed);
  while (await stream.fill(1)) {
    const magic = (await peek(stream, 4)).readUInt32LE(0);
    if (magic === MAGIC) {
      yield* readFrame(stream);
    } else if (isSkippable(magic)) {
      for (let left = (await take(stream, 8)).readUInt32LE(4); left > 0; left -= MAX_BLOCK_BYTES) {
        await take(stream, Math.min(left, MAX_BLOCK_BYTES));
      }
    } else {
      throw damaged(stream.offset, 'no frame starts here');
    }
  }
  if (stream.truncation) throw stream.truncation;
}

async function readHeader(stream: ByteStream): Promise<Buffer> {
  const { offset } = stream;
  const flags = (await peek(stream, 5))[4];
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const sizeBytes = flags >> 6 > 0 ? 1 << (flags >> 6) : Number(isSingle);
  if (flags & 3) throw damaged(offset, 'it needs a dictionary');
  const header = await take(stream, (isSingle ? 5 : 6) + sizeBytes);
  const window = isSingle
    ? header.subarray(5).reduceRight((size, byte) => size * 256 + byte, 0)
    : 2 ** (10 + (header[5] >> 3)) * (1 + (header[5] & 7) / 8);
  if (window <= MAX_WINDOW_BYTES) return header;
  throw new InputError(
    `byte ${offset}: the zstd data asks for a window of ${formatQuantity(window, 'bytes')}. Unpack it with zstd first`,
  );
}

async function* readFrame(stream: ByteStream): AsyncGenerator<Uint8Array> {
  const { Decompress }: typeof import('fzstd') = require('fzstd');
  hashes ??= require('xxhash-wasm')() as Promise<Hashes>;
  const header = await readHeader(stream);
  const hash = header[4] & HAS_CHECKSUM ? (await hashes).create64() : undefined;
  header[4] &= ~HAS_CHECKSUM;

  const output: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => output.push(chunk));
  for (let isLast = false, before = [header]; !isLast; before = []) {
    const { offset } = stream;
    const word = (await peek(stream, 3)).readUIntLE(0, 3);
    if (word >> 3 > MAX_BLOCK_BYTES) throw damaged(offset, 'a block is too long');
    const block = await take(stream, 3 + (((word >> 1) & 3) === RUN_BLOCK ? 1 : word >> 3));
    isLast = (word & 1) === 1;
    try {
      // A plain array, because fzstd expects `slice` to copy.
      withTimeLimit(() => decoder.push(new Uint8Array(Buffer.concat([...before, block])), isLast));
    } catch (error) {
      const timedOut = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw damaged(offset, timedOut ? 'a block never ends' : messageOf(error));
    }
    for (const chunk of output) hash?.update(chunk);
    yield* output.splice(0);
  }
  if (hash && (await take(stream, 4)).readUInt32LE(0) !== Number(BigInt.asUintN(32, hash.digest()))) {
    throw damaged(stream.offset, 'its checksum is wrong');
  }
}
