const SLOTS = 4096;
const MAX_BYTES = 128;

/**
 * Decodes UTF-8, and remembers short strings by their bytes. Span names repeat without end, and decoding one, then
 * hashing the new string to find its node, takes several times as long as comparing its bytes.
 */
export class StringCache {
  private readonly texts = new Array<string>(SLOTS).fill('');
  private readonly lengths = new Uint8Array(SLOTS);
  private readonly bytes = new Uint8Array(SLOTS * MAX_BYTES);

  decode(source: Buffer, from: number, to: number): string {
    const length = to - from;
    if (length > MAX_BYTES) return source.toString('utf8', from, to);
    let hash = length;
    for (let i = from; i < to; i++) hash = (Math.imul(hash, 31) + source[i]) | 0;
    const slot = (hash ^ (hash >>> 12)) & (SLOTS - 1);
    const { bytes } = this;
    const shift = slot * MAX_BYTES - from;
    if (this.lengths[slot] === length) {
      let at = from;
      while (at < to && bytes[at + shift] === source[at]) at++;
      if (at === to) return this.texts[slot];
    }
    for (let at = from; at < to; at++) bytes[at + shift] = source[at];
    this.lengths[slot] = length;
    this.texts[slot] = source.toString('utf8', from, to);
    return this.texts[slot];
  }
}
