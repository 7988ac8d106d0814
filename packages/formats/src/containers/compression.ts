import { createGunzip } from 'node:zlib';
import { InputError, messageOf } from '#core';
import { type Chunks, TruncationError } from './byte-stream.ts';

/** Input goes in by slices, since a few bytes may stand for very many. */
const GZIP_SLICE = 1 << 14;
const ZSTD_SLICE = 1 << 10;

export type Decompressor = (compressed: Chunks) => AsyncGenerator<Uint8Array>;

/** By the first bytes. Undefined if they are those of no compression that we read. */
export function decompressorFor(head: Buffer): Decompressor | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return gunzip;
  if (head.length < 4) return undefined;
  const magic = head.readUInt32LE(0);
  const isSkippableFrame = magic >>> 4 === 0x184d2a5;
  return magic === 0xfd2fb528 || isSkippableFrame ? unzstd : undefined;
}

function failure(format: string, offset: number, isCutShort: boolean, error: unknown): InputError {
  return isCutShort
    ? new TruncationError(`byte ${offset}: the ${format} data is cut short`)
    : new InputError(`near byte ${offset}: the ${format} data is damaged (${messageOf(error)})`);
}

/** Written and drained by hand: a piped stream drops what it has inflated when it meets an early end. */
async function* gunzip(compressed: Chunks): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  const inflater = createGunzip({ chunkSize: 1 << 18 }).on('data', (chunk: Buffer) => output.push(chunk));
  let settle: (error?: NodeJS.ErrnoException | null) => void = () => {};
  let ended = false;
  inflater.on('error', (error) => settle(error));
  inflater.on('end', () => {
    ended = true;
    settle();
  });
  let offset = 0;
  async function* step(begin: () => void): AsyncGenerator<Uint8Array> {
    const error = await new Promise<Parameters<typeof settle>[0]>((resolve) => {
      settle = resolve;
      if (ended) resolve(undefined);
      else begin();
    });
    if (error && error.code !== 'Z_BUF_ERROR') throw failure('gzip', offset, false, error);
    yield* output.splice(0);
    if (error) throw failure('gzip', offset, true, error);
  }
  try {
    for await (const chunk of compressed) {
      for (let at = 0; at < chunk.length; at += GZIP_SLICE) {
        const slice = chunk.subarray(at, at + GZIP_SLICE);
        yield* step(() => inflater.write(slice, settle));
        offset += slice.length;
      }
    }
    yield* step(() => inflater.end());
  } finally {
    inflater.destroy();
  }
}

/** With fzstd, because zlib has zstd only from Node 22.15. */
async function* unzstd(compressed: Chunks): AsyncGenerator<Uint8Array> {
  const { Decompress, ZstdErrorCode }: typeof import('fzstd') = require('fzstd');
  const output: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => output.push(chunk));
  let offset = 0;
  function* step(slice: Uint8Array, isLast: boolean): Generator<Uint8Array> {
    try {
      decoder.push(slice, isLast);
    } catch (error) {
      const isCutShort = isLast && Object(error).code === ZstdErrorCode.UnexpectedEOF;
      if (isCutShort) yield* output;
      throw failure('zstd', offset, isCutShort, error);
    }
    offset += slice.length;
    yield* output.splice(0);
  }
  for await (const chunk of compressed) {
    for (let at = 0; at < chunk.length; at += ZSTD_SLICE) {
      // A copy, because the decoder keeps what it cannot use yet.
      const slice = new Uint8Array(chunk.subarray(at, at + ZSTD_SLICE));
      for (const piece of step(slice, false)) yield piece;
    }
  }
  yield* step(new Uint8Array(0), true);
}
