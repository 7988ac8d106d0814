/** One step of a 32-bit hash. For tables and fingerprints, not for secrets. */
export function mix(hash: number, word: number): number {
  const once = Math.imul(hash ^ word, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 13);
}

export function hashText(seed: number, text: string): number {
  let hash = mix(seed, text.length);
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/** The size of an open-addressing table for this many keys: a power of two, at most half full. */
export function slotsFor(keys: number): number {
  return 1 << (33 - Math.clz32(keys));
}
