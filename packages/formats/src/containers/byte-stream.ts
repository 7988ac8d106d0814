import { InputError } from '#core';

/** A chunk need only stay as it is until the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The most that is held of one JSON document or one protobuf message. V8's longest string is a little more. */
export const MAX_MESSAGE_BYTES = 500e6;

/** The input stops in the middle of something. What came before that is sound. */
export class TruncationError extends InputError {}

const INITIAL_BYTES = 1 << 16;

/** A window on a stream of bytes, as one buffer that holds what has been read and not yet consumed. */
export class ByteStream {
  /** The position in the stream of `bytes[0]`. */
  offset = 0;
  /** Set when the source, a decompressor, found its own input cut short. The stream then simply ends. */
  truncation: TruncationError | undefined;
  private readonly source: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  private storage = Buffer.allocUnsafe(INITIAL_BYTES);
  private from = 0;
  private to = 0;
  private ended = false;

  constructor(chunks: Chunks) {
    this.source = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** Valid until the next read. */
  get bytes(): Buffer {
    return this.storage.subarray(this.from, this.to);
  }

  get length(): number {
    return this.to - this.from;
  }

  consume(count: number): void {
    this.from += count;
    this.offset += count;
  }

  /** Reads until `count` bytes are held. False if the stream ends first. */
  async fill(count: number): Promise<boolean> {
    while (this.length < count) {
      const chunk = await this.next();
      if (!chunk) return false;
      if (this.to + chunk.length > this.storage.length) this.makeRoom(this.length + chunk.length);
      this.storage.set(chunk, this.to);
      this.to += chunk.length;
    }
    return true;
  }

  /** Everything that is not consumed yet. */
  async *rest(): AsyncGenerator<Uint8Array> {
    yield this.bytes;
    for (let chunk = await this.next(); chunk; chunk = await this.next()) yield chunk;
    if (this.truncation) throw this.truncation;
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }

  private async next(): Promise<Uint8Array | undefined> {
    try {
      const step = this.ended ? undefined : await this.source.next();
      if (step && !step.done) return step.value;
    } catch (error) {
      if (!(error instanceof TruncationError)) throw error;
      this.truncation = error;
    }
    this.ended = true;
    return undefined;
  }

  private makeRoom(needed: number): void {
    // Pages that are never written cost nothing, so growing by much is cheaper than copying often.
    const storage = 2 * needed > this.storage.length ? Buffer.allocUnsafe(4 * needed) : this.storage;
    this.to = this.storage.copy(storage, 0, this.from, this.to);
    this.from = 0;
    this.storage = storage;
  }
}
