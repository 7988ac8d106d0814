const MULTIPLIER = 0xc6a4a7935bd1e995n;
const SEED = 0xc70f6907n;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const shiftMix = (value: bigint): bigint => value ^ (value >> 47n);

/** libstdc++'s string hash, MurmurHash64A over UTF-8. timemory's difference output pairs rows by what derives from it. */
export function hashText(text: string): bigint {
  const length = Buffer.byteLength(text);
  const bytes = Buffer.alloc(length + 8);
  bytes.write(text);
  let hash = SEED ^ wrap(BigInt(length) * MULTIPLIER);
  let at = 0;
  for (; at + 8 <= length; at += 8) {
    const block = wrap(shiftMix(wrap(bytes.readBigUInt64LE(at) * MULTIPLIER)) * MULTIPLIER);
    hash = wrap((hash ^ block) * MULTIPLIER);
  }
  if (at < length) hash = wrap((hash ^ bytes.readBigUInt64LE(at)) * MULTIPLIER);
  return shiftMix(wrap(shiftMix(hash) * MULTIPLIER));
}

export function combineHash(hash: bigint, value: number): bigint {
  return hash ^ wrap(BigInt(value) + 0x9e3779b9n + (hash << 6n) + (hash >> 2n));
}

/** Eight hexadecimal digits that tell a text from others, the same in every run. */
export function shortHash(text: string): string {
  return (hashText(text) >> 32n).toString(16).padStart(8, '0');
}
