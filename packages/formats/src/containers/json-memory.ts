// The size of a JSON text says little about the memory that it takes once parsed: three bytes make an object of sixty.
// V8 aborts the process when its heap is full, so that memory is reckoned from the text's shape, before it is spent.

const [QUOTE, BACKSLASH, BRACE, BRACKET, COLON, COMMA, DOT, END_BRACE] = Buffer.from('"\\{[:,.}');

// What V8 spends on each. An empty object has room for four fields.
const OBJECT_BYTES = 32;
const EMPTY_OBJECT_BYTES = 64;
const LIST_BYTES = 56;
const ITEM_BYTES = 8;
const STRING_BYTES = 24;
const FRACTION_BYTES = 16;
/** A key that has not yet followed the keys before it brings a hidden class with it. */
const CLASS_BYTES = 160;
/** Strings up to this length exist once, however often they are written. */
const SHARED_LENGTH = 10;
const SEEN_SLOTS = 1 << 14;

/** No text takes more than this many times its size. */
export const MAX_BYTES_PER_BYTE = 40;

/** About how many bytes of heap the text and its parsed form take together, erring on the high side. */
export function heapBytesOfJson(json: Buffer, bytesPerCharacter: 1 | 2): number {
  const seen = new Int32Array(SEEN_SLOTS);
  const isNew = (hash: number): boolean => {
    const slot = (hash ^ (hash >>> 15)) & (SEEN_SLOTS - 1);
    const wasSeen = seen[slot] === hash;
    seen[slot] = hash;
    return !wasSeen;
  };
  /** For each open object, a hash of its keys so far. */
  const outer: number[] = [];
  let keys = 0;
  let hash = 0;
  let bytes = bytesPerCharacter * json.length;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      const from = ++at;
      for (hash = 1; at < json.length && json[at] !== QUOTE; at += json[at] === BACKSLASH ? 2 : 1) {
        hash = Math.imul(hash ^ json[at], 0x01000193);
      }
      const isShared = at - from <= SHARED_LENGTH || json[at + 1] === COLON;
      if (!isShared || isNew(hash)) bytes += STRING_BYTES + bytesPerCharacter * (at - from);
    } else if (byte === COLON) {
      keys = Math.imul(keys, 31) + hash;
      keys |= 0;
      if (isNew(~keys)) bytes += CLASS_BYTES;
    } else if (byte === BRACE) {
      if (outer.length < SEEN_SLOTS) outer.push(keys);
      keys = 0;
      bytes += json[at + 1] === END_BRACE ? EMPTY_OBJECT_BYTES : OBJECT_BYTES;
    } else if (byte === END_BRACE) keys = outer.pop() ?? 0;
    else if (byte === COMMA) bytes += ITEM_BYTES;
    else if (byte === BRACKET) bytes += LIST_BYTES;
    else if (byte === DOT) bytes += FRACTION_BYTES;
  }
  return bytes;
}
