// An interval list is start, end, start, end…, sorted, with no two intervals touching.

export function insertInterval(list: number[], start: number, end: number): void {
  const { length } = list;
  if (length === 0 || start > list[length - 1]) {
    list.push(start, end);
    return;
  }
  // Live spans end in order of time, so the search from the back is short.
  let after = length;
  while (after > 0 && list[after - 2] > end) after -= 2;
  let first = after;
  while (first > 0 && list[first - 1] >= start) first -= 2;
  if (first === after) {
    list.splice(first, 0, start, end);
    return;
  }
  list[first] = Math.min(start, list[first]);
  list[first + 1] = Math.max(end, list[after - 1]);
  if (after > first + 2) list.splice(first + 2, after - first - 2);
}

/** The length of the list's intervals between two times. */
export function lengthWithin(list: readonly number[], from: number, until: number): number {
  let length = 0;
  for (let i = 0; i < list.length; i += 2) {
    const overlap = Math.min(list[i + 1], until) - Math.max(list[i], from);
    if (overlap > 0) length += overlap;
  }
  return length;
}
