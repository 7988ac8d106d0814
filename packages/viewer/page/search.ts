import { type Item, lineage, nameOf } from './model.ts';

/** What a search looks at. */
export type Searched = Pick<Item<unknown>, 'name' | 'path' | 'keywords'>;

/** In lower case, with one spelling for each way that the page, a flag or a budget writes the step in a path. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('\\\\', '\\')
    .replace(/\s*(\\?>|›)\s*/g, '>');

/**
 * A search finds a part of a name or of a keyword. With `>` between its parts, as in `--focus`, it finds a name under
 * the others, whatever lies between. Undefined for a search that is empty.
 */
export function matcherOf(search: string): ((candidate: Searched) => boolean) | undefined {
  const sought = plain(search.trim());
  if (sought === '') return undefined;
  const above = sought.split('>').filter((part) => part !== '' && part !== '…');
  const last = above.pop() ?? sought;
  return ({ name, path, keywords }) => {
    if (!plain(name).includes(last)) return keywords.some((keyword) => plain(keyword).includes(sought));
    if (above.length === 0) return true;
    const whole = plain(path().map(nameOf).join('>'));
    let rest = whole.slice(0, whole.lastIndexOf(last));
    return above.every((part) => {
      const at = rest.indexOf(part);
      rest = rest.slice(at + part.length);
      return at >= 0;
    });
  };
}

export interface Found<T> {
  readonly matches: ReadonlySet<Item<T>>;
  /** The items that have a match below them. */
  readonly above: ReadonlySet<Item<T>>;
  /** Whether it is a match, or lies above or below one. */
  isNear(item: Item<T>): boolean;
}

export function find<T>(items: readonly Item<T>[], search: string): Found<T> | undefined {
  const isMatch = matcherOf(search);
  if (!isMatch) return undefined;
  const matches = new Set(items.filter(isMatch));
  const above = new Set<Item<T>>();
  for (const { parent } of matches) for (let at = parent; at && !above.has(at); at = at.parent) above.add(at);
  return { matches, above, isNear: (item) => above.has(item) || lineage(item).some((it) => matches.has(it)) };
}
