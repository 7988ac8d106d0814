function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
}

/** Gives its last result again for as long as the arguments stay the same. Lists are the same if their items are. */
export function remembering<Arguments extends unknown[], Result>(
  make: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    if (!last || !isSame(values, last.values)) last = { values, result: make(...values) };
    return last.result;
  };
}
