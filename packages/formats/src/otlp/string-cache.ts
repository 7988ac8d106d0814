const SLOTS = 4096;
const MAX_WORDS = 32;

/**
 * Decodes UTF-8, and remembers short strings by their bytes. Span names repeat without end, and decoding one, then
 * hashing the new string to find its node, takes several times as long as comparing its bytes four at a time.
 */
export class StringCache {
  private readonly texts = new Array<string>(SLOTS).fill('');
  private readonly lengths = new Uint8Array(SLOTS);
  private readonly words = new Int32Array(SLOTS * MAX_WORDS);
  private readonly key = new Int32Array(MAX_WORDS);

  /** `view` is of the same bytes as `source`. */
  decode(source: Buffer, view: DataView, from: number, to: number): string {
    const length = to - from;
    if (length > 4 * MAX_WORDS) return source.toString('utf8', from, to);
    const { key, words } = this;
    let count = 0;
    let hash = length;
    let word = 0;
    for (let at = from; at + 4 < to; at += 4) {
      word = view.getInt32(at, true);
      key[count++] = word;
      hash = Math.imul(hash ^ word, 0x9e3779b1);
    }
    // The last word overlaps the one before, so that it need not be put together from bytes.
    if (length >= 4) word = view.getInt32(to - 4, true);
    else for (let at = from; at < to; at++) word = (word << 8) | source[at];
    key[count++] = word;

    const slot = Math.imul(hash ^ word, 0x9e3779b1) >>> 20;
    const base = slot * MAX_WORDS;
    if (this.lengths[slot] === length) {
      let same = 0;
      while (same < count && words[base + same] === key[same]) same++;
      if (same === count) return this.texts[slot];
    }
    words.set(key, base);
    this.lengths[slot] = length;
    this.texts[slot] = source.toString('utf8', from, to);
    return this.texts[slot];
  }
}
