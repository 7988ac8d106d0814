export function sumOf<T>(items: readonly T[], figure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** The first of those with the highest figure. */
export function maxBy<T>(items: readonly T[], figure: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || figure(item) > figure(best) ? item : best),
    undefined,
  );
}

/** In order of each group's first item. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): T[][] {
  const groups: T[][] = [];
  // The calls of each trace are grouped, and mostly have one key. A map for those would cost more than all the rest.
  let byKey: Map<Key | undefined, T[]> | undefined;
  let firstKey: Key | undefined;
  for (const item of items) {
    const key = keyOf(item);
    if (groups.length === 0) {
      firstKey = key;
      groups.push([item]);
    } else if (key === firstKey) {
      groups[0].push(item);
    } else {
      byKey ??= new Map([[firstKey, groups[0]]]);
      if (!byKey.get(key)?.push(item)) byKey.set(key, groups[groups.push([item]) - 1]);
    }
  }
  return groups;
}

/** The same groups, to be looked up by their keys. */
export function groupsByKey<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  return new Map(groupBy(items, keyOf).map((group) => [keyOf(group[0]), group]));
}
