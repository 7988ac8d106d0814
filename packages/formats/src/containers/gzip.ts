import { createGunzip } from 'node:zlib';
import { InputError } from '#core';
import { type Chunks, TruncationError } from './byte-stream.ts';

/** Input goes in by slices, since a few bytes may stand for very many. */
const SLICE_BYTES = 1 << 14;

export const isGzip = (head: Buffer): boolean => head[0] === 0x1f && head[1] === 0x8b;

/** Written and drained by hand: a piped stream drops what it has inflated when it meets an early end. */
export async function* gunzip(compressed: Chunks): AsyncGenerator<Uint8Array> {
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
    if (error && error.code !== 'Z_BUF_ERROR') {
      throw new InputError(`near byte ${offset}: the gzip data is damaged (${error.message})`);
    }
    yield* output.splice(0);
    if (error) throw new TruncationError(`byte ${offset}: the gzip data is cut short`);
  }
  try {
    for await (const chunk of compressed) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = chunk.subarray(at, at + SLICE_BYTES);
        yield* step(() => inflater.write(slice, settle));
        offset += slice.length;
      }
    }
    yield* step(() => inflater.end());
  } finally {
    inflater.destroy();
  }
}
