/** A seeded generator (mulberry32): numbers in [0, 1), with `int(n)` and `pick(list)`. */
export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  next.int = (bound) => Math.floor(next() * bound);
  next.pick = (list) => list[next.int(list.length)];
  return next;
}

/** How many trials or spans a costly test takes: the first fifth in `npm test`, and all in CI. */
export const trials = (full) => (process.env.REQUIRE_ALL ? full : Math.ceil(full / 5));
