/** How far a segment is sealed: not at all, for reading, or with one or two time windows closed as well. */
export const UNSEALED = 0;
export const READ = 1;
const MAX_SEAL = 3;

export const wordOf = (segment: number, length: number): number => (length << 4) | (segment << 2);
export const lengthOf = (word: number): number => word >>> 4;
export const segmentOf = (word: number): number => (word >> 2) & 3;
export const sealOf = (word: number): number => word & 3;

/**
 * What a worker and the main thread share besides the log's segments. There are three of those, so that the worker can
 * always leave alone the present one, and the one that is being read.
 *
 * One word says which segment is current, how much of it is whole, and whether the main thread has sealed it. Sealing
 * takes all that the worker has settled up to there. The worker finds out when it next publishes, drops the same, and
 * starts another segment. So each span is taken once, and neither side ever waits, or holds a lock when it is killed.
 */
export class Header {
  readonly buffer: SharedArrayBuffer;
  private readonly words: Int32Array;
  private readonly times: Float64Array;

  constructor(buffer = new SharedArrayBuffer(16)) {
    this.buffer = buffer;
    this.words = new Int32Array(buffer, 0, 2);
    this.times = new Float64Array(buffer, 8, 1);
  }

  get word(): number {
    return Atomics.load(this.words, 0);
  }

  /** False if the word is no longer `from`. */
  replace(from: number, to: number): boolean {
    return Atomics.compareExchange(this.words, 0, from, to) === from;
  }

  /** Seals the current segment, closes this many more windows in it, and gives the word as it was. */
  seal(windows: number): number {
    for (;;) {
      const { word } = this;
      const seal = Math.min(MAX_SEAL, Math.max(READ, sealOf(word)) + windows);
      if (lengthOf(word) === 0 || this.replace(word, word - sealOf(word) + seal)) return word;
    }
  }

  /** The log names a parent in another thread, which must be looked up while that thread remembers it. */
  askToBeRead(): void {
    this.words[1] = 1;
  }

  takeRequest(): boolean {
    return Atomics.exchange(this.words, 1, 0) === 1;
  }

  /** When the worker last started a span with no parent, in milliseconds since 1970. */
  get lastRootMs(): number {
    return this.times[0];
  }

  set lastRootMs(time: number) {
    this.times[0] = time;
  }
}
